"""Reads a cell by its column's type."""

from collections.abc import Callable, Sequence
from typing import assert_never

from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import read_dice, read_label, read_scalar, require_scalar
from rulebinder.check.printed.amounts import parse_integer_cell, parse_number_cell, repeated_items
from rulebinder.check.prose import read_prose
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import parse_boolean, parse_integer, parse_range
from rulebinder.model.entries import Display
from rulebinder.model.formulas.extents import SHOWN_LENGTH, Extent
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Pick, Prose, Quantities, Reference, RowRef, Value

PERCENTILE = Dice(1, 100)
PLAIN = Display("")


def read_cell(node: Node, type: Type, catalog: Catalog, die: Dice | None = None, display: Display = PLAIN) -> Value:
    """None after an error."""
    match type.kind:
        case "integer":
            return _scalar(node, type, lambda text: parse_integer_cell(text, display))
        case "number":
            return _scalar(node, type, lambda text: parse_number_cell(text, display))
        case "boolean":
            return _scalar(node, type, parse_boolean)
        case "dice":
            return None if _is_stray_list(node, type) else read_dice(node, catalog)
        case "range":
            return _scalar(node, type, lambda text: parse_range(text, hundred=die == PERCENTILE))
        case "text":
            return read_prose(node, catalog) if require_scalar(node) else None
        case "choice":
            return _choice(node, type.options) if require_scalar(node) else None
        case "row":
            return None if _is_stray_list(node, type) else _row(node, type.target, catalog)
        case "reference":
            return _reference(node, type.target, catalog)
        case "pick":
            return _pick(node, type.target, catalog)
        case "list" if display.quantities:
            nodes = repeated_items(items_of(node), type.item.options)
            cells = {one: read_cell(one, type.item, catalog) for one in dict.fromkeys(nodes)}
            return Quantities(cells[one] for one in nodes if cells[one] is not None)
        case "list":
            items = [read_cell(item, type.item, catalog, display=display) for item in items_of(node)]
            return tuple(item for item in items if item is not None)
        case "table" | "result" | "nothing":
            return None  # no column is declared so
        case _:
            assert_never(type.kind)


def _scalar(node: Node, type: Type, parse: Callable[[str], Value]) -> Value:
    return None if _is_stray_list(node, type) else read_scalar(node, parse)


def _is_stray_list(node: Node, type: Type) -> bool:
    """Reports a list where one value is due."""
    if not isinstance(node.value, list):
        return False
    advice = "write a range as 3-9" if type.kind == "range" else "drop the brackets, or make the column a `list`"
    node.error("bad-value", f"this should be {type.present.describe()}, but is a list", advice)
    return True


def _choice(node: Node, options: Sequence[str]) -> str | None:
    option = read_label(node)
    if option in options:
        return option
    node.error("bad-value", f"`{option}` is not one of the options", suggest(option, options))
    return None


def spend_cells(node: Node, rows: int, each: Extent) -> None:
    """A default or a formula is written once, and fills every row."""
    cells = rows * max(1, each.items)
    node.spend(Meter.CELLS, cells)
    if each.characters > SHOWN_LENGTH:
        node.spend(Meter.CHARACTERS, cells * each.characters)


def items_of(node: Node) -> list[Node]:
    """One value where a list is due is a list of that value."""
    return list(node) if isinstance(node.value, list) or not node else [node]


def _row(node: Node, table: str, catalog: Catalog) -> RowRef | None:
    id = catalog.find_member(table, node) if require_scalar(node) else None
    return None if id is None else RowRef(table, id)


def _has_keys(node: Node, required: Sequence[str], allowed: Sequence[str], example: str) -> bool:
    if not isinstance(node.value, dict):
        node.error("bad-value", "this cell has the wrong form", f"write it as `{example}`")
        return False
    for key in node.value:
        if key not in allowed:
            node[key].error("unknown-key", f"`{key}` is not a key that belongs here", suggest(key, allowed), key=True)
            return False
    for key in required:
        if not node[key]:
            node.error("missing-key", f"this cell has no `{key}`", f"write it as `{example}`")
            return False
    return True


def _reference(node: Node, table: str, catalog: Catalog) -> Reference | None:
    if not isinstance(node.value, dict):
        row = _row(node, table, catalog)
        return Reference(row, catalog.quote_title(row.key, node)) if row else None
    is_well_formed = _has_keys(node, ["row"], ["row", "with", "name"], "{row: id, with: [a, b]}")
    if not is_well_formed or not require_scalar(node["name"]):
        return None
    row = _row(node["row"], table, catalog)
    parameters: list[Prose] = [read_prose(item, catalog) for item in items_of(node["with"]) if require_scalar(item)]
    if row is None:
        return None
    return Reference(row, read_label(node["name"]) or catalog.quote_title(row.key, node), tuple(parameters))


def _pick(node: Node, table: str, catalog: Catalog) -> Pick | None:
    if not _has_keys(node, ["choose", "from"], ["choose", "from"], "{choose: 2, from: [a, b, c]}"):
        return None
    choose = read_scalar(node["choose"], parse_integer)
    options = [_row(item, table, catalog) for item in items_of(node["from"])]
    if choose is not None and not 1 <= choose <= len(options):
        message = f"{choose} cannot be chosen from {len(options)}"
        node["choose"].error("bad-value", message, "list more under `from`, or choose fewer")
    return None if choose is None else Pick(choose, tuple(filter(None, options)))
