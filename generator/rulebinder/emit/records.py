"""The data of a game as both packages hold it. Each emitter spells these records in its own language."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeAlias, assert_never

from rulebinder.emit.sheets import sheet_record
from rulebinder.model.calculators import Calculator, Definition, Input, Roll
from rulebinder.model.entries import Display, Entry, Note, Source
from rulebinder.model.games import Game, Topic
from rulebinder.model.procedures import Procedure
from rulebinder.model.tables import Row, Table
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value, WrittenFraction, WrittenInteger
from rulebinder.present.amounts import unit_records
from rulebinder.present.language import term

Record: TypeAlias = dict[str, Any]


def filled(**fields: object) -> Record:
    """The fields that say something: the runtime has a default for each of the others."""
    return {name: value for name, value in fields.items() if value}


def source_record(source: Source) -> Record:
    return filled(title=source.title, page=source.page, section=source.section)


def note_record(note: Note) -> Record:
    rest = filled(printed=note.printed, credit=note.credit, column=note.column)
    return {"kind": note.kind, "text": note.text.plain, **rest}


def _described(entry: Entry | Game, inherited: Source | None = None) -> Record:
    source = None if entry.source == inherited else entry.source
    return filled(text=entry.text.plain, aliases=entry.aliases, source=source, notes=entry.notes)


def _named(entry: Entry, site: str) -> Record:
    return {"name": entry.id, "title": entry.title, "url": site + entry.url, **_described(entry)}


def game_record(game: Game, site: str) -> Record:
    topics = [_topic(topic, site) for topic in game.topics.values()]
    about = {"id": game.id, "title": game.title, "url": site + game.url, **_described(game)}
    constants = {name: constant.value for name, constant in game.constants.items()}
    return about | filled(credit=game.credit.plain, topics=topics, constants=constants) | variant_record(game)


def variant_record(game: Game) -> Record:
    tag = game.language.tag
    return filled(extends=game.base and game.base.id, printing=game.printing, language=tag if tag != "en" else "")


def _topic(topic: Topic, site: str) -> Record:
    return {"id": topic.id, "title": topic.title, "url": site + topic.url, **_described(topic)}


def table_record(table: Table, site: str) -> Record:
    """All but its rows."""
    extras = filled(
        columns=tuple(table.columns),
        links={name: column.type.item.target for name, column in table.columns.items() if column.type.item.target},
        ranges=table.range_columns,
        heads=table.grid and dict(table.grid.heads),
        die=table.die,
        gaps=tuple({"ranges": dict(gap.ranges), "text": gap.text.plain} for gap in table.gaps),
        formerly={old: row.id for row in table.rows.values() for old in row.formerly},
    )
    return _named(table, site) | extras


def row_records(table: Table, site: str) -> list[Record]:
    return [_row(row, table, site) for row in table.rows.values()]


def _row(row: Row, table: Table, site: str) -> Record:
    cells = {name: _cell(row.cells[name]) for name in table.columns}
    return {"id": row.id, "name": row.title, **cells, "url": site + row.url, **_described(row, table.source)}


def _cell(value: Value) -> object:
    """A row is its id here: the runtime links the tables once they all exist."""
    match value:
        case Prose():
            return value.plain
        case RowRef():
            return value.id
        case Reference():
            return {"row": value.row.id, "name": value.name} | filled(parameters=_cell(value.parameters))
        case Pick():
            return {"choose": value.choose, "options": _cell(value.options)}
        case tuple():
            return tuple(map(_cell, value))
        case WrittenInteger():
            return int(value)
        case WrittenFraction():
            return Fraction(value)
        case int() | Fraction() | str() | Dice() | Range() | None:
            return value
        case _:
            assert_never(value)


def procedure_record(procedure: Procedure, site: str) -> Record:
    steps = [
        {"id": step.id, "name": step.title, "url": site + step.url, **_described(step, procedure.source)}
        | filled(branches=[{"label": branch.label, "to": branch.to} for branch in step.branches])
        for step in procedure.steps.values()
    ]
    return _named(procedure, site) | {"steps": steps}


def calculator_record(calculator: Calculator, tables: Mapping[str, Table], site: str) -> Record:
    return _named(calculator, site) | filled(
        inputs=[_input(input, tables) for input in calculator.inputs.values()],
        rolls=[_roll(roll) for roll in calculator.rolls.values()],
        outputs=[_output(output) for output in calculator.outputs.values()],
        sheet=calculator.sheet and sheet_record(calculator.sheet),
    )


def display_record(display: Display, type: Type) -> Record:
    shown = filled(unit=term(display.unit), prefix=term(display.prefix), signed=display.signed, empty=display.empty)
    shown |= filled(units=unit_records(display.mixed_units), quantities=display.quantities)
    return {"label": display.label, "type": type.item.kind, **shown}


def _field(part: Input | Roll | Definition, type: Type) -> Record:
    shape = filled(list=type.kind == "list", optional=type.optional, table=type.item.target, text=part.text.plain)
    return {"name": part.name, **display_record(part.display, type), **shape}


def _input(input: Input, tables: Mapping[str, Table]) -> Record:
    table = tables.get(input.type.item.target)
    is_any_row = table is not None and len(input.options) == len(table.rows)
    step = None if input.step == 1 else input.step
    options = () if is_any_row else input.options
    domain = {"default": input.default, "min": input.low, "max": input.high}
    return (
        _field(input, input.type)
        | {name: value for name, value in domain.items() if value is not None}
        | filled(required=input.required, step=step, options=options)
        | filled(max_items=input.max_items, unique=input.unique)
    )


def _roll(roll: Roll) -> Record:
    ends = {"min": roll.low, "max": roll.high} if roll.type.item.is_numeric else {}
    return _field(roll, replace(roll.type, optional=True)) | ends | filled(max_items=roll.max_items, after=roll.after)


def _output(output: Definition) -> Record:
    return _field(output, output.type) | filled(feeds=output.feeds)
