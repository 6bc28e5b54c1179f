"""A calculator's odds as Python source: a function that tells the runtime's `Tally` what to count."""

from collections.abc import Iterable, Iterator
from itertools import count

from rulebinder.emit.code import Verbatim, bracketed, local_names
from rulebinder.emit.odds.plan import Let, Reading, Stage, Step, kind_taken
from rulebinder.emit.odds.planner import odds_plan
from rulebinder.emit.python.calculators import requirement_lines
from rulebinder.emit.python.formulas import Translator
from rulebinder.emit.python.literals import INDENT, literal, string
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.emit.python.shortcuts import Shortcuts
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.expressions import Expression, Formula


def odds_source(calculator: Calculator, module: Module) -> str:
    given = ["_odds: Any", *_parameters(calculator.inputs)]
    signature = bracketed(f"def _odds_{calculator.id}(", given, ") -> None:", 0, INDENT)
    lines = list(_Writer(calculator, module).lines()) or ["pass"]
    return "\n".join([signature, *(line and INDENT + line for line in lines)])


def _parameters(names: Iterable[str]) -> list[str]:
    return [f"{name}: Any" for name in names]


class _Writer:
    def __init__(self, calculator: Calculator, module: Module) -> None:
        self.calculator, self.plan = calculator, odds_plan(calculator, module.game)
        self.formulas = Translator(Scope(module, local_names(calculator)))
        self.shortcuts = Shortcuts(module.game.tables, calculator.named_formulas)
        self.step_names = (f"_step_{number}" for number in count(1))

    def lines(self) -> Iterator[str]:
        yield from self.steps(self.plan.steady)
        yield from (f"_odds.certain({string(name)}, {name})" for name in self.plan.certain)
        for walk in self.plan.walks:
            stages = []
            for stage in walk.stages:
                name = next(self.step_names)
                yield from ("", *self.function(name, stage))
                given = [string(stage.draw.roll), string(stage.question), str(stage.asks), self.draw(stage)]
                given += [name, str(stage.most_pairs)]
                stages.append(bracketed("_odds.stage(", given, ")", 2, INDENT))
            yield from ("", bracketed("_odds.walk(", [literal(walk.outputs, 2), *stages], ")", 1, INDENT))

    def function(self, name: str, stage: Stage) -> Iterator[str]:
        given = _parameters([*stage.state, *(reading.name for reading in stage.readings)])
        yield bracketed(f"def {name}(", given, ") -> Any:", 1, INDENT)
        yield from (INDENT + line for line in self.steps(stage.steps))
        yield f"{INDENT}return {literal(tuple(map(Verbatim, stage.keeps)), 2, 7)}"

    def steps(self, steps: Iterable[Step]) -> Iterator[str]:
        for step in steps:
            if isinstance(step, Let):
                yield f"{step.name}: Any = {self.formulas.kept(self.shortened(step.body))}"
            else:
                yield from requirement_lines(step, self.formulas)

    def shortened(self, body: Expression) -> Expression:
        return self.shortcuts.formula(Formula("", body)).body

    def draw(self, stage: Stage) -> str:
        drawn = self.formulas.text(stage.draw.thrown)
        if not self.calculator.rolls[stage.draw.roll].is_total:
            fresh = ["is_fresh=True"] if stage.draw.is_fresh else []
            drawn = bracketed("_odds.taken(", [drawn, *map(self.wanted, stage.readings), *fresh], ")", 3, INDENT, 20)
        return f"lambda {', '.join(stage.state[: stage.asks])}".rstrip() + f": {drawn}"

    def wanted(self, reading: Reading) -> str:
        each = f"lambda {reading.roll}: {self.formulas.text(reading.each)}" if reading.each else "None"
        faces = self.formulas.text(reading.count) if reading.count else "None"
        return f"({string(kind_taken(reading, self.calculator))}, {each}, {faces})"
