"""Changes keys and list items in a YAML text, and keeps every other byte."""

import re
from dataclasses import dataclass, field

from rulebinder.exchange.layout import entry, row_lines
from rulebinder.exchange.outline import Node
from rulebinder.present.notation import Written, inline

_DASH = re.compile(r"^ *-", re.MULTILINE)
_COMMENT_LINE = re.compile(" *#")
_TRAILING_KEYS = ("text", "aliases", "source", "notes", "rows")  # new keys go before these


class Uneditable(Exception):
    """The place cannot be changed without changing or losing something else."""

    def __init__(self, reason: str, node: Node) -> None:
        super().__init__(reason)
        self.node = node


@dataclass
class Editor:
    text: str
    """Ends in a line break."""
    edits: list[tuple[int, int, str]] = field(default_factory=list)

    def result(self) -> str:
        return _applied(self.text, 0, len(self.text), self.edits)

    def column(self, position: int) -> int:
        return position - self.text.rfind("\n", 0, position) - 1

    def line_end(self, position: int) -> int:
        return self.text.index("\n", position)

    def set_keys(self, node: Node, values: dict[str, Written]) -> None:
        """Changes, adds and, for the empty text, removes keys of a mapping."""
        if node.kind != "mapping":
            raise Uneditable("it is repeated from elsewhere with an alias", node)
        kept = [pair for pair in node.pairs if values.get(pair[0].value) != ""]
        for index, (key, value) in enumerate(node.pairs):
            if key.value not in values:
                continue
            if any(inner.anchored for inner in value.walk()):
                raise Uneditable("it has an anchor, through which other places share it", value)
            if values[key.value] == "":
                self._remove(node, index, is_leading=key.start < kept[0][0].start)
            else:
                self._replace(node, key, value, values[key.value])
        present = {key.value for key, _ in node.pairs}
        for name, new in values.items():
            if new != "" and name not in present:
                leading = [pair for pair in kept if name in _TRAILING_KEYS or pair[0].value not in _TRAILING_KEYS]
                self._add(node, (leading or kept)[-1][1] if kept else None, name, new)

    def append_lines(self, node: Node, lines: str) -> None:
        """Adds unindented lines to the end of a mapping that is written without braces."""
        margin = "\n" + " " * self.column(node.children[0].start)
        end = self.line_end(node.end)
        self.edits.append((end, end, "".join(margin + line if line else "\n" for line in lines.split("\n"))))

    def _replace(self, node: Node, key: Node, old: Node, new: Written) -> None:
        indent = self.column(key.start)
        comments = "".join(f"{comment}\n{' ' * indent}" for comment in self._comments(key.end, old.end, old))
        if node.flow:
            written = f"{self.text[key.start : key.end]}: {inline(new)}"
        else:
            written = entry(key.value, new, indent, blocks=self._can_end_a_block(old.end, indent))
        self.edits.append((key.start, old.end, comments + written))

    def _add(self, node: Node, after: Node | None, name: str, new: Written) -> None:
        if node.flow or after is None:
            position = after.end if after else node.end - 1
            comma = ", " if after or (self.edits and self.edits[-1][0] == position) else ""
            self.edits.append((position, position, f"{comma}{inline(name)}: {inline(new)}"))
            return
        indent, end = self.column(node.children[0].start), self.line_end(after.end)
        written = entry(name, new, indent, blocks=self._can_end_a_block(end, indent))
        self.edits.append((end, end, f"\n{' ' * indent}{written}"))

    def _remove(self, node: Node, index: int, is_leading: bool) -> None:
        pairs = node.pairs
        key, value = pairs[index]
        margin = "\n" + " " * self.column(key.start)
        if is_leading:
            start, end = key.start, pairs[index + 1][0].start
            self.edits.append((start, end, "".join(note + margin for note in self._comments(key.end, end, value))))
            return
        start, end = pairs[index - 1][1].end, value.end
        if not node.flow:
            start, end = self.text.rindex("\n", 0, key.start), self.line_end(end)
        comments = "".join(margin + note for note in self._comments(start, end, key, value))
        self.edits.append((start, end, comments + margin if comments and node.flow else comments))

    def _can_end_a_block(self, position: int, indent: int) -> bool:
        """A comment after a block of text, or indented below it, would become part of the text."""
        return not re.compile(rf"[ \t]*[^ \t\n]|\s*\n {{{indent + 1},}}[#\n]|\s*\t").match(self.text, position)

    def _comments(self, start: int, end: int, *nodes: Node) -> list[str]:
        between = []
        for leaf in (inner for node in nodes for inner in node.walk() if inner.kind == "scalar"):
            is_block = self.text[leaf.start] in "|>"
            between.append(self.text[start : self.line_end(leaf.start) if is_block else leaf.start])
            start = leaf.end
        return re.findall("#.*", "\n".join([*between, self.text[start:end]]))

    def arrange(self, node: Node, items: list[Node | dict[str, Written]]) -> None:
        """Makes a list hold these items: its own, with the edits made so far, and new ones."""
        if items == node.children:
            return
        if not node.flow:
            self._arrange_lines(node, items)
            return
        inside = self._take(node.start, node.end)
        if self._comments(node.start, node.end, node) or node.anchored:
            raise Uneditable("its rows are in brackets, with comments or an anchor", node)
        margin = "\n" + " " * (self.column(node.start) + 1)
        written = (
            _applied(self.text, item.start, item.end, inside) if isinstance(item, Node) else inline(item)
            for item in items
        )
        self.edits.append((node.start, node.end, f"[{f',{margin}'.join(written)}]"))

    def _arrange_lines(self, node: Node, items: list[Node | dict[str, Written]]) -> None:
        after = [node.start - self.column(node.start), *(self.line_end(child.end) for child in node.children[:-1])]
        dashes = [next(_DASH.finditer(self.text, position)).end() - 1 for position in after]
        indent = self.column(dashes[0])
        start, end = dashes[0] - indent, self.line_end(node.end) + 1
        while _COMMENT_LINE.match(self.text, above_start := self.text.rfind("\n", 0, start - 1) + 1):
            start = above_start
        inside = sorted(self._take(start, end - 1), key=lambda edit: edit[:2], reverse=True)
        wanted = {item for item in items if isinstance(item, Node)}
        chunks: dict[Node, str] = {}
        position, orphans = start, ""
        for child, dash in zip(node.children, dashes, strict=True):
            # The comments above a row move with it, and stay when it goes.
            stop = self.line_end(child.end) + 1
            own = []
            while inside and inside[-1][0] < stop:
                own.append(inside.pop())
            if child in wanted:
                chunks[child], orphans = orphans + _applied(self.text, position, stop, own), ""
            elif any(inner.anchored for inner in child.walk()):
                raise Uneditable("a row that is to go has an anchor, through which other places share it", child)
            elif "#" in (above := self.text[position : dash - self.column(dash)]):
                orphans += above
            position = stop
        braces = node.children[-1].flow
        lines = (chunks[item] if isinstance(item, Node) else row_lines(item, indent, braces=braces) for item in items)
        self.edits.append((start, end, "".join(lines) + orphans))

    def _take(self, start: int, end: int) -> list[tuple[int, int, str]]:
        inside = [edit for edit in self.edits if start <= edit[0] <= end]
        self.edits = [edit for edit in self.edits if not start <= edit[0] <= end]
        return inside


def _applied(text: str, start: int, end: int, edits: list[tuple[int, int, str]]) -> str:
    parts = []
    for low, high, replacement in sorted(edits, key=lambda edit: edit[:2]):
        if start <= low <= end:
            parts += [text[start:low], replacement]
            start = high
    return "".join([*parts, text[start:end]])
