"""Says how the odds of a calculator have moved, for one set of inputs on which they have."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from rulebinder.model.calculators import Calculator
from rulebinder.model.values import Plain
from rulebinder.present.figures import spelt
from rulebinder.present.wording import percent
from rulebinder.review.findings import Shift
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import Case
from rulebinder.verify.values import as_plain

_INPUTS_TRIED = 24
_CASES_LOOKED_AT = 2_000
_OUTCOMES_SHOWN = 4

Chances = Mapping[Plain, Fraction]
OddsOf = Callable[[Case], Mapping[str, Mapping[Any, Fraction]]]


def moved_odds(
    calculator: Calculator, cases: Iterable[Case], was: OddsOf, now: OddsOf
) -> tuple[Case, list[Shift]] | None:
    """The first inputs among the cases whose odds differ. None if the first few are all alike."""
    tried: list[Case] = []
    for case in islice(cases, _CASES_LOOKED_AT):
        inputs = {name: value for name, value in case.items() if name not in calculator.rolls}
        if inputs in tried:
            continue
        tried.append(inputs)
        with suppress(runtime.RulesError):  # refused by one version, or past the limits of odds
            old, new = was(inputs), now(inputs)
            shared = [name for name in calculator.outputs if name in old and name in new]
            if shifts := [shift for name in shared for shift in _shifts(calculator, name, old[name], new[name])]:
                return inputs, shifts
        if len(tried) == _INPUTS_TRIED:
            break
    return None


def _shifts(calculator: Calculator, name: str, was: Mapping[Any, Fraction], now: Mapping[Any, Fraction]) -> list[Shift]:
    output = calculator.outputs[name]
    old, new = ({as_plain(value): chance for value, chance in chances.items()} for chances in (was, now))
    if old == new:
        return []
    if output.type.is_numeric and (before := _mean(old)) != (after := _mean(new)) and before and after:
        return [Shift(name, output.display.label, None, before, after)]
    outcomes = [True] if output.type.kind == "boolean" else list(old | new)
    moved = sorted(outcomes, key=lambda value: -abs(old.get(value, 0) - new.get(value, 0)))[:_OUTCOMES_SHOWN]
    chances = [(value, old.get(value, Fraction(0)), new.get(value, Fraction(0))) for value in moved]
    return [
        Shift(name, output.display.label, spelt(value), percent(before), percent(after))
        for value, before, after in chances
        if before != after
    ]


def _mean(chances: Chances) -> str:
    """To two places. Empty if some rolls give no number."""
    numbers = {value: chance for value, chance in chances.items() if isinstance(value, int | Fraction)}
    if sum(numbers.values()) != 1:
        return ""
    return f"{float(sum(value * chance for value, chance in numbers.items())):.2f}".rstrip("0").rstrip(".")
