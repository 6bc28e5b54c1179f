"""A JSON Schema that teaches an editor one game's own columns, row ids, inputs and outputs.

It only suggests and never refuses, so one that is out of date marks nothing right as wrong.
"""

import json
from collections.abc import Iterable
from typing import assert_never

from rulebinder.model.calculators import Calculator, Roll
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.procedures import Procedure
from rulebinder.model.tables import Table
from rulebinder.model.types import Type
from rulebinder.model.values import Prose
from rulebinder.scaffold.schema_parts import (
    Schema,
    annotated,
    extending,
    mapping_of,
    mapping_with,
    reference_to,
    sequence_of,
    suggesting,
)

_TABLE_NAMES = "table-names"


def game_schema(game: Game) -> str:
    root: Schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by `rulebinder editor`.",
        "allOf": [_known_entries(game), _any_entry()],
    }
    return _as_text(root, _definitions(game))


def _as_text(root: Schema, definitions: dict[str, Schema]) -> str:
    """One definition a line, so that a change to one table changes one line."""
    members = ", ".join(_member(key, value) for key, value in root.items())
    lines = ",\n".join(f"  {_member(name, definition)}" for name, definition in definitions.items())
    return "{" + members + ', "definitions": {\n' + lines + "\n}}\n"


def _member(key: str, value: object) -> str:
    return f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"


def _known_entries(game: Game) -> Schema:
    """Leads each table, calculator and procedure that the game has today to its own definition."""

    def by_name(names: Iterable[str]) -> Schema:
        return mapping_with({name: reference_to(name) for name in names})

    return extending(
        "topic",
        tables=by_name(game.tables),
        calculators=by_name(game.calculators),
        procedures=by_name(game.procedures),
    )


def _any_entry() -> Schema:
    """Suggests the game's tables to every column and input, even those of an entry that is new."""
    column = extending("column", table=reference_to(_TABLE_NAMES))
    input = extending("input", table=reference_to(_TABLE_NAMES))
    table = extending("table", columns=mapping_of(column))
    calculator = extending("calculator", inputs=mapping_of(input))
    return extending("topic", tables=mapping_of(table), calculators=mapping_of(calculator))


def _definitions(game: Game) -> dict[str, Schema]:
    entries = _EntrySchemas(game)
    definitions = {name: entries.table(table) for name, table in game.tables.items()}
    definitions |= {name: entries.calculator(calculator) for name, calculator in game.calculators.items()}
    definitions |= {name: _procedure(procedure) for name, procedure in game.procedures.items()}
    definitions |= sorted(entries.shared_definitions.items())
    definitions[_TABLE_NAMES] = suggesting(game.tables)
    return definitions


def _procedure(procedure: Procedure) -> Schema:
    step_id = suggesting(procedure.steps)
    branch = mapping_with({"to": step_id})
    step = extending("step", next=step_id, branches=sequence_of(branch))
    return extending("procedure", steps=sequence_of(step))


class _EntrySchemas:
    """Describes tables and calculators, and gathers the definitions that several of them refer to."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.shared_definitions: dict[str, Schema] = {}

    def table(self, table: Table) -> Schema:
        cells = {
            name: self._field(column.type, column.display, column.text)
            for name, column in table.columns.items()
            if not column.formula
        }
        keys = {"rows": sequence_of(mapping_with(cells))}
        if table.range_columns:
            keys["gaps"] = sequence_of(mapping_with({name: {} for name in table.range_columns}))
        return extending("table", **keys)

    def calculator(self, calculator: Calculator) -> Schema:
        inputs = {name: self._field(one.type, one.display, one.text) for name, one in calculator.inputs.items()}
        rolls = {name: self._roll(one) for name, one in calculator.rolls.items()}
        outputs = {name: self._field(one.type, one.display, one.text) for name, one in calculator.outputs.items()}
        example = extending("example", given=mapping_with(inputs | rolls), expect=mapping_with(outputs))
        return extending("calculator", examples=sequence_of(example))

    def _roll(self, roll: Roll) -> Schema:
        """A total may be given as the dice that fell."""
        field = self._field(roll.type, roll.display, roll.text)
        return (
            {"anyOf": [field, sequence_of(field)], "description": field.get("description", "")}
            if roll.is_total
            else field
        )

    def _field(self, type: Type, display: Display, text: Prose) -> Schema:
        heading = f"{display.label} ({display.unit})" if display.unit else display.label
        description = f"{heading}: {type.describe()}. {text.plain}".strip()
        return annotated(self._value(type), {"description": description})

    def _value(self, type: Type) -> Schema:
        match type.kind:
            case "list":
                item = self._value(type.item)
                return sequence_of(item) if item else {}
            case "choice":
                return suggesting(type.options)
            case "boolean":
                return suggesting([True, False])
            case "row":
                return self._row_id(type.target)
            case "reference":
                return self._reference(type.target)
            case "pick":
                options = sequence_of(self._row_id(type.target))
                return mapping_with({"choose": {"description": "How many to choose."}, "from": options})
            case "integer" | "number" | "text" | "dice" | "range" | "table" | "result" | "nothing":
                return {}
            case _:
                assert_never(type.kind)

    def _row_id(self, table: str) -> Schema:
        return self._share(f"{table}-ids", suggesting(self._game.tables[table].rows))

    def _reference(self, table: str) -> Schema:
        """A reference is written as a row's id, or as a mapping."""
        keys: dict[str, Schema] = {
            "row": self._row_id(table),
            "with": {"description": "Its parameters."},
            "name": {"description": "A name of its own."},
        }
        as_id = suggesting(self._game.tables[table].rows)
        as_mapping: Schema = {"if": {"type": "object"}, "then": mapping_with(keys)}
        return self._share(f"{table}-references", as_id | as_mapping)

    def _share(self, name: str, definition: Schema) -> Schema:
        self.shared_definitions[name] = definition
        return reference_to(name)
