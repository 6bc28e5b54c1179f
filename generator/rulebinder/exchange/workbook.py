"""Reads and writes xlsx workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.writer.excel import ExcelWriter

from rulebinder.diagnostics import Failure, suggest
from rulebinder.emit.csv import guarded, unguarded
from rulebinder.emit.notation import Bare
from rulebinder.exchange.names import table_names
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import MOST_CELLS, Figure, GridRow, check_count, check_size, cleaned

MOST_UNPACKED_BYTES = 50_000_000
_LAST_ROW = 1_048_576
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_EXACT_IN_A_SPREADSHEET = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,6})?")
_NOTES = re.compile(r"read ?me|notes|about|instructions|info|cover|credits|licen[cs]e|change ?log", re.IGNORECASE)
_LONGEST_CELL = 32_767
_NO_DATE = datetime.datetime(1980, 1, 1)


def read_workbook(request: Request, data: bytes) -> list[GridRow]:
    with _unpacked(request, data) as archive:
        return _read(request, data, archive)


def sheets_in(request: Request, data: bytes) -> list[str]:
    """A name for the table on each sheet."""
    with _unpacked(request, data):
        return list(_candidates(request, _opened(data, values=True)))


@contextmanager
def _unpacked(request: Request, data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                message = f"unpacked, the workbook is past the limit of {MOST_UNPACKED_BYTES:,} bytes"
                raise request.failure("limit", message, "copy the table into a workbook of its own")
            yield archive
    except Failure:
        raise
    except Exception as error:  # for a damaged workbook, openpyxl raises errors of every kind
        message = "this is not an xlsx workbook, or it is damaged"
        raise request.failure("import-unreadable", message, "save the table as .xlsx or as CSV UTF-8") from error


def _opened(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _read(request: Request, data: bytes, archive: zipfile.ZipFile) -> list[GridRow]:
    sheet = _chosen(request, _opened(data, values=True))
    request.remark(f"The sheet is {quoted(sheet.title)}.")
    markup = archive.read(sheet._worksheet_path)
    rows: dict[int, list[str]] = {}
    unknown = set()
    for line, cells in _rows(request, sheet):
        texts = list(map(_text, cells))
        unknown |= {(line, index) for index, cell in enumerate(cells) if cell.value is None and cell.data_type != "str"}
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            rows[line] = texts
            check_size(request, len(rows), len(texts))
    if re.search(rb"<(\w+:)?f[ >]", markup):
        _refuse_uncalculated(request, _opened(data, values=False)[sheet.title], unknown)
    _fill_merged(request, rows, markup)
    return list(rows.items())


def _rows(request: Request, sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs record a wrong size
    seen = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells)
        if line > _LAST_ROW or seen > 2 * MOST_CELLS:
            message = f"with its empty cells, the sheet is past the limit of {2 * MOST_CELLS:,} cells"
            raise request.failure("limit", message, "copy the table into a sheet of its own")
        yield line, cells


def _candidates(request: Request, workbook: Any) -> dict[str, Any]:
    """The sheets that could be meant, each under a name for its table."""
    sheets = workbook.worksheets
    check_count(request, len(sheets))
    if wanted := request.options.sheet:
        found = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
        found = found or [sheet for place, sheet in enumerate(sheets, 1) if str(place) == wanted]
        if not found:
            advice = suggest(wanted, workbook.sheetnames)
            raise request.failure("unknown-name", f"there is no sheet {quoted(wanted)}", advice)
    else:
        used = [
            sheet
            for sheet in sheets
            if sheet.sheet_state == "visible"
            and any(cell.value is not None for _, cells in _rows(request, sheet) for cell in cells)
        ]
        notes = [sheet for sheet in used if _NOTES.fullmatch(sheet.title)]
        found = [sheet for sheet in used if sheet not in notes]
        if found and notes:
            request.remark(f"Left out as notes, unless --sheet names one: {listed([sheet.title for sheet in notes])}.")
        found = found or used or sheets[:1]
    return dict(zip(table_names([[sheet.title] for sheet in found]), found, strict=True))


def _chosen(request: Request, workbook: Any) -> Any:
    sheets = _candidates(request, workbook)
    first = next(iter(sheets.values()))
    if len(sheets) > 1 and request.options.table not in sheets:
        message = f"the workbook has several sheets: {listed([sheet.title for sheet in sheets.values()], 20)}"
        raise request.failure("import-ambiguous", message, f"say which, such as --sheet '{first.title}', or use --all")
    return sheets.get(request.options.table, first)


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float() if "%" in (cell.number_format or ""):
            return f"{value * 100:.15g}%"
        case int():
            return Figure(value)
        case float():
            return Figure(f"{value:.15g}")  # the digits that a spreadsheet shows: beyond them is binary noise
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return unguarded(cleaned(str(value).replace("_x000D_", "")))


def _refuse_uncalculated(request: Request, formulas: Any, unknown: set[tuple[int, int]]) -> None:
    for line, cells in _rows(request, formulas):
        for index, cell in enumerate(cells):
            if cell.data_type == "f" and (line, index) in unknown:
                message = f"cell {cell.coordinate} holds a formula whose result was not saved"
                raise request.failure("import-unreadable", message, "open the workbook and save it again", line)


def _fill_merged(request: Request, rows: dict[int, list[str]], markup: bytes) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    budget, last = MOST_CELLS, max(rows, default=0)
    for area in _MERGED.findall(markup):
        left, top, _, bottom = (bound or 1 for bound in range_boundaries(area.decode()))
        lines = range(top + 1, min(bottom, last) + 1)
        budget -= len(lines)
        check_size(request, MOST_CELLS - budget, 1)
        if lines and len(rows.get(top, ())) >= left:
            request.remark("Cells that are merged downwards count for each of their rows.")
            for line in filter(rows.__contains__, lines):
                rows[line] += [""] * (left - len(rows[line]))
                rows[line][left - 1] = rows[top][left - 1]


def workbook_bytes(title: str, rows: list[list[str]]) -> bytes:
    """A workbook whose text cells are marked as text, so that a range typed into one stays a range.

    Raises ValueError if a cell is too long for a spreadsheet.
    """
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = title[:31]
    sheet.freeze_panes = "C2"
    for line, texts in enumerate(rows, 1):
        for place, text in enumerate(texts, 1):
            _write(sheet.cell(line, place), text)
    for place, column in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, place).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(place)].width = min(60, max(map(len, column)) + 3)
    workbook.properties.created = workbook.properties.modified = _NO_DATE
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()


def _write(cell: Any, text: str) -> None:
    if len(text) >= _LONGEST_CELL:
        raise ValueError(f"cell {cell.coordinate} is past a workbook's limit of {_LONGEST_CELL:,} characters")
    if isinstance(text, Bare) and _EXACT_IN_A_SPREADSHEET.fullmatch(text):
        cell.value = float(text) if "." in text else int(text)
        return
    cell.number_format = "@"
    if text:
        cell.value = guarded(text) if text.startswith("'") else text
        cell.data_type = "s"
        cell.quotePrefix = text != guarded(text)
