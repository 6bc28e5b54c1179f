"""The few operations of formulas that Python has no word for, or would fail at with an error of its own."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any, TypeVar

from .errors import BadInput

Item = TypeVar("Item")
Number = TypeVar("Number", int, Fraction)


def nonzero(divisor: Number) -> Number:
    if not divisor:
        raise BadInput("A formula divides by zero.", reason="range")
    return divisor


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        message = f"A formula raises a whole number to the power {exponent}. For a fraction, write `2.0 ** n`."
        raise BadInput(message, reason="range")
    return int(base**exponent)


def fraction_power(base: Fraction, exponent: int) -> Fraction:
    return (nonzero(base) if exponent < 0 else base) ** exponent


def nonempty(items: Sequence[Item]) -> Sequence[Item]:
    if not items:
        raise BadInput("A formula takes the least or greatest of an empty list.", reason="range")
    return items


def item(items: Sequence[Item], index: int) -> Item:
    if not -len(items) <= index < len(items):
        raise BadInput(f"A formula takes item {index} of a list of {len(items)}.", reason="range")
    return items[index]


@lru_cache(maxsize=1024)
def ratio(above: int, below: int) -> Fraction:
    """A fraction is slow to make, and a game needs few."""
    return Fraction(above, below)


def minus(start: int, number: Fraction) -> Fraction:
    above, below = number.as_integer_ratio()
    return ratio(start * below - above, below)


def total(numbers: Iterable[Fraction | int], start: int = 0) -> Fraction:
    """As `sum`, but it makes one fraction and not one for each item."""
    above, below = start, 1
    for number in numbers:
        numerator, denominator = number.as_integer_ratio()
        if denominator == below:
            above += numerator
        else:
            common = lcm(below, denominator)
            above, below = above * (common // below) + numerator * (common // denominator), common
    return ratio(above, below)


def unique(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def whole(value: Any) -> Any:
    """A `number` that one calculator gave may be passed on where an integer is due, if it has no fraction."""
    return value.numerator if isinstance(value, Fraction) and value.denominator == 1 else value


def to_number(value: int | None) -> Fraction | None:
    return None if value is None else Fraction(value)
