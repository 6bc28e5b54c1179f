"""Finds the data that ships with Rulebinder."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def shipped(name: Literal["rules", "schemas"]) -> Path:
    """A wheel holds the folder inside the package; a checkout holds it at its root."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name
