"""Imports freshly emitted Python from memory, so that what is run is never an installed or stale copy."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from itertools import count
from types import ModuleType

from rulebinder.emit.python import runtime
from rulebinder.emit.python.game import game_source
from rulebinder.emit.python.working import working_source
from rulebinder.model.games import Game

_serial = count()


class _Package(MetaPathFinder, Loader):
    """Emits each module when it is first imported."""

    def __init__(self, games: Sequence[Game], site: str) -> None:
        self.name = f"_rulebinder_rules_{next(_serial)}"
        self._site = site
        self._games = {f"{self.name}.{game.module}": game for game in games}
        self._workings = {f"{self.name}._working.{game.module}": game for game in games}

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name in (self.name, f"{self.name}._working"):
            return ModuleSpec(name, self, is_package=True)
        return ModuleSpec(name, self) if name in self._games or name in self._workings else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name in self._games:
            source = game_source(self._games[name], self._site)
        elif name in self._workings:
            source = working_source(self._workings[name])
        else:
            vars(module)["_runtime"] = runtime  # a package's copy is this very code
            return
        vars(module)["__source__"] = source
        exec(compile(source, f"<{name}>", "exec"), vars(module))


@contextmanager
def loaded(games: Sequence[Game], site: str = "") -> Iterator[dict[str, ModuleType]]:
    """Each game's module, by the game's id. They raise the errors of `rulebinder.emit.python.runtime`."""
    package = _Package(games, site)
    sys.meta_path.insert(0, package)
    try:
        yield {game.id: import_module(f"{package.name}.{game.module}") for game in games}
    finally:
        sys.meta_path.remove(package)
        for name in [name for name in list(sys.modules) if name.partition(".")[0] == package.name]:
            del sys.modules[name]
