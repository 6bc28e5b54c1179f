"""A calculator's work, rearranged for its odds."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulebinder.model.calculators import Calculator, Requirement
from rulebinder.model.formulas.expressions import Expression, free_names


@dataclass(frozen=True, slots=True)
class Let:
    name: str
    body: Expression


Step: TypeAlias = Let | Requirement


@dataclass(frozen=True, slots=True)
class Reading:
    """One thing that formulas take from a roll."""

    name: str
    roll: str
    kind: Literal["sum", "highest", "lowest", "value"]
    """A sum over the faces, a list of the highest or lowest few, or the roll's whole value."""
    each: Expression | None = None
    """What one face adds to a sum. In it, the roll's name stands for a list of that face alone."""
    count: Expression | None = None
    """How many faces it takes. A sum takes the highest so many, or if this is negative the lowest."""

    @property
    def uses(self) -> set[str]:
        return {name for part in (self.each, self.count) if part for name in free_names(part)} - {self.roll}


@dataclass(frozen=True, slots=True)
class Draw:
    roll: str
    thrown: Expression
    is_fresh: bool = False
    """Whether it holds only the dice that a push rolls again."""


@dataclass(frozen=True, slots=True)
class Stage:
    """Takes each state through each outcome of one roll."""

    draw: Draw
    readings: tuple[Reading, ...]
    """In the order of an outcome's parts."""
    state: tuple[str, ...]
    asks: int
    """How many names at the start of `state` the draw and the readings use."""
    steps: tuple[Step, ...]
    keeps: tuple[str, ...]
    """The next stage's state; after the last, the outputs."""
    most_pairs: int
    """The limit on states times outcomes."""

    @property
    def question(self) -> str:
        """Stages of different walks that put the same question to a roll can share its outcomes."""
        return " ".join([*(reading.name for reading in self.readings), *self.state[: self.asks]])


@dataclass(frozen=True, slots=True)
class Walk:
    """Finds the odds of the outputs that need the same readings."""

    outputs: tuple[str, ...]
    stages: tuple[Stage, ...]


@dataclass(frozen=True, slots=True)
class OddsPlan:
    steady: tuple[Step, ...]
    """What needs no roll."""
    certain: tuple[str, ...]
    """The outputs that no roll has a say in."""
    walks: tuple[Walk, ...]


def bodies(step: Step) -> tuple[Expression, ...]:
    return (step.body,) if isinstance(step, Let) else (step.that.body, step.message.body)


def uses(step: Step) -> list[str]:
    return [name for body in bodies(step) for name in free_names(body)]


def kind_taken(reading: Reading, calculator: Calculator) -> str:
    """What the runtimes call it. To them a roll of one row is a pool of which the only face is taken."""
    if reading.kind != "value":
        return reading.kind
    return "whole" if calculator.rolls[reading.roll].type.kind == "list" else "only"
