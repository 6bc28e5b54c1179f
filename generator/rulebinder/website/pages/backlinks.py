"""What refers to an entry, under headings."""

from collections import Counter
from typing import NamedTuple
from urllib.parse import urlencode

from rulebinder.model.entries import Entry
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.blocks import place_of
from rulebinder.present.language import _

_MOST_LINKS = 60


class ListLink(NamedTuple):
    table: Table
    rows: int
    query: str


def backlinks(game: Game, entry: Entry) -> dict[str, list[str]]:
    """The keys of the entries that refer to this one, by heading. Mentions in text come last."""
    groups: dict[str, dict[str, None]] = {}
    mentions: dict[str, None] = {}
    for link in game.backlinks.get(entry.key, ()):
        table = _holder(game, link.origin)
        if link.column and isinstance(table, Table):
            if link.column == table.arrangement.belongs_to:
                continue  # the row stands on this entry's page
            column = table.columns[link.column]
            heading = column.backlink or f"{table.title} ({column.display.label})"
            groups.setdefault(heading, {})[link.origin] = None
        elif link.origin != entry.key:
            mentions[link.origin] = None
    if mentions:
        groups.setdefault(_("Mentioned in"), {}).update(mentions)
    return {heading: list(keys) for heading, keys in groups.items()}


def in_lists(game: Game, entry: Entry, keys: list[str]) -> tuple[list[str], list[ListLink]]:
    """Thousands of entries may refer to one. Returns the keys to link to, and lists that stand for the rest."""
    counts = Counter(key.partition("/")[0] for key in keys if "/" in key)
    tables = [game.tables[name] for name, count in counts.items() if count > _MOST_LINKS and name in game.tables]
    links = [
        ListLink(table, counts[table.id], _filter(game, entry, table, keys)) for table in tables if table.is_listed
    ]
    summed_up = tuple(f"{link.table.id}/" for link in links)
    return [key for key in keys if not key.startswith(summed_up)], links


def _filter(game: Game, entry: Entry, table: Table, keys: list[str]) -> str:
    """The query that narrows the table's list to these rows: by a column of rows if one does, else by the name."""
    rows = {key for key in keys if key.startswith(f"{table.id}/")}
    for name, column in table.columns.items():
        if column.type.item.kind == "row" and not column.hidden:
            origins = {link.origin for link in game.backlinks[entry.key] if link.column == name}
            if rows <= origins:
                return urlencode({f"{table.id}.{name}": entry.id})
    return urlencode({f"{table.id}.text": entry.title})


def told_apart(game: Game, keys: list[str]) -> dict[str, str]:
    """What follows each link in a list: where two have one name, a row or step names what holds it."""
    names = Counter(game.entries[key].title for key in keys)
    asides = dict.fromkeys(keys, "")
    for key in keys:
        holder = _holder(game, key)
        if holder and names[game.entries[key].title] > 1:
            asides[key] = f" ({place_of(game, key) or holder.title})"
    return asides


def _holder(game: Game, key: str) -> Entry | None:
    """The table of a row, or the procedure of a step."""
    holder, slash, _ = key.partition("/")
    return game.entries.get(holder) if slash else None
