"""Reads the keys that make a table's rows the entries of a book, and finds the page on which each row stands."""

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from rulebinder import limits
from rulebinder.check.catalog import Catalog
from rulebinder.check.cells import items_of
from rulebinder.check.entries import read_label
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model import addresses
from rulebinder.model.games import Topic
from rulebinder.model.tables import Arrangement, Column, Layout, Sections, Table
from rulebinder.model.types import Type

_NEED_PAGES = ("groups", "in_full")
_NEED_A_LIST = ("listed", "added_to")
_NEED_AN_OWNER = ("sections", "order_by")


class _Demand(NamedTuple):
    """What a key asks of the columns that it names."""

    words: str
    holds: Callable[[Type], bool]


_ANY = _Demand("anything", lambda type: True)
_WHOLE_NUMBER = _Demand("whole numbers", lambda type: type.kind == "integer")
_NUMBER = _Demand("numbers", lambda type: type.is_numeric)
_CHOICE = _Demand("a `choice`", lambda type: type.kind == "choice")
_ROWS = _Demand("rows or references", lambda type: type.item.kind in ("row", "reference"))
_OWNER = _Demand("one `row` that is never absent", lambda type: type.kind == "row" and not type.optional)


def read_layout(node: Node, rows: int) -> Layout:
    layout: Layout = node["layout"].value or ("in-place" if node["belongs_to"] else "grid")
    if layout == "pages":
        node.spend(Meter.PAGES, rows)
    is_on_one_page = layout == "cards" or (layout == "grid" and not node["layout"])
    if is_on_one_page and rows > limits.ROWS_ON_A_PAGE and not node.is_damaged:
        message = f"{rows:,} rows make a page that is slow on a phone"
        advice = "write `layout: pages` to give each row a page, or `layout: grid` to keep them on one"
        node.error("long-table", message, advice, key=True, severity="warning")
    return layout


def read_owner(name: str, node: Node, columns: Mapping[str, Column], catalog: Catalog) -> Column | None:
    """The column that `belongs_to` names. It is read before the rows, whose addresses depend on it."""
    key = node["belongs_to"]
    if not key or not _ColumnNames(node, columns).one(key, _OWNER):
        return None
    column = columns[key.text]
    owners = catalog.declarations[column.type.target].node
    if column.type.target == name:
        key.error("bad-value", "rows cannot belong to rows of their own table", "remove `belongs_to`")
    elif owners["layout"].value == "pages":
        return column
    elif not owners.is_damaged:
        message = f"the rows of `{column.type.target}` have no pages on which these could stand"
        key.error("bad-value", message, f"give `{column.type.target}` `layout: pages`")
    return None


def read_arrangement(table: Table, node: Node) -> Arrangement:
    """The rest, once the types of derived columns are known."""
    _refuse_idle_keys(table, node)
    names = _ColumnNames(node, table.columns)
    listed = names.several(node["listed"], _ANY)
    if len(listed) > limits.LISTED_COLUMNS:
        message = f"this lists {len(listed)} columns, past the limit of {limits.LISTED_COLUMNS}"
        node["listed"].error("limit", message, "list fewer: readers can still filter by every column")
    return Arrangement(
        listed=listed,
        groups=_groups(node["groups"], names),
        added_to=read_added_to(node["added_to"], lambda columns: names.several(columns, _WHOLE_NUMBER)),
        in_full=names.several(node["in_full"], _ROWS),
        belongs_to=table.arrangement.belongs_to,
        sections=_sections(node["sections"], names),
        order_by=names.one(node["order_by"], _NUMBER),
    )


def check_entry_addresses(topics: Mapping[str, Topic], tables: Mapping[str, Table], catalog: Catalog) -> None:
    """The topic `spells/fire` and the row `spells/fire` would share a page."""
    for topic in topics.values():
        for address in (topic.id, *topic.formerly):
            name, _, id = address.partition("/")
            if not id or name not in tables or tables[name].layout != "pages":
                continue
            for row in tables[name].rows.values():
                if id in (row.id, *row.formerly):
                    page = addresses.topic_page(catalog.game, address)
                    message = f"this row and the topic in {topic.file} would both have the address `{page}`"
                    catalog.members[name][row.id]["id"].error("duplicate-name", message, "rename the topic's file")


def _refuse_idle_keys(table: Table, node: Node) -> None:
    if node.is_damaged:
        return
    needs: dict[str, str] = {}
    if table.layout != "pages":
        needs |= dict.fromkeys(_NEED_PAGES, "`layout: pages`")
    if not table.is_listed:
        needs |= dict.fromkeys(_NEED_A_LIST, "`layout: pages`")
    if not node["belongs_to"]:
        needs |= dict.fromkeys(_NEED_AN_OWNER, "`belongs_to`")
    for key, needed in needs.items():
        if node[key]:
            node[key].error("unknown-key", f"`{key}` goes only with {needed}", "add that, or remove this", key=True)


class _ColumnNames:
    def __init__(self, table: Node, columns: Mapping[str, Column]) -> None:
        self.declared = [name for name, _ in table["columns"].items()]
        self.is_damaged = table["columns"].is_damaged
        self.columns = columns

    def one(self, node: Node, demand: _Demand) -> str:
        """Empty if there is none, or after an error."""
        if node and node.text not in self.declared:
            self._unknown(node)
        elif node and self._suits(node.text, node, demand):
            return node.text
        return ""

    def several(self, nodes: Node, demand: _Demand) -> tuple[str, ...]:
        """A name may have a `*` for any letters."""
        found: list[str] = []
        for node in items_of(nodes):
            matches = [name for name in self.declared if fnmatchcase(name, node.text)]
            if not matches:
                self._unknown(node)
            found += [name for name in matches if self._suits(name, node, demand)]
        return tuple(dict.fromkeys(found))

    def _unknown(self, node: Node) -> None:
        if not self.is_damaged:
            advice = suggest(node.text, self.declared)
            if "added_to" in node.path and " " in node.text:
                advice = "for words in a text, put `added_to` in game.yaml"
            node.error("unknown-name", f"there is no column `{node.text}`", advice)

    def _suits(self, name: str, node: Node, demand: _Demand) -> bool:
        if name not in self.columns:
            return False  # it has an error of its own
        if demand.holds(self.columns[name].type):
            return True
        usable = [key for key, column in self.columns.items() if demand.holds(column.type)]
        node.error("bad-value", f"`{name}` does not hold {demand.words}", suggest("", usable, "change its `type`"))
        return False


def _groups(nodes: Node, names: _ColumnNames) -> dict[str, tuple[str, ...]]:
    groups: dict[str, tuple[str, ...]] = {}
    group_of: dict[str, str] = {}
    for label, node in nodes.items():
        groups[label] = names.several(node, _ANY)
        if repeated := [name for name in groups[label] if name in group_of]:
            message = f"`{repeated[0]}` is already in the group `{group_of[repeated[0]]}`"
            node.error("duplicate-name", message, "leave it out of one")
        group_of |= dict.fromkeys(groups[label], label)
    return groups


def read_added_to(nodes: Node, read: Callable[[Node], tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    added_to: dict[str, tuple[str, ...]] = {}
    for dice, node in nodes.items():
        try:
            added_to[str(parse_dice(dice))] = read(node)
        except ScalarError as error:
            node.error(error.code, str(error), error.help, key=True)
    return added_to


def _sections(node: Node, names: _ColumnNames) -> Sections | None:
    if node["column"] and node["column"].text == "name":
        if node["titles"]:
            node["titles"].error("unknown-key", "each row's name is its title", "remove `titles`", key=True)
        return Sections("name", {})
    column = names.one(node["column"], _CHOICE)
    if not column:
        return None
    options = names.columns[column].type.options
    for option, title in node["titles"].items():
        if option not in options:
            title.error("bad-value", f"`{option}` is not one of the options", suggest(option, options), key=True)
    return Sections(column, {option: read_label(title) for option, title in node["titles"].items()})
