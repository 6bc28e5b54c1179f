"""Saves the files of one import: all of them, or none."""

from collections.abc import Mapping
from pathlib import Path

from rulebinder.output import write_file


def save_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Each file is replaced in one step. If one fails, those before it are put back."""
    contents = {folder / path: content for path, content in files.items()}
    before = {path: path.read_bytes() if path.is_file() else None for path in contents}
    try:
        for path, content in contents.items():
            write_file(path, content)
    except BaseException:
        for path, old in before.items():
            if old is None:
                path.unlink(missing_ok=True)
            elif path.read_bytes() != old:
                write_file(path, old)
        raise
