"""Reads the tables and lists in a Markdown note."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from rulebinder.exchange.limits import MOST_NOTE_LINES, MOST_PARTS, MOST_TABLES, check_limit
from rulebinder.exchange.names import table_names
from rulebinder.exchange.read.tools.fields import (
    RESULT,
    ROLL,
    carried_as_words,
    grid_of,
    items_of,
    label_of,
    mapping_of,
    text_of,
)
from rulebinder.exchange.read.tools.markers import DIE_HEADING, TITLE_WITH_DIE, marker_of
from rulebinder.exchange.read.tools.obsidian import Obsidian, blocks_rolled_on
from rulebinder.exchange.read.tools.own import with_own
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import About, Grid, GridRow, cleaned, one_line
from rulebinder.exchange.yaml_values import parse_yaml
from rulebinder.load.yaml_reader import Slip
from rulebinder.present.exports.markdown import COMMENT

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

RULED_LINE = re.compile(r"^[> \t]*+(?=.*\|)\|?+ *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)---[ \t]*$", re.DOTALL | re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^[> \t]*| )\^([A-Za-z0-9-]+)\s*$")
_MADE_UP_ID = re.compile(r"(?=.*[0-9])[a-z0-9]{6}")  # as Obsidian makes them
# A bar between spaces ends a cell, even after a stray bracket or backtick.
_LINK_OR_ROLLER = re.compile(r"\[\[(?:(?! \| )[^\[\]\n])*\]\](?:\\?\|[^`|\n]*`)?|`dice(?:(?! \| )[^`\n])*`")
_BAR = re.compile(r"(?<!\\)\|")


@dataclass
class _Block:
    """A table or a list."""

    rows: list[GridRow]
    """The headings first."""
    heading: str
    paragraphs: list[str]
    id: str
    is_list: bool
    own: dict[str, Any]
    """What our own export says of it."""

    @property
    def title_and_die(self) -> tuple[str, str]:
        found = None if self.own else DIE_HEADING.match(self.heading) or TITLE_WITH_DIE.fullmatch(self.heading)
        return (found["rest"] or "", found["die"]) if found else (self.heading, label_of(self.own.get("die")))

    @property
    def name(self) -> str:
        headings = [cell for cell in self.rows[0].cells if cell != ROLL and not DIE_HEADING.fullmatch(cell.strip("`"))]
        id = "" if _MADE_UP_ID.fullmatch(self.id) else self.id
        return label_of(self.own.get("name")) or id or self.title_and_die[0] or next(iter(headings), "")


def read_notes(request: Request, text: str) -> list[Grid]:
    check_limit(request, text.count("\n"), MOST_NOTE_LINES, "lines of Markdown")
    check_limit(request, text.count("|"), MOST_PARTS, "separators")
    credit, lines = _front_matter(text)
    blocks = _chosen(request, list(_blocks(request, lines)))
    check_limit(request, len(blocks), MOST_TABLES, "tables")
    is_named_by_file = len(blocks) == 1 and not blocks[0].own and not blocks[0].id
    names = table_names([[PurePath(request.file).stem if is_named_by_file else block.name] for block in blocks])
    known: dict[str, str] = {}
    for block, name in zip(blocks, names, strict=True):
        for key in filter(None, (block.id, block.heading)):
            known.setdefault(key.casefold(), name)
    rolled_on = blocks_rolled_on(text)
    return [
        _grid(request, block, Obsidian(known), replace(credit, name=name, is_list=block.id.casefold() in rolled_on))
        for block, name in zip(blocks, names, strict=True)
    ]


def _chosen(request: Request, blocks: list[_Block]) -> list[_Block]:
    """Beside tables, a list is mostly just a list."""
    if all(block.is_list for block in blocks):
        return blocks
    plain_lists = [block for block in blocks if block.is_list and not block.id and not block.title_and_die[1]]
    if plain_lists:
        lines = ", ".join(str(block.rows[0].line) for block in plain_lists[:50])
        request.remark(f"Left out, with no die in the heading and no `^id`: the lists on lines {lines}.")
    left_out = set(map(id, plain_lists))
    return [block for block in blocks if id(block) not in left_out]


def _grid(request: Request, block: _Block, markup: Obsidian, about: About) -> Grid:
    own, (title, die), (top, *rows) = block.own, block.title_and_die, block.rows
    names = {label_of(mapping_of(keys).get("heading")): name for name, keys in mapping_of(own.get("columns")).items()}
    headings = [names.get(cell) or _plain(cell) for cell in top.cells]
    rows = [replace(row, cells=[markup.markdown(cell, is_ours=bool(own)) for cell in row.cells]) for row in rows]
    about = replace(
        about,
        title=_plain(title),
        text=text_of(own.get("text")) or markup.markdown("\n\n".join(block.paragraphs), is_ours=bool(own)),
        die=die,
        result=RESULT if RESULT in headings and (own or block.is_list) else "",
        is_markdown=True,
        is_list=not own and (about.is_list or block.is_list or bool(die) or (bool(block.id) and len(headings) == 1)),
        finds_dice=not own,
        remarks=carried_as_words(markup.as_words),
    )
    return grid_of(request, top.line, headings, rows, with_own(about, own) if own else about)


def _plain(heading: str) -> str:
    return re.sub(r"\\(.)|[`*]", r"\1", one_line(heading))


def _front_matter(text: str) -> tuple[About, list[str]]:
    """The credit that it gives, and the note's lines with blanks in its place."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return About(), text.split("\n")
    try:
        written = mapping_of(parse_yaml(found[1]))
    except Slip:
        written = {}
    keys = {key.lower(): ", ".join(map(text_of, items_of(value) or [value])) for key, value in written.items()}
    source = ", by ".join(filter(None, (keys.get("source"), keys.get("author") or keys.get("authors"))))
    about = About(credit=keys.get("credit") or source, licence=keys.get("licence") or keys.get("license") or "")
    return about, [""] * found[0].count("\n") + text[found.end() :].split("\n")


def _blocks(request: Request, lines: list[str]) -> Iterator[_Block]:
    from markdown_it import MarkdownIt  # it takes a while to import
    from markdown_it.tree import SyntaxTreeNode

    ids = _take_block_ids(lines)
    lines = [_LINK_OR_ROLLER.sub(lambda held: _BAR.sub(r"\\|", held[0]), line) for line in lines]  # they end no cell
    parser = MarkdownIt("commonmark").enable("table").disable(["inline", "code"])
    heading, paragraphs, own = "", list[str](), dict[str, Any]()
    for node in _unquoted(SyntaxTreeNode(parser.parse("\n".join(lines)))):
        start, end = node.map or (0, 0)
        if node.type == "heading":
            heading, paragraphs = one_line(node.children[0].content), []
        elif node.type == "html_block" and node.content.startswith(COMMENT):
            own = _declarations(request, node.content, start + 1)
        elif node.type == "paragraph":
            paragraphs.append(node.children[0].content)
        elif node.type in ("table", "bullet_list", "ordered_list"):
            is_list = node.type != "table"
            id = next((ids[index] for index in range(max(start, end - 2), end + 2) if index in ids), "")
            yield _Block(
                _list(node) if is_list else _table(request, node, lines), heading, paragraphs, id, is_list, own
            )
            is_introduction = is_list and not id and not DIE_HEADING.match(heading)
            heading, paragraphs, own = heading if is_introduction else "", [], {}


def _take_block_ids(lines: list[str]) -> dict[int, str]:
    """Takes each `^id` out of its line, and gives them by the line's index."""
    ids = {}
    for index, line in enumerate(lines):
        if "^" in line and (found := _BLOCK_ID.search(line)):
            ids[index], lines[index] = found[1], line[: found.start()]
    return ids


def _unquoted(node: "SyntaxTreeNode") -> Iterator["SyntaxTreeNode"]:
    for child in node.children:
        yield from _unquoted(child) if child.type == "blockquote" else [child]


def _declarations(request: Request, comment: str, line: int) -> dict[str, Any]:
    try:
        return mapping_of(json.loads(comment.removeprefix(COMMENT).rpartition("-->")[0]))
    except (ValueError, RecursionError):
        request.remark(f"The comment on line {line} is damaged, so the columns' types are worked out anew.")
        return {}


def _table(request: Request, node: "SyntaxTreeNode", lines: list[str]) -> list[GridRow]:
    rows = []
    for row in (row for part in node.children for row in part.children):
        index, cells = (row.map or (0,))[0], [cleaned(cell.children[0].content) for cell in row.children]
        written = _BAR.split(lines[index].lstrip("> \t").removeprefix("|"))
        if extra := [cell.strip() for cell in written[len(cells) :] if cell.strip()]:
            message = f"{quoted(extra[0])} lies beyond the last heading"
            advice = r"write a bar within a cell as \|, or give the last column a heading"
            raise request.failure("import-layout", message, advice, index + 1, extra[0])
        if "|" in lines[index]:
            rows.append(GridRow(index + 1, cells))
        else:  # the next paragraph, with no blank line before it
            request.remark(f"Line {index + 1} is left out: it has no bar, so it is no row.")
    return rows


def _list(node: "SyntaxTreeNode") -> list[GridRow]:
    lines = [(item.map or (0,))[0] + 1 for item in node.children]
    texts = [
        "\n\n".join(one_line(cleaned(inner.content)) for inner in item.walk() if inner.type == "inline")
        for item in node.children
    ]
    markers = [marker for marker in map(marker_of, texts) if marker and marker.rest]
    start = int(str(node.attrs.get("start", 1)))
    if len(markers) == len(texts) and any(marker.high != marker.low for marker in markers):
        cells = [[ROLL, RESULT], *([marker.roll, marker.rest] for marker in markers)]
    elif start > 1:
        cells = [[ROLL, RESULT], *([str(roll), text] for roll, text in enumerate(texts, start))]
    else:
        cells = [[RESULT], *([text] for text in texts)]
    return list(map(GridRow, [lines[0], *lines], cells))
