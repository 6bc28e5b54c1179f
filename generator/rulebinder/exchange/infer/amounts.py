"""Tells whether cells that look like numbers are amounts, which can be read as numbers with nothing lost."""

import math
import re
from collections.abc import Iterator

from rulebinder.exchange.infer.numbers import measure, narrowed, read_number, same_unit
from rulebinder.exchange.request import listed, quoted
from rulebinder.exchange.sheet import Field, FormattedNumber, Measure, StoredNumber
from rulebinder.load.scalars import ScalarError

_SLASH = re.compile(r"([0-9]+)[/⁄]([0-9]+)")
_USUAL_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12, 16)
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")
# A slash, a leading zero, an exponent, or a space between digits.
_NOT_PLAIN = re.compile(r"[/⁄]|^[-+]?0[0-9]|[eE]|[0-9] [0-9]")


def measures_of(values: list[str]) -> list[Measure]:
    return [found for found in map(measure, values) if found]


def prefix_and_unit(measures: list[Measure]) -> tuple[str, str]:
    prefix = next((found.prefix for found in measures if found.prefix), "")
    unit = next((found.unit for found in measures if found.unit), "")
    return prefix, unit


def why_not_amounts(field: Field, values: list[str]) -> str | None:
    """`values` must all have a `measure`."""
    return next(_objections(field, values, measures_of(values)), None)


def is_plainly_written(digits: str) -> bool:
    """Whether nobody could be surprised at the number that it is read as."""
    return isinstance(digits, StoredNumber) or not _NOT_PLAIN.search(narrowed(digits))


def _objections(field: Field, values: list[str], measures: list[Measure]) -> Iterator[str]:
    prefix, unit = prefix_and_unit(measures)
    if not all(found.prefix in ("", prefix) and same_unit(found.unit, unit) for found in measures):
        units = sorted({found.prefix + found.unit for found in measures} - {""})
        yield f"it mixes units: {listed(units)}. To add them up, first declare them under `units` in game.yaml"
    bare = [found.digits for found in measures if not found.prefix and not found.unit and found.digits != "0"]
    if bare and (prefix or unit):
        if field.unit and field.unit != prefix.strip() and not same_unit(unit or prefix, field.unit):
            yield f"{quoted(bare[0])} could be in {field.unit}, as the heading says, or in {unit or prefix}"
        if scaled := [value for value in values if isinstance(value, FormattedNumber) and value.is_scaled]:
            yield f"{quoted(bare[0])} has not the format of {quoted(scaled[0])}, so it may be on another scale"
    for value, found in zip(values, measures, strict=True):
        if _may_be_a_pair(found.digits):
            yield f"{quoted(value)} may be two numbers: --type {field.place}=number reads it as a fraction"
    if twins := _numbered_apart(measures):
        yield f"{quoted(twins[0])} and {quoted(twins[1])} would be the same number"
    try:
        for found in measures:
            read_number(found.digits, "point")
    except ScalarError:  # a code, not an amount
        yield "its numbers are too large"


def _may_be_a_pair(digits: str) -> bool:
    """Books print ranges as 30/120 and attacks as +6/1. A fraction is below 1, in lowest terms, and of a usual kind."""
    match = _SLASH.search(narrowed(digits))
    if match is None or isinstance(digits, StoredNumber):
        return False
    if match[1].startswith("0") or match[2].startswith("0"):
        return True
    numerator, denominator = int(match[1]), int(match[2])
    is_usual = numerator == 1 or denominator in _USUAL_DENOMINATORS
    return not (is_usual and numerator < denominator and math.gcd(numerator, denominator) == 1)


def _numbered_apart(measures: list[Measure]) -> tuple[str, str] | None:
    """In the numbering of sections, 1.10 comes after 1.9 and is not 1.1."""
    typed = {found.digits for found in measures if not isinstance(found.digits, StoredNumber)}
    for digits in sorted(typed):
        if _DECIMAL.fullmatch(digits) and digits.endswith(".10") and digits.removesuffix("0") in typed:
            return digits.removesuffix("0"), digits
    return None
