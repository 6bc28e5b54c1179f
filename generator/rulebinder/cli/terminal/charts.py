"""Draws odds in the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from rulebinder.present.figures import percent, spelt
from rulebinder.runtimes import python as runtime
from rulebinder.runtimes.python.wording import number_text

if TYPE_CHECKING:
    from rulebinder.model.values import Plain

_BAR = 30
_FEW_BARS = 16
_MOST_BARS = 40
_RARE = Fraction(1, 2000)  # each end of a long chart gathers this much in one bar
_LONGEST_FRACTION = 24


def chart(odds: runtime.PartialOdds) -> str:
    blocks = ["\n".join(_output(name, chances)) for name, chances in odds.chances.items()]
    blocks += [f"No answer {percent(chance)} of the time: {why}" for why, chance in odds.unanswered.items()]
    return "\n\n".join(blocks)


def are_numbers(chances: Mapping[Any, Fraction]) -> bool:
    return bool(chances) and all(type(value) in (int, Fraction) for value in chances)


def _output(name: str, chances: runtime.Chances[Any]) -> Iterator[str]:
    is_scale = are_numbers(chances) and len(chances) > 1
    yield f"{name} (mean {_rounded(chances.mean)})" if is_scale and sum(chances.values()) == 1 else name
    bars = _gathered(chances) if is_scale else {spelt(value): chance for value, chance in chances.items()}
    most, at_least = max(bars.values()), sum(bars.values(), Fraction())
    rows = []
    for label, chance in bars.items():
        exactly = str(chance) if chance.denominator < 10 ** (_LONGEST_FRACTION // 2) else ""
        beyond = [f"at least: {percent(at_least):>6}"] if is_scale else []
        rows.append([label, f"{'█' * round(chance / most * _BAR):<{_BAR}} {percent(chance):>6}", *beyond, exactly])
        at_least -= chance
    yield from _columns(rows, "  ")


def _gathered(chances: Mapping[Any, Fraction]) -> dict[str, Fraction]:
    """A bar for each value; or if they are many, for each end and for each of several even stretches between."""
    values, shares = list(chances), list(chances.values())
    if len(values) <= _FEW_BARS:
        return {number_text(value): chance for value, chance in chances.items()}
    first = sum(below <= _RARE for below in accumulate(shares))
    last = len(values) - sum(above <= _RARE for above in accumulate(reversed(shares)))
    width = max(1, -((first - last) // _MOST_BARS))
    edges = sorted({0, *range(first, last, width), max(first, last), len(values)})
    bars = {}
    for start, stop in pairwise(edges):
        ends = dict.fromkeys((number_text(values[start]), number_text(values[stop - 1])))
        bars[" to ".join(ends)] = sum(shares[start:stop], Fraction())
    return bars


def trend(input: str, odds: Sequence[tuple["Plain", runtime.PartialOdds]]) -> str:
    """A table for each output, with a row for each value of the input."""
    blocks = []
    for name in odds[0][1].chances:
        each = [one.chances[name] for _, one in odds]
        together = {value: Fraction() for chances in each for value in chances}
        if are_numbers(together):
            edges = _edges(each)
            heads = ["mean", *(f"{number_text(edge)}+" for edge in edges)]
            cells = [[_mean(one), *(percent(one.at_least(edge)) for edge in edges)] for one in each]
        else:
            heads = list(map(spelt, together))
            cells = [[percent(one.get(value, Fraction())) for value in together] for one in each]
        rows = [[spelt(value), *row] for (value, _), row in zip(odds, cells, strict=True)]
        blocks.append("\n".join([name, *_columns([[input, *heads], *rows], "  ", to_the_right=True)]))
    return "\n\n".join(blocks)


def _edges(each: Sequence[runtime.Chances[Any]], most: int = 11) -> list[Any]:
    """Some values, evenly spread, that are reached neither almost always nor almost never."""
    values = sorted({value for chances in each for value, chance in chances.items() if chance > 10 * _RARE})[1:]
    return values[:: max(1, -(-len(values) // most))]


def _mean(chances: runtime.Chances[Any]) -> str:
    return _rounded(chances.mean) if sum(chances.values()) == 1 else "-"


def _rounded(number: Fraction) -> str:
    return number_text(Fraction((number * 200 + 1) // 2, 100))


def _columns(rows: Sequence[Sequence[str]], indent: str, *, to_the_right: bool = False) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    pad = str.rjust if to_the_right else str.ljust
    return ((indent + "  ".join(map(pad, row, widths))).rstrip() for row in rows)
