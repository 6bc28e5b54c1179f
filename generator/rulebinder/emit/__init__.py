"""Emitters: each turns the typed model into files, and touches no disk but to read its own templates."""

from typing import TypeAlias

Files: TypeAlias = dict[str, str | bytes]
"""Contents by relative path, with `/` between folders. Text is written as UTF-8 with `\\n` line ends."""
