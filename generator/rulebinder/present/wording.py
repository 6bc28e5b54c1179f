"""Values in a reader's words."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from rulebinder.model.entries import Display, NoteKind, Source
from rulebinder.model.values import Plain, Range, as_written, number_text
from rulebinder.present import figures
from rulebinder.present.amounts import amount_text
from rulebinder.present.language import _, term, with_decimal_mark

_LOWER_CASE_WORDS = re.compile(r"[a-z][a-z -]*")


def amount(value: int | Fraction, display: Display) -> str:
    sign = "+" if display.signed and value >= 0 else ""
    written = as_written(value).removeprefix("+")
    if display.mixed_units:
        return f"{display.prefix}{sign}{written or amount_text(value, display.mixed_units)}"
    return with_unit(f"{term(display.prefix)}{sign}{with_decimal_mark(written or number_text(value))}", display)


def with_unit(words: str, display: Display) -> str:
    if not display.unit:
        return words
    gap = "" if display.unit[0] in "%°" else " "
    return f"{words}{gap}{term(display.unit)}"


def span(values: Range) -> str:
    if values.low is None:
        return _("any") if values.high is None else _("{number} or less", number=values.high)
    if values.high is None:
        return f"{values.low}+"
    if values.low == values.high:
        return str(values.low)
    return _("{low} to {high}", low=values.low, high=values.high) if values.low < 0 else f"{values.low}–{values.high}"


def choice(option: str) -> str:
    shown = term(option)
    if shown != option:
        return shown[0].upper() + shown[1:]
    return option.replace("-", " ").capitalize() if _LOWER_CASE_WORDS.fullmatch(option) else option


def yes_or_no(is_so: bool) -> str:
    return _("Yes") if is_so else _("No")


def sheet_noun(noun: str) -> str:
    """A sheet that its game does not name has one of the site's own words."""
    return {"Sheet": _("Sheet"), "Character": _("Character")}.get(noun, noun)


def note_kind(kind: NoteKind) -> str:
    return {"erratum": _("Erratum"), "assumption": _("Assumption"), "gap": _("Gap"), "supplement": _("Supplement")}[
        kind
    ]


def typed(value: Plain) -> str:
    """A value as it is typed into a field or written in an address."""
    match value:
        case None:
            return ""
        case bool():
            return "true" if value else "false"
        case int() | Fraction():
            return number_text(value)
        case str():
            return value
        case tuple():
            return ",".join(map(typed, value))
        case _:
            assert_never(value)


def percent(share: Fraction) -> str:
    return with_decimal_mark(figures.percent(share))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def citation(source: Source, above: Source | None) -> str:
    """Leaves out the title of the work if the citation above has named it."""
    if above and above.title == source.title:
        return str(replace(source, title="")) or source.title
    return str(source)
