"""Builds plain data from YAML, within the limits.

YAML's guesses at types lose what people wrote (`0.10`, `007`, `No`), so a scalar stays text unless it can be written
back to the letter: a plain whole number, `true`, `false` or nothing. Its place in the format then says how to read it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
    StreamEndEvent,
)

from rulebinder import limits
from rulebinder.load.events import build_from_events

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}").fullmatch
_FIGURES = re.compile(r"[-+−]?[0-9][-–+.0-9]*").fullmatch
_DIGITS = frozenset("-0123456789")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Mapping(dict[str, Any]):
    """A YAML mapping, and the line on which it starts."""

    __slots__ = ("line",)
    line: int


@dataclass(eq=False)
class Slip(Exception):
    """A problem in a file's YAML. Lines and columns count from 0."""

    code: str
    message: str
    help: str
    line: int
    column: int
    length: int = 1
    misread: Mapping | None = None
    """A mapping that now holds another number than its author meant."""


class Reading(NamedTuple):
    data: Any
    slips: list[Slip]
    """Those that reading could go on after."""
    values: int
    characters: int


@dataclass(frozen=True, slots=True)
class _Anchored:
    """A value that an alias can repeat, and what each repetition counts for against the limits."""

    value: Any
    values: int
    characters: int
    height: int


def read_yaml(text: str) -> Reading:
    """Raises Slip or ruamel's YAMLError where reading cannot go on."""

    def build(next_event: Callable[[], Any]) -> Reading:
        builder = _Builder(text, next_event)
        return Reading(builder.stream(), builder.slips, builder.values, builder.characters)

    return build_from_events(text, build)


def _slip(code: str, message: str, help: str, event: Any) -> Slip:
    start, end = event.start_mark, event.end_mark
    length = end.column - start.column if start.line == end.line else 1
    return Slip(code, message, help, start.line, start.column, length)


def _ends_in_a_bare_name(entries: Mapping) -> bool:
    """Whether a whole table, calculator or procedure is followed by a key with nothing after it."""
    *earlier, last = entries
    return entries[last] is None and any(key in earlier for key in ("rows", "outputs", "steps"))


class _Builder:
    def __init__(self, text: str, next_event: Callable[[], Any]) -> None:
        self.text = text
        self.next_event = next_event
        self.slips: list[Slip] = []
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.characters = 0
        self.deepest = 0

    def stream(self) -> Any:
        data = None
        while type(event := self.next_event()) is not StreamEndEvent:
            if type(event) is not DocumentStartEvent:
                continue
            document = self.value(self.next_event(), 0)
            if data is None:
                data = document
            elif document is not None:
                raise _slip("yaml-syntax", "a second document starts here", "remove the `---` line", event)
        return data

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.anchor is not None:
            return self.anchored(event, depth)
        self.values += 1
        if self.values > limits.FILE_VALUES:
            raise self.too_large(event)
        if event.ctag is not None and str(event.ctag) not in ("tag:yaml.org,2002:str", "!!str"):
            raise _slip("needs-quotes", "text that starts with `!` needs quotes", "put the text in quotes", event)
        if kind is ScalarEvent:
            return self.scalar(event)
        self.reach(depth + 1, event)
        return self.mapping(event, depth + 1) if kind is MappingStartEvent else self.sequence(depth + 1)

    def reach(self, depth: int, event: Any) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                message = f"this is nested deeper than the limit of {limits.NESTING} levels"
                raise _slip("limit", message, "look for brackets that are never closed", event)

    def too_large(self, event: Any) -> Slip:
        message = (
            f"with its aliases written out, the file is past the limit of {limits.FILE_VALUES:,} values "
            f"or {limits.FILE_CHARACTERS:,} characters"
        )
        return _slip("limit", message, "repeat less with aliases, or split the file", event)

    def anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        value = self.value(event, depth)
        self.anchors[name] = _Anchored(value, self.values - values, self.characters - characters, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            message = f"`*{event.anchor}` repeats a value marked `&{event.anchor}`, but none is complete above it"
            raise _slip("unknown-alias", message, "if this is text that starts with `*`, put it in quotes", event)
        anchored = self.anchors[event.anchor]
        self.values += anchored.values
        self.characters += anchored.characters
        if self.values > limits.FILE_VALUES or self.characters > limits.FILE_CHARACTERS:
            raise self.too_large(event)
        self.reach(depth + anchored.height, event)
        return anchored.value

    def scalar(self, event: Any) -> Any:
        text: str = event.value
        self.characters += len(text)
        if event.style or event.ctag is not None:
            return self.printable(event) if event.style == '"' else text
        if text in _WORDS:
            return _WORDS[text]
        return int(text) if text[0] in _DIGITS and _WHOLE(text) else text

    def printable(self, event: Any) -> str:
        text: str = event.value
        if not _UNPRINTABLE.search(text):
            return text
        # JSON writes a character such as an emoji as two escapes.
        text = text.replace("\r\n", "\n").encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if _UNPRINTABLE.search(text):
            advice = "inside double quotes `\\` starts an escape: remove it, or use single quotes"
            self.slips.append(_slip("bad-character", "this text holds a control character", advice, event))
        return _UNPRINTABLE.sub(" ", text)

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self.next_event()) is not SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, start: Any, depth: int) -> Mapping:
        entries = Mapping()
        entries.line = start.start_mark.line + 1
        merged: list[Mapping] = []
        cut_at = 0  # several commas in one value are one slip
        run_on = False  # so are all the keys of a row or table that has run into the last
        last_key_event = None
        next_event, flow = self.next_event, start.flow_style
        while type(key_event := next_event()) is not MappingEndEvent:
            if type(key_event) is not ScalarEvent:
                raise self.not_a_key(key_event)
            key = self.printable(key_event) if key_event.style == '"' else key_event.value
            self.characters += len(key)
            event = next_event()
            is_bare_scalar = type(event) is ScalarEvent and event.anchor is None and event.ctag is None
            if is_bare_scalar and self.values < limits.FILE_VALUES:
                self.values += 1  # the usual case, spared a call
                value = self.scalar(event)
            else:
                value = self.value(event, depth)
            if value is None and flow and self.lacks_colon(key_event):
                slip = self.stray_comma(entries, key_event)
                if cut_at != len(entries):
                    cut_at = len(entries)
                    self.slips.append(slip)
            elif key == "<<" and not key_event.style:
                merged += self.to_merge(value, key_event)
            elif key in entries:
                if key == "title" and last_key_event and _ends_in_a_bare_name(entries):
                    raise self.sunken_name(last_key_event)
                advice = "remove one of them; if a new row starts here, put `- ` before its first key"
                if not run_on:
                    self.slips.append(_slip("duplicate-key", f"`{key}` is given twice", advice, key_event))
                run_on = run_on or key in ("id", "title")
            else:
                if type(event) is MappingStartEvent:
                    value.line = key_event.start_mark.line + 1
                entries[key] = value
            last_key_event = key_event
        for other in merged:
            entries.update({key: value for key, value in other.items() if key not in entries})
        return entries

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def lacks_colon(self, key: Any) -> bool:
        end = key.end_mark
        return not (key.value.endswith(":") or self.lines[end.line][end.column :].lstrip().startswith(":"))

    def stray_comma(self, entries: Mapping, key: Any) -> Slip:
        if re.match(r"\w+:[^\s/]", key.value):
            raise _slip("yaml-syntax", f"`{key.value}` lacks a space after its colon", "add the space", key)
        if not entries:
            message = f"`{key.value}` has no value: braces hold `key: value` pairs"
            advice = "put a colon and a space after the key; if this is text that starts with `{`, put it in quotes"
            raise _slip("needs-quotes", message, advice, key)
        previous, cut = next(reversed(entries.items()))
        advice = f'put the whole value in quotes, {previous}: "…, …"; a list goes in brackets, [a, b]'
        is_number = bool(_FIGURES(key.value) and _FIGURES(str(cut)))
        if is_number:
            advice = "write decimals with a point (1.5), thousands with nothing (1500) and a range with a dash (3-9)"
        elif isinstance(cut, str) and cut.count("(") > cut.count(")"):
            entries[previous] = f"{cut}, {key.value}"  # so that the half formula gives no second error
        message = f"inside `{{…}}` a comma ends the value of `{previous}`, so `{key.value}` is left over"
        return replace(_slip("comma-in-braces", message, advice, key), misread=entries if is_number else None)

    @staticmethod
    def sunken_name(key: Any) -> Slip:
        """A name with nothing under it and then a second `title`: only the name's own line has slipped."""
        message = f"`{key.value}` is indented as if it were a part of what stands above it"
        return _slip("indentation", message, "start it further left than the `title` below it", key)

    @staticmethod
    def not_a_key(event: Any) -> Slip:
        opening = {SequenceStartEvent: "[", AliasEvent: "*"}.get(type(event), "{")
        return _slip("needs-quotes", f"text that starts with `{opening}` needs quotes", "put the text in quotes", event)

    def to_merge(self, value: Any, key: Any) -> list[Mapping]:
        sources = value if isinstance(value, list) else [value]
        if all(isinstance(source, Mapping) for source in sources):
            return sources
        raise _slip("yaml-syntax", "`<<` can only bring in keys and values", "write `<<: *name`", key)
