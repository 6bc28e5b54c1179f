"""Tells the user what an import found and what it changed."""

from rulebinder.exchange.content import Content
from rulebinder.exchange.create import die_of
from rulebinder.exchange.infer import NewColumn
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.roles import ROW_KEYS
from rulebinder.exchange.update import row_order
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.csv import cell_text, row_fields

_MOST_CHANGES = 40


def inferences(content: Content, is_new: bool) -> list[str]:
    """A line for each column that was not in the table before."""
    keys = content.roles.keys
    uses: dict[str, list[str]] = {}
    for key in (key for key in ROW_KEYS if is_new and key in keys):
        uses.setdefault(keys[key].heading, []).append(key)
    found = [(heading, f"the rows' {' and '.join(held)}") for heading, held in uses.items()]
    found += [(content.roles.columns[column.name].heading, _described(column)) for column in content.new_columns]
    width = max((len(quoted(heading)) for heading, _ in found), default=0)
    lines = [f"{quoted(heading):<{width}} → {'' if is_new else 'new column '}{use}" for heading, use in found]
    if is_new and (die := die_of(content)):
        lines.append(f"The table is rolled with a {die}.")
    elif is_new and content.new_columns:
        first = content.new_columns[0]
        field = content.roles.columns[first.name]
        if first.type.kind == "integer" and field.heading == "Column 1":
            lines.append("If column 1 is for rolling, import it with --bounds 1 or --weights 1, and --die.")
    return lines


def _described(column: NewColumn) -> str:
    kind = column.type
    words = [f"list of {kind.item.kind}" if kind.of else kind.kind]
    if kind.item.options:
        words[0] += f" of {listed(list(kind.item.options), 4)}"
    if kind.item.target:
        words[0] += f" of `{kind.item.target}`"
    if unit := column.display.unit or column.display.prefix:
        words.append(f"in {unit}")
    if kind.optional:
        words.append("optional")
    if column.hidden:
        words.append("hidden, as it is the same in every row")
    return f"{column.name}: {', '.join(words)}"


def changes(request: Request, content: Content, game: Game, table: Table) -> list[str]:
    rows = row_order(request, content, table)
    lines = []
    for row in (row for row in rows if row.was):
        old = row_fields(game, table.rows[row.was])
        if row.id != row.was:
            lines.append(f"{row.was}: its id is now {row.id}, and the old one goes on working")
        lines += [
            f"{row.id}: {key} {_shown(cell_text(old[key]))} → {_shown(cell_text(value))}"
            for key, value in row.values.items()
            if key in old
        ]
    if len(lines) > _MOST_CHANGES:
        lines[_MOST_CHANGES:] = [f"… and {len(lines) - _MOST_CHANGES:,} more changes"]
    kept = dict.fromkeys(row.was for row in rows if row.was)
    if added := [row.id for row in rows if not row.was]:
        lines.append(f"Added: {listed(added, _MOST_CHANGES)}.")
    if removed := [row_id for row_id in table.rows if row_id not in kept]:
        lines.append(f"Removed, as the file lacks them (--keep-rows keeps them): {listed(removed, _MOST_CHANGES)}.")
    if list(kept) != [row_id for row_id in table.rows if row_id in kept]:
        lines.append("The rows are in a new order.")
    return lines


def _shown(text: str) -> str:
    return quoted(text) if text else "nothing"
