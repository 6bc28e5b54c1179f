"""Reads a game's constants."""

import re
from functools import partial
from typing import Literal, assert_never

from rulebinder.check.catalog import Catalog, Declaration
from rulebinder.check.declared_types import has_broken_units
from rulebinder.check.entries import declared_kind, read_dice, read_display, read_label, read_scalar, require_scalar
from rulebinder.check.printed.amounts import parse_amount, parse_whole_amount
from rulebinder.check.prose import read_prose
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import parse_boolean
from rulebinder.model.entries import Display
from rulebinder.model.shared import NamedConstant, Scalar
from rulebinder.model.types import Type, list_of

_Kind = Literal["integer", "number", "boolean", "dice", "text"]
_LOOKS: dict[_Kind, re.Pattern[str]] = {
    "boolean": re.compile(r"true|false|yes|no", re.IGNORECASE),
    "dice": re.compile(r"[0-9 ]*d *([0-9%].*|f\b.*)", re.IGNORECASE),
    "integer": re.compile(r"[-+–−]?[0-9]+"),
    "number": re.compile(r"[-+–−]?([0-9][0-9.,/]*|\.[0-9]+|[¼-¾⅐-⅞])"),
}


def read_constant(declaration: Declaration, catalog: Catalog) -> NamedConstant | None:
    """None after an error."""
    node, name = declaration.node, declaration.name
    written = node["value"] if isinstance(node.value, dict) else node
    if not written or node.is_damaged or has_broken_units(node, catalog):
        return None
    is_list = isinstance(written.value, list)
    items = list(written) if is_list else [written]
    node.spend(Meter.CELLS, len(items))
    if is_list and (not items or len(items) < len(written.value)):
        written.error("bad-value", "this list is empty, or has an empty item", "write it as `[15, 14, 13]`")
        return None
    display = read_display(name, node, catalog.units)
    kind: _Kind | None = declared_kind(node) or ("integer" if display.mixed_units else _kind_of_all(items))
    values = [value for item in items if kind and (value := _read(item, kind, display, catalog)) is not None]
    if not kind or len(values) < len(items):
        return None
    return NamedConstant(
        name=name,
        topic=declaration.topic,
        type=list_of(Type(kind)) if is_list else Type(kind),
        value=tuple(values) if is_list else values[0],
        display=display,
        text=read_prose(node["text"], catalog),
    )


def _kind_of_all(items: list[Node]) -> _Kind | None:
    """A list has the kind of its first item, but one fraction makes fractions of all its numbers."""
    kinds = [_kind_of(item) for item in items]
    if None in kinds:
        return None
    return "number" if kinds[0] == "integer" and "number" in kinds else kinds[0]


def _kind_of(node: Node) -> _Kind | None:
    """Text has to be declared, or a mistyped number would pass for it."""
    if not require_scalar(node):
        return None
    for kind, look in _LOOKS.items():
        if look.fullmatch(node.text):
            return kind
    if re.search(r"[*+(]| [-/]+ ", node.text):
        advice = "a constant is written out. To work a value out, put `name(): formula` under `functions`"
    elif node.text[:1].isdigit():
        advice = "write digits alone; a unit goes beside them, as in `{value: 30, unit: ft.}`"
    else:
        advice = "for text, write `{value: …, type: text}`"
    node.error("bad-value", "this is not a number, dice, `true` or `false`", advice)
    return None


def _read(node: Node, kind: _Kind, display: Display, catalog: Catalog) -> Scalar | None:
    match kind:
        case "integer":
            return read_scalar(node, partial(parse_whole_amount, display=display))
        case "number":
            return read_scalar(node, partial(parse_amount, display=display))
        case "boolean":
            return read_scalar(node, parse_boolean)
        case "dice":
            return read_dice(node, catalog)
        case "text":
            return read_label(node) if require_scalar(node) else None
        case _:
            assert_never(kind)
