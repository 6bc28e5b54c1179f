"""Joins headings that take two rows: `Range` over `Short` and `Long` gives `Range Short` and `Range Long`."""

import re
from collections import Counter

from rulebinder.exchange.infer.numbers import is_figure, is_number, unformatted
from rulebinder.exchange.sheet import GridRow

_LONGEST_UNIT = 12


def joined_headings(upper: GridRow, lower: GridRow, below: list[GridRow], name_index: int) -> list[str] | None:
    """None unless the two rows can hardly be anything else. `name_index` is that of the table's first column."""
    if any(map(is_figure, upper.filled)):
        return None
    groups = _groups(upper, lower)
    name_heading = upper.cells[name_index]
    is_merged = name_index in lower.merged
    alone_has_no_name = lower.cells[name_index] in ("", name_heading) and all(row.cells[name_index] for row in below)
    if name_heading and (is_merged or (any(groups) and alone_has_no_name)):
        return _under_tall_heading(upper, lower, below[0], groups)
    return _told_apart(lower, groups)


def is_unit(cell: str, below: str) -> bool:
    """A short word over a number."""
    return len(cell) <= _LONGEST_UNIT and not re.search(r"\d", cell) and is_number(unformatted(below))


def with_unit(heading: str, cell: str) -> str:
    unit = cell.strip("()[]-–—")
    return f"{heading} ({unit})" if unit else heading


def _groups(upper: GridRow, lower: GridRow) -> list[str]:
    """For each column, the upper heading that it shares with a neighbour, if any."""
    groups = ["" for _ in upper.cells]
    for index in range(1, len(groups)):
        left = groups[index - 1] or upper.cells[index - 1]
        both_have_their_own = all(lower.cells[place] not in ("", left) for place in (index - 1, index))
        if left and upper.cells[index] in ("", left) and both_have_their_own:
            groups[index - 1] = groups[index] = left
    return groups


def _under_tall_heading(upper: GridRow, lower: GridRow, first_row: GridRow, groups: list[str]) -> list[str] | None:
    """The heading of the names takes both rows, so the lower row has no name and is no row of the table."""
    headings = []
    for group, above, own, below in zip(groups, upper.cells, lower.cells, first_row.cells, strict=True):
        if group:
            headings.append(f"{group} {own}")
        elif own in ("", above):
            headings.append(above)
        elif above and is_unit(own, below):
            headings.append(with_unit(above, own))
        elif lower.merged:
            headings.append(f"{above} {own}".strip())
        else:
            return None
    return headings


def _told_apart(lower: GridRow, groups: list[str]) -> list[str] | None:
    """The lower row has the same headings again for each group. Were they all different, they would do alone."""
    counts = Counter(lower.filled)
    if max(counts.values()) == 1 or any(map(is_figure, lower.filled)):
        return None
    headings = []
    for group, own in zip(groups, lower.cells, strict=True):
        if counts[own] > 1 and not group:
            return None
        headings.append(f"{group} {own}" if counts[own] > 1 else own)
    filled = [heading for heading in headings if heading]
    return headings if len(set(filled)) == len(filled) else None
