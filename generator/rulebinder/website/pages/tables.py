"""How a table is laid out, filtered and sorted."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from rulebinder.model.games import Game
from rulebinder.model.tables import Column, Row, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.website.pages.writer import Writer

_LONG = 12
"""From this many rows on, a table can be filtered and sorted."""
_FACET_OPTIONS = 40
_MATRIX_CELLS = 20_000
_NARROW_KINDS = ("integer", "number", "boolean", "dice", "range")
_SHORT_CELL = 22
_SAMPLE_ROWS = 24
_LETTER_EM = 0.58
_PADDING_EM = 1
_BLANKS = (None, (), Prose())

Key: TypeAlias = "float | str | list[Key] | None"


@dataclass(frozen=True, slots=True)
class Facet:
    """A column to filter by. `position` is its place among a row's keys."""

    position: int
    label: str
    options: list[tuple[Key, str]]


@dataclass(frozen=True, slots=True)
class Ticks:
    """A matrix: the rows pointed to, and for each of the table's rows the ids that it points to."""

    heads: list[Row]
    ticked: dict[str, set[str]]


class TableView:
    def __init__(self, game: Game, table: Table) -> None:
        self.game = game
        self.table = table
        self.rows = list(table.rows.values())
        self.columns = [column for column in table.columns.values() if not column.hidden]
        self.is_long = len(self.rows) >= _LONG
        self.has_text = any(row.text for row in self.rows)
        self.has_details = any(
            row.text or row.aliases or row.source != table.source or row.key in game.backlinks for row in self.rows
        )
        self.classes = {column.name: self._class(column) for column in self.columns}

    @property
    def width(self) -> int:
        """Roughly the width, in em, that it needs to be read without scrolling."""
        if self.table.layout == "cards":
            return 22
        widths = {"rb-figure": 5, "rb-short": 7, "rb-long": 12}
        return 10 + sum(widths[name] for name in self.classes.values()) + (13 if self.has_details else 0)

    def least_width(self, page: Writer) -> int:
        """Roughly the width, in em, of its columns' longest words. Print shrinks a table that has less room."""
        sample = self.rows[:_SAMPLE_ROWS]
        columns = [[*(self.table.name_label or "Name").split(), *" ".join(row.title for row in sample).split()]]
        for column in self.columns:
            cells = [page.cell(row.cells[column.name], column.display).striptags() for row in sample]
            unbroken = cells if self.classes[column.name] == "rb-figure" else " ".join(cells).split()
            columns.append([*column.display.label.split(), *unbroken])
        return math.ceil(sum(_LETTER_EM * max(map(len, words), default=0) + _PADDING_EM for words in columns))

    def keys(self, row: Row) -> list[Key]:
        """What the script sorts and filters a row by: its name, then a key for each column."""
        return [row.title, *(self._key(row.cells[column.name]) for column in self.columns)]

    def facts(self, row: Row) -> list[Column]:
        """The columns worth a line on the row's card: not a mark that it lacks, nor a blank."""
        return [
            column
            for column in self.columns
            if (cell := row.cells[column.name]) is not False and (column.display.empty or cell not in _BLANKS)
        ]

    def facets(self) -> list[Facet]:
        found = []
        for position, column in enumerate(self.columns, 1):
            options = self._options(column)
            repeats = len(options) <= len(self.rows) / 2 or column.type.kind == "list"
            if repeats and 1 < len(options) <= _FACET_OPTIONS:
                found.append(Facet(position, column.display.label, options))
        return found

    def matrix(self) -> Ticks | None:
        """None if there is none, or if it is too large to read: the column itself says the same."""
        if not self.table.matrix:
            return None
        column = self.table.columns[self.table.matrix.column]
        ticked = {row.id: {item.id for item in _rows_in(row.cells[column.name])} for row in self.rows}
        heads = list(self.game.tables[column.type.item.target].rows.values())
        if len(heads) > _FACET_OPTIONS:
            used = set().union(*ticked.values())
            heads = [head for head in heads if head.id in used]
        return Ticks(heads, ticked) if len(heads) * len(self.rows) <= _MATRIX_CELLS else None

    def _class(self, column: Column) -> str:
        if column.type.kind in _NARROW_KINDS:
            return "rb-figure"
        is_long = any(len(str(self._key(row.cells[column.name], whole=True))) > _SHORT_CELL for row in self.rows)
        return "rb-long" if is_long else "rb-short"

    def _options(self, column: Column) -> list[tuple[Key, str]]:
        if column.type.item.kind in ("range", "pick", "dice"):
            return []
        options: dict[float | str, str] = {}
        for row in self.rows:
            cell = row.cells[column.name]
            for item in cell if isinstance(cell, tuple) else (cell,):
                key = self._key(item)
                if isinstance(item, Prose) and len(item.plain) > _SHORT_CELL:
                    return []
                if isinstance(key, int | float | str):
                    options[key] = str(key)
                    if isinstance(item, int | Fraction) and column.type.item.is_numeric:
                        options[key] = wording.amount(item, column.display)
        return sorted(options.items())

    def _key(self, value: Value, whole: bool = False) -> Key:
        match value:
            case bool():
                return "Yes" if value else "No"
            case int() | Fraction():
                return int(value) if value.denominator == 1 else float(value)
            case str():
                return wording.choice(value)
            case Prose():
                return (value.plain if whole else value.plain[:_SHORT_CELL]) or None
            case Dice():
                return (value.low + value.high) / 2
            case Range():
                return value.low if value.low is not None else value.high
            case RowRef() | Reference():
                return self.game.entries[_rows_in(value)[0].key].title
            case Pick():
                return self._key(value.options)
            case tuple():
                return [self._key(item, whole) for item in value]
        return None


def _rows_in(value: Value) -> list[RowRef]:
    match value:
        case RowRef():
            return [value]
        case Reference():
            return [value.row]
        case Pick():
            return list(value.options)
        case tuple():
            return [row for item in value for row in _rows_in(item)]
    return []
