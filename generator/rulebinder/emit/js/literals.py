"""Values and documentation as JavaScript source."""

import json
from collections.abc import Sequence
from fractions import Fraction

from rulebinder import limits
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
            below = f", {_exact(value.denominator)}" if value.denominator > 1 else ""
            return f"$.ratio({_exact(value.numerator)}{below})"
        case Dice() if not value.is_plain:
            return f'$dice.dice_of("{value}")'
        case Dice():
            bonus = f", {value.bonus}" if value.bonus else ""
            return f"$.dice({value.count}, {value.sides}{bonus})"
        case Range():
            return f"$.span({literal(value.low)}, {literal(value.high)})"
        case Source():
            return f"$.source({literal(source_record(value), depth, lead + 10)})"
        case Note():
            return literal(note_record(value), depth, lead)
        case dict():
            return braced([_property(key, item, depth + 1) for key, item in value.items()], depth, lead)
        case tuple() | list():
            return bracketed("[", [literal(item, depth + 1) for item in value], "]", depth, INDENT, lead)
    raise TypeError(f"JavaScript source has no form for a {type(value).__name__}")


def _exact(number: int) -> str:
    return f"{number}n" if abs(number) > limits.NUMBER else str(number)


def _property(name: str, value: object, depth: int) -> str:
    start = f"{name if name.isidentifier() else string(name)}: "
    return start + literal(value, depth, len(start))


def braced(items: Sequence[str], depth: int, lead: int = 0) -> str:
    return bracketed("{ ", items, " }", depth, INDENT, lead) if items else "{}"


def comment(lines: Sequence[str], depth: int = 0) -> str:
    # Neither the end of a comment nor a tag that tools would obey can come from a game's text.
    safe = [_printable(line).replace("*/", "*\\/").replace("@", "\\@") for line in lines]
    indent = INDENT * depth
    if len(safe) == 1:
        return f"{indent}/** {safe[0]} */"
    return "\n".join([f"{indent}/**", *(f"{indent} * {line}".rstrip() for line in safe), f"{indent} */"])
