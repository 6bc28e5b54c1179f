"""What stands on a page, and in which order."""

from dataclasses import dataclass, field
from typing import Literal

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry
from rulebinder.model.games import Game, Topic
from rulebinder.model.tables import Table
from rulebinder.website.pages.forms import is_large
from rulebinder.website.pages.tables import TableView

_ALL_TOPICS = 24
_NEARBY_TOPICS = 9
_FEATURED = 4
_DEFAULT_PINS = 12
_DEFAULT_PIN_ROWS = 20


@dataclass(slots=True)
class Spread:
    """Entries in one column, and the calculators that stand beside them."""

    main: list[Entry]
    beside: list[Calculator] = field(default_factory=list)


def spreads(game: Game, topic: Topic) -> list[Spread]:
    companions = _companions(game, topic)
    found: list[Spread] = []
    for name in topic.contents:
        entry = game.entries[name]
        if isinstance(entry, Calculator) and entry.beside:
            continue
        calculators = companions.get(name, [])
        spread = Spread([entry], beside=[each for each in calculators if not is_large(each)])
        while found and _belongs_with(found[-1], spread):
            spread.main = found.pop().main + spread.main
        found.append(spread)
        found += [Spread([each]) for each in calculators if is_large(each)]
    return found


def _companions(game: Game, topic: Topic) -> dict[str, list[Calculator]]:
    """The topic's calculators, by the table that each asks to stand beside."""
    companions: dict[str, list[Calculator]] = {}
    for name in topic.contents:
        calculator = game.calculators.get(name)
        if calculator and calculator.beside:
            companions.setdefault(calculator.beside, []).append(calculator)
    return companions


def _belongs_with(earlier: Spread, spread: Spread) -> bool:
    """A calculator also stands beside the tables just above its own, if it uses them."""
    table = earlier.main[0]
    return isinstance(table, Table) and not earlier.beside and any(table.id in each.tables for each in spread.beside)


def width(game: Game, spread: Spread) -> int:
    """In em. Where the page has less room than this to spare, the calculators go underneath."""
    return max(TableView(game, entry).width for entry in spread.main if isinstance(entry, Table))


def nearby(topics: list[Topic], place: int) -> list[Topic]:
    """The topics that a page lists. A large game lists only neighbours, so that no page grows with the game."""
    if len(topics) <= _ALL_TOPICS:
        return topics
    first = max(0, min(place - _NEARBY_TOPICS // 2, len(topics) - _NEARBY_TOPICS))
    return topics[first : first + _NEARBY_TOPICS]


def featured(game: Game) -> list[Calculator]:
    names = game.featured or list(game.calculators)[:_FEATURED]
    return [game.calculators[name] for name in names]


def default_pins(game: Game) -> list[str]:
    if game.screen:
        return list(game.screen)
    tables = [table for table in game.tables.values() if not table.owners]
    short_tables = [table.id for table in tables if len(table.rows) <= _DEFAULT_PIN_ROWS]
    calculators = [calculator.id for calculator in featured(game)]
    return (short_tables + calculators)[:_DEFAULT_PINS]


def has_calculator(game: Game, topic: Topic) -> bool:
    return any(name in game.calculators for name in topic.contents)


def has_list(game: Game, topic: Topic) -> bool:
    return any(game.tables[name].is_listed for name in topic.contents if name in game.tables)


def has_die(game: Game, topic: Topic) -> bool:
    return any(game.tables[name].die for name in topic.contents if name in game.tables)


def kind_of(game: Game, entry: Entry) -> Literal["table", "calculator", "procedure"]:
    """What one of a topic's contents is."""
    if entry.id in game.tables:
        return "table"
    return "calculator" if entry.id in game.calculators else "procedure"


def needs_notice(game: Game) -> bool:
    """A game that names no licence is someone else's. Its page says so, unless its own words already do."""
    return not game.licence and "unofficial" not in f"{game.text.plain} {game.credit.plain}".lower()
