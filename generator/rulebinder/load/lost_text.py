"""Warns where valid YAML drops or garbles a part of what its author most likely meant as text."""

import re
from collections.abc import Iterable

from rulebinder.diagnostics import Diagnostic
from rulebinder.load.document import Document
from rulebinder.load.positions import Point

# People start a real comment with a space.
_HASH_IN_TEXT = re.compile(
    r"""^ *(?:- +)?(?:text|name|title|label|message|[a-z_]+(?=:[^#\n]* #[0-9])): +[^\s"'|>#{\[][^#\n]* (#[^\s#]+)""",
    re.MULTILINE,
)
_BARE_COLOUR = re.compile(r"^accent: +(#[0-9a-fA-F]{3,6})\b", re.MULTILINE)
_ANCHOR_ON_TEXT = re.compile(r"^ *(?:- +)?(?:text|name|title|label|message): +(&\S+) +[^\s\"'|>]", re.MULTILINE)
# What accented letters, signs and curly quotes become when their UTF-8 is read as Windows-1252.
_GARBLED = re.compile(r"(Ã[\xa1-\xaa\xac-\xba\xbc—–œŸ]|Â[\xa1-\xaa\xac-\xba\xbc-\xbf]|â€.?)")


def warn_of_lost_text(document: Document) -> None:
    text = document.text
    if " #" in text:
        message = "`#` starts a comment, so the text ends before it"
        advice = "put the whole text in quotes; if this is a comment, put a space after the `#`"
        _warn(document, _HASH_IN_TEXT.finditer(text), "needs-quotes", message, advice)
        message = "`#` starts a comment, so no colour is given"
        _warn(document, _BARE_COLOUR.finditer(text), "needs-quotes", message, "put the colour in quotes")
    if " &" in text:
        used = set(re.findall(r"\*([^\s,\]}]+)", text))
        unused = (match for match in _ANCHOR_ON_TEXT.finditer(text) if match[1][1:] not in used)
        message = "`&` starts an anchor, so this word is no part of the text"
        _warn(document, unused, "needs-quotes", message, "put the text in quotes")
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        message = "this looks like one garbled letter, as in a file that mixes UTF-8 with another encoding"
        _warn(document, [garbled], "encoding", message, "type such letters again, and save the file as UTF-8")


def _warn(document: Document, matches: Iterable[re.Match[str]], code: str, message: str, advice: str) -> None:
    """Marks the first group of each match."""
    text = document.text
    line = 0
    counted_to = 0
    for match in matches:
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        line_start = text.rfind("\n", 0, match.start()) + 1
        span = document.span(Point(line, match.start(1) - line_start), Point(line, match.end(1) - line_start))
        document.report.add(Diagnostic(code, message, span, advice, "warning"))
