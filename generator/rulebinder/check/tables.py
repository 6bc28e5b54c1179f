"""Reads a table's columns and rows. Its formulas wait until every table has been read."""

from dataclasses import replace

from rulebinder.check.arrangements import read_layout, read_owner
from rulebinder.check.catalog import Catalog, Declaration
from rulebinder.check.cells import PERCENTILE, read_cell, spend_cells
from rulebinder.check.declared_types import read_type, refuse_keys
from rulebinder.check.entries import (
    Holder,
    read_dice,
    read_display,
    read_entry,
    read_flag,
    read_label,
    read_scalar,
    read_source,
)
from rulebinder.check.names import check_name, respelt
from rulebinder.check.printed.grids import GridTable
from rulebinder.check.prose import read_prose
from rulebinder.check.ranges import Band, check_bands
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.load.scalars import DICE_EXAMPLES, parse_integer
from rulebinder.model import addresses
from rulebinder.model.formulas.extents import extent_of
from rulebinder.model.tables import Arrangement, Column, Gap, Matrix, Modifier, Row, Table
from rulebinder.model.types import NOTHING, Type
from rulebinder.model.values import Dice, Range, RowRef, Value
from rulebinder.runtimes.python import BadInput

_ROW_KEYS = ("id", "name", "text", "aliases", "source", "notes", "formerly")
_REPEATING = ("choice", "number", "dice", "row")  # such cells repeat down a column, and each is read once


def read_table(declaration: Declaration, holder: Holder, catalog: Catalog) -> Table:
    return _TableReader(declaration, holder, catalog).table()


def read_column(name: str, node: Node, type: Type, catalog: Catalog) -> Column:
    display = read_display(name, node, catalog.units)
    default: Value = () if type.kind == "list" else None
    if node["default"]:
        default = read_cell(node["default"], type, catalog, display=display)
    text, hidden = read_prose(node["text"], catalog), read_flag(node["hidden"])
    return Column(name, type, display, text, default, None, hidden, read_label(node["backlink"]))


def _die(node: Node, catalog: Catalog) -> Dice | None:
    die = read_dice(node, catalog)
    if die and not die.groups:
        node.error(
            "bad-value",
            f"`{node.text}` is a number, not a die",
            f"write d{die.high}" if die.high > 0 else DICE_EXAMPLES,
        )
        return None
    try:
        return die if die and die.totals() else None
    except BadInput:
        node.error("limit", f"{die} has too many separate totals for a table", "roll fewer or smaller dice")
        return None


def _modifier(table: Node) -> Modifier | None:
    node = table["modifier"]
    if not node:
        return None
    low, high = (read_scalar(node[end], parse_integer) or 0 for end in ("min", "max"))
    if not table["die"]:
        node.error("unknown-key", "only a table with a `die` has a `modifier`", "give it a `die`", key=True)
    elif low > high:
        node.error("bad-value", f"no modifier is at least {low} and at most {high}", "give `min` the lower number")
    return Modifier(read_label(node["label"]) or "Modifier", low, high)


class _TableReader:
    def __init__(self, declaration: Declaration, holder: Holder, catalog: Catalog) -> None:
        self.name, self.node, self.catalog = declaration.name, declaration.node, catalog
        self.declared = dict(self.node["columns"].items())
        self.entry = read_entry(self.name, self.node, holder, catalog, self.declared)
        self.holder = replace(holder, source=self.entry["source"])
        self.die = _die(self.node["die"], catalog)
        self.modifier = _modifier(self.node)
        self.likely_die = self.die or (PERCENTILE if self.node["die"] else None)
        """A die that cannot be read must not make an error of `96-00` too."""
        self.columns = {name: column for name, node in self.declared.items() if (column := self.column(name, node))}
        self.written = {name: column for name, column in self.columns.items() if not self.declared[name]["formula"]}
        refused = [name for name in self.declared if name not in self.columns]
        self.keys = {*_ROW_KEYS, *self.written, *map(respelt, refused)}
        self.ranged = [name for name, column in self.written.items() if column.type.kind == "range"]
        self.layout = read_layout(self.node, len(catalog.members[self.name]))
        self.owner = read_owner(self.name, self.node, self.columns, catalog)
        self.former_ids: set[str] = set()
        self.repeated: dict[tuple[str, str], Value] = {}

    def table(self) -> Table:
        faults = self.catalog.faults()
        for name, column in self.columns.items():
            spend_cells(self.declared[name], len(self.catalog.members[self.name]), extent_of(column.default))
        self.find_unused_columns()
        rows = {id: self.row(id, node) for id, node in self.catalog.members[self.name].items()}
        gaps = [(self.gap(node), node) for node in self.node["gaps"]]
        if self.catalog.faults() == faults and self.catalog.is_whole(self.name):
            self.check_ranges(rows, gaps)
        return Table(
            **self.entry,
            columns=self.columns,
            rows=rows,
            layout=self.layout,
            arrangement=Arrangement(belongs_to=self.owner.name if self.owner else ""),
            matrix=self.matrix(self.node["matrix"]) if self.node["matrix"] else None,
            grid=self.node.grid if isinstance(self.node, GridTable) else None,
            name_label=read_label(self.node["name_label"]) or "Name",
            text_label=read_label(self.node["text_label"]) or "Rule",
            die=self.die,
            modifier=self.modifier,
            gaps=tuple(gap for gap, _ in gaps),
            checks=(),
        )

    def column(self, name: str, node: Node) -> Column | None:
        if not check_name(node, "column"):
            self.catalog.misnamed.add(respelt(name))
            return None
        if node["formula"]:
            for key in ("default", "backlink", *(() if node["type"] else ("of", "table", "options"))):
                if node[key]:
                    node[key].error("unknown-key", f"`{key}` does not go with `formula`", "remove it", key=True)
            without_default = Node({**node.value, "default": None}, node.document, node.path)
            return read_column(name, without_default, NOTHING, self.catalog)
        type = read_type(node, self.catalog)
        if type:
            refuse_keys(node, {"options": type.item.kind != "integer", "backlink": type.item.traits.leads_to_entries})
        return read_column(name, node, type, self.catalog) if type else None

    def find_unused_columns(self) -> None:
        """A column that no row has is one slip, however many rows there are."""
        nodes = self.catalog.members[self.name].values()
        if len(nodes) < 2:
            return
        used = {key for node in nodes for key in node.value}
        for name in [name for name in self.written if name not in used and self.is_required(name)]:
            meant = nearest(name, used - self.keys)
            advice = f"the rows say `{meant}`" if meant else "fill it in, or give it a `default` or `optional: true`"
            self.declared[name].error("missing-cell", f"no row has a value for `{name}`", advice, key=True)
            self.keys.add(meant or name)
            del self.written[name]
        for key in sorted(used - self.keys - set(self.declared)):
            if all(key in node.value for node in nodes):
                advice = f"declare it under `columns`: `{key}: {{type: text}}`"
                next(iter(nodes))[key].error("unknown-key", f"`{self.name}` has no column `{key}`", advice, key=True)
                self.keys.add(key)

    def is_required(self, name: str) -> bool:
        type = self.columns[name].type
        return not (type.optional or type.kind == "list" or self.declared[name]["default"])

    def row(self, id: str, node: Node) -> Row:
        given = node.value
        excused = self.unknown_cells(node) if not self.keys.issuperset(given) else ()
        cells: dict[str, Value] = dict.fromkeys(self.columns)
        for name, column in self.written.items():
            value = given.get(name)
            if type(value) is int and column.type.kind == "integer" and not column.display.mixed_units:
                cells[name] = value
            elif type(value) is str and (name, value) in self.repeated:
                cells[name] = self.repeated[name, value]
            elif value is not None:
                cells[name] = cell = read_cell(node[name], column.type, self.catalog, self.likely_die, column.display)
                # In a variant, the meaning of d66 may differ from one cell to the next.
                if type(value) is str and cell is not None and column.type.kind in _REPEATING and "66" not in value:
                    self.repeated[name, value] = cell
            elif not self.is_required(name):
                cells[name] = column.default
            elif name not in excused and not node.is_damaged:
                advice = f"add `{name}: …`, or give the column a `default` or `optional: true`"
                node["id"].error("missing-cell", f"the row `{id}` has no value for `{name}`", advice)
        entry = read_entry(f"{self.name}/{id}", node, self.holder, self.catalog, self.declared)
        if self.layout == "pages":
            entry["page"], entry["anchor"] = addresses.entry_page(self.catalog.game, self.name, id), ""
        elif self.layout == "in-place" and self.owner and isinstance(owner := cells[self.owner.name], RowRef):
            entry["page"] = addresses.entry_page(self.catalog.game, owner.table, owner.id)
        return Row(**entry, cells=cells, formerly=self.formerly(node["formerly"]) if "formerly" in given else ())

    def unknown_cells(self, node: Node) -> list[str | None]:
        """Reports keys that are no columns, and returns the columns that they were meant to be."""
        meant = []
        for key in node.value:
            if key in self.keys:
                continue
            if key not in self.declared:
                meant.append(nearest(key, sorted(self.keys - set(node.value))))
                advice = f"declare it under `columns`, or {suggest('', self.written, 'remove it')}"
                if meant[-1]:
                    advice = f"did you mean `{meant[-1]}`?"
                node[key].error("unknown-key", f"`{self.name}` has no column `{key}`", advice, key=True)
            elif key in self.columns and self.declared[key]["formula"]:
                node[key].error("unknown-key", f"`{key}` is worked out by its formula", "remove this cell", key=True)
        return meant

    def formerly(self, nodes: Node) -> tuple[str, ...]:
        for node in nodes:
            if node.text in self.catalog.members[self.name] or node.text in self.former_ids:
                message = f"`{self.name}` already has the id `{node.text}`"
                node.error("duplicate-id", message, "an id can lead to one row only")
            self.former_ids.add(node.text)
        return tuple(node.text for node in nodes)

    def gap(self, node: Node) -> Gap:
        ranges = {}
        keys = [key for key in node.value if key not in ("text", "source")]
        for key in keys:
            if key in self.ranged:
                ranges[key] = read_cell(node[key], self.columns[key].type, self.catalog, self.die)
            elif len(self.columns) == len(self.declared):
                advice = suggest(key, self.ranged, "only a table with a range column has gaps")
                node[key].error("unknown-key", f"`{self.name}` has no range column `{key}`", advice, key=True)
        if not keys:
            node.error("missing-key", "this gap has no range", "give it under the range column's name, as a row does")
        found = {key: value for key, value in ranges.items() if isinstance(value, Range)}
        return Gap(found, read_prose(node["text"], self.catalog), read_source(node["source"], self.holder))

    def check_ranges(self, rows: dict[str, Row], gaps: list[tuple[Gap, Node]]) -> None:
        if self.die and not self.ranged and len(self.columns) == len(self.declared):
            message = "a table with a `die` needs a range column"
            self.node["die"].error("die-coverage", message, "add a column such as `roll: {type: range}`")
            return
        nodes = self.catalog.members[self.name]
        for name in self.ranged:
            bands = [
                Band(cell, nodes[id][name]) for id, row in rows.items() if isinstance(cell := row.cells[name], Range)
            ]
            bands += [Band(gap.ranges[name], node[name]) for gap, node in gaps if name in gap.ranges]
            if not bands:
                self.declared[name].error("missing-cell", f"no row has a value for `{name}`", "fill it in", key=True)
            check_bands(bands, name, self.die, self.modifier)

    def matrix(self, node: Node) -> Matrix | None:
        name = node["column"].text
        usable = [key for key, column in self.written.items() if column.type.of and column.type.item.kind == "row"]
        if name in usable:
            return Matrix(name, read_label(node["title"]))
        if name in self.columns or name not in self.declared:
            advice = suggest(name, usable, "it needs a column with `type: list, of: row`")
            node["column"].error("bad-value", f"`{name}` is not a column that lists rows", advice)
        return None
