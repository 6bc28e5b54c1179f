"""Tells the user what an import found and what it changed."""

from rulebinder.exchange.draft import ROW_KEYS, Draft, DraftRow, GridDraft, NewColumn
from rulebinder.exchange.request import listed, quoted
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import INTEGER
from rulebinder.present.csv import cell_text, row_fields
from rulebinder.present.notation import Written

_MOST_CHANGES = 40


def new_table(draft: Draft) -> list[str]:
    """What each column became, and how the table is rolled."""
    keys_by_heading: dict[str, list[str]] = {}
    for key in ROW_KEYS:
        if key in draft.roles.keys:
            keys_by_heading.setdefault(draft.roles.keys[key].heading, []).append(key)
    uses = [(heading, f"the rows' {' and '.join(keys)}") for heading, keys in keys_by_heading.items()]
    uses += [(_heading(draft, column), _described(column)) for column in draft.new_columns]
    lines = _aligned(uses)
    if draft.die:
        lines.append(f"The table is rolled with a {draft.die}.")
    elif _starts_with_unnamed_numbers(draft):
        lines.append("If column 1 is for rolling, import it with --bounds 1 or --weights 1, and --die.")
    return lines


def grid_read(draft: GridDraft) -> list[str]:
    return [f"The grid's heads are {listed(list(map(str, draft.heads)), 20)}; {_described(draft.column)}."]


def new_columns(draft: Draft) -> list[str]:
    """The columns that an existing table gains."""
    return _aligned([(_heading(draft, column), f"new column {_described(column)}") for column in draft.new_columns])


def changes(draft: Draft | GridDraft, game: Game, table: Table) -> list[str]:
    old_rows = [row for row in draft.rows if not row.is_new]
    lines = [line for row in old_rows for line in _row_changes(row, game, table)]
    if len(lines) > _MOST_CHANGES:
        lines[_MOST_CHANGES:] = [f"… and {len(lines) - _MOST_CHANGES:,} more changes"]
    kept = dict.fromkeys(row.old_id for row in old_rows)
    if added := [row.id for row in draft.rows if row.is_new]:
        lines.append(f"Added: {listed(added, _MOST_CHANGES)}.")
    if removed := [row_id for row_id in table.rows if row_id not in kept]:
        lines.append(f"Removed, as the file lacks them (--keep-rows keeps them): {listed(removed, _MOST_CHANGES)}.")
    if list(kept) != [row_id for row_id in table.rows if row_id in kept]:
        lines.append("The rows are in a new order.")
    return lines


def _heading(draft: Draft, column: NewColumn) -> str:
    return draft.roles.columns[column.name].heading


def _starts_with_unnamed_numbers(draft: Draft) -> bool:
    if not draft.new_columns:
        return False
    first = draft.new_columns[0]
    return first.type.present == INTEGER and _heading(draft, first) == "Column 1"


def _aligned(uses: list[tuple[str, str]]) -> list[str]:
    width = max((len(quoted(heading)) for heading, _ in uses), default=0)
    return [f"{quoted(heading):<{width}} → {use}" for heading, use in uses]


def _described(column: NewColumn) -> str:
    item = column.type.item
    kind = f"list of {item.kind}" if column.type.of else item.kind
    if item.options:
        kind += f" of {listed(list(item.options), 4)}"
    if item.target:
        kind += f" of `{item.target}`"
    words = [kind]
    if unit := column.display.unit or column.display.prefix:
        words.append(f"in {unit}")
    if column.type.optional:
        words.append("optional")
    if column.hidden:
        words.append("hidden, as it is the same in every row")
    return f"{column.name}: {', '.join(words)}"


def _row_changes(row: DraftRow, game: Game, table: Table) -> list[str]:
    lines = []
    if row.id != row.old_id:
        lines.append(f"{row.old_id}: its id is now {row.id}, and the old one goes on working")
    old = row_fields(game, table.rows[row.old_id])
    for key, value in row.values.items():
        if key in old:
            lines.append(f"{row.id}: {key} {_shown(old[key])} → {_shown(value)}")
    return lines


def _shown(value: Written) -> str:
    text = cell_text(value)
    return quoted(text) if text else "nothing"
