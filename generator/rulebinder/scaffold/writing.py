"""Writes a new project's files where nothing is in their way."""

import os
from contextlib import suppress
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.output import as_bytes

_MOST_PATHS_LISTED = 4


def create(folder: Path, files: Files) -> None:
    """Writes all the files or none, and never over anything."""
    if obstacles := _obstacles(folder, files):
        message = f"nothing was written, because init would overwrite or change {_listed(obstacles)}"
        raise Failure(Diagnostic("would-overwrite", message, Span(""), "name a new or empty folder"))
    created: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    created.append(parent)
            with path.open("xb") as stream:
                created.append(path)
                stream.write(as_bytes(content))
    except BaseException:
        for path in reversed(created):
            _remove(path)
        raise


def _obstacles(folder: Path, files: Files) -> list[Path]:
    if os.path.lexists(folder) and not folder.is_dir():
        return [folder]
    taken = {folder / name for name in ("rules", *files) if os.path.lexists(folder / name)}
    subfolders = {folder / parent for name in files for parent in Path(name).parents[:-1]}
    not_folders = {path for path in subfolders if path.is_symlink() or path.is_file()}
    return sorted(taken | not_folders)


def _listed(paths: list[Path]) -> str:
    names = [f"`{path.as_posix()}`" for path in paths[:_MOST_PATHS_LISTED]]
    if len(paths) > _MOST_PATHS_LISTED:
        names.append("…")
    return ", ".join(names)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
