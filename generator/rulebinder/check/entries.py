"""Reads the keys that all entries share."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any, TypedDict, TypeVar

from rulebinder.check.catalog import Catalog
from rulebinder.check.prose import NO_TEXT, read_prose
from rulebinder.diagnostics import suggest
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, parse_boolean, parse_dice
from rulebinder.model import addresses
from rulebinder.model.entries import Display, Note, Source, Unit, usual_label
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.values import Dice, Prose

Parsed = TypeVar("Parsed")
_DIGIT_DICE = re.compile(r"(?<![\w)])d(666?)(?![0-9])", re.IGNORECASE)
_SEVERAL_DIGIT_DICE = re.compile(r"(?:\)|\b(?!1d)[0-9]+)d(666?)(?![0-9])", re.IGNORECASE)
_DISPLAY_KEYS = frozenset(field.name for field in fields(Display))


@dataclass(frozen=True)
class Holder:
    """What an entry takes from the page, table or procedure that holds it."""

    page: str
    source: Source | None
    work: str
    """The title of the game's own source."""


class EntryFields(TypedDict):
    """The fields of `Entry`."""

    id: str
    key: str
    title: str
    text: Prose
    aliases: tuple[str, ...]
    source: Source | None
    notes: tuple[Note, ...]
    page: str
    anchor: str
    file: str
    line: int


def read_scalar(node: Node, parse: Callable[[str], Parsed]) -> Parsed | None:
    """None if the node is empty, or after reporting why it cannot be read."""
    if not node or not require_scalar(node):
        return None
    try:
        return parse(node.text)
    except ScalarError as error:
        node.error(error.code, str(error), error.help)
        return None


def read_dice(node: Node, catalog: Catalog) -> Dice | None:
    warn_of_digit_dice(node, catalog)
    return read_scalar(node, lambda text: parse_dice(text, node.reads_digits))


def warn_of_digit_dice(node: Node, catalog: Catalog) -> None:
    if not node.reads_digits and (found := _DIGIT_DICE.search(node.text)):
        message = f"in format 1, `{found[0]}` is one die with {found[1]} sides"
        advice = f"for d6 read as digits, set `format: 2` in game.yaml; for that one die, write `1d{found[1]}`"
        node.error("digit-dice", message, advice, part=found.span(), severity="warning")
    elif node.reads_digits and (found := _SEVERAL_DIGIT_DICE.search(node.text)):
        message = f"with a number before it, `d{found[1]}` is a die with {found[1]} sides"
        advice = f"for several rolls of d6 read as digits, write `{{pool: d{found[1]}, times: …}}`"
        node.error("digit-dice", message, advice, part=found.span(), severity="warning")


def require_scalar(node: Node) -> bool:
    if isinstance(node.value, list | dict):
        opening = "[" if isinstance(node.value, list) else "{"
        message = f"one value belongs here; text that starts with `{opening}` needs quotes"
        node.error("needs-quotes", message, 'put the text in quotes: "…"')
        return False
    return True


def read_flag(node: Node) -> bool:
    return bool(read_scalar(node, parse_boolean))


def read_label(node: Node) -> str:
    text = node.text
    return text if text.isprintable() else " ".join(text.split())


def read_source(node: Node, holder: Holder) -> Source | None:
    if not node:
        return holder.source
    return Source(read_label(node["title"]) or holder.work, read_label(node["page"]), read_label(node["section"]))


def is_percentage(node: Node) -> bool:
    """The type `percent` is short for a number with the unit %."""
    return isinstance(node.value, dict) and "percent" in (node.value.get("type"), node.value.get("of"))


def declared_kind(node: Node, key: str = "type") -> Any:
    """A kind's name, as the schema allows it there; None if it is not given."""
    return "number" if node[key].value == "percent" else node[key].value


def read_display(name: str, node: Node, units: Mapping[str, tuple[Unit, ...]] | None = None) -> Display:
    """`units` are the game's, if the value may be in them."""
    if not isinstance(node.value, dict) or (_DISPLAY_KEYS.isdisjoint(node.value) and not is_percentage(node)):
        return Display(usual_label(name))
    unit = read_label(node["unit"]) or ("%" if is_percentage(node) else "")
    return Display(
        label=read_label(node["label"]) or usual_label(name),
        unit=unit,
        mixed_units=(units or {}).get(unit, ()),
        quantities=read_flag(node["quantities"]),
        prefix=_read_prefix(node["prefix"]),
        signed=read_flag(node["signed"]),
        empty=read_label(node["empty"]),
        group=read_label(node["group"]),
    )


def _read_prefix(node: Node) -> str:
    """A space at its end stays, as in `"level "`."""
    prefix = read_label(node)
    return f"{prefix} " if prefix and str(node.value).endswith(" ") else prefix


def read_notes(
    nodes: Node,
    catalog: Catalog,
    columns: Collection[str] | None = None,
    condition: Callable[[Node], Formula | None] | None = None,
) -> tuple[Note, ...]:
    notes = []
    for node in nodes:
        column, when = node["column"], node["when"]
        if column and columns is None:
            column.error("unknown-key", "only a note on a table or row has a `column`", "remove it", key=True)
        elif column and columns is not None and column.text not in columns:
            column.error("unknown-name", f"there is no column `{column.text}`", suggest(column.text, columns))
        if when and not condition:
            when.error("unknown-key", "only a note on a calculator has a `when`", "remove it", key=True)
        if node["kind"].text == "supplement" and not node["credit"]:
            node.error("missing-key", "this supplement has no `credit`", "say where the fact comes from: `credit: …`")
        note = Note(
            kind=node["kind"].value,
            text=read_prose(node["text"], catalog),
            printed=read_label(node["printed"]),
            credit=read_label(node["credit"]),
            column=column.text,
            when=condition(when) if when and condition else None,
        )
        notes.append(note)
    return tuple(notes)


def read_entry(
    key: str,
    node: Node,
    holder: Holder,
    catalog: Catalog,
    columns: Collection[str] | None = None,
    condition: Callable[[Node], Formula | None] | None = None,
) -> EntryFields:
    given, title = node.value, catalog.titles[key]
    is_topic = key.startswith(addresses.TOPIC_KEY)
    return {
        "id": key.removeprefix(addresses.TOPIC_KEY) if is_topic else key.rpartition("/")[2],
        "key": key,
        "title": title if title.isprintable() else " ".join(title.split()),
        "text": read_prose(node["text"], catalog, key) if "text" in given else NO_TEXT,
        "aliases": tuple(map(read_label, node["aliases"])) if "aliases" in given else (),
        "source": read_source(node["source"], holder) if "source" in given else holder.source,
        "notes": read_notes(node["notes"], catalog, columns, condition) if "notes" in given else (),
        "page": holder.page,
        "anchor": addresses.anchor(key),
        "file": node.file,
        "line": node.line,
    }
