"""Finds the table in a grid of cells: its headings and its rows, without the titles and totals around them."""

import re

from rulebinder.exchange.cells import BLANKS, SPREADSHEET_ERROR
from rulebinder.exchange.numbers import is_date, is_figure, is_number, plain_number
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, GridRow, Sheet, check_size, one_line

_TOP_ROWS = 20
_RULE = re.compile(r":?-{2,}:?|={3,}")
_NEARLY_A_NUMBER = re.compile(r"inf(inity)?|∞|([a-z.]+ |[~?])[0-9]+|[0-9]+[?*]", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt|totale|totaal|suma):?", re.IGNORECASE)


def sheet_of_grid(request: Request, grid: list[GridRow]) -> Sheet:
    grid = [(line, cells) for line, cells in grid if not all(_RULE.fullmatch(cell) for cell in cells if cell)]
    if not grid:
        raise request.failure("import-layout", "the file has no cells", "save the table again")
    width = max(len(cells) for _, cells in grid)
    check_size(request, len(grid), width)
    grid = [(line, cells + [""] * (width - len(cells))) for line, cells in grid]
    grid = _below_titles(request, grid)
    headed = _has_headings(request, grid)
    headings, rows = _headings(request, grid) if headed else ([""] * width, grid)
    if not rows:
        advice = "add the rows; if this line is itself a row, use --no-header"
        raise request.failure("import-layout", "there are no rows below the headings", advice, grid[0][0])
    if headed:
        _refuse_overflow(request, headings, rows)
    rows = _without_totals(request, headings, rows)
    used = [index for index in range(width) if headings[index] or any(cells[index] for _, cells in rows)]
    fields = (
        Field(headings[index] or f"Column {place}", tuple(cells[index] for _, cells in rows), place)
        for place, index in enumerate(used, 1)
    )
    return Sheet(tuple(fields), tuple(line for line, _ in rows), headed=headed)


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _below_titles(request: Request, grid: list[GridRow]) -> list[GridRow]:
    wanted = request.options.header_row
    if wanted is None:
        start = _first_table_row(grid, request.options.no_header)
        margin = _margin(grid)
        if start and request.options.is_rolled and is_figure(grid[start][1][margin]) and not grid[start - 1][1][margin]:
            start -= 1  # not a title, but a row that lacks its roll
    elif (start := next((index for index, (line, _) in enumerate(grid) if line == wanted), -1)) < 0:
        raise request.failure("import-layout", f"line {wanted} has no headings", "check the number after --header-row")
    for line, cells in grid[: min(start, _TOP_ROWS)]:
        request.remark(f"Line {line} is left out as a title: {quoted(' '.join(_filled(cells)))}.")
    return grid[start:]


def _first_table_row(grid: list[GridRow], no_header: bool) -> int:
    top = [_filled(cells) for _, cells in grid[:_TOP_ROWS]]
    counts = sorted(map(len, top))
    usual = max(counts[len(counts) // 2], counts[-2] if len(counts) > 2 else counts[-1])
    for index, cells in enumerate(top):
        is_remark = cells[0].startswith(("# ", "//")) or (len(cells) <= 2 and cells[0].endswith(":"))
        starts_rows = is_figure(cells[0]) and len(cells) > 1
        if no_header and (len(cells) > 1 or usual == 1):
            return index
        if not is_remark and (starts_rows or (len(cells) >= usual - 1 and len(cells) > usual / 2)):
            return index
    return 0


def _has_headings(request: Request, grid: list[GridRow]) -> bool:
    options = request.options
    if options.no_header or options.header_row is not None:
        return not options.no_header
    line, cells = grid[0]
    if is_figure(cells[_margin(grid)].removesuffix("%")):
        request.remark(f"There are no headings: line {line} starts with a number, so it is the first row.")
        return False
    is_plain_list = len(cells) == 1 and cells[0].lower() not in ("name", "title", "result", "text")
    if is_plain_list and options.die and len(grid) == options.die.high - options.die.low + 1:
        request.remark(f"There are no headings: there is just one line for each result of a {options.die}.")
        return False
    if figure := next((cell for cell in cells if is_figure(cell) or is_date(cell)), None):
        message = f"this line has {quoted(figure)} in it, so it could be the headings or the first row"
        raise request.failure("import-ambiguous", message, f"use --header-row {line} or --no-header", line, figure)
    if _is_spoiled_number(request, grid):
        message = "this line has no proper heading above its first numbers, so it could be the first row"
        raise request.failure("import-ambiguous", message, f"use --header-row {line}, or mend the cell", line)
    request.remark(f"The headings are on line {line}.")
    return True


def _is_spoiled_number(request: Request, grid: list[GridRow]) -> bool:
    """One bad cell must not turn the first row of a table without headings into its headings."""
    margin = _margin(grid)
    first, *below = (cells[margin] for _, cells in grid[:_TOP_ROWS])
    if not below or not all(map(is_figure, below)):
        return False
    if not first:  # over a column that only counts the rows, no heading is usual
        return request.options.is_rolled
    return bool(first in BLANKS or SPREADSHEET_ERROR.fullmatch(first) or _NEARLY_A_NUMBER.fullmatch(first))


def _margin(grid: list[GridRow]) -> int:
    """How many columns on the left are empty."""
    return next(index for index in range(len(grid[0][1])) if any(cells[index] for _, cells in grid))


def _headings(request: Request, grid: list[GridRow]) -> tuple[list[str], list[GridRow]]:
    first = grid[0][1]
    headings = list(map(one_line, first))
    repeats = [line for line, cells in grid[1:] if cells == first and len(_filled(cells)) > 1]
    if repeats:
        others = f", as are {len(repeats) - 1:,} more like it" if len(repeats) > 1 else ""
        request.remark(f"Line {repeats[0]} is left out{others}: it repeats the headings.")
    rows = [(line, cells) for line, cells in grid[1:] if not (repeats and cells == first)]
    if len(rows) > 1 and _holds_units(rows, _margin(grid)):
        line, units = rows.pop(0)
        request.remark(f"Line {line} is read as the columns' units.")
        units = [unit.strip("()[]-–—") for unit in units]
        headings = [f"{text} ({unit})" if unit else text for text, unit in zip(headings, units, strict=True)]
    return headings, rows


def _holds_units(rows: list[GridRow], margin: int) -> bool:
    """Whether the first row has no name, and nothing but short words over columns of numbers."""
    first = rows[0][1]
    return not first[margin] and all(
        len(cell) <= 12 and not re.search(r"\d", cell) and is_number(rows[1][1][index])
        for index, cell in enumerate(first)
        if cell
    )


def _refuse_overflow(request: Request, headings: list[str], rows: list[GridRow]) -> None:
    """In a text file, a cell beyond the last heading is nearly always the second half of another."""
    last = max(index for index, heading in enumerate(headings) if heading)
    longer = [(line, cells) for line, cells in rows if any(cells[last + 1 :])]
    if longer and request.lines and not request.options.headings:
        line, cells = longer[0]
        extra = _filled(cells[last + 1 :])[0]
        advice = "put quotation marks around a cell that holds the separator, or give the last column a heading"
        raise request.failure("import-layout", f"{quoted(extra)} lies beyond the last heading", advice, line, extra)


def _without_totals(request: Request, headings: list[str], rows: list[GridRow]) -> list[GridRow]:
    line, cells = rows[-1]
    label, *figures = _filled(cells)
    if (
        len(rows) < 3
        or ("id" in headings and label.islower())
        or not _TOTAL.fullmatch(label)
        or not all(map(is_number, figures))
    ):
        return rows
    for index, cell in enumerate(cells):
        if is_number(cell) and plain_number(cell) == sum(plain_number(other[index]) for _, other in rows[:-1]):
            request.remark(f"Line {line} is left out: it holds totals.")
            return rows[:-1]
    request.remark(f"Line {line} is called {quoted(label)}, but is kept as a row: it is not the sum of the others.")
    return rows
