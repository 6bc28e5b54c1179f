"""Adds to tables and calculators the parts that no formula depends on: checks, examples and presets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulebinder.check.arrangements import read_arrangement
from rulebinder.check.calculators.examples import read_example
from rulebinder.check.cells import spend_cells
from rulebinder.check.formulas import FormulaReader
from rulebinder.check.sheets import with_starts
from rulebinder.check.world import World
from rulebinder.diagnostics import suggest
from rulebinder.formula import AlreadyReported
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Example, Presets
from rulebinder.model.formulas.expressions import Name, walk
from rulebinder.model.formulas.extents import Extent
from rulebinder.model.tables import Table, TableCheck
from rulebinder.model.types import BOOLEAN


def complete_table(table: Table, node: Node, world: World) -> Table:
    """A derived column with an error is left out."""
    columns = {}
    for name, column in table.columns.items():
        with suppress(AlreadyReported):
            world.column_type(table.id, name)
            columns[name] = world.derived.get((table.id, name), column)
    checks = [_check(table, check, world) for check in node["checks"]]
    # Checks are matched with their places by order, so one with an error takes the others with it.
    table = replace(table, columns=columns, checks=tuple(filter(None, checks)) if all(checks) else ())
    return replace(table, arrangement=read_arrangement(table, node))


def _check(table: Table, node: Node, world: World) -> TableCheck | None:
    formulas = FormulaReader.for_rows(table.id, world)
    that = formulas.formula(node["that"], BOOLEAN)
    message = formulas.message(node["message"], that, False)
    exceptions = [world.catalog.find_member(table.id, id) for id in node["except"]]
    if not that or not message:
        return None
    each_row = any(isinstance(part, Name) and part.name == "row" for part in walk(that.body) + walk(message.body))
    if exceptions and not each_row:
        node["except"].error(
            "bad-value", "this check is not made row by row", "use `row` in it, or remove `except`", key=True
        )
    world.spend_on_rows(node, len(table.rows) if each_row else 1, formulas.steps)
    return TableCheck(that, message, each_row, tuple(filter(None, exceptions)))


def complete_calculator(calculator: Calculator, node: Node, world: World) -> Calculator:
    calculator = with_starts(calculator, node["sheet"]["starts"], world)
    examples = tuple(_examples(node["examples"], calculator, world))
    return replace(
        calculator, examples=examples, presets=_presets(node["presets"], calculator, world) if node["presets"] else None
    )


def _examples(nodes: Node, calculator: Calculator, world: World) -> Iterator[Example]:
    """A base's example that no longer fits the calculator is dropped."""
    for node in nodes:
        if not node.is_inherited:
            yield read_example(node, calculator, world.catalog)
            continue
        with world.catalog.report.set_aside() as errors:
            example = read_example(node, calculator, world.catalog)
        if not errors:
            yield example


def _presets(node: Node, calculator: Calculator, world: World) -> Presets | None:
    table = world.catalog.find("table", node["table"])
    if table is None:
        return None
    formulas = FormulaReader.for_rows(table, world)
    inputs = {}
    for name, written in node["inputs"].items():
        if name not in calculator.inputs:
            written.error(
                "unknown-name", f"this calculator has no input `{name}`", suggest(name, calculator.inputs), key=True
            )
        elif formula := formulas.formula(written, calculator.inputs[name].type):
            inputs[name] = formula
            spend_cells(written, world.row_count(table), Extent(items=formulas.last_extent.items))
    world.spend_on_rows(node, world.row_count(table), formulas.steps + calculator.steps)
    return Presets(table, inputs) if len(inputs) == len(node["inputs"].value) else None
