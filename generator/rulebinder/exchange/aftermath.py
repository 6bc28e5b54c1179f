"""Looks at the rules as an import would leave them."""

import re
from bisect import bisect_right
from dataclasses import replace

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.exchange.content import Entry
from rulebinder.exchange.outline import outline
from rulebinder.exchange.request import Request
from rulebinder.exchange.target import Target
from rulebinder.exchange.update import find_rows
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.csv import row_fields
from rulebinder.present.notation import Written

_ADVICE = {
    "missing-cell": "fill in the cell; if it may stay empty, give the column `optional: true` in the rule file",
    "range-hole": "widen a range or add a row; if the column is not for looking rows up, use --type COLUMN=text",
}


def in_the_sheet(
    request: Request, errors: list[Diagnostic], shown: str, text: str, rows: list[Entry]
) -> list[Diagnostic]:
    """Errors in rows point at the user's file: the rule file that has them is never written."""
    if not any(error.span.file == shown and not error.code.startswith(("limit", "yaml")) for error in errors):
        return errors
    nodes = find_rows(outline(text), request.options.table)[1].children
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    starts = [bisect_right(line_starts, node.start) for node in nodes]
    last = bisect_right(line_starts, nodes[-1].end)

    def sheet_line(line: int) -> int:
        return rows[bisect_right(starts, line) - 1].line if starts[0] <= line <= last else 0

    def other_place(match: re.Match[str]) -> str:
        return f"line {line}" if (line := sheet_line(int(match[1]))) else match[0]

    def moved(error: Diagnostic) -> Diagnostic:
        line = sheet_line(error.span.line) if error.span.file == shown else 0
        if not line:
            return error
        cell = error.span.excerpt[error.span.column - 1 :][: error.span.length]
        message = re.sub(rf"{re.escape(shown)}:([0-9]+)", other_place, error.message)
        advice = _ADVICE.get(error.code, error.help)
        return replace(error, message=message, span=request.span(line, cell.strip('"')), help=advice)

    return list(map(moved, errors))


def refuse_side_effects(before: Game, after: Game, table: Table, rows: list[Entry], target: Target, shown: str) -> None:
    """Through an anchor, an edit of one row can reach others, and a value that was taken away can come back."""
    if not any(node.kind == "alias" for node in outline(target.text or "").walk()):
        return
    edited = {row.was: row for row in rows}
    for old in (other for other in before.tables.values() if other.file == table.file):
        new = after.tables[old.id]
        for row in old.rows.values():
            change = edited.get(row.id) if old is table else Entry(0, row.id, row.id, {})
            if change is None:
                continue
            was = row_fields(before, row)
            now = row_fields(after, new.rows[change.id]) if change.id in new.rows else {}
            for key in was.keys() - {"id", *(name for name, column in old.columns.items() if column.formula)}:
                wanted = change.values.get(key)
                if (wanted is None and now.get(key) != was[key]) or (wanted == "" and _came_back(old, key, now)):
                    message = f"`{key}` of `{row.key}` is shared through an anchor, so it cannot be updated alone"
                    advice = "make this change in the rule file itself, or write the shared value out in each row"
                    raise Failure(Diagnostic("import-shared", message, Span(shown, row.line), advice))


def _came_back(table: Table, key: str, now: dict[str, Written]) -> bool:
    has_default = key in table.columns and table.columns[key].default not in (None, ())
    return bool(now.get(key)) and not has_default
