"""Writes files so that a failure loses nothing: one file with `write_file`, a build's folder with `write_parts`."""

from rulebinder.output.files import as_bytes, write_file
from rulebinder.output.folder import write_parts

__all__ = ["as_bytes", "write_file", "write_parts"]
