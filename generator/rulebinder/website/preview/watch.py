"""Notices edits by looking at the files' times, which works on every file system and with every editor."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

_PAUSE = 0.05
_SETTLING = 0.02
_PAUSE_PER_FILE = 0.0002  # so that watching a large project does not keep a core busy


def _files(source: Path) -> Iterator[Path]:
    yield from [] if source.is_dir() else [source]
    for folder, folders, names in os.walk(source):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in (*folders, *names) if name[0] not in ".#" and name[-1] != "~")


def _look(sources: list[Path]) -> dict[Path, tuple[int, ...]]:
    seen: dict[Path, tuple[int, ...]] = {}
    for source in sources:
        for path in _files(source):
            with suppress(OSError):
                status = path.lstat()
                seen[path] = () if path.is_dir() else (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return seen


def edits(find_sources: Callable[[], list[Path]]) -> Iterator[None]:
    """Yields at once, and then whenever the sources have changed and come to rest. No edit is missed in between."""
    while True:
        sources = find_sources()
        built = earlier = latest = _look(sources)
        yield
        while latest == built or latest != earlier:
            time.sleep(_PAUSE + _PAUSE_PER_FILE * len(latest) if latest == built else _SETTLING)
            earlier, latest = latest, _look(sources)
