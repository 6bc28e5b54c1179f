"""Entries in a few plain words, for search results, cards and the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, assert_never

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Display, Entry, Note
from rulebinder.model.games import Game, Topic
from rulebinder.model.procedures import Procedure, Step
from rulebinder.model.tables import Row, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.present.language import _, grouped, term
from rulebinder.runtimes.python.amounts import tally, with_quantity

_LISTED = 12

Kind: TypeAlias = Literal["table", "calculator", "procedure", "row", "step", "topic", "game"]


@dataclass(frozen=True, slots=True)
class Summary:
    game: Game
    entry: Table | Calculator | Procedure | Row | Step | Topic | Game
    kind: Kind
    holder: Table | Procedure | None = None

    @property
    def key(self) -> str:
        return self.entry.key if isinstance(self.entry, Entry) else ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.entry.title, *self.entry.aliases

    @property
    def within(self) -> str:
        return self.holder.title if self.holder else ""

    @property
    def facts(self) -> list[tuple[str, str]]:
        """A row's cells, or what another entry holds, each with its label."""
        entry, game = self.entry, self.game
        match entry:
            case Row():
                assert isinstance(self.holder, Table)
                return list(_cells(game, self.holder, entry))
            case Table():
                return _listed(_("Rows"), [row.title for row in entry.rows.values()])
            case Calculator():
                return _listed(_("Gives"), [output.display.label for output in entry.outputs.values()])
            case Procedure():
                return _listed(_("Steps"), [step.title for step in entry.steps.values()])
            case Topic():
                return _listed(_("Holds"), [game.entries[name].title for name in entry.contents])
            case Step() | Game():
                return []
            case _:
                assert_never(entry)

    @property
    def notes(self) -> list[str]:
        """With those of a row's table, which bear on the row too."""
        if isinstance(self.holder, Table):
            return [note_words(note, self.holder) for note in (*self.entry.notes, *self.holder.notes)]
        return [note_words(note, self.entry) for note in self.entry.notes]


def summaries(game: Game) -> Iterator[Summary]:
    """In the order in which the packages search, so that ties fall the same way."""
    yield from (Summary(game, table, "table") for table in game.tables.values())
    yield from (Summary(game, calculator, "calculator") for calculator in game.calculators.values())
    yield from (Summary(game, procedure, "procedure") for procedure in game.procedures.values())
    yield from (Summary(game, row, "row", table) for table in game.tables.values() for row in table.rows.values())
    yield from (Summary(game, step, "step", one) for one in game.procedures.values() for step in one.steps.values())
    yield from (Summary(game, topic, "topic") for topic in game.topics.values())
    yield Summary(game, game, "game")


def _cells(game: Game, table: Table, row: Row) -> Iterator[tuple[str, str]]:
    """Those that say something. A search result shows only the first few, so the list's columns lead."""
    arrangement = table.arrangement
    for name in dict.fromkeys([*arrangement.listed, *table.columns]):
        if name in (arrangement.belongs_to, arrangement.order_by):
            continue
        column, cell = table.columns[name], row.cells[name]
        is_blank = cell in (None, (), Prose()) and not column.display.empty
        if not (column.hidden or cell is False or is_blank):
            yield column.display.label, cell_words(game, cell, column.display)


def _listed(label: str, titles: list[str]) -> list[tuple[str, str]]:
    rest = " " + _("and {count} more", count=grouped(len(titles) - _LISTED)) if len(titles) > _LISTED else ""
    return [(label, _joined(titles[:_LISTED]) + rest)] if titles else []


def _joined(items: list[str]) -> str:
    separator = "; " if any("," in item for item in items) else ", "
    return separator.join(items)


def note_words(note: Note, about: Entry | Game) -> str:
    column = about.columns.get(note.column) if isinstance(about, Table) else None
    heading = wording.note_kind(note.kind)
    if column:
        heading += f" ({column.display.label})"
    words = f"{heading}: {note.text.plain.strip()}"
    if note.printed:
        words = _("{0} The source prints “{1}”.").format(words, note.printed)
    if note.credit:
        words = _("{0} Credit: {1}").format(words, note.credit)
    return words


def cell_words(game: Game, value: Value, display: Display) -> str:
    match value:
        case None | () | Prose(written=""):
            return display.empty or "—"
        case bool():
            return wording.yes_or_no(value)
        case int() | Fraction():
            return wording.amount(value, display)
        case str():
            return wording.choice(value)
        case Prose():
            return term(value.plain.strip())
        case Dice():
            return wording.with_unit(str(value), display)
        case Range():
            return wording.with_unit(wording.span(value), display)
        case RowRef():
            return game.entries[value.key].title
        case Reference():
            if not value.parameters:
                return value.name
            return f"{value.name} ({cell_words(game, value.parameters, display)})"
        case Pick():
            return _(
                "Choose {count} of: {options}", count=value.choose, options=cell_words(game, value.options, display)
            )
        case tuple() if display.quantities:
            return _joined([with_quantity(cell_words(game, item, display), count) for item, count in tally(value)])
        case tuple():
            return _joined([cell_words(game, item, display) for item in value])
        case _:
            assert_never(value)
