"""A table as a Markdown note, with its die and its rolls spelled as Obsidian's dice roller has them."""

import json
import re

from rulebinder.model.games import Game
from rulebinder.model.prose import Paragraph
from rulebinder.model.tables import Row, Table
from rulebinder.present.exports.declarations import as_markdown, declarations, row_texts
from rulebinder.present.markdown import marks_escaped
from rulebinder.present.table_rolls import name_for_result

COMMENT = "<!-- rulebinder "
_SIMPLE_ROLL = re.compile(r"(?<!\\)\[\[roll:(?:(?P<times>[0-9]+(?:d[0-9]+)?) )?(?P<rolled>[a-z0-9_+*-]+)\]\]")
_PLAIN_DICE = re.compile(r"(?!.*d66)[0-9+*-]*d[0-9d+*-]+")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9 ,.!?]{1,48}")
_OWN_HEADINGS = ("result", "name", "text", "id", "aliases")


def table_markdown(game: Game, table: Table) -> str:
    own = declarations(game, table)
    rows = [row_texts(game, row) for row in table.rows.values()]
    headings = _headings(table, rows)
    for name in table.columns:
        own["columns"][name]["heading"] = headings[name]
    if headings["name"] == "Result":
        rows = [row | {"name": row["text"] or row["name"]} for row in rows]
    lines = [list(headings.values()), ["---"] * len(headings)]
    lines += [[_cell(game, row[key]) for key in headings] for row in rows]
    text = as_markdown(game, table.text)
    if not all(isinstance(block, Paragraph) for block in table.text.blocks):  # or its lists would be read as tables
        own["text"], text = text, marks_escaped(" ".join(table.text.plain.split()).lstrip("-+#>|0123456789.) "))
    comment = json.dumps(own, ensure_ascii=False).replace("-->", "--\\u003e")
    parts = [
        _front_matter(game),
        f"# {marks_escaped(table.title)}",
        _with_rollers(game, text),
        f"{COMMENT}{comment} -->",
        "\n".join(f"| {' | '.join(line)} |" for line in lines),
        f"^{_block_id(table.id)}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _front_matter(game: Game) -> str:
    texts = {"credit": as_markdown(game, game.credit), "licence": as_markdown(game, game.licence)}
    lines = [f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in texts.items() if text]
    return "\n".join(["---", *lines, "---"]) if lines else ""


def _headings(table: Table, rows: list[dict[str, str]]) -> dict[str, str]:
    """By key, in the note's order. Ids are left out if the names give them again."""
    headings = {name: _heading(table, name) for name in table.range_columns if table.die}
    are_results = bool(table.die) and all(map(_is_only_a_result, table.rows.values()))
    headings["name"] = "Result" if are_results else "name"
    headings |= {name: _heading(table, name) for name in table.columns}
    if not are_results and any(row["text"] for row in rows):
        headings["text"] = "text"
    if not all(map(_is_named_by_id, table.rows.values())):
        headings["id"] = "id"
    if any(row["aliases"] for row in rows):
        headings["aliases"] = "aliases"
    return headings


def _heading(table: Table, name: str) -> str:
    if table.die and table.range_columns == (name,):
        return f"dice: 1{table.die}%" if str(table.die) in ("d66", "d666") else f"dice: {table.die}"
    display = table.columns[name].display
    labels = [*_OWN_HEADINGS, *(column.display.label.casefold() for column in table.columns.values())]
    is_clear = labels.count(display.label.casefold()) == 1 and re.fullmatch(r"\w+( \w+)*", display.label)
    label = display.label if is_clear else f"{name} column"
    unit = str(table.die) if table.die and name in table.range_columns else display.unit
    return f"{label} ({unit})" if re.fullmatch(r"[\w%.]+", unit) else label


def _is_only_a_result(row: Row) -> bool:
    """Whether `import` would make this name and this text from one cell."""
    if not row.text:
        return row.title == name_for_result(row.title)
    return row.title == name_for_result(row.text.plain) and row.title != row.text.written.replace("\\", "")


def _is_named_by_id(row: Row) -> bool:
    return bool(_PLAIN_NAME.fullmatch(row.title)) and row.id == "-".join(re.findall(r"[a-z0-9]+", row.title.lower()))


def _block_id(table: str) -> str:
    return table.replace("_", "-")


def _with_rollers(game: Game, text: str) -> str:
    """What the dice roller cannot say keeps our own spelling."""

    def roller(found: re.Match[str]) -> str:
        times, rolled = found["times"] or "", found["rolled"]
        if rolled in game.tables and times != "1" and "__" not in rolled and not rolled.endswith("_"):
            count = f"{times}d" if times.isdigit() else times
            return f"`dice: {count}[[{rolled}^{_block_id(rolled)}]]`"
        return f"`dice: {rolled}`" if not times and _PLAIN_DICE.fullmatch(rolled) else found[0]

    return _SIMPLE_ROLL.sub(roller, text)


def _cell(game: Game, text: str) -> str:
    return _with_rollers(game, text).replace("|", "\\|").replace("\n", "<br>")
