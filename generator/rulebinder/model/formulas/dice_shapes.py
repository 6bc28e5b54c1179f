"""Bounds on dice, and on the dice that a notation with formulas in it can come to."""

from __future__ import annotations  # so that the parts of the library that only they name are not loaded

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, assert_never

from rulebinder.runtimes.python import dice

if TYPE_CHECKING:
    from rulebinder.runtimes.python.dice.notation import Amount

Ends = tuple[int, int]
PLAIN_DICE_FIELDS = ("count", "sides", "bonus")


@dataclass(frozen=True, slots=True)
class Shape:
    """What holds of all the dice that a value can be."""

    low: int
    high: int
    """Of a total."""
    count: int
    sides: int
    """The most dice, and the most sides."""
    faces: int
    """How many can lie on the table once all have exploded."""
    lowest_face: int
    highest_face: int
    groups: int
    mean_bits: int
    """The size of the denominator of their mean."""
    is_plain: bool
    """They are a count, sides and a bonus."""
    is_bare: bool
    """Nothing is added or multiplied."""
    keeps_all: bool
    burst: int = 1
    """How many faces one die can become."""


def joined_shape(shapes: Iterable[Shape | None]) -> Shape | None:
    """The shape of any one of them."""
    given = list(filter(None, shapes))
    if len(given) < 2:
        return given[0] if given else None
    return Shape(
        low=min(one.low for one in given),
        high=max(one.high for one in given),
        count=max(one.count for one in given),
        sides=max(one.sides for one in given),
        faces=max(one.faces for one in given),
        lowest_face=min(one.lowest_face for one in given),
        highest_face=max(one.highest_face for one in given),
        groups=max(one.groups for one in given),
        mean_bits=max(one.mean_bits for one in given),
        is_plain=all(one.is_plain for one in given),
        is_bare=all(one.is_bare for one in given),
        keeps_all=all(one.keeps_all for one in given),
        burst=max(one.burst for one in given),
    )


def number_shape(ends: Ends) -> Shape:
    """A number, as a roll with one result."""
    return Shape(*ends, 0, 0, 0, 1, 1, 0, 0, is_plain=False, is_bare=ends == (0, 0), keeps_all=True)


def plain_shape(count: Ends, sides: Ends, bonus: Ends) -> Shape:
    most, largest = max(0, count[1]), max(1, sides[1])
    low, high = max(0, count[0]) + bonus[0], most * largest + bonus[1]
    return Shape(low, high, most, largest, most, 1, largest, 1, 1, True, bonus == (0, 0), True)


def summed_shape(a: Shape, b: Shape) -> Shape:
    with_dice = [one for one in (a, b) if one.groups] or [a]
    return Shape(
        low=a.low + b.low,
        high=a.high + b.high,
        count=a.count + b.count,
        sides=max(a.sides, b.sides),
        faces=a.faces + b.faces,
        lowest_face=min(one.lowest_face for one in with_dice),
        highest_face=max(one.highest_face for one in with_dice),
        groups=a.groups + b.groups,
        mean_bits=a.mean_bits + b.mean_bits,
        is_plain=len(with_dice) == 1 and with_dice[0].is_plain,
        is_bare=a.is_bare and b.is_bare,
        keeps_all=a.keeps_all and b.keeps_all,
        burst=max(a.burst, b.burst),
    )


def scaled_shape(shape: Shape, times: Ends) -> Shape:
    if times == (1, 1):
        return shape
    low, high = _product((shape.low, shape.high), times)
    return replace(shape, low=low, high=high, is_plain=False, is_bare=False)


def shape_of(known: dice.Dice) -> Shape:
    if known.is_plain:
        return plain_shape((known.count, known.count), (known.sides, known.sides), (known.bonus, known.bonus))
    return replace(_shape(known.groups, known.constant, ()), low=known.low, high=known.high)


def filled_shape(template: dice.Template, holes: Sequence[Ends]) -> Shape:
    return _shape(template.groups, template.constant, holes)


def _shape(groups: Iterable[dice.Group[Amount]], constant: Amount, holes: Sequence[Ends]) -> Shape:
    shape = number_shape(_ends(constant, holes))
    for group in groups:
        shape = summed_shape(shape, scaled_shape(_group_shape(group, holes), _ends(group.times, holes)))
    return shape


def _group_shape(group: dice.Group[Amount], holes: Sequence[Ends]) -> Shape:
    fewest, count = (max(0, end) for end in _ends(group.count, holes))
    sides = max(1, _ends(group.sides, holes)[1])
    lowest, highest = dice.Group(count, sides, kind=group.kind).ends
    rolls = group.depth + 1
    if group.compounds:
        lowest, highest = min(lowest, lowest * rolls), highest * rolls
    kept = fewest, count * rolls if group.adds_dice else count
    if group.keep:
        least, most = (max(0, end) for end in _ends(group.keep.number, holes))
        if group.keep.drops:
            kept = max(0, kept[0] - most), max(0, kept[1] - least)
        else:
            kept = min(kept[0], least), min(kept[1], most)
    low, high = _product(kept, (lowest, highest))
    one_die_bits = rolls * sides.bit_length() * (2 if group.reroll else 1)
    return Shape(
        low=low,
        high=high,
        count=count,
        sides=sides,
        faces=count * rolls if group.adds_dice else count,
        lowest_face=lowest,
        highest_face=highest,
        groups=1,
        mean_bits=one_die_bits * (count if group.keep else 1),
        is_plain=group.kind == "plain" and not (group.reroll or group.explode or group.keep),
        is_bare=True,
        keeps_all=not group.keep,
        burst=rolls if group.adds_dice else 1,
    )


def _ends(amount: Amount, holes: Sequence[Ends]) -> Ends:
    match amount:
        case int():
            return amount, amount
        case dice.Hole():
            return holes[amount.index]
        case dice.Combined():
            left, right = _ends(amount.left, holes), _ends(amount.right, holes)
            return (left[0] + right[0], left[1] + right[1]) if amount.operator == "+" else _product(left, right)
        case _:
            assert_never(amount)


def _product(a: Ends, b: Ends) -> Ends:
    corners = [x * y for x in a for y in b]
    return min(corners), max(corners)
