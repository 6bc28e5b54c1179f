"""Applies the flags for files whose cells are keys into other files, as a database's are."""

import re
from dataclasses import replace

from rulebinder import limits
from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.names import kebab, title_of
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import Cell, Field, Sheet

_KEY = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")


def with_keys_read(request: Request, sheet: Sheet) -> Sheet:
    if request.options.drop_prefix:
        sheet = _without_prefix(request, sheet)
    if request.options.distinct:
        sheet = _distinct(request, sheet)
    return sheet


def _without_prefix(request: Request, sheet: Sheet) -> Sheet:
    prefix = request.options.drop_prefix

    def shortened(text: str) -> str:
        is_key = text.startswith(prefix) and text != prefix and len(text.split()) == 1
        return text.removeprefix(prefix) if is_key else text

    def without(cell: Cell) -> Cell:
        return tuple(map(shortened, cell)) if isinstance(cell, tuple) else shortened(cell)

    fields = [replace(field, cells=tuple(map(without, field.cells))) for field in sheet.fields]
    changed = [new.heading for old, new in zip(sheet.fields, fields, strict=True) if old.cells != new.cells]
    if changed:
        request.remark(f"{quoted(prefix)} is dropped under {listed(changed)}.")
    else:
        request.remark(f"No cell of one word starts with {quoted(prefix)}.")
    return sheet.with_fields(fields)


def _distinct(request: Request, sheet: Sheet) -> Sheet:
    """A sheet of ids and names, with a row for each value in one column."""
    field = sheet.find(request, request.options.distinct)
    first_seen: dict[str, tuple[str, int]] = {}
    for line, cell in zip(sheet.lines, field.cells, strict=True):
        for value in cell if isinstance(cell, tuple) else (cell,):
            if value not in BLANKS:
                first_seen.setdefault(kebab(value, limits.NAME_LENGTH) or value, (value, line))
    if not first_seen:
        raise request.failure("import-layout", f"{quoted(field.heading)} is empty", "name another column")
    request.remark(f"Each value under {quoted(field.heading)} gives a row.")
    names = tuple(_name(value) for value, _ in first_seen.values())
    # The names are only a start, so a later import leaves those that were mended.
    fields = (Field("id", tuple(first_seen), 1), Field("name", names, 2, is_for_new_rows=True))
    return Sheet(fields, tuple(line for _, line in first_seen.values()))


def _name(value: str) -> str:
    return title_of(value) if _KEY.fullmatch(value) else value
