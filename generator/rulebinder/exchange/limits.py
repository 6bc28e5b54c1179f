"""How large a file to import may be."""

from rulebinder import limits
from rulebinder.diagnostics import Failure
from rulebinder.exchange.request import Request

MOST_BYTES = 16_000_000
MOST_COLUMNS = 500
MOST_TABLES = 2_000
MOST_SHEETS = 200
MOST_NOTE_LINES = 100_000  # of Markdown or a pasted list, which take longer to read than CSV
MOST_ROWS = 50_000
MOST_CELLS = 500_000
MOST_PARTS = 1_000_000  # lines, separators, values or XML elements: what can be counted before a file is parsed
MOST_ERRORS = 20


def check_limit(request: Request, count: int, most: int, things: str) -> None:
    if count > most:
        advice = "split it, or copy just the table into a file of its own"
        raise request.failure("limit", f"the file is past the limit of {most:,} {things}", advice)


def check_size(request: Request, rows: int, columns: int) -> None:
    check_limit(request, rows, MOST_ROWS, "rows")
    check_limit(request, columns, MOST_COLUMNS, "columns")
    check_limit(request, rows * columns, MOST_CELLS, "cells")


def check_depth(request: Request, depth: int) -> None:
    if depth > limits.NESTING:
        raise too_deep(request)


def too_deep(request: Request) -> Failure:
    message = f"the file is nested deeper than the limit of {limits.NESTING} levels"
    return request.failure("limit", message, "look for brackets that are never closed")
