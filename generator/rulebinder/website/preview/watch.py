"""Tells when the site's sources have been edited."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.polling import PollingObserver

# In seconds.
_SETTLING = 0.03  # an editor saves in several steps
_WAKING = 0.5  # on Windows, Ctrl+C does not end a wait

# Not a folder's own "modified", which an editor's swap file sets off too.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileAttribEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
    events.EventsLostEvent,
]


def edits(find_sources: Callable[[], list[Path]], *, poll: bool = False) -> Iterator[None]:
    """Yields at once, and then whenever the sources have changed and come to rest. No edit is missed in between.

    A source is a file or folder, and need not exist yet. `poll` is for file systems that announce no changes.
    """
    while True:
        with _watching([source.resolve() for source in find_sources()], poll) as edited:
            yield
            while not edited.wait(_WAKING):
                pass
            while edited.is_set():
                edited.clear()
                edited.wait(_SETTLING)


@contextmanager
def _watching(sources: list[Path], poll: bool) -> Iterator[threading.Event]:
    handler = _Handler(sources)
    observer = PollingObserver() if poll else Observer()
    for source in sources:
        if source.is_dir():
            observer.schedule(handler, str(source), recursive=True, event_filter=_CHANGES)
        # Its folder is what sees a source come, go or be replaced.
        folder = next(parent for parent in source.parents if parent.is_dir())
        observer.schedule(handler, str(folder), event_filter=_CHANGES)
    observer.start()
    try:
        yield handler.edited
    finally:
        observer.stop()
        observer.join()


class _Handler(events.FileSystemEventHandler):
    def __init__(self, sources: list[Path]) -> None:
        self._sources = sources
        self.edited = threading.Event()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = [Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path) if path]
        if any(_bears_on(source, path) for source in self._sources for path in paths):
            self.edited.set()


def _bears_on(source: Path, path: Path) -> bool:
    if source.is_relative_to(path):
        return True
    return path.is_relative_to(source) and not any(map(_is_an_editors_own, path.relative_to(source).parts))


def _is_an_editors_own(name: str) -> bool:
    return name.startswith((".", "#")) or name.endswith("~")
