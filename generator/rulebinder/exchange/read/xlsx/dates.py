"""Shows a date, a time or a duration as its format has it. Months and days have their English names."""

import datetime
import re

from rulebinder.exchange.read.xlsx.format_codes import Token, sections
from rulebinder.exchange.sheet import StoredDate, cleaned

# These stand for the date as the reader's own country writes it, which the file does not record.
_LOCAL_FORMATS = re.compile(r"mm-dd-yy|m/d/yy h:mm|\[\$-(F800|x-sysdate)\].*")
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_STRFTIME = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}


def shown_date(value: datetime.datetime | datetime.date | datetime.time | datetime.timedelta, code: str) -> str:
    tokens = sections(code)[0].tokens
    codes = [token.code for token in tokens]
    is_understood = any(code[:1] in ("y", "m", "d", "h", "s", "[") for code in codes) and "0" not in codes
    if _LOCAL_FORMATS.fullmatch(code) or not is_understood:
        text = str(value).removesuffix(" 00:00:00")
    else:
        moment = _moment(value)
        text = cleaned("".join(_part(moment, tokens, index) for index in range(len(tokens))))
    return StoredDate(text) if isinstance(value, datetime.date) else text


def _moment(value: datetime.datetime | datetime.date | datetime.time | datetime.timedelta) -> datetime.datetime:
    match value:
        case datetime.datetime():
            return value
        case datetime.date():
            return datetime.datetime.combine(value, datetime.time())
        case datetime.time():
            return datetime.datetime.combine(_DAY_ZERO, value)
        case datetime.timedelta():
            return _DAY_ZERO + value


def _part(moment: datetime.datetime, tokens: tuple[Token, ...], index: int) -> str:
    code = tokens[index].code
    if code in _STRFTIME:
        return moment.strftime(_STRFTIME[code])
    if code in ("am/pm", "a/p"):
        morning, afternoon = code.upper().split("/")
        return morning if moment.hour < 12 else afternoon
    if code.startswith("["):
        elapsed = int((moment - _DAY_ZERO).total_seconds() / _SECONDS_IN[code[1]])
        return str(elapsed).zfill(len(code) - 2)
    match code[:1]:
        case "y":
            number = moment.year
        case "m" if len(code) > 2:
            return moment.strftime("%B")[0]
        case "m":
            number = moment.minute if _is_minutes(tokens, index) else moment.month
        case "d":
            number = moment.day
        case "h" if any(token.code in ("am/pm", "a/p") for token in tokens):
            number = moment.hour % 12 or 12
        case "h":
            number = moment.hour
        case "s":
            number = moment.second
        case _:
            return tokens[index].text
    return str(number).zfill(min(len(code), 2))


def _is_minutes(tokens: tuple[Token, ...], index: int) -> bool:
    """`m` is the month, unless it follows the hours or comes before the seconds."""
    letters = [token.code.lstrip("[")[:1] for token in tokens]
    before = [letter for letter in letters[:index] if letter.isalpha()]
    after = [letter for letter in letters[index + 1 :] if letter.isalpha()]
    return before[-1:] == ["h"] or after[:1] == ["s"]
