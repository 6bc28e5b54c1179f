"""How the importer treats each kind of column. A new kind is a type error here, and nowhere else in `exchange`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import assert_never, get_args

from rulebinder.exchange.infer import values
from rulebinder.model.kinds import Kind
from rulebinder.present.notation import Written


@dataclass(frozen=True)
class ColumnKind:
    read: Callable[[str, values.ColumnFormat], Written]
    """Reads one value: a cell, or an item of a list. Raises ScalarError."""
    can_be_asked: bool = False
    """`--type` takes its bare name."""
    can_be_listed: bool = True
    is_prose: bool = False
    """Any cell is a value, even a dash, and may hold links."""
    is_braced: bool = False
    """A value may be a mapping in braces, whose commas do not separate the items of a list."""


@cache
def column_kind(kind: Kind) -> ColumnKind:
    match kind:
        case "integer":
            return ColumnKind(values.integer, can_be_asked=True)
        case "number":
            return ColumnKind(values.number, can_be_asked=True)
        case "boolean":
            return ColumnKind(values.boolean, can_be_asked=True)
        case "text":
            return ColumnKind(values.as_typed, can_be_asked=True, is_prose=True)
        case "choice":
            return ColumnKind(values.choice, can_be_asked=True)
        case "dice":
            return ColumnKind(values.dice, can_be_asked=True)
        case "range":
            return ColumnKind(values.span, can_be_asked=True, can_be_listed=False)
        case "row":
            return ColumnKind(values.row)
        case "reference":
            return ColumnKind(values.reference, is_braced=True)
        case "pick":
            return ColumnKind(values.pick, can_be_listed=False, is_braced=True)
        case "list" | "table" | "result" | "nothing":  # a list is read item by item, and no column holds the others
            return ColumnKind(values.as_typed, can_be_listed=False)
        case _:
            assert_never(kind)


ASKABLE_KINDS: tuple[Kind, ...] = tuple(kind for kind in get_args(Kind) if column_kind(kind).can_be_asked)
