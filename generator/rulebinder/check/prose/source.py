"""A Markdown text with its double brackets set aside, and the way back from a parsed part to its place.

Each `[[…]]` is replaced by a numbered stand-in before the text is parsed. So its `|` ends no table cell, the `_` in a
name starts no emphasis, and its place is known, which the parser does not keep for anything within a line.
"""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate
from typing import Literal

from rulebinder.check.catalog import Catalog
from rulebinder.check.prose.brackets import HALF_LINK, WRAPPED_BRACKETS, read_brackets, warn_of_half_link
from rulebinder.load.document import Node
from rulebinder.model.prose import Inline, Line

# Unicode keeps these two for a program's own use, and no `&#…;` gives them.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_STAND_IN = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
_SET_ASIDE = re.compile(rf"\\[\\\[]|{WRAPPED_BRACKETS.pattern}|{HALF_LINK.pattern}|[{_OPEN}{_CLOSE}]")


class Source:
    def __init__(self, node: Node, catalog: Catalog, read_label: Callable[[str], Line]) -> None:
        self.node = node
        self.catalog = catalog
        self.written = node.text
        self._read_label = read_label
        self._aside: list[re.Match[str]] = []
        self._searched = 0
        self.text = _SET_ASIDE.sub(self._set_aside, self.written)
        """What is parsed. It has the same lines as `written`, but for those that break within a link."""

    def _set_aside(self, found: re.Match[str]) -> str:
        if found[0].startswith("\\"):
            return found[0]
        if found[1] is None and found[0].startswith("[["):  # only its start, since the rest may hold markup
            return self._stand_in(found) + found[0][2:].replace(_OPEN, "").replace(_CLOSE, "")
        return self._stand_in(found)

    def _stand_in(self, found: re.Match[str]) -> str:
        self._aside.append(found)
        return f"{_OPEN}{len(self._aside) - 1}{_CLOSE}"

    def line(self, text: str) -> Line:
        """Parsed text, with a link or roll for each stand-in."""
        if _OPEN not in text:
            return (text,) if text else ()
        pieces = _STAND_IN.split(text)
        parts = [self._read(self._aside[int(piece)]) if place % 2 else piece for place, piece in enumerate(pieces)]
        return tuple(filter(None, parts))

    def _read(self, found: re.Match[str]) -> Inline:
        if found[1] is not None:
            return read_brackets(found, self.node, self.catalog, self._read_label)
        if found[0].startswith("[["):
            warn_of_half_link(self.node, found.span())
        return _replaced(found)

    def restored(self, text: str) -> str:
        """Parsed text as it was written, for code and addresses."""
        return _STAND_IN.sub(lambda found: _replaced(self._aside[int(found[1])]), text)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(self.restored(line)) + 1 for line in self.lines)]

    def find(self, piece: str, line: int) -> tuple[int, int]:
        """Where `piece` next stands, from a line of `text` on; failing that, the line. Ask in the order of reading."""
        start = self.written.find(piece, max(self._line_starts[line], self._searched)) if piece else -1
        if start < 0:
            return self._line_starts[line], self._line_starts[line + 1] - 1
        self._searched = start + len(piece)
        return start, self._searched

    def report(
        self, code: str, message: str, help: str, span: tuple[int, int], severity: Literal["error", "warning"] = "error"
    ) -> None:
        self.node.error(code, message, help, part=span, severity=severity)
        if severity == "error":
            self.catalog.broken_links += 1  # like those, it stops nothing from running


def _replaced(found: re.Match[str]) -> str:
    """What a stand-in took the place of."""
    return found[0] if found[1] is not None else found[0][:2]
