"""Points the errors of imported rows at the user's file, since the rule file that has them is never written."""

import re
from bisect import bisect_right
from dataclasses import replace

from rulebinder.diagnostics import Diagnostic
from rulebinder.exchange.draft import DraftRow
from rulebinder.exchange.request import Request
from rulebinder.exchange.write.update import find_table

_ADVICE = {
    "missing-cell": "fill in the cell; if it may stay empty, give the column `optional: true` in the rule file",
    "range-hole": "widen a range or add a row; if the column is not for looking rows up, use --type COLUMN=text",
}


def placed_in_source(
    request: Request, errors: list[Diagnostic], rule_file: str, text: str, rows: list[DraftRow]
) -> list[Diagnostic]:
    """`text` is what the rule file would have held."""
    has_row_errors = any(
        error.span.file == rule_file and not error.code.startswith(("limit", "yaml")) for error in errors
    )
    if not has_row_errors:  # and then the text may not even parse
        return errors
    lines = _SourceLines(text, request.options.table, rows)
    return [_moved(request, error, lines) if error.span.file == rule_file else error for error in errors]


class _SourceLines:
    """Gives, for a line of the rule file, the line of the user's file that it came from."""

    def __init__(self, text: str, table: str, rows: list[DraftRow]) -> None:
        holder = find_table(text, table).rows
        nodes = [cells for _, cells in holder.pairs] or holder.children  # a grid's rows are under their ranges
        line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._rows = rows
        self._first_lines = [bisect_right(line_starts, node.start) for node in nodes]
        self._last_line = bisect_right(line_starts, nodes[-1].end)

    def of(self, line: int) -> int:
        """0 if it came from none."""
        if not self._first_lines[0] <= line <= self._last_line:
            return 0
        return self._rows[bisect_right(self._first_lines, line) - 1].line


def _moved(request: Request, error: Diagnostic, lines: _SourceLines) -> Diagnostic:
    span = error.span
    line = lines.of(span.line)
    if not line:
        return error

    def other_place(place: re.Match[str]) -> str:
        other_line = lines.of(int(place[1]))
        return f"line {other_line}" if other_line else place[0]

    cell = span.excerpt[span.column - 1 :][: span.length].strip('"')
    message = re.sub(rf"{re.escape(span.file)}:([0-9]+)", other_place, error.message)
    return replace(error, message=message, span=request.span(line, cell), help=_ADVICE.get(error.code, error.help))
