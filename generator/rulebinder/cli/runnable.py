"""One game's generated Python, ready to run, for `calc` and `roll`."""

import marshal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from rulebinder.cli.rules_folder import game_named
from rulebinder.running import imported

if TYPE_CHECKING:
    from rulebinder.model.games import Game, Project
    from rulebinder.model.tables import Row, Table


class Columns(NamedTuple):
    """What the generated package does not say of a table."""

    table: str
    labels: dict[str, str]
    of_rolls: tuple[str, ...]

    @staticmethod
    def of(table: "Table") -> "Columns":
        labels = {name: column.display.label for name, column in table.columns.items()}
        return Columns(table.id, labels, table.range_columns)


class Runnable(NamedTuple):
    id: str
    module: str
    code: dict[str, bytes]
    """Marshalled, by each module's name in the package."""
    columns: dict[str, Columns]
    """Of each table that has a die."""
    cells: dict[str, dict[str, str]]
    """What else a roll tells of each row of those: by the row's key, and then by column."""

    @contextmanager
    def running(self) -> Iterator[ModuleType]:
        with imported({name: partial(_run, code) for name, code in self.code.items()}, [self.module]) as [module]:
            yield module


def _run(code: bytes, module: ModuleType) -> None:
    exec(marshal.loads(code), vars(module))


def runnable(project: "Project", name: str | None) -> Runnable:
    from rulebinder.emit.python import game_modules  # not needed while the game is kept

    game, code = game_named(project, name or ""), {}
    for path, source in game_modules([game], project.site_url).items():
        if not path.endswith("__init__.py"):
            code[path.removesuffix(".py").replace("/", ".")] = marshal.dumps(compile(source, f"<{path}>", "exec"))
    rolled = [table for table in game.tables.values() if table.die]
    cells = {row.key: _told(game, table, row) for table in rolled for row in table.rows.values()}
    return Runnable(game.id, game.module, code, {table.id: Columns.of(table) for table in rolled}, cells)


def _told(game: "Game", table: "Table", row: "Row") -> dict[str, str]:
    from rulebinder.present.summaries import cell_words  # not needed while the game is kept
    from rulebinder.present.table_rolls import is_part_of_result

    columns = [column for column in table.columns.values() if is_part_of_result(row, column)]
    return {column.name: cell_words(game, row.cells[column.name], column.display) for column in columns}
