"""Keeps what a command that only reads has made of the rules, so that asking again needs no compiler.

An entry is keyed by the content of the rules and of Rulebinder itself. The folder can be deleted at any time.
"""

import hashlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from platformdirs import user_cache_path

from rulebinder.cli.console import progress, report
from rulebinder.diagnostics import Diagnostic
from rulebinder.resources import shipped

if TYPE_CHECKING:
    from rulebinder.model.games import Project

Made = TypeVar("Made")

_PACKAGE = Path(__file__).parents[1]
_READ_ENDINGS = (".py", ".yaml", ".yml", ".json", ".po", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def kept(folder: Path, game: str | None, make: Callable[["Project", str | None], Made]) -> Made:
    """What `make` gives for the compiled rules, after any warnings have been printed. Raises Failure.

    If a `game` is named, only that one is compiled.
    """
    slot = _digest([f"{folder.resolve()} {game} {make.__module__}.{make.__qualname__}"])
    file, key = user_cache_path("rulebinder", appauthor=False) / slot.hex(), _key(folder)
    found = _load(file, key)
    if found is None:
        from rulebinder.compiler import compile_rules  # it takes ten times as long to import as all the rest

        with progress() as announce:
            compilation = compile_rules(folder, announce=announce, thorough=False, only=game and game.replace("_", "-"))
        found = make(compilation.require(), game), compilation.diagnostics
        if _key(folder) == key:  # no file was saved meanwhile
            _store(file, key, found)
    report(found[1])
    return cast(Made, found[0])


def _key(folder: Path) -> bytes:
    """The folder's name counts too, since warnings give it."""
    sources = dict.fromkeys([folder.resolve(), _PACKAGE, shipped("schemas"), shipped("rules")])
    return _digest([sys.version, str(folder), *(part for source in sources for part in _contents(source))])


def _contents(folder: Path) -> Iterator[str | bytes]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__pycache__")
        for name in (*folders, *sorted(files)):
            path = os.path.join(parent, name)  # noqa: PTH118 (pathlib would double the time)
            is_link = os.path.islink(path)  # noqa: PTH114
            yield f"{path} {is_link}"
            if name.lower().endswith(_READ_ENDINGS) and not is_link and os.path.isfile(path):  # noqa: PTH113
                with open(path, "rb") as stream:  # noqa: PTH123
                    yield hashlib.file_digest(stream, "sha256").digest()


def _digest(parts: list[str | bytes]) -> bytes:
    return hashlib.sha256(b"\0".join(map(os.fsencode, parts))).digest()


def _load(file: Path, key: bytes) -> tuple[Any, tuple[Diagnostic, ...]] | None:
    """An entry starts with a digest of its key and its content, so one that is stale or damaged is never opened."""
    with suppress(OSError):
        stored = file.read_bytes()
        digest, content = stored[: len(key)], stored[len(key) :]
        if digest == _digest([key, content]):
            return cast(tuple[Any, tuple[Diagnostic, ...]], pickle.loads(content))
    return None


def _store(file: Path, key: bytes, value: object) -> None:
    stream = io.BytesIO()
    _ModelPickler(stream).dump(value)
    with suppress(OSError):  # with no room, or no home, the next call compiles again
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_digest([key, stream.getvalue()]) + stream.getvalue())


class _ModelPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, MappingProxyType):
            return _read_only, (dict(value),)
        if isinstance(value, Enum):  # its value may hold functions
            return getattr, (type(value), value.name)
        return NotImplemented


def _read_only(mapping: dict[Any, Any]) -> Mapping[Any, Any]:
    return MappingProxyType(mapping)
