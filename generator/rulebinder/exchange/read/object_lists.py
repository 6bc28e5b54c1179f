"""Finds the lists of objects in a JSON or YAML document, and chooses the one to import."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from rulebinder.exchange.limits import MOST_TABLES, check_depth, check_limit
from rulebinder.exchange.names import table_names
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import cleaned, one_line
from rulebinder.load.yaml_reader import Mapping

KeyPath: TypeAlias = tuple[str, ...]
"""The keys that lead from the top of a document to a value."""

_ROWS_KEYS = ("rows", "results")
_AN_EXAMPLE = 'give a list of objects: [{"name": "Dagger", "cost": 2}]'


@dataclass(frozen=True)
class ObjectList:
    items: list[Any]
    title: str = ""


class ObjectLists:
    def __init__(self, request: Request, document: Any) -> None:
        self._document = document
        self._containers = dict(_containers(request, document, ()))
        self.paths = _lists_in(request, document, self._containers)
        """The lists that could be meant, each under a name for its table."""

    def choose(self, request: Request) -> ObjectList:
        if not self.paths:
            return ObjectList(_plain_list(request, self._document))
        if request.options.table in self.paths:
            path = self.paths[request.options.table]
        elif len(self.paths) == 1:
            (path,) = self.paths.values()
        else:
            message = f"there are {len(self.paths)} lists of objects to choose from"
            raise request.failure("import-ambiguous", message, choices(self.paths))
        if path:
            request.remark(f"The rows are those under {'.'.join(path)}.")
        title = _title(self._containers[path[:-1]]) if _ends_in_rows(path) else ""
        return ObjectList(_as_list(self._containers[path]), title)


def _lists_in(request: Request, document: Any, containers: dict[KeyPath, Any]) -> dict[str, KeyPath]:
    lists = [path for path, value in containers.items() if _is_list_of_objects(value)]
    wanted = tuple(key for key in request.options.path.split(".") if key)
    if wanted:
        found = _lists_under(wanted, containers, lists)
        if not found:
            message = f"there is no list of objects under {quoted(request.options.path)}"
            raise request.failure("unknown-name", message, choices(_named(request, _likeliest(lists))))
        return _named(request, found)
    lists_are_cells = all(len(path) > 1 and not _ends_in_rows(path) for path in lists)
    if _is_objects_by_id(document) and len(document) > 1 and lists_are_cells:
        return _named(request, [()])
    return _named(request, _likeliest(lists))


def _lists_under(wanted: KeyPath, containers: dict[KeyPath, Any], lists: list[KeyPath]) -> list[KeyPath]:
    """`wanted` is a whole path, or the end of one or more."""
    starts = {wanted} if wanted in containers else {path for path in containers if path[-len(wanted) :] == wanted}
    below = [path for path in lists if any(path[:length] in starts for length in range(len(path) + 1))]
    if below:
        return _likeliest(below)
    return [path for path, value in containers.items() if path in starts and _is_objects_by_id(value)]


def _plain_list(request: Request, document: Any) -> list[Any]:
    """A document with no list of objects may still be a list of names."""
    if not isinstance(document, list):
        raise request.failure("import-layout", "the file holds no list of objects", _AN_EXAMPLE)
    if not document:
        raise request.failure("import-layout", "the list is empty", _AN_EXAMPLE)
    if any(isinstance(item, list) for item in document):
        raise request.failure("import-layout", "this is a list of lists", _AN_EXAMPLE)
    return document


def _named(request: Request, paths: list[KeyPath]) -> dict[str, KeyPath]:
    check_limit(request, len(paths), MOST_TABLES, "tables")
    names = table_names([path[:-1] if _ends_in_rows(path) else path for path in paths])
    return dict(zip(names, paths, strict=True))


def choices(tables: Collection[str]) -> str:
    return f"use --all, or give --table one of these: {', '.join(tables)}" if tables else _AN_EXAMPLE


def _title(table: Mapping) -> str:
    title = table.get("title") or table.get("name")
    return one_line(cleaned(title)) if isinstance(title, str) else ""


def _containers(request: Request, value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """Every mapping and list, without going into the rows of a table."""
    check_depth(request, len(path))
    if isinstance(value, dict):
        yield path, value
        for key, item in value.items():
            if not key.startswith("_"):
                yield from _containers(request, item, (*path, key))
    elif isinstance(value, list):
        yield path, value
        if any(map(_holds_table, value)):
            for place, item in enumerate(value, 1):
                yield from _containers(request, item, (*path, str(place)))


def _ends_in_rows(path: KeyPath) -> bool:
    return bool(path) and path[-1] in _ROWS_KEYS


def _holds_table(value: Any) -> bool:
    return isinstance(value, dict) and any(_is_list_of_objects(value.get(key)) for key in _ROWS_KEYS)


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _is_objects_by_id(value: Any) -> bool:
    """`{"dagger": {…}, "sling": {…}}`."""
    return isinstance(value, dict) and _is_list_of_objects(list(value.values()))


def _likeliest(paths: list[KeyPath]) -> list[KeyPath]:
    return [path for path in paths if _ends_in_rows(path)] or paths


def _as_list(rows: list[Any] | Mapping) -> list[Any]:
    if isinstance(rows, list):
        return rows
    items = []
    for row_id, row in rows.items():
        item = Mapping({"id": row_id, **row})
        item.line = row.line
        items.append(item)
    return items
