"""What calculators give."""

from fractions import Fraction
from typing import Any, ClassVar

from .dice import Chances
from .entries import Note
from .frozen import Frozen, Record, plain
from .rows import brief
from .working import Trace, Working, WorkingStep


class Result(Record):
    """It has an attribute for each input, roll and output. The working is done only when it is asked for."""

    _calculator: ClassVar[Any]
    warnings: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and isinstance(other, Result) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(frozenset(self._values().items()))

    def _values(self) -> dict[str, Any]:
        """Two results are equal however their totals came about."""
        return {name: value for name, value in self.__dict__.items() if name != "_throws"}

    def explain(self) -> Working:
        """The working, step by step, with sources and notes."""
        return self._trace().working(self.warnings)

    @property
    def steps(self) -> tuple[WorkingStep, ...]:
        return self.explain().steps

    @property
    def notes(self) -> tuple[Note, ...]:
        """The notes that bear on this result."""
        return tuple(self._trace().notes)

    @property
    def url(self) -> str:
        return str(self._calculator.url)

    def _trace(self) -> Trace:
        calculator = self._calculator
        given = {name: self.__dict__[name] for name in (*calculator.inputs, *calculator.rolls)}
        trace = Trace(calculator, given.values(), self.__dict__.get("_throws", {}))
        calculator._form("work")(trace, **given)
        return trace

    def _answers(self) -> dict[str, Any]:
        return {name: self.__dict__[name] for name in (*self._calculator.rolls, *self._calculator.outputs)}

    def to_dict(self) -> dict[str, Any]:
        """The rolls, outputs and warnings as plain JSON data; a row gives its id, dice their notation."""
        return {name: plain(value) for name, value in (self._answers() | {"warnings": self.warnings}).items()}

    def __str__(self) -> str:
        outputs = self._calculator.outputs.values()
        return " · ".join(f"{output.label}: {output.show(self.__dict__[output.name])}" for output in outputs)

    def __repr__(self) -> str:
        fields = self._answers()
        if self.warnings:
            fields["warnings"] = self.warnings
        return f"{type(self).__name__}({', '.join(f'{name}={brief(value)}' for name, value in fields.items())})"


class Odds(Record):
    """For each output that is no list, the exact chance of each value, or of each row by its id."""

    def __hash__(self) -> int:
        return hash(tuple(frozenset(chances.items()) for chances in self.__dict__.values()))

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data: each chance as its numerator and denominator."""
        return {
            name: {_key(value): {"numerator": p.numerator, "denominator": p.denominator} for value, p in odds.items()}
            for name, odds in self.__dict__.items()
        }


class PartialOdds(Frozen):
    """Each output's chances and those of `unanswered` add up to 1."""

    chances: dict[str, Chances[Any]]
    unanswered: dict[str, Fraction]
    """The chance of each gap or broken requirement, by its message."""


def _key(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    return str(plain(value))
