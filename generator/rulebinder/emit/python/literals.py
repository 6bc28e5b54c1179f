"""Values and documentation as Python source."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from rulebinder.emit.code import Verbatim, bracketed
from rulebinder.emit.records import note_record, source_record
from rulebinder.model.entries import Note, Source
from rulebinder.model.values import Dice, Range

INDENT = "    "
_quote = json.JSONEncoder(ensure_ascii=False).encode


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def string(text: str) -> str:
    return _printable(_quote(text))


def literal(value: object, depth: int = 0, lead: int = 0) -> str:
    """`depth` is the indentation of its line, and `lead` the length of what stands before it there."""
    match value:
        case Verbatim():
            return value
        case str():
            return string(value)
        case int() | None:
            return repr(value)
        case Fraction():
            return f"Fraction({value})" if value.denominator == 1 else f"Fraction{value.as_integer_ratio()}"
        case Dice() if not value.is_plain:
            return f'_rt.dice.dice_of("{value}")'
        case Dice():
            bonus = f", {value.bonus}" if value.bonus else ""
            return f"_rt.Dice({value.count}, {value.sides}{bonus})"
        case Range():
            return f"_rt.Range({value.low}, {value.high})"
        case Source():
            return call("_rt.Source", source_record(value), depth, lead)
        case Note():
            return call("_rt.Note", note_record(value), depth, lead)
        case dict():
            items = [f"{string(key)}: {literal(item, depth + 1, len(key) + 4)}" for key, item in value.items()]
            return bracketed("{", items, "}", depth, INDENT, lead)
        case list():
            return bracketed("[", [literal(item, depth + 1) for item in value], "]", depth, INDENT, lead)
        case tuple():
            closing = ",)" if len(value) == 1 else ")"
            return bracketed("(", [literal(item, depth + 1) for item in value], closing, depth, INDENT, lead)
    raise TypeError(f"Python source has no form for a {type(value).__name__}")


def call(function: str, keywords: Mapping[str, object], depth: int = 0, lead: int = 0, first: str = "") -> str:
    items = [f"{name}={literal(value, depth + 1, len(name) + 1)}" for name, value in keywords.items()]
    return bracketed(f"{function}(", [first, *items] if first else items, ")", depth, INDENT, lead)


def docstring(lines: Sequence[str], depth: int) -> str:
    escaped = [_printable(line.replace("\\", "\\\\").replace('"', '\\"')) for line in lines]
    indent = INDENT * depth
    if len(escaped) == 1:
        return f'{indent}"""{escaped[0]}"""'
    return "\n".join([f'{indent}"""{escaped[0]}', *(line and indent + line for line in escaped[1:]), f'{indent}"""'])
