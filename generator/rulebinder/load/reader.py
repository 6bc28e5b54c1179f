"""Reads one rule file into a document."""

from collections.abc import Iterator

from ruamel.yaml.error import YAMLError

from rulebinder import limits
from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.diagnostics.report import Report
from rulebinder.load.blank_names import warn_of_blank_names
from rulebinder.load.damage import set_aside_each
from rulebinder.load.decode import decode, with_plain_spaces
from rulebinder.load.document import Document
from rulebinder.load.folder import RuleFile
from rulebinder.load.lost_text import warn_of_lost_text
from rulebinder.load.positions import Point
from rulebinder.load.schema import FileKind, validate
from rulebinder.load.syntax import explain_syntax
from rulebinder.load.yaml_reader import Slip, read_yaml
from rulebinder.model.games import FORMATS

_FORMATS = {written: number for number in FORMATS for written in (str(number), f"{number}.0")}
_FIRST_LINES = {"project": "title: My rules", "game": "format: 2", "topic": "title: My topic"}


def read_document(file: RuleFile, kind: FileKind, report: Report, partial: bool = False) -> Document:
    """A `partial` topic is a variant's, which states only what differs. A game's settings say if they are."""
    document = Document(file.path, file.shown, text_of(file, report) or "", report)
    if not document.text:
        return document
    slips = _parse(document)
    for slip in slips:
        span = document.span(Point(slip.line, slip.column), Point(slip.line, slip.column + slip.length))
        report.add(Diagnostic(slip.code, slip.message, span, slip.help))
    if slips:
        document.losses.append(())
    else:
        warn_of_lost_text(document)
    if document.data is None:
        if not slips and kind != "project":
            advice = f"delete it, or start it with `{_FIRST_LINES[kind]}`"
            report.add(Diagnostic("empty-file", "this file is empty", Span(file.shown), advice))
    elif _is_readable_format(document, kind):
        if partial or (kind == "game" and document.root["extends"]):
            _validate_part(document, kind)
        else:
            validate(document, kind)
        set_aside_each(document, [slip.misread for slip in slips if slip.misread])
        warn_of_blank_names(document)
    return document


def _validate_part(document: Document, kind: FileKind) -> None:
    """A key that has no value is kept, since it may take the base's away."""
    blanks = list(_blanks(document.data))
    for holder, key in blanks:
        holder.pop(key, None)
    validate(document, kind, partial=True)
    for holder, key in blanks:
        holder.setdefault(key, None)


def _blanks(value: object) -> Iterator[tuple[dict[str, object], str]]:
    if isinstance(value, list):
        for item in value:
            yield from _blanks(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if item is not None:
                yield from _blanks(item)
            else:
                yield value, key


def format_of(settings: Document) -> int:
    """The format that a game's settings state; the first if they state none."""
    return _FORMATS.get(settings.root["format"].text, FORMATS[0])


def _parse(document: Document) -> list[Slip]:
    """Fills in the document's data, unless a slip stops the reading."""
    try:
        reading = read_yaml(document.text)
    except Slip as slip:
        return [slip]
    except YAMLError as error:
        return [explain_syntax(error, document.lines)]
    except (ValueError, OverflowError, AssertionError):  # ruamel's, for an escape or a version that cannot be
        return [Slip("yaml-syntax", "the file cannot be read", "look for a stray `\\` or `%`", 0, 0)]
    document.data = reading.data
    document.report.spend(Meter.VALUES, reading.values, document.shown)
    document.report.spend(Meter.CHARACTERS, reading.characters, document.shown)
    return reading.slips


def text_of(file: RuleFile, report: Report) -> str | None:
    if len(file.content) > limits.FILE_BYTES:
        message = f"this file is past the limit of {limits.FILE_BYTES:,} bytes"
        report.add(Diagnostic("limit", message, Span(file.shown), "split it into several topics"))
        return None
    try:
        text = decode(file.content) or "\n"
    except ValueError as error:
        advice = "save it again as plain text in UTF-8"
        report.add(Diagnostic("encoding", f"this file cannot be read: {error}", Span(file.shown), advice))
        return None
    return with_plain_spaces(text)


def _is_readable_format(document: Document, kind: FileKind) -> bool:
    stated = document.root["format"]
    if kind == "topic" or not stated or stated.text in _FORMATS:
        return True
    newest = FORMATS[-1]
    advice = f"write `format: {newest}`; if the file was made for a newer Rulebinder, upgrade Rulebinder"
    stated.error("unknown-format", f"this Rulebinder reads formats up to {newest}, not `{stated.text[:20]}`", advice)
    document.data = None
    return False
