"""A text that holds rolls, as the runtimes fill it in: words, and a step for each roll."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias, assert_never

from rulebinder.model.entries import Entry
from rulebinder.model.games import Game
from rulebinder.model.prose import Chance, InlineRoll, Line, Styled, TableCall, flattened, words
from rulebinder.model.tables import Row
from rulebinder.model.values import Dice, Prose
from rulebinder.present.table_rolls import gives_text, rolled_cells, rolls_in

Step: TypeAlias = dict[str, Any]
Pieces: TypeAlias = list[str | Step]


def has_rolls(game: Game) -> bool:
    return any(table.die for table in game.tables.values()) or bool(game_pieces(game, ""))


def game_pieces(game: Game, site: str) -> dict[str, dict[str, Pieces]]:
    """By the address of each entry that has any."""
    entries: list[Entry | Game] = [game, *game.entries.values()]
    found = {site + entry.url: entry_pieces(game, entry) for entry in entries}
    return {url: texts for url, texts in found.items() if texts}


def entry_pieces(game: Game, entry: Entry | Game) -> dict[str, Pieces]:
    """Under `text`, and under the name of each cell. A row that has `text` here gives that when it is rolled."""
    texts = {"text": entry.text} if rolls_in(entry.text) else {}
    if isinstance(entry, Row):
        table = game.tables.get(entry.key.partition("/")[0])  # `check` runs a game with only the tables that it needs
        if entry.text and table and table.die and gives_text(entry):
            texts["text"] = entry.text
        texts |= rolled_cells(entry)
    return {name: _pieces(text) for name, text in texts.items()}


def _pieces(text: Prose) -> Pieces:
    if not rolls_in(text):
        return [text.plain]
    return _line_pieces(tuple(part for line in flattened(text.blocks) for part in ("\n", *line))[1:])


def _line_pieces(line: Line) -> Pieces:
    pieces: Pieces = []
    for is_words, group in groupby(_unstyled(line), key=lambda part: isinstance(part, str)):
        parts = list(group)
        pieces += ["".join(map(str, parts))] if is_words else parts
    return pieces


def _unstyled(line: Line) -> Iterator[str | Step]:
    for part in line:
        if isinstance(part, Styled):
            yield from _unstyled(part.parts)
        else:
            yield step_of(part) if isinstance(part, InlineRoll) else words((part,))


def step_of(roll: InlineRoll) -> Step:
    match rolled := roll.rolled:
        case Dice():
            return {"label": roll.written, "dice": rolled}
        case TableCall():
            options = {"by": rolled.column, "modifier": rolled.modifier, "die": rolled.die, "times": rolled.times}
            step = {"label": rolled.title, "table": rolled.table} | {key: one for key, one in options.items() if one}
            if rolled.times:
                count = f"{rolled.times} {'different' if rolled.different else '×'}"
                step |= {"label": f"{count} {rolled.title}", "each": rolled.title, "different": rolled.different}
            return step
        case Chance():
            odds = f"{rolled.ways}%" if rolled.sides == 100 else f"{rolled.ways} in {rolled.sides}"
            branches = {"then": _line_pieces(rolled.then), "else": _line_pieces(rolled.otherwise)}
            return {"label": f"{odds} chance", "chance": (rolled.ways, rolled.sides), **branches}
        case _:
            assert_never(rolled)
