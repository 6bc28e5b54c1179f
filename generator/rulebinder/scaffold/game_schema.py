"""A JSON Schema that teaches an editor one game's own columns, row ids, inputs and outputs.

It only suggests and never refuses, so one that is out of date marks nothing right as wrong.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import INTEGER, Type
from rulebinder.model.values import Prose

Schema = dict[str, Any]


def game_schema(game: Game) -> str:
    """One definition a line, so that a change to one table changes one line."""
    writer = _Writer(game)
    definitions = {name: writer.table(table) for name, table in game.tables.items()}
    definitions |= {name: writer.calculator(calculator) for name, calculator in game.calculators.items()}
    for name, procedure in game.procedures.items():
        step = _suggesting({id: step.title for id, step in procedure.steps.items()})
        definitions[name] = _keys(steps=_each(_keys(next=step, branches=_each(_keys(to=step)))))
    definitions |= {f"{name}-ids": writer.ids(name) for name in sorted(writer.pointed_to)}
    definitions["table-names"] = _suggesting({name: table.title for name, table in game.tables.items()})
    points = {"additionalProperties": _keys(table=_ref("table-names"))}
    sections = {"tables": game.tables, "calculators": game.calculators, "procedures": game.procedures}
    lines = [f"  {_json(name)}: {_json(definition)}" for name, definition in definitions.items()]
    root = {section: _keys(**{name: _ref(name) for name in names}) for section, names in sections.items()}
    anywhere = _keys(
        tables={"additionalProperties": _keys(columns=points)},
        calculators={"additionalProperties": _keys(inputs=points)},
    )
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": "Written by `rulebinder editor`."}
    body = _json(head | {"allOf": [_keys(**root), anywhere]})
    return f'{body[:-1]}, "definitions": {{\n' + ",\n".join(lines) + "\n}}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _keys(**properties: Schema) -> Schema:
    return {"properties": properties}


def _each(item: Schema) -> Schema:
    return {"items": item}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _suggesting(values: Mapping[str, str] | Iterable[object]) -> Schema:
    described = {"enumDescriptions": list(values.values())} if isinstance(values, Mapping) else {}
    return {"anyOf": [{"enum": list(values), **described}, {}]}


class _Writer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.pointed_to: set[str] = set()

    def ids(self, table: str) -> Schema:
        return _suggesting({id: row.title for id, row in self.game.tables[table].rows.items()})

    def table(self, table: Table) -> Schema:
        written = {name: column for name, column in table.columns.items() if not column.formula}
        cells = {name: self.field(column.type, column.display, column.text) for name, column in written.items()}
        gap = {"gaps": _each(_keys(**{name: {} for name in table.range_columns}))} if table.range_columns else {}
        return _keys(rows=_each(_keys(**cells)), **gap)

    def calculator(self, calculator: Calculator) -> Schema:
        given = {name: self.field(one.type, one.display, one.text) for name, one in calculator.inputs.items()}
        given |= {name: self.field(INTEGER, roll.display, roll.text) for name, roll in calculator.rolls.items()}
        expect = {name: self.field(one.type, one.display, one.text) for name, one in calculator.outputs.items()}
        return _keys(examples=_each(_keys(given=_keys(**given), expect=_keys(**expect))))

    def field(self, type: Type, display: Display, text: Prose) -> Schema:
        description = f"{display.label}{display.unit and f' ({display.unit})'}: {type.describe()}. {text.plain}"
        value = self.value(type)
        return {"description": description.strip(), **({"allOf": [value]} if "$ref" in value else value)}

    def value(self, type: Type) -> Schema:
        if type.of:
            return _each(item) if (item := self.value(type.of)) else {}
        if type.kind in ("choice", "boolean"):
            return _suggesting(type.options or (True, False))
        if not type.target:
            return {}
        self.pointed_to.add(type.target)
        row = _ref(f"{type.target}-ids")
        if type.kind == "pick":
            return _keys(choose={"description": "How many to choose."}, **{"from": _each(row)})
        if type.kind == "reference":
            parts = {"with": {"description": "Its parameters."}, "name": {"description": "A name of its own."}}
            return {"allOf": [row], **_keys(row=row, **parts)}
        return row
