"""The Markdown of an entry's texts, as the packages and the JSON offer it."""

from rulebinder.model.entries import Entry
from rulebinder.model.games import Game
from rulebinder.model.tables import Row
from rulebinder.model.values import Prose
from rulebinder.present.markdown import MarkdownWriter


def entry_markdown(entry: Entry | Game, writer: MarkdownWriter) -> dict[str, str]:
    """Under `text` or a column's name. Left out is any that is only its plain text with blank lines put in."""
    values = {"text": entry.text, **(entry.cells if isinstance(entry, Row) else {})}
    texts = ((name, value, writer.text(value)) for name, value in values.items() if isinstance(value, Prose))
    return {name: markdown for name, prose, markdown in texts if markdown != prose.plain.replace("\n", "\n\n")}


def game_markdown(game: Game, site: str) -> dict[str, dict[str, str]]:
    """By each entry's address."""
    writer = MarkdownWriter(game, site)
    entries: list[Entry | Game] = [game, *game.entries.values()]
    return {site + entry.url: texts for entry in entries if (texts := entry_markdown(entry, writer))}
