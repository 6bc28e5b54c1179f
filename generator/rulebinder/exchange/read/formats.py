"""Tells what kind of file this is, and hands it to that kind's reader."""

import re
from pathlib import PurePath
from typing import Any

from rulebinder.exchange.limits import MOST_BYTES, check_limit
from rulebinder.exchange.names import table_names
from rulebinder.exchange.read.delimited import read_delimited
from rulebinder.exchange.read.json_file import read_json
from rulebinder.exchange.read.object_lists import choose_list, lists_in
from rulebinder.exchange.read.objects import sheet_of_objects
from rulebinder.exchange.read.text import SAVE_AGAIN, read_text
from rulebinder.exchange.read.yaml_file import read_yaml
from rulebinder.exchange.request import Request
from rulebinder.exchange.sheet import Grid, Sheet

_JSON_START = re.compile(r'\s*(\[\s*[{\]]|\{\s*")')
_JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
_YAML_ENDINGS = (".yaml", ".yml")
_WORKBOOK_START = b"PK\x03\x04"
_UNREADABLE_STARTS = {b"\xd0\xcf\x11\xe0": "an old Excel file, or one with a password", b"%PDF": "a PDF"}


def read_file(request: Request, data: bytes) -> Grid | Sheet:
    """The table that the request asks for: a sheet if the format names its columns, else a grid."""
    _refuse_unreadable(request, data)
    if data.startswith(_WORKBOOK_START):
        from rulebinder.exchange.read.xlsx.workbook import read_workbook  # openpyxl takes half a second to load

        return read_workbook(request, data)
    text = read_text(request, data)
    if _is_document(request, text):
        return sheet_of_objects(request, choose_list(request, _document(request, text)))
    return read_delimited(request, text, _ending(request))


def tables_in(request: Request, data: bytes) -> list[str]:
    """A name for each table in the file. Given as the table to import, it chooses that one."""
    _refuse_unreadable(request, data)
    if data.startswith(_WORKBOOK_START):
        from rulebinder.exchange.read.xlsx.workbook import sheets_in

        return sheets_in(request, data)
    text = read_text(request, data)
    if _is_document(request, text):
        lists = lists_in(request, _document(request, text))
        if len(lists) > 1:
            return list(lists)
    return table_names([[PurePath(request.file).stem]])


def _refuse_unreadable(request: Request, data: bytes) -> None:
    check_limit(request, len(data), MOST_BYTES, "bytes")
    if kind := _UNREADABLE_STARTS.get(data[:4]):
        raise request.failure("import-unreadable", f"this is {kind}", SAVE_AGAIN)


def _ending(request: Request) -> str:
    return PurePath(request.file).suffix.lower()


def _is_document(request: Request, text: str) -> bool:
    return _ending(request) in (*_YAML_ENDINGS, *_JSON_ENDINGS) or _JSON_START.match(text) is not None


def _document(request: Request, text: str) -> Any:
    if _ending(request) in _YAML_ENDINGS:
        return read_yaml(request, text)
    return read_json(request, text)
