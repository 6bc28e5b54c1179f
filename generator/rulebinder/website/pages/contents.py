"""What stands on a page, and in which order."""

from dataclasses import dataclass, field

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry
from rulebinder.model.games import Game, Topic
from rulebinder.model.tables import Table
from rulebinder.website.pages.forms import is_large
from rulebinder.website.pages.tables import TableView

SCREEN = "gm-screen/"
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
    companions: dict[str, list[Calculator]] = {}
    for name in topic.contents:
        if (calculator := game.calculators.get(name)) and calculator.beside:
            companions.setdefault(calculator.beside, []).append(calculator)
    found: list[Spread] = []
    for entry in (game.entries[name] for name in topic.contents):
        if isinstance(entry, Calculator) and entry.beside:
            continue
        calculators = companions.get(entry.id, [])
        spread = Spread([entry], [each for each in calculators if not is_large(each)])
        while found and _belongs_with(found[-1], spread):
            spread.main[:0] = found.pop().main
        found += [spread, *(Spread([each]) for each in calculators if is_large(each))]
    return found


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
    return [game.calculators[name] for name in game.featured or list(game.calculators)[:_FEATURED]]


def default_pins(game: Game) -> list[str]:
    short_tables = [name for name, table in game.tables.items() if len(table.rows) <= _DEFAULT_PIN_ROWS]
    return list(game.screen) or [*short_tables, *(each.id for each in featured(game))][:_DEFAULT_PINS]


def needs_notice(game: Game) -> bool:
    """A game that names no licence is someone else's. Its page says so, unless its own words already do."""
    return not game.licence and "unofficial" not in f"{game.text.plain} {game.credit.plain}".lower()
