"""Other programs' markup, which a rule file would show letter for letter."""

import html
import re
from collections.abc import Container
from dataclasses import replace

from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Cell, Sheet, cleaned

_TAGS = "a|b|i|u|em|strong|span|p|br|div|ul|ol|li|h[1-6]|sup|sub"
_MARKUP = (
    (re.compile(r"</(?:p|div|li|h[1-6])>|<br ?/?>"), "\n"),
    (re.compile(r"<li>|^ {0,8}[*+] (?=\S)", re.MULTILINE), "- "),
    (re.compile(rf"</?(?:{_TAGS})(?: [^<>]{{0,200}})?>"), ""),
    (re.compile(r"(?<!\[)\[([^\[\]\n]{1,200})\]\([^()\s]{1,200}\)"), r"\1"),
    (re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*])([^*\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"(?<![\w*])([*_])(?=[^\s*_])([^*_\n]{1,200}?)(?<=\S)\1(?![\w*])"), r"\2"),
    (re.compile(r"^#{1,6} ", re.MULTILINE), ""),
)
_LINK = re.compile(r"(?<!\[)\[{2,}+([^\[\]|\n]+)(\|[^\[\]\n]+)?\]{2,}")


def without_markup(request: Request, sheet: Sheet, is_new: bool) -> Sheet:
    """Takes Markdown and HTML out if the user asked; else says that there is some."""
    if request.options.strip_markup:
        fields = (replace(field, cells=tuple(map(_plain, field.cells))) for field in sheet.fields)
        return replace(sheet, fields=tuple(fields))
    for field in sheet.fields if is_new else ():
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


def without_dead_links(text: str, targets: Container[str]) -> str:
    """Double brackets mean a link here, and other things elsewhere: `[[1d6]]` becomes `[1d6]`."""
    return _LINK.sub(lambda match: match[0] if match[1].strip() in targets else f"[{match[0].strip('[]')}]", text)
