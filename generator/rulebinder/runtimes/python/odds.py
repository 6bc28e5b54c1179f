"""Exact odds, found by working a calculator's formulas once for each combination of totals."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from .dice import Dice
from .errors import BadInput, NotInSource
from .frozen import Frozen, plain
from .rows import Row

_MOST_WAYS = 2**53 - 1  # so that JavaScript can give the same numerators and denominators
_CERTAIN = Fraction(1)


class PartialOdds(Frozen):
    """Each output's chances and those of `unanswered` add up to 1."""

    chances: dict[str, dict[Any, Fraction]]
    unanswered: dict[str, Fraction]
    """The chance of each gap or broken requirement, by its message."""


def totals(dice: Mapping[str, Dice], most_outcomes: int) -> dict[str, dict[int, int]]:
    """In how many ways each total of each roll can come up."""
    all_ways = prod([each.sides**each.count for each in dice.values()])
    if all_ways > _MOST_WAYS or prod([each.high - each.low + 1 for each in dice.values()]) > most_outcomes:
        listed = " and ".join(map(str, dice.values()))
        raise BadInput(f"{listed} can fall in too many ways for exact odds.", reason="limit")
    return {name: each.ways() for name, each in dice.items()}


def chances(
    outcomes: Iterable[tuple[Any, ...]], ways: Sequence[Mapping[int, int]], outputs: Sequence[str]
) -> dict[str, dict[Any, Fraction]]:
    """`outcomes` has the outputs' values for each combination of totals, in the order of `product(*ways)`."""
    counts: dict[tuple[Any, ...], int] = {}
    for outcome, weight in zip(outcomes, map(prod, product(*[each.values() for each in ways])), strict=True):
        counts[outcome] = counts.get(outcome, 0) + weight
    weights = list(counts.values())
    return {name: _shares(values, weights) for name, values in zip(outputs, zip(*counts, strict=True), strict=True)}


def partial_chances(
    run: Callable[[dict[str, int]], object], ways: Mapping[str, Mapping[int, int]], outputs: Sequence[str]
) -> PartialOdds:
    """`run` gives the result for one total of each roll in `ways`."""
    all_ways = prod([sum(each.values()) for each in ways.values()])
    answered: dict[str, dict[Any, Fraction]] = {name: {} for name in outputs}
    unanswered: dict[str, Fraction] = {}
    for combination in product(*ways.values()):
        rolled = dict(zip(ways, combination, strict=True))
        chance = Fraction(prod([ways[name][total] for name, total in rolled.items()]), all_ways)
        try:
            result = run(rolled)
        except (NotInSource, BadInput) as error:
            if isinstance(error, BadInput) and error.reason != "requirement":
                raise
            unanswered[str(error)] = unanswered.get(str(error), 0) + chance
            continue
        for name, shares in answered.items():
            key = _key(getattr(result, name))
            shares[key] = shares.get(key, 0) + chance
    return PartialOdds(chances=answered, unanswered=unanswered)


def _shares(values: Sequence[Any], weights: Sequence[int]) -> dict[Any, Fraction]:
    counts = dict.fromkeys(values, 0)
    if len(counts) == 1:
        return {_key(values[0]): _CERTAIN}
    for value, weight in zip(values, weights, strict=True):
        counts[value] += weight
    all_ways = sum(weights)
    in_order = sorted(counts) if {*map(type, counts)} <= {bool, int, Fraction} else counts
    return {_key(value): Fraction(counts[value], all_ways) for value in in_order}


def _key(value: object) -> Any:
    return plain(value) if isinstance(value, (Row, Dice)) else value
