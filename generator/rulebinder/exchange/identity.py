"""Gives each row of a sheet an id, and finds the row of an existing table that it stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from rulebinder import limits
from rulebinder.exchange.cells import folded
from rulebinder.exchange.names import kebab
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.roles import Roles
from rulebinder.exchange.rolls import ranges_of
from rulebinder.exchange.sheet import Sheet
from rulebinder.model.tables import Row, Table

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def identify(request: Request, sheet: Sheet, roles: Roles, table: Table | None) -> list[tuple[str, str]]:
    """For each row, its id and the id that it has had so far, which is empty if the row is new."""
    blank = [""] * len(sheet.lines)
    names = roles.keys["name"].texts if "name" in roles.keys else blank
    given = _given_ids(request, sheet, roles.keys["id"].texts if "id" in roles.keys else blank)
    before = _matches(given, names, roles, table) if table else blank
    for line, name, was in zip(sheet.lines, names, before, strict=True):
        if not name and ("name" in roles.keys or not was):
            advice = "give it one or remove the row; if the names are in another column, use --name-column"
            raise request.failure("import-layout", "this row has no name", advice, line)
    former = {old: row.id for row in (table.rows.values() if table else ()) for old in row.formerly}
    ids = [was if former.get(wanted) == was else wanted or was for wanted, was in zip(given, before, strict=True)]
    _make_ids(request, ids, names, {*ids, *former, *(table.rows if table else ())})
    return list(zip(ids, before, strict=True))


def _given_ids(request: Request, sheet: Sheet, texts: list[str]) -> list[str]:
    ids = [
        str(text) if _ID.fullmatch(text) and len(text) <= limits.NAME_LENGTH else kebab(text, limits.NAME_LENGTH)
        for text in texts
    ]
    if respelled := [(text, row_id) for text, row_id in zip(texts, ids, strict=True) if row_id and text != row_id]:
        request.remark(f"Ids are put in kebab-case: {quoted(respelled[0][0])} is {quoted(respelled[0][1])}.")
    lines: dict[str, int] = {}
    for line, text, row_id in zip(sheet.lines, texts, ids, strict=True):
        if row_id in lines:
            advice = "change one, or leave it empty to have one made; --skip the column if it does not hold ids"
            message = f"the id {quoted(row_id)} is also on line {lines[row_id]}"
            raise request.failure("duplicate-id", message, advice, line, text)
        if row_id:
            lines[row_id] = line
    return ids


def _matches(given: list[str], names: list[str], roles: Roles, table: Table) -> list[str]:
    before = [""] * len(given)
    free = dict(table.rows)

    def pair(keys: Sequence[object], keys_of: Callable[[Row], Sequence[object]]) -> None:
        waiting: defaultdict[object, list[str]] = defaultdict(list)
        for row in reversed(free.values()):
            for key in keys_of(row):
                waiting[key].append(row.id)
        for index, key in enumerate(keys):
            if key and not before[index] and waiting[key] and waiting[key][-1] in free:
                before[index] = free.pop(waiting[key].pop()).id

    pair(given, lambda row: [row.id, *row.formerly])
    pair(list(map(folded, names)), lambda row: [folded(row.title)])
    pair(["" if wanted else kebab(name) for wanted, name in zip(given, names, strict=True)], lambda row: [row.id])
    # With no ids to go by, the row that has the same roll is the same row, reworded.
    column = next((name for name in table.range_columns if name in roles.columns), None)
    if column and "id" not in roles.keys:
        pair(ranges_of(roles.columns[column].texts, hundred=True) or [], lambda row: [row.cells[column]])
    return before


def _make_ids(request: Request, ids: list[str], names: list[str], taken: set[str]) -> None:
    counts: Counter[str] = Counter()
    numbered = []
    for index, name in enumerate(names):
        if ids[index]:
            continue
        ids[index] = stem = kebab(name) or "row"
        while ids[index] in taken:
            counts[stem] += 1
            ids[index] = f"{stem}-{counts[stem] + 1}"
        if ids[index] != stem:
            numbered.append(ids[index])
        taken.add(ids[index])
    if numbered:
        request.remark(f"Rows with like names have numbered ids: {listed(numbered)}.")
