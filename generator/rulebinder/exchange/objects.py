"""Finds a list of objects in a JSON or YAML document, and lays it out as a table."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from rulebinder import limits
from rulebinder.exchange.documents import too_deep
from rulebinder.exchange.names import snake
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import Cell, Field, Figure, Sheet, check_size, cleaned, one_line

Path: TypeAlias = tuple[str, ...]

_WRAPPERS = ("fields", "attributes", "properties", "data", "system")
_MOST_PATHS_SHOWN = 30


def sheet_of_objects(request: Request, document: Any) -> Sheet:
    items = _items(request, document)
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
    return Sheet(tuple(fields), lines)


def _items(request: Request, document: Any) -> list[Any]:
    wanted = tuple(filter(None, request.options.path.split(".")))
    if isinstance(document, list) and not wanted:
        if not document or any(isinstance(item, list) for item in document):
            message = "this is a list of lists" if document else "the list is empty"
            raise request.failure("import-layout", message, 'give a list of objects: [{"name": "Dagger", "cost": 2}]')
        return document
    places = dict(_places(request, document, ()))
    lists = {path: value for path, value in places.items() if _is_list_of_objects(value)}
    if wanted:
        named = [path for path in places if path[-len(wanted) :] == wanted]
        named = [wanted] if wanted in places else named
        found = [path for path in lists if any(path[: len(start)] == start for start in named)]
        found = [path for path in named if _is_keyed(places[path]) and not found] or _likeliest(found)
    else:
        found = [()] if _is_keyed(document) and all(len(path) > 1 for path in lists) and len(document) > 1 else []
        found = found or _likeliest(list(lists))
    if len(found) != 1:
        raise _no_single_list(request, found or _likeliest(list(lists)), bool(found))
    if found[0]:
        request.remark(f"The rows are those under {'.'.join(found[0])}.")
    return _as_list(places[found[0]])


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
    elif isinstance(value, list) and request.options.path and any(map(_holds_table, value)):
        for place, item in enumerate(value, 1):
            yield from _places(request, item, (*path, str(place)))


def _holds_table(value: Any) -> bool:
    return isinstance(value, dict) and any(_is_list_of_objects(value.get(key)) for key in ("rows", "results"))


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _is_keyed(value: Any) -> bool:
    """`{"dagger": {…}, "sling": {…}}`."""
    return isinstance(value, dict) and _is_list_of_objects(list(value.values()))


def _likeliest(paths: list[Path]) -> list[Path]:
    return [path for path in paths if path[-1:] in (("rows",), ("results",))] or paths


def _as_list(rows: Any) -> list[Any]:
    if isinstance(rows, list):
        return rows
    copies = [type(row)({"id": key, **row}) for key, row in rows.items()]
    for copy, row in zip(copies, rows.values(), strict=True):
        copy.line = row.line
    return copies


def _no_single_list(request: Request, paths: list[Path], several: bool) -> Exception:
    if not paths:
        advice = 'give a list of objects: [{"name": "Dagger", "cost": 2}]'
        return request.failure("import-layout", "the file holds no list of objects", advice)
    choices = ", ".join(".".join(path) for path in paths[:_MOST_PATHS_SHOWN])
    advice = f"give --path one of these, or just the keys that tell it from the others: {choices}"
    if several:
        return request.failure("import-ambiguous", f"there are {len(paths)} lists of objects to choose from", advice)
    return request.failure("unknown-name", f"there is no list of objects under {quoted(request.options.path)}", advice)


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
