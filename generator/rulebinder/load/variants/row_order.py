"""Says where a variant's new rows go among its base's."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from rulebinder.load.document import as_text
from rulebinder.load.scalars import ScalarError, parse_range


def in_order(rows: Sequence[Any], old: int, columns: Mapping[str, Any]) -> list[int]:
    """The places of `rows`, of which the first `old` are the base's, in the order in which they belong.

    New rows go last, unless the base's rise or fall by a range column.
    """
    ranged = [name for name, column in columns.items() if isinstance(column, dict) and column.get("type") == "range"]
    if not ranged or old == len(rows):
        return list(range(len(rows)))
    starts = {place: start for place, row in enumerate(rows) if (start := _start(row, ranged[0])) is not None}
    known = [place for place in range(old) if place in starts]
    direction = -1 if known and starts[known[0]] > starts[known[-1]] else 1
    rising = [direction * starts[place] for place in known]

    def rank(place: int) -> tuple[int, bool, float]:
        """A new row stands just before the first of the base's that should follow it."""
        if place < old:
            return place, True, 0
        if place not in starts:
            return old, True, 0
        following = bisect_right(rising, direction * starts[place])
        return known[following] if following < len(known) else old, False, direction * starts[place]

    return sorted(range(len(rows)), key=rank)


def _start(row: Any, column: str) -> float | None:
    """None if the row has no range that can be read, which is for a later stage to report."""
    try:
        low = parse_range(as_text(row.get(column)) if row else "", hundred=True).low
    except ScalarError:
        return None
    return -inf if low is None else low
