"""Reads the tables of 5etools: those in a data or homebrew file, in a book, or given alone."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulebinder.exchange.limits import MOST_COLUMNS, MOST_TABLES, check_depth, check_limit
from rulebinder.exchange.names import snake, table_names
from rulebinder.exchange.read.tools.fields import (
    RESULT,
    ROLL,
    UNNAMED,
    as_markdown,
    carried_as_words,
    credit_for,
    grid_of,
    is_dice,
    items_of,
    label_of,
    line_of,
    mapping_of,
    text_of,
    whole_of,
)
from rulebinder.exchange.read.tools.fivetools_tags import Tags
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import About, Grid, GridRow

_SECTIONS = ("table", "tableGroup", "encounter", "name", "data", "bookData", "adventureData", "entries", "tables")
_LONE_DICE = re.compile(r"\[\[roll:([^\[\]|%]+)\]\]")


class _Found(NamedTuple):
    """A table, with what it or its holders say of it."""

    node: dict[str, Any]
    title: str = ""
    source: str = ""
    page: str = ""


def read_fivetools(request: Request, document: Any) -> list[Grid]:
    """Empty for any other file, and for one of spells or creatures, whose own list is what is wanted."""
    top = mapping_of(document)
    others = [key for key, value in top.items() if items_of(value) and key not in _SECTIONS and not _is_table(top)]
    if request.options.path or request.options.table in map(snake, others):
        return []
    roots = [node for node in (document, *items_of(document)) if _is_table(node)]
    found = list(_tables(request, roots or [items_of(top.get(key)) for key in _SECTIONS], _Found({}), 0))
    check_limit(request, len(found), MOST_TABLES, "tables")
    request.remark("It is from 5etools.")
    if others:
        request.remark(f"Only tables are read. Not carried: {listed(others, 20)}.")
    names = table_names([[table.title] for table in found])
    by_title = {table.title.casefold(): name for table, name in reversed(list(zip(found, names, strict=True)))}
    sources = map(mapping_of, items_of(mapping_of(top.get("_meta")).get("sources")))
    books = {label_of(book.get("json")): book for book in sources}
    return [
        _grid(Tags(request, by_title), table, name, books.get(table.source, {}))
        for table, name in zip(found, names, strict=True)
    ]


def _is_table(value: Any) -> bool:
    node = mapping_of(value)
    has_rows = any(isinstance(row, list) or mapping_of(row).get("type") == "row" for row in items_of(node.get("rows")))
    is_marked = bool(node.keys() & {"colLabels", "colLabelRows", "source"}) or node.get("type") == "table"
    has_encounters = any({"min", "result"} <= mapping_of(row).keys() for row in items_of(node.get("table")))
    return (has_rows and is_marked) or has_encounters


def _tables(request: Request, node: Any, holder: _Found, depth: int) -> Iterator[_Found]:
    check_depth(request, depth // 2)
    if isinstance(node, dict):
        title = Tags(request, {}).words(node.get("name") or node.get("caption")) or holder.title
        levels = "–".join(filter(None, (label_of(node.get("minlvl")), label_of(node.get("maxlvl")))))
        if kind := label_of(node.get("option")) or levels:
            title = f"{title} ({kind})"
        source, page = label_of(node.get("source")) or holder.source, label_of(node.get("page")) or holder.page
        holder = _Found(node, title, source, page)
        if _is_table(node):
            yield holder
            return
    for inner in node.values() if isinstance(node, dict) else items_of(node):
        yield from _tables(request, inner, holder, depth + 1)


def _grid(tags: Tags, found: _Found, name: str, book: dict[str, Any]) -> Grid:
    node = found.node
    labels = items_of(node.get("colLabels")) or items_of(next(reversed(items_of(node.get("colLabelRows"))), None))
    headings = [tags.words(cell) for cell in _spread(labels)]
    rows = [(row, items_of(mapping_of(row).get("row", row))) for row in items_of(node.get("rows"))]
    if not rows:  # an encounter table, or one of names
        headings = [ROLL, RESULT]
        rows = [(row, [{"roll": row}, row.get("result")]) for row in map(mapping_of, items_of(node.get("table")))]
    is_rolled = bool(headings) and (headings[0] == ROLL or is_dice(headings[0].removeprefix("Roll ")))
    body = []
    for row, cells in rows:
        texts = [_cell(tags, cell, is_rolled) for cell in _spread(cells)]
        if is_rolled and len(texts) == 2:
            texts[1] = texts[1] or UNNAMED
        body.append(GridRow(line_of(row, line_of(node)), texts))
    texts = [as_markdown(tags.entry(node.get(key), rolls=False)) for key in ("intro", "outro", "footnotes")]
    work, sides = label_of(book.get("full")) or found.source, whole_of(node.get("diceType"))
    about = About(
        name=name,
        title=found.title,
        text="\n\n".join(filter(None, texts)),
        die=label_of(node.get("diceExpression")) or (f"d{sides}" if sides else ""),
        work=work,
        page=found.page,
        credit=credit_for(work, map(label_of, items_of(book.get("authors"))), label_of(book.get("url")))
        if book
        else "",
        result=headings[1] if is_rolled and len(headings) > 1 else "",
        is_markdown=True,
        remarks=carried_as_words(tags.as_words),
    )
    return grid_of(tags.request, line_of(node), headings, body, about)


def _cell(tags: Tags, value: Any, is_rolled: bool) -> str:
    roll = mapping_of(mapping_of(value).get("roll"))
    if roll and not mapping_of(value).get("entry"):
        low, high = (text_of(roll.get(end, roll.get("exact"))) for end in ("min", "max"))
        return low if low == high else f"{low}-{'00' if high == '0' else high}"
    text = as_markdown(tags.entry(value, rolls=is_rolled))
    lone_dice = None if is_rolled else _LONE_DICE.fullmatch(text)
    return lone_dice[1] if lone_dice else text


def _spread(cells: list[Any]) -> Iterator[Any]:
    """A cell that spans several columns stands in the first."""
    for cell in cells:
        yield cell
        yield from [""] * (min(whole_of(mapping_of(cell).get("width")) or 1, MOST_COLUMNS) - 1)
