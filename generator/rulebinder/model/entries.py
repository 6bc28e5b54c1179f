"""What everything that can be linked to has in common."""

from dataclasses import dataclass
from typing import Literal

from rulebinder.model import addresses
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.values import Prose

NoteKind = Literal["erratum", "assumption", "gap", "supplement"]


@dataclass(frozen=True, slots=True)
class Source:
    title: str = ""
    page: str = ""
    section: str = ""

    def __str__(self) -> str:
        abbreviation = "p." if self.page.isalnum() else "pp."
        page = f"{abbreviation} {self.page}" if self.page else ""
        return ", ".join(part for part in (self.title, self.section, page) if part)


@dataclass(frozen=True, slots=True)
class Note:
    kind: NoteKind
    text: Prose
    printed: str = ""
    credit: str = ""
    column: str = ""
    """On a row or table: the one column that the note is about."""
    when: Formula | None = None
    """On a calculator: the results that the note bears on."""


@dataclass(frozen=True, slots=True)
class Unit:
    """One of a game's `units`, such as a coin."""

    name: str
    worth: int
    """How many of the smallest unit it is."""
    one: str
    """What one of it is called."""
    in_totals: bool = True


@dataclass(frozen=True, slots=True)
class Display:
    """How a value is shown to a reader."""

    label: str
    unit: str = ""
    prefix: str = ""
    signed: bool = False
    empty: str = ""
    """What stands for an absent value or an empty list."""
    group: str = ""
    mixed_units: tuple[Unit, ...] = ()
    """The game's units that `unit` names, largest first. The value then counts the smallest."""
    quantities: bool = False
    """A list's repeats are shown as one item with a quantity."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A topic, table, row, calculator, procedure or step."""

    id: str
    key: str
    """As a link names it: `topic:falling`, `surfaces`, `surfaces/water`."""
    title: str
    """Its `title`, or its `name` if it is a row or step."""
    text: Prose
    aliases: tuple[str, ...]
    source: Source | None
    """Its own, else that of what holds it."""
    notes: tuple[Note, ...]
    page: str
    """The page's address under the site's root: `demo/falling/`."""
    anchor: str
    """`surfaces` or `surfaces-water`; empty for a topic."""
    file: str
    """The rule file's path under the rules folder."""
    line: int

    @property
    def url(self) -> str:
        return addresses.url(self.page, self.anchor)


def usual_label(name: str) -> str:
    """What a column, input or the like is called if it has no `label`."""
    return name.replace("_", " ").capitalize()
