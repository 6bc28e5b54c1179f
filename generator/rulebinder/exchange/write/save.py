"""Saves the files of one import: all of them or none, and never over a change that someone else has made."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.report import Report, TooManyProblems
from rulebinder.load.folder import find_rule_files
from rulebinder.output import write_file

_TEMPORARY = ".rulebinder-{}.tmp"  # as `write_file` names its own


@contextmanager
def one_import_at_a_time(folder: Path, announce: Callable[[str], None]) -> Iterator[None]:
    """Waits for any other import into these rules, so that each builds on what the last one wrote.

    The lock lies outside the project, where it can never be committed, and ends with its process. An import that does
    not share it, such as another user's, is met as an edit by hand is.
    """
    place = os.path.normcase(Path.home()) + os.path.normcase(folder.resolve())
    name = hashlib.sha256(os.fsencode(place)).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"rulebinder-import-{name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        announce("Waiting for another import")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def remove_leftovers(folder: Path) -> None:
    """The temporary files of an import that was killed. No other import may be running."""
    if not folder.is_symlink():
        for leftover in folder.rglob(_TEMPORARY.format("*")):
            leftover.unlink(missing_ok=True)


@dataclass(frozen=True)
class Snapshot:
    """The rule files as they were when the import first looked at them."""

    folder: Path
    contents: Mapping[str, bytes]
    """By path under the folder."""

    @staticmethod
    def of(folder: Path) -> "Snapshot":
        contents = {}
        with suppress(TooManyProblems):  # they are reported when the rules are checked
            for game in find_rule_files(folder, {}, Report(Budget())).games.values():
                for file in (game.settings, *game.topics.values()):
                    if file:
                        contents[file.path] = file.content
        return Snapshot(folder, contents)

    def unchanged(self, path: str) -> bytes | None:
        """The file's content, or None if there is no such file. Raises Failure if that has changed."""
        file = self.folder / path
        content = file.read_bytes() if file.is_file() else None
        if content != self.contents.get(path):
            message = "this file was changed while the import was running"
            advice = "that change is kept: run the import again, with --dry-run to see what it would replace"
            raise Failure(Diagnostic("import-conflict", message, Span(file.as_posix()), advice))
        return content


def save_all(snapshot: Snapshot, files: Mapping[str, bytes]) -> None:
    """The slow part, writing to the disk, comes first. That leaves an instant between the last look and the renames."""
    folder = snapshot.folder
    replaced = []
    try:
        for path, content in files.items():
            _write_beside(folder / path, content)
        for path in files:
            snapshot.unchanged(path)
        for path in files:
            _temporary(folder / path).replace(folder / path)
            replaced.append(path)
    except BaseException:
        for path in replaced:
            _put_back(folder / path, snapshot.contents.get(path))
        raise
    finally:
        for path in files:
            with suppress(OSError):
                _temporary(folder / path).unlink()


def _temporary(file: Path) -> Path:
    return file.with_name(_TEMPORARY.format(file.name))


def _write_beside(file: Path, content: bytes) -> None:
    try:
        write_file(_temporary(file), content)
        if file.is_file():
            shutil.copymode(file, _temporary(file))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error


def _put_back(file: Path, content: bytes | None) -> None:
    if content is None:
        file.unlink(missing_ok=True)
    else:
        write_file(file, content)
