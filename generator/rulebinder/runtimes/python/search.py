"""Finds entries by name. It is loaded by the first search, so that importing a game does not pay for it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from .entries import Hit, Kind
from .errors import BadInput
from .ranking import Names, names, ranked
from .wording import quoted

if TYPE_CHECKING:
    from .games import Game

_Listed = tuple[Kind, str, str, str, Any]
"""An entry's kind, key and name, the title of what holds it, and the entry."""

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
            _names[game] = [names((name, *entry.aliases), within) for _, _, name, within, entry in listed]
        entries += [(game.id, each) for each in listed]
        known += _names[game]
    return tuple(_hit(*entries[match.place], match.name) for match in ranked(query, known)[:limit])


def _hit(game: str, listed: _Listed, which: int) -> Hit:
    kind, key, name, within, entry = listed
    id = entry.name if kind in ("table", "calculator", "procedure") else entry.id
    matched = (name, *entry.aliases)[which]
    return Hit(
        game=game, kind=kind, id=id, key=key, name=name, within=within, matched=matched, url=entry.url, entry=entry
    )


def _entries(game: "Game") -> Iterator[_Listed]:
    """Of two that match equally well, the earlier comes first."""
    yield from (("table", name, table.title, "", table) for name, table in game.tables.items())
    yield from (("calculator", name, each.title, "", each) for name, each in game.calculators.items())
    yield from (("procedure", name, each.title, "", each) for name, each in game.procedures.items())
    for name, table in game.tables.items():
        yield from (("row", f"{name}/{row.id}", row.name, table.title, row) for row in table)
    for name, procedure in game.procedures.items():
        yield from (("step", f"{name}/{step.id}", step.name, procedure.title, step) for step in procedure)
    yield from (("topic", f"topic:{id}", topic.title, "", topic) for id, topic in game.topics.items())
    yield "game", "", game.title, "", game
