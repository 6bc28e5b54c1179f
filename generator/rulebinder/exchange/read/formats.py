"""Tells what kind of file this is, and hands it to that kind's reader."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from rulebinder.exchange.limits import MOST_BYTES, check_limit
from rulebinder.exchange.names import snake, table_names
from rulebinder.exchange.read.delimited import is_one_column, read_delimited
from rulebinder.exchange.read.json_file import read_json
from rulebinder.exchange.read.object_lists import ObjectLists, choices
from rulebinder.exchange.read.objects import sheet_of_objects
from rulebinder.exchange.read.text import SAVE_AGAIN, read_text
from rulebinder.exchange.read.tools.datasworn import read_datasworn
from rulebinder.exchange.read.tools.fivetools import read_fivetools
from rulebinder.exchange.read.tools.foundry import read_foundry
from rulebinder.exchange.read.tools.lists import read_lists
from rulebinder.exchange.read.tools.markers import is_marked_list
from rulebinder.exchange.read.tools.notes import RULED_LINE, read_notes
from rulebinder.exchange.read.yaml_file import read_yaml
from rulebinder.exchange.request import MARKDOWN_ENDINGS, Request
from rulebinder.exchange.sheet import Grid, Sheet

_JSON_START = re.compile(r'\s*(\[\s*[{\]]|\{\s*")')
_JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
_YAML_ENDINGS = (".yaml", ".yml")
_SPREADSHEET_ENDINGS = (".csv", ".tsv")
_WORKBOOK_START = b"PK\x03\x04"
_UNREADABLE_STARTS = {b"\xd0\xcf\x11\xe0": "an old Excel file, or one with a password", b"%PDF": "a PDF"}


@dataclass(frozen=True)
class TableFile:
    names: Callable[[], list[str]]
    """A name for each table in it. Given as the table to import, it chooses that one."""
    read: Callable[[Request], Grid | Sheet]
    """The table that a request asks for: a sheet if the format names its columns, else a grid."""


def open_file(request: Request, data: bytes) -> TableFile:
    check_limit(request, len(data), MOST_BYTES, "bytes")
    if kind := _UNREADABLE_STARTS.get(data[:4]):
        raise request.failure("import-unreadable", f"this is {kind}", SAVE_AGAIN)
    if data.startswith(_WORKBOOK_START):
        from rulebinder.exchange.read.xlsx.workbook import read_workbook, sheets_in  # openpyxl is slow to load

        return TableFile(lambda: sheets_in(request, data), lambda asking: read_workbook(asking, data))
    text = read_text(request, data)
    path = PurePath(request.file)
    ending, own_name = path.suffix.lower(), table_names([[path.stem]])
    if ending in (*_YAML_ENDINGS, *_JSON_ENDINGS) or _JSON_START.match(text):
        document = read_yaml(request, text) if ending in _YAML_ENDINGS else read_json(request, text)
        return _of_another_tool(request, _document_readers(document)) or _of_objects(request, document, own_name)
    found = _of_another_tool(request, _text_readers(request, text, ending))
    return found or TableFile(lambda: own_name, lambda asking: read_delimited(asking, text, ending))


_Reader = Callable[[Request], list[Grid]]


def _document_readers(document: Any) -> list[_Reader]:
    return [
        lambda request: read_datasworn(request, document),
        lambda request: read_foundry(request, document),
        lambda request: read_fivetools(request, document),
    ]


def _text_readers(request: Request, text: str, ending: str) -> list[_Reader]:
    options = request.options
    is_laid_out_by_flags = options.separator or options.no_header or options.header_row or options.headings
    if is_laid_out_by_flags or ending in _SPREADSHEET_ENDINGS:
        return []
    readers: list[_Reader] = []
    if ending in MARKDOWN_ENDINGS or RULED_LINE.search(text):
        readers.append(lambda request: read_notes(request, text))
    if is_marked_list(text) or is_one_column(text):
        readers.append(lambda request: read_lists(request, text))
    return readers


def _of_another_tool(request: Request, readers: list[_Reader]) -> TableFile | None:
    """None as well if the flags name the file's own keys, which only the plain reader keeps."""
    for read in readers:
        attempt = replace(request, remarks=[])
        grids = read(attempt)
        if grids and _has_named_columns(request, grids):
            request.remarks += attempt.remarks
            return _of_grids({grid.about.name: grid for grid in grids})
    return None


def _has_named_columns(request: Request, grids: list[Grid]) -> bool:
    options = request.options
    named = [*options.only, *options.skip, *options.types, options.bounds, options.weights, options.distinct]
    named += [options.id_column, options.name_column, options.text_column]
    headings = {snake(heading) for grid in grids for heading in grid.rows[0].cells}
    is_markdown = PurePath(request.file).suffix.lower() in MARKDOWN_ENDINGS
    return is_markdown or (not options.headings and all(snake(name) in headings for name in named if name))


def _of_grids(grids: dict[str, Grid]) -> TableFile:
    def read(request: Request) -> Grid:
        if len(grids) == 1:
            return next(iter(grids.values()))
        if request.options.table not in grids:
            raise request.failure("import-ambiguous", f"there are {len(grids)} tables to choose from", choices(grids))
        return grids[request.options.table]

    return TableFile(lambda: list(grids), read)


def _of_objects(request: Request, document: Any, own_name: list[str]) -> TableFile:
    lists = ObjectLists(request, document)
    names = list(lists.paths) if len(lists.paths) > 1 else own_name
    return TableFile(lambda: names, lambda asking: sheet_of_objects(asking, lists.choose(asking)))
