"""Writes values as a rule file has them."""

import re
from fractions import Fraction
from typing import TypeAlias, assert_never

from rulebinder.model.games import Game
from rulebinder.model.values import (
    Dice,
    Pick,
    Prose,
    Quantities,
    Range,
    Reference,
    RowRef,
    Value,
    as_written,
    number_text,
)
from rulebinder.runtimes.python.amounts import tally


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
_FIGURES = re.compile(r"[-+]?[0-9][0-9./ ]*")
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
            spelt = as_written(value) or number_text(value)
            return Bare(spelt) if _FIGURES.fullmatch(spelt) else spelt
        case Prose():
            return value.written
        case RowRef():
            return value.id
        case Reference():
            return _reference(game, value)
        case Pick():
            return {"choose": Bare(value.choose), "from": [option.id for option in value.options]}
        case Quantities():
            return [counted_item(str(written(game, item)), count) for item, count in tally(value)]
        case tuple():
            return [written(game, item) for item in value]
        case Dice() | Range():
            return Bare(value)
        case _:
            assert_never(value)


def counted_item(item: str, quantity: int) -> str:
    return item if quantity == 1 else f"{quantity} {item}"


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
    match value:
        case list():
            return "[" + ", ".join(inline(item) for item in value) + "]"
        case dict():
            return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
        case Bare():
            return value
        case str():
            return _in_quotes(value) if _needs_quotes(value, in_braces) else value
        case _:
            assert_never(value)


def _needs_quotes(text: str, in_braces: bool) -> bool:
    if not text or "\n" in text or needs_escapes(text) or _NEEDS_QUOTES.search(text):
        return True
    return in_braces and _ENDS_FLOW_TEXT.search(text) is not None


def _in_quotes(text: str) -> str:
    escaped = _UNPRINTABLE.sub(lambda match: _ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}"), text)
    return f'"{escaped}"'
