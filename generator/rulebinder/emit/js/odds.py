"""A calculator's odds as JavaScript source: statements that tell the runtime's `Tally` what to count."""

from collections.abc import Iterable, Iterator

from rulebinder.emit.code import bracketed
from rulebinder.emit.js.formulas import Translator
from rulebinder.emit.js.literals import INDENT, literal, string
from rulebinder.emit.odds.plan import Let, Reading, Stage, Step, kind_taken
from rulebinder.emit.odds.planner import odds_plan
from rulebinder.model.calculators import Calculator
from rulebinder.model.games import Game

_DEPTH = 3  # of a statement inside the calculator's description


def odds_statements(calculator: Calculator, game: Game, formulas: Translator) -> Iterator[str]:
    plan = odds_plan(calculator, game)
    yield from _steps(plan.steady, formulas)
    yield from (f"_odds.certain({string(name)}, {name})" for name in plan.certain)
    for walk in plan.walks:
        stages = [_stage(stage, calculator, formulas) for stage in walk.stages]
        yield bracketed("_odds.walk(", [literal(walk.outputs, _DEPTH), *stages], ")", _DEPTH - 1, INDENT)


def _steps(steps: Iterable[Step], formulas: Translator) -> Iterator[str]:
    for step in steps:
        yield f"const {step.name} = {formulas.text(step.body)}" if isinstance(step, Let) else formulas.requirement(step)


def _stage(stage: Stage, calculator: Calculator, formulas: Translator) -> str:
    drawn = formulas.text(stage.draw.thrown)
    if not calculator.rolls[stage.draw.roll].is_total:
        wanted = [_wanted(reading, calculator, formulas) for reading in stage.readings]
        given = [drawn, bracketed("[", wanted, "]", _DEPTH + 2, INDENT), *(["true"] if stage.draw.is_fresh else [])]
        drawn = bracketed("$pools.taken(", given, ")", _DEPTH + 1, INDENT, 20)
    statements = [*_steps(stage.steps, formulas), f"return [{', '.join(stage.keeps)}]"]
    body = "".join(f"{INDENT * (_DEPTH + 2)}{statement};\n" for statement in statements)
    parameters = ", ".join([*stage.state, *(reading.name for reading in stage.readings)])
    fields = [
        f"roll: {string(stage.draw.roll)}",
        f"question: {string(stage.question)}",
        f"asks: {stage.asks}",
        f"draw: ({', '.join(stage.state[: stage.asks])}) => {drawn}",
        f"step({parameters}) {{\n{body}{INDENT * (_DEPTH + 1)}}}",
        f"mostPairs: {stage.most_pairs}",
    ]
    return bracketed("{", fields, "}", _DEPTH, INDENT)


def _wanted(reading: Reading, calculator: Calculator, formulas: Translator) -> str:
    each = f"({reading.roll}) => {formulas.text(reading.each)}" if reading.each else "null"
    faces = formulas.text(reading.count) if reading.count else "null"
    return f"[{string(kind_taken(reading, calculator))}, {each}, {faces}]"
