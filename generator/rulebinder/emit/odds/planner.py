"""Makes the plan for a calculator's odds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from rulebinder.emit.odds import nodes
from rulebinder.emit.odds.plan import Let, OddsPlan, Step, bodies, uses
from rulebinder.emit.odds.readings import Readings
from rulebinder.emit.odds.stages import Work, planned_walk
from rulebinder.emit.odds.stops import Stops
from rulebinder.emit.odds.strands import Strands
from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.formulas.expressions import Conditional, Constant
from rulebinder.model.games import Game
from rulebinder.model.types import TEXT


def odds_plan(calculator: Calculator, game: Game) -> OddsPlan:
    known = Stops(game)
    varying = set(calculator.rolls)
    steady: list[Step] = []
    stops: list[Step] = []
    lets: dict[str, Let] = {}
    guards: dict[str, int] = {}
    for name, step in _steps(calculator, known):
        guards[name] = len(stops)
        if step is None:
            continue
        if varying.isdisjoint(uses(step)):
            steady.append(step)
            continue
        if isinstance(step, Let):
            varying.add(step.name)
            lets[step.name] = step
        if isinstance(step, Requirement) or known.may_stop(*bodies(step)):
            stops.append(step)

    outputs = [name for name, output in calculator.outputs.items() if output.type.kind != "list"]
    strands = Strands(calculator, varying, keeps_order=bool(stops))
    read = Readings(calculator, strands, {name: let.body for name, let in lets.items()})
    stops = [_rewritten(stop, read) for stop in stops]
    read.need(outputs)
    read.finish()
    work = Work(read.lets, read.readings, read.draws, stops, guards, calculator.steps)

    # Each output's chances stand alone, so outputs that need different readings need not be followed together.
    groups: dict[frozenset[str], list[str]] = {}
    for name in outputs:
        groups.setdefault(frozenset(work.readings.keys() & work.behind([name])), []).append(name)
    if stops and not groups:
        groups[frozenset(work.readings)] = []
    certain = groups.pop(frozenset(), [])
    return OddsPlan(tuple(steady), tuple(certain), tuple(planned_walk(work, names) for names in groups.values()))


def _steps(calculator: Calculator, known: Stops) -> Iterator[tuple[str, Step | None]]:
    """Each part of a run under its name. Dice and warnings are steps only if they may stop it."""
    for part in calculator.plan:
        match part:
            case Requirement():
                yield "", part
            case Definition():
                yield part.name, Let(part.name, part.formula.body)
            case Roll():
                if known.may_stop(part.formula.body):
                    yield "", Let(f"_{part.name}_dice", part.formula.body)
                yield part.name, None
            case _:
                assert_never(part)
    for number, warning in enumerate(calculator.warnings):
        if known.may_stop(warning.when.body, warning.message.body):
            said = Conditional(TEXT, nodes.NOWHERE, warning.when.body, warning.message.body, _NO_TEXT)
            yield "", Let(f"_warning{number}", said)


_NO_TEXT = Constant(TEXT, nodes.NOWHERE, "")


def _rewritten(stop: Step, read: Readings) -> Step:
    if isinstance(stop, Let):
        read.need([stop.name])
        return read.lets[stop.name]
    that, message = (replace(formula, body=read.rewritten(formula.body)) for formula in stop.formulas)
    return replace(stop, that=that, message=message)
