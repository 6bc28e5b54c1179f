"""What the readers share: taking values from a document that may have any shape, and spelling results."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rulebinder.exchange.limits import check_size
from rulebinder.exchange.names import table_names
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import About, Grid, GridRow, StoredNumber, cleaned, one_line
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.present.markdown import escaped

ROLL, RESULT = "Roll", "Result"
UNNAMED = "(blank)"
# Stand-ins for our own marks, which pass through the escaping of the other tool's words. No text has these characters.
BAR, ITALIC, BOLD = "\ufdd2", "\ufdd3", "\ufdd4"

_WHOLE = re.compile(r"-?[0-9]{1,15}")
_EDGE = rf"[^\s{BOLD}{ITALIC}]"
_STYLED = {
    mark: re.compile(rf"(?<![^\s(“\"']){mark}({_EDGE}(?:[^\n{mark}]*{_EDGE})?){mark}(?![^\s.,;:!?)”\"'])")
    for mark in (BOLD, ITALIC)
}
_OUR_MARKS = re.compile(rf"\[\[(?:roll:)?(?:[^\[\]{BAR}]*{BAR})?|[\[\]|{BAR}{BOLD}{ITALIC}]")


def text_of(value: Any) -> str:
    if isinstance(value, StoredNumber):
        return value.removesuffix(".0")
    return cleaned(str(value)) if isinstance(value, str | int) and not isinstance(value, bool) else ""


def label_of(value: Any) -> str:
    return one_line(text_of(value))


def mapping_of(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def items_of(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def whole_of(value: Any) -> int | None:
    return int(text_of(value)) if _WHOLE.fullmatch(text_of(value)) else None


def line_of(value: Any, otherwise: int = 0) -> int:
    return getattr(value, "line", otherwise)


def name_for(title: str) -> str:
    """The name that a table of this title gets."""
    return table_names([[title]])[0]


def is_dice(text: str) -> bool:
    try:
        return bool(parse_dice(text).groups)
    except ScalarError:
        return False


def brackets(target: str, label: str = "") -> str:
    """A link, or with `roll:` a roll."""
    label = without_our_marks(label)
    return f"[[{target}{BAR}{label}]]" if label else f"[[{target}]]"


def without_our_marks(text: str) -> str:
    return one_line(_OUR_MARKS.sub("", text))


def carried_as_words(things: Iterable[str]) -> tuple[str, ...]:
    names = list(things)
    return (f"Carried only as words: {listed(names, 12)}.",) if names else ()


def credit_for(work: str, authors: Iterable[str], url: str) -> str:
    words = ", by ".join(filter(None, (work, ", ".join(filter(None, authors)))))
    return escaped(f"{words} ({url})" if words and url else words)


def followed_by(words: str, more: str) -> str:
    has_stop = words.rstrip("_*").endswith(tuple(".!?:,"))
    return f"{words} {more}" if has_stop else f"{words}: {more}"


def with_bars(text: str) -> str:
    return text.replace(BAR, "|")


def as_markdown(text: str) -> str:
    """Plain lines with stand-ins, as Markdown. Emphasis is kept only where Markdown is sure to read it."""
    for mark in (BOLD, ITALIC):
        text = _STYLED[mark].sub(r"\0\1\0", text).replace(mark, "").replace("\0", mark)
    return with_bars(escaped(text)).replace(BOLD, "**").replace(ITALIC, "*")


def grid_of(request: Request, line: int, headings: Sequence[str], rows: Iterable[GridRow], about: About) -> Grid:
    body = [row for row in rows if any(row.cells)]
    check_size(request, len(body), max([len(headings), *(len(row.cells) for row in body)]))
    texts: dict[str, Any] = {key: cleaned(value) for key, value in vars(about).items() if isinstance(value, str)}
    return Grid([GridRow(line, list(headings)), *body], about=replace(about, **texts))
