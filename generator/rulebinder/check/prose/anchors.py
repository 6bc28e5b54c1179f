"""Gives the headings of one text their levels and anchors."""

import re
from collections import Counter

from anyascii import anyascii

from rulebinder import limits
from rulebinder.check.catalog import Catalog
from rulebinder.model import addresses
from rulebinder.model.prose import Heading, Line, words


class Outline:
    def __init__(self, catalog: Catalog, owner: str | None) -> None:
        self._catalog = catalog
        self._owner = owner
        self._open: list[int] = []
        """How many `#` each heading has under which the next may stand."""
        self._slugs: Counter[str] = Counter()

    def heading(self, marks: int, parts: Line) -> Heading:
        self._open = [*(outer for outer in self._open if outer < marks), marks]
        return Heading(len(self._open), parts, self._anchor(words(parts)))

    def _anchor(self, title: str) -> str:
        if self._owner is None:
            return ""
        letters = anyascii(title).lower().replace("'", "")[: limits.NAME_LENGTH]
        slug = "-".join(re.findall("[a-z0-9]+", letters)) or "section"
        self._slugs[slug] += 1
        # Every anchor of an entry or of its parts starts with a name that the game declares.
        may_clash = slug.partition("-")[0] in self._catalog.declarations
        return addresses.heading_anchor(self._owner, slug, self._slugs[slug], may_clash=may_clash)
