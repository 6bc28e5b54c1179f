"""Follows `formerly`, so that a row or page under a new id is still the same one."""

from collections.abc import Mapping

from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.games import Game


def renames(old: Game, new: Game) -> dict[str, str]:
    """The key that each renamed entry has now, by the key that it had."""
    found = {TOPIC_KEY + name: topic.key for topic in new.topics.values() for name in topic.formerly}
    for table in new.tables.values():
        found |= {f"{table.id}/{id}": row.key for row in table.rows.values() for id in row.formerly}
    heirs = {now: was for was, now in found.items() if was in old.entries and now not in old.entries}
    return {was: now for now, was in heirs.items()}  # of two rows that were merged, one counts as removed


def renamed_row(table: str, id: str, renamed: Mapping[str, str]) -> str:
    return renamed.get(f"{table}/{id}", id).rpartition("/")[2]
