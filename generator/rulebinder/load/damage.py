"""Takes what an error has spoilt out of a document, so that the rest can be checked and nothing follows from it."""

from collections.abc import Collection, Iterator

from rulebinder.load.document import Document, Path
from rulebinder.load.headings import HEADINGS, NAMED_PARTS

UNKNOWN_TITLE = "?"
# Without one of these, what holds it can still be checked.
_DISPENSABLE = frozenset(
    {"title", "name", "text", "aliases", "source", "notes", "label", "unit", "prefix", "signed", "empty", "group"}
    | {"remember", "layout", "matrix", "name_label", "text_label", "backlink", "hidden", "beside", "presets"}
    | {"shown_for", "listed", "groups", "added_to", "in_full", "sections", "order_by"}
)
_INDEPENDENT_ITEMS = frozenset({"rows", "examples", "warnings", "checks"})


def is_name(path: Path) -> bool:
    """Whether the path ends in a name that the author chose."""
    return (len(path) == 2 and path[0] in HEADINGS) or (len(path) == 4 and path[2] in NAMED_PARTS)


def set_aside(document: Document, path: Path) -> None:
    """Takes out the least that holds the value at `path` and that the rest can do without."""
    while path and not _can_be_missed(path):
        path = path[:-1]
    document.losses.append(path)
    if not path:
        document.data = None
        return
    holder = document.holder(path)
    if isinstance(holder, dict | list):
        is_title = path[-1] in ("title", "name") and not is_name(path)
        holder[path[-1]] = UNKNOWN_TITLE if is_title else None  # type: ignore[index]


def _can_be_missed(path: Path) -> bool:
    if is_name(path):
        return len(path) == 2  # a table can be missed, but not one of its columns
    is_independent_item = len(path) == 4 and path[2] in _INDEPENDENT_ITEMS
    return len(path) == 1 or path[-1] in _DISPENSABLE or is_independent_item


def set_aside_each(document: Document, parts: Collection[object]) -> None:
    """As `set_aside`, for mappings whose paths are not known."""
    if parts:
        for path in list(_paths(document.data, {id(part) for part in parts}, ())):
            set_aside(document, path)


def _paths(value: object, wanted: set[int], path: Path) -> Iterator[Path]:
    if id(value) in wanted:
        yield path
    elif isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(item, wanted, (*path, step))
