"""Turns a file's bytes into text, however an editor saved it."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Text pasted from a web page brings these along, and YAML would take them for content or for line ends.
_PASTED_SPACE = re.compile(r"^[ \xa0]+|(?<=[:,-])\xa0|[\x85\u2028\u2029]", re.MULTILINE)


def with_plain_spaces(text: str) -> str:
    if any(character in text for character in "\xa0\x85\u2028\u2029"):
        return _PASTED_SPACE.sub(lambda match: " " * len(match[0]), text)
    return text


def decode(data: bytes) -> str:
    """The text, with `\\n` line ends and no byte-order mark. Raises ValueError if the bytes are not text."""
    try:
        text = _text(data)
    except UnicodeDecodeError as error:
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252") from error
    if "\0" in text:
        raise ValueError("it is not a text file")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").removesuffix("\x1a")


def _text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:400]
    if start.count(0) > len(start) // 8:  # UTF-16 with no mark: Latin letters have a zero byte each
        return data.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if not data.decode("utf-8", "ignore").isascii() and _is_mostly_utf8(data):
            raise ValueError("it mixes UTF-8 with another encoding") from None
        return data.decode("cp1252")


def _is_mostly_utf8(data: bytes) -> bool:
    """Windows-1252 text forms a valid UTF-8 sequence only by rare chance."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return sum(not character.isascii() for character in text) - broken >= broken
