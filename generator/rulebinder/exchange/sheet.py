"""A table as a file has it: columns of text under headings."""

import re
import unicodedata
from dataclasses import dataclass
from typing import TypeAlias

from rulebinder.diagnostics import suggest
from rulebinder.exchange.names import snake
from rulebinder.exchange.request import Request, quoted
from rulebinder.model.values import Dice

MOST_BYTES = 16_000_000
MOST_COLUMNS = 500
MOST_TABLES = 200
MOST_ROWS = 50_000
MOST_CELLS = 500_000
MOST_PARTS = 1_000_000  # lines, separators, values or XML elements: what can be counted before a file is parsed

_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


class Figure(str):
    """A number that the file stored as a number, so its point is a decimal point."""


Cell: TypeAlias = str | tuple[str, ...]
GridRow: TypeAlias = tuple[int, list[str]]
"""A line's number, and its cells."""


@dataclass(frozen=True, eq=False)
class Field:
    heading: str
    cells: tuple[Cell, ...]
    place: int
    """Which of the file's columns it is, counting from 1."""

    @property
    def key(self) -> str:
        return snake(self.heading)

    @property
    def texts(self) -> list[str]:
        """Each cell as one text."""
        return [cell if isinstance(cell, str) else ", ".join(cell) for cell in self.cells]


@dataclass(frozen=True)
class Sheet:
    fields: tuple[Field, ...]
    lines: tuple[int, ...]
    """Where each row starts in the file."""
    separator: str = ""
    headed: bool = True
    die: Dice | None = None
    title: str = ""
    """What the file calls the table, if anything."""

    def named(self, wanted: str) -> Field | None:
        """The column that a flag names."""
        for matches in (
            lambda field: field.heading == wanted,
            lambda field: str(field.place) == wanted,
            lambda field: snake(wanted) in (field.key, snake(without_unit(field.heading)[0])),
        ):
            if found := next(filter(matches, self.fields), None):
                return found
        return None

    def find(self, request: Request, wanted: str) -> Field:
        if found := self.named(wanted):
            return found
        known = [field.heading for field in self.fields]
        raise request.failure("unknown-name", f"the file has no column {quoted(wanted)}", suggest(wanted, known))


def cleaned(text: str) -> str:
    """The text without what cannot be seen: control characters, stray or no-break spaces, split accents."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text.replace("\xa0", " "))))
    return "\n".join(line.rstrip() for line in text.split("\n")).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_unit(heading: str) -> tuple[str, str]:
    """`Weight (lb)` gives `Weight` and `lb`."""
    match = re.fullmatch(r"(.{1,80}\S) ?[(\[]([^()\[\]]{1,12})[)\]]", heading)
    return (match[1], match[2].strip()) if match else (heading, "")


def check_limit(request: Request, count: int, most: int, things: str) -> None:
    if count > most:
        advice = "split it, or copy just the table into a file of its own"
        raise request.failure("limit", f"the file is past the limit of {most:,} {things}", advice)


def check_size(request: Request, rows: int, columns: int) -> None:
    check_limit(request, rows, MOST_ROWS, "rows")
    check_limit(request, columns, MOST_COLUMNS, "columns")
    check_limit(request, rows * columns, MOST_CELLS, "cells")
