"""Tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulebinder.model.entries import Display, Entry, Source
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.frozen import freeze
from rulebinder.model.grids import Grid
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


Layout = Literal["grid", "cards", "pages", "in-place"]
"""`in-place` is not written: it is the usual layout of rows that belong to those of another table."""


@dataclass(frozen=True, slots=True)
class Sections:
    """Headings for the rows that belong to one entry, by the value of a `choice` column."""

    column: str
    """Or `name`, which gives each row a heading of its own, as in a chapter."""
    titles: Mapping[str, str]
    """By option, in the order of the sections."""

    def __post_init__(self) -> None:
        freeze(self, "titles")


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrangement:
    """How the rows of a table are shown as the entries of a book. Its fields are the table's keys, and name columns."""

    listed: tuple[str, ...] = ()
    """What the compact list shows. Empty if the table does not say."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By label."""
    added_to: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the dice that their figures are added to."""
    in_full: tuple[str, ...] = ()
    """An entry shows the rows that these point to, and not only their names."""
    belongs_to: str = ""
    sections: Sections | None = None
    order_by: str = ""

    def __post_init__(self) -> None:
        freeze(self, "groups", "added_to")

    @property
    def placing(self) -> tuple[str, ...]:
        """The columns that say where a row stands."""
        names = (self.belongs_to, self.order_by, self.sections.column if self.sections else "")
        return tuple(filter(None, names))


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Entry):
    columns: Mapping[str, Column]
    rows: Mapping[str, Row]
    layout: Layout
    arrangement: Arrangement = field(default_factory=Arrangement)
    matrix: Matrix | None
    grid: Grid | None
    name_label: str
    text_label: str
    die: Dice | None
    modifier: Modifier | None
    gaps: tuple[Gap, ...]
    checks: tuple[TableCheck, ...]

    def __post_init__(self) -> None:
        freeze(self, "columns", "rows")

    @property
    def is_listed(self) -> bool:
        """Whether its topic holds only a compact list, and its rows stand on other pages."""
        return self.layout in ("pages", "in-place")

    @property
    def owners(self) -> str:
        """The table to whose rows its own belong, if any."""
        belongs_to = self.arrangement.belongs_to
        return self.columns[belongs_to].type.target if belongs_to else ""

    @property
    def range_columns(self) -> tuple[str, ...]:
        return tuple(name for name, column in self.columns.items() if column.type.kind == "range")
