"""Brings an existing table's rows up to date, in the text of its rule file."""

from rulebinder.exchange.content import Content, Entry
from rulebinder.exchange.create import new_row
from rulebinder.exchange.editor import Editor, Uneditable
from rulebinder.exchange.layout import entry
from rulebinder.exchange.outline import Node, outline
from rulebinder.exchange.request import Request
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.notation import Bare, Written, written


def row_order(request: Request, content: Content, table: Table) -> list[Entry]:
    """The rows that the table is to have."""
    if not request.options.keep_rows:
        return content.entries
    given = {row.was: row for row in content.entries}
    kept = [given.get(row_id) or Entry(0, row_id, row_id, {}) for row_id in table.rows]
    return kept + [row for row in content.entries if not row.was]


def with_updated_table(request: Request, content: Content, game: Game, table: Table, text: str) -> str:
    editor = Editor(text)
    node, rows = find_rows(outline(text), table.id)
    _update_head(request, content, table, editor, node)
    nodes = dict(zip(table.rows, rows.children, strict=True))
    defaults = {name: written(game, column.default) for name, column in table.columns.items()}
    items: list[Node | dict[str, Written]] = []
    for row in row_order(request, content, table):
        values = {
            key: [] if value == "" and _is_filled_list(defaults.get(key, "")) else value
            for key, value in row.values.items()
        }
        if not row.was:
            fresh = new_row(Entry(row.line, row.id, "", values))
            items.append({key: value for key, value in fresh.items() if value != defaults.get(key)})
            continue
        if row.id != row.was:
            values |= {"id": row.id, "formerly": [*table.rows[row.was].formerly, row.was]}
        if values:
            editor.set_keys(nodes[row.was], values)
        items.append(nodes[row.was])
    editor.arrange(rows, items)
    return editor.result()


def find_rows(topic: Node, table: str) -> tuple[Node, Node]:
    """The table's node, and that of its rows."""
    nodes = [topic]
    for key in ("tables", table, "rows"):
        found = nodes[-1].get(key)
        if found is None or found.kind not in ("mapping", "sequence"):
            raise Uneditable("its rows come from elsewhere, through an alias", found or nodes[-1])
        nodes.append(found)
    return nodes[2], nodes[3]


def _is_filled_list(default: Written) -> bool:
    return isinstance(default, list) and bool(default)


def _update_head(request: Request, content: Content, table: Table, editor: Editor, node: Node) -> None:
    keys: dict[str, Written] = {}
    if request.options.title not in ("", table.title):
        keys["title"] = request.options.title
    if content.die and content.die != table.die:
        keys["die"] = Bare(content.die)
    definitions: dict[str, Written] = {column.name: column.definition() for column in content.new_columns}
    columns = node.get("columns")
    if definitions and columns and columns.kind == "mapping" and not columns.flow:
        editor.append_lines(columns, "\n".join(entry(name, keys, 0) for name, keys in definitions.items()))
    elif definitions and columns and columns.kind != "scalar":
        editor.set_keys(columns, definitions)
    elif definitions:
        keys["columns"] = definitions
    if keys:
        editor.set_keys(node, keys)
