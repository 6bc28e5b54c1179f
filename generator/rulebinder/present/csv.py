"""Writes a table as CSV that a spreadsheet neither runs nor changes, and that `import` reads back."""

import csv
import io
import re

from rulebinder.model.games import Game
from rulebinder.model.grids import DOWN
from rulebinder.model.tables import Row, Table
from rulebinder.present.notation import Bare, Written, inline, written

MONTHS = "jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"

_SAFE_NUMBER = re.compile(r"0|-?(?=[\d.]{1,15}$)(?:[1-9]\d*|(?:0|[1-9]\d*)\.\d*[1-9])")
_FORMULA = re.compile(r"[\s\"]*[-=+@＝＋－＠]|[\t\r]")
# What a spreadsheet turns into a number, a time or a date; a date with a month's name; a timestamp or a boolean.
_CONVERTED = re.compile(
    r"(?!.*\.\.)(?=.*\d)[-+\d\s.,:/%$€£¥()]+(?:e[-+]?\d+|[ap]m?)?"
    rf"|(?=.*\d)[-\d\s.,/]*(?:{MONTHS})[a-z]*[-\d\s.,/]*"
    r"|\d{4}-\d\d-\d\dT[\d:.]+|true|false",
    re.IGNORECASE,
)
_LONGEST_CONVERTED = 40
_RANGE_DASH = re.compile(r"(?<=\d)-(?=\d+$)")
_SIMPLE_ITEM = re.compile(r"[^\s,;\[{][^,;\n]*")


def table_csv(game: Game, table: Table) -> str:
    output = io.StringIO()
    plain = csv.writer(output, lineterminator="\n")
    quoted = csv.writer(output, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for cells in table_cells(game, table):
        # Some spreadsheets also split at a semicolon or tab, which would let a formula start in mid-cell.
        splits = any(mark in cell for cell in cells for mark in ";\t\r")
        writer = quoted if splits else plain
        writer.writerow(map(guarded, cells))
    return output.getvalue()


def csv_file(text: str) -> bytes:
    """CSV as a file for spreadsheets: Excel takes one for UTF-8 only if it has a byte-order mark."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def table_cells(game: Game, table: Table) -> list[list[str]]:
    """The headings, then each row."""
    rows = [row_fields(game, row) for row in table.rows.values()]
    if grid := table.grid:
        top = [f"{grid.down} \\ {grid.across}", *(_with_dots(str(span)) for span in grid.heads.values())]
        return [top, *([_with_dots(row[DOWN]), *(cell_text(row[name]) for name in grid.heads)] for row in rows)]
    used_keys = [key for key in ("text", "aliases") if any(row[key] for row in rows)]
    headings = ["id", "name", *table.columns, *used_keys]
    range_columns = table.range_columns
    lines = [headings]
    for row in rows:
        lines.append([_with_dots(row[key]) if key in range_columns else cell_text(row[key]) for key in headings])
    return lines


def _with_dots(span: Written) -> str:
    """A spreadsheet takes 1-3 for a date, and leaves 1..3 alone."""
    text = cell_text(span)
    return text if ".." in text else _RANGE_DASH.sub("..", text)


def row_fields(game: Game, row: Row) -> dict[str, Written]:
    cells = {name: written(game, value) for name, value in row.cells.items()}
    return {"id": row.id, "name": row.title, **cells, "text": row.text.written, "aliases": list(row.aliases)}


def cell_text(value: Written) -> str:
    """A list of simple items is `a, b`; anything more involved is written as in a rule file."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        simple = [item for item in value if isinstance(item, str) and _SIMPLE_ITEM.fullmatch(item)]
        if len(simple) == len(value):
            return ", ".join(simple)
    return inline(value)


def guarded(cell: str) -> str:
    """An apostrophe goes before what a spreadsheet would run as a formula, or turn into a number or date."""
    if isinstance(cell, Bare) and cell in ("true", "false"):
        return cell
    return f"'{cell}" if _needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def _needs_guard(cell: str) -> bool:
    content = cell.lstrip("'")
    if _SAFE_NUMBER.fullmatch(content):
        return False
    if _FORMULA.match(content):
        return True
    return len(content) <= _LONGEST_CONVERTED and _CONVERTED.fullmatch(content) is not None
