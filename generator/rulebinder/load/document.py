"""A rule file that has been read, and the values in it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.diagnostics.report import Report
from rulebinder.load.positions import Point, Position, point_within, read_positions
from rulebinder.model.games import FORMATS

Path = tuple[str | int, ...]


class Document:
    def __init__(self, file: str, shown: str, text: str, report: Report) -> None:
        self.file = file
        """Its path under the rules folder."""
        self.shown = shown
        """Its path as the user knows it."""
        self.text = text
        self.report = report
        self.format = FORMATS[0]
        """That of its game."""
        self.ships = False
        """Whether it comes with Rulebinder, and lies outside the project."""
        self.data: Any = None
        """None if the file could not be read. Whatever broke the schema is taken out, or left as None."""
        self.losses: list[Path] = []
        """Where some of the file is not in `data`, so that what seems to be missing may not be."""
        self.misspelt: dict[Path, str] = {}
        """How the file spells each key that was put right in `data`."""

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
        """What runs over several lines is marked to the end of its first."""
        line = min(start.line, len(self.lines) - 1)
        excerpt = self.lines[line]
        end_column = end.column if end.line == start.line else len(excerpt.rstrip())
        return Span(self.shown, line + 1, start.column + 1, max(1, end_column - start.column), excerpt)

    def locate(self, path: Path, *, key: bool = False, part: tuple[int, int] | None = None) -> Span:
        """The place of the value at `path`, or of the nearest thing that holds it."""
        value, name = self.positions, None
        for depth, step in enumerate(path, 1):
            step = self.misspelt.get(path[:depth], step)
            if step not in value.children:
                key, part = True, None
                break
            value, name = value.children[step], value.keys.get(step)
        if part and value.scalar:
            first, last = (point_within(value, self.lines, offset) for offset in (part[0], part[1] - 1))
            return self.span(first, Point(last.line, last.column + 1))
        if name and not part:
            is_beside_its_key = value.start != value.end and value.start.line == name.start.line
            if key or not is_beside_its_key:
                return self.span(name.start, name.end)
        return self.span(value.start, value.end)

    def spelling(self, path: Path) -> str:
        """The scalar at `path` as it was typed, which tells `null` from nothing."""
        value = self.positions
        for depth, step in enumerate(path, 1):
            step = self.misspelt.get(path[:depth], step)
            if step not in value.children:
                return ""
            value = value.children[step]
        return value.scalar or ""

    def origin(self, path: Path) -> "Document":
        """The file in which the value at `path` was written. A variant's documents are made of several."""
        return self

    def is_inherited(self, path: Path) -> bool:
        return False

    def attribute(self, path: Path, problem: Diagnostic) -> Diagnostic | None:
        """A problem with the value at `path`, as it is to be reported."""
        return problem

    def holder(self, path: Path) -> Any:
        """The mapping or list in which `path` ends. None if it has been taken out, or the path is the root's."""
        holder = self.data if path else None
        for step in path[:-1]:
            if not holder:
                return None
            holder = holder.get(step) if isinstance(holder, dict) else holder[step]
        return holder


def as_text(value: object) -> str:
    """A scalar as it was written."""
    if type(value) is str:
        return value
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Node:
    """A value and the way to it, so that a problem with it can be shown in the file."""

    __slots__ = ("document", "path", "value")

    def __init__(self, value: Any, document: Document, path: Path) -> None:
        self.value = value
        self.document = document
        self.path = path

    def __getitem__(self, key: str | int) -> "Node":
        """A key that is not there gives a node whose value is None."""
        found = None
        if isinstance(self.value, dict):
            found = self.value.get(key)
        elif isinstance(key, int):
            found = self.value[key]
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
    def is_inherited(self) -> bool:
        """Whether a variant has this value, all of it, from its base."""
        return self.document.is_inherited(self.path)

    @property
    def format(self) -> int:
        """That of the file in which it was written."""
        return self.document.origin(self.path).format

    @property
    def reads_digits(self) -> bool:
        """Whether a d66 in it is two d6."""
        return self.format > 1

    @property
    def file(self) -> str:
        """Where it was written, under the rules folder. Empty if that is outside the project."""
        origin = self.document.origin(self.path)
        return "" if origin.ships else origin.file

    @property
    def line(self) -> int:
        return getattr(self.value, "line", 1)

    @property
    def place(self) -> str:
        span = self.document.locate(self.path, key=True)
        return f"{span.file}:{span.line}"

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
        if problem := self.document.attribute(self.path, Diagnostic(code, message, span, help, severity)):
            self.document.report.add(problem)
