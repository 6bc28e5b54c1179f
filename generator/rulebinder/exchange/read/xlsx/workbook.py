"""Chooses a workbook's sheet, and reads it as a grid."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from rulebinder.diagnostics import Failure, suggest
from rulebinder.exchange.limits import MOST_BYTES, MOST_CELLS, MOST_PARTS, MOST_SHEETS, check_limit, check_size
from rulebinder.exchange.names import table_names
from rulebinder.exchange.read.text import SAVE_AGAIN
from rulebinder.exchange.read.xlsx.archive import sheet_facts, unpacked
from rulebinder.exchange.read.xlsx.cells import shown_text
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import FormattedNumber, Grid, GridRow, without_empty_end

_NOTES = re.compile(r"read ?me|notes|about|instructions|info|cover|credits|licen[cs]e|change ?log", re.IGNORECASE)


def read_workbook(request: Request, data: bytes) -> Grid:
    with _refusing_damage(request):
        return _grid(request, unpacked(request, data))


def sheets_in(request: Request, data: bytes) -> list[str]:
    """A name for the table on each sheet."""
    with _refusing_damage(request):
        return list(_candidates(request, _opened(unpacked(request, data))))


@contextmanager
def _refusing_damage(request: Request) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Failure:
        raise
    except Exception as error:  # for a damaged workbook, openpyxl raises errors of every kind
        message = "this is not an xlsx workbook, or it is damaged"
        raise request.failure("import-unreadable", message, SAVE_AGAIN) from error


def _opened(data: bytes, *, formulas: bool = False) -> Any:
    """Its cells hold either their formulas or the results that were saved."""
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False)


def _grid(request: Request, data: bytes) -> Grid:
    sheet = _chosen(request, _opened(data))
    request.remark(f"The sheet is {quoted(sheet.title)}.")
    rows: dict[int, GridRow] = {}
    without_value = set()
    characters = 0
    for line, cells in _rows(request, sheet):
        # One long text can stand in every cell at no cost to the file.
        characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
        check_limit(request, characters, MOST_BYTES, "characters")
        for index, cell in enumerate(cells):
            if cell.value is None and cell.data_type != "str":
                without_value.add((line, index))
        if texts := without_empty_end([shown_text(cell) for cell in cells]):
            rows[line] = GridRow(line, texts)
            check_size(request, len(rows), len(texts))
    facts = sheet_facts(data, sheet.title)
    if facts.has_formulas:
        _refuse_uncalculated(request, _opened(data, formulas=True)[sheet.title], without_value)
    _fill_merged(request, rows, [CellRange(area) for area in facts.merged_areas])
    _remark_on_rounding(request, list(rows.values()))
    return Grid(list(rows.values()))


def _rows(request: Request, sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs record a wrong size
    seen = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        seen += max(len(cells), 1)
        check_limit(request, seen, 2 * MOST_PARTS, "cells, counting the empty ones")
        if cells:
            yield line, cells


def _chosen(request: Request, workbook: Any) -> Any:
    sheets = _candidates(request, workbook)
    first = next(iter(sheets.values()))
    if len(sheets) > 1 and request.options.table not in sheets:
        message = f"the workbook has several sheets: {listed([sheet.title for sheet in sheets.values()], 20)}"
        raise request.failure("import-ambiguous", message, f"say which, such as --sheet '{first.title}', or use --all")
    return sheets.get(request.options.table, first)


def _candidates(request: Request, workbook: Any) -> dict[str, Any]:
    """The sheets that could be meant, each under a name for its table."""
    check_limit(request, len(workbook.worksheets), MOST_SHEETS, "sheets")
    sheets = [_asked_for(request, workbook)] if request.options.sheet else _with_tables(request, workbook)
    return dict(zip(table_names([[sheet.title] for sheet in sheets]), sheets, strict=True))


def _asked_for(request: Request, workbook: Any) -> Any:
    wanted = request.options.sheet
    by_title = [sheet for sheet in workbook.worksheets if sheet.title.casefold() == wanted.casefold()]
    by_place = [sheet for place, sheet in enumerate(workbook.worksheets, 1) if str(place) == wanted]
    if found := by_title or by_place:
        return found[0]
    raise request.failure("unknown-name", f"there is no sheet {quoted(wanted)}", suggest(wanted, workbook.sheetnames))


def _with_tables(request: Request, workbook: Any) -> list[Any]:
    used = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible" and _has_values(request, sheet)]
    notes = [sheet for sheet in used if _NOTES.fullmatch(sheet.title)]
    tables = [sheet for sheet in used if sheet not in notes]
    if tables and notes:
        request.remark(f"Left out as notes, unless --sheet names one: {listed([sheet.title for sheet in notes])}.")
    return tables or notes or [workbook.worksheets[0]]


def _has_values(request: Request, sheet: Any) -> bool:
    return any(cell.value is not None for _, cells in _rows(request, sheet) for cell in cells)


def _refuse_uncalculated(request: Request, formulas: Any, without_value: set[tuple[int, int]]) -> None:
    for line, cells in _rows(request, formulas):
        for index, cell in enumerate(cells):
            if cell.data_type == "f" and (line, index) in without_value:
                message = f"cell {cell.coordinate} holds a formula whose result was not saved"
                raise request.failure("import-unreadable", message, "open the workbook and save it again", line)


def _fill_merged(request: Request, rows: dict[int, GridRow], areas: list[CellRange]) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    last_line = max(rows, default=0)
    merged_cells = 0
    for area in areas:
        lines_below = range(area.min_row + 1, min(area.max_row, last_line) + 1)
        merged_cells += len(lines_below)
        check_limit(request, merged_cells, MOST_CELLS, "merged cells")
        top, index = rows.get(area.min_row), area.min_col - 1
        if not lines_below or top is None or index >= len(top.cells):
            continue
        request.remark("Cells that are merged downwards count for each of their rows.")
        for line in lines_below:
            if row := rows.get(line):
                row.cells.extend([""] * (index + 1 - len(row.cells)))
                row.cells[index] = top.cells[index]
                row.merged.add(index)


def _remark_on_rounding(request: Request, rows: list[GridRow]) -> None:
    """Names the first such cell of each column."""
    examples: dict[int, str] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if isinstance(cell, FormattedNumber) and cell.is_rounded and index not in examples:
                examples[index] = (
                    f"{get_column_letter(index + 1)}{row.line} holds {cell.stored} and shows {quoted(cell)}"
                )
    for example in examples.values():
        request.remark(f"Numbers arrive rounded, as they are shown: {example}. The format General keeps every digit.")
