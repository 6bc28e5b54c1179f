"""Finds entries by name. It is loaded by the first search, so that importing a game does not pay for it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

from .entries import Hit, Kind
from .errors import BadInput
from .ranking import Names, names, ranked
from .wording import quoted

if TYPE_CHECKING:
    from .games import Game


class _Listed(NamedTuple):
    kind: Kind
    id: str
    key: str
    name: str
    within: str
    """The title of what holds it."""
    entry: Any


_names: "WeakKeyDictionary[Game, list[Names]]" = WeakKeyDictionary()


def search(games: "Iterable[Game]", query: str, limit: int) -> tuple[Hit, ...]:
    if not isinstance(query, str):
        raise BadInput(f"`query` must be text, not {quoted(query)}.", "query")
    if type(limit) is not int or limit < 0:
        raise BadInput(f"`limit` must be a whole number from 0 up, not {quoted(limit)}.", "limit")
    entries: list[tuple[str, _Listed]] = []
    known: list[Names] = []
    for game in games:
        listed = list(_entries(game))
        if game not in _names:
            _names[game] = [names((each.name, *each.entry.aliases), each.within) for each in listed]
        entries += [(game.id, each) for each in listed]
        known += _names[game]
    return tuple(_hit(*entries[match.place], match.name) for match in ranked(query, known)[:limit])


def _hit(game: str, listed: _Listed, which: int) -> Hit:
    matched = (listed.name, *listed.entry.aliases)[which]
    return Hit(game=game, **listed._asdict(), matched=matched, url=listed.entry.url)


def _entries(game: "Game") -> Iterator[_Listed]:
    """Of two that match equally well, the earlier comes first."""
    for name, table in game.tables.items():
        yield _Listed("table", name, name, table.title, "", table)
    for name, calculator in game.calculators.items():
        yield _Listed("calculator", name, name, calculator.title, "", calculator)
    for name, procedure in game.procedures.items():
        yield _Listed("procedure", name, name, procedure.title, "", procedure)
    for name, table in game.tables.items():
        for row in table:
            yield _Listed("row", row.id, f"{name}/{row.id}", row.name, table.title, row)
    for name, procedure in game.procedures.items():
        for step in procedure:
            yield _Listed("step", step.id, f"{name}/{step.id}", step.name, procedure.title, step)
    for id, topic in game.topics.items():
        yield _Listed("topic", id, f"topic:{id}", topic.title, "", topic)
    yield _Listed("game", game.id, "", game.title, "", game)
