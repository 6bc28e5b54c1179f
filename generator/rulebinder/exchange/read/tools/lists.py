"""Reads lists as they are typed, or pasted from a PDF: plain, numbered or ranged, with wrapped lines."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal, NamedTuple

from rulebinder.exchange.limits import MOST_NOTE_LINES, MOST_TABLES, check_limit
from rulebinder.exchange.names import table_names
from rulebinder.exchange.read.tools.fields import RESULT, ROLL, grid_of
from rulebinder.exchange.read.tools.markers import (
    BULLET,
    DIE_HEADING,
    TITLE_WITH_DIE,
    Marker,
    is_bulleted,
    is_marked_list,
    marker_of,
)
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import About, Grid, GridRow, cleaned, one_line

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_PLAIN_HEADINGS = ("name", "title", "result", "text")
_MARKERS_AHEAD = 5


class _Line(NamedTuple):
    number: int
    text: str
    is_after_blank: bool
    marker: Marker | None


@dataclass
class _Entry:
    line: int
    marker: Marker | None
    texts: list[str]

    @property
    def text(self) -> str:
        """A word that a line break split is whole again. A hyphen cannot be told from the printer's, and stays."""
        return re.sub(r"\xad\n?|(?<=[^\W\d]-)\n", "", "\n".join(self.texts)).replace("\n", " ")


@dataclass
class _List:
    above: list[_Line] = field(default_factory=list)
    entries: list[_Entry] = field(default_factory=list)
    page_headings: set[str] = field(default_factory=set)
    """The lines above it that come again among its entries."""


def read_lists(request: Request, text: str) -> list[Grid]:
    check_limit(request, text.count("\n"), MOST_NOTE_LINES, "lines in a list")
    lines = _lines(text)
    if not lines:
        return []
    is_numbered = is_marked_list(text) and not is_bulleted([line.text for line in lines])
    lists = _numbered(request, lines) if is_numbered else [_unnumbered(request, lines)]
    check_limit(request, len(lists), MOST_TABLES, "tables")
    request.remark("It is read as a list, with one result in each entry.")
    heads = [_head(request, each) for each in lists]
    names = table_names([[head.title] for head in heads] if lists[1:] else [[PurePath(request.file).stem]])
    return [_grid(request, *each) for each in zip(lists, heads, names, strict=True)]


class _Head(NamedTuple):
    title: str
    die: str
    heading: str
    text: str


def _grid(request: Request, found: _List, head: _Head, name: str) -> Grid:
    entries = _side_by_side(request, found.entries)
    rows = [GridRow(entry.line, [entry.marker.roll, entry.text] if entry.marker else [entry.text]) for entry in entries]
    about = About(
        name=name, title=head.title, text=head.text, die=head.die, result=head.heading, is_list=True, finds_dice=True
    )
    headings = [ROLL, head.heading] if entries[0].marker else [head.heading]
    return grid_of(request, entries[0].line, headings, rows, about)


def _lines(text: str) -> list[_Line]:
    lines, is_after_blank = [], False
    for number, written in enumerate(text.split("\n"), 1):
        line = one_line(cleaned(_LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), written)))
        if line:
            lines.append(_Line(number, line, is_after_blank, marker_of(line)))
        is_after_blank = not line
    return lines


def _unnumbered(request: Request, lines: list[_Line]) -> _List:
    has_bullets = is_bulleted([line.text for line in lines])
    found = _List(above=lines[:1] if _starts_with_heading(lines, has_bullets) else [])
    if not found.above and not has_bullets:
        request.remark(f"Line {lines[0].number} is the first entry: if it is a heading, use --header-row.")
    for line in lines[len(found.above) :]:
        bullet = BULLET.match(line.text) if has_bullets else None
        if has_bullets and not bullet and found.entries:
            found.entries[-1].texts.append(line.text)
        else:
            found.entries.append(_Entry(line.number, None, [line.text[bullet.end() if bullet else 0 :]]))
    return found


def _starts_with_heading(lines: list[_Line], has_bullets: bool) -> bool:
    first = lines[0].text
    if len(lines) == 1 or BULLET.match(first):
        return False
    is_set_apart = len(lines) > 2 and lines[1].is_after_blank and not lines[2].is_after_blank
    is_marked = first.lower() in _PLAIN_HEADINGS or first.endswith(":") or first.startswith("#")
    die = DIE_HEADING.match(first)
    counts_the_others = die is not None and die["die"].lower().lstrip("1") == f"d{len(lines) - 1}"
    return has_bullets or is_set_apart or is_marked or counts_the_others or bool(TITLE_WITH_DIE.fullmatch(first))


def _numbered(request: Request, lines: list[_Line]) -> list[_List]:
    lists = [_List()]
    waiting: list[_Line] = []  # since the last entry began: the rest of it, or what heads the next list
    marked = [line for line in lines if line.marker]
    later = {line.number: marked[place : place + _MARKERS_AHEAD] for place, line in enumerate(marked, 1)}
    for line in lines:
        current = lists[-1]
        role = _role(request, line, line.marker, current, later[line.number]) if line.marker else "words"
        if not line.marker or role == "words":
            waiting.append(line)
            continue
        if role == "next":
            _continue(request, current, waiting)
        elif current.entries:
            start = _next_heading(waiting, bool(current.entries[-1].texts))
            _continue(request, current, waiting[:start])
            lists.append(_List(above=waiting[start:]))
        else:
            current.above = waiting
        lists[-1].entries.append(_Entry(line.number, line.marker, [line.marker.rest] if line.marker.rest else []))
        waiting = []
    if not lists[-1].entries:
        return [_unnumbered(request, lines)]
    _continue(request, lists[-1], waiting)
    return lists


def _role(
    request: Request, line: _Line, marker: Marker, current: _List, later: list[_Line]
) -> Literal["first", "next", "words"]:
    """Whether a line starts a list or an entry, or only happens to start with a number."""
    ahead = [other.marker for other in later if other.marker]
    is_followed = any(map(marker.is_followed_by, ahead))
    first, last = (current.entries[0].marker, current.entries[-1].marker) if current.entries else (None, None)
    if first is None or last is None:
        return "first" if is_followed or not ahead else "words"
    if last.is_followed_by(marker):
        if not ahead or ahead[0].roll != marker.roll or ahead[0].likeness_to(last) < marker.likeness_to(last):
            return "next"
        if ahead[0].likeness_to(last) > marker.likeness_to(last):
            return "words"
        message = f"this line and line {later[0].number} both start with {marker.roll}, so either could be that entry"
        advice = "join a wrapped line to the one before it, or correct the number"
        raise request.failure("import-ambiguous", message, advice, line.number)
    starts_again = bool(ahead) and marker.low <= max(first.low, 1) and marker.is_followed_by(ahead[0])
    if starts_again and not last.is_followed_by(ahead[0]):
        return "first"
    has_same_mark = bool(marker.mark) and marker.mark == last.mark
    looks_like_roll = has_same_mark or (marker.high != marker.low and not marker.starts_small)
    # It is out of turn, so `check` will name the hole or the overlap.
    return "next" if (looks_like_roll or is_followed) and not any(map(last.is_followed_by, ahead)) else "words"


def _next_heading(waiting: list[_Line], entry_has_words: bool) -> int:
    """Where the lines that head a new list start."""
    least = 0 if entry_has_words else 1
    for place in range(least, len(waiting)):
        if waiting[place].is_after_blank:
            return place
    heading_lines = 2 if waiting and DIE_HEADING.match(waiting[-1].text) else 1
    return max(least, len(waiting) - heading_lines)


def _continue(request: Request, current: _List, lines: list[_Line]) -> None:
    entry, headings = current.entries[-1], {line.text for line in current.above}
    for line in lines:
        if line.text in headings or (line.text.isdigit() and entry.texts):
            current.page_headings.add(line.text)
            request.remark(f"Line {line.number} is left out as a page's number or heading: {quoted(line.text)}.")
            continue
        if entry.texts and (line.marker or line.is_after_blank):
            request.remark(f"Line {line.number} is read as part of the entry before it: {quoted(line.text)}.")
        if entry.texts and re.search(r"[^\W\d]-$", entry.texts[-1]):
            request.remark(f"The hyphen that ends line {line.number - 1} is kept: take it out if it only split a word.")
        entry.texts.append(line.text)


def _side_by_side(request: Request, entries: list[_Entry]) -> list[_Entry]:
    """Two printed columns paste as `1 Fog 4 Hail`, and a whole list may paste as one line."""
    columns = [entries]
    while len(columns) < MOST_TABLES and (following := _split_off(columns[-1])):
        columns.append(following)
        request.remark("A line holds several entries, and is split at their rolls.")
    return [entry for column in columns for entry in column]


def _split_off(column: list[_Entry]) -> list[_Entry]:
    """Takes the next printed column out of this one's texts, if nearly every entry goes on with the next roll."""
    last = column[-1].marker
    if last is None:
        return []
    own_texts, following, roll = [], [], last.high + 1
    for entry in column:
        found = re.search(rf"(?<=\S) (0?{roll}(?:[-–][0-9]+)?{re.escape(last.mark)} \S.*)", entry.text)
        marker = marker_of(found[1]) if found else None
        if not (found and marker):
            break
        own_texts.append(entry.text[: found.start()])
        following.append(_Entry(entry.line, marker, [marker.rest]))
        roll = marker.high + 1
    if len(following) < max(len(column) - 1, 1 if last.mark else 2):
        return []
    for entry, text in zip(column, own_texts, strict=False):
        entry.texts = [text]
    return following


def _head(request: Request, entries: _List) -> _Head:
    title, die, heading = "", "", RESULT
    sentences: list[str] = []
    titles = [line.text for line in entries.above if not DIE_HEADING.match(line.text) and not _is_sentence(line.text)]
    # A title that is printed again over the next column is still the title.
    page_headings = entries.page_headings & set(titles[:-1])
    for line in entries.above:
        text = line.text.lstrip("# ").removesuffix(":")
        if found := TITLE_WITH_DIE.fullmatch(text):
            title, die = title or found["rest"], found["die"]
        elif found := DIE_HEADING.match(text):
            die, heading = found["die"], found["rest"] or RESULT
        elif text.lower() in _PLAIN_HEADINGS:
            heading = text
        elif not title and line.text not in page_headings:
            title = text
        elif title and (_is_sentence(text) or sentences):
            sentences.append(text)
        else:
            request.remark(f"Line {line.number} is left out: {quoted(line.text)}.")
    is_plain = heading.lower() in (*_PLAIN_HEADINGS, ROLL.lower())
    return _Head(
        title or ("" if is_plain else heading), die, RESULT if heading == ROLL else heading, " ".join(sentences)
    )


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!"))
