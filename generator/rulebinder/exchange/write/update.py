"""Brings an existing table up to date, in the text of its rule file."""

from dataclasses import replace
from typing import NamedTuple

from rulebinder.exchange.draft import Draft, DraftRow
from rulebinder.exchange.request import Options
from rulebinder.exchange.write.create import column_definition, new_row
from rulebinder.exchange.write.edit_items import Item, set_items
from rulebinder.exchange.write.edit_keys import append_lines, set_keys
from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import mapping
from rulebinder.exchange.write.outline import Node, outline
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.notation import Bare, Written, written


class TableNodes(NamedTuple):
    table: Node
    rows: Node


def with_updated_table(options: Options, draft: Draft, game: Game, table: Table, text: str) -> str:
    settings = changed_settings(options, draft, table)
    if not settings and not draft.new_columns and _has_same_rows(draft, table):
        return text
    editor = Editor(text)
    nodes = find_table(text, table.id)
    update_head(editor, nodes.table, draft, settings)
    row_nodes = dict(zip(table.rows, nodes.rows.children, strict=True))
    defaults = {name: written(game, column.default) for name, column in table.columns.items()}
    items: list[Item] = []
    for row in draft.rows:
        values = _values_to_write(row, defaults)
        if row.is_new:
            keys = new_row(replace(row, values=values))
            items.append({key: value for key, value in keys.items() if value != defaults.get(key)})
            continue
        if row.id != row.old_id:
            values |= {"id": row.id, "formerly": [*table.rows[row.old_id].formerly, row.old_id]}
        if values:
            set_keys(editor, row_nodes[row.old_id], values)
        items.append(row_nodes[row.old_id])
    set_items(editor, nodes.rows, items)
    return editor.result()


def find_table(text: str, name: str) -> TableNodes:
    table = _child(_child(outline(text), "tables"), name)
    return TableNodes(table, _child(table.get("grid") or table, "rows"))


def _child(node: Node, key: str) -> Node:
    child = node.get(key)
    if child is None or child.kind not in ("mapping", "sequence"):
        raise Uneditable("its rows come from elsewhere, through an alias", child or node)
    return child


def _has_same_rows(draft: Draft, table: Table) -> bool:
    if any(row.values or row.id != row.old_id for row in draft.rows):
        return False
    return [row.id for row in draft.rows] == list(table.rows)


def _values_to_write(row: DraftRow, defaults: dict[str, Written]) -> dict[str, Written]:
    """An emptied list is written out where leaving it out would bring back the column's default."""
    values = dict(row.values)
    for key, value in row.values.items():
        default = defaults.get(key)
        if value == "" and default and isinstance(default, list):
            values[key] = []
    return values


def changed_settings(options: Options, draft: Draft, table: Table) -> dict[str, Written]:
    settings: dict[str, Written] = {}
    if options.title and options.title != table.title:
        settings["title"] = options.title
    if options.layout and options.layout != table.layout:
        settings["layout"] = options.layout
    if draft.belongs_to and draft.belongs_to != table.arrangement.belongs_to:
        settings["belongs_to"] = draft.belongs_to
    if draft.die and draft.die != table.die:
        settings["die"] = Bare(draft.die)
    return settings


def update_head(editor: Editor, table: Node, draft: Draft, settings: dict[str, Written]) -> None:
    definitions: dict[str, Written] = {column.name: column_definition(column) for column in draft.new_columns}
    if definitions:
        columns = table.get("columns")
        if columns is None or columns.kind == "scalar":
            settings = settings | {"columns": definitions}
        elif columns.kind == "mapping" and not columns.flow:
            append_lines(editor, columns, mapping(definitions, 0))
        else:
            set_keys(editor, columns, definitions)
    if settings:
        set_keys(editor, table, settings)
