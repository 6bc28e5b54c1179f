"""The compact list of a table whose rows stand on other pages: its plain pages, and what its script filters."""

import gzip
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from rulebinder.model import addresses
from rulebinder.model.games import Game
from rulebinder.model.tables import Column, Row, Table
from rulebinder.model.values import Dice, RowRef, Value
from rulebinder.present import wording
from rulebinder.present.blocks import Blocks
from rulebinder.present.summaries import cell_words
from rulebinder.website.pages.markup import as_json
from rulebinder.website.pages.tables import Key, TableView
from rulebinder.website.pages.writer import BLANKS

_ROWS_ON_A_PAGE = 100
_ROWS_ON_A_TOPIC = 200
"""The lists of one topic share these."""
_FEWEST_ROWS = 10
_PAGE_LINKS = 40
_USUAL_COLUMNS = 3
_SHORT_CELL = 16
_LONG_CELL = 80
"""A column with a longer cell is running text. It can be searched, but not sorted."""
_LOADED_AT_ONCE = 120_000
"""In bytes, compressed, for the lists of one topic. Past it, a list's file waits until the reader turns to it."""

Rank: TypeAlias = tuple[float | str, ...]


@dataclass(frozen=True, slots=True, order=True)
class _Item:
    """One of the values in a column."""

    rank: Rank
    token: str
    """What stands for it in an address."""
    words: str


class ListView:
    def __init__(self, game: Game, table: Table) -> None:
        self.game = game
        self.table = table
        self.rows = list(table.rows.values())
        self.view = TableView(game, table)
        self.columns = [table.columns[name] for name in table.arrangement.listed] or self._usual_columns()
        topic = next(topic for topic in game.topics.values() if topic.page == table.page)
        self._lists_on_topic = sum(game.tables[name].is_listed for name in topic.contents if name in game.tables)
        self._on_topic = max(_FEWEST_ROWS, min(_ROWS_ON_A_PAGE, _ROWS_ON_A_TOPIC // self._lists_on_topic))

    @cached_property
    def pages(self) -> list[list[Row]]:
        """The first stands on the topic's page."""
        starts = range(self._on_topic, len(self.rows), _ROWS_ON_A_PAGE)
        return [self.rows[: self._on_topic], *(self.rows[start : start + _ROWS_ON_A_PAGE] for start in starts)]

    def address(self, number: int) -> str:
        return self.table.page if number == 1 else addresses.list_page(self.game.id, self.table.id, number)

    def page_numbers(self, current: int) -> list[int]:
        """Those that a page links to: the ends and its neighbours, so that no page grows with the list."""
        last = len(self.pages)
        first = max(1, min(current - _PAGE_LINKS // 2, last - _PAGE_LINKS + 1))
        return sorted({1, *range(first, min(last, first + _PAGE_LINKS - 1) + 1), last})

    def cell(self, row: Row, column: Column) -> str:
        return self._words(row.cells[column.name], column)

    def file(self, part: str) -> str:
        return addresses.list_file(self.game.id, self.table.id, part)

    def rows_file(self) -> str:
        return self._rows_json

    @cached_property
    def is_heavy(self) -> bool:
        return len(gzip.compress(self._rows_json.encode())) * self._lists_on_topic > _LOADED_AT_ONCE

    def _usual_columns(self) -> list[Column]:
        """The owner and the roll, then the first short columns that every row fills and that tell rows apart."""
        table = self.table
        names = [table.arrangement.belongs_to, *table.range_columns]
        for column in self.view.columns:
            if column.type.kind != "boolean" and not column.type.optional and not column.type.of:
                cells = {self.cell(row, column) for row in self.rows}
                if max(map(len, cells)) <= _SHORT_CELL and (len(cells) > 1 or len(self.rows) == 1):
                    names.append(column.name)
        return [table.columns[name] for name in dict.fromkeys(names) if name][:_USUAL_COLUMNS]

    @cached_property
    def _all_columns(self) -> list[Column]:
        """Those of the list first."""
        return self.columns + [column for column in self.view.columns if column not in self.columns]

    @cached_property
    def _long_columns(self) -> dict[str, list[str]]:
        """The cells of each."""
        unlisted = (column for column in self._all_columns[len(self.columns) :] if column.type.kind == "text")
        cells = {column.name: [self._text(row, column) for row in self.rows] for column in unlisted}
        return {name: texts for name, texts in cells.items() if max(map(len, texts)) > _LONG_CELL}

    def _text(self, row: Row, column: Column) -> str:
        return "" if row.cells[column.name] in BLANKS else self.cell(row, column)

    @cached_property
    def _rows_json(self) -> str:
        """`List` in book/browser/lists/types.d.ts describes it."""
        return as_json(
            {
                "nameLabel": self.view.name_label,
                "rows": [[row.id, row.title, row.url] for row in self.rows],
                "formerly": {old: row.id for row in self.rows for old in row.formerly},
                "listed": len(self.columns),
                "columns": [self._column_record(column) for column in self._all_columns],
            }
        )

    def _column_record(self, column: Column) -> dict[str, object]:
        record: dict[str, object] = {"name": column.name, "label": column.display.label, "blank": _blank(column)}
        if column.name in self._long_columns:
            return record | {"isLong": True, "values": [], "cells": []}
        cells = [_items_of(row.cells[column.name]) for row in self.rows]
        items = {value: self._item(value, column) for value in {value for cell in cells for value in cell}}
        places = {item: place for place, item in enumerate(sorted(set(items.values())))}
        record |= {
            "isDice": column.type.kind == "dice",
            "isNumeric": column.type.item.is_numeric,
            "values": [[item.token, item.words] for item in places],
            "cells": [[places[items[value]] for value in cell] for cell in cells],
        }
        if column in self.columns:
            put_together = (", ".join(items[value].words for value in cell) or _blank(column) for cell in cells)
            pairs = enumerate(zip((self.cell(row, column) for row in self.rows), put_together, strict=True))
            record["written"] = {place: words for place, (words, usual) in pairs if words != usual}
        return record

    def _item(self, value: Value, column: Column) -> _Item:
        words = self._words(value, column)
        token = words
        if isinstance(value, RowRef):
            token = value.id
        elif isinstance(value, Dice):
            token = str(value)
        elif isinstance(value, int | Fraction | str):
            token = wording.typed(value)
        return _Item(_rank(self.view.key(value), words), token, words)

    def _words(self, value: Value, column: Column) -> str:
        return " ".join(cell_words(self.game, value, column.display).split())

    def texts_file(self, blocks: Blocks) -> str:
        """An entry is also found by the words of the rows that it shows."""
        texts = []
        for row in self.rows:
            parts = [part for section in blocks.sections(row) for part in section.parts]
            words = [*row.aliases, row.text.plain, *(f"{part.title} {part.row.text.plain}" for part in parts)]
            texts.append(" ".join(words).strip())
        return as_json({"rows": texts, "columns": self._long_columns})


def _items_of(cell: Value) -> tuple[Value, ...]:
    if cell in BLANKS:
        return ()
    return tuple(dict.fromkeys(cell)) if isinstance(cell, tuple) else (cell,)


def _blank(column: Column) -> str:
    return column.display.empty or "—"


def _rank(key: Key, words: str) -> Rank:
    """Figures go by their size. Words go by the alphabet, with `5 feet` before `10 feet`."""
    if isinstance(key, int | float):
        return "", key
    runs = re.split(r"([0-9]{1,15})", words.casefold())
    return tuple(int(run) if place % 2 else run for place, run in enumerate(runs))
