"""What a roll on a table gives, and how often."""

import re
import textwrap
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import inf

from rulebinder.model.entries import Entry
from rulebinder.model.prose import Chance, InlineRoll, Line, inlines, within
from rulebinder.model.tables import Column, Row, Table
from rulebinder.model.values import Dice, Prose, Range
from rulebinder.runtimes.python import BadInput

ELLIPSIS = "…"
LONGEST_NAME = 80
_SHORTENED_NAME = 60
_FIRST_SENTENCE_OR_LINE = re.compile(rf".{{8,{LONGEST_NAME}}}?[.!?](?= +[A-Z])|.{{1,{LONGEST_NAME}}}$", re.MULTILINE)
_BEFORE_ASIDE = re.compile(rf"[^(\n]{{8,{LONGEST_NAME}}}(?= \([^()]*\)\.?\Z)")


def rolls_in(text: Prose) -> list[InlineRoll]:
    """But for those within a chance."""
    if not text.tree or "roll:" not in text.written:
        return []
    return [part for part in inlines(text.tree) if isinstance(part, InlineRoll)]


def rolls_on(line: Line) -> list[InlineRoll]:
    return [part for part in within(line) if isinstance(part, InlineRoll)]


def with_inner_rolls(rolls: list[InlineRoll]) -> Iterator[InlineRoll]:
    for roll in rolls:
        yield roll
        if isinstance(roll.rolled, Chance):
            yield from with_inner_rolls(rolls_on(roll.rolled.then + roll.rolled.otherwise))


def rolled_cells(row: Row) -> dict[str, Prose]:
    return {name: cell for name, cell in row.cells.items() if isinstance(cell, Prose) and rolls_in(cell)}


def is_part_of_result(row: Row, column: Column) -> bool:
    """Whether someone who has rolled the row is told this cell."""
    return not column.hidden and column.type.kind != "range" and row.cells[column.name] not in (None, (), Prose())


def start_of(words: str) -> str:
    """A name for a long text: its first sentence or line, what comes before its aside, or its first words."""
    if found := _FIRST_SENTENCE_OR_LINE.match(words) or _BEFORE_ASIDE.match(words):
        return found[0]
    first_words = textwrap.wrap(" ".join(words[: 2 * LONGEST_NAME].split()), _SHORTENED_NAME)[0]
    return first_words.rstrip(",;:") + ELLIPSIS


def name_for_result(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= LONGEST_NAME else start_of(line)


def name_starts_text(row: Entry) -> bool:
    name, text = row.title.removesuffix(ELLIPSIS), " ".join(row.text.plain.split())
    is_within_word = name[-1:].isalnum() and text[len(name) :][:1].isalnum()
    return bool(text) and text.startswith(name) and (row.title.endswith(ELLIPSIS) or not is_within_word)


def gives_text(row: Row) -> bool:
    """Whether a roll that lands on it gives its text, and not its name."""
    return bool(rolls_in(row.text)) or name_starts_text(row)


def name_repeats_text(row: Row) -> bool:
    """Whether a reader who sees the text has no use for the name."""
    is_whole = row.title == " ".join(row.text.plain.split())
    return name_starts_text(row) and (is_whole or row.title.endswith((ELLIPSIS, ".", "!", "?")))


def ends_of(span: Range) -> tuple[float, float]:
    return -inf if span.low is None else span.low, inf if span.high is None else span.high


def row_ranges(table: Table, column: str) -> dict[str, Range]:
    """Of the rows that have one, from the lowest."""
    spans = {id: cell for id, row in table.rows.items() if isinstance(cell := row.cells[column], Range)}
    return dict(sorted(spans.items(), key=lambda item: ends_of(item[1])))


def reachable_rows(table: Table, column: str, die: Dice, modifier: int = 0) -> list[Row]:
    """A total that no row holds gives the nearest row below it, or else the first."""
    spans = row_ranges(table, column)
    if not spans:
        return []
    starts, rows = [ends_of(span)[0] for span in spans.values()], [table.rows[id] for id in spans]
    places: set[int] = set()
    for low, high in die.totals():
        first, last = (max(0, bisect_right(starts, total + modifier) - 1) for total in (low, high))
        places.update(range(first, last + 1))
    return [rows[place] for place in sorted(places)]


def row_chances(table: Table, column: str) -> dict[str, Fraction]:
    """With no modifier, for each row that has a range. Empty if the die's odds are too much work."""
    try:
        ways = table.die.ways() if table.die else {}
    except BadInput:
        return {}
    totals, below = list(ways), [0, *accumulate(ways.values())]
    chances = {}
    for id, span in row_ranges(table, column).items() if ways else ():
        low, high = ends_of(span)
        chances[id] = Fraction(below[bisect_right(totals, high)] - below[bisect_left(totals, low)], below[-1])
    return chances
