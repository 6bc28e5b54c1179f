"""A game's type declarations."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rulebinder.emit.code import about, attribute_lines, class_name, formula_lines, generated_notice, table_class
from rulebinder.emit.js.game import ERRORS
from rulebinder.emit.js.literals import INDENT, comment, string
from rulebinder.emit.pieces import has_rolls
from rulebinder.model.calculators import Calculator, Definition, Input, Roll
from rulebinder.model.games import Game
from rulebinder.model.tables import Column, Table
from rulebinder.model.types import Type


def declarations_source(game: Game) -> str:
    parts = [comment([generated_notice(game.id)]), 'import type * as $ from "./_runtime/types.js";', ERRORS]
    parts += [part for table in game.tables.values() for part in _table(table)]
    for name, procedure in game.procedures.items():
        declaration = f"{comment(about(procedure))}\nexport const {name}: $.Procedure<{class_name(name, 'Id')}>;"
        parts += [_id_type(name, procedure.steps), declaration]
    parts += [part for calculator in game.calculators.values() for part in _calculator(calculator)]
    rolling = " & $.Rolling" if has_rolls(game) else ""
    parts.append(f"{comment(about(game))}\nexport const meta: $.Game{_constants(game)}{rolling};")
    parts.append("export const search: $.Search;")
    return "\n\n".join(parts) + "\n"


def _constants(game: Game) -> str:
    lines = []
    for name, constant in game.constants.items():
        if documentation := attribute_lines(name, constant.display, constant.text):
            lines.append(comment(documentation, 1))
        lines.append(f"{INDENT}readonly {name}: {_spelt(constant.type)};")
    return "\n".join(["<{", *lines, "}>"]) if lines else ""


def _union(words: Iterable[str]) -> str:
    return " | ".join(map(string, words)) or "never"


def _id_type(name: str, ids: Iterable[str]) -> str:
    return f"export type {class_name(name, 'Id')} = {_union(ids)};"


def _spelt(type: Type, *, given: bool = False) -> str:
    """`given` is for a value that a caller passes."""
    spelt = _present(type, given)
    return f"{spelt} | null" if type.optional else spelt


def _present(type: Type, given: bool) -> str:
    row = class_name(type.target, "Row")
    match type.kind:
        case "integer" | "number":
            return "number"
        case "boolean":
            return "boolean"
        case "text":
            return "string"
        case "choice":
            return _union(type.options)
        case "dice":
            return "$.Dice"
        case "range":
            return "$.Range"
        case "row":
            return f"{row} | {class_name(type.target, 'Id')}" if given else row
        case "reference":
            return f"$.Reference<{row}>"
        case "pick":
            return f"$.Pick<{row}>"
        case "list":
            item = _spelt(type.item, given=given)
            return f"readonly ({item})[]" if " " in item else f"readonly {item}[]"
        case "table" | "result" | "nothing":
            return "never"  # no cell, input or output is one of these
        case _:
            assert_never(type.kind)


def _member(part: Column | Input | Roll | Definition, type: str, *, optional: bool = False) -> str:
    name = f"{part.name}?" if optional else part.name
    declaration = f"{INDENT}readonly {name}: {type};"
    words = attribute_lines(part.name, part.display, part.text)
    return f"{comment(words, 1)}\n{declaration}" if words else declaration


def _interface(heading: str, members: Iterable[str]) -> str:
    return "\n".join([f"export interface {heading} {{", *members, "}"])


def _table(table: Table) -> Iterator[str]:
    row, id = class_name(table.id, "Row"), class_name(table.id, "Id")
    yield _id_type(table.id, (id for each in table.rows.values() for id in (each.id, *each.formerly)))
    yield _interface(f"{row} extends $.Row<{id}>", (_member(one, _spelt(one.type)) for one in table.columns.values()))
    ranges = table.range_columns
    parameters = f"{row}, {_union(ranges)}" if ranges else row
    if table.grid:
        parameters = f"{row}, {_union(tuple(table.grid.heads))}"
    kind = f"{table_class(table)}<{parameters}>"
    yield f"{comment(about(table))}\nexport const {table.id}: $.{kind} & $.ById<{row}>;"


def _given(input: Input) -> str:
    """Null stands for a default."""
    spelt = _spelt(input.type.present, given=True)
    if input.display.quantities:
        item = input.type.item
        keys = class_name(item.target, "Id") if item.target else _union(item.options)
        spelt += f" | {{ readonly [Item in {keys}]?: number }}"
    return spelt + ("" if input.required else " | null")


def _given_roll(roll: Roll) -> str:
    faces = " | readonly number[]" if roll.is_total else ""
    return f"{_spelt(roll.type, given=True)}{faces} | $.Throw<{_spelt(roll.type.item)}> | null"


def _chances(output: Definition, calculator: Calculator) -> str:
    """As released, the odds of plain dice are declared to be numbers."""
    is_number = output.type.kind in ("integer", "number", "boolean") and not output.type.optional
    is_plain = all(roll.is_plain for roll in calculator.rolls.values())
    return ("$.NumberChances" if is_number else "$.Chances") + ("" if is_plain else "<number | bigint>")


def _calculator(calculator: Calculator) -> Iterator[str]:
    given, result, odds = (class_name(calculator.id, suffix) for suffix in ("Inputs", "Result", "Odds"))
    inputs, rolls, outputs = calculator.inputs.values(), calculator.rolls.values(), calculator.outputs.values()
    members = [_member(one, _given(one), optional=not one.required) for one in inputs]
    members += [_member(roll, _given_roll(roll), optional=True) for roll in rolls]
    if rolls:
        members.append(f"{INDENT}readonly rng?: $.Rng;")
    yield _interface(given, members)
    answers = [_member(one, _spelt(one.type)) for one in outputs] + [_member(roll, _spelt(roll.type)) for roll in rolls]
    yield _interface(f"{result} extends $.Result", answers + [_member(one, _spelt(one.type)) for one in inputs])
    parameter = f"inputs: {given}" if any(one.required for one in inputs) else f"inputs?: {given}"
    documentation = comment(about(calculator, formula_lines(calculator)))
    yield f"{documentation}\nexport function {calculator.id}({parameter}): {result};"
    attached = [f'{INDENT}const {name}: $.Entry["{name}"];' for name in ("text", "aliases", "source", "notes", "url")]
    if rolls:
        yield _interface(odds, (_member(one, _chances(one, calculator)) for one in outputs if one.type.kind != "list"))
        summary = comment(["The exact chances of each output, over the rolls that are left out."], 1)
        attached += [summary, f"{INDENT}function odds({parameter}): {odds};"]
    yield "\n".join([f"export namespace {calculator.id} {{", *attached, "}"])
