"""Brings a build's folder up to date, touching only files that a build wrote.

All that changes is first written to a staging folder, which is where a full disk or an interruption strikes.
Then `switch` renames it into place.
"""

import glob
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.output import manifest, switch
from rulebinder.output.files import as_bytes, link_in_the_way, write_file

_STAGING = ".rulebinder-staging"
_OBSTACLES_SHOWN = 5


def write_parts(out: Path, parts: Collection[str], files: Mapping[str, str | bytes]) -> None:
    """Makes `files` the whole of what builds have written to `parts`, which are names directly under `out`."""
    if unsafe := [path for path in files if not manifest.is_safe(path) or _part(path) not in parts]:
        advice = "rename it, using letters, digits, dots and dashes"
        raise Failure(Diagnostic("output-name", f"`{unsafe[0]}` cannot be the name of a file", Span(""), advice))
    wanted = {path: as_bytes(content) for path, content in files.items()}
    out.mkdir(parents=True, exist_ok=True)
    with _locked(out) as lock:
        owned = _owned(out)
        changed = {path: content for path, content in wanted.items() if _current(out, path) != content}
        _refuse_obstacles(out, changed, owned)
        stale = [path for path in owned if _part(path) in parts and path not in wanted and _intact(out, path, owned)]
        record = {path: digest for path, digest in owned.items() if _part(path) not in parts}
        record |= {path: manifest.digest(content) for path, content in wanted.items()}
        leaving = [*stale, *(path for path in changed if (out / path).exists())]
        _stage(out, changed, [*_bytecode(out, leaving), *leaving], record)
        _switch(out, lock)


def _part(path: str) -> str:
    return path.partition("/")[0]


@contextmanager
def _locked(out: Path) -> Iterator[tuple[int, ...]]:
    """Makes builds into one folder take turns. Gives the descriptors that hold the lock."""
    if sys.platform == "win32":
        yield ()
        return
    import fcntl

    descriptor = os.open(out, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network file systems have no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield (descriptor,)
    finally:
        os.close(descriptor)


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


def _owned(out: Path) -> dict[str, str]:
    """What the record lists, and what a switch that lost its power had already moved into place."""
    if (out / _STAGING).is_symlink():
        raise Failure(link_in_the_way(out / _STAGING))
    unfinished = manifest.read(out / _STAGING / manifest.NAME)
    moved = {path: digest for path, digest in unfinished.items() if _intact(out, path, unfinished)}
    return manifest.read(out / manifest.NAME) | moved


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
            is_last = step == out / path
            if not (step.is_file() and step in ours if is_last else step.is_dir()):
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
    modules = [out / path for path in paths if path.endswith(".py")]
    return [
        cached.relative_to(out).as_posix()
        for module in modules
        if not (cache := module.with_name("__pycache__")).is_symlink()
        for cached in cache.glob(f"{glob.escape(module.stem)}.*.pyc")
    ]


def _stage(out: Path, changed: Mapping[str, bytes], leaving: list[str], record: Mapping[str, str]) -> None:
    staging = out / _STAGING
    moves = [(path, f"{_STAGING}/old-{number}") for number, path in enumerate(leaving)]
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        for number, (path, content) in enumerate(changed.items()):
            (staging / f"new-{number}").write_bytes(content)
            moves.append((f"{_STAGING}/new-{number}", path))
        write_file(staging / manifest.NAME, manifest.dump(record))
        write_file(staging / switch.PLAN, json.dumps([*moves, (f"{_STAGING}/{manifest.NAME}", manifest.NAME)]))
    except BaseException as error:
        shutil.rmtree(staging, ignore_errors=True)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(out)) from error
        raise


def _switch(out: Path, lock: tuple[int, ...]) -> None:
    command = [sys.executable, "-I", "-S", switch.__file__, os.fspath(out), _STAGING]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        pass_fds=lock,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    try:
        complaint, _ = process.communicate()
    finally:
        process.wait()
    if complaint:
        number, reason, path = json.loads(complaint)
        raise OSError(number, reason, str(out / path))
    if process.returncode:
        raise OSError(0, "the new files could not all be moved into place: build again", str(out))
