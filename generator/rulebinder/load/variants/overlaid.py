"""A document that is made of two, and knows which of them each value came from."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.load.document import Document, Path


class Place(NamedTuple):
    """Where a value stands in the upper document and in the lower. None if that one does not have it."""

    upper: Path | None
    lower: Path | None
    is_mixed: bool = False
    """Whether it has parts of both. A part that has no place of its own is then the lower one's."""


Blame = Callable[["Overlaid", Path, Diagnostic], Diagnostic | None]
"""Turns a problem with an inherited value into one with the change that caused it; None if it is no news."""


class Overlaid(Document):
    """Either document may be overlaid in turn. Of the upper one, only `locate`, `origin` and `format` are asked."""

    def __init__(self, upper: Document, lower: Document, blame: Blame) -> None:
        super().__init__(upper.file, upper.shown, upper.text, upper.report)
        self.format = upper.format
        self.upper, self.lower = upper, lower
        self.places: dict[Path, Place] = {}
        """A value that has no place here lies within the nearest that has. The root has one."""
        self._blame = blame

    def place_of(self, path: Path) -> Place:
        depth = len(path)
        while path[:depth] not in self.places:
            depth -= 1
        place, rest = self.places[path[:depth]], path[depth:]
        if not rest:
            return place
        upper = None if place.upper is None or place.is_mixed else (*place.upper, *rest)
        return Place(upper, None if place.lower is None else (*place.lower, *rest))

    def _side(self, path: Path) -> tuple[Document, Path]:
        place = self.place_of(path)
        return (self.lower, place.lower or ()) if place.upper is None else (self.upper, place.upper)

    def origin(self, path: Path) -> Document:
        document, there = self._side(path)
        return document.origin(there)

    def is_inherited(self, path: Path) -> bool:
        return self.place_of(path).upper is None

    def locate(self, path: Path, *, key: bool = False, part: tuple[int, int] | None = None) -> Span:
        document, there = self._side(path)
        return document.locate(there, key=key, part=part)

    def replaced(self, path: Path) -> Span | None:
        """What the base has in the place of a value, or else in the place of the nearest thing that holds it."""
        for depth in range(len(path), 0, -1):
            if lower := self.place_of(path[:depth]).lower:
                return self.lower.locate(lower, key=depth < len(path))
        return None

    def attribute(self, path: Path, problem: Diagnostic) -> Diagnostic | None:
        if self.is_inherited(path):
            return self._blame(self, path, problem)
        return replace(problem, base=self.replaced(path))
