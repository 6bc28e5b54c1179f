"""Gathers changes to a YAML text, and keeps every other byte."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebinder.exchange.write.outline import Node


class Uneditable(Exception):
    """The place cannot be changed without changing or losing something else."""

    def __init__(self, reason: str, node: Node) -> None:
        super().__init__(reason)
        self.node = node


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


@dataclass
class Editor:
    """Positions are always those of the text as it was at first."""

    text: str
    """Ends in a line break."""
    edits: list[Edit] = field(default_factory=list)

    def replace(self, start: int, end: int, replacement: str) -> None:
        self.edits.append(Edit(start, end, replacement))

    def insert(self, position: int, text: str) -> None:
        self.replace(position, position, text)

    def take_edits(self, start: int, end: int) -> list[Edit]:
        """Withdraws the edits that start in this stretch, which is about to be moved. They come in the text's order."""
        inside = [edit for edit in self.edits if start <= edit.start <= end]
        self.edits = [edit for edit in self.edits if not start <= edit.start <= end]
        return _in_order(inside)

    def edited(self, start: int, end: int, edits: list[Edit]) -> str:
        """A stretch of the text, with those of the edits that start in it."""
        parts = []
        position = start
        for edit in _in_order(edits):
            if position <= edit.start <= end:
                parts += [self.text[position : edit.start], edit.replacement]
                position = edit.end
        parts.append(self.text[position:end])
        return "".join(parts)

    def result(self) -> str:
        return self.edited(0, len(self.text), self.edits)

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        return self.text.index("\n", position)

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def comments(self, start: int, end: int, *nodes: Node) -> list[str]:
        """The comments in a stretch that holds these nodes, whose own `#` marks start none."""
        between = []
        scalars = [inner for node in nodes for inner in node.walk() if inner.kind == "scalar"]
        for scalar in scalars:
            is_block = self.text[scalar.start] in "|>"  # a comment may follow the mark
            content_start = self.line_end(scalar.start) if is_block else scalar.start
            between.append(self.text[start:content_start])
            start = scalar.end
        between.append(self.text[start:end])
        return re.findall("#.*", "\n".join(between))


def _in_order(edits: list[Edit]) -> list[Edit]:
    """Insertions at one place stay in the order in which they were made."""
    return sorted(edits, key=lambda edit: (edit.start, edit.end))
