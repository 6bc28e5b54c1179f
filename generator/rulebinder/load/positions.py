"""Finds where a value stands in its file. Only a file with a problem is read again for this."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    DocumentStartEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceStartEvent,
    StreamEndEvent,
)

from rulebinder.load.events import build_from_events


class Point(NamedTuple):
    """Both count from 0."""

    line: int
    column: int


@dataclass(slots=True)
class Position:
    start: Point
    end: Point
    scalar: str | None = None
    children: "dict[str | int, Position]" = field(default_factory=dict)
    keys: "dict[str | int, Position]" = field(default_factory=dict)


def read_positions(text: str) -> Position:
    return build_from_events(text, _document)


def _document(next_event: Callable[[], Any]) -> Position:
    root = Position(Point(0, 0), Point(0, 0))
    anchors: dict[str, Position] = {}
    while not root.children and not isinstance(event := next_event(), StreamEndEvent):
        if isinstance(event, DocumentStartEvent):
            root = _position(next_event(), next_event, anchors)
    return root


def _position(event: Any, next_event: Callable[[], Any], anchors: dict[str, Position]) -> Position:
    if isinstance(event, AliasEvent):
        return anchors[event.anchor]
    position = Position(_point(event.start_mark), _point(event.end_mark))
    if isinstance(event, ScalarEvent):
        position.scalar = event.value
    elif isinstance(event, SequenceStartEvent | MappingStartEvent):
        parts = []
        while not isinstance(inner := next_event(), CollectionEndEvent):
            parts.append(_position(inner, next_event, anchors))
        position.end = _point(inner.end_mark)
        if isinstance(event, SequenceStartEvent):
            position.children = dict(enumerate(parts))
        else:
            _pair_up(position, parts)
    if event.anchor is not None:
        anchors[event.anchor] = position
    return position


def _point(mark: Any) -> Point:
    return Point(mark.line, mark.column)


def _pair_up(mapping: Position, parts: list[Position]) -> None:
    merged = []
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if key.scalar == "<<":
            merged += [value] if value.keys else list(value.children.values())
        mapping.keys.setdefault(key.scalar or "", key)
        mapping.children.setdefault(key.scalar or "", value)
    for other in merged:
        mapping.keys = other.keys | mapping.keys
        mapping.children = other.children | mapping.children


def point_within(scalar: Position, lines: Sequence[str], offset: int) -> Point:
    """Where a character of a scalar's value stands, whatever quotes, folding or indentation lie between."""
    wanted = [character for character in (scalar.scalar or "")[: offset + 1] if not character.isspace()]
    found = scalar.start
    line, column = found
    opening = re.match(r"(&\S+\s+)?([\"']|[|>].*)?", lines[line][column:])
    column += opening.end() if opening else 0
    for character in wanted:
        while (column := lines[line].find(character, column)) < 0:
            line, column = line + 1, 0
            if line > scalar.end.line or line >= len(lines):
                return found
        found = Point(line, column)
        column += 1
    return found
