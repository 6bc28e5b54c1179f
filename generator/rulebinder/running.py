"""Imports a generated package from memory, so that what is run is never an installed or stale copy."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from itertools import count
from types import ModuleType
from typing import TypeAlias

from rulebinder.runtimes import python as runtime

Filler: TypeAlias = Callable[[ModuleType], None]
"""Runs a module's code in it."""

_serial = count()


class _Package:
    """A finder and a loader, as `importlib` has them. Each module is filled when it is first imported."""

    def __init__(self, fillers: Mapping[str, Filler]) -> None:
        self.name = f"_rulebinder_rules_{next(_serial)}"
        self._fillers = {f"{self.name}.{name}": fill for name, fill in fillers.items()}

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        is_package = name in (self.name, f"{self.name}._working")
        if is_package or name in self._fillers:
            return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if fill := self._fillers.get(module.__name__):
            fill(module)
        else:
            vars(module)["_runtime"] = runtime  # a package's copy is this very code


@contextmanager
def imported(fillers: Mapping[str, Filler], names: Iterable[str]) -> Iterator[list[ModuleType]]:
    """Those of these names. `fillers` has each module by its name in the package: `delve`, `_working.delve`."""
    package = _Package(fillers)
    sys.meta_path.insert(0, package)
    try:
        yield [import_module(f"{package.name}.{name}") for name in names]
    finally:
        sys.meta_path.remove(package)
        for name in [name for name in list(sys.modules) if name.partition(".")[0] == package.name]:
            del sys.modules[name]
