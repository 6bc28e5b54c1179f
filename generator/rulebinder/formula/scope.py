"""What a formula can ask about the game around it."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from rulebinder.model.calculators import Calculator
from rulebinder.model.types import Type


class World(Protocol):
    """A game's tables and calculators. A method raises AlreadyReported for one that has an error."""

    @property
    def table_names(self) -> Iterable[str]: ...

    @property
    def calculator_names(self) -> Iterable[str]: ...

    def has_table(self, name: str) -> bool: ...

    def row_ids(self, table: str) -> Mapping[str, object]: ...

    def column_names(self, table: str) -> Iterable[str]: ...

    def range_columns(self, table: str) -> tuple[str, ...]: ...

    def column_type(self, table: str, column: str) -> Type | None: ...

    def calculator(self, name: str) -> Calculator | None: ...

    def may_be_declared(self, name: str) -> bool:
        """Whether the name stands in a part of a file that could not be read."""


class Locals(Protocol):
    """The names of one calculator, or `row`."""

    @property
    def names(self) -> Iterable[str]: ...

    def type_of(self, name: str) -> Type | None: ...
