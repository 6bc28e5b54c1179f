"""Turns a template and its numbers into dice, and refuses dice that cannot be."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, assert_never

from ..errors import BadInput
from .groups import Group, Keep, Test
from .mixed import MixedDice
from .notation import LARGEST, Amount, BadNotation, Combined, Hole, Template, read_template
from .plain import Dice

MOST_DICE = 1000
MOST_SIDES = 10_000
_MOST_GROUPS = 50
_REMEMBERED = 1024


class _Refused(Exception):
    def __init__(self, problem: str, reason: Literal["range", "limit"] = "range") -> None:
        self.problem = problem
        self.reason = reason


def parse(text: str, digits: bool = True) -> Dice:
    """Without `digits`, a d66 has 66 sides."""
    return _checked(text, read_template(text, digits, allows_holes=False))


def template(text: str, digits: bool = True) -> Template:
    """As `parse`, but a bracket in the place of a number may hold a formula."""
    read = read_template(text, digits, allows_holes=True)
    if not read.holes:
        _checked(text, read)
    for group, start in zip(read.groups, read.starts, strict=True):
        _check_written(text, group, start)
    return read


@lru_cache(_REMEMBERED)
def dice_of(text: str, *numbers: int) -> Dice:
    """The dice of a template's text, with a number for each hole."""
    read = _template(text)
    if len(numbers) != len(read.holes):
        raise BadInput(f"{text} takes {len(read.holes)} numbers, not {len(numbers)}.")
    try:
        return _dice([_group(group, numbers) for group in read.groups], _number(read.constant, numbers))
    except _Refused as error:
        pieces = read.text.split("()")
        filled = pieces[0] + "".join(f"{number}{piece}" for number, piece in zip(numbers, pieces[1:], strict=True))
        raise BadInput(f"There are no such dice as {filled}: {error.problem}.", reason=error.reason) from None


_template = lru_cache(_REMEMBERED)(template)


def _checked(text: str, read: Template) -> Dice:
    groups = [_check_written(text, group, start) for group, start in zip(read.groups, read.starts, strict=True)]
    try:
        return _dice(groups, _number(read.constant, ()))
    except _Refused as error:
        raise BadNotation(text, error.problem, 0, error.reason) from None


def _check_written(text: str, group: Group[Amount], start: int) -> Group[int]:
    """The group, with harmless numbers for any holes. A test that no face meets is a slip where it is written out."""
    known = Group(
        group.count if isinstance(group.count, int) else 1,
        group.sides if isinstance(group.sides, int) else MOST_SIDES,
        kind=group.kind,
        times=group.times if isinstance(group.times, int) else 1,
        keep=group.keep if group.keep and isinstance(group.keep.number, int) else None,
    )
    if isinstance(group.sides, int) and group.reroll and isinstance(group.reroll.number, int):
        known = known.but(reroll=group.reroll)
    if isinstance(group.sides, int) and group.explode and isinstance(group.explode.number, int):
        known = known.but(explode=group.explode, compounds=group.compounds, depth=group.depth)
    try:
        filled = _group(known, ())
        if (known.reroll and not filled.reroll) or (known.explode and not filled.explode):
            raise _Refused(f"no face of a {filled.label} meets its condition")
    except _Refused as error:
        raise BadNotation(text, error.problem, start, error.reason) from None
    return filled


def _dice(groups: Sequence[Group[int]], constant: int) -> Dice:
    if len(groups) == 1 and groups[0] == Group(groups[0].count, groups[0].sides):
        dice = Dice(groups[0].count, groups[0].sides, constant)
        _within(dice.high)
        return dice
    if len(groups) > _MOST_GROUPS or sum([group.count for group in groups]) > MOST_DICE:
        raise _Refused(f"it is past the limit of {MOST_DICE:,} dice in {_MOST_GROUPS} groups", "limit")
    mixed = MixedDice(tuple(groups), constant)
    _within(mixed.reach)
    return mixed


def _group(group: Group[Amount], numbers: Sequence[int]) -> Group[int]:
    count, sides = _number(group.count, numbers), _number(group.sides, numbers)
    if count < 0:
        raise _Refused("the number of dice is below 0")
    if sides < 1:
        raise _Refused("a die needs at least one side")
    if count > MOST_DICE or sides > MOST_SIDES:
        raise _Refused(f"it is past the limit of {MOST_DICE:,} dice of {MOST_SIDES:,} sides", "limit")
    filled = Group(count, sides, kind=group.kind, times=_number(group.times, numbers))
    low, high = filled.ends
    if reroll := _test(group.reroll, numbers, low, high):
        filled = filled.but(reroll=reroll)
    if explode := _test(group.explode, numbers, low, high):
        if explode.holds(low) and explode.holds(high):
            raise _Refused("every face would explode")
        filled = filled.but(explode=explode, compounds=group.compounds, depth=group.depth)
    if group.keep:
        kept = _number(group.keep.number, numbers)
        if kept < 0:
            raise _Refused("the number of dice to keep or drop is below 0")
        filled = filled.but(keep=Keep(group.keep.mode, kept))
    return filled


def _test(test: Test[Amount] | None, numbers: Sequence[int], low: int, high: int) -> Test[int] | None:
    """The one spelling of the faces that it picks, or None if it picks none."""
    if test is None:
        return None
    number = _number(test.number, numbers)
    picked = {
        ">=": (number, high),
        ">": (number + 1, high),
        "<=": (low, number),
        "<": (low, number - 1),
        "=": (number, number),
        "highest": (high, high),
    }[test.comparison]
    first, last = max(picked[0], low), min(picked[1], high)
    if first > last:
        return None
    if first == last:
        return Test("=", first)
    return Test("<=", last) if first == low else Test(">=", first)


def _number(amount: Amount, numbers: Sequence[int]) -> int:
    match amount:
        case int():
            return amount
        case Hole():
            return _within(int(numbers[amount.index]))
        case Combined():
            left, right = _number(amount.left, numbers), _number(amount.right, numbers)
            return _within(left + right if amount.operator == "+" else left * right)
        case _:
            assert_never(amount)


def _within(number: int) -> int:
    if abs(number) > LARGEST:
        raise _Refused(f"its total can be past {LARGEST:,}", "limit")
    return number
