"""Turns what generated code gives back into the model's values, and those into words for a message."""

from collections.abc import Mapping
from typing import Any

from rulebinder.emit.records import note_record, source_record
from rulebinder.model.entries import Note, Source
from rulebinder.model.types import Type
from rulebinder.model.values import Plain, Prose, Range, RowRef, Value
from rulebinder.present.figures import spelt
from rulebinder.runtimes import python as runtime


def as_plain(value: Any) -> Plain:
    if isinstance(value, tuple | list | range):
        return tuple(map(as_plain, value))
    if isinstance(value, runtime.Row):
        return value.id
    plain: Plain = str(value) if isinstance(value, runtime.Dice) else value
    return plain


def as_cell(value: Any, type: Type) -> Value:
    if isinstance(value, tuple):
        return tuple(as_cell(item, type.item) for item in value)
    if isinstance(value, runtime.Row):
        return RowRef(type.target, value.id)
    cell: Value = Prose(value, value) if type.kind == "text" and value is not None else value
    return cell


def as_running(record: Any) -> Any:
    """A record of `emit.records` as its source in a generated module would give it."""
    if type(record) is dict:
        return {key: value if type(value) in (str, int) else as_running(value) for key, value in record.items()}
    match record:
        case list() | tuple():
            return type(record)(map(as_running, record))
        case Range():
            return runtime.Range(record.low, record.high)
        case Source():
            return runtime.Source(**source_record(record))
        case Note():
            return runtime.Note(**note_record(record))
    return record


def spelt_inputs(given: Mapping[str, Plain]) -> str:
    return ", ".join(f"{name}={spelt(value)}" for name, value in given.items())[:400] or "no inputs"
