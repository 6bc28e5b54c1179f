"""Exact odds, found by running a calculator once for each combination of totals."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from .dice import Dice
from .errors import BadInput
from .frozen import plain
from .rows import Row

_MOST_WAYS = 2**53 - 1  # so that JavaScript can give the same numerators and denominators


def chances(
    run: Callable[..., object], dice: Mapping[str, Dice], outputs: Iterable[str], most_outcomes: int
) -> dict[str, dict[Any, Fraction]]:
    all_ways = prod(each.sides**each.count for each in dice.values())
    if all_ways > _MOST_WAYS or prod(each.high - each.low + 1 for each in dice.values()) > most_outcomes:
        listed = " and ".join(map(str, dice.values()))
        raise BadInput(f"{listed} can fall in too many ways for exact odds.", reason="limit")
    counts: dict[str, dict[Any, int]] = {name: {} for name in outputs}
    ways = [each.ways() for each in dice.values()]
    weights = product(*(each.values() for each in ways))
    for totals, factors in zip(product(*ways), weights, strict=True):
        answers, weight = run(**dict(zip(dice, totals, strict=True))).__dict__, prod(factors)
        for name, seen in counts.items():
            seen[answers[name]] = seen.get(answers[name], 0) + weight
    return {name: _shares(seen, all_ways) for name, seen in counts.items()}


def _shares(counts: Mapping[Any, int], all_ways: int) -> dict[Any, Fraction]:
    values = sorted(counts) if all(isinstance(value, int | Fraction) for value in counts) else counts
    return {plain(one) if isinstance(one, Row | Dice) else one: Fraction(counts[one], all_ways) for one in values}
