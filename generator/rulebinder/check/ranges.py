"""Finds overlaps and holes in a range column, and proves that it covers its die."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from rulebinder.load.document import Node
from rulebinder.model.tables import Modifier
from rulebinder.model.values import Dice, Range


@dataclass(frozen=True)
class Band:
    range: Range
    node: Node

    @property
    def low(self) -> float:
        return -inf if self.range.low is None else self.range.low

    @property
    def high(self) -> float:
        return inf if self.range.high is None else self.range.high


def _between(low: float, high: float) -> Range:
    return Range(None if low == -inf else int(low), None if high == inf else int(high))


def _hole(low: float, high: float, totals: Sequence[tuple[int, int]] | None) -> Range | None:
    """The first numbers between these that need a row. If `totals` is given, only those in its runs do."""
    if low > high or totals is None:
        return None if low > high else _between(low, high)
    place = bisect_left(totals, low, key=lambda run: run[1])
    if place == len(totals) or totals[place][0] > high:
        return None
    return _between(max(low, totals[place][0]), min(high, totals[place][1]))


def check_bands(bands: Sequence[Band], column: str, die: Dice | None, modifier: Modifier | None = None) -> None:
    """`column` is empty for the heads of a grid."""
    if not bands:
        return
    noun = "row" if column else "column"
    first, *rest = sorted(bands, key=lambda band: (band.low, band.high))
    furthest, totals = first, die.totals() if die and not die.is_plain else None
    for band in rest:
        if band.low <= furthest.high:
            shared = _between(band.low, min(band.high, furthest.high))
            message = f"`{band.range}` overlaps `{furthest.range}` ({furthest.node.place}): both hold {shared}"
            band.node.error("range-overlap", message, f"change one, so that each number has one {noun}")
        elif hole := _hole(furthest.high + 1, band.low - 1, totals):
            advice = f"widen a range; if the source has no answer, add `gaps: [{{{column}: {hole}, text: …}}]`"
            message = f"no {noun} holds {hole}, between `{furthest.range}` and `{band.range}`"
            band.node.error("range-hole", message, advice if column else "widen a range, or add a column of `—`")
        if band.high > furthest.high:
            furthest = band
    if die:
        _check_ends(first, furthest, die, modifier)
    if die and totals and not modifier:
        for band in rest:
            if band is not furthest and not _hole(band.low, band.high, totals):
                advice = "correct the range, or change `die`"
                band.node.error("die-coverage", f"{die} never gives `{band.range}`", advice)


def _check_ends(first: Band, last: Band, die: Dice, modifier: Modifier | None) -> None:
    lowest, highest = (
        die.low + min(0, modifier.low if modifier else 0),
        die.high + max(0, modifier.high if modifier else 0),
    )
    advice = f"make the rows run from {die.low} to {die.high}, or change `die`"
    # An open end, such as `12+` on 2d6, covers the die as long as it can be rolled.
    if first.low > die.low or (first.high if first.low == -inf else first.low) < lowest:
        is_past = first.low <= die.low
        roll = f"{die} with its modifier is {lowest}" if modifier and is_past else f"{die} is {die.low}"
        more = _modifier_advice("min", first.high if first.low == -inf else first.low, die.low) if is_past else ""
        message = f"the rows start at `{first.range}`, but the lowest roll of {roll}"
        first.node.error("die-coverage", message, advice + more)
    if last.high < die.high or (last.low if last.high == inf else last.high) > highest:
        is_past = last.high >= die.high
        roll = f"{die} with its modifier is {highest}" if modifier and is_past else f"{die} is {die.high}"
        more = _modifier_advice("max", last.low if last.high == inf else last.high, die.high) if is_past else ""
        last.node.error(
            "die-coverage", f"the rows end at `{last.range}`, but the highest roll of {roll}", advice + more
        )


def _modifier_advice(key: str, needed: float, rolled: int) -> str:
    return f"; if something is added to the roll, give the table `modifier: {{{key}: {int(needed) - rolled}}}`"
