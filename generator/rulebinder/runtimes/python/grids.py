"""Tables with a range on both axes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from .arithmetic import whole
from .errors import BadInput
from .rows import AnyRow, Range, Row
from .tables import Id, RangeTable
from .wording import quoted

Cell = TypeVar("Cell", covariant=True)


class GridTable(RangeTable[AnyRow, Id], Generic[AnyRow, Id, Cell]):
    heads: Mapping[str, Range]
    """The range of each column, by its name."""

    def __init__(self, kind: type[AnyRow], *, heads: dict[str, Range], **fields: Any) -> None:
        RangeTable.__init__(self, kind, heads=MappingProxyType(heads), **fields)

    def cell(self, down: int, across: int) -> Cell:
        """Where the row that holds one number meets the column that holds the other. Raises as `at` does."""
        found: Cell = cell_in(self.at(down), across)
        return found


def cell_in(row: Row, across: int) -> Any:
    table, across = row._table, whole(across)
    if isinstance(across, bool) or not hasattr(across, "__index__"):
        raise BadInput(f"`{table.name}` is asked with a whole number, not {quoted(across)}.", "across")
    for name, span in table.heads.items():
        if across in span:
            return getattr(row, name)
    lows, highs = ([getattr(span, end) for span in table.heads.values()] for end in ("low", "high"))
    covered = Range(None if None in lows else min(lows), None if None in highs else max(highs))
    raise BadInput(f"“{table.title}” has no column for {quoted(across)}: it covers {covered}.", reason="range")
