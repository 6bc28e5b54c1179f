"""How large a value can get."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from math import ceil, floor, lcm
from operator import attrgetter
from typing import assert_never

from rulebinder.model.formulas.dice_shapes import Shape, joined_shape, number_shape, shape_of
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value

SHOWN_LENGTH = 40
"""Taken as the length of any value but text when it is put into text."""
GROUP_LENGTH = 60
"""No group of dice, such as `4d6kh3*10`, is longer."""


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
    dice: Shape | None = None

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)

    @property
    def ends(self) -> tuple[int, int]:
        return self.low, self.high

    @property
    def shape(self) -> Shape:
        """Of dice; or of a number, as a roll with one result."""
        return self.dice or number_shape(self.ends)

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
    lows, highs, denominators, spreads, characters, items, shapes = zip(*map(_FIELDS, given), strict=True)
    denominator = _bounded_lcm(set(denominators))
    return Extent(min(lows), max(highs), denominator, max(spreads), max(characters), max(items), joined_shape(shapes))


def dice_extent(shape: Shape) -> Extent:
    length = SHOWN_LENGTH if shape.is_plain else SHOWN_LENGTH + GROUP_LENGTH * shape.groups
    return Extent(shape.low, shape.high, characters=length, dice=shape)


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
            return dice_extent(shape_of(value))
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
