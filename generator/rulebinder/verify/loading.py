"""Imports freshly emitted Python from memory, so that what is run is never an installed or stale copy."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from itertools import count
from types import ModuleType

from rulebinder.emit.python.game import game_source
from rulebinder.emit.python.tables import ROWS
from rulebinder.emit.python.working import working_source
from rulebinder.emit.records import row_records
from rulebinder.model.games import Game
from rulebinder.runtimes import python as runtime
from rulebinder.verify.values import as_running

SOURCE = "__source__"
"""The name under which each module holds its own text."""
_serial = count()


class _Package(MetaPathFinder, Loader):
    """Emits each module when it is first imported."""

    def __init__(self, games: Sequence[Game], site: str, rows_apart: bool) -> None:
        self.name = f"_rulebinder_rules_{next(_serial)}"
        self._site = site
        self._rows_apart = rows_apart
        self._games = {f"{self.name}.{game.module}": game for game in games}
        self._workings = {f"{self.name}._working.{game.module}": game for game in games}

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name in (self.name, f"{self.name}._working"):
            return ModuleSpec(name, self, is_package=True)
        return ModuleSpec(name, self) if name in self._games or name in self._workings else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name in self._games:
            game = self._games[name]
            source = game_source(game, self._site, rows_apart=self._rows_apart)
            if self._rows_apart:
                records = {id: row_records(table, self._site) for id, table in game.tables.items()}
                vars(module)[ROWS] = {id: as_running(rows) for id, rows in records.items()}
        elif name in self._workings:
            source = working_source(self._workings[name])
        else:
            vars(module)["_runtime"] = runtime  # a package's copy is this very code
            return
        vars(module)[SOURCE] = source
        exec(compile(source, f"<{name}>", "exec"), vars(module))


@contextmanager
def loaded(games: Sequence[Game], site: str = "", *, rows_apart: bool = False) -> Iterator[dict[str, ModuleType]]:
    """Each game's module, by the game's id. They raise the errors of `rulebinder.runtimes.python`.

    `rows_apart` hands the rows over as values, which is far quicker than compiling them as source.
    """
    package = _Package(games, site, rows_apart)
    sys.meta_path.insert(0, package)
    try:
        yield {game.id: import_module(f"{package.name}.{game.module}") for game in games}
    finally:
        sys.meta_path.remove(package)
        for name in [name for name in list(sys.modules) if name.partition(".")[0] == package.name]:
            del sys.modules[name]
