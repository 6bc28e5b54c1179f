"""Reads the text of a format-2 game. Most has no markup, and never meets the parser."""

import re

from rulebinder import limits
from rulebinder.check.catalog import Catalog
from rulebinder.check.prose.source import Source
from rulebinder.load.document import Node
from rulebinder.model.prose import Blocks, Line, Paragraph, plain_text
from rulebinder.model.values import Prose
from rulebinder.present.markdown import LONE_MARK

# Whatever could be markup: a mark within a line, how a line starts, or the spaces that end one.
_MARK = re.compile(r"[*_`\\<&~|\[\r\0]")
_START = re.compile(r"[-+#>=:\s]|\d+[.)](?!\S)")
_LINE_EDGE = re.compile(r"\n(?:[-+#>=:]|[^\S\n]|\d+[.)](?!\S))|\n(?<=[^\S\n]\n)")
_BLANK_LINES = re.compile(r"\n\n+")


def read_markdown(node: Node, catalog: Catalog, owner: str | None) -> Prose:
    written = node.text
    is_bare_line = "\n" not in written and not _may_have_markup(written)
    if is_bare_line or LONE_MARK.fullmatch(written):
        return Prose(written, written, (Paragraph((written,)),) if written.startswith("- ") else None)
    source = Source(node, catalog, _label)
    if not _may_have_markup(source.text):
        paragraphs = _BLANK_LINES.split(source.text)
        blocks: Blocks = tuple([Paragraph(source.line(paragraph.replace("\n", " "))) for paragraph in paragraphs])
    elif len(written) > limits.MARKDOWN_LENGTH:
        message = f"this text is past the limit of {limits.MARKDOWN_LENGTH:,} characters of Markdown"
        node.error("limit", message, "split it into several topics or rows", key=True)
        return Prose(written, written)
    else:
        from rulebinder.check.prose.parser import parse  # markdown-it takes a while to import

        blocks = parse(source, owner)
    return Prose(plain_text(blocks), written, blocks)


def _may_have_markup(text: str) -> bool:
    return bool(_MARK.search(text) or _START.match(text) or _LINE_EDGE.search(text))


def _label(written: str) -> Line:
    label = re.sub(r"\s*\n[\s>]*", " ", written)
    if not _MARK.search(label):
        return (label,)
    from rulebinder.check.prose.parser import parse_label

    return parse_label(label)
