"""Markup in a file's cells: kept as Markdown, taken out, or escaped so that it shows as typed."""

import html
import re
from collections.abc import Container
from dataclasses import replace

from rulebinder.exchange.request import Request, is_past_format_1, quoted
from rulebinder.exchange.sheet import Cell, Sheet, cleaned
from rulebinder.model.games import Game
from rulebinder.model.values import Prose
from rulebinder.present.markdown import escaped
from rulebinder.present.notation import Written

_TAGS = "a|b|i|u|em|strong|span|p|br|div|ul|ol|li|h[1-6]|sup|sub"
_HTML = re.compile(rf"</?(?:{_TAGS})(?: [^<>]{{0,200}})?/?>")
_MARKS = ("\\", "*", "_", "`", "~~", "# ", "> ", "|-", "| -", "](")
_MARKUP = (
    (re.compile(r"</(?:p|div|li|h[1-6])>|<br ?/?>"), "\n"),
    (re.compile(r"<li>|^ {0,8}[*+] (?=\S)", re.MULTILINE), "- "),
    (_HTML, ""),
    (re.compile(r"(?<!\[)\[([^\[\]\n]{1,200})\]\([^()\s]{1,200}\)"), r"\1"),  # a link
    # Emphasis, and then emphasis within it.
    (re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*])([^*\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"^#{1,6} ", re.MULTILINE), ""),
)
_LINK = re.compile(r"(?<!\[)\[{2,}+([^\[\]|\n]+)(\|[^\[\]\n]+)?\]{2,}")


def without_markup(request: Request, sheet: Sheet, game: Game | None, *, is_new: bool) -> Sheet:
    """Takes Markdown and HTML out if the user asked; else says that there is some."""
    if request.options.strip_markup:
        return sheet.with_fields(replace(field, cells=tuple(map(_plain, field.cells))) for field in sheet.fields)
    reads_markdown = is_past_format_1(game)
    if request.options.markdown and not reads_markdown:
        request.remark("The game is in format 1, which shows Markdown as typed: write `format: 2` in its game.yaml.")
    if not is_new:
        return sheet
    patterns, found, advice = [pattern for pattern, _ in _MARKUP], "Markdown or HTML", "--strip-markup removes it"
    if reads_markdown and request.is_markdown:
        patterns, found, advice = [_HTML], "HTML", "--strip-markup removes it, and the Markdown too"
    elif reads_markdown:
        advice = f"--markdown keeps Markdown as such, and {advice}"
    for field in sheet.fields:
        if any(pattern.search(text) for text in set(field.texts) for pattern in patterns):
            request.remark(f"{quoted(field.heading)} has {found}, which will show: {advice}.")
    return sheet


def as_markdown(value: Written) -> Written:
    """Plain words, escaped."""
    if isinstance(value, list):
        return [as_markdown(item) for item in value]
    return escaped(value) if isinstance(value, str) else value


def keeps_markup(cell: str, old: Prose) -> bool:
    """Whether a cell has marks that only the Markdown of its old text has, as it does if it was exported."""
    if old.written == old.plain or escaped(cell) == old.written:
        return False
    return cell == old.written or any(mark in cell and mark in old.written and mark not in old.plain for mark in _MARKS)


def _plain(cell: Cell) -> Cell:
    if isinstance(cell, tuple):
        return tuple(filter(None, map(_plain_text, cell)))
    return _plain_text(cell)


def _plain_text(text: str) -> str:
    plain = text
    for pattern, replacement in _MARKUP:
        plain = pattern.sub(replacement, plain)
    plain = re.sub(r"&#?\w{1,10};", lambda match: html.unescape(match[0]), plain)
    return text if plain == text else cleaned(plain)


def without_dead_links(value: Written, targets: Container[str]) -> Written:
    """Double brackets mean a link here, and other things elsewhere: `[[1d6]]` becomes `[1d6]`."""

    def respelled(link: re.Match[str]) -> str:
        return link[0] if link[1].startswith("roll:") or link[1].strip() in targets else f"[{link[0].strip('[]')}]"

    if isinstance(value, list):
        return [without_dead_links(item, targets) for item in value]
    return _LINK.sub(respelled, value) if isinstance(value, str) else value
