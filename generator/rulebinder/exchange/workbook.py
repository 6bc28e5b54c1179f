"""Reads xlsx workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from rulebinder.diagnostics import Failure, suggest
from rulebinder.exchange.names import table_names
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import (
    MOST_BYTES,
    MOST_CELLS,
    MOST_PARTS,
    MOST_TABLES,
    Figure,
    GridRow,
    check_limit,
    check_size,
    cleaned,
)
from rulebinder.present.csv import unguarded

MOST_UNPACKED_BYTES = 50_000_000
_MOST_SETTINGS = 100_000
_CONTENT = re.compile(r"xl/(worksheets/|sharedStrings)")
_UNREAD = re.compile(r"xl/(media/|embeddings/|pivotCache/|calcChain|comments)")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_NOTES = re.compile(r"read ?me|notes|about|instructions|info|cover|credits|licen[cs]e|change ?log", re.IGNORECASE)


def read_workbook(request: Request, data: bytes) -> list[GridRow]:
    with _refusing_damage(request):
        return _read(request, _unpacked(request, data))


def sheets_in(request: Request, data: bytes) -> list[str]:
    """A name for the table on each sheet."""
    with _refusing_damage(request):
        return list(_candidates(request, _opened(_unpacked(request, data), values=True)))


@contextmanager
def _refusing_damage(request: Request) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Failure:
        raise
    except Exception as error:  # for a damaged workbook, openpyxl raises errors of every kind
        message = "this is not an xlsx workbook, or it is damaged"
        raise request.failure("import-unreadable", message, "save the table as .xlsx or as CSV UTF-8") from error


def _unpacked(request: Request, data: bytes) -> bytes:
    """The workbook without compression. openpyxl has no limits, and would trust the sizes that the file claims."""
    output = io.BytesIO()
    elements: Counter[bool] = Counter()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(output, "w") as target:
        members = [member for member in source.infolist() if not _UNREAD.match(member.filename)]
        check_limit(request, sum(member.file_size for member in members), MOST_UNPACKED_BYTES, "bytes, unpacked")
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("no spreadsheet packs its files this way")
            with source.open(member) as stream:
                target.writestr(member.filename, part := stream.read(member.file_size))
            elements[bool(_CONTENT.match(member.filename))] += part.count(b"<") - part.count(b"</")
    check_limit(request, elements[True], MOST_PARTS, "XML elements")
    check_limit(request, elements[False], _MOST_SETTINGS, "styles and settings")
    return output.getvalue()


def _opened(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _read(request: Request, data: bytes) -> list[GridRow]:
    sheet = _chosen(request, _opened(data, values=True))
    request.remark(f"The sheet is {quoted(sheet.title)}.")
    markup = zipfile.ZipFile(io.BytesIO(data)).read(sheet._worksheet_path)
    rows: dict[int, list[str]] = {}
    unknown, characters = set(), 0
    for line, cells in _rows(request, sheet):
        # One long text can stand in every cell at no cost to the file.
        characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
        check_limit(request, characters, MOST_BYTES, "characters")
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
        seen += len(cells) or 1
        check_limit(request, seen, 2 * MOST_PARTS, "cells, counting the empty ones")
        if cells:
            yield line, cells


def _candidates(request: Request, workbook: Any) -> dict[str, Any]:
    """The sheets that could be meant, each under a name for its table."""
    sheets = workbook.worksheets
    check_limit(request, len(sheets), MOST_TABLES, "sheets")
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
    merged, last = 0, max(rows, default=0)
    for area in _MERGED.findall(markup):
        left, top, _, bottom = (bound or 1 for bound in range_boundaries(area.decode()))
        lines = range(top + 1, min(bottom, last) + 1)
        merged += len(lines)
        check_limit(request, merged, MOST_CELLS, "merged cells")
        if lines and len(rows.get(top, ())) >= left:
            request.remark("Cells that are merged downwards count for each of their rows.")
            for line in filter(rows.__contains__, lines):
                rows[line] += [""] * (left - len(rows[line]))
                rows[line][left - 1] = rows[top][left - 1]
