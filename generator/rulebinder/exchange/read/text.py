"""Gets the text of a file that is not a workbook."""

import re

from rulebinder.diagnostics import Failure
from rulebinder.exchange.limits import MOST_PARTS, check_limit
from rulebinder.exchange.request import Request
from rulebinder.load.decode import decode, encoding_of

SAVE_AGAIN = "save the table as .xlsx or as CSV UTF-8"
_CODE_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
_UTF_8 = ("ascii", "utf-8", "utf-8-sig")
_MOST_STRAY_NULS = 3  # a file that has more is not text at all


def read_text(request: Request, data: bytes) -> str:
    """The request keeps the text's lines, for errors to quote."""
    encoding = request.options.encoding
    try:
        text = decode(data.decode(encoding).encode() if encoding else data)
    except ValueError as error:
        raise _unreadable(request, data, error) from error
    if not text.strip():
        raise request.failure("import-layout", "the file is empty", "save the table again")
    if not encoding:
        request.remark(f"The encoding is {_encoding_in_words(data)}.")
    text = _without_empty_last_rows(text)
    check_limit(request, text.count("\n"), MOST_PARTS, "lines")
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    request.lines = text.split("\n")
    return text


def _unreadable(request: Request, data: bytes, error: ValueError) -> Failure:
    if 0 < data.count(0) <= _MOST_STRAY_NULS and _is_text(data.replace(b"\0", b"")):
        line = data.count(b"\n", 0, data.index(0)) + 1
        message = "this line holds a NUL character, which cannot be seen"
        return request.failure("import-unreadable", message, "type the line again", line)
    reason = f"it is not in the encoding {request.options.encoding}" if isinstance(error, UnicodeError) else error
    advice = f"{SAVE_AGAIN}, or name its encoding, such as --encoding shift-jis"
    return request.failure("import-unreadable", f"the file cannot be read: {reason}", advice)


def _is_text(data: bytes) -> bool:
    try:
        decode(data)
    except ValueError:
        return False
    return True


def _without_empty_last_rows(text: str) -> str:
    """A spreadsheet may save a million empty rows below the table."""
    end_of_last_cell = len(text.rstrip(",;\t\n"))
    end_of_last_row = text.find("\n", end_of_last_cell)
    return text if end_of_last_row < 0 else text[: end_of_last_row + 1]


def _encoding_in_words(data: bytes) -> str:
    encoding = encoding_of(data)
    if encoding == "cp1252":
        return "taken to be Windows-1252: if letters look wrong, use --encoding"
    if encoding in _UTF_8:
        return "UTF-8"
    return encoding.removesuffix("-le").removesuffix("-be").upper()
