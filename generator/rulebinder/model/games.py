"""Topics, games and the project."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.model import addresses
from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry, Note, Source, Unit
from rulebinder.model.frozen import freeze
from rulebinder.model.languages import Language, Translation
from rulebinder.model.pictures import PictureFile
from rulebinder.model.procedures import Procedure
from rulebinder.model.shared import Function, NamedConstant
from rulebinder.model.tables import Table
from rulebinder.model.values import Prose

FORMATS = (1, 2)
"""The versions of the rule format. In the second, text is Markdown, and `d66` and `d666` are read as digits."""
FORMAT = 2
"""The one in which new games start."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic(Entry):
    """One rule file, one page. Its id is the file's path in the game's folder, without the ending."""

    contents: tuple[str, ...]
    """The names of its tables, calculators and procedures, in the file's order."""
    formerly: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Backlink:
    origin: str
    """The key of the entry that refers."""
    column: str
    """The column of the origin's table that holds the reference; empty for a link in text."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: str
    format: int
    title: str
    text: Prose
    credit: Prose
    licence: Prose
    aliases: tuple[str, ...]
    source: Source | None
    notes: tuple[Note, ...]
    accent: str
    """`#rrggbb`, or empty."""
    featured: tuple[str, ...]
    """The calculators for the home page."""
    screen: tuple[str, ...]
    """What the GM screen shows until the reader chooses; empty if the game does not say."""
    added_to: Mapping[str, tuple[str, ...]]
    """Under their dice, the words that follow a bonus to them in a text: `to hit`."""
    units: Mapping[str, tuple[Unit, ...]]
    """Each set of mixed units, such as `coins`, from the largest to the smallest."""
    file: str
    base: "Game | None"
    """The game that it is a variant of."""
    base_ships: bool
    """Whether that comes with Rulebinder, and so is no part of the project."""
    printing: str
    """What it is called if it is a later printing of its base: "Second printing"."""
    language: Language
    translation: Translation | None
    """Set if its words come from a PO file."""
    topics: Mapping[str, Topic]
    tables: Mapping[str, Table]
    calculators: Mapping[str, Calculator]
    procedures: Mapping[str, Procedure]
    constants: Mapping[str, NamedConstant]
    functions: Mapping[str, Function]
    entries: Mapping[str, Entry]
    """Every topic, table, row, calculator, procedure and step, by key."""
    pictures: Mapping[str, PictureFile]
    """Those that its texts show, by their paths in the game's folder."""
    backlinks: Mapping[str, tuple[Backlink, ...]]
    """By the key of the entry that is referred to. Derived columns give none."""

    def __post_init__(self) -> None:
        freeze(self, "topics", "tables", "calculators", "procedures", "constants", "functions", "entries", "pictures")
        freeze(self, "added_to", "units")

    @property
    def untranslated(self) -> "Game":
        """Itself, or else the game that it is a translation of."""
        return self.base.untranslated if self.base and self.translation else self

    @property
    def is_translated(self) -> bool:
        return bool(self.translation or (self.base and self.base.is_translated))

    @property
    def formats(self) -> frozenset[int]:
        """Those in which its own files and its bases' are written."""
        return frozenset({self.format, *(self.base.formats if self.base else ())})

    @property
    def module(self) -> str:
        return self.id.replace("-", "_")

    @property
    def url(self) -> str:
        return addresses.game_page(self.id)


@dataclass(frozen=True, slots=True, kw_only=True)
class Project:
    games: Mapping[str, Game]
    title: str = "Rulebinder"
    package: str = "tabletop_rules"
    version: str = "1.0.0"
    site_url: str = ""
    """Ends in a slash, or is empty."""
    repository: str = ""
    """Has no slash at its end."""
    branch: str = "main"
    rules_path: str = "rules"
    """Where the rules folder lies in the repository."""

    def __post_init__(self) -> None:
        freeze(self, "games")
