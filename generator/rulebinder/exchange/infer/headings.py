"""Finds the table in a grid of cells: its headings and its rows, without the titles and totals around them."""

import re
from dataclasses import replace

from rulebinder.exchange.infer.cells import BLANKS, SPREADSHEET_ERROR
from rulebinder.exchange.infer.numbers import is_date, is_figure, unformatted
from rulebinder.exchange.infer.rolling.weights import result_count
from rulebinder.exchange.infer.stacked_headings import is_unit, joined_headings, with_unit
from rulebinder.exchange.infer.surroundings import TOP_ROWS, first_column, table_start, without_titles, without_totals
from rulebinder.exchange.limits import check_size
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Grid, GridRow, Sheet, one_line

_RULED_LINE = re.compile(r":?-{2,}:?|={3,}")
_NEARLY_A_NUMBER = re.compile(r"inf(inity)?|∞|([a-z.]+ |[~?])[0-9]+|[0-9]+[?*]", re.IGNORECASE)
_LIST_HEADINGS = ("name", "title", "result", "text")


def sheet_of_grid(request: Request, grid: Grid) -> Sheet:
    if grid.about.name:
        return _under_first_row(request, grid)
    rows = _with_joined_headings(request, _rectangle(request, grid))
    rows = without_titles(request, rows)
    has_headings = _has_headings(request, rows)
    if has_headings:
        headings, rows = _split_off_headings(request, rows)
        _refuse_overflow(request, headings, rows)
    else:
        headings = ["" for _ in rows[0].cells]
    return _sheet(grid, headings, without_totals(request, headings, rows), has_headings)


def _under_first_row(request: Request, grid: Grid) -> Sheet:
    """The format leaves no doubt where the table's headings are."""
    width = max(len(row.cells) for row in grid.rows)
    top, *rows = (replace(row, cells=row.cells + [""] * (width - len(row.cells))) for row in grid.rows)
    if not rows:
        raise request.failure("import-layout", "there are no rows below the headings", "add the rows", top.line)
    if not grid.about.result and not grid.about.columns:
        rows = without_totals(request, top.cells, rows)
    return _sheet(grid, top.cells, rows, has_headings=any(top.cells))


def _sheet(grid: Grid, headings: list[str], rows: list[GridRow], has_headings: bool) -> Sheet:
    fields: list[Field] = []
    for index, heading in enumerate(headings):
        cells = tuple(row.cells[index] for row in rows)
        if heading or any(cells):
            place = len(fields) + 1
            fields.append(Field(heading or f"Column {place}", cells, place))
    return Sheet(tuple(fields), tuple(row.line for row in rows), grid.separator, has_headings, about=grid.about)


def _rectangle(request: Request, grid: Grid) -> list[GridRow]:
    """The rows, all of one width, without those that only draw a line."""
    rows = [row for row in grid.rows if not all(map(_RULED_LINE.fullmatch, row.filled))]
    if not rows:
        raise request.failure("import-layout", "the file has no cells", "save the table again")
    width = max(len(row.cells) for row in rows)
    check_size(request, len(rows), width)
    return [replace(row, cells=row.cells + [""] * (width - len(row.cells))) for row in rows]


def _with_joined_headings(request: Request, rows: list[GridRow]) -> list[GridRow]:
    """The upper of two rows of headings may look like a title, so each row down to the table's start is tried."""
    if request.options.no_header:
        return rows
    start = table_start(request, rows)
    first = 0 if request.options.header_row is None else start
    name_index = first_column(rows[start:])
    for index in range(first, min(start + 1, len(rows) - 2)):
        upper, lower, *below = rows[index:]
        if headings := joined_headings(upper, lower, below, name_index):
            request.remark(f"Line {lower.line} is part of the headings.")
            return [*rows[:index], GridRow(upper.line, headings), *below]
    return rows


def _has_headings(request: Request, rows: list[GridRow]) -> bool:
    options = request.options
    if options.no_header or options.header_row is not None:
        return not options.no_header
    line, cells = rows[0].line, rows[0].cells
    if is_figure(unformatted(cells[first_column(rows)]).removesuffix("%")):
        request.remark(f"There are no headings: line {line} starts with a number, so it is the first row.")
        return False
    is_plain_list = len(cells) == 1 and cells[0].lower() not in _LIST_HEADINGS
    if is_plain_list and options.die and len(rows) == result_count(options.die):
        request.remark(f"There are no headings: there is just one line for each result of a {options.die}.")
        return False
    if figures := [cell for cell in cells if is_figure(unformatted(cell)) or is_date(cell)]:
        message = f"this line has {quoted(figures[0])} in it, so it could be the headings or the first row"
        advice = f"use --header-row {line} or --no-header"
        raise request.failure("import-ambiguous", message, advice, line, figures[0])
    if _starts_with_spoiled_number(request, rows):
        message = "this line has no proper heading above its first numbers, so it could be the first row"
        raise request.failure("import-ambiguous", message, f"use --header-row {line}, or mend the cell", line)
    request.remark(f"The headings are on line {line}.")
    return True


def _starts_with_spoiled_number(request: Request, rows: list[GridRow]) -> bool:
    """One bad cell must not turn the first row of a table without headings into its headings."""
    index = first_column(rows)
    first, *below = (row.cells[index] for row in rows[:TOP_ROWS])
    if not below or not all(map(is_figure, below)):
        return False
    if not first:  # over a column that only counts the rows, no heading is usual
        return request.options.is_rolled
    return bool(first in BLANKS or SPREADSHEET_ERROR.fullmatch(first) or _NEARLY_A_NUMBER.fullmatch(first))


def _split_off_headings(request: Request, rows: list[GridRow]) -> tuple[list[str], list[GridRow]]:
    top, below = rows[0], _without_repeats(request, rows[0], rows[1:])
    if not below:
        advice = "add the rows; if this line is itself a row, use --no-header"
        raise request.failure("import-layout", "there are no rows below the headings", advice, top.line)
    headings = [one_line(cell) for cell in top.cells]
    if len(below) > 1 and _holds_units(below[0], below[1], first_column(rows)):
        request.remark(f"Line {below[0].line} is read as the columns' units.")
        headings = [with_unit(text, cell) for text, cell in zip(headings, below[0].cells, strict=True)]
        below = below[1:]
    return headings, below


def _without_repeats(request: Request, headings: GridRow, rows: list[GridRow]) -> list[GridRow]:
    """A printed table has its headings again on each page."""
    repeats = [row.line for row in rows if row.cells == headings.cells]
    if not repeats or len(headings.filled) == 1:
        return rows
    others = f", as are {len(repeats) - 1:,} more like it" if len(repeats) > 1 else ""
    request.remark(f"Line {repeats[0]} is left out{others}: it repeats the headings.")
    return [row for row in rows if row.cells != headings.cells]


def _holds_units(row: GridRow, next_row: GridRow, name_index: int) -> bool:
    """Whether the row has no name, and nothing but short words over columns of numbers."""
    if row.cells[name_index]:
        return False
    return all(is_unit(cell, below) for cell, below in zip(row.cells, next_row.cells, strict=True) if cell)


def _refuse_overflow(request: Request, headings: list[str], rows: list[GridRow]) -> None:
    """In a text file, a cell beyond the last heading is nearly always the second half of another."""
    if not request.lines or request.options.headings:
        return
    last = max(index for index, heading in enumerate(headings) if heading)
    for row in rows:
        if extra := [cell for cell in row.cells[last + 1 :] if cell]:
            message = f"{quoted(extra[0])} lies beyond the last heading"
            advice = "put quotation marks around a cell that holds the separator, or give the last column a heading"
            raise request.failure("import-layout", message, advice, row.line, extra[0])
