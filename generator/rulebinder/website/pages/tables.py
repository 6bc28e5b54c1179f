"""How a table is laid out, filtered and sorted."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias, assert_never

from rulebinder.model.games import Game
from rulebinder.model.kinds import Kind
from rulebinder.model.tables import Column, Row, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.present.language import _
from rulebinder.present.table_rolls import is_part_of_result, name_repeats_text, row_chances
from rulebinder.website.pages.writer import BLANKS, Writer, own_aliases

_LONG = 12
"""From this many rows on, a table can be filtered and sorted."""
_FACET_OPTIONS = 40
_MATRIX_CELLS = 20_000
_SHORT_CELL = 22
_SAMPLE_ROWS = 24
_LETTER_EM = 0.58
_PADDING_EM = 1
# Rough widths, in em.
_CARD_WIDTH = 22
_NAME_WIDTH = 10
_DETAILS_WIDTH = 13
_COLUMN_WIDTHS = {"rb-figure": 5, "rb-short": 7, "rb-long": 12}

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
    WIDEST_IN_A_COLUMN = 42
    """In em. On the GM screen, a table whose least width is more takes the whole page's."""

    def __init__(self, game: Game, table: Table) -> None:
        self.game = game
        self.table = table
        self.rows = list(table.rows.values())
        self.columns = [column for column in table.columns.values() if not column.hidden]
        self.name_label = table.name_label or _("Name")
        self.labels = [self.name_label, *(column.display.label for column in self.columns)]
        self.is_long = len(self.rows) >= _LONG
        self.has_text = any(row.text and not self.is_told_by_text(row) for row in self.rows)
        self.has_details = self.has_text or any(
            own_aliases(game, row) or row.source != table.source or row.key in game.backlinks for row in self.rows
        )
        self._chances = {name: row_chances(table, name) for name in table.range_columns if table.die}
        self.classes = {column.name: self._class(column) for column in self.columns}

    @property
    def width(self) -> int:
        """Roughly the width, in em, that it needs to be read without scrolling."""
        if self.table.layout == "cards" or self.table.is_listed:
            return _CARD_WIDTH
        details = _DETAILS_WIDTH if self.has_details else 0
        return _NAME_WIDTH + sum(_COLUMN_WIDTHS[name] for name in self.classes.values()) + details

    def is_told_by_text(self, row: Row) -> bool:
        """Whether a result's text can stand in place of a name that says no more."""
        return bool(self.table.die) and name_repeats_text(row) and len(row.text.blocks) == 1

    def chance(self, row: Row, column: str) -> str:
        """Empty unless the table is rolled by this column, and the row has a range in it."""
        share = self._chances.get(column, {}).get(row.id)
        return "" if share is None else re.sub(r"\D0%$", "%", wording.percent(share))

    def column_labels(self) -> dict[str, str]:
        return {name: column.display.label for name, column in self.table.columns.items()}

    is_part_of_result = staticmethod(is_part_of_result)

    def least_width(self, page: Writer) -> int:
        """Roughly the width, in em, of its columns' longest words. Print shrinks a table that has less room."""
        sample = self.rows[:_SAMPLE_ROWS]
        width = _width_of_longest(_words([self.name_label, *(row.title for row in sample)]))
        for column in self.columns:
            cells = [page.cell(row.cells[column.name], column.display).striptags() for row in sample]
            unbroken = cells if _is_figure(column.type.kind) else _words(cells)
            width += _width_of_longest(column.display.label.split() + unbroken)
        return math.ceil(width)

    def keys(self, row: Row) -> list[Key]:
        """What the script sorts and filters a row by: its name, then a key for each column."""
        return [row.title, *(self.key(row.cells[column.name]) for column in self.columns)]

    def facts(self, row: Row) -> list[Column]:
        """The columns worth a line on the row's card: not a mark that it lacks, nor a blank."""
        return [column for column in self.columns if _is_worth_a_line(row.cells[column.name], column)]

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
        if _is_figure(column.type.kind):
            return "rb-figure"
        keys = (self.key(row.cells[column.name], whole=True) for row in self.rows)
        is_long = any(len(str(key)) > _SHORT_CELL for key in keys)
        return "rb-long" if is_long else "rb-short"

    def _options(self, column: Column) -> list[tuple[Key, str]]:
        if not _can_filter_by(column.type.item.kind):
            return []
        options: dict[float | str, str] = {}
        for row in self.rows:
            cell = row.cells[column.name]
            for item in cell if isinstance(cell, tuple) else (cell,):
                key = self.key(item)
                if isinstance(item, Prose) and len(item.plain) > _SHORT_CELL:
                    return []
                if isinstance(key, int | float | str):
                    options[key] = str(key)
                    if isinstance(item, int | Fraction) and column.type.item.is_numeric:
                        options[key] = wording.amount(item, column.display)
        return sorted(options.items())

    def key(self, value: Value, whole: bool = False) -> Key:
        match value:
            case bool():
                return wording.yes_or_no(value)
            case int() | Fraction():
                return int(value) if value.denominator == 1 else float(value)
            case str():
                return wording.choice(value)
            case Prose():
                words = value.plain if whole else value.plain[:_SHORT_CELL]
                return words or None
            case Dice():
                return (value.low + value.high) / 2
            case Range():
                return value.low if value.low is not None else value.high
            case RowRef() | Reference():
                return self.game.entries[_rows_in(value)[0].key].title
            case Pick():
                return self.key(value.options)
            case tuple():
                return [self.key(item, whole) for item in value]
            case None:
                return None
            case _:
                assert_never(value)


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
        case None | int() | Fraction() | str() | Prose() | Dice() | Range():
            return []
        case _:
            assert_never(value)


def _is_figure(kind: Kind) -> bool:
    """Its cells are narrow, and never wrap."""
    match kind:
        case "integer" | "number" | "boolean" | "dice" | "range":
            return True
        case "text" | "choice" | "row" | "reference" | "pick" | "list" | "table" | "result" | "nothing":
            return False
        case _:
            assert_never(kind)


def _can_filter_by(kind: Kind) -> bool:
    """The key by which a cell of it is sorted is also what a reader would call it."""
    match kind:
        case "integer" | "number" | "boolean" | "text" | "choice" | "row" | "reference":
            return True
        case "dice" | "range" | "pick" | "list" | "table" | "result" | "nothing":
            return False
        case _:
            assert_never(kind)


def _is_worth_a_line(cell: Value, column: Column) -> bool:
    if cell is False:
        return False
    return cell not in BLANKS or bool(column.display.empty)


def _words(texts: list[str]) -> list[str]:
    return " ".join(texts).split()


def _width_of_longest(words: list[str]) -> float:
    return _LETTER_EM * max(map(len, words), default=0) + _PADDING_EM
