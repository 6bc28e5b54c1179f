"""A rule file that has been read, and the values in it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.diagnostics.report import Report
from rulebinder.load.positions import Point, Position, point_within, read_positions

Path = tuple[str | int, ...]


class Document:
    def __init__(self, file: str, shown: str, text: str, report: Report) -> None:
        self.file = file
        """Its path under the rules folder."""
        self.shown = shown
        """Its path as the user knows it."""
        self.text = text
        self.report = report
        self.data: Any = None
        """None if the file could not be read. Whatever broke the schema is taken out, or left as None."""
        self.losses: list[Path] = []
        """Where some of the file is not in `data`, so that what seems to be missing may not be."""
        self.misspelt: dict[Path, str] = {}

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def positions(self) -> Position:
        return read_positions(self.text)

    @property
    def root(self) -> "Node":
        return Node(self.data, self, ())

    def span(self, start: Point, end: Point) -> Span:
        line = min(start[0], len(self.lines) - 1)
        excerpt = self.lines[line]
        length = (end[1] if end[0] == start[0] else len(excerpt.rstrip())) - start[1]
        return Span(self.shown, line + 1, start[1] + 1, max(1, length), excerpt)

    def locate(self, path: Path, *, key: bool = False, part: tuple[int, int] | None = None) -> Span:
        """The place of the value at `path`, or of the nearest thing that holds it."""
        value, name = self.positions, None
        for depth, step in enumerate(path, 1):
            step = self.misspelt.get(path[:depth], step)
            if step not in value.children:
                key, part = True, None
                break
            value, name = value.children[step], value.keys.get(step)
        if name and (key or value.start == value.end or value.start[0] != name.start[0]) and not part:
            value = name
        if part and value.scalar:
            line, column = point_within(value, self.lines, part[1] - 1)
            return self.span(point_within(value, self.lines, part[0]), (line, column + 1))
        return self.span(value.start, value.end)


def as_text(value: object) -> str:
    """A scalar as it was written."""
    if type(value) is str:
        return value
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


class Node:
    """A value and the way to it, so that a problem with it can be shown in the file."""

    __slots__ = ("document", "path", "value")

    def __init__(self, value: Any, document: Document, path: Path) -> None:
        self.value = value
        self.document = document
        self.path = path

    def __getitem__(self, key: str | int) -> "Node":
        """A key that is not there gives a node whose value is None."""
        holder = self.value
        found = holder.get(key) if isinstance(holder, dict) else holder[key] if isinstance(key, int) else None
        return Node(found, self.document, (*self.path, key))

    def __bool__(self) -> bool:
        return self.value is not None

    def __iter__(self) -> Iterator["Node"]:
        """The items of a list, but for those that broke the schema."""
        for index, item in enumerate(self.value or ()):
            if item is not None:
                yield Node(item, self.document, (*self.path, index))

    def items(self) -> Iterator[tuple[str, "Node"]]:
        return ((key, self[key]) for key in self.value or ())

    @property
    def text(self) -> str:
        value = self.value
        return value.strip() if type(value) is str else as_text(value)

    @property
    def is_damaged(self) -> bool:
        """Whether something in or around this value was lost to an error that has been reported."""
        return any(loss[: len(self.path)] == self.path[: len(loss)] for loss in self.document.losses)

    @property
    def line(self) -> int:
        return getattr(self.value, "line", 1)

    @property
    def place(self) -> str:
        return f"{self.document.shown}:{self.document.locate(self.path, key=True).line}"

    def spend(self, meter: Meter, amount: int) -> None:
        """Counts this value against a limit on all the rules. Past it, checking stops here."""
        report = self.document.report
        if not report.budget.allows(meter, amount):
            report.overspent(meter, self.document.locate(self.path, key=True))

    def error(
        self,
        code: str,
        message: str,
        help: str,
        *,
        key: bool = False,
        part: tuple[int, int] | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> None:
        """Reports a problem with the value, with its `key`, or with a `part` of its text."""
        span = self.document.locate(self.path, key=key, part=part)
        self.document.report.add(Diagnostic(code, message, span, help, severity))
