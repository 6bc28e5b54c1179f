"""A table that is typed as a grid, with a range for each row and for each column.

To everything but its lookup, its drawing and its export, it is an ordinary table.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.model.frozen import freeze
from rulebinder.model.values import Range

DOWN = "down"
"""The column that holds each row's range."""


@dataclass(frozen=True, slots=True)
class Grid:
    down: str
    across: str
    """What the two axes are called."""
    heads: Mapping[str, Range]
    """By the name of the column under each."""

    def __post_init__(self) -> None:
        freeze(self, "heads")


def row_id(span: Range) -> str:
    """`1-3`, `17-up`, `to-minus-1`."""
    low, high = (str(end).replace("-", "minus-") for end in (span.low, span.high))
    if span.low is None:
        return f"to-{high}"
    if span.high is None:
        return f"{low}-up"
    return low if low == high else f"{low}-{high}"


def column_name(span: Range) -> str:
    return f"at_{row_id(span).replace('-', '_')}"
