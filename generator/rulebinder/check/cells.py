"""Reads a cell by its column's type."""

from collections.abc import Callable, Sequence

from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import read_label, read_scalar, require_scalar
from rulebinder.check.prose import read_prose
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import parse_boolean, parse_dice, parse_integer, parse_number, parse_range
from rulebinder.model.extents import SHOWN_LENGTH, Extent
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Pick, Prose, Reference, RowRef, Value

PERCENTILE = Dice(1, 100)
_PARSERS: dict[str, Callable[[str], Value]] = {
    "integer": parse_integer,
    "number": parse_number,
    "boolean": parse_boolean,
    "dice": parse_dice,
}


def read_cell(node: Node, type: Type, catalog: Catalog, die: Dice | None = None) -> Value:
    """None after an error."""
    kind = type.kind
    if kind == "list":
        items = [read_cell(item, type.item, catalog) for item in _items(node)]
        return tuple(item for item in items if item is not None)
    if kind == "reference":
        return _reference(node, type.target, catalog)
    if kind == "pick":
        return _pick(node, type.target, catalog)
    if isinstance(node.value, list) and kind not in ("text", "choice"):
        advice = "write a range as 3-9" if kind == "range" else "drop the brackets, or make the column a `list`"
        node.error("bad-value", f"this should be {type.present.describe()}, but is a list", advice)
        return None
    if kind in _PARSERS:
        return read_scalar(node, _PARSERS[kind])
    if kind == "range":
        return read_scalar(node, lambda text: parse_range(text, hundred=die == PERCENTILE))
    if kind == "row":
        return _row(node, type.target, catalog)
    if not require_scalar(node):
        return None
    if kind == "text":
        return read_prose(node, catalog)
    if (option := read_label(node)) in type.options:
        return option
    node.error("bad-value", f"`{option}` is not one of the options", suggest(option, type.options))
    return None


def spend_cells(node: Node, rows: int, each: Extent) -> None:
    """A default or a formula is written once, and fills every row."""
    cells = rows * max(1, each.items)
    node.spend(Meter.CELLS, cells)
    if each.characters > SHOWN_LENGTH:
        node.spend(Meter.CHARACTERS, cells * each.characters)


def _items(node: Node) -> list[Node]:
    """One value where a list is due is a list of that value."""
    return list(node) if isinstance(node.value, list) or not node else [node]


def _row(node: Node, table: str, catalog: Catalog) -> RowRef | None:
    id = catalog.find_member(table, node) if require_scalar(node) else None
    return None if id is None else RowRef(table, id)


def _has_keys(node: Node, required: Sequence[str], allowed: Sequence[str], example: str) -> bool:
    if not isinstance(node.value, dict):
        node.error("bad-value", "this cell has the wrong form", f"write it as `{example}`")
        return False
    if unknown := [key for key in node.value if key not in allowed]:
        node[unknown[0]].error(
            "unknown-key", f"`{unknown[0]}` is not a key that belongs here", suggest(unknown[0], allowed), key=True
        )
    elif missing := [key for key in required if not node[key]]:
        node.error("missing-key", f"this cell has no `{missing[0]}`", f"write it as `{example}`")
    return not unknown and not missing


def _reference(node: Node, table: str, catalog: Catalog) -> Reference | None:
    if not isinstance(node.value, dict):
        row = _row(node, table, catalog)
        return Reference(row, catalog.quote_title(row.key, node)) if row else None
    if not _has_keys(node, ["row"], ["row", "with", "name"], "{row: id, with: [a, b]}") or not require_scalar(
        node["name"]
    ):
        return None
    row = _row(node["row"], table, catalog)
    parameters: list[Prose] = [read_prose(item, catalog) for item in _items(node["with"]) if require_scalar(item)]
    if row is None:
        return None
    return Reference(row, read_label(node["name"]) or catalog.quote_title(row.key, node), tuple(parameters))


def _pick(node: Node, table: str, catalog: Catalog) -> Pick | None:
    if not _has_keys(node, ["choose", "from"], ["choose", "from"], "{choose: 2, from: [a, b, c]}"):
        return None
    choose = read_scalar(node["choose"], parse_integer)
    options = [_row(item, table, catalog) for item in _items(node["from"])]
    if choose is not None and not 1 <= choose <= len(options):
        node["choose"].error(
            "bad-value", f"{choose} cannot be chosen from {len(options)}", "list more under `from`, or choose fewer"
        )
    return None if choose is None else Pick(choose, tuple(filter(None, options)))
