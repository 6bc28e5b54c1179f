"""Entries in a few plain words, for search results, cards and the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Display, Entry, Note
from rulebinder.model.games import Game, Topic
from rulebinder.model.procedures import Procedure
from rulebinder.model.tables import Row, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording

_LISTED = 12


@dataclass(frozen=True, slots=True)
class Summary:
    game: Game
    entry: Entry | Game
    kind: str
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
            case Row() if isinstance(self.holder, Table):
                cells = (
                    (one.display, entry.cells[name]) for name, one in self.holder.columns.items() if not one.hidden
                )
                return [
                    (display.label, cell_words(game, cell, display))
                    for display, cell in cells
                    if cell is not False and (display.empty or cell not in (None, (), Prose()))
                ]
            case Table():
                return _listed("Rows", [row.title for row in entry.rows.values()])
            case Calculator():
                return _listed("Gives", [output.display.label for output in entry.outputs.values()])
            case Procedure():
                return _listed("Steps", [step.title for step in entry.steps.values()])
            case Topic():
                return _listed("Holds", [game.entries[name].title for name in entry.contents])
        return []

    @property
    def notes(self) -> list[str]:
        """With those of a row's table, which bear on the row too."""
        table = self.holder if isinstance(self.holder, Table) else self.entry
        inherited = table.notes if table is not self.entry else ()
        return [note_words(note, table) for note in (*self.entry.notes, *inherited)]


def summaries(game: Game) -> Iterator[Summary]:
    """In the order in which the packages search, so that ties fall the same way."""
    yield from (Summary(game, table, "table") for table in game.tables.values())
    yield from (Summary(game, calculator, "calculator") for calculator in game.calculators.values())
    yield from (Summary(game, procedure, "procedure") for procedure in game.procedures.values())
    yield from (Summary(game, row, "row", table) for table in game.tables.values() for row in table.rows.values())
    yield from (Summary(game, step, "step", one) for one in game.procedures.values() for step in one.steps.values())
    yield from (Summary(game, topic, "topic") for topic in game.topics.values())
    yield Summary(game, game, "game")


def _listed(label: str, titles: list[str]) -> list[tuple[str, str]]:
    rest = f" and {len(titles) - _LISTED:,} more" if len(titles) > _LISTED else ""
    return [(label, _joined(titles[:_LISTED]) + rest)] if titles else []


def _joined(items: list[str]) -> str:
    return ("; " if any("," in item for item in items) else ", ").join(items)


def note_words(note: Note, about: Entry | Game) -> str:
    column = about.columns.get(note.column) if isinstance(about, Table) else None
    words = f"{note.kind.capitalize()}{f' ({column.display.label})' if column else ''}: {note.text.plain.strip()}"
    printed = note.printed and f" The source prints “{note.printed}”."
    return words + printed + (note.credit and f" Credit: {note.credit}")


def cell_words(game: Game, value: Value, display: Display) -> str:
    match value:
        case None | () | Prose(parts=()):
            return display.empty or "—"
        case bool():
            return "Yes" if value else "No"
        case int() | Fraction():
            return wording.amount(value, display)
        case str():
            return wording.choice(value)
        case Prose():
            return value.plain.strip()
        case Dice() | Range():
            return wording.with_unit(wording.span(value) if isinstance(value, Range) else str(value), display)
        case RowRef():
            return game.entries[value.key].title
        case Reference():
            return value.name + (f" ({cell_words(game, value.parameters, display)})" if value.parameters else "")
        case Pick():
            return f"Choose {value.choose} of: {cell_words(game, value.options, display)}"
        case _:
            return _joined([cell_words(game, item, display) for item in value])
