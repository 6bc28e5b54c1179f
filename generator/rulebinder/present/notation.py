"""Writes values as a rule file has them."""

import re
from fractions import Fraction
from typing import TypeAlias

from rulebinder.model.games import Game
from rulebinder.model.values import Pick, Prose, Reference, RowRef, Value, number_text


class Bare(str):
    """A number, boolean, range or dice in the format's own spelling, which never needs quotes."""


Written: TypeAlias = "str | list[Written] | dict[str, Written]"

_UNPRINTABLE = re.compile('[\\\\"\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]')
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_NEEDS_QUOTES = re.compile(
    r"""^[-?:,\[\]{}#&*!|>'"%@`=<~\s]|[\s:]$|:\s|\s\#"""
    r"|^(?:null|true|false|yes|no|on|off|[-+.\d][-+.:_\de]*|0[xob]\w+|\.inf|\.nan)$",  # YAML sees values here
    re.IGNORECASE,
)
_ENDS_FLOW_TEXT = re.compile(r"[,\[\]{}?:]")


def written(game: Game, value: Value) -> Written:
    """The value as plain text, lists and mappings. An absent one is the empty text."""
    match value:
        case None:
            return ""
        case str():
            return value
        case bool():
            return Bare("true" if value else "false")
        case int() | Fraction():
            return Bare(number_text(value))
        case Prose():
            return value.written
        case RowRef():
            return value.id
        case Reference():
            return _reference(game, value)
        case Pick():
            return {"choose": Bare(value.choose), "from": [option.id for option in value.options]}
        case tuple():
            return [written(game, item) for item in value]
    return Bare(value)


def _reference(game: Game, reference: Reference) -> Written:
    parts: dict[str, Written] = {}
    if reference.parameters:
        parts["with"] = [parameter.written for parameter in reference.parameters]
    if reference.name not in ("", game.entries[reference.row.key].title):
        parts["name"] = reference.name
    return {"row": reference.row.id, **parts} if parts else reference.row.id


def needs_escapes(text: str) -> bool:
    """Whether the text holds a character, other than a line break, that only double quotes can carry."""
    return any(character not in '\\"\n' for character in _UNPRINTABLE.findall(text))


def inline(value: Written, *, in_braces: bool = True) -> str:
    """The value as one line of YAML. Inside brackets or braces, more characters need quotes."""
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{inline(key)}: {inline(item)}' for key, item in value.items())}}}"
    if isinstance(value, Bare):
        return value
    unsafe = not value or "\n" in value or needs_escapes(value) or _NEEDS_QUOTES.search(value)
    if unsafe or (in_braces and _ENDS_FLOW_TEXT.search(value)):
        escaped = _UNPRINTABLE.sub(lambda match: _ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}"), value)
        return f'"{escaped}"'
    return value
