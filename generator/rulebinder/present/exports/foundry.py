"""A table as a RollTable of Foundry VTT, with the fields of version 13 and of those before it."""

import hashlib
import json
import re
import zlib
from collections.abc import Mapping
from html import escape
from typing import Any

from rulebinder.model.games import Game
from rulebinder.model.prose import Inline, InlineRoll, Line, Link, Styled, TableCall, flattened, words
from rulebinder.model.tables import Row, Table
from rulebinder.model.values import Dice, Prose, Range
from rulebinder.present.exports.declarations import as_markdown, declarations, row_texts
from rulebinder.present.table_rolls import gives_text

FLAG = "rulebinder"
_TAGS = {"emphasis": "em", "strong": "strong", "struck": "s"}
_SHOWN = ("name", "description", "text", "formula")


def table_foundry(game: Game, table: Table, die: Dice, column: str) -> str:
    """A RollTable has one column of ranges. Any others go in its flags."""
    results, unrolled = [], []
    for place, row in enumerate(table.rows.values()):
        kept = {"place": place, "row": {key: text for key, text in row_texts(game, row).items() if text}}
        if isinstance(span := row.cells[column], Range):
            results.append(_result(game, table, row, _ends(span, table, die), kept))
        else:
            unrolled.append(kept)
    credit, licence = as_markdown(game, game.credit), as_markdown(game, game.licence)
    lines = [line for text in (table.text, game.credit, game.licence) for line in _html(game, text)]
    document: dict[str, Any] = {
        "name": table.title,
        "description": "".join(f"<p>{line}</p>" for line in lines),
        "formula": formula(die),
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }
    more = {"text": as_markdown(game, table.text), "credit": credit, "licence": licence, "unrolled": unrolled}
    own = declarations(game, table) | {"by": column} | {key: value for key, value in more.items() if value}
    document["flags"] = {FLAG: own | {"shown": checksum(document)}}
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def checksum(document: Mapping[str, Any]) -> str:
    """Of what can be edited in Foundry, so that `import` can tell whether the flags still hold."""
    shown = "\n".join(str(document.get(key) or "") for key in _SHOWN)
    return f"c{zlib.crc32(shown.encode(errors='replace')):08x}"


def formula(dice: Dice) -> str:
    notation = {"d66": "d6*10+d6", "d666": "d6*100+d6*10+d6"}.get(str(dice), str(dice))
    notation = re.sub(r"limit[0-9]+", "", re.sub("!+", "x", notation)).replace("ro", "r")
    return re.sub(r"(?<![0-9a-zA-Z])d", "1d", notation)


def _ends(span: Range, table: Table, die: Dice) -> list[int]:
    """An open end goes as far as a roll can."""
    least, most = (table.modifier.low, table.modifier.high) if table.modifier else (0, 0)
    low = span.low if span.low is not None else min(die.low + min(least, 0), span.high or die.low)
    return [low, span.high if span.high is not None else max(die.high + max(most, 0), low)]


def _result(game: Game, table: Table, row: Row, ends: list[int], kept: dict[str, Any]) -> dict[str, Any]:
    lines = _html(game, row.text)
    if not gives_text(row):
        lines = [escape(row.title, quote=False), *lines]
    for name, column in table.columns.items():
        cell = row.cells[name]
        shown = "<br>".join(_html(game, cell)) if isinstance(cell, Prose) else escape(kept["row"].get(name, ""))
        if shown and name not in table.range_columns and not column.hidden:
            lines.append(f"{escape(column.display.label)}: {shown} {escape(column.display.unit)}".rstrip())
    result = {
        "_id": hashlib.sha256(f"{game.id}/{row.key}".encode()).hexdigest()[:16],
        "name": row.title,
        "description": "<br>".join(lines),
        "text": "<br>".join(lines),
        "range": ends,
        "weight": ends[1] - ends[0] + 1,
        "drawn": False,
    }
    return result | {"flags": {FLAG: kept | {"range": ends, "shown": checksum(result)}}}


def _html(game: Game, text: Prose) -> list[str]:
    return [_line(game, line) for line in flattened(text.blocks)]


def _line(game: Game, line: Line) -> str:
    return "".join(_part(game, part) for part in line)


def _part(game: Game, part: Inline) -> str:
    if isinstance(part, Styled):
        return f"<{_TAGS[part.style]}>{_line(game, part.parts)}</{_TAGS[part.style]}>"
    if isinstance(part, Link) and part.target in game.tables and game.tables[part.target].die:
        return _table_link(game.tables[part.target], words(part.parts))
    if not isinstance(part, InlineRoll):
        return escape(words((part,)), quote=False).replace("\n", "<br>").replace("[[", "[ [")
    if isinstance(part.rolled, Dice):
        return f"[[{formula(part.rolled)}]]"
    if isinstance(part.rolled, TableCall):
        times = part.rolled.times
        link = _table_link(game.tables[part.rolled.table], part.rolled.title)
        if times is None:
            return link
        return f"[[{formula(times)}]] × {link}" if times.groups else f"{times} × {link}"
    odds = f"{part.rolled.ways} or less on [[1d{part.rolled.sides}]]"
    return f"({odds}: {_line(game, part.rolled.then)}; else {_line(game, part.rolled.otherwise)})"


def _table_link(table: Table, label: str) -> str:
    """By name, since Foundry gives a table a new id when it is imported."""
    title, label = (escape(re.sub(r"[\[\]{}]", "", text), quote=False) for text in (table.title, label))
    return f"@RollTable[{title}]{{{label}}}"
