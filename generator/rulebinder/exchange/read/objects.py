"""Lays a list of objects out as a sheet, with a column for each key."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from rulebinder.exchange.limits import check_depth, check_size
from rulebinder.exchange.names import snake
from rulebinder.exchange.read.object_lists import KeyPath, ObjectList
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import About, Cell, Field, Sheet, StoredNumber, cleaned, one_line
from rulebinder.load.yaml_reader import Mapping

_FlatRow: TypeAlias = dict[KeyPath, Cell]

_WRAPPERS = ("fields", "attributes", "properties", "data", "system")


def sheet_of_objects(request: Request, objects: ObjectList) -> Sheet:
    check_size(request, len(objects.items), 1)
    rows = [_flattened(request, item) for item in objects.items]
    paths = list(dict.fromkeys(path for row in rows for path in row))
    check_size(request, len(rows), len(paths))
    if private := [".".join(path) for path in paths if _is_private(path)]:
        request.remark(f"Keys that start with `_` are left out: {listed(private)}.")
    columns = _by_heading(request, [path for path in paths if not _is_private(path)], rows)
    if not columns:
        raise request.failure("import-layout", "the objects are empty", "give each row at least a `name`")
    fields = []
    for place, (heading, spellings) in enumerate(columns.items(), 1):
        fields.append(Field(heading, tuple(_cell(row, spellings) for row in rows), place))
    lines = tuple(item.line if isinstance(item, Mapping) else 0 for item in objects.items)
    return Sheet(tuple(fields), lines, about=About(title=objects.title))


def _is_private(path: KeyPath) -> bool:
    return any(key.startswith("_") and key != "_id" for key in path)


def _cell(row: _FlatRow, spellings: list[KeyPath]) -> Cell:
    for path in spellings:
        if row.get(path):
            return row[path]
    return ""


def _flattened(request: Request, item: Any) -> _FlatRow:
    entries = item if isinstance(item, dict) else {"name": item}
    return dict(_leaves(request, entries, ()))


def _leaves(request: Request, entries: dict[str, Any], path: KeyPath) -> Iterator[tuple[KeyPath, Cell]]:
    check_depth(request, len(path))
    for key, value in entries.items():
        if isinstance(value, dict):
            yield from _leaves(request, value, (*path, key))
        elif isinstance(value, list):
            texts = [_text(request, item, 0) for item in value]
            yield (*path, key), tuple(text for text in texts if text)
        else:
            yield (*path, key), _text(request, value, 0)


def _text(request: Request, value: Any, depth: int) -> str:
    check_depth(request, depth)
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case StoredNumber() | int():
            return StoredNumber(value)
        case dict():
            return "; ".join(f"{cleaned(key)}: {_text(request, item, depth + 1)}" for key, item in value.items())
        case list():
            return ", ".join(_text(request, item, depth + 1) for item in value)
        case _:
            return cleaned(value)


def _by_heading(request: Request, paths: list[KeyPath], rows: list[_FlatRow]) -> dict[str, list[KeyPath]]:
    """Keys that differ only in spelling are one column, unless a row has both."""
    own_keys = {snake(path[0]) for path in paths if len(path) == 1}
    columns: dict[str, list[KeyPath]] = {}
    first_spellings: dict[str, str] = {}
    for path in paths:
        keys = path
        if len(path) > 1 and snake(path[0]) in _WRAPPERS and snake(path[1]) not in own_keys:
            request.remark(f"The keys under {quoted(path[0])} are read as the row's own.")
            keys = path[1:]
        spelling = one_line(cleaned("_".join(keys))) or "value"
        heading = first_spellings.setdefault(snake(spelling), spelling)
        if any(path in row and other in row for other in columns.get(heading, ()) for row in rows):
            heading = f"{spelling} {len(columns) + 1}"
        columns.setdefault(heading, []).append(path)
    return columns
