"""Reads a file's cells as a grid: ranges along its top and down its side."""

import re
from dataclasses import replace

from rulebinder.exchange.draft import DraftRow, GridDraft, NewColumn
from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.infer.columns import infer_column
from rulebinder.exchange.infer.links import Targets
from rulebinder.exchange.infer.mixed_units import column_of_amounts
from rulebinder.exchange.infer.rows import RowFiller
from rulebinder.exchange.infer.table import with_kept_rows
from rulebinder.exchange.infer.values import ColumnFormat, span
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Grid, GridRow, Sheet, without_empty_end
from rulebinder.load.scalars import ScalarError, parse_range
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.grids import DOWN, column_name, row_id
from rulebinder.model.tables import Table
from rulebinder.model.types import TEXT, Type
from rulebinder.model.values import Range
from rulebinder.present.csv import row_fields

_RANGES = ColumnFormat(Type("range"), Display(""), None, hundred=False, tables={})
_CELL_KINDS = ("integer", "number", "boolean", "dice", "text", "choice", "row")
_LAYOUT = r"start with a line such as `Level \ Armour, 2..3, 4..5`, and start each row with its range"


def infer_grid(request: Request, cells: Grid | Sheet, game: Game | None, table: Table | None) -> GridDraft:
    if table and not table.grid:
        raise request.failure("import-layout", f"`{table.id}` is not a grid", "leave out --grid, or change --table")
    top, lines = _top_and_lines(request, cells)
    heads = [_range(request, text, top.line) for text in without_empty_end(top.cells)[1:]]
    sides = [_range(request, line.cells[0], line.line) for line in lines]
    for line in lines:
        if any(line.cells[len(heads) + 1 :]):
            raise request.failure("import-layout", "this row has more cells than there are heads", _LAYOUT, line.line)
    fields = [_field(str(head), place, lines) for place, head in enumerate(heads, 1)]
    sheet = Sheet(tuple(fields), tuple(line.line for line in lines), cells.separator)
    old = {id: row_fields(game, row) for id, row in table.rows.items()} if game and table else {}
    ids = map(row_id, sides)
    rows = [DraftRow(line.line, id, id if id in old else "", {}) for line, id in zip(lines, ids, strict=True)]
    filler = RowFiller(request, sheet, rows, game, table, Targets.of(game, [(request, sheet)]))
    column = _cells_column(request, sheet, filler, game, table)
    for head, field in zip(heads, fields, strict=True):
        filler.read_column(column_name(head), field, column.type, column.display)
    filler.raise_errors()
    for row, side in zip(rows, sides, strict=True):
        if row.is_new:
            row.values[DOWN] = str(side)
    if table and request.options.keep_rows:
        rows = with_kept_rows(rows, table)
    down, across, *_ = [*filter(None, re.split(r"\s*[\\/]\s*", top.cells[0])), "", ""]
    return GridDraft(
        down or "Row", across or "Column", heads, column, rows, [old.get(row.id, {}) | row.values for row in rows]
    )


def _top_and_lines(request: Request, cells: Grid | Sheet) -> tuple[GridRow, list[GridRow]]:
    """A title, or the name of an axis, may stand above the heads."""
    rows = cells.rows if isinstance(cells, Grid) else []
    start = next((place for place, row in enumerate(rows) if len(set(row.cells[1:]) - {""}) > 1), 0)
    if len(rows) < start + 2 or not any(rows[start].cells[1:]):
        raise request.failure("import-layout", "this is not laid out as a grid", _LAYOUT)
    return rows[start], rows[start + 1 :]


def _range(request: Request, text: str, line: int) -> Range:
    try:
        return parse_range(str(span(text, _RANGES)))
    except ScalarError as error:
        raise request.failure(error.code, str(error), error.help if text else _LAYOUT, line, text) from error


def _field(heading: str, place: int, lines: list[GridRow]) -> Field:
    texts = (line.cells[place] if place < len(line.cells) else "" for line in lines)
    return Field(heading, tuple("" if text in BLANKS else text for text in texts), place + 1)


def _cells_column(
    request: Request, sheet: Sheet, filler: RowFiller, game: Game | None, table: Table | None
) -> NewColumn:
    """All the cells have one type."""
    if table and table.grid:
        known = table.columns[next(iter(table.grid.heads))]
        return NewColumn("cells", known.type, known.display)
    field = replace(sheet.fields[0], heading="cells", cells=tuple(cell for each in sheet.fields for cell in each.cells))
    asked = request.options.types.get("cells")
    if asked and asked.kind not in _CELL_KINDS:
        message = f"a grid's cells cannot be of the type {quoted(asked.kind)}"
        raise request.failure("import-layout", message, "use --type cells=text")
    amounts = None if asked else column_of_amounts("cells", field, game)
    stacked = replace(sheet, fields=(field,), lines=sheet.lines * len(sheet.fields))
    column = amounts or infer_column(request, stacked, "cells", field, asked, filler.marks.of(field))
    kept = replace(column.type, optional=False) if column.type.kind in _CELL_KINDS else TEXT
    return NewColumn("cells", kept, column.display)
