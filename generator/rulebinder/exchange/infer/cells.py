"""Reads a sheet's cell: a blank, one value, or a list of them."""

import re

from rulebinder.exchange.infer.kinds import column_kind
from rulebinder.exchange.infer.values import ColumnFormat, folded, structure
from rulebinder.exchange.request import quoted
from rulebinder.exchange.sheet import Cell, as_text
from rulebinder.load.scalars import ScalarError
from rulebinder.present.notation import Written, counted_item
from rulebinder.runtimes.python.amounts import read_quantity

BLANKS = frozenset(("", "-", "--", "–", "—", "n/a", "N/A", "NA", "null", "NULL", "NaN", "nan"))
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|WERT!|BEZUG!|NV)|Err:5\d\d")
_STRONG_SEPARATOR = re.compile(r"[;\n]")


def read_cell(cell: Cell, column: ColumnFormat) -> Written:
    """The empty text if the cell has no value. Raises ScalarError."""
    if isinstance(cell, str) and SPREADSHEET_ERROR.fullmatch(cell):
        raise ScalarError(f"{quoted(cell)} is a spreadsheet's error", "mend the cell's formula, or empty it")
    read = column_kind(column.type.item.kind).read
    if column.display.quantities:
        return [_with_quantity(item, column) for item in _items(cell, column) if item] or ""
    if column.type.of:
        items = [read(item, column) if isinstance(item, str) else item for item in _items(cell, column) if item]
        return items or ""
    text = as_text(cell)
    return "" if _is_blank(text, column) else read(text, column)


def _with_quantity(item: Written, column: ColumnFormat) -> Written:
    """`Torch x10` is written `10 torch`."""
    if not isinstance(item, str):
        return item
    is_a_name = folded(item) in column.row_ids or item in column.type.item.options
    quantity, name = (1, item) if is_a_name else read_quantity(item)
    return counted_item(str(column_kind(column.type.item.kind).read(name, column)), quantity)


def _is_blank(text: str, column: ColumnFormat) -> bool:
    if column_kind(column.type.kind).is_prose or text in column.type.options:
        return not text
    return text in BLANKS or text == column.display.empty


def _items(cell: Cell, column: ColumnFormat) -> list[Written]:
    if isinstance(cell, tuple):
        return list(cell)
    if cell in BLANKS:
        return []
    if cell.startswith("{") and column_kind(column.type.item.kind).is_braced:
        cell = f"[{cell}]"
    is_link = cell.startswith("[[")
    if cell.startswith("[") and cell.endswith("]") and not is_link:
        items = structure(cell)
        return items if isinstance(items, list) else [items]
    parts = _STRONG_SEPARATOR.split(cell) if _STRONG_SEPARATOR.search(cell) else cell.split(",")
    return [part.strip() for part in parts]
