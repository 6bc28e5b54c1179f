"""Tells what kind of file this is, and reads it."""

import re
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from rulebinder.exchange.delimited import read_delimited
from rulebinder.exchange.documents import read_json, read_yaml_document
from rulebinder.exchange.grid import sheet_of_grid
from rulebinder.exchange.names import table_names
from rulebinder.exchange.objects import lists_in, sheet_of_objects
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import MOST_BYTES, MOST_PARTS, Sheet, check_limit, cleaned
from rulebinder.load.decode import decode

_JSON_START = re.compile(r'\s*(\[\s*[{\]]|\{\s*")')
_YAML = (".yaml", ".yml")
_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "an old Excel file, or one with a password", b"%PDF": "a PDF"}
SAVE_AGAIN = "save the table as .xlsx or as CSV UTF-8"


def read_sheet(request: Request, data: bytes) -> Sheet:
    if _is_workbook(request, data):
        from rulebinder.exchange.workbook import read_workbook  # openpyxl takes half a second to load

        sheet = sheet_of_grid(request, read_workbook(request, data))
    elif _is_document(request, text := _text(request, data)):
        sheet = sheet_of_objects(request, _document(request, text))
    else:
        separator, grid = read_delimited(request, text, _ending(request))
        sheet = replace(sheet_of_grid(request, grid), separator=separator)
    return _as_asked(request, sheet)


def tables_in(request: Request, data: bytes) -> list[str]:
    """A name for each table in the file. Given as the table to import, it chooses that one."""
    if _is_workbook(request, data):
        from rulebinder.exchange.workbook import sheets_in

        return sheets_in(request, data)
    text = _text(request, data)
    lists = lists_in(request, _document(request, text)) if _is_document(request, text) else {}
    return list(lists) if len(lists) > 1 else table_names([[PurePath(request.file).stem]])


def _is_workbook(request: Request, data: bytes) -> bool:
    """Refuses a file that is too large, or of a kind that cannot be read."""
    check_limit(request, len(data), MOST_BYTES, "bytes")
    if kind := _OTHER_FORMATS.get(data[:4]):
        raise request.failure("import-unreadable", f"this is {kind}", SAVE_AGAIN)
    return data.startswith(b"PK\x03\x04")


def _ending(request: Request) -> str:
    return PurePath(request.file).suffix.lower()


def _is_document(request: Request, text: str) -> bool:
    return _ending(request) in (*_YAML, ".json", ".jsonl", ".ndjson") or bool(_JSON_START.match(text))


def _document(request: Request, text: str) -> Any:
    return read_yaml_document(request, text) if _ending(request) in _YAML else read_json(request, text)


def _text(request: Request, data: bytes) -> str:
    encoding = request.options.encoding
    try:
        text = decode(data.decode(encoding).encode() if encoding else data)
    except ValueError as error:
        reason = f"it is not in the encoding {encoding}" if isinstance(error, UnicodeError) else error
        if 0 < data.count(0) < 4 and _encoding(data.replace(b"\0", b"")) == "UTF-8":
            line = data.count(b"\n", 0, data.index(0)) + 1
            message = "this line holds a NUL character, which cannot be seen"
            raise request.failure("import-unreadable", message, "type the line again", line) from error
        advice = f"{SAVE_AGAIN}, or name its encoding, such as --encoding shift-jis"
        raise request.failure("import-unreadable", f"the file cannot be read: {reason}", advice) from error
    if not text.strip():
        raise request.failure("import-layout", "the file is empty", "save the table again")
    if not encoding:
        request.remark(f"The encoding is {_encoding(data)}.")
    # A spreadsheet may save a million empty rows below the table.
    text = text[: text.find("\n", len(text.rstrip(",;\t\n"))) + 1 or None]
    check_limit(request, text.count("\n"), MOST_PARTS, "lines")
    text = _FENCE.sub("", text) if "```" in text else text
    request.lines = text.split("\n")
    return text


def _encoding(data: bytes) -> str:
    if b"\0" in data:
        return "UTF-32" if b"\0\0\0" in data[:8] else "UTF-16"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "taken to be Windows-1252: if letters look wrong, use --encoding"
    return "UTF-8"


def _as_asked(request: Request, sheet: Sheet) -> Sheet:
    """Applies the flags that rename, order and leave out columns."""
    options = request.options
    if options.headings:
        if len(options.headings) != len(sheet.fields):
            message = f"--headings names {len(options.headings)} columns, but the file has {len(sheet.fields)}"
            raise request.failure("import-layout", message, "give one heading for each column", sheet.lines[0])
        renamed = (replace(old, heading=cleaned(new)) for old, new in zip(sheet.fields, options.headings, strict=True))
        sheet = replace(sheet, fields=tuple(renamed), headed=True)
    if options.only:
        sheet = replace(sheet, fields=tuple(dict.fromkeys(sheet.find(request, name) for name in options.only)))
    if skipped := [sheet.find(request, name) for name in options.skip if sheet.named(name) or not options.all]:
        request.remark(f"Left out as asked: {listed([field.heading for field in skipped])}.")
        sheet = replace(sheet, fields=tuple(field for field in sheet.fields if field not in skipped))
    if not any(any(field.cells) for field in sheet.fields):
        raise request.failure("import-layout", "no column with anything in it is left", "skip fewer columns")
    return sheet
