"""Moves a build's finished files into place, or leaves everything as it was."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Change:
    """To one file. `new` and `old` lie on its disk, so that renaming either to it needs no room."""

    target: Path
    new: Path | None
    """What it is to hold; None to delete it."""
    old: Path | None
    """A copy of what it holds; None if it does not exist."""

    @property
    def is_made(self) -> bool:
        """Asked of the disk, since an interruption may strike just before or just after the rename."""
        return not (self.new or self.target).exists()


def switch(changes: Sequence[Change], root: Path) -> None:
    """Makes every change or none, and removes the folders under `root` that this leaves empty."""
    begun: list[Change] = []
    try:
        for change in changes:
            begun.append(change)
            _put(change.new, change.target)
    except BaseException:
        for change in reversed(begun):
            if change.is_made:
                _put(change.old, change.target)
        raise
    finally:
        for change in changes:
            _remove_empty_folders(change.target, root)


def _put(source: Path | None, target: Path) -> None:
    """One rename, so that a reader finds the whole of the old file or the whole of the new."""
    if source is None:
        target.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


def _remove_empty_folders(above: Path, root: Path) -> None:
    for folder in above.relative_to(root).parents[:-1]:
        try:
            (root / folder).rmdir()
        except OSError:
            return
