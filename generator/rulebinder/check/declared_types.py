"""Reads the type of a column or input."""

from dataclasses import replace

from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import read_flag, read_label
from rulebinder.load.document import Node
from rulebinder.model.types import Type, list_of

_POINTERS = ("row", "reference", "pick")


def read_type(node: Node, catalog: Catalog) -> Type | None:
    """None after an error."""
    is_list = node["type"].text == "list"
    kind = node["of" if is_list else "type"].value
    if kind is None:
        key, hint = ("of", "say what its items are: `of: text`") if is_list else ("type", "add one: `type: integer`")
        node.error("missing-key", f"`{node.path[-1]}` has no `{key}`", hint, key=True)
        return None
    refuse_keys(node, {"of": is_list, "table": kind in _POINTERS, "options": kind in ("choice", "integer")})
    needed = "table" if kind in _POINTERS else "options" if kind == "choice" else None
    if needed and not node[needed]:
        hint = (
            "name the table whose rows it points to: `table: …`"
            if needed == "table"
            else "list them: `options: [a, b]`"
        )
        node.error("missing-key", f"`{node.path[-1]}` has no `{needed}`", hint, key=True)
        return None
    table = catalog.find("table", node["table"]) if kind in _POINTERS else ""
    if table is None:
        return None
    options = tuple(dict.fromkeys(map(read_label, node["options"]))) if kind == "choice" else ()
    if is_list and any("," in option for option in options):
        node["options"].error(
            "bad-value", "an option in a list cannot hold a comma", "reword it: commas separate items"
        )
    item = Type(kind, table, options)
    return list_of(item) if is_list else replace(item, optional=read_flag(node["optional"]))


def refuse_keys(node: Node, belongs: dict[str, bool]) -> None:
    for key, fits in belongs.items():
        if node[key] and not fits:
            kind = node["of"].text if node["type"].text == "list" else node["type"].text
            node[key].error(
                "unknown-key", f"`{key}` does not go with the type `{kind}`", "remove it, or change the type", key=True
            )
