"""Draws diagnostics as text, as JSON or as GitHub annotations."""

import json
import re
from collections.abc import Sequence

from rulebinder.diagnostics import Diagnostic, Span

_EXCERPT_WIDTH = 160
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WORKFLOW_COMMAND = re.compile(r"^(\s*):(?=:)|#(?=#\[)", re.MULTILINE)


def printable(text: str) -> str:
    """Users' text made safe to print: it holds no terminal escape, and no CI runner reads it as a command."""
    text = _CONTROLS.sub(lambda match: "→" if match[0] == "\t" else "\ufffd", text)
    return _WORKFLOW_COMMAND.sub(lambda match: "＃" if match[0] == "#" else f"{match[1]}：", text)


def printable_json(data: object) -> str:
    """As `printable`, but with escapes, so that the data reads back the same."""
    return json.dumps(data, indent=2).replace("##[", "#\\u0023[")


def as_text(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n\n".join(map(_draw, diagnostics))


def as_json(diagnostics: Sequence[Diagnostic], **more: object) -> str:
    records = [
        {
            "severity": diagnostic.severity,
            "code": diagnostic.code,
            "message": diagnostic.message,
            "file": diagnostic.span.file,
            "line": diagnostic.span.line,
            "column": diagnostic.span.column,
            "help": diagnostic.help,
        }
        | ({"base": {"file": base.file, "line": base.line, "column": base.column}} if (base := diagnostic.base) else {})
        for diagnostic in diagnostics
    ]
    return printable_json({"diagnostics": records, **more})


def as_github(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n".join(map(_annotation, diagnostics))


def _annotation(diagnostic: Diagnostic) -> str:
    """GitHub pins only ten annotations to their files, and its log shows only messages, so each names its place."""
    span = diagnostic.span
    properties = f"file={_escape_property(span.file)},line={span.line},col={span.column},title={diagnostic.code}"
    place = f"{span.file}:{span.line}: " if span.file else ""
    base = f"\nin the base: {diagnostic.base.file}:{diagnostic.base.line}" if diagnostic.base else ""
    message = _escape_data(f"{place}{diagnostic.message}{base}\nhelp: {diagnostic.help}")
    return f"::{diagnostic.severity} {properties}::{message}"


def _escape_data(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")


def _escape_property(text: str) -> str:
    return _escape_data(text).replace(":", "%3A").replace(",", "%2C")


def _one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def _width(text: str) -> int:
    """In a terminal's columns."""
    from rich.cells import cell_len  # needed only where there is a problem to draw

    return cell_len(text)


def _draw(diagnostic: Diagnostic) -> str:
    span, base = diagnostic.span, diagnostic.base
    margin = " " * len(str(max(span.line, base.line if base else 0)))
    lines = [f"{diagnostic.severity}[{diagnostic.code}]: {_one_line(diagnostic.message)}", *_draw_span(span, margin)]
    if base:
        lines += _draw_span(base, margin, "in the base: ", "-")
    lines.append(f"{margin}= help: {_one_line(diagnostic.help)}")
    return "\n".join(lines)


def _draw_span(span: Span, margin: str, caption: str = "", mark: str = "^") -> list[str]:
    place = f"{margin}┌─ {caption}{_one_line(span.file)}:{span.line}"
    if not span.excerpt:
        return [place] if span.file else []
    skipped = max(0, span.column - _EXCERPT_WIDTH // 2) if len(span.excerpt) > _EXCERPT_WIDTH else 0
    excerpt = _one_line(span.excerpt[skipped : skipped + _EXCERPT_WIDTH])
    start = span.column - 1 - skipped
    underline = mark * max(1, _width(excerpt[start : start + span.length]))
    return [
        f"{place}:{span.column}",
        f"{span.line:>{len(margin)}}│ {excerpt}",
        f"{margin}│ {' ' * _width(excerpt[:start])}{underline}",
    ]
