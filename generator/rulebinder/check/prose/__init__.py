"""Reads a text into its tree, and resolves its links."""

from rulebinder.check.catalog import Catalog
from rulebinder.check.prose.lines import read_lines
from rulebinder.check.prose.markdown import read_markdown
from rulebinder.load.document import Node
from rulebinder.model.values import Prose

NO_TEXT = Prose()


def read_prose(node: Node, catalog: Catalog, owner: str | None = None) -> Prose:
    """Headings get anchors in the text of an `owner`: the key of an entry, or "" for the game."""
    if not node.text:
        return NO_TEXT
    return read_lines(node, catalog) if node.format == 1 else read_markdown(node, catalog, owner)
