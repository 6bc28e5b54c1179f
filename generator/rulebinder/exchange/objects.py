"""Finds a list of objects in a JSON or YAML document, and lays it out as a table."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from rulebinder import limits
from rulebinder.exchange.documents import too_deep
from rulebinder.exchange.names import snake, table_names
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import (
    MOST_TABLES,
    Cell,
    Field,
    Figure,
    Sheet,
    check_limit,
    check_size,
    cleaned,
    one_line,
)

Path: TypeAlias = tuple[str, ...]

_WRAPPERS = ("fields", "attributes", "properties", "data", "system")
_ROWS = ("rows", "results")
_AN_EXAMPLE = 'give a list of objects: [{"name": "Dagger", "cost": 2}]'


def sheet_of_objects(request: Request, document: Any) -> Sheet:
    items, title = _chosen(request, document)
    check_size(request, len(items), 1)
    lines = tuple(getattr(item, "line", 0) for item in items)
    rows = [dict(_leaves(request, item if isinstance(item, dict) else {"name": item}, ())) for item in items]
    paths = list(dict.fromkeys(path for row in rows for path in row))
    check_size(request, len(rows), len(paths))
    private = [path for path in paths if any(key.startswith("_") and key != "_id" for key in path)]
    if private:
        request.remark(f"Keys that start with `_` are left out: {listed(['.'.join(path) for path in private])}.")
    kept = _by_heading(request, [path for path in paths if path not in private], rows)
    fields = (
        Field(heading, tuple(next((row[path] for path in alike if row.get(path)), "") for row in rows), place)
        for place, (heading, alike) in enumerate(kept.items(), 1)
    )
    if not kept:
        raise request.failure("import-layout", "the objects are empty", "give each row at least a `name`")
    return Sheet(tuple(fields), lines, title=title)


def lists_in(request: Request, document: Any) -> dict[str, Path]:
    """The lists that could be meant, each under a name for its table."""
    places = dict(_places(request, document, ()))
    lists = [path for path, value in places.items() if _is_list_of_objects(value)]
    if wanted := tuple(filter(None, request.options.path.split("."))):
        named = {wanted} if wanted in places else {path for path in places if path[-len(wanted) :] == wanted}
        below = [path for path in lists if any(path[:length] in named for length in range(len(path) + 1))]
        found = _likeliest(below) or [path for path in places if path in named and _is_keyed(places[path])]
        if not found:
            message = f"there is no list of objects under {quoted(request.options.path)}"
            raise request.failure("unknown-name", message, _choices(_named(request, _likeliest(lists))))
    elif _is_keyed(document) and len(document) > 1 and all(len(path) > 1 and path[-1] not in _ROWS for path in lists):
        found = [()]
    else:
        found = _likeliest(lists)
    return _named(request, found)


def _named(request: Request, paths: list[Path]) -> dict[str, Path]:
    check_limit(request, len(paths), MOST_TABLES, "tables")
    return dict(zip(table_names([_owner(path) for path in paths]), paths, strict=True))


def _owner(path: Path) -> Path:
    return path[:-1] if path and path[-1] in _ROWS else path


def _choices(lists: dict[str, Path]) -> str:
    return f"use --all, or give --table one of these: {', '.join(lists)}" if lists else _AN_EXAMPLE


def _chosen(request: Request, document: Any) -> tuple[list[Any], str]:
    """The rows, and the title that stands beside them."""
    lists = lists_in(request, document)
    if not lists and isinstance(document, list):
        if not document or any(isinstance(item, list) for item in document):
            message = "this is a list of lists" if document else "the list is empty"
            raise request.failure("import-layout", message, _AN_EXAMPLE)
        return document, ""
    if not lists:
        raise request.failure("import-layout", "the file holds no list of objects", _AN_EXAMPLE)
    if len(lists) > 1 and request.options.table not in lists:
        message = f"there are {len(lists)} lists of objects to choose from"
        raise request.failure("import-ambiguous", message, _choices(lists))
    path = lists.get(request.options.table, next(iter(lists.values())))
    if path:
        request.remark(f"The rows are those under {'.'.join(path)}.")
    places = dict(_places(request, document, ()))
    owner = places[_owner(path)] if _owner(path) != path else {}
    title = owner.get("title") or owner.get("name")
    return _as_list(places[path]), one_line(cleaned(title)) if isinstance(title, str) else ""


def _places(request: Request, value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Every mapping and list, without going into the rows of a table."""
    if len(path) > limits.NESTING:
        raise too_deep(request)
    if isinstance(value, dict | list):
        yield path, value
    if isinstance(value, dict):
        for key, item in value.items():
            if not key.startswith("_"):
                yield from _places(request, item, (*path, key))
    elif isinstance(value, list) and any(map(_holds_table, value)):
        for place, item in enumerate(value, 1):
            yield from _places(request, item, (*path, str(place)))


def _holds_table(value: Any) -> bool:
    return isinstance(value, dict) and any(_is_list_of_objects(value.get(key)) for key in _ROWS)


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _is_keyed(value: Any) -> bool:
    """`{"dagger": {…}, "sling": {…}}`."""
    return isinstance(value, dict) and _is_list_of_objects(list(value.values()))


def _likeliest(paths: list[Path]) -> list[Path]:
    return [path for path in paths if _owner(path) != path] or paths


def _as_list(rows: Any) -> list[Any]:
    if isinstance(rows, list):
        return rows
    copies = [type(row)({"id": key, **row}) for key, row in rows.items()]
    for copy, row in zip(copies, rows.values(), strict=True):
        copy.line = row.line
    return copies


def _leaves(request: Request, entries: dict[str, Any], path: Path) -> Iterator[tuple[Path, Cell]]:
    if len(path) > limits.NESTING:
        raise too_deep(request)
    for key, value in entries.items():
        if isinstance(value, dict):
            yield from _leaves(request, value, (*path, key))
        elif isinstance(value, list):
            yield (*path, key), tuple(filter(None, (_text(request, item, 0) for item in value)))
        else:
            yield (*path, key), _text(request, value, 0)


def _text(request: Request, value: Any, depth: int) -> str:
    if depth > limits.NESTING:
        raise too_deep(request)
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case Figure() | int():
            return Figure(value)
        case dict():
            return "; ".join(f"{cleaned(key)}: {_text(request, item, depth + 1)}" for key, item in value.items())
        case list():
            return ", ".join(_text(request, item, depth + 1) for item in value)
    return cleaned(value)


def _by_heading(request: Request, paths: list[Path], rows: list[dict[Path, Cell]]) -> dict[str, list[Path]]:
    """Keys that differ only in spelling are one column, unless a row has both."""
    outer = {snake(path[0]) for path in paths if len(path) == 1}
    columns: dict[str, list[Path]] = {}
    spellings: dict[str, str] = {}
    for path in paths:
        unwrapped = len(path) > 1 and snake(path[0]) in _WRAPPERS and snake(path[1]) not in outer
        if unwrapped:
            request.remark(f"The keys under {quoted(path[0])} are read as the row's own.")
        heading = one_line(cleaned("_".join(path[1:] if unwrapped else path))) or "value"
        first = spellings.setdefault(snake(heading), heading)
        if any(path in row and other in row for other in columns.get(first, ()) for row in rows):
            first = f"{heading} {len(columns) + 1}"
        columns.setdefault(first, []).append(path)
    return columns
