"""Tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulebinder.model.entries import Display, Entry, Source
from rulebinder.model.expressions import Formula
from rulebinder.model.frozen import freeze
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Prose, Range, Value


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    type: Type
    display: Display
    text: Prose
    default: Value = None
    formula: Formula | None = None
    """Set if the column is derived. Its cells are filled in by the time the project is compiled."""
    hidden: bool = False
    backlink: str = ""
    """The heading under which a row that this column points to lists the rows that point to it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Row(Entry):
    cells: Mapping[str, Value]
    """A value for every column."""
    formerly: tuple[str, ...]

    def __post_init__(self) -> None:
        freeze(self, "cells")


@dataclass(frozen=True, slots=True)
class Gap:
    """Values for which the source has no row."""

    ranges: Mapping[str, Range]
    text: Prose
    source: Source | None

    def __post_init__(self) -> None:
        freeze(self, "ranges")


@dataclass(frozen=True, slots=True)
class TableCheck:
    that: Formula
    message: Formula
    each_row: bool
    exceptions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Matrix:
    """A second view of a table: its rows against the rows that one list column points to."""

    column: str
    title: str


@dataclass(frozen=True, slots=True)
class Modifier:
    """What may be added to a table's die. Its rows may run that far past the die."""

    label: str
    low: int
    high: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Entry):
    columns: Mapping[str, Column]
    rows: Mapping[str, Row]
    layout: Literal["grid", "cards"]
    matrix: Matrix | None
    name_label: str
    text_label: str
    die: Dice | None
    modifier: Modifier | None
    gaps: tuple[Gap, ...]
    checks: tuple[TableCheck, ...]

    def __post_init__(self) -> None:
        freeze(self, "columns", "rows")

    @property
    def range_columns(self) -> tuple[str, ...]:
        return tuple(name for name, column in self.columns.items() if column.type.kind == "range")
