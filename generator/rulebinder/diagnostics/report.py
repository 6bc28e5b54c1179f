"""Gathers the problems of one run."""

from collections.abc import Iterable

from rulebinder.diagnostics import Diagnostic

MOST_PROBLEMS = 500


class TooManyProblems(Exception):
    """The report is full: looking further would only cost time."""


class Report:
    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}  # an alias makes one slip turn up many times
        self.errors = 0

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None
        self.errors += diagnostic.severity == "error"
        if len(self._found) >= MOST_PROBLEMS:
            message = f"stopped looking after {MOST_PROBLEMS} problems"
            self._found[Diagnostic("too-many-problems", message, diagnostic.span, "mend these and run again")] = None
            raise TooManyProblems

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            if diagnostic.code != "too-many-problems":
                self.add(diagnostic)

    def in_order(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found, key=lambda found: (found.span.file, found.span.line, found.span.column)))
