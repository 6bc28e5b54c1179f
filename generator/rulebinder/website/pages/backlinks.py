"""What refers to an entry, under headings."""

from collections import Counter

from rulebinder.model.entries import Entry
from rulebinder.model.games import Game
from rulebinder.model.tables import Table


def backlinks(game: Game, entry: Entry) -> dict[str, list[str]]:
    """The keys of the entries that refer to this one, by heading. Mentions in text come last."""
    groups: dict[str, dict[str, None]] = {}
    mentions: dict[str, None] = {}
    for link in game.backlinks.get(entry.key, ()):
        table = _holder(game, link.origin)
        if link.column and isinstance(table, Table):
            column = table.columns[link.column]
            heading = column.backlink or f"{table.title} ({column.display.label})"
            groups.setdefault(heading, {})[link.origin] = None
        elif link.origin != entry.key:
            mentions[link.origin] = None
    if mentions:
        groups.setdefault("Mentioned in", {}).update(mentions)
    return {heading: list(keys) for heading, keys in groups.items()}


def told_apart(game: Game, keys: list[str]) -> dict[str, str]:
    """What follows each link in a list: where two have one name, a row or step names what holds it."""
    names = Counter(game.entries[key].title for key in keys)
    asides = dict.fromkeys(keys, "")
    for key in keys:
        holder = _holder(game, key)
        if holder and names[game.entries[key].title] > 1:
            asides[key] = f" ({holder.title})"
    return asides


def _holder(game: Game, key: str) -> Entry | None:
    """The table of a row, or the procedure of a step."""
    holder, slash, _ = key.partition("/")
    return game.entries.get(holder) if slash else None
