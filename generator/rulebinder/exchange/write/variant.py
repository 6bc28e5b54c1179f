"""Brings a variant's file up to date for a table of its base. The file states only what differs from the base."""

from rulebinder.exchange.draft import Draft, DraftRow
from rulebinder.exchange.request import Options
from rulebinder.exchange.write.create import column_definition, new_row, with_table_added
from rulebinder.exchange.write.edit_items import Item, set_items
from rulebinder.exchange.write.edit_keys import append_lines, set_keys
from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import indented, mapping, row_lines
from rulebinder.exchange.write.outline import Node, outline
from rulebinder.exchange.write.update import changed_settings, update_head
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.csv import row_fields
from rulebinder.present.notation import Bare, Written, inline

_Patch = dict[str, Written]


def with_changed_rows(options: Options, draft: Draft, base: Game, table: Table, text: str | None) -> str | None:
    """`table` is the variant's as it now is. `text` is its file, if it has one."""
    inherited = base.tables[table.id]
    patches = {row.id: patch for row in draft.rows if (patch := _patch(row, base, inherited))}
    gone = table.rows.keys() - {row.id for row in draft.rows}
    settings = changed_settings(options, draft, table)
    if patches or gone or settings or draft.new_columns:
        tables = outline(text).get("tables") if text else None
        if text and (node := tables and tables.get(table.id)):
            editor = Editor(text)
            _update(editor, node, patches, gone, inherited)
            update_head(editor, node, draft, settings)
            text = editor.result()
        elif patches or settings or draft.new_columns:
            text = with_table_added(text, _table_lines(table.id, draft, settings, patches))
    removed = [f"{table.id}/{id}" for id in inherited.rows if id in gone]
    return _with_removed(text, removed) if removed else text


def _patch(row: DraftRow, base: Game, inherited: Table) -> _Patch:
    """The empty text takes a key out of the variant's file, and `null` takes the base's away."""
    if row.is_new:
        return new_row(row)
    old = row_fields(base, inherited.rows[row.id]) if row.id in inherited.rows else {}
    return {key: "" if value == old.get(key, "") else value or Bare("null") for key, value in row.values.items()}


def _new_item(id: str, patch: _Patch) -> _Patch:
    return {"id": id, **{key: value for key, value in patch.items() if value != ""}}


def _table_lines(name: str, draft: Draft, settings: _Patch, patches: dict[str, _Patch]) -> str:
    lines = [mapping(settings, 0)] if settings else []
    if draft.new_columns:
        columns: _Patch = {column.name: column_definition(column) for column in draft.new_columns}
        lines += ["columns:", indented(mapping(columns, 0), 2)]
    lines += [_rows_lines(patches)] if patches else []
    return f"{inline(name)}:\n" + indented("\n".join(lines), 2)


def _rows_lines(patches: dict[str, _Patch]) -> str:
    return "rows:\n" + "".join(row_lines(_new_item(*each), 2, braces=True) for each in patches.items()).rstrip("\n")


def _update(editor: Editor, table: Node, patches: dict[str, _Patch], gone: set[str], inherited: Table) -> None:
    rows = table.get("rows")
    if table.kind != "mapping" or (rows and rows.kind == "alias"):
        raise Uneditable("its rows come from elsewhere, through an alias", table)
    waiting = dict(patches)
    renamed = {former: row.id for row in inherited.rows.values() for former in row.formerly}
    items: list[Item] = []
    for node in rows.children if rows else ():
        written = (node.get("id") or node).value
        id = renamed.get(written, written)
        patch = waiting.pop(id, {})
        still_differs = any(patch.get(key.value) != "" for key, _ in node.pairs if key.value != "id")
        if id not in gone and (still_differs or any(patch.values()) or not patch):
            set_keys(editor, node, patch)
            items.append(node)
    items += [_new_item(id, patch) for id, patch in waiting.items()]
    if rows and rows.children and items:
        set_items(editor, rows, items)
    elif items and not rows and not table.flow:
        append_lines(editor, table, _rows_lines(waiting))
    elif items or (rows and rows.children):
        set_keys(editor, table, {"rows": [item for item in items if not isinstance(item, Node)]})


def _with_removed(text: str | None, keys: list[str]) -> str:
    if not text:
        return mapping({"remove": list(keys)}, 0) + "\n"
    editor, root = Editor(text), outline(text)
    listed = root.get("remove")
    set_keys(editor, root, {"remove": [*(item.value for item in (listed.children if listed else ())), *keys]})
    return editor.result()
