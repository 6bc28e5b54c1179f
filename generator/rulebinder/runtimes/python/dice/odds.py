"""Exact chances."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import Any, TypeVar

from ..errors import BadInput
from ..wording import quoted

Value = TypeVar("Value")


class Chances(dict[Value, Fraction]):
    """The chance of each value. Where the values are numbers, yes counts as 1 and no as 0."""

    @property
    def mean(self) -> Fraction:
        return _sum([value * chance for value, chance in self._numbers()])

    def at_least(self, low: int | float | Fraction) -> Fraction:
        _check_number(low)
        return _sum([chance for value, chance in self._numbers() if value >= low])

    def at_most(self, high: int | float | Fraction) -> Fraction:
        _check_number(high)
        return _sum([chance for value, chance in self._numbers() if value <= high])

    def _numbers(self) -> list[tuple[Any, Fraction]]:
        for value in self:
            _check_number(value)
        return list(self.items())


def chances(weights: Mapping[Value, int], all_ways: int | None = None) -> Chances[Value]:
    """Each weight as a share of `all_ways`, or else of their sum."""
    all_ways = all_ways or sum(weights.values())
    return Chances({value: Fraction(weight, all_ways) for value, weight in weights.items()})


def _check_number(value: object) -> None:
    if not isinstance(value, int | float | Fraction):
        raise BadInput(f"`mean`, `at_least` and `at_most` need numbers, not {quoted(value)}.")


def _sum(parts: list[Fraction]) -> Fraction:
    """As `sum`, but it reduces the fraction only once."""
    common = lcm(*{part.denominator for part in parts})
    return Fraction(sum([part.numerator * (common // part.denominator) for part in parts]), common)
