"""Turns a file's bytes into text, however an editor saved it."""

import re

import chardet

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LINE_END = re.compile(r"\r\r\n|\r\n|\r")
# Text pasted from a web page brings these along, and YAML would take them for content or for line ends.
_PASTED_SPACE = re.compile(r"^[ \xa0]+|(?<=[:,-])\xa0|[\x85\u2028\u2029]", re.MULTILINE)


def encoding_of(data: bytes) -> str:
    """Python's name for the likeliest of the encodings that we read, such as `utf-8` or `cp1252`."""
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False)
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """The text, with `\\n` line ends and no byte-order mark. Raises ValueError if the bytes are not text."""
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252") from error
    if "\0" in text:
        raise ValueError("it is not a text file")
    return _LINE_END.sub("\n", text).replace("\ufeff", "").removesuffix("\x1a")


def with_plain_spaces(text: str) -> str:
    if any(character in text for character in "\xa0\x85\u2028\u2029"):
        return _PASTED_SPACE.sub(lambda match: " " * len(match[0]), text)
    return text
