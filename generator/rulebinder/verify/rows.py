"""Works out the formulas that belong to a table's rows: derived cells, checks and presets."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import Any

from rulebinder.check.game import CheckedGame
from rulebinder.emit.code import loop_variables
from rulebinder.emit.python.formulas import Translator
from rulebinder.emit.python.imports import imports
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Preset
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.tables import Table, TableCheck
from rulebinder.model.values import Value
from rulebinder.runtimes.python import RulesError
from rulebinder.verify.values import as_cell, as_plain

_ADVICE = "correct the row, or let the formula allow for it"


class RowRunner:
    def __init__(self, checked: CheckedGame, module: ModuleType) -> None:
        self.checked, self.game, self.module = checked, checked.game, module
        self.failed: set[str] = set()
        """The tables and calculators that could not be worked out."""
        self._names = Module(self.game)

    def _function(self, formula: Formula) -> Callable[[object], Any]:
        """The formula as a function of a row of the running module."""
        names = self._names
        names.hidden.clear()
        body = Translator(Scope(names, {"row", *loop_variables([formula])})).kept(formula.body)
        namespace = vars(self.module)
        exec("\n".join([imports(body, names, "."), *names.aliases(), f"_of_row = lambda row: {body}"]), namespace)
        function: Callable[[object], Any] = namespace["_of_row"]
        return function

    def _rows(self, table: str) -> Sequence[Any]:
        rows: Sequence[Any] = self.module.meta.tables[table].rows
        return rows

    def finished_tables(self, runnable: Collection[str], needs: Mapping[str, set[str]]) -> dict[str, Table]:
        """Every table, with its derived cells. The tables' checks are made too."""
        tables = dict(self.game.tables)
        derived: dict[str, dict[str, list[Value]]] = {}
        for table, column in self.checked.derived:
            if table in runnable and self.failed.isdisjoint(needs[table]):
                cells = self._derive(tables[table], column)
                if table not in self.failed:
                    derived.setdefault(table, {})[column] = cells
        for name in runnable:
            if name in tables and self.failed.isdisjoint(needs[name]):
                for check, node in zip(tables[name].checks, self.checked.nodes[name]["checks"], strict=False):
                    self._check(name, check, node)
        return tables | {name: _with_cells(tables[name], columns) for name, columns in derived.items()}

    def _derive(self, table: Table, name: str) -> list[Value]:
        """The column's cells. The running module's rows get them too, for later formulas to read."""
        column = table.columns[name]
        assert column.formula
        work_out = self._function(column.formula)
        cells = []
        for row in self._rows(table.id):
            try:
                value = work_out(row)
            except RulesError as error:
                node = self.checked.nodes[table.id]["columns"][name]["formula"]
                node.error("formula-failed", f"this has no value for the row `{row.id}`. {error}", _ADVICE)
                self.failed.add(table.id)
                break
            vars(row)[name] = value
            cells.append(as_cell(value, column.type))
        return cells

    def _check(self, table: str, check: TableCheck, node: Node) -> None:
        holds, message = self._function(check.that), self._function(check.message)
        rows = self._rows(table)
        for row in rows if check.each_row else rows[:1]:
            try:
                if holds(row):
                    if row.id in check.exceptions and not node.is_inherited:  # a variant may have put the row right
                        node["except"].error("check-failed", f"`{row.id}` passes this check", "take it out of `except`")
                elif not check.each_row:
                    node["that"].error("check-failed", message(row), "correct the table")
                elif row.id not in check.exceptions:
                    advice = f"correct it; if the source is wrong, add a note and list it under `except` ({node.place})"
                    self.checked.members[table][row.id]["id"].error("check-failed", message(row), advice)
            except RulesError as error:
                node["that"].error("formula-failed", f"this has no value for the row `{row.id}`. {error}", _ADVICE)
                return

    def with_presets(self, calculator: Calculator) -> Calculator:
        assert calculator.presets
        inputs = self.module.meta.calculators[calculator.id].inputs
        functions = {name: self._function(formula) for name, formula in calculator.presets.inputs.items()}
        presets = []
        for row in self._rows(calculator.presets.table):
            given = {}
            for name, work_out in functions.items():
                try:
                    given[name] = as_plain(inputs[name].check(work_out(row)))
                except RulesError as error:
                    node = self.checked.nodes[calculator.id]["presets"]["inputs"][name]
                    node.error("formula-failed", f"this gives no input for the row `{row.id}`. {error}", _ADVICE)
                    return calculator
            presets.append(Preset(row.id, row.name, given))
        return replace(calculator, presets=replace(calculator.presets, rows=tuple(presets)))


def _with_cells(table: Table, columns: Mapping[str, Sequence[Value]]) -> Table:
    rows = {}
    for place, (id, row) in enumerate(table.rows.items()):
        derived = {name: cells[place] for name, cells in columns.items()}
        rows[id] = replace(row, cells={**row.cells, **derived})
    return replace(table, rows=rows)
