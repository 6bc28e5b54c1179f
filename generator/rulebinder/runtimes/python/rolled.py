"""The result of a roll on a table, and of each roll within it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, Literal, Self

from .dice import Rng
from .frozen import Record
from .rows import AnyRow

CUT_SHORT = " (cut short)"
"""It ends the text of a roll that met a limit."""


class Rolled(Record):
    """A roll, with the rolls inside it."""

    kind: Literal["table", "dice", "several", "chance", "text"] = "text"
    label: str = ""
    """What was rolled: `2d4`, `Trinkets`."""
    total: int = 0
    """What the dice showed, with any modifier. Of several rolls on a table, how many were asked for."""
    row: Any = None
    text: str = ""
    parts: "tuple[Rolled, ...]" = ()
    """The rolls within `text`, in order."""
    cells: "Mapping[str, Rolled]" = MappingProxyType({})
    """The row's cells that hold a roll, filled in. Only the outermost roll has them."""
    cut_short: bool = False
    _pieces: "tuple[str | Rolled, ...]" = ()
    _origin: Any = None
    """What it takes to roll it again."""

    def again(self, part: "Rolled | None" = None, rng: Rng | None = None) -> Self:
        """A result in which this part, at any depth, is rolled again and all else stays. Raises BadInput."""
        from .rolling.tables import again

        result: Self = again(self, part or self, rng)
        return result

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "kind": self.kind,
            "label": self.label,
            "total": self.total,
            "table": self.row and self.row._table.name,
            "row": self.row and self.row.id,
            "text": self.text,
            "parts": [part.to_dict() for part in self.parts],
            "cells": {name: cell.to_dict() for name, cell in self.cells.items()},
            "cut_short": self.cut_short,
        }

    def _fall(self) -> tuple[object, ...]:
        return self.kind, self.total, self.row, self.parts, tuple(self.cells.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rolled) and self._fall() == other._fall()

    def __hash__(self) -> int:
        return hash(self._fall())

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        row = f" row={self.row!r}," if self.row else ""
        return f"{type(self).__name__}(total={self.total},{row} text={self.text!r})"


class TableRoll(Rolled, Generic[AnyRow]):
    kind: Literal["table"] = "table"
    total: int
    row: AnyRow
