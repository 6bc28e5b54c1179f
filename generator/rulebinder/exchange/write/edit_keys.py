"""Changes, adds and removes the keys of a mapping in a YAML text."""

import re

from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import entry, indented
from rulebinder.exchange.write.outline import Node
from rulebinder.present.notation import Written, inline

_TRAILING_KEYS = ("text", "aliases", "source", "notes", "rows")  # new keys go before these


def set_keys(editor: Editor, node: Node, values: dict[str, Written]) -> None:
    """The empty text removes a key."""
    if node.kind != "mapping":
        raise Uneditable("it is repeated from elsewhere with an alias", node)
    kept = [(key, value) for key, value in node.pairs if values.get(key.value) != ""]
    for index, (key, value) in enumerate(node.pairs):
        if key.value not in values:
            continue
        if value.has_anchor_within:
            raise Uneditable("it has an anchor, through which other places share it", value)
        if values[key.value] != "":
            _replace(editor, node, key, value, values[key.value])
        elif key.start < kept[0][0].start:
            _remove_leading(editor, node, index)
        else:
            _remove(editor, node, index)
    present = {key.value for key, _ in node.pairs}
    added = {name: value for name, value in values.items() if value != "" and name not in present}
    if added and not kept:  # `{}`
        editor.insert(node.end - 1, inline(added)[1:-1])
        return
    for name, new in added.items():
        _add(editor, node, _value_to_follow(kept, name), name, new)


def append_lines(editor: Editor, node: Node, lines: str) -> None:
    """Adds unindented lines to the end of a mapping that is written without braces."""
    indent = editor.column(node.children[0].start)
    editor.insert(editor.line_end(node.end), "\n" + indented(lines, indent))


def _value_to_follow(pairs: list[tuple[Node, Node]], new_key: str) -> Node:
    leading = [value for key, value in pairs if key.value not in _TRAILING_KEYS]
    if leading and new_key not in _TRAILING_KEYS:
        return leading[-1]
    _, last = pairs[-1]
    return last


def _replace(editor: Editor, node: Node, key: Node, old: Node, new: Written) -> None:
    """Comments within the old value move above the key."""
    indent = editor.column(key.start)
    if node.flow:
        written = f"{editor.text[key.start : key.end]}: {inline(new)}"
    else:
        written = entry(key.value, new, indent, blocks=_can_end_a_block(editor, old.end, indent))
    lines = [*editor.comments(key.end, old.end, old), written]
    editor.replace(key.start, old.end, ("\n" + " " * indent).join(lines))


def _add(editor: Editor, node: Node, after: Node, name: str, new: Written) -> None:
    if node.flow:
        editor.insert(after.end, f", {inline(name)}: {inline(new)}")
        return
    indent, end = editor.column(node.children[0].start), editor.line_end(after.end)
    written = entry(name, new, indent, blocks=_can_end_a_block(editor, end, indent))
    editor.insert(end, "\n" + " " * indent + written)


def _remove_leading(editor: Editor, node: Node, index: int) -> None:
    """The next key takes the place of this one, after the dash or the brace."""
    key, value = node.pairs[index]
    next_key, _ = node.pairs[index + 1]
    margin = "\n" + " " * editor.column(key.start)
    comments = editor.comments(key.end, next_key.start, value)
    editor.replace(key.start, next_key.start, "".join(comment + margin for comment in comments))


def _remove(editor: Editor, node: Node, index: int) -> None:
    key, value = node.pairs[index]
    _, previous_value = node.pairs[index - 1]
    if node.flow:
        start, end = previous_value.end, value.end
    else:
        start, end = editor.line_start(key.start) - 1, editor.line_end(value.end)
    margin = "\n" + " " * editor.column(key.start)
    comments = "".join(margin + comment for comment in editor.comments(start, end, key, value))
    if comments and node.flow:  # what follows must not become part of the comment
        comments += margin
    editor.replace(start, end, comments)


def _can_end_a_block(editor: Editor, position: int, indent: int) -> bool:
    """A comment after a block of text, or indented below it, would become part of the text."""
    more_on_the_line = r"[ \t]*[^ \t\n]"
    indented_below = rf"\s*\n {{{indent + 1},}}[#\n]"
    a_tab = r"\s*\t"
    return not re.compile(f"{more_on_the_line}|{indented_below}|{a_tab}").match(editor.text, position)
