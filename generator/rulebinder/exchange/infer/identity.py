"""Gives each row of a sheet an id, and finds the row of an existing table that it stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from rulebinder import limits
from rulebinder.exchange.draft import DraftRow, Roles
from rulebinder.exchange.infer.numbers import is_number, unformatted
from rulebinder.exchange.infer.rolling.ranges import ranges_of
from rulebinder.exchange.infer.values import folded
from rulebinder.exchange.names import kebab
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import Sheet
from rulebinder.model.tables import Row, Table

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def identify(request: Request, sheet: Sheet, roles: Roles, table: Table | None) -> list[DraftRow]:
    """The sheet's rows, as yet with no values."""
    blanks = ["" for _ in sheet.lines]
    names = roles.keys["name"].texts if "name" in roles.keys else blanks
    given_ids = _given_ids(request, sheet, roles.keys["id"].texts) if "id" in roles.keys else blanks
    old_ids = _old_ids(given_ids, names, roles, table) if table else blanks
    for line, name, old_id in zip(sheet.lines, names, old_ids, strict=True):
        if not name and ("name" in roles.keys or not old_id):
            advice = "give it one or remove the row; if the names are in another column, use --name-column"
            raise request.failure("import-layout", "this row has no name", advice, line)
    old_rows = table.rows if table else {}
    renamed = {former: row.id for row in old_rows.values() for former in row.formerly}
    ids = []
    for given_id, old_id in zip(given_ids, old_ids, strict=True):
        keeps_its_id = not given_id or renamed.get(given_id) == old_id
        ids.append(old_id if keeps_its_id else given_id)
    ids = _with_made_ids(request, ids, names, taken={*ids, *renamed, *old_rows})
    return [DraftRow(line, row_id, old_id, {}) for line, row_id, old_id in zip(sheet.lines, ids, old_ids, strict=True)]


def _given_ids(request: Request, sheet: Sheet, texts: list[str]) -> list[str]:
    ids = [_as_id(unformatted(text) if is_number(text) else text) for text in texts]
    for text, row_id in zip(texts, ids, strict=True):
        if row_id and row_id != text:
            request.remark(f"Ids are put in kebab-case: {quoted(text)} is {quoted(row_id)}.")
            break
    lines: dict[str, int] = {}
    for line, text, row_id in zip(sheet.lines, texts, ids, strict=True):
        if row_id in lines:
            advice = "change one, or leave it empty to have one made; --skip the column if it does not hold ids"
            message = f"the id {quoted(row_id)} is also on line {lines[row_id]}"
            raise request.failure("duplicate-id", message, advice, line, text)
        if row_id:
            lines[row_id] = line
    return ids


def _as_id(text: str) -> str:
    if _ID.fullmatch(text) and len(text) <= limits.NAME_LENGTH:
        return str(text)
    return kebab(text, limits.NAME_LENGTH)


def _old_ids(given_ids: list[str], names: list[str], roles: Roles, table: Table) -> list[str]:
    """For each of the sheet's rows, the id of the table's row that it stands for, or the empty text."""
    old_ids = ["" for _ in given_ids]
    unmatched = dict(table.rows)

    def match(keys: Sequence[object], keys_of: Callable[[Row], Sequence[object]]) -> None:
        """Pairs off the rows that have the same key, first with first."""
        waiting: defaultdict[object, list[str]] = defaultdict(list)
        for row in reversed(unmatched.values()):
            for key in keys_of(row):
                waiting[key].append(row.id)
        for index, key in enumerate(keys):
            candidates = waiting[key]
            if key and not old_ids[index] and candidates and candidates[-1] in unmatched:
                old_ids[index] = candidates.pop()
                del unmatched[old_ids[index]]

    match(given_ids, lambda row: [row.id, *row.formerly])
    match([folded(name) for name in names], lambda row: [folded(row.title)])
    made_ids = ["" if given_id else kebab(name) for given_id, name in zip(given_ids, names, strict=True)]
    match(made_ids, lambda row: [row.id])
    # With no ids to go by, the row that has the same roll is the same row, reworded.
    column = next((name for name in table.range_columns if name in roles.columns), None)
    if column and "id" not in roles.keys:
        rolls = ranges_of(roles.columns[column].texts, hundred=True)
        match(rolls or [], lambda row: [row.cells[column]])
    return old_ids


def _with_made_ids(request: Request, ids: list[str], names: list[str], taken: set[str]) -> list[str]:
    """A row that has no id gets one from its name."""
    repeats: Counter[str] = Counter()
    complete, numbered = [], []
    for row_id, name in zip(ids, names, strict=True):
        if not row_id:
            row_id = stem = kebab(name) or "row"
            while row_id in taken:
                repeats[stem] += 1
                row_id = f"{stem}-{repeats[stem] + 1}"
            if row_id != stem:
                numbered.append(row_id)
            taken.add(row_id)
        complete.append(row_id)
    if numbered:
        request.remark(f"Rows with like names have numbered ids: {listed(numbered)}.")
    return complete
