"""Reads numbers, ranges and dice as books print them and people type them."""

import re
from fractions import Fraction
from functools import lru_cache

from rulebinder import limits
from rulebinder.model.values import Dice, Range
from rulebinder.runtimes.python import dice

DICE_EXAMPLES = "write dice such as d8, 2d6+1, 4d6kh3 or d6!"

_TYPOGRAPHY = str.maketrans({**dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("\xa0\u2009\u202f", " "), "⁄": "/"})
_VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "⅜": "3/8", "⅝": "5/8", "⅞": "7/8"}
_WHOLE = r"[-+]?[0-9]+"
_DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?|[-+]?[0-9]+/0*[1-9][0-9]*")
_WITH_COMMA = re.compile(r"[-+]?[0-9.]*(,[0-9.]+)+")
_MIXED_NUMBER = re.compile(r"([-+]?)([0-9]{1,9}) ([0-9]{1,9})/([1-9][0-9]{0,9})")
_DICE = re.compile(r"([0-9]*)d([0-9]+|%)([-+][0-9]+)?")
_RANGES = (
    re.compile(rf"(?P<low>(?P<high>{_WHOLE}))"),
    re.compile(rf"(?P<low>{_WHOLE}) *(-|\.\.\.?|…|~|to) *(?P<high>{_WHOLE})"),
    re.compile(rf"(?P<low>{_WHOLE}) *(\+|\.\.|~|or more)"),
    re.compile(rf"(≥|>=) *(?P<low>{_WHOLE})"),
    re.compile(rf"(\.\.|~|≤|<=) *(?P<high>{_WHOLE})"),
    re.compile(rf"(?P<high>{_WHOLE}) *or less"),
)
_DATE = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}.*|[0-9]+/[0-9]+/[0-9]+|[0-9]+[-. ]+[A-Z][a-z]{2}|[A-Z][a-z]{2}[- ][0-9]+"
)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BLANKS = ("", "-", "--", "n/a", "none")
_LEAVE_OUT = "if it has no value, leave it out, and give its column `optional: true`"
_LONGEST = 60
_REMEMBERED = 4096  # a game writes the same few numbers, dice and ranges over and over


class ScalarError(ValueError):
    def __init__(self, message: str, help: str, code: str = "bad-value") -> None:
        super().__init__(message)
        self.help = help
        self.code = code


def _tidy(text: str) -> str:
    return text.translate(_TYPOGRAPHY).strip()


def _quoted(text: str) -> str:
    return f"`{text[:_LONGEST]}…`" if len(text) > _LONGEST else f"`{text}`"


def _too_large(text: str) -> ScalarError:
    message = f"{_quoted(text)} is past the limit on numbers, {limits.NUMBER:,}"
    return ScalarError(message, "use a smaller unit or fewer digits", "limit")


def _advice_on_number(text: str) -> str:
    if text.lower() in _BLANKS:
        return _LEAVE_OUT
    advice = "write digits alone, such as 3, -1.5 or 2/3"
    if re.fullmatch(r"[^0-9 ]+ ?[0-9.]+|[0-9.]+ ?[^0-9 ]+", text):
        return f"{advice}; a column's `prefix` and `unit` show marks such as × and ft."
    return advice


@lru_cache(_REMEMBERED)
def parse_number(text: str) -> Fraction:
    tidy = _tidy(text)
    if tidy[-1:] in _VULGAR:
        tidy = re.sub(r"(?<=[0-9]) ?$", " ", tidy[:-1]) + _VULGAR[tidy[-1]]
    if (mixed := _MIXED_NUMBER.fullmatch(tidy)) and int(mixed[3]) < int(mixed[4]):
        tidy = f"{mixed[1]}{int(mixed[2]) + Fraction(int(mixed[3]), int(mixed[4]))}"
    if _WITH_COMMA.fullmatch(tidy):
        message = f"the comma in {_quoted(text)} could be a decimal mark or could separate thousands"
        raise ScalarError(message, "write decimals with a point (1.5) and thousands with nothing (1500)")
    if not _DECIMAL.fullmatch(tidy):
        raise ScalarError(f"{_quoted(text)} is not a number", _advice_on_number(tidy))
    if len(tidy) > _LONGEST:
        raise _too_large(text)
    number = Fraction(tidy)
    if abs(number) > limits.NUMBER or number.denominator > limits.NUMBER**2:
        raise _too_large(text)
    return number


def is_fraction(text: str) -> bool:
    """Whether a number is written as a fraction."""
    return "/" in _tidy(text) or text[-1:] in _VULGAR


def parse_integer(text: str) -> int:
    number = parse_number(text)
    if number.denominator != 1:
        raise ScalarError(f"{_quoted(text)} is not a whole number", "round it, or make the type `number`")
    return number.numerator


def parse_boolean(text: str) -> bool:
    value = _BOOLEANS.get(text.strip().lower())
    if value is None:
        raise ScalarError(f"{_quoted(text)} is neither true nor false", "write `true` or `false`")
    return value


@lru_cache(_REMEMBERED)
def parse_dice(text: str, digits: bool = True) -> Dice:
    """Without `digits`, as in format 1, a d66 has 66 sides."""
    if _tidy(text).lower() in _BLANKS:
        raise ScalarError(f"{_quoted(text)} is not a roll of dice", _LEAVE_OUT)
    try:
        # Format 1 also reads past a space between two digits, so there `2d6 3` is 2d63.
        return dice.parse(text.replace(" ", "") if is_plain_notation(text) and not digits else text, digits)
    except dice.BadNotation as error:
        if error.reason == "limit":
            raise ScalarError(
                f"{_quoted(text)} is refused: {error.problem}", "roll fewer or smaller dice", "limit"
            ) from None
        raise ScalarError(f"{_quoted(text)} is not a roll of dice: {error.problem}", DICE_EXAMPLES) from None


def is_plain_notation(text: str) -> bool:
    """Whether it reads as a count, sides and a bonus."""
    return bool(_DICE.fullmatch(_tidy(text).lower().replace(" ", "")))


@lru_cache(_REMEMBERED)
def parse_range(text: str, hundred: bool = False) -> Range:
    """With `hundred`, the table is rolled with a d100, on which 00 stands for 100."""
    tidy = _tidy(text)
    match = next(filter(None, (pattern.fullmatch(tidy) for pattern in _RANGES)), None)
    if not match:
        if _DATE.fullmatch(tidy):
            message = f"{_quoted(text)} is a date, which a spreadsheet may have made out of a range"
            raise ScalarError(message, "type the range again, such as 1-5")
        advice = _LEAVE_OUT if tidy.lower() in _BLANKS else "write a range such as 3, 0-9, 50+, ..5 or -25..-12"
        raise ScalarError(f"{_quoted(text)} is not a range", advice)
    low_text, high_text = match.groupdict().get("low"), match.groupdict().get("high")
    if hundred and tidy == "00":
        return Range(100, 100)
    if hundred and high_text == "00":
        high_text = "100"
    low = None if low_text is None else parse_integer(low_text)
    high = None if high_text is None else parse_integer(high_text)
    if low is not None and high is not None and low > high:
        if high_text == "00":
            raise ScalarError(f"in {_quoted(text)}, 00 means 100 only on a d100", "give the table `die: d100`")
        raise ScalarError(f"the range {_quoted(text)} runs backwards", f"put the lower end first: {Range(high, low)}")
    return Range(low, high)
