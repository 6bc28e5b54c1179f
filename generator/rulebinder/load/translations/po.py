"""Reads a gettext PO file with Babel, and knows the line of each translation."""

import io
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.report import Report
from rulebinder.load.folder import RuleFile
from rulebinder.load.reader import text_of

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

# Babel drops the last letter of a text whose closing quote is missing, and says nothing.
_LINE = re.compile(r'#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d\]) +)?"(?:[^"\\]|\\[\\"nrt])*+"|')
_QUOTING = r"put each text in straight quotes, and write \" for a quote and \\ for a backslash within it"


@dataclass(frozen=True)
class PoFile:
    file: RuleFile
    catalog: "Catalog"
    lines: list[str]

    def span(self, message: "Message", part: str = "") -> Span:
        """Of a message's translation, or of a part of it."""
        start = (message.lineno or 1) - 1
        first = next((n for n in range(start, len(self.lines)) if self.lines[n].lstrip().startswith("msgstr")), start)
        for index in range(first, len(self.lines)):
            line = self.lines[index]
            if not part or not line.lstrip().startswith(('"', "msgstr")):
                break
            if (column := line.find(part, line.index('"'))) >= 0:
                return Span(self.file.shown, index + 1, column + 1, len(part), line)
        return Span(self.file.shown, first + 1, 1, len(self.lines[first]), self.lines[first])


def read_po(file: RuleFile, report: Report) -> PoFile | None:
    """None after an error."""
    from babel.messages import pofile  # only a translation needs it

    def refuse(index: int, message: str, advice: str) -> None:
        report.add(
            Diagnostic(
                "bad-translation", message, Span(file.shown, index + 1, 1, len(lines[index]), lines[index]), advice
            )
        )

    text = text_of(file, report)
    if text is None:
        return None
    lines = text.split("\n")
    broken = [index for index, line in enumerate(lines) if not _LINE.fullmatch(line.strip())]
    for index in broken:
        refuse(index, "this line cannot be read", _QUOTING)
    if broken:
        return None
    try:
        return PoFile(file, pofile.read_po(io.StringIO(text), abort_invalid=True), lines)
    except pofile.PoFileError as error:
        refuse(min(error.lineno, len(lines) - 1), "this line is out of place", "each entry has a msgid, then a msgstr")
    except (ValueError, LookupError, TypeError):
        refuse(0, "the header of this file, or the order of its lines, is damaged", "open and save it in Poedit")
    return None
