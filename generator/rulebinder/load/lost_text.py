"""Warns where valid YAML drops a part of what its author most likely meant as text."""

import re
from collections.abc import Iterable

from rulebinder.diagnostics import Diagnostic
from rulebinder.load.document import Document

# People start a real comment with a space.
_HASH_IN_TEXT = re.compile(
    r"""^ *(?:- +)?(?:text|name|title|label|message|[a-z_]+(?=:[^#\n]* #[0-9])): +[^\s"'|>#{\[][^#\n]* (#[^\s#]+)""",
    re.MULTILINE,
)
_ANCHOR_ON_TEXT = re.compile(r"^ *(?:- +)?(?:text|name|title|label|message): +(&\S+) +[^\s\"'|>]", re.MULTILINE)


def warn_of_lost_text(document: Document) -> None:
    text = document.text
    if " #" in text:
        message = "`#` starts a comment, so the text ends before it"
        advice = "put the whole text in quotes; if this is a comment, put a space after the `#`"
        _warn(document, _HASH_IN_TEXT.finditer(text), message, advice)
    if " &" in text:
        used = set(re.findall(r"\*([^\s,\]}]+)", text))
        unused = (match for match in _ANCHOR_ON_TEXT.finditer(text) if match[1][1:] not in used)
        _warn(document, unused, "`&` starts an anchor, so this word is no part of the text", "put the text in quotes")


def _warn(document: Document, matches: Iterable[re.Match[str]], message: str, advice: str) -> None:
    line, counted = 0, 0
    for match in matches:
        line, counted = line + document.text.count("\n", counted, match.start()), match.start()
        span = document.span((line, match.start(1) - counted), (line, match.end(1) - counted))
        document.report.add(Diagnostic("needs-quotes", message, span, advice, "warning"))
