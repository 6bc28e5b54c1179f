"""Rows, and the cells that are more than one value."""

from typing import Any, ClassVar, Generic, TypeVar

from .entries import Entry
from .frozen import Record, plain
from .wording import words


class Row(Entry):
    """Each row exists once, so two are equal only if they are the same row."""

    _table: ClassVar[Any]
    id: str
    name: str

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data; a cell that points to a row gives its id."""
        return {name: plain(getattr(self, name)) for name in ("id", "name", "text", *self._table.columns)}

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        cells = (f"{name}={brief(getattr(self, name))}" for name in ("id", "name", *self._table.columns))
        return f"{type(self).__name__}({', '.join(cells)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _find, (type(self), self.id)

    def _plain(self) -> str:
        return self.id


def _find(kind: type[Row], id: str) -> Any:
    return kind._table.row(id)


def brief(value: object) -> str:
    """A repr in which a row stands as its id, since rows may point to each other in a circle."""
    if isinstance(value, tuple):
        items = ", ".join(map(brief, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    if isinstance(value, Row):
        return f"<{value.id}>"
    return f"<{value}>" if isinstance(value, Record) else repr(value)


AnyRow = TypeVar("AnyRow", bound=Row, covariant=True)


class Reference(Record, Generic[AnyRow]):
    """A row with parameters, perhaps under a name of its own."""

    row: AnyRow
    name: str
    parameters: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} ({words(self.parameters)})" if self.parameters else self.name


class Pick(Record, Generic[AnyRow]):
    """A choice of some rows out of several."""

    choose: int
    options: tuple[AnyRow, ...]

    def __str__(self) -> str:
        return f"{self.choose} of {words(self.options)}"


class Range(Record):
    """Whole numbers from `low` to `high`, both included. An open end is None."""

    low: int | None
    high: int | None

    def __init__(self, low: int | None, high: int | None) -> None:
        self.__dict__.update(low=low, high=high)

    def __contains__(self, value: int) -> bool:
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)

    def __str__(self) -> str:
        if self.low is None:
            return "any" if self.high is None else f"{self.high} or less"
        if self.high is None:
            return f"{self.low}+"
        if self.low == self.high:
            return str(self.low)
        joiner = " to " if self.low < 0 else "–"
        return f"{self.low}{joiner}{self.high}"
