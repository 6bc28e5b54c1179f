"""Makes the files of a variant with one sample house rule, for a new project."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.model.dependencies import needs
from rulebinder.model.games import FORMAT, Game
from rulebinder.model.tables import Column, Row, Table
from rulebinder.present.notation import inline
from rulebinder.resources import shipped

GAME = "house-rules"
_CELLS_TRIED = 20


def house_rule_files(base_id: str, empty_folder: Path) -> dict[str, str]:
    """By their paths under the rules folder. The sample raises one number, by a change that passes every check."""
    cache = Cache()
    games = compile_rules(shipped("rules"), thorough=False, only=base_id).require().games
    if base_id not in games:
        message = f"no game `{base_id}` ships with Rulebinder"
        raise Failure(Diagnostic("unknown-base", message, Span(""), suggest(base_id, games)))
    base = games[base_id]
    title = inline(f"{base.title}, our way", in_braces=False)
    settings = {f"{GAME}/game.yaml": f"format: {FORMAT}\ntitle: {title}\nextends: {base.id}\n"}
    for table, row, column, value in islice(_numbers(base), _CELLS_TRIED):
        topic = next(topic for topic in base.topics.values() if table.id in topic.contents)
        files = settings | {f"{GAME}/{topic.id}.yaml": _sample(base, table, row, column, value)}
        overlay = {path: text.encode() for path, text in files.items()}
        if not compile_rules(empty_folder, strict=True, cache=cache, overlay=overlay).diagnostics:
            return files
    return settings


def _numbers(game: Game) -> Iterator[tuple[Table, Row, Column, int]]:
    """Those that a featured calculator uses come first, so that the sample changes an answer."""
    used = [name for calculator in game.featured for name in needs(game.calculators[calculator])]
    for table in (game.tables[name] for name in dict.fromkeys([*used, *game.tables]) if name in game.tables):
        row = list(table.rows.values())[-1]
        for column in table.columns.values():
            value = row.cells[column.name]
            if type(value) is int and not (column.formula or column.hidden or column.display.mixed_units):
                yield table, row, column, value


def _sample(base: Game, table: Table, row: Row, column: Column, value: int) -> str:
    return f"""\
# A sample house rule: change it, or delete this file. It is laid over the base's file of the same name.
# `rulebinder show {base.id} {table.id}` lists the ids, and `rulebinder export` gives a table to edit in a spreadsheet.
tables:
  {table.id}:
    rows:
      - {{id: {inline(row.id)}, {column.name}: {value + 1}}}  # the base has {value}
"""
