"""Writes one file, whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def link_in_the_way(link: Path) -> Diagnostic:
    return Diagnostic(
        "output-link",
        f"`{link}` is a symbolic link, and Rulebinder does not write through one",
        Span(""),
        "remove the link, or name the place that it points to",
    )


def write_file(path: Path, content: str | bytes) -> None:
    """Creates or replaces the file, with any folders above it. A file that is replaced keeps its permissions."""
    if path.is_symlink():
        raise Failure(link_in_the_way(path))
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(as_bytes(content))
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".rulebinder-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(as_bytes(content))
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
