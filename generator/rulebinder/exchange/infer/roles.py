"""Works out which of a sheet's columns holds the rows' ids, names and texts, and names the others."""

import re
from collections.abc import Callable
from dataclasses import replace

from rulebinder.exchange.draft import ROW_KEYS, Roles
from rulebinder.exchange.infer.amounts import measures_of
from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.infer.links import Targets
from rulebinder.exchange.infer.long_names import split_names
from rulebinder.exchange.infer.numbers import is_date, is_dice, is_figure
from rulebinder.exchange.infer.rolling.ranges import ROLL, is_roll
from rulebinder.exchange.infer.rolling.results import as_results
from rulebinder.exchange.names import column_name, snake, unused
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.model.tables import Table

_OTHER_HEADINGS = {
    "id": ("pk", "slug"),
    "name": ("title", "result"),
    "text": ("description", "desc", "effect", "details", "summary"),
    "aliases": (),
}
_DIGITS_AND_MARKS = re.compile(r"\W*\d[\d\W]*")
_PATH = re.compile(r"\S*/\S*[/.]\S+")
_LEAST_SHARE_OF_DISTINCT_NAMES = 0.8
_SHORTEST_PROSE = 31


def assign_roles(request: Request, sheet: Sheet, table: Table | None, targets: Targets) -> Roles:
    options = request.options
    asked = {"id": options.id_column, "name": options.name_column, "text": options.text_column}
    keys = {key: sheet.find(request, wanted) for key, wanted in asked.items() if wanted}
    if "name" not in keys and sheet.about.result and (results := sheet.named(sheet.about.result)):
        keys["name"] = results
    free = [field for field in sheet.fields if field not in keys.values()]
    columns = _take_existing_columns(free, table) if table else {}
    columns |= {each.heading: each for each in free if each.heading in sheet.about.columns}
    free = [each for each in free if each.heading not in sheet.about.columns]
    for key in ROW_KEYS:
        if key not in keys and (field := headed_as(key, free, table)):
            keys[key] = field
            free.remove(field)
    is_matched_by_id = table is not None and "id" in keys
    if "name" not in keys and not is_matched_by_id:
        _take_names(sheet, keys, free)
    if "name" in keys:
        found = _names_and_texts(request, sheet, keys, table, targets)
        if "text" in found and "text" in keys:  # the results need the rows' texts, so the old ones become a column
            free.append(keys["text"])
        keys |= found
    if empty := [field.heading for field in free if field.is_empty]:
        request.remark(f"Left out because they are empty: {listed(empty)}.")
    taken = set(table.columns) if table else set()
    for field in free:
        if not field.is_empty:
            name = unused(column_name(field.label, field.place), taken)
            columns[name] = field
            taken.add(name)
    return Roles(keys, columns)


def _names_and_texts(
    request: Request, sheet: Sheet, keys: dict[str, Field], table: Table | None, targets: Targets
) -> dict[str, Field]:
    names, texts = keys["name"], keys.get("text")
    is_rolled = sheet.die or sheet.about.result or any(map(is_roll, sheet.fields))
    are_results = is_rolled and names.key != "name" and not request.options.split and not request.options.text_column
    if are_results and (found := as_results(request, names, table, targets, has_text=texts is not None)):
        return found
    found = split_names(request, names, texts)
    if sheet.about.is_markdown and request.is_markdown:
        names = found.get("name", names)
        found["name"] = replace(names, cells=tuple(targets.words(text, is_markdown=True) for text in names.texts))
    return found


def headed_as(key: str, fields: list[Field], table: Table | None) -> Field | None:
    """The column whose heading says that it holds one of a row's own keys."""
    labels = {"name": snake(table.name_label), "text": snake(table.text_label)} if table else {}
    for heading in (key, labels.get(key), *_OTHER_HEADINGS[key]):
        for field in fields:
            # Numbers under `Result` are not names.
            if field.key == heading and (key != "name" or heading == "name" or _is_wordy(field)):
                return field
    return None


def _take_existing_columns(free: list[Field], table: Table) -> dict[str, Field]:
    """Takes out of `free` the fields that go with one of the table's columns, the surest matches first."""
    names_by_label = {snake(column.display.label): name for name, column in table.columns.items()}
    found: dict[str, Field] = {}

    def by_heading(field: Field) -> str | None:
        return field.heading

    def by_exact_label(field: Field) -> str | None:
        alike = [name for name, column in table.columns.items() if column.display.label in (field.heading, field.label)]
        return None if field.key in ROW_KEYS else next((name for name in alike if name not in found), None)

    def by_name(field: Field) -> str | None:
        return column_name(field.label, field.place)

    def by_label(field: Field) -> str | None:
        return None if field.heading in ROW_KEYS else names_by_label.get(field.key)

    def as_rolls(field: Field) -> str | None:
        return table.range_columns[0] if field.heading == ROLL and len(table.range_columns) == 1 else None

    ways: tuple[Callable[[Field], str | None], ...] = (by_heading, by_exact_label, by_name, by_label, as_rolls)
    for column_of in ways:
        for field in list(free):
            name = column_of(field)
            if name and name in table.columns and name not in found:
                found[name] = field
                free.remove(field)
    return found


def _take_names(sheet: Sheet, keys: dict[str, Field], free: list[Field]) -> None:
    """Chooses the names where no heading gives them away, and moves their column from `free` to `keys`."""
    wordy = _able_to_name(sheet, free)
    distinctive = [field for field in wordy if _tells_rows_apart(field)]
    text_can_name = "text" in keys and (all(keys["text"].cells) or any(map(is_roll, free)))
    if text_can_name and not distinctive:
        keys["name"] = keys.pop("text")
    elif wordy:
        keys["name"] = (distinctive or wordy)[0]
        free.remove(keys["name"])
        prose = [field for field in wordy if field in free and max(map(len, field.texts)) >= _SHORTEST_PROSE]
        if prose and not sheet.has_headings and "text" not in keys:
            keys["text"] = prose[-1]
            free.remove(prose[-1])
    else:
        keys["name"] = _numbered_names(sheet, keys.get("id"))


def _able_to_name(sheet: Sheet, free: list[Field]) -> list[Field]:
    """Amounts such as `1d6`, `5 gp` or `18-15` name the rows only if nothing else can, or if they are rolled for."""
    wordy = [field for field in free if _is_wordy(field)]
    if not sheet.has_headings or any(map(is_roll, sheet.fields)):
        return wordy
    words = [field for field in wordy if not _holds_amounts(field)]
    return words if words or _counts_rows(sheet.fields[0]) else wordy


def names_rows(field: Field, sheet: Sheet) -> bool:
    """Whether a column could stand first and name the rows, as `Weapon` or `Level` does."""
    candidates = _able_to_name(sheet, list(sheet.fields))
    if field in candidates:
        return _tells_rows_apart(field)
    return not candidates and _counts_rows(field)


def _counts_rows(field: Field) -> bool:
    return all(map(is_figure, field.texts)) and len(set(field.texts)) == len(field.texts)


def _holds_amounts(field: Field) -> bool:
    texts = [text for text in field.texts if text not in BLANKS]
    if all(_DIGITS_AND_MARKS.fullmatch(text) or is_dice(text) for text in texts):
        return True
    measures = measures_of(texts)
    return len(measures) == len(texts) and len({found.unit for found in measures} - {""}) <= 1


def _numbered_names(sheet: Sheet, ids: Field | None) -> Field:
    """In a table of numbers alone, the rows are "Level 1", "Level 2"."""
    first = ids or next(field for field in sheet.fields if not field.is_empty)
    prefix = f"{first.label} " if sheet.has_headings and first.key != "id" else ""
    return replace(first, cells=tuple(prefix + text if text else "" for text in first.texts))


def _is_wordy(field: Field) -> bool:
    words = [cell for cell in field.cells if isinstance(cell, str) and cell and not (is_figure(cell) or is_date(cell))]
    return len(words) * 2 > len(field.cells)


def _tells_rows_apart(field: Field) -> bool:
    """Paths and addresses do too, but nobody calls a row by them."""
    are_paths = all(_PATH.fullmatch(text[:200]) for text in field.texts)
    are_distinct = len(set(field.cells)) >= _LEAST_SHARE_OF_DISTINCT_NAMES * len(field.cells)
    return all(field.cells) and are_distinct and not are_paths
