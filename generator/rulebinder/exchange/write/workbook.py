"""Writes a table as an xlsx workbook."""

import datetime
import io
import re
import zipfile
from typing import Any

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from rulebinder.present.csv import guarded
from rulebinder.present.notation import Bare

_EXACT_IN_A_SPREADSHEET = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,6})?")
_LONGEST_CELL = 32_767
_LONGEST_TITLE = 31
_WIDEST_COLUMN = 60
_NO_DATE = datetime.datetime(1980, 1, 1)


def workbook_bytes(title: str, rows: list[list[str]]) -> bytes:
    """A workbook whose text cells are marked as text, so that a range typed into one stays a range.

    Raises ValueError if a cell is too long for a spreadsheet.
    """
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = title[:_LONGEST_TITLE]
    sheet.freeze_panes = "C2"
    for line, texts in enumerate(rows, 1):
        for place, text in enumerate(texts, 1):
            _write(sheet.cell(line, place), text)
    for place, column in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, place).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(place)].width = min(_WIDEST_COLUMN, max(map(len, column)) + 3)
    return _saved_without_dates(workbook)


def _saved_without_dates(workbook: openpyxl.Workbook) -> bytes:
    """The same table always gives the same bytes. `Workbook.save` and the archive would each record the time."""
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
