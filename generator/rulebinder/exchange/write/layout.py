"""Lays values out as lines of YAML, the way a person would."""

import re

from rulebinder.present.notation import Bare, Written, inline, needs_escapes

WIDTH = 120
_ONE_SPACE = re.compile(r"(?<=\S) (?=\S)")


def entry(key: str, value: Written, indent: int, *, blocks: bool = True) -> str:
    """`key: value`, for a key that stands at `indent`. Without `blocks` it stays on one line."""
    line = f"{inline(key)}: {inline(value, in_braces=False)}"
    margin = "\n" + " " * (indent + 2)
    if not blocks or isinstance(value, Bare):
        return line
    if isinstance(value, str) and "\n" in value and _fits_a_block(value):
        return f"{inline(key)}: |-\n{indented(value, indent + 2)}"
    if indent + len(line) <= WIDTH or not value:
        return line
    if isinstance(value, list):
        return f"{inline(key)}:" + "".join(f"{margin}- {inline(item, in_braces=False)}" for item in value)
    if isinstance(value, dict):
        return f"{inline(key)}:{margin}{mapping(value, indent + 2)}"
    if _fits_a_block(value):
        return f"{inline(key)}: >-{margin}{margin.join(_wrapped(value, WIDTH - indent - 2))}"
    return line


def indented(text: str, indent: int) -> str:
    """Empty lines stay empty."""
    return "\n".join(" " * indent + line if line else "" for line in text.split("\n"))


def mapping(entries: dict[str, Written], indent: int) -> str:
    return ("\n" + " " * indent).join(entry(key, value, indent) for key, value in entries.items())


def fits_a_line(row: dict[str, Written], indent: int) -> bool:
    line = inline(row)
    return indent + 2 + len(line) <= WIDTH and "\\n" not in line


def row_lines(row: dict[str, Written], indent: int, *, braces: bool) -> str:
    """A list item whose dash stands at `indent`."""
    body = inline(row) if braces and fits_a_line(row, indent) else mapping(row, indent + 2)
    return f"{' ' * indent}- {body}\n"


def _fits_a_block(text: str) -> bool:
    return text == text.strip() and not needs_escapes(text)


def _wrapped(text: str, width: int) -> list[str]:
    """Only a single space can be folded into a line break and come back as it was."""
    first, *words = _ONE_SPACE.split(text)
    lines = [first]
    for word in words:
        if len(lines[-1]) + 1 + len(word) > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines
