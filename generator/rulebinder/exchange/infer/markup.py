"""Other programs' markup, which a rule file would show letter for letter."""

import html
import re
from collections.abc import Container
from dataclasses import replace

from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Cell, Sheet, cleaned
from rulebinder.present.notation import Written

_TAGS = "a|b|i|u|em|strong|span|p|br|div|ul|ol|li|h[1-6]|sup|sub"
_MARKUP = (
    (re.compile(r"</(?:p|div|li|h[1-6])>|<br ?/?>"), "\n"),
    (re.compile(r"<li>|^ {0,8}[*+] (?=\S)", re.MULTILINE), "- "),
    (re.compile(rf"</?(?:{_TAGS})(?: [^<>]{{0,200}})?>"), ""),
    (re.compile(r"(?<!\[)\[([^\[\]\n]{1,200})\]\([^()\s]{1,200}\)"), r"\1"),  # a link
    # Emphasis, and then emphasis within it.
    (re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*])([^*\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"^#{1,6} ", re.MULTILINE), ""),
)
_LINK = re.compile(r"(?<!\[)\[{2,}+([^\[\]|\n]+)(\|[^\[\]\n]+)?\]{2,}")


def without_markup(request: Request, sheet: Sheet, is_new: bool) -> Sheet:
    """Takes Markdown and HTML out if the user asked; else says that there is some."""
    if request.options.strip_markup:
        return sheet.with_fields(replace(field, cells=tuple(map(_plain, field.cells))) for field in sheet.fields)
    if not is_new:
        return sheet
    for field in sheet.fields:
        if any(pattern.search(text) for text in set(field.texts) for pattern, _ in _MARKUP):
            request.remark(f"{quoted(field.heading)} has Markdown or HTML, which will show: --strip-markup removes it.")
    return sheet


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
        return link[0] if link[1].strip() in targets else f"[{link[0].strip('[]')}]"

    if isinstance(value, list):
        return [without_dead_links(item, targets) for item in value]
    return _LINK.sub(respelled, value) if isinstance(value, str) else value
