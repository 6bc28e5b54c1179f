"""Reads text that has no markup but links: all text in format 1, and messages in both formats."""

from rulebinder.check.catalog import Catalog
from rulebinder.check.prose.brackets import BRACKETS, HALF_LINK, read_brackets, warn_of_half_link
from rulebinder.load.document import Node
from rulebinder.model.prose import Inline, Line, blocks_of_lines, words
from rulebinder.model.values import Prose


def read_lines(node: Node, catalog: Catalog) -> Prose:
    text = node.text
    if "[[" not in text:
        return Prose(text, text)
    parts: list[Inline] = []
    read = 0
    for found in BRACKETS.finditer(text):
        parts += [text[read : found.start()], read_brackets(found, node, catalog)]
        read = found.end()
    has_stray = text.count("[[") > len(parts) // 2  # or a chance holds brackets
    if has_stray and (half := HALF_LINK.search(BRACKETS.sub(lambda link: " " * len(link[0]), text))):
        warn_of_half_link(node, half.span())
    parts.append(text[read:])
    return Prose(words(tuple(parts)), text, blocks_of_lines(_lines(parts)))


def _lines(parts: list[Inline]) -> list[Line]:
    """`parts` start and end with a string, and so does each line until it is trimmed."""
    lines: list[list[Inline]] = [[]]
    for part in parts:
        if isinstance(part, str):
            first, *others = part.split("\n")
            lines[-1].append(first)
            lines += [[other] for other in others]
        else:
            lines[-1].append(part)
    for line in lines:
        line[0] = str(line[0]).lstrip()
        line[-1] = str(line[-1]).rstrip()
    return [tuple(filter(None, line)) for line in lines]
