"""Shows a number as its format has it: rounded, as a percentage or a fraction, with a currency or a unit."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from rulebinder.exchange.read.xlsx.format_codes import Token, section_for
from rulebinder.exchange.sheet import FormattedNumber, Measure, StoredNumber, cleaned

_PLACEHOLDERS = ("0", "#", "?", "general")
_DECIMAL = re.compile(r"(?P<whole>[0#?,]*?)(?:\.(?P<decimals>[0#?]*))?(?P<thousands>,*)")
_SCIENTIFIC = re.compile(r"[0#?]*(?:\.(?P<decimals>[0#?]*))?e[-+][0#]+")
_FRACTION = re.compile(r"(?:(?P<whole>[0#?,]+) +)?[0#?]+ ?/ ?(?:(?P<fixed>[1-9][0-9]*)|(?P<free>[0#?]+))")
_DASHES = "-–—−"


class _Digits(NamedTuple):
    text: str
    value: Fraction
    """What the text says, which may be rounded."""
    scale: Fraction = Fraction(1)
    """What the number was first multiplied by."""


def shown_number(value: int | float, code: str) -> str:
    """A number that its format would hide, or that has a format which is not understood, comes as it is stored."""
    # A spreadsheet works to 15 digits: beyond them is binary noise.
    stored = StoredNumber(value if isinstance(value, int) else f"{value:.15g}")
    if code == "General" or not math.isfinite(value):
        return stored
    number = Fraction(stored)
    section = section_for(code, number)
    places = [index for index, token in enumerate(section.tokens) if token.code in _PLACEHOLDERS]
    if not places:
        words = cleaned(_text(section.tokens))
        return words if words.strip(_DASHES) else stored  # a dash stands for 0
    start, end = _extent(section.tokens, places[0], places[-1])
    before, after = _text(section.tokens[:start]), _text(section.tokens[end:])
    percent: int = 100 ** sum(token.code == "%" for token in section.tokens)
    digits = _digits(abs(number) * percent, section.tokens[start:end])
    if digits is None:
        return _spread(number, section.tokens) or stored
    if number == 0:  # accountants show it as a dash, even beside a currency
        before = before.rstrip(_DASHES)
    is_negative = number < 0 and digits.value != 0
    writes_its_sign = section.condition is not None and section.condition.is_for_negatives
    minus = "-" if is_negative and not writes_its_sign else ""
    scale = percent * digits.scale
    return FormattedNumber(
        cleaned(f"{minus}{before}{digits.text}{after}"),
        measure=_measure(before, digits.text, after, is_negative),
        stored=stored,
        is_scaled=scale != 1,
        is_rounded=not math.isclose(digits.value / scale, abs(number), rel_tol=1e-13),
    )


def _text(tokens: tuple[Token, ...]) -> str:
    return "".join(token.text for token in tokens)


def _extent(tokens: tuple[Token, ...], first: int, last: int) -> tuple[int, int]:
    """Where the digits start and end: around the placeholders are a point, commas or a fixed denominator."""
    start, end = first, last + 1
    if start and tokens[start - 1].code == ".":
        start -= 1
    if denominator := re.match(r"/[1-9][0-9]*", "".join(token.code or " " for token in tokens[end:])):
        end += denominator.end()
    while end < len(tokens) and tokens[end].code in (",", "."):
        end += 1
    return start, end


def _digits(size: Fraction, tokens: tuple[Token, ...]) -> _Digits | None:
    """None if there is other text among the digits."""
    pattern = _text(tokens).lower()
    if any(token.is_literal and token.text.strip() for token in tokens):
        return None
    if pattern == "general":
        return _Digits(f"{float(size):.15g}", size)
    if match := _DECIMAL.fullmatch(pattern):
        scale = Fraction(1, 1000 ** len(match["thousands"]))
        return _decimal(size * scale, match["whole"], match["decimals"] or "")._replace(scale=scale)
    if match := _FRACTION.fullmatch(pattern):
        return _fraction(size, match)
    if match := _SCIENTIFIC.fullmatch(pattern):
        exponent = Decimal(float(size)).adjusted()
        mantissa = _decimal(size / Fraction(10) ** exponent, "0", match["decimals"] or "")
        return _Digits(f"{mantissa.text}E{exponent:+03}", mantissa.value * Fraction(10) ** exponent)
    return None


def _rounded(size: Fraction) -> int:
    """Halves go up."""
    return math.floor(size + Fraction(1, 2))


def _decimal(size: Fraction, whole_pattern: str, decimals_pattern: str) -> _Digits:
    """`0` always shows a digit, and `#` or `?` only one that counts."""
    unit: int = 10 ** len(decimals_pattern)
    units = _rounded(size * unit)
    whole, part = divmod(units, unit)
    decimals = str(part).zfill(len(decimals_pattern)).rstrip("0").ljust(decimals_pattern.count("0"), "0")
    text = f"{whole:,}" if "," in whole_pattern else str(whole)
    if whole == 0 and decimals and "0" not in whole_pattern:
        text = ""
    text = text.zfill(whole_pattern.count("0"))
    return _Digits(f"{text}.{decimals}" if decimals else text, Fraction(units, unit))


def _fraction(size: Fraction, pattern: re.Match[str]) -> _Digits:
    if pattern["fixed"]:
        denominator = int(pattern["fixed"])
    else:
        denominator = size.limit_denominator(10 ** len(pattern["free"]) - 1).denominator
    numerator = _rounded(size * denominator)
    value = Fraction(numerator, denominator)
    whole, part = divmod(numerator, denominator)
    if not pattern["whole"]:
        return _Digits(f"{numerator}/{denominator}", value)
    if not part:
        return _Digits(str(whole), value)
    return _Digits(f"{whole} {part}/{denominator}" if whole else f"{part}/{denominator}", value)


def _spread(number: Fraction, tokens: tuple[Token, ...]) -> str | None:
    """A whole number with other text among its digits, as in `00-00`, is a code and no amount."""
    codes = [token.code for token in tokens if token.code]
    if number.denominator != 1 or number < 0 or not set(codes) <= {"0", "#"}:
        return None
    digits = str(number).zfill(codes.count("0"))
    parts = []
    later_places = len(codes)
    for token in tokens:
        if token.is_literal:
            parts.append(token.text)
            continue
        later_places -= 1
        cut = max(len(digits) - later_places, 0)
        parts.append(digits[:cut])
        digits = digits[cut:]
    return cleaned("".join(parts))


def _measure(before: str, digits: str, after: str, is_negative: bool) -> Measure:
    """The sign goes with the digits, however the format writes it: `-$5`, `($5)`, `+5`."""
    sign = "+" if "+" in before else ""
    if is_negative:
        sign = "-"
    if "(" in before and ")" in after:
        before, after = before.replace("(", ""), after.replace(")", "")
    prefix = cleaned(re.sub(f"[{_DASHES}+]", "", before))
    if prefix[-1:].isalpha() and before.endswith(" "):
        prefix += " "
    unit = cleaned(after.rstrip(_DASHES) if is_negative else after)
    return Measure(prefix, StoredNumber(sign + digits.replace(",", "")), unit)
