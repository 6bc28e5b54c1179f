"""Answers a formula's questions about the game. What holds a formula is read when first asked for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from rulebinder import limits
from rulebinder.check.calculators.calculator import CalculatorReader
from rulebinder.check.calculators.ordering import report_cycle
from rulebinder.check.catalog import Catalog
from rulebinder.check.cells import spend_cells
from rulebinder.check.constants import read_constant
from rulebinder.check.declared_types import read_type
from rulebinder.check.entries import Holder
from rulebinder.check.formulas import FormulaReader
from rulebinder.check.functions import read_function
from rulebinder.diagnostics.budget import Meter
from rulebinder.formula import AlreadyReported
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.extents import Extent, extent_of, join
from rulebinder.model.shared import Function, NamedConstant
from rulebinder.model.tables import Column, Table
from rulebinder.model.types import Type

_ROW_STEPS = 20  # what it costs to start a formula for one row


class World:
    def __init__(self, catalog: Catalog, tables: Mapping[str, Table], holders: Mapping[str, Holder]) -> None:
        self.catalog = catalog
        self.calculators: dict[str, Calculator] = {}
        constants = {name: read_constant(catalog.declarations[name], catalog) for name in catalog.names("constant")}
        self.constants = {name: constant for name, constant in constants.items() if constant}
        self.functions: dict[str, Function] = {}
        self.derived: dict[tuple[str, str], Column] = {}
        """In an order in which they can be worked out."""
        self.table_steps = 0
        """An upper bound on the work of all derived cells, table checks and presets."""
        self._tables = tables
        self._holders = holders
        self._extents: dict[tuple[str, str], Extent] = {}
        self._depths: dict[str, int] = {}
        """Of each derived column, calculator and function that has been read; 0 if it has an error."""
        self._reading: dict[str, int] = {}

    @property
    def table_names(self) -> Iterable[str]:
        return self.catalog.names("table")

    @property
    def calculator_names(self) -> Iterable[str]:
        return self.catalog.names("calculator")

    @property
    def constant_names(self) -> Iterable[str]:
        return self.catalog.names("constant")

    @property
    def function_names(self) -> Iterable[str]:
        return self.catalog.names("function")

    def constant(self, name: str) -> NamedConstant | None:
        if self.catalog.is_a("constant", name) and name not in self.constants:
            raise AlreadyReported
        return self.constants.get(name)

    def function(self, name: str) -> Function | None:
        if not self.catalog.is_a("function", name):
            return None
        self._once(name, self.catalog.declarations[name].node, lambda: self._read_function(name))
        return self.functions[name]

    def spend_on_copy(self, name: str, parts: int) -> None:
        self.catalog.declarations[name].node.spend(Meter.FORMULA_CHARACTERS, parts)

    def may_be_declared(self, name: str) -> bool:
        return self.catalog.may_be_declared(name)

    def has_table(self, name: str) -> bool:
        return self.catalog.is_a("table", name)

    def table(self, name: str) -> Table:
        if name not in self._tables or not self.catalog.is_whole(name):
            raise AlreadyReported
        return self._tables[name]

    def row_ids(self, table: str) -> Mapping[str, object]:
        return self.table(table).rows

    def row_count(self, table: str) -> int:
        return len(self.catalog.members[table])

    def column_names(self, table: str) -> Iterable[str]:
        return self.catalog.declarations[table].node["columns"].value or ()

    def range_columns(self, table: str) -> tuple[str, ...]:
        if table not in self._tables or list(self._tables[table].columns) != list(self.column_names(table)):
            raise AlreadyReported
        return self._tables[table].range_columns

    def grid_columns(self, table: str) -> tuple[str, ...]:
        grid = self.table(table).grid
        return tuple(grid.heads) if grid else ()

    def column_type(self, table: str, column: str) -> Type | None:
        if table not in self._tables:
            raise AlreadyReported
        if column not in self.column_names(table):
            return None
        if column not in self._tables[table].columns:
            raise AlreadyReported
        node = self.catalog.declarations[table].node["columns"][column]
        if not node["formula"]:
            return self._tables[table].columns[column].type
        self._once(f"{table}.{column}", node["formula"], lambda: self._derive(table, column, node))
        return self.derived[table, column].type

    def calculator(self, name: str) -> Calculator | None:
        if not self.catalog.is_a("calculator", name):
            return None
        self._once(name, self.catalog.declarations[name].node, lambda: self._read_calculator(name))
        return self.calculators[name]

    def column_extent(self, table: str, column: str) -> Extent:
        if (table, column) not in self._extents:
            rows = self._tables[table].rows.values() if table in self._tables else ()
            attribute = {"id": "id", "name": "title", "text": "text"}.get(column)
            cells: set[Any] = {getattr(row, attribute) if attribute else row.cells[column] for row in rows}
            cells.discard(None)
            if {*map(type, cells)} == {int}:
                cells = {min(cells), max(cells)}
            elif {*map(type, cells)} == {str}:
                cells = {max(cells, key=len)}
            self._extents[table, column] = join(map(extent_of, cells))
        return self._extents[table, column]

    def output_extent(self, calculator: str, output: str) -> Extent:
        return self._extents[calculator, output]

    def calculator_steps(self, calculator: str) -> int:
        return self.calculators[calculator].steps

    def spend_on_rows(self, node: Node, rows: int, steps: int) -> None:
        self.table_steps += rows * steps
        node.spend(Meter.STEPS, rows * (steps + _ROW_STEPS))

    def _once(self, key: str, node: Node, read: Callable[[], bool]) -> None:
        if key in self._reading:
            report_cycle(node, list(self._reading)[list(self._reading).index(key) :], "break the circle")
            raise AlreadyReported
        if key not in self._depths:
            self._reading[key] = 1
            too_deep = len(self._reading) > limits.CALL_DEPTH
            succeeded = not too_deep and read()
            depth = self._reading.pop(key)
            if too_deep or (succeeded and depth > limits.CALL_DEPTH):
                chain = "calculators, functions and derived columns"
                message = f"`{key}` is in a chain of {chain} past the limit of {limits.CALL_DEPTH}"
                node.error("limit", message, "merge some of them", key=True)
                self.calculators.pop(key, None)
            self._depths[key] = depth if succeeded and depth <= limits.CALL_DEPTH else 0
        if not self._depths[key]:
            raise AlreadyReported
        if asker := next(reversed(self._reading), None):
            self._reading[asker] = max(self._reading[asker], self._depths[key] + 1)

    def _derive(self, table: str, name: str, node: Node) -> bool:
        wanted = read_type(node, self.catalog) if node["type"] else None
        if node["type"] and not wanted:
            return False
        formulas = FormulaReader.for_rows(table, self)
        formula = formulas.stored(node["formula"], wanted)
        if formula:
            self.derived[table, name] = replace(
                self._tables[table].columns[name], type=formula.type, formula=formula, default=None
            )
            self._extents[table, name] = formulas.last_extent
            spend_cells(node, self.row_count(table), formulas.last_extent)
            self.spend_on_rows(node, self.row_count(table), formulas.steps + formulas.last_extent.items)
        return formula is not None

    def _read_function(self, name: str) -> bool:
        if function := read_function(self.catalog.declarations[name], self):
            self.functions[name] = function
        return function is not None

    def _read_calculator(self, name: str) -> bool:
        declaration = self.catalog.declarations[name]
        if not declaration.node:
            return False
        reader = CalculatorReader(declaration, self._holders[declaration.topic], self)
        if calculator := reader.read():
            self.calculators[name] = calculator
            self._extents.update({(name, output): reader.formulas.extents[output] for output in calculator.outputs})
        return calculator is not None
