"""What formulas take from a pool, and its odds. Only a game that has a pool loads this."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from ..dice import Effort, Reading, Throw
from ..errors import RulesError

Each = Callable[[tuple[Any]], int]
Wanted = tuple[Literal["sum", "highest", "lowest", "whole", "only"], Any, Any]
"""A kind; for a sum, what a list of one face adds to it; and how many faces it takes, or None for all."""


class Taken:
    """A pool, with what formulas take from it. Sums come first. With `is_fresh`, it is the new dice of a push."""

    def __init__(self, thrown: Any, *wanted: Wanted, is_fresh: bool = False) -> None:
        self._thrown, self._is_fresh = thrown, is_fresh
        self._sums = [(_of_face(each), count) for kind, each, count in wanted if kind == "sum"]
        self._lists = [(kind, count) for kind, _, count in wanted if kind != "sum"]

    def __str__(self) -> str:
        return str(self._thrown)

    def of(self, throw: Throw[Any]) -> tuple[Any, ...]:
        """The one outcome of dice that have fallen."""
        faces = throw.faces
        if self._is_fresh:
            faces = tuple(die.row or die.face for die in throw.dice if die.is_new)
        sums = [sum(map(measure, _some(faces, count))) for measure, count in self._sums]
        return (*sums, *self._listed(faces, faces, faces))

    def ways(self, effort: Effort) -> dict[tuple[Any, ...], int]:
        highest, lowest = (
            max([n for kind, n in self._lists if kind == end], default=0) for end in ("highest", "lowest")
        )
        is_whole = any(kind in ("whole", "only") for kind, _ in self._lists)
        measures = tuple((measure, count) if count != 0 else (lambda _: 0, None) for measure, count in self._sums)
        found: dict[tuple[Any, ...], int] = self._thrown.outcomes(Reading(measures, highest, lowest, is_whole), effort)
        if not self._lists:
            return found
        ways: dict[tuple[Any, ...], int] = {}
        for outcome, weight in found.items():
            lists = iter(outcome[len(measures) :])
            ends = [next(lists) if is_asked else () for is_asked in (highest, lowest, is_whole)]
            key = (*outcome[: len(measures)], *self._listed(*ends))
            ways[key] = ways.get(key, 0) + weight
        return ways

    def _listed(self, highest: Sequence[Any], lowest: Sequence[Any], whole: Sequence[Any]) -> list[Any]:
        listed = []
        for kind, count in self._lists:
            if kind in ("whole", "only"):
                listed.append(whole if kind == "whole" else whole[0])
            else:
                listed.append(_some(highest, count) if kind == "highest" else _some(lowest, -count))
        return listed


def _some(faces: Sequence[Any], count: int | None) -> Sequence[Any]:
    """The highest so many, or if it is negative the lowest."""
    return faces[count:] if count is not None and count < 0 else faces[:count]


def _of_face(each: Each) -> Callable[[Any], int]:
    def measure(face: Any) -> int:
        try:
            return each((face,))
        except RulesError:
            return 0  # a condition around the sum keeps this face from it, as `check` has shown

    return measure
