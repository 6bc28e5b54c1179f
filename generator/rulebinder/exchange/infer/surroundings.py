"""Leaves out what stands around a table in a grid: the titles above it and the totals below."""

import math
import re
from fractions import Fraction

from rulebinder.exchange.infer.numbers import is_figure, is_number, read_number, unformatted
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import FormattedNumber, GridRow
from rulebinder.load.scalars import ScalarError

TOP_ROWS = 20
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt|totale|totaal|suma):?", re.IGNORECASE)


def first_column(rows: list[GridRow]) -> int:
    """The index of the first column that has anything in it."""
    return next(index for index in range(len(rows[0].cells)) if any(row.cells[index] for row in rows))


def without_titles(request: Request, rows: list[GridRow]) -> list[GridRow]:
    start = table_start(request, rows)
    for row in rows[: min(start, TOP_ROWS)]:
        request.remark(f"Line {row.line} is left out as a title: {quoted(' '.join(row.filled))}.")
    return rows[start:]


def table_start(request: Request, rows: list[GridRow]) -> int:
    options = request.options
    if options.header_row is not None:
        lines = [row.line for row in rows]
        if options.header_row not in lines:
            message = f"line {options.header_row} has no headings"
            raise request.failure("import-layout", message, "check the number after --header-row")
        return lines.index(options.header_row)
    start = _first_full_row(rows, options.no_header)
    if start and options.is_rolled:
        index = first_column(rows)
        if is_figure(rows[start].cells[index]) and not rows[start - 1].cells[index]:
            return start - 1  # not a title, but a row that lacks its roll
    return start


def _first_full_row(rows: list[GridRow], no_header: bool) -> int:
    top = [row.filled for row in rows[:TOP_ROWS]]
    usual_width = _usual_width(top)
    for index, cells in enumerate(top):
        if no_header and (len(cells) > 1 or usual_width == 1):
            return index
        is_comment = cells[0].startswith(("# ", "//"))
        is_caption = len(cells) <= 2 and cells[0].endswith(":")
        starts_with_figure = is_figure(cells[0]) and len(cells) > 1
        is_full = len(cells) >= usual_width - 1 and len(cells) > usual_width / 2
        if not (is_comment or is_caption) and (starts_with_figure or is_full):
            return index
    return 0


def _usual_width(rows: list[list[str]]) -> int:
    """The greatest number of cells, unless just one row among several has that many."""
    widths = sorted(map(len, rows))
    return widths[-2] if len(widths) > 2 else widths[-1]


def without_totals(request: Request, headings: list[str], rows: list[GridRow]) -> list[GridRow]:
    *others, last = rows
    label, *figures = last.filled
    is_an_id = "id" in headings and label.islower()
    are_numbers = all(is_number(unformatted(cell)) for cell in figures)
    if len(others) < 2 or is_an_id or not _TOTAL.fullmatch(label) or not are_numbers:
        return rows
    for index, cell in enumerate(last.cells):
        total = sum(_rough_number(row.cells[index]) for row in others)
        if is_number(unformatted(cell)) and math.isclose(_rough_number(cell), total, rel_tol=1e-13):
            request.remark(f"Line {last.line} is left out: it holds totals.")
            return others
    request.remark(
        f"Line {last.line} is called {quoted(label)}, but is kept as a row: it is not the sum of the others."
    )
    return rows


def _rough_number(text: str) -> Fraction:
    """What is no number counts as 0. A spreadsheet adds up the numbers that it holds, not those that it shows."""
    try:
        return read_number(text.stored if isinstance(text, FormattedNumber) else text, "point")
    except ScalarError:
        return Fraction(0)
