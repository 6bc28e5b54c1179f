"""Writes a grid with its columns lined up, as a new table or over an old one's heads and rows."""

from rulebinder.exchange.draft import GridDraft
from rulebinder.exchange.names import title_of
from rulebinder.exchange.request import Options
from rulebinder.exchange.write.create import column_definition
from rulebinder.exchange.write.edit_keys import set_keys
from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import entry, indented
from rulebinder.exchange.write.update import find_table
from rulebinder.model.games import Game
from rulebinder.model.grids import DOWN, column_name
from rulebinder.model.tables import Table
from rulebinder.present.csv import row_fields
from rulebinder.present.notation import inline


def new_grid(options: Options, draft: GridDraft) -> str:
    title = options.title or title_of(options.table)
    keys = [entry("down", draft.down, 6), entry("across", draft.across, 6)]
    keys += [f"cells: {inline(column_definition(draft.column))}", *_heads_and_rows(draft)]
    grid = indented("\n".join(keys), 4)
    return f"{inline(options.table)}:\n  {entry('title', title, 2)}\n  grid:\n{grid}"


def with_updated_grid(options: Options, draft: GridDraft, game: Game, table: Table, text: str) -> str:
    """Comments among the rows move above them."""
    editor, nodes = Editor(text), find_table(text, table.id)
    if options.title and options.title != table.title:
        set_keys(editor, nodes.table, {"title": options.title})
    is_same = table.grid and draft.heads == list(table.grid.heads.values())
    if is_same and draft.cells == [row_fields(game, row) for row in table.rows.values()]:
        return editor.result()
    grid = nodes.table.get("grid") or nodes.table
    if grid.flow or grid.has_anchor_within:
        raise Uneditable("it is written in braces, or other places share it through an anchor", grid)
    written = dict(zip(("heads", "rows"), _heads_and_rows(draft), strict=True))
    for key, old in grid.pairs:
        if key.value in written:
            lines = [*editor.comments(key.end, old.end, old), *written[key.value].split("\n")]
            editor.replace(key.start, old.end, ("\n" + " " * editor.column(key.start)).join(lines))
    return editor.result()


def _heads_and_rows(draft: GridDraft) -> tuple[str, str]:
    names = list(map(column_name, draft.heads))
    starts = ["heads:", *(f"  {row[DOWN]}:" for row in draft.cells)]
    cells = [list(map(str, draft.heads))]
    cells += [[inline(row.get(name) or "—") for name in names] for row in draft.cells]
    margin, widths = max(map(len, starts)), [max(map(len, column)) for column in zip(*cells, strict=True)]
    heads, *rows = (
        f"{start:<{margin}} [{', '.join(map(str.rjust, line, widths))}]"
        for start, line in zip(starts, cells, strict=True)
    )
    return heads, "\n".join(["rows:", *rows])
