"""Gathers the problems of one run."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Budget, Meter

MOST_PROBLEMS = 500
_MOST_WITH_REPEATS = 1_500


class TooManyProblems(Exception):
    """The report is full, or the budget is spent: looking further would only cost time."""


class Report:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._added = 0
        self._found: dict[Diagnostic, None] = {}  # an alias makes one slip turn up many times
        self.errors = 0
        self._aside: list[Diagnostic] | None = None

    @contextmanager
    def set_aside(self) -> Iterator[list[Diagnostic]]:
        """For trying something out: errors go to the list, warnings are dropped, and neither is reported."""
        self._aside = []
        try:
            yield self._aside
        finally:
            self._aside = None

    def add(self, diagnostic: Diagnostic) -> None:
        if self._aside is not None:
            if diagnostic.severity == "error":
                self._aside.append(diagnostic)
            return
        self._found[diagnostic] = None
        if diagnostic.severity == "error":
            self.errors += 1
        self._added += 1
        if len(self._found) >= MOST_PROBLEMS or self._added >= _MOST_WITH_REPEATS:
            self.give_up(diagnostic.span)

    def give_up(self, span: Span) -> NoReturn:
        message = "stopped looking after so many problems"
        self._found[Diagnostic("too-many-problems", message, span, "mend these and run again")] = None
        self.errors += 1  # even after warnings alone, since the rest is unchecked
        raise TooManyProblems

    def spend(self, meter: Meter, amount: int, file: str) -> None:
        if not self.budget.allows(meter, amount):
            self.overspent(meter, Span(file))

    def overspent(self, meter: Meter, span: Span) -> NoReturn:
        self._aside = None
        self.add(Diagnostic("limit", meter.message, span, meter.help))
        raise TooManyProblems

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in sorted(diagnostics, key=lambda found: found.code == "too-many-problems"):
            self.add(diagnostic)

    def in_order(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found, key=lambda found: (found.span.file, found.span.line, found.span.column)))
