"""Builds the tree from markdown-it's tokens, and reports the markup that would lose or change what was written."""

import re
from collections.abc import Iterator, Sequence
from typing import cast

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulebinder import limits
from rulebinder.check.prose.anchors import Outline
from rulebinder.check.prose.pictures import read_picture
from rulebinder.check.prose.source import Source
from rulebinder.diagnostics.budget import Meter
from rulebinder.model.prose import (
    Alignment,
    Block,
    Blocks,
    Break,
    Code,
    CodeBlock,
    Divider,
    Inline,
    InlineRoll,
    ItemList,
    Line,
    Link,
    Paragraph,
    Quotation,
    Style,
    Styled,
    TextTable,
    WebLink,
    words,
)

_STYLES: dict[str, Style] = {"em_open": "emphasis", "strong_open": "strong", "s_open": "struck"}
_WEB_ADDRESS = re.compile(r"(https?://|mailto:)[^\s/]", re.IGNORECASE)
_CELL_BAR = re.compile(r"(?<!\\)\|")
_COMPARISON = re.compile(r">=? ?[-+]?\d(?!\d*[.)] )")
_PRODUCT = re.compile(r"(?<=[\w)])\*(?=[\d(])[^*\s]*[\d)]\*(?=[\w(])")


class _Parser(MarkdownIt):
    """Leaves addresses as they were written: they are checked here, where a refusal can be explained."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


# Past its own limit on nesting the parser drops text, so ours is met first. Indenting is too easy a slip to mean code.
_OPTIONS = {"html": False, "maxNesting": limits.MARKDOWN_DEPTH + 4}
_TEXT = _Parser("commonmark", _OPTIONS).enable(["table", "strikethrough"]).disable("code")
_LABEL = _Parser("zero", _OPTIONS).enable(["emphasis", "strikethrough", "backticks", "escape", "entity"])


def parse(source: Source, owner: str | None) -> Blocks:
    tokens = _TEXT.parse(source.text)
    inner = [child for token in tokens for child in token.children or ()]
    source.node.spend(Meter.MARKUP, len(tokens) + len(inner))
    if any(token.level > limits.MARKDOWN_DEPTH for token in (*tokens, *inner)):
        message = f"the lists, quotations or emphasis in this text are past the limit of {limits.MARKDOWN_DEPTH} levels"
        source.node.error("limit", message, "nest them less deeply", key=True)
        return ()
    return _Builder(source, owner).blocks(iter(tokens))


def parse_label(label: str) -> Line:
    tokens = _LABEL.parseInline(label)[0].children or []
    is_too_deep = any(token.level > limits.MARKDOWN_DEPTH for token in tokens)
    return (label,) if is_too_deep else _label_parts(iter(tokens))


def _label_parts(tokens: Iterator[Token]) -> Line:
    parts: list[Inline] = []
    for token in _until_closed(tokens):
        if token.type in _STYLES:
            parts.append(Styled(_STYLES[token.type], _label_parts(tokens)))
        else:
            parts.append(Code(token.content) if token.type == "code_inline" else token.content)
    return _joined(parts)


def _until_closed(tokens: Iterator[Token]) -> Iterator[Token]:
    """The tokens up to the next closing one. Whoever is given an opening token reads on past its closing one."""
    for token in tokens:
        if token.nesting < 0:
            return
        yield token


class _Builder:
    def __init__(self, source: Source, owner: str | None) -> None:
        self.source = source
        self.outline = Outline(source.catalog, owner)
        self.line = 0
        """Where the block that is being read starts."""

    def blocks(self, tokens: Iterator[Token]) -> Blocks:
        return tuple([self.block(token, tokens) for token in _until_closed(tokens)])

    def block(self, token: Token, tokens: Iterator[Token]) -> Block:
        self.line = token.map[0] if token.map else self.line
        match token.type:
            case "paragraph_open":
                return Paragraph(self.content(tokens))
            case "heading_open":
                return self.outline.heading(int(token.tag[1]), self.content(tokens))
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return ItemList(tuple([self.blocks(tokens) for _ in _until_closed(tokens)]), start)
            case "blockquote_open":
                if "\n" not in self.source.text and _COMPARISON.match(self.source.text):
                    self.warn(">", "this `>` starts a quotation, and is not shown", r"for the sign, write `\>`")
                return Quotation(self.blocks(tokens))
            case "table_open":
                return self.table(tokens)
            case "fence":
                return CodeBlock(self.source.restored(token.content).removesuffix("\n"))
            case "hr":
                return Divider()
        raise AssertionError(f"the parser has no rule that gives {token.type}")

    def table(self, tokens: Iterator[Token]) -> TextTable:
        alignments: list[Alignment] = []
        rows = []
        for _ in _until_closed(tokens):  # the head, then the body
            for row in _until_closed(tokens):
                self.line = row.map[0] if row.map else self.line
                cells = []
                for cell in _until_closed(tokens):
                    if cell.tag == "th":
                        alignments.append(cast(Alignment, str(cell.attrs.get("style", "")).removeprefix("text-align:")))
                    cells.append(self.content(tokens))
                self.check_width(len(cells))
                rows.append(tuple(cells))
        return TextTable(tuple(alignments), rows[0], tuple(rows[1:]))

    def check_width(self, columns: int) -> None:
        cells = _CELL_BAR.split(self.source.lines[self.line].lstrip("> \t").removeprefix("|"))
        is_head = self.line + 1 < len(self.source.lines) and not self.source.lines[self.line + 1].strip("-:|> \t")
        if not is_head and any(cell.strip() for cell in cells[columns:]):
            message = f"this row has more cells than the table's {columns} headings, and the rest are not shown"
            self.warn("", message, r"add a heading; for a bar within a cell, write `\|`")

    def content(self, tokens: Iterator[Token]) -> Line:
        """Of a paragraph, heading or cell."""
        [inline] = _until_closed(tokens)
        parts = self.parts(iter(inline.children or ()))
        if "*" in inline.content and (product := _PRODUCT.search(inline.content)) and product[0] not in words(parts):
            advice = r"to multiply, write `\*` or `×`"
            self.warn(product[0], "these stars mark emphasis, and are not shown", advice)
        return parts

    def parts(self, tokens: Iterator[Token]) -> Line:
        return _joined([part for token in _until_closed(tokens) for part in self.part(token, tokens)])

    def part(self, token: Token, tokens: Iterator[Token]) -> Line:
        match token.type:
            case "text" | "text_special":
                return self.source.line(token.content)
            case "softbreak":
                return (" ",)
            case "hardbreak":
                return (Break(),)
            case "code_inline":
                return (Code(self.source.restored(token.content)),)
            case "em_open" | "strong_open" | "s_open":
                return (Styled(_STYLES[token.type], self.parts(tokens)),)
            case "link_open":
                return self.web_link(self.attribute(token, "href"), _unlinked(self.parts(tokens)))
            case "image":
                description = " ".join(words(self.parts(iter(token.children or ()))).split())
                address, title = self.attribute(token, "src"), self.attribute(token, "title")
                return (read_picture(address, description, title, self.source, self.line),)
        raise AssertionError(f"the parser has no rule that gives {token.type}")

    def attribute(self, token: Token, name: str) -> str:
        value = self.source.restored(str(token.attrs.get(name, "")))
        self.source.node.spend(Meter.CHARACTERS, len(value))  # one definition may serve many links
        return value

    def web_link(self, url: str, label: Line) -> Line:
        if _WEB_ADDRESS.match(url):
            return (WebLink(MarkdownIt.normalizeLink(_TEXT, url), label or (url,)),)
        message = "this is shown without its link, since the address does not start with https://, http:// or mailto:"
        advice = "give the whole address; to link within the game, write `[[table/row]]` or `[[topic:name]]`"
        self.source.report("bad-address", message, advice, self.source.find(url, self.line), "warning")
        return label

    def warn(self, piece: str, message: str, advice: str) -> None:
        self.source.report("unmeant-markup", message, advice, self.source.find(piece, self.line), "warning")


def _unlinked(label: Line) -> Line:
    """Nothing within a link can be tapped by itself."""
    parts: list[Inline] = []
    for part in label:
        if isinstance(part, Link | WebLink):
            parts += part.parts
        elif isinstance(part, Styled):
            parts.append(Styled(part.style, _unlinked(part.parts)))
        else:
            parts.append(part.label if isinstance(part, InlineRoll) else part)
    return _joined(parts)


def _joined(parts: Sequence[Inline]) -> Line:
    """With no two strings side by side, so that how a text is wrapped makes no difference to its tree."""
    joined: list[Inline] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        elif part:
            joined.append(part)
    return tuple(joined)
