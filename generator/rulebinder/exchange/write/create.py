"""Writes a table that does not exist yet."""

from rulebinder.exchange.draft import Draft, DraftRow, GridDraft, NewColumn
from rulebinder.exchange.names import title_of
from rulebinder.exchange.request import Options
from rulebinder.exchange.sheet import About, Field
from rulebinder.exchange.write.edit_keys import append_lines
from rulebinder.exchange.write.editor import Editor, Uneditable
from rulebinder.exchange.write.layout import entry, fits_a_line, indented, mapping, row_lines
from rulebinder.exchange.write.outline import outline
from rulebinder.exchange.write.topic_file import TopicFile
from rulebinder.model.games import FORMAT
from rulebinder.present.notation import Bare, Written, inline

_MOST_GRID_COLUMNS = 8
_LONGEST_GRID_TEXT = 300
_PLAIN_HEADINGS = ("id", "name", "title", "text", "desc", "description")
_ROW_INDENT = 6


def new_game(game: str, about: About) -> str:
    keys = {"title": title_of(game), "credit": about.credit, "licence": about.licence}
    return f"format: {FORMAT}\n" + "".join(f"{entry(key, value, 0)}\n" for key, value in keys.items() if value)


def with_table(options: Options, draft: Draft | GridDraft, table: str, file: TopicFile, *, is_new_page: bool) -> str:
    """A new topic file, or the one that there is with the lines of a table added."""
    if file.text is None and is_new_page:
        return f"{mapping(_topic_keys(options, draft), 0)}\n{with_table_added(None, table)}"
    if file.text and file.is_new and "\ntables:\n" in file.text and "remove:" not in file.text:
        return f"{file.text}\n{indented(table, 2)}\n"  # it ends in its tables, and need not be parsed for each
    return with_table_added(file.text, table)


def with_table_added(text: str | None, table: str) -> str:
    tables = f"tables:\n{indented(table, 2)}"
    if text is None:
        return f"{tables}\n"
    editor, topic = Editor(text), outline(text)
    holder = topic.get("tables") or topic
    if holder.kind != "mapping" or holder.flow:
        raise Uneditable("a table cannot be added to what is written in braces, or left empty", holder)
    append_lines(editor, holder, tables if holder is topic else table)
    return editor.result()


def _topic_keys(options: Options, draft: Draft | GridDraft) -> dict[str, Written]:
    if options.topic:
        return {"title": title_of(options.topic.rpartition("/")[2])}
    if isinstance(draft, GridDraft):
        return {"title": options.title or title_of(options.table)}
    about = draft.about
    if not (options.all and about.topic):
        return {"title": draft.title or title_of(options.table)}
    keys = {"title": about.topic_title or title_of(about.topic), "text": about.topic_text}
    return {key: value for key, value in keys.items() if value}


def new_row(row: DraftRow) -> dict[str, Written]:
    return {"id": row.id, **{key: value for key, value in row.values.items() if value != ""}}


def column_definition(column: NewColumn) -> dict[str, Written]:
    """The column as a rule file declares it."""
    item, display = column.type.item, column.display
    keys: dict[str, Written] = {
        "type": column.type.kind,
        "of": item.kind if column.type.of else "",
        "table": item.target,
        "options": list(item.options),
        "optional": _if_true(column.type.optional),
        "label": "" if display.label == title_of(column.name) else display.label,
        "unit": display.unit,
        "prefix": display.prefix,
        "signed": _if_true(display.signed),
        "hidden": _if_true(column.hidden),
    }
    return {key: value for key, value in keys.items() if value}


def _if_true(flag: bool) -> Written:
    return Bare("true") if flag else ""


def new_table(options: Options, draft: Draft, credited: str) -> str:
    """`credited` is what the game says of whose work it is."""
    about = draft.about
    rows = [new_row(row) for row in draft.rows]
    keys: dict[str, Written] = {
        "title": draft.title or title_of(options.table),
        "text": about.text,
        "source": {key: value for key, value in (("title", about.work), ("page", about.page)) if value},
        "notes": _credit_notes(about, credited),
        "layout": options.layout or ("cards" if _needs_cards(draft) and not draft.belongs_to else ""),
        "belongs_to": draft.belongs_to,
        "name_label": _name_label(draft.roles.keys["name"]),
        "text_label": _text_label(draft.roles.keys["name"], draft.roles.keys.get("text")),
        "die": Bare(draft.die) if draft.die else "",
    }
    if about.columns:  # our own export says all that there is to say
        keys |= dict.fromkeys(("layout", "name_label", "text_label"), "")
    keys |= dict(about.settings) | ({"layout": options.layout} if options.layout else {})
    lines = [f"{inline(options.table)}:"]
    lines += [f"  {entry(key, value, 2)}" for key, value in keys.items() if value]
    if draft.new_columns:
        lines.append("  columns:")
        lines += [f"    {entry(column.name, column_definition(column), 4)}" for column in draft.new_columns]
    lines.append("  rows:")
    short_rows = [row for row in rows if fits_a_line(row, _ROW_INDENT)]
    braces = len(short_rows) * 2 > len(rows)
    # Rows are laid out for the depth at which they will stand, which is two spaces deeper than here.
    body = "".join(row_lines(row, _ROW_INDENT, braces=braces) for row in rows).removesuffix("\n")
    lines += [line.removeprefix("  ") for line in body.split("\n")]
    return "\n".join(lines)


def _credit_notes(about: About, credited: str) -> list[Written]:
    if about.credit in credited and about.licence in credited:
        return []
    text = f"Licence: {about.licence}" if about.licence else "This table was imported."
    return [{"kind": "supplement", "text": text, "credit": about.credit or about.licence}]


def _needs_cards(draft: Draft) -> bool:
    shown = [column for column in draft.new_columns if not column.hidden]
    is_wordy = any(len(str(value)) > _LONGEST_GRID_TEXT for row in draft.rows for value in row.values.values())
    return len(shown) > _MOST_GRID_COLUMNS or (is_wordy and not draft.die)


def _name_label(names: Field) -> str:
    return "Result" if names.key == "text" else _label(names)


def _text_label(names: Field, texts: Field | None) -> str:
    if texts is None or texts.place == names.place:
        return ""
    return _label(texts)


def _label(field: Field) -> str:
    """Empty if the heading says no more than the usual one."""
    if field.key in _PLAIN_HEADINGS or field.heading == f"Column {field.place}":
        return ""
    if field.heading.isascii() and field.heading.islower():
        return title_of(field.key)
    return field.heading
