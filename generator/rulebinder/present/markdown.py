"""Writes Markdown: a text's tree for other programs, and plain words so that they read as they were typed."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never
from urllib.parse import quote

from rulebinder.model import addresses
from rulebinder.model.games import Game
from rulebinder.model.prose import (
    BULLET,
    Alignment,
    Block,
    Blocks,
    Break,
    Code,
    CodeBlock,
    Divider,
    Heading,
    Inline,
    InlineRoll,
    ItemList,
    Line,
    Link,
    Paragraph,
    Picture,
    Quotation,
    Style,
    Styled,
    TextTable,
    WebLink,
)
from rulebinder.model.values import Prose

LONE_MARK = re.compile(r"[-+*#>_ ]{1,5}|\d+[.)]")
"""A cell that says "none", a footnote's star or an ordinal is no empty list, heading or divider."""

_BLOCK_START = re.compile(r"^(?=#{1,6}(?!\S)|>|[-+*](?!\S)|[-*_][-*_\s]*$)|^\d{1,9}(?=[.)](?!\S))")
# Of a rule file's own marks, only those that would be read as markup. `[[…]]` is matched so that it is passed over.
_TYPED_MARK = re.compile(
    r"(?P<link>\[\[[^\[\]\n]+\]\])|\\(?![\w ])|\\(?=_)|(?<=\])[(:]|<(?=[^\s<>]*[:@])|&(?=#?\w+;)|~(?=~)|(?<=~)~"
    r"|(?P<paired>`|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_]))"
)
# Other programs also read HTML, and links in brackets.
_ANY_MARK = re.compile(r"[\\`*\[\]<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_MAY_NEED_CARE = re.compile(r"[\n\\`*\[\]<~&_]|^[-+#>]|^\d+[.)]")
_STYLES: dict[Style, str] = {"emphasis": "*", "strong": "**", "struck": "~~"}
_RULES: dict[Alignment, str] = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


def escaped(text: str) -> str:
    """For a format-2 rule file, what means the same as `text` does in format 1."""
    if LONE_MARK.fullmatch(text):
        return text
    pieces, was_item = [], False
    for line in filter(None, map(str.strip, text.split("\n"))):
        is_item = line.startswith(BULLET) and bool(line.strip("- \t"))
        pieces.append("\n" if is_item and was_item else "\n\n")
        pieces.append(BULLET + _escaped_line(line.removeprefix(BULLET).lstrip()) if is_item else _escaped_line(line))
        was_item = is_item
    return "".join(pieces[1:])


def _escaped_line(line: str) -> str:
    pairs = [mark for mark in "*_`" if line.count(mark) > 1]

    def escape(found: re.Match[str]) -> str:
        is_harmless = found["link"] or (found["paired"] and found[0] not in pairs)
        return found[0] if is_harmless else f"\\{found[0]}"

    return _as_paragraph(_TYPED_MARK.sub(escape, line))


def _as_paragraph(line: str) -> str:
    return _BLOCK_START.sub(r"\g<0>\\", line, count=1)


def marks_escaped(words: str) -> str:
    return _ANY_MARK.sub(r"\\\g<0>", words)


def _fence(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _destination(url: str) -> str:
    return quote(url, safe="%/:=&?~#+!$,;'@*")


@dataclass(frozen=True, slots=True)
class MarkdownWriter:
    """CommonMark with GitHub's tables, in which `[[links]]` and pictures have their addresses on the site."""

    game: Game
    site: str
    roll: Callable[[InlineRoll], str] = lambda roll: marks_escaped(roll.label)

    def text(self, prose: Prose) -> str:
        if prose.tree is None and not _MAY_NEED_CARE.search(prose.plain):
            return prose.plain
        return self.blocks(prose.blocks)

    def blocks(self, blocks: Blocks) -> str:
        return "\n\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return "\n".join(map(_as_paragraph, self.line(block.parts).split("\n")))
            case Heading():
                title = re.sub(r"#$", r"\\#", self.line(block.parts).replace("\\\n", " "))
                return f"{'#' * block.level} {title}"
            case ItemList():
                return "\n".join(self._item(marker, item) for marker, item in block.marked())
            case Quotation():
                return "\n".join(f"> {line}".rstrip() for line in self.blocks(block.blocks).split("\n"))
            case TextTable():
                rows = [[self.line(cell).replace("|", r"\|") for cell in row] for row in (block.head, *block.rows)]
                rows.insert(1, [_RULES[alignment] for alignment in block.alignments])
                return "\n".join(f"| {' | '.join(row)} |" for row in rows)
            case CodeBlock():
                fence = _fence(block.text, 3)
                return f"{fence}\n{block.text}\n{fence}"
            case Divider():
                return "___"
            case _:
                assert_never(block)

    def _item(self, marker: str, item: Blocks) -> str:
        return marker + textwrap.indent(self.blocks(item), " " * len(marker)).lstrip()

    def line(self, line: Line) -> str:
        pieces: list[str] = []
        for part in line:
            piece = self._part(part)
            if pieces and piece.startswith("[") and pieces[-1].endswith("!"):  # or the link would be a picture
                pieces[-1] = pieces[-1][:-1] + r"\!"
            pieces.append(piece)
        return "".join(pieces)

    def _part(self, part: Inline) -> str:
        match part:
            case str():
                return marks_escaped(part)
            case Styled():
                return f"{_STYLES[part.style]}{self.line(part.parts)}{_STYLES[part.style]}"
            case Code():
                fence = _fence(part.text, 1)
                gap = " " if "`" in part.text else ""
                return f"{fence}{gap}{part.text}{gap}{fence}"
            case Break():
                return "\\\n"
            case Link():
                return f"[{self.line(part.parts)}]({_destination(self.site + self.game.entries[part.target].url)})"
            case WebLink():
                return f"[{self.line(part.parts)}]({_destination(part.url)})"
            case InlineRoll():
                return self.roll(part)
            case Picture():
                address = self.site + quote(addresses.picture(self.game.id, part.path))
                return f"![{marks_escaped(part.description)}]({_destination(address)})"
            case _:
                assert_never(part)
