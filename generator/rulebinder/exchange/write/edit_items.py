"""Adds, removes and reorders the rows of a list in a YAML text."""

import re
from collections import deque
from typing import TypeAlias

from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import row_lines
from rulebinder.exchange.write.outline import Node
from rulebinder.present.notation import Written, inline

Item: TypeAlias = Node | dict[str, Written]
"""One of a list's own rows, or a new one."""

_DASH = re.compile(r"^ *-", re.MULTILINE)
_COMMENT_LINE = re.compile(" *#")


def set_items(editor: Editor, node: Node, items: list[Item]) -> None:
    """Makes a list hold these items. Its own keep the edits made to them so far."""
    if items == node.children:
        return
    if node.flow:
        _set_in_brackets(editor, node, items)
    else:
        _set_on_lines(editor, node, items)


def _set_in_brackets(editor: Editor, node: Node, items: list[Item]) -> None:
    if editor.comments(node.start, node.end, node) or node.anchored:
        raise Uneditable("its rows are in brackets, with comments or an anchor", node)
    edits = editor.take_edits(node.start, node.end)
    rows = [editor.edited(item.start, item.end, edits) if isinstance(item, Node) else inline(item) for item in items]
    separator = ",\n" + " " * (editor.column(node.start) + 1)
    editor.replace(node.start, node.end, f"[{separator.join(rows)}]")


def _set_on_lines(editor: Editor, node: Node, items: list[Item]) -> None:
    """The comments above a row move with it, and stay when it goes."""
    dashes = _dashes(editor, node)
    start = _above_comments(editor, editor.line_start(dashes[0]))
    end = editor.line_end(node.end) + 1
    edits = deque(editor.take_edits(start, end - 1))
    staying = {item for item in items if isinstance(item, Node)}
    texts: dict[Node, str] = {}
    left_comments = ""
    row_start = start
    for row, dash in zip(node.children, dashes, strict=True):
        row_end = editor.line_end(row.end) + 1
        row_edits = []
        while edits and edits[0].start < row_end:
            row_edits.append(edits.popleft())
        above = editor.text[row_start : editor.line_start(dash)]
        if row in staying:
            texts[row] = left_comments + editor.edited(row_start, row_end, row_edits)
            left_comments = ""
        elif row.has_anchor_within:
            raise Uneditable("a row that is to go has an anchor, through which other places share it", row)
        elif "#" in above:
            left_comments += above
        row_start = row_end
    indent, braces = editor.column(dashes[0]), node.children[-1].flow
    rows = [texts[item] if isinstance(item, Node) else row_lines(item, indent, braces=braces) for item in items]
    editor.replace(start, end, "".join(rows) + left_comments)


def _dashes(editor: Editor, node: Node) -> list[int]:
    """Where each row's dash stands."""
    dashes = []
    position = editor.line_start(node.start)
    for row in node.children:
        dashes.append(next(_DASH.finditer(editor.text, position)).end() - 1)
        position = editor.line_end(row.end)
    return dashes


def _above_comments(editor: Editor, line_start: int) -> int:
    """Where the comments right above a line start."""
    while True:
        line_above = editor.line_start(line_start - 1)
        if not _COMMENT_LINE.match(editor.text, line_above):
            return line_start
        line_start = line_above
