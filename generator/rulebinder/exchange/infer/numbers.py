"""Reads numbers as spreadsheets write them in any country."""

import re
from collections.abc import Iterable
from fractions import Fraction

from rulebinder.exchange.request import DecimalMark, quoted
from rulebinder.exchange.sheet import FormattedNumber, Measure, StoredDate, StoredNumber
from rulebinder.load.scalars import ScalarError, parse_dice, parse_number, parse_range
from rulebinder.present.csv import MONTHS

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TYPOGRAPHY = _FULL_WIDTH | str.maketrans("‐‑‒–—−", "------")
_GROUP_SPACE = re.compile(r"(?<=[0-9])[ \xa0\u2009\u202f'’](?=[0-9]{3}(?![0-9/]))")
_EXPONENT = r"(?:[eE][-+]?[0-9]{1,2})?"
_WRITTEN_WITH: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(rf"[-+]?(?:(?:[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+){_EXPONENT}"),
    "comma": re.compile(rf"[-+]?(?:(?:[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+|[0-9]+)(?:,[0-9]+)?|,[0-9]+){_EXPONENT}"),
}
_VULGAR = "½⅓⅔¼¾⅛"
_FRACTION = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<whole>[0-9]+)(?: |(?=[{_VULGAR}])))?(?P<part>[0-9]+[/⁄]0*[1-9][0-9]*|[{_VULGAR}])"
)
_MEASURE = re.compile(
    r"(?P<prefix>[$€£¥×x]?) ?"
    rf"(?P<digits>[-+]?[0-9.,{_VULGAR}][0-9.,/{_VULGAR} \xa0\u202f]*?)"
    r"\s?(?P<unit>[^\W\d_]{1,8}\.?|[%$€£¥°])?"
)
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


def unformatted(text: str) -> str:
    """A workbook's number without the commas, currency or unit of its format; any other text as it is."""
    return text.measure.digits if isinstance(text, FormattedNumber) else text


def _marks(text: str) -> list[DecimalMark]:
    """The decimal marks under which the text is a number."""
    digits = _GROUP_SPACE.sub("", narrowed(text))
    marks: list[DecimalMark] = ["point"] if isinstance(text, StoredNumber) else ["point", "comma"]
    return [mark for mark in marks if _WRITTEN_WITH[mark].fullmatch(digits)]


def is_number(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_marks(text) or _FRACTION.fullmatch(narrowed(text)))


def range_text(text: str) -> str:
    """The text as `parse_range` takes it. A spreadsheet may show 1000 as 1,000 or 3 as 3.00."""
    if isinstance(text, FormattedNumber) and not (text.measure.prefix or text.measure.unit):
        return re.sub(r"\.0+$", "", text.measure.digits)
    return narrowed(text)


def is_range(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    try:
        parse_range(range_text(text), hundred=True)
    except ScalarError:
        return False
    return True


def is_figure(text: str) -> bool:
    """Whether it is a number or a range."""
    return is_number(text) or is_range(text)


def is_dice(text: str) -> bool:
    try:
        return bool(parse_dice(narrowed(text)).groups)
    except ScalarError:
        return False


def is_date(text: str) -> bool:
    if isinstance(text, StoredDate | StoredNumber):
        return isinstance(text, StoredDate)
    return len(text) <= _LONGEST and _DATE.fullmatch(text) is not None


def measure(text: str) -> Measure | None:
    if isinstance(text, FormattedNumber):
        return text.measure
    if isinstance(text, StoredDate):
        return None
    if is_number(text):
        return Measure("", text, "")
    match = _MEASURE.fullmatch(narrowed(text)) if len(text) <= _LONGEST else None
    if match and is_number(match["digits"]):
        return Measure(match["prefix"], match["digits"], match["unit"] or "")
    return None


def same_unit(written: str, unit: str) -> bool:
    """`lb`, `lbs` and `Lb.` are one unit, but `m` and `ms` are two. A number with none fits any."""
    return not written or _unit_stem(written) == _unit_stem(unit)


def _unit_stem(unit: str) -> str:
    stem = unit.lower().removesuffix(".")
    return stem.removesuffix("s") if len(stem) > 2 else stem


def marks_shown(texts: Iterable[str]) -> set[DecimalMark]:
    """The decimal marks of those numbers that can only be read one way."""
    shown: set[DecimalMark] = set()
    for text in set(texts):
        found = None if isinstance(text, StoredNumber) else measure(text)
        marks = _marks(found.digits) if found else []
        if len(marks) == 1:
            shown.update(marks)
    return shown


def is_ambiguous(text: str) -> bool:
    """`1,500` and `1.500`."""
    return ("," in text or "." in text) and len(_marks(text)) == 2


def read_number(text: str, mark: DecimalMark | None) -> Fraction:
    """`mark` settles a number that can be read both ways."""
    if len(text) > _LONGEST:
        return parse_number(text)
    if match := _FRACTION.fullmatch(narrowed(text)):
        size = parse_number(match["whole"] or "0") + parse_number(match["part"])
        return -size if match["sign"] == "-" else size
    marks = _marks(text)
    if not marks:
        return parse_number(narrowed(text))
    if not is_ambiguous(text):
        mark = marks[0]
    elif mark is None:
        message = f"the mark in {quoted(text)} could start decimals or separate thousands"
        advice = "say how decimals are written: --decimal point or --decimal comma"
        raise ScalarError(message, advice, "import-ambiguous")
    digits = _GROUP_SPACE.sub("", narrowed(text))
    if mark == "point":
        return parse_number(digits.replace(",", ""))
    return parse_number(digits.replace(".", "").replace(",", "."))
