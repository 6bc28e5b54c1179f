"""A table as a file has it: a grid of text cells, or columns of them under headings."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import NamedTuple, Self, TypeAlias

from rulebinder.diagnostics import suggest
from rulebinder.exchange.names import snake
from rulebinder.exchange.request import Request, quoted
from rulebinder.model.entries import Display
from rulebinder.model.types import Type
from rulebinder.model.values import Dice
from rulebinder.present.notation import Written

_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_HEADING_WITH_UNIT = re.compile(r"(.{1,80}\S) ?[(\[]([^()\[\]]{1,12})[)\]]")


class Measure(NamedTuple):
    """A number with the marks around it: `$5`, `30 ft.`"""

    prefix: str
    digits: str
    unit: str


class StoredNumber(str):
    """A number that the file stored as a number, so its point is a decimal point and its slash a fraction's."""


class FormattedNumber(StoredNumber):
    """A workbook's number as it is shown, such as `($1,500.00)`. It need not be parsed again."""

    measure: Measure
    stored: str
    """The number behind it."""
    is_scaled: bool
    """Whether it is shown in hundredths or in thousands."""
    is_rounded: bool

    def __new__(cls, shown: str, *, measure: Measure, stored: str, is_scaled: bool, is_rounded: bool) -> Self:
        number = super().__new__(cls, shown)
        number.measure, number.stored, number.is_scaled, number.is_rounded = measure, stored, is_scaled, is_rounded
        return number


class StoredDate(str):
    """A date that the file stored as a date, however it is shown."""


Cell: TypeAlias = str | tuple[str, ...]
"""A text, or a list of texts in a format that has lists."""


@dataclass(frozen=True)
class GridRow:
    line: int
    cells: list[str]
    merged: set[int] = dataclasses.field(default_factory=set)
    """The indexes of the cells that are merged with the one above, and repeat it."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Declared(NamedTuple):
    """A column as one of our own exports describes it."""

    type: Type
    display: Display
    hidden: bool


@dataclass(frozen=True, kw_only=True)
class About:
    """What a file says of a table, beside its cells. Only the file of a tool for tables says more than a title."""

    name: str = ""
    """By which the file's other tables name it. If it is set, the grid's first row is its headings."""
    title: str = ""
    text: str = ""
    die: str = ""
    work: str = ""
    page: str = ""
    credit: str = ""
    licence: str = ""
    topic: str = ""
    topic_title: str = ""
    topic_text: str = ""
    result: str = ""
    """The heading over what a roll gives."""
    is_markdown: bool = False
    is_list: bool = False
    """It is there to be rolled on, even if its rows have no numbers."""
    finds_dice: bool = False
    """Dice stand in its results as plain words."""
    remarks: tuple[str, ...] = ()
    columns: Mapping[str, Declared] = dataclasses.field(default_factory=dict)
    """By heading."""
    settings: Mapping[str, Written] = dataclasses.field(default_factory=dict)
    """More of the table's keys, as a rule file has them."""


@dataclass(frozen=True)
class Grid:
    """The rows of a file that have anything in them. Titles, headings and totals are not yet told apart."""

    rows: list[GridRow]
    separator: str = ""
    about: About = About()


@dataclass(frozen=True, eq=False)
class Field:
    """One of a sheet's columns. It becomes a column of the table, or the rows' ids, names or texts."""

    heading: str
    cells: tuple[Cell, ...]
    place: int
    """Which of the file's columns it is, counting from 1."""
    is_for_new_rows: bool = False
    """The user did not ask for it, so it changes no row that exists."""

    @property
    def key(self) -> str:
        return snake(self.heading)

    @property
    def label(self) -> str:
        """The heading without its unit: `Weight` for `Weight (lb)`."""
        match = _HEADING_WITH_UNIT.fullmatch(self.heading)
        return match[1] if match else self.heading

    @property
    def unit(self) -> str:
        match = _HEADING_WITH_UNIT.fullmatch(self.heading)
        return match[2].strip() if match else ""

    @property
    def texts(self) -> list[str]:
        return [as_text(cell) for cell in self.cells]

    @property
    def is_empty(self) -> bool:
        return not any(self.cells)


@dataclass(frozen=True)
class Sheet:
    """Columns under headings, with nothing in them but the table's rows."""

    fields: tuple[Field, ...]
    lines: tuple[int, ...]
    """Where each row starts in the file."""
    separator: str = ""
    has_headings: bool = True
    die: Dice | None = None
    about: About = About()

    def with_fields(self, fields: Iterable[Field]) -> "Sheet":
        return replace(self, fields=tuple(fields))

    def named(self, wanted: str) -> Field | None:
        """The column that a flag names: by its heading, else by its place, else by a heading spelled much like it."""
        by_heading = [field for field in self.fields if field.heading == wanted]
        by_place = [field for field in self.fields if str(field.place) == wanted]
        by_spelling = [field for field in self.fields if snake(wanted) in (field.key, snake(field.label))]
        found = by_heading or by_place or by_spelling
        return found[0] if found else None

    def find(self, request: Request, wanted: str) -> Field:
        if found := self.named(wanted):
            return found
        known = [field.heading for field in self.fields]
        raise request.failure("unknown-name", f"the file has no column {quoted(wanted)}", suggest(wanted, known))

    def matching(self, wanted: str) -> list[Field]:
        """The columns that a flag names, where `*` stands for any letters."""
        found = self.named(wanted)
        if "*" not in wanted or (found and found.heading == wanted):
            return [found] if found else []
        pattern = wanted.casefold()
        fields = [
            field
            for field in self.fields
            if fnmatchcase(field.heading.casefold(), pattern) or fnmatchcase(field.key, pattern)
        ]
        return fields or ([found] if found else [])

    def find_all(self, request: Request, wanted: str) -> list[Field]:
        return self.matching(wanted) or [self.find(request, wanted)]


def as_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else ", ".join(cell)


def cleaned(text: str) -> str:
    """The text without what cannot be seen: control characters, stray or no-break spaces, split accents."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = _LINE_ENDS.sub("\n", text.replace("\xa0", " "))
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return "\n".join(line.rstrip() for line in text.split("\n")).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_empty_end(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]
