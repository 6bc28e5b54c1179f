"""Emits a game's Python, and imports it from memory."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import ModuleType

from rulebinder.emit.python.game import game_source
from rulebinder.emit.python.tables import ROWS
from rulebinder.emit.python.working import working_source
from rulebinder.emit.records import row_records
from rulebinder.model.games import Game
from rulebinder.running import Filler, imported
from rulebinder.verify.values import as_running

SOURCE = "__source__"
"""The name under which each module holds its own text."""


@contextmanager
def loaded(games: Sequence[Game], site: str = "", *, rows_apart: bool = False) -> Iterator[dict[str, ModuleType]]:
    """Each game's module, by the game's id. They raise the errors of `rulebinder.runtimes.python`.

    `rows_apart` hands the rows over as values, which is far quicker than compiling them as source. It is for
    checking, and so leaves out what only readers ask for: the working in words, and the rolls in texts.
    """
    fillers: dict[str, Filler] = {}
    for game in games:
        fillers[game.module] = partial(_fill_game, game, site, rows_apart)
        fillers[f"_working.{game.module}"] = partial(_fill_working, game, rows_apart)
    with imported(fillers, [game.module for game in games]) as modules:
        yield {game.id: module for game, module in zip(games, modules, strict=True)}


def _fill_game(game: Game, site: str, rows_apart: bool, module: ModuleType) -> None:
    if rows_apart:
        vars(module)[ROWS] = {id: as_running(row_records(table, site)) for id, table in game.tables.items()}
    _run(game_source(game, site, rows_apart=rows_apart), module)


def _fill_working(game: Game, rows_apart: bool, module: ModuleType) -> None:
    _run(working_source(game, with_words=not rows_apart), module)


def _run(source: str, module: ModuleType) -> None:
    vars(module)[SOURCE] = source
    exec(compile(source, f"<{module.__name__}>", "exec"), vars(module))
