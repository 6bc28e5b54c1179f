"""A JSON Schema that teaches an editor one game's own columns, row ids, inputs and outputs.

It only suggests and never refuses, so one that is out of date marks nothing right as wrong.
"""

import json
from collections.abc import Iterable
from typing import Any

from rulebinder.load.definitions import definitions
from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.procedures import Procedure
from rulebinder.model.tables import Table
from rulebinder.model.types import INTEGER, Type
from rulebinder.model.values import Prose

Schema = dict[str, Any]


def game_schema(game: Game) -> str:
    """One definition a line, so that a change to one table changes one line."""
    writer = _Writer(game)
    own = {name: writer.table(table) for name, table in game.tables.items()}
    own |= {name: writer.calculator(calculator) for name, calculator in game.calculators.items()}
    own |= {name: _procedure(procedure) for name, procedure in game.procedures.items()}
    own |= sorted(writer.shared.items())
    own["table-names"] = _suggesting(game.tables)
    sections = {"tables": game.tables, "calculators": game.calculators, "procedures": game.procedures}
    named = _adding_to("topic", **{key: _keys(**{n: _ref(n) for n in names}) for key, names in sections.items()})
    columns = _adding_to("table", columns=_values(_adding_to("column", table=_ref("table-names"))))
    inputs = _adding_to("calculator", inputs=_values(_adding_to("input", table=_ref("table-names"))))
    unnamed = _adding_to("topic", tables=_values(columns), calculators=_values(inputs))
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": "Written by `rulebinder editor`."}
    lines = ",\n".join(f"  {_json(name)}: {_json(definition)}" for name, definition in own.items())
    return f'{_json(head | {"allOf": [named, unnamed]})[:-1]}, "definitions": {{\n{lines}\n}}}}\n'


def _procedure(procedure: Procedure) -> Schema:
    step = _suggesting(procedure.steps)
    return _adding_to("procedure", steps=_each(_adding_to("step", next=step, branches=_each(_keys(to=step)))))


def _adding_to(definition: str, **properties: Schema) -> Schema:
    """Keys of the format itself. The editor shows what the first schema says of a key, so this one must say it too."""
    known = definitions()[definition]["properties"]
    said = {
        key: {word: known[key][word] for word in ("description", "type") if word in known[key]} for key in properties
    }
    return _keys(**{key: _beside(schema, said[key]) for key, schema in properties.items()})


def _beside(schema: Schema, words: Schema) -> Schema:
    return words | ({"allOf": [schema]} if "$ref" in schema else schema)  # what stands beside a $ref is ignored


def _values(value: Schema) -> Schema:
    return {"additionalProperties": value}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _keys(**properties: Schema) -> Schema:
    return {"properties": properties}


def _each(item: Schema) -> Schema:
    return {"items": item}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _suggesting(values: Iterable[object]) -> Schema:
    return {"examples": list(values)}


class _Writer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.shared: dict[str, Schema] = {}

    def table(self, table: Table) -> Schema:
        written = {name: column for name, column in table.columns.items() if not column.formula}
        cells = {name: self.field(column.type, column.display, column.text) for name, column in written.items()}
        gap = {"gaps": _each(_keys(**{name: {} for name in table.range_columns}))} if table.range_columns else {}
        return _adding_to("table", rows=_each(_keys(**cells)), **gap)

    def calculator(self, calculator: Calculator) -> Schema:
        given = {name: self.field(one.type, one.display, one.text) for name, one in calculator.inputs.items()}
        given |= {name: self.field(INTEGER, roll.display, roll.text) for name, roll in calculator.rolls.items()}
        expect = {name: self.field(one.type, one.display, one.text) for name, one in calculator.outputs.items()}
        example = _adding_to("example", given=_keys(**given), expect=_keys(**expect))
        return _adding_to("calculator", examples=_each(example))

    def field(self, type: Type, display: Display, text: Prose) -> Schema:
        description = f"{display.label}{display.unit and f' ({display.unit})'}: {type.describe()}. {text.plain}"
        return _beside(self.value(type), {"description": description.strip()})

    def value(self, type: Type) -> Schema:
        if type.of:
            return _each(item) if (item := self.value(type.of)) else {}
        if type.kind in ("choice", "boolean"):
            return _suggesting(type.options or (True, False))
        if not type.target:
            return {}
        ids = self.shared[f"{type.target}-ids"] = _suggesting(self.game.tables[type.target].rows)
        row = _ref(f"{type.target}-ids")
        if type.kind == "pick":
            return _keys(choose={"description": "How many to choose."}, **{"from": _each(row)})
        if type.kind == "reference":
            parts = {"with": {"description": "Its parameters."}, "name": {"description": "A name of its own."}}
            self.shared[f"{type.target}-references"] = ids | {"if": {"type": "object"}, "then": _keys(row=row, **parts)}
            return _ref(f"{type.target}-references")
        return row
