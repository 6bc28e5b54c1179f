"""Reads the type of a column or input."""

from dataclasses import replace

from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import declared_kind, read_flag, read_label
from rulebinder.load.document import Node
from rulebinder.model.kinds import Kind, traits_of
from rulebinder.model.types import Type, list_of


def read_type(node: Node, catalog: Catalog) -> Type | None:
    """None after an error."""
    is_list = node["type"].text == "list"
    if is_list and not _has(node, "of", "say what its items are: `of: text`"):
        return None
    if not _has(node, "type", "add one: `type: integer`"):
        return None
    kind: Kind = declared_kind(node, "of" if is_list else "type")
    refuse_keys(node, {"quantities": is_list and kind in ("row", "choice")})
    if has_broken_units(node, catalog):
        return None
    points_at_table = traits_of(kind).points_at_table
    refuse_keys(node, {"of": is_list, "table": points_at_table, "options": kind in ("choice", "integer")})
    item: Type | None = Type(kind)
    if points_at_table:
        item = _pointer(node, kind, catalog)
    elif kind == "choice":
        item = _choice(node, is_list)
    if item is None:
        return None
    return list_of(item) if is_list else replace(item, optional=read_flag(node["optional"]))


def has_broken_units(node: Node, catalog: Catalog) -> bool:
    """Their error has been reported, and would be again for each amount."""
    return catalog.units.get(node["unit"].text) == ()


def _has(node: Node, key: str, advice: str) -> bool:
    if not node[key]:
        node.error("missing-key", f"`{node.path[-1]}` has no `{key}`", advice, key=True)
    return bool(node[key])


def _pointer(node: Node, kind: Kind, catalog: Catalog) -> Type | None:
    if not _has(node, "table", "name the table whose rows it points to: `table: …`"):
        return None
    table = catalog.find("table", node["table"])
    return None if table is None else Type(kind, table)


def _choice(node: Node, is_list: bool) -> Type | None:
    if not _has(node, "options", "list them: `options: [a, b]`"):
        return None
    options = tuple(dict.fromkeys(map(read_label, node["options"])))
    if is_list and any("," in option for option in options):
        message = "an option in a list cannot hold a comma"
        node["options"].error("bad-value", message, "reword it: commas separate items")
    return Type("choice", options=options)


def refuse_keys(node: Node, belongs: dict[str, bool]) -> None:
    """`belongs` says of each key whether the node's type takes it."""
    for key, fits in belongs.items():
        if node[key] and not fits:
            kind = node["of"].text if node["type"].text == "list" else node["type"].text
            message = f"`{key}` does not go with the type `{kind}`"
            node[key].error("unknown-key", message, "remove it, or change the type", key=True)
