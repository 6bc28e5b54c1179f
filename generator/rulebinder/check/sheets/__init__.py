"""Reads a calculator's `sheet`, and infers what it leaves unsaid."""

from rulebinder.check.sheets.reader import read_sheet
from rulebinder.check.sheets.starts import with_starts

__all__ = ["read_sheet", "with_starts"]
