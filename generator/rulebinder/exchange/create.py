"""Writes a table that does not exist yet."""

from rulebinder.exchange.content import Content, Entry
from rulebinder.exchange.editor import Editor, Uneditable
from rulebinder.exchange.layout import entry, fits_a_line, row_lines
from rulebinder.exchange.names import title_of
from rulebinder.exchange.outline import outline
from rulebinder.exchange.request import Request
from rulebinder.exchange.rolls import die_covered, is_roll, ranges_of
from rulebinder.model.games import FORMAT
from rulebinder.model.values import Dice
from rulebinder.present.notation import Bare, Written, inline

_MOST_GRID_COLUMNS = 8
_LONGEST_GRID_TEXT = 300
_PLAIN_HEADINGS = ("id", "name", "title", "text", "desc", "description")


def new_game(game: str) -> str:
    return f"format: {FORMAT}\n{entry('title', title_of(game), 0)}\n"


def with_new_table(request: Request, content: Content, text: str | None) -> str:
    """A new topic file, or the one that there is with the table added."""
    options = request.options
    table = _table_lines(request, content)
    tables = "tables:\n" + "\n".join(line and f"  {line}" for line in table.split("\n"))
    if text is None:
        title = title_of(options.topic.rpartition("/")[2]) if options.topic else _title(request, content)
        return f"{entry('title', title, 0)}\n{tables}\n"
    editor, topic = Editor(text), outline(text)
    holder = topic.get("tables") or topic
    if holder.kind != "mapping" or holder.flow:
        raise Uneditable("a table cannot be added to what is written in braces, or left empty", holder)
    editor.append_lines(holder, tables if holder is topic else table)
    return editor.result()


def new_row(row: Entry) -> dict[str, Written]:
    return {"id": row.id, **{key: value for key, value in row.values.items() if value != ""}}


def die_of(content: Content) -> Dice | None:
    """The die that was given or named, else the one that a column of rolls covers."""
    ranges = [column.name for column in content.new_columns if column.type.kind == "range"]
    if content.die or len(ranges) != 1 or not is_roll(content.roles.columns[ranges[0]]):
        return content.die
    rolls = ranges_of([str(row.values.get(ranges[0], "")) for row in content.entries], hundred=False)
    return die_covered(rolls) if rolls else None


def _title(request: Request, content: Content) -> str:
    return content.title or title_of(request.options.table)


def _table_lines(request: Request, content: Content) -> str:
    rows = list(map(new_row, content.entries))
    shown = [column for column in content.new_columns if not column.hidden]
    wordy = any(len(str(value)) > _LONGEST_GRID_TEXT for row in rows for value in row.values())
    keys: dict[str, Written] = {
        "title": _title(request, content),
        "layout": "cards" if len(shown) > _MOST_GRID_COLUMNS or (wordy and not die_of(content)) else "",
        "name_label": _label(content, "name"),
        "text_label": _label(content, "text"),
        "die": Bare(die_of(content) or ""),
    }
    lines = [
        f"{inline(request.options.table)}:",
        *(f"  {entry(key, value, 2)}" for key, value in keys.items() if value),
    ]
    if content.new_columns:
        lines += [
            "  columns:",
            *(f"    {entry(column.name, column.definition(), 4)}" for column in content.new_columns),
        ]
    braces = sum(fits_a_line(row, 6) for row in rows) * 2 > len(rows)
    # Rows are laid out for the depth at which they will stand, which is two spaces deeper than here.
    body = "".join(row_lines(row, 6, braces=braces) for row in rows).removesuffix("\n")
    return "\n".join([*lines, "  rows:", *(line[2:] for line in body.split("\n"))])


def _label(content: Content, key: str) -> str:
    field = content.roles.keys.get(key)
    is_shared = key == "text" and field and field.place == content.roles.keys["name"].place
    if key == "name" and field and field.key == "text":
        return "Result"
    if not field or is_shared or field.key in _PLAIN_HEADINGS or field.heading == f"Column {field.place}":
        return ""
    return title_of(field.key) if field.heading.isascii() and field.heading.islower() else field.heading
