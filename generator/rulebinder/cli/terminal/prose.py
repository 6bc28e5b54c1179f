"""Draws a text's tree for the terminal."""

import textwrap
from typing import assert_never

from rich.cells import cell_len

from rulebinder.cli.terminal.layout import grid, wrapped
from rulebinder.model.prose import (
    Block,
    Blocks,
    CodeBlock,
    Divider,
    Heading,
    ItemList,
    Line,
    Paragraph,
    Picture,
    Quotation,
    Styled,
    TextTable,
    WebLink,
    words,
)


def drawn(blocks: Blocks, indent: int = 0, between: str = "\n\n") -> str:
    return between.join(filter(None, (_block(block, indent) for block in blocks)))


def _block(block: Block, indent: int) -> str:
    margin = " " * indent
    match block:
        case Paragraph():
            return wrapped(_line(block.parts), indent)
        case Heading():
            title = wrapped(_line(block.parts), indent)
            width = max(map(cell_len, title.split("\n"))) - indent
            return f"{title}\n{margin}{('=' if block.level == 1 else '-') * width}"
        case ItemList():
            items = ((marker, drawn(item, indent + len(marker), "\n")) for marker, item in block.marked())
            return "\n".join(margin + marker + item.lstrip() for marker, item in items)
        case Quotation():
            quoted = drawn(block.blocks, indent + 2).split("\n")
            return "\n".join(f"{margin}> {line[indent + 2 :]}".rstrip() for line in quoted)
        case TextTable():
            heads, *rows = ([_line(cell) for cell in row] for row in (block.head, *block.rows))
            return textwrap.indent(grid(heads, rows), margin) or wrapped("  ".join(heads), indent)
        case CodeBlock():
            return wrapped(block.text, indent + 4)
        case Divider():
            return f"{margin}* * *"
        case _:
            assert_never(block)


def _line(line: Line) -> str:
    """As plain text, but with what a reader would otherwise miss."""
    pieces = []
    for part in line:
        if isinstance(part, Styled):
            pieces.append(f"~~{_line(part.parts)}~~" if part.style == "struck" else _line(part.parts))
        elif isinstance(part, WebLink) and words(part.parts) != part.url.removeprefix("mailto:"):
            pieces.append(f"{_line(part.parts)} ({part.url})")
        elif isinstance(part, Picture):
            pieces.append(f"[Picture: {part.description}]")
        else:
            pieces.append(words((part,)))
    return "".join(pieces)
