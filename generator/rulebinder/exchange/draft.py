"""A table as an import has understood it, before it is written."""

from dataclasses import dataclass, field

from rulebinder.exchange.sheet import About, Field
from rulebinder.model.entries import Display
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Range
from rulebinder.present.notation import Written

ROW_KEYS = ("id", "name", "text", "aliases")


@dataclass(frozen=True)
class Roles:
    """What each of a sheet's columns holds."""

    keys: dict[str, Field]
    """Those of the `ROW_KEYS` that the sheet has."""
    columns: dict[str, Field]
    """The others, by the name of the table's column."""


@dataclass(frozen=True)
class NewColumn:
    name: str
    type: Type
    display: Display
    hidden: bool = False


@dataclass(frozen=True)
class DraftRow:
    line: int
    """Where it stands in the file; 0 for a row of the table that the file lacks."""
    id: str
    old_id: str
    """The id of the table's row that it stands for; empty if it is new."""
    values: dict[str, Written]
    """What differs from that row. The empty text takes a value away."""

    @property
    def is_new(self) -> bool:
        return not self.old_id

    @staticmethod
    def unchanged(row_id: str) -> "DraftRow":
        return DraftRow(line=0, id=row_id, old_id=row_id, values={})


@dataclass(frozen=True)
class Draft:
    roles: Roles
    new_columns: list[NewColumn]
    rows: list[DraftRow]
    """All that the table is to have, in order."""
    die: Dice | None
    title: str
    belongs_to: str = ""
    """The name of the column that `--belongs-to` gave."""
    about: About = field(default_factory=About)


@dataclass(frozen=True)
class GridDraft:
    down: str
    across: str
    heads: list[Range]
    column: NewColumn
    """What every column of it is."""
    rows: list[DraftRow]
    cells: list[dict[str, Written]]
    """All the values of each row, changed or not."""
