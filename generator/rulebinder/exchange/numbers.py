"""Reads numbers as spreadsheets write them in any country."""

import re
from collections.abc import Iterable
from fractions import Fraction

from rulebinder.exchange.request import DecimalMark, quoted
from rulebinder.exchange.sheet import Figure
from rulebinder.load.scalars import ScalarError, parse_number, parse_range
from rulebinder.present.csv import MONTHS

_TYPOGRAPHY = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("‐‑‒–—−", "------")
_GROUP_SPACE = re.compile(r"(?<=[0-9])[ \xa0\u2009\u202f'’](?=[0-9]{3}(?![0-9/]))")
_EXPONENT = r"(?:[eE][-+]?[0-9]{1,2})?"
_WRITTEN_WITH: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(rf"[-+]?(?:(?:[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+){_EXPONENT}"),
    "comma": re.compile(rf"[-+]?(?:(?:[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+|[0-9]+)(?:,[0-9]+)?|,[0-9]+){_EXPONENT}"),
}
_FRACTION = re.compile(r"([-+]?)(?:([0-9]+) (?=[0-9])|([0-9]+) ?(?=[½⅓⅔¼¾⅛]))?([0-9]+[/⁄]0*[1-9][0-9]*|[½⅓⅔¼¾⅛])")
_MEASURE = re.compile(r"([$€£¥×x]?) ?([-+]?[0-9.,½⅓⅔¼¾⅛][0-9.,/½⅓⅔¼¾⅛ \xa0\u202f]*?)\s?([^\W\d_]{1,8}\.?|[%$€£¥°])?")
_DATE = re.compile(
    r"(?:\d{4}-\d\d-\d\d|\d{4}/\d\d?/\d\d?|\d\d?([/.])\d\d?\1(?:\d\d){1,2}|\d\d-\d\d-\d{4})(?:[ T]\d\d?:[\d:]+)?"
    rf"|\d\d?[-./ ]+(?:{MONTHS})[a-z]{{0,6}}\.?(?:[-./ ]+\d{{2,4}})?"
    rf"|(?:{MONTHS})[a-z]{{0,6}}[-./ ]+\d{{1,4}}(?:, \d{{4}})?"
    r"|\d\d?月\d\d?日",
    re.IGNORECASE,
)
_LONGEST = 60


def narrowed(text: str) -> str:
    """Full-width letters and typographic dashes as their plain forms."""
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def _marks(text: str) -> list[DecimalMark]:
    """The decimal marks under which the text is a number."""
    digits = _GROUP_SPACE.sub("", narrowed(text))
    return [mark for mark, pattern in _WRITTEN_WITH.items() if pattern.fullmatch(digits)]


def is_number(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_marks(text) or _FRACTION.fullmatch(narrowed(text)))


def is_range(text: str) -> bool:
    try:
        parse_range(narrowed(text[:_LONGEST]), hundred=True)
    except ScalarError:
        return False
    return len(text) <= _LONGEST


def is_figure(text: str) -> bool:
    return is_number(text) or is_range(text)


def is_date(text: str) -> bool:
    return len(text) <= _LONGEST and _DATE.fullmatch(text) is not None


def measure(text: str) -> tuple[str, str, str] | None:
    """A number's prefix, digits and unit: `$5`, `30 ft.`"""
    if is_number(text):
        return "", text, ""
    match = _MEASURE.fullmatch(narrowed(text)) if len(text) <= _LONGEST else None
    return (match[1], match[2], match[3] or "") if match and is_number(match[2]) else None


def marks_shown(texts: Iterable[str]) -> set[DecimalMark]:
    """The decimal marks of those numbers that can only be read one way."""
    digits = (parts[1] for text in set(texts) if not isinstance(text, Figure) and (parts := measure(text)))
    return {marks[0] for marks in map(_marks, digits) if len(marks) == 1}


def is_ambiguous(text: str) -> bool:
    """`1,500` and `1.500`."""
    return not isinstance(text, Figure) and ("," in text or "." in text) and len(_marks(text)) == 2


def read_number(text: str, mark: DecimalMark | None) -> Fraction:
    """`mark` settles a number that can be read both ways."""
    if len(text) > _LONGEST:
        return parse_number(text)
    if match := _FRACTION.fullmatch(narrowed(text)):
        size = parse_number(match[2] or match[3] or "0") + parse_number(match[4])
        return -size if match[1] == "-" else size
    marks = _marks(text)
    if not marks:
        return parse_number(narrowed(text))
    if not is_ambiguous(text):
        mark = marks[0]
    elif mark is None:
        message = f"the mark in {quoted(text)} could start decimals or separate thousands"
        raise ScalarError(
            message, "say how decimals are written: --decimal point or --decimal comma", "import-ambiguous"
        )
    digits = _GROUP_SPACE.sub("", narrowed(text))
    return parse_number(digits.replace(",", "") if mark == "point" else digits.replace(".", "").replace(",", "."))


def plain_number(text: str) -> Fraction:
    """A rough reading, for telling a row of totals: what is not a number counts as 0."""
    try:
        return read_number(text, "point")
    except ScalarError:
        return Fraction(0)
