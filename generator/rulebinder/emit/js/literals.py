"""Values and documentation as JavaScript source."""

import json
from collections.abc import Sequence
from fractions import Fraction

from rulebinder.emit.code import Verbatim, bracketed
from rulebinder.emit.records import note_record, source_record
from rulebinder.model.entries import Note, Source
from rulebinder.model.values import Dice, Range

INDENT = "  "
_quote = json.JSONEncoder(ensure_ascii=False).encode


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def string(text: str) -> str:
    return _printable(_quote(text))


def literal(value: object, depth: int = 0, lead: int = 0) -> str:
    """`depth` is the indentation of its line, and `lead` the length of what stands before it there."""
    match value:
        case Verbatim():
            return value
        case str():
            return string(value)
        case bool() | None:
            return json.dumps(value)
        case int():
            return str(value)
        case Fraction():
            parts = (value.numerator, value.denominator)[: 1 + (value.denominator > 1)]
            return f"$.ratio({', '.join(f'{part}n' if abs(part) >> 53 else str(part) for part in parts)})"
        case Dice():
            return f"$.dice({value.count}, {value.sides}{f', {value.bonus}' * bool(value.bonus)})"
        case Range():
            return f"$.span({literal(value.low)}, {literal(value.high)})"
        case Source():
            return f"$.source({literal(source_record(value), depth, lead + 10)})"
        case Note():
            return literal(note_record(value), depth, lead)
        case dict():
            keys = [key if key.isidentifier() else string(key) for key in value]
            items = [
                f"{key}: {literal(v, depth + 1, len(key) + 2)}" for key, v in zip(keys, value.values(), strict=True)
            ]
            return braced(items, depth, lead)
    assert isinstance(value, tuple | list)
    return bracketed("[", [literal(item, depth + 1) for item in value], "]", depth, INDENT, lead)


def braced(items: Sequence[str], depth: int, lead: int = 0) -> str:
    return bracketed("{ ", items, " }", depth, INDENT, lead) if items else "{}"


def comment(lines: Sequence[str], depth: int = 0) -> str:
    # Neither the end of a comment nor a tag that tools would obey can come from a game's text.
    safe = [_printable(line).replace("*/", "*\\/").replace("@", "\\@") for line in lines]
    indent = INDENT * depth
    if len(safe) == 1:
        return f"{indent}/** {safe[0]} */"
    return "\n".join([f"{indent}/**", *(f"{indent} * {line}".rstrip() for line in safe), f"{indent} */"])
