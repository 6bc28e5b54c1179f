"""Draws a text's tree as HTML. It holds no line break, so that the site's builder finds no Markdown in it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from rulebinder.emit.pieces import step_of
from rulebinder.model import addresses
from rulebinder.model.games import Game
from rulebinder.model.prose import (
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
    flattened,
    words,
)
from rulebinder.model.values import Dice
from rulebinder.present.dice_in_words import DiceFinder
from rulebinder.present.language import _
from rulebinder.website.pages.markup import escape, roller

_TAGS: dict[Style, str] = {"emphasis": "em", "strong": "strong", "struck": "s"}
_DEEPEST_HEADING = 6


@dataclass(frozen=True, slots=True)
class ProseHtml:
    game: Game
    href: Callable[[str], str]
    """The way from the page to the entry with this key."""
    path: Callable[[str], str]
    """The way from the page to the file at this address."""
    dice: DiceFinder

    def blocks(self, blocks: Blocks, under: int) -> str:
        """`under` is the level of the page's heading above the text."""
        return "".join([self._block(block, under) for block in blocks])

    def lines(self, blocks: Blocks) -> str:
        """For within a paragraph."""
        return "<br>".join(map(self._line, flattened(blocks)))

    def _block(self, block: Block, under: int) -> str:
        match block:
            case Paragraph():
                return f"<p>{self._line(block.parts)}</p>"
            case Heading():
                return self._heading(block, under)
            case ItemList():
                items = "".join(f"<li>{self._item(item, under)}</li>" for item in block.items)
                if block.start is None:
                    return f"<ul>{items}</ul>"
                return f"<ol>{items}</ol>" if block.start == 1 else f'<ol start="{block.start}">{items}</ol>'
            case Quotation():
                return f'<blockquote class="rb-quotation">{self.blocks(block.blocks, under)}</blockquote>'
            case TextTable():
                return self._table(block)
            case CodeBlock():
                code = "<br>".join(map(escape, block.text.expandtabs(4).split("\n")))
                return f'<pre class="rb-code"><code tabindex="0">{code}</code></pre>'
            case Divider():
                return "<hr>"
            case _:
                assert_never(block)

    def _heading(self, heading: Heading, under: int) -> str:
        tag, title = f"h{min(under + heading.level, _DEEPEST_HEADING)}", self._line(heading.parts)
        if not heading.anchor:
            return f'<{tag} class="rb-heading">{title}</{tag}>'
        label = escape(_("Copy link to {title}", title=words(heading.parts)))
        hint = escape(_("Copy link"))
        copy = f'<a class="rb-copy" href="#{heading.anchor}" data-do="link" title="{hint}" aria-label="{label}"></a>'
        named = f'<{tag} class="rb-heading" id="{heading.anchor}">{title}</{tag}>'
        return f'<div class="rb-head rb-subhead">{named}<span class="rb-tools">{copy}</span></div>'

    def _item(self, item: Blocks, under: int) -> str:
        if item and isinstance(item[0], Paragraph):
            return self._line(item[0].parts) + self.blocks(item[1:], under)
        return self.blocks(item, under)

    def _table(self, table: TextTable) -> str:
        classes = [f' class="rb-{alignment}"' if alignment else "" for alignment in table.alignments]

        def row(cells: tuple[Line, ...], tag: str, scope: str = "") -> str:
            drawn = (
                f"<{tag}{scope}{each}>{self._line(cell)}</{tag}>" for cell, each in zip(cells, classes, strict=True)
            )
            return f"<tr>{''.join(drawn)}</tr>"

        head = "<thead>{}</thead>".format(row(table.head, "th", ' scope="col"')) if any(table.head) else ""
        body = "".join(row(cells, "td") for cells in table.rows)
        label = escape(", ".join(filter(None, map(words, table.head))) or _("Table"))
        whole = f'<table class="rb-text-table">{head}<tbody>{body}</tbody></table>'
        return f'<div class="rb-text-scroll" tabindex="0" role="group" aria-label="{label}">{whole}</div>'

    def _line(self, line: Line, *, in_link: bool = False) -> str:
        return "".join([self._part(part, in_link) for part in line])

    def _part(self, part: Inline, in_link: bool) -> str:
        match part:
            case str():
                return escape(part) if in_link else self._words(part)
            case Link():
                label = self._line(part.parts, in_link=True)
                return f'<a class="rb-term" href="{escape(self.href(part.target))}">{label}</a>'
            case Styled():
                return f"<{_TAGS[part.style]}>{self._line(part.parts, in_link=in_link)}</{_TAGS[part.style]}>"
            case Code():
                return f"<code>{escape(part.text)}</code>"
            case Break():
                return "<br>"
            case WebLink():
                return f'<a href="{escape(part.url)}" rel="noreferrer">{self._line(part.parts, in_link=True)}</a>'
            case InlineRoll():
                return escape(part.label) if in_link else self._roll(part)
            case Picture():
                return self._picture(part, in_link)
            case _:
                assert_never(part)

    def _words(self, text: str) -> str:
        return "".join(roller(dice, escape(words)) if dice else escape(words) for words, dice in self.dice.pieces(text))

    def _roll(self, roll: InlineRoll) -> str:
        """A long label must wrap with its sentence, which a `button` cannot. browser/rolls/taps.js makes the roll."""
        if isinstance(roll.rolled, Dice):
            return roller(str(roll.rolled), escape(roll.label))
        step = json.dumps({"game": self.game.id, "step": step_of(roll)}, default=str, separators=(",", ":"))
        return (
            f'<span class="rb-dice" role="button" tabindex="0" data-roll="{escape(step)}">{escape(roll.label)}</span>'
        )

    def _picture(self, picture: Picture, in_link: bool) -> str:
        """Its size holds its place while it loads. A tap opens it by itself, where a map can be zoomed."""
        file = self.game.pictures[picture.path]
        address = escape(self.path(addresses.picture(self.game.id, picture.path)))
        title = f' title="{escape(picture.title)}"' if picture.title else ""
        size = f'width="{file.width}" height="{file.height}"'
        image = (
            f'<img class="rb-picture" src="{address}" alt="{escape(picture.description)}"{title} {size} loading="lazy">'
        )
        return image if in_link else f'<a href="{address}">{image}</a>'
