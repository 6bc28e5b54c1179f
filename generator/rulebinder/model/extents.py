"""How large a value can get."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from math import ceil, floor, lcm
from operator import attrgetter
from typing import assert_never

from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value

SHOWN_LENGTH = 40
"""Taken as the length of any value but text when it is put into text."""


@dataclass(frozen=True, slots=True)
class Extent:
    """Bounds on a value, or on each item of a list."""

    low: int = 0
    high: int = 0
    """Of a number; of every total and part of dice; of the ends of a range."""
    denominator: int = 1
    spread: int = 1
    """A number's denominator divides `denominator` times some whole number up to `spread`."""
    characters: int = SHOWN_LENGTH
    items: int = 0
    """Of a list, a pick's options or a reference's parameters."""
    count: int = 0
    sides: int = 0
    """The most dice, and the most sides."""

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)

    @property
    def finest(self) -> int:
        """No denominator is greater."""
        return self.denominator * self.spread


_FIELDS = attrgetter(*(field.name for field in fields(Extent)))


def join(extents: Iterable[Extent]) -> Extent:
    """The bounds that hold for any of them."""
    given = list(extents)
    if len(given) < 2:
        return given[0] if given else Extent()
    lows, highs, denominators, *others = zip(*map(_FIELDS, given), strict=True)
    return Extent(min(lows), max(highs), _bounded_lcm(set(denominators)), *map(max, others))


def _bounded_lcm(numbers: set[int]) -> int:
    multiple = 1
    for number in sorted(numbers):
        multiple = lcm(multiple, number)
        if multiple.bit_length() > 10_000:  # far past the limit, so the exact figure no longer matters
            break
    return multiple


def extent_of(value: Value) -> Extent:
    match value:
        case int() | Fraction():
            return Extent(floor(value), ceil(value), value.denominator)
        case str():
            return Extent(characters=len(value))
        case Prose():
            return Extent(characters=len(value.plain))
        case Dice():
            return Extent(value.low, value.high, count=value.count, sides=value.sides)
        case Range():
            return join(extent_of(end) for end in (value.low, value.high) if end is not None)
        case Reference():
            length = len(value.name) + sum(len(parameter.plain) + 2 for parameter in value.parameters)
            return Extent(characters=length + 2, items=len(value.parameters))
        case Pick():
            return Extent(value.choose, value.choose, items=len(value.options))
        case tuple():
            item = join(map(extent_of, value))
            return replace(item, items=max(item.items, len(value)))
        case RowRef() | None:
            return Extent()
        case _:
            assert_never(value)
