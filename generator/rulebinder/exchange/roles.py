"""Works out which of a sheet's columns holds the rows' ids, names and texts, and names the others."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace

from rulebinder.exchange.names import column_name, snake, unused
from rulebinder.exchange.numbers import is_date, is_figure
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.rolls import ROLL, is_roll
from rulebinder.exchange.sheet import Field, Sheet, one_line, without_unit
from rulebinder.model.tables import Table

_HEADINGS = {
    "id": ("id", "pk", "slug"),
    "name": ("name", "title", "result"),
    "text": ("text", "description", "desc", "effect", "details", "summary"),
    "aliases": ("aliases",),
}
ROW_KEYS = tuple(_HEADINGS)
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Roles:
    keys: dict[str, Field]
    """Those of a row's own keys (`id`, `name`, `text`, `aliases`) that the sheet has."""
    columns: dict[str, Field]


def assign_roles(request: Request, sheet: Sheet, table: Table | None) -> Roles:
    options = request.options
    asked = {"id": options.id_column, "name": options.name_column, "text": options.text_column}
    keys = {key: sheet.find(request, wanted) for key, wanted in asked.items() if wanted}
    free = [field for field in sheet.fields if field not in keys.values()]
    columns = _existing_columns(free, table) if table else {}
    labels = {"name": snake(table.name_label), "text": snake(table.text_label)} if table else {}
    for key, headings in _HEADINGS.items():
        fitting = [field for heading in (key, labels.get(key), *headings) for field in free if field.key == heading]
        fitting = [field for field in fitting if key != "name" or field.key == "name" or _is_wordy(field)]
        if key not in keys and fitting:
            keys[key] = fitting[0]
            free.remove(fitting[0])
    if "name" not in keys and not (table and "id" in keys):
        _find_names(sheet, keys, free)
    if "name" in keys:
        _split_names(request, keys)
    if empty := [field.heading for field in free if not any(field.cells)]:
        request.remark(f"Left out because they are empty: {listed(empty)}.")
    for field in free:
        if any(field.cells):
            name = column_name(without_unit(field.heading)[0], field.place)
            columns[unused(name, {*columns, *(table.columns if table else ())}, "_")] = field
    return Roles(keys, columns)


def _existing_columns(free: list[Field], table: Table) -> dict[str, Field]:
    """Takes out of `free` the fields that go with one of the table's columns."""
    by_name = {name: name for name in table.columns}
    by_label = {snake(column.display.label): name for name, column in table.columns.items()}
    found: dict[str, Field] = {}
    matches: tuple[Callable[[Field], str | None], ...] = (
        lambda field: by_name.get(field.heading),
        lambda field: by_name.get(column_name(without_unit(field.heading)[0], field.place)),
        lambda field: None if field.heading in ROW_KEYS else by_label.get(field.key),
        lambda field: table.range_columns[0] if field.heading == ROLL and len(table.range_columns) == 1 else None,
    )
    for match in matches:
        for field in list(free):
            if (name := match(field)) and name not in found:
                found[name] = field
                free.remove(field)
    return found


def _is_wordy(field: Field) -> bool:
    words = [cell for cell in field.cells if isinstance(cell, str) and cell and not (is_figure(cell) or is_date(cell))]
    return len(words) * 2 > len(field.cells)


def _tells_rows_apart(field: Field) -> bool:
    """Paths and addresses do too, but nobody calls a row by them."""
    is_path = all(re.fullmatch(r"\S*/\S*[/.]\S+", text[:200]) for text in field.texts)
    return all(field.cells) and len(set(field.cells)) >= 0.8 * len(field.cells) and not is_path


def _find_names(sheet: Sheet, keys: dict[str, Field], free: list[Field]) -> None:
    wordy = [field for field in free if _is_wordy(field)]
    telling = list(filter(_tells_rows_apart, wordy))
    if not telling and "text" in keys and (all(keys["text"].cells) or any(map(is_roll, free))):
        keys["name"] = keys.pop("text")
    elif wordy:
        keys["name"] = (telling or wordy)[0]
        free.remove(keys["name"])
        prose = [field for field in wordy if field in free and max(map(len, field.texts)) > 30]
        if prose and not sheet.headed and "text" not in keys:
            keys["text"] = prose[-1]
            free.remove(prose[-1])
    else:
        # A table of numbers alone: its rows are "Level 1", "Level 2".
        first = keys.get("id") or next(field for field in sheet.fields if any(field.cells))
        prefix = f"{without_unit(first.heading)[0]} " if sheet.headed and first.key != "id" else ""
        names = tuple(text and prefix + text for text in first.texts)
        keys["name"] = replace(first, cells=names)


def _split_names(request: Request, keys: dict[str, Field]) -> None:
    """Where one cell holds both a row's name and its text."""
    field, mark = keys["name"], request.options.split
    if "text" in keys:
        if mark:
            advice = f"leave out --split, or --skip {quoted(keys['text'].heading)}"
            raise request.failure("import-layout", "the rows already have a column of text", advice)
        return
    if mark:
        parts = [(name.strip(), text.strip()) for name, _, text in (cell.partition(mark) for cell in field.texts)]
    elif field.key != "name" and any(len(text) > _LONGEST_NAME or "\n" in text for text in field.texts):
        request.remark(f"Long cells under {quoted(field.heading)} are a row's text, and their start is its name.")
        parts = list(map(_name_and_text, field.texts))
    else:
        return
    names, texts = zip(*parts, strict=True)
    keys["name"], keys["text"] = replace(field, cells=names), replace(field, cells=texts)


def _name_and_text(cell: str) -> tuple[str, str]:
    if len(cell) <= _LONGEST_NAME and "\n" not in cell:
        return cell, ""
    if sentence := re.match(rf"(.{{8,{_LONGEST_NAME}}}?[.!?](?= +[A-Z])|.{{1,{_LONGEST_NAME}}}$)", cell, re.MULTILINE):
        return sentence[0], cell[sentence.end() :].strip()
    if aside := re.fullmatch(rf"([^(\n]{{8,{_LONGEST_NAME}}}) (\([^()]*\)\.?)", cell):
        return aside[1], aside[2]
    start = one_line(cell[: 2 * _LONGEST_NAME])
    return textwrap.wrap(start, 60)[0].rstrip(",;:") + "…", cell
