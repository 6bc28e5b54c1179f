"""Brings a build's folder up to date, touching only files that a build wrote.

All that changes is first written to a staging folder, which is where a full disk or an interruption strikes.
Then `switch` renames it into place, a file at a time. Swapping whole folders would be no safer: they may hold other
people's files, and Windows cannot rename one that a program has open.
"""

import glob
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from filelock import FileLock

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.output import manifest
from rulebinder.output.files import as_bytes, link_in_the_way, write_file
from rulebinder.output.switch import Change, switch

_LOCK = ".rulebinder-lock"
_STAGING = ".rulebinder-staging"
_OBSTACLES_SHOWN = 5


def write_parts(out: Path, parts: Collection[str], files: Mapping[str, str | bytes]) -> None:
    """Makes `files` the whole of what builds have written to `parts`, which are names directly under `out`."""
    if unsafe := [path for path in files if not manifest.is_safe(path) or _part(path) not in parts]:
        advice = "rename it, using letters, digits, dots and dashes"
        raise Failure(Diagnostic("output-name", f"`{unsafe[0]}` cannot be the name of a file", Span(""), advice))
    wanted = {path: as_bytes(content) for path, content in files.items()}
    out.mkdir(parents=True, exist_ok=True)
    for name in (_LOCK, _STAGING):
        if (out / name).is_symlink():
            raise Failure(link_in_the_way(out / name))
    with FileLock(out / _LOCK):
        _clear_up(out)
        owned = manifest.read(out / manifest.NAME)
        changed = {path: content for path, content in wanted.items() if _current(out, path) != content}
        _refuse_obstacles(out, changed, owned)
        stale = [path for path in owned if _part(path) in parts and path not in wanted and _intact(out, path, owned)]
        record = {path: digest for path, digest in owned.items() if _part(path) not in parts}
        record |= {path: manifest.digest(content) for path, content in wanted.items()}
        deleted = [*_bytecode(out, [*stale, *changed]), *stale]
        try:
            switch(_stage(out, changed, deleted, record), out)
        except OSError as error:
            raise OSError(error.errno, error.strerror, _place_of(error, out)) from error
        finally:
            _clear_up(out)


def _part(path: str) -> str:
    return path.partition("/")[0]


def _steps(out: Path, path: str) -> Iterator[Path]:
    for name in path.split("/"):
        out /= name
        yield out


def _current(out: Path, path: str) -> bytes | None:
    """What the file holds; None unless it is a plain file with no link on the way to it."""
    file = out / path
    if not os.path.isfile(file) or any(step.is_symlink() for step in _steps(out, path)):  # noqa: PTH113 (never raises)
        return None
    return file.read_bytes()


def _intact(out: Path, path: str, digests: Mapping[str, str]) -> bool:
    content = _current(out, path)
    return content is not None and manifest.digest(content) == digests[path]


def _clear_up(out: Path) -> None:
    """Removes the staging folder. What a build that was cut off had already moved into place goes on the record."""
    unfinished = manifest.read(out / _STAGING / manifest.NAME)
    moved = {path: digest for path, digest in unfinished.items() if _intact(out, path, unfinished)}
    record = manifest.read(out / manifest.NAME)
    if record | moved != record:
        write_file(out / manifest.NAME, manifest.dump(record | moved))
    shutil.rmtree(out / _STAGING, ignore_errors=True)


def _refuse_obstacles(out: Path, paths: Collection[str], owned: Collection[str]) -> None:
    ours = {out / path for path in owned}
    obstacles: dict[Path, Diagnostic] = {}
    for path in paths:
        for step in _steps(out, path):
            if not os.path.lexists(step):
                break
            if step.is_symlink():
                obstacles[step] = link_in_the_way(step)
                break
            is_usable = (step.is_file() and step in ours) if step == out / path else step.is_dir()
            if not is_usable:
                obstacles[step] = Diagnostic(
                    "output-taken",
                    f"`{step}` is in the way, and no earlier build wrote it",
                    Span(""),
                    "move it away, or build into another folder with --out",
                )
                break
    if obstacles:
        raise Failure(*list(obstacles.values())[:_OBSTACLES_SHOWN])


def _bytecode(out: Path, paths: Collection[str]) -> list[str]:
    """Python's compiled copies of these modules, which would otherwise outlive them."""
    found = []
    for module in (out / path for path in paths if path.endswith(".py")):
        cache = module.with_name("__pycache__")
        if module.exists() and not cache.is_symlink():
            found += [file.relative_to(out).as_posix() for file in cache.glob(f"{glob.escape(module.stem)}.*.pyc")]
    return found


def _stage(out: Path, changed: Mapping[str, bytes], deleted: list[str], record: Mapping[str, str]) -> list[Change]:
    """Does all the writing. The record comes last, so that it is in place only when the rest is."""
    staging = out / _STAGING
    staging.mkdir()
    new_files: dict[str, Path | None] = dict.fromkeys(deleted)
    for number, (path, content) in enumerate(changed.items()):
        new_files[path] = draft = staging / f"new-{number}"
        draft.write_bytes(content)
    write_file(staging / manifest.NAME, manifest.dump(record))
    new_files[manifest.NAME] = staging / manifest.NAME
    changes = []
    for number, (path, new) in enumerate(new_files.items()):
        old = None
        if (out / path).exists():
            old = staging / f"old-{number}"
            shutil.copy2(out / path, old)
        changes.append(Change(out / path, new, old))
    return changes


def _place_of(error: OSError, out: Path) -> str:
    """The file that the user knows, since the staging folder is gone by the time that they read the error."""
    named = [str(name) for name in (error.filename2, error.filename) if name]
    return next((name for name in named if _STAGING not in name), str(out))
