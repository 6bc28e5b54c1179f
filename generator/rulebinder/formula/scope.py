"""What a formula can ask about the game around it."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from rulebinder.model.calculators import Calculator
from rulebinder.model.shared import Function, NamedConstant
from rulebinder.model.types import Type


class World(Protocol):
    """All that a game declares. A method raises AlreadyReported for what has an error."""

    @property
    def table_names(self) -> Iterable[str]: ...

    @property
    def calculator_names(self) -> Iterable[str]: ...

    def has_table(self, name: str) -> bool: ...

    def row_ids(self, table: str) -> Mapping[str, object]: ...

    def column_names(self, table: str) -> Iterable[str]: ...

    def range_columns(self, table: str) -> tuple[str, ...]: ...

    def grid_columns(self, table: str) -> tuple[str, ...]:
        """Those under the heads of a grid; none for any other table."""

    def column_type(self, table: str, column: str) -> Type | None: ...

    def calculator(self, name: str) -> Calculator | None: ...

    @property
    def constant_names(self) -> Iterable[str]: ...

    @property
    def function_names(self) -> Iterable[str]: ...

    def constant(self, name: str) -> NamedConstant | None: ...

    def function(self, name: str) -> Function | None: ...

    def spend_on_copy(self, name: str, parts: int) -> None:
        """Counts one use of a constant or function against the limit on all formulas."""

    def may_be_declared(self, name: str) -> bool:
        """Whether the name stands in a part of a file that could not be read."""


class Locals(Protocol):
    """The names of one calculator, or `row`."""

    @property
    def names(self) -> Iterable[str]: ...

    def type_of(self, name: str) -> Type | None: ...
