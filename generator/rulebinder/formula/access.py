"""Type checks names, fields and subscripts."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from rulebinder.diagnostics import nearest
from rulebinder.formula.context import Context
from rulebinder.formula.dice import read_as_dice
from rulebinder.formula.expansion import expand_constant
from rulebinder.model.formulas.dice_shapes import PLAIN_DICE_FIELDS
from rulebinder.model.formulas.expressions import Constant, Expression, Field, Name
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, INTEGER, NOTHING, TEXT, Type, list_of

_YAML_WORDS = {"true": True, "false": False, "null": None}


def check_name(context: Context, node: ast.Name) -> Expression:
    name, span = node.id, context.span(node)
    if found := context.variables.get(name) or context.locals.type_of(name):
        return Name(found, span, name)
    if name in _YAML_WORDS:
        return Constant(NOTHING if name == "null" else BOOLEAN, span, _YAML_WORDS[name])
    if context.world.has_table(name):
        return Name(Type("table", name), span, name)
    if constant := context.world.constant(name):
        return expand_constant(context, node, constant)
    if function := context.world.function(name):
        raise context.error(node, f"`{name}` is a function", f"call it: `{function.usage}`")
    if name in context.world.calculator_names:
        raise context.error(node, f"`{name}` is a calculator", f"call it: `{name}(input=…).output`")
    row = context.locals.type_of("row") if not context.in_function else None
    if row and row.kind == "row" and name in context.world.column_names(row.target):
        raise context.error(node, f"`{name}` is a column", f"write `row.{name}`", "unknown-name")
    if not context.world.may_be_declared(name) and (dice := read_as_dice(context, node)):
        return dice
    known = [*context.variables, *context.locals.names, *context.world.table_names, *context.world.constant_names]
    if (run_on := re.fullmatch(r"(\w+?)_?(d[0-9]+)", name)) and run_on[1] in known:
        advice = f"put the number of dice in brackets: `({run_on[1]}){run_on[2]}`"
        raise context.error(node, f"nothing here is named `{name}`", advice, "unknown-name")
    more = "" if nearest(name, known) else f"; a word or a row's id needs quotes: '{name}'"
    raise context.unknown(name, f"nothing here is named `{name}`", known, span, more)


def check_attribute(context: Context, node: ast.Attribute) -> Expression:
    owner, name, span = context.check(node.value), node.attr, context.span(node)
    if owner.type.optional:
        raise context.mismatch(owner, "a value")
    name_span = context.pinned or (span[1] - len(name), span[1])
    if owner.type.kind == "row":
        table = owner.type.target
        if found := _row_field(context, table, name):
            return Field(found, span, owner, name)
        columns = ["id", "name", "text", *context.world.column_names(table)]
        raise context.unknown(name, f"the table `{table}` has no column `{name}`", columns, name_span)
    fields = _fields(context, owner)
    if name in fields:
        return Field(fields[name], span, owner, name)
    raise context.unknown(name, f"{owner.type.describe()} has no `{name}`", fields, name_span)


def _row_field(context: Context, table: str, name: str) -> Type | None:
    if name == "id":
        return Type("choice", options=tuple(context.world.row_ids(table)))
    return TEXT if name in ("name", "text") else context.world.column_type(table, name)


def _fields(context: Context, owner: Expression) -> Mapping[str, Type]:
    row = Type("row", owner.type.target)
    match owner.type.kind:
        case "dice":
            return dict.fromkeys((*PLAIN_DICE_FIELDS, "low", "high"), INTEGER)
        case "range":
            return dict.fromkeys(("low", "high"), replace(INTEGER, optional=True))
        case "reference":
            return {"row": row, "name": TEXT, "parameters": list_of(TEXT)}
        case "pick":
            return {"choose": INTEGER, "options": list_of(row)}
        case "result":
            calculator = context.world.calculator(owner.type.target)
            assert calculator  # it was called
            return {name: output.type for name, output in calculator.outputs.items()}
        case "table":
            raise context.mismatch(owner, "a row", f"find a row first: `{row.target}['id']` or `{row.target}.at(n)`")
        case "list":
            raise context.mismatch(owner, "a row", f"go through it: `item.… for item in {context.source(owner)}`")
        case "integer" | "number" | "boolean" | "text" | "choice" | "nothing":
            raise context.mismatch(owner, "a row", "remove the dot and the name after it")
        case "row":
            raise ValueError("a row's columns are read one at a time, since each may be derived")
        case _:
            assert_never(owner.type.kind)


def check_subscript(context: Context, node: ast.Subscript) -> Expression:
    owner, index = context.check(node.value), node.slice
    if isinstance(index, ast.Slice):
        if index.lower or index.step or not index.upper:
            raise context.error(node, "only the start of a list can be taken", "write `[:n]`", "formula-syntax")
        items = context.as_list(owner)
        return context.operation(node, items.type, Operator.FIRST_ITEMS, items, context.typed(index.upper, INTEGER))
    if owner.type.kind != "table":
        items = context.as_list(owner)
        if items.type.item.kind == "nothing":
            raise context.error(node, "this list is always empty", "put items in it")
        return context.operation(node, items.type.item, Operator.ITEM, items, context.typed(index, INTEGER))
    row, id = Type("row", owner.type.target), context.check(index)
    if isinstance(id, Constant):
        return replace(context.convert(id, row), span=context.span(node))
    if id.type.kind != "choice" or id.type.optional:
        raise context.mismatch(id, "a row's id", f"to look up a number, write `{row.target}.at(…)`")
    ids = context.world.row_ids(row.target)
    for option in id.type.options:
        if option not in ids:
            raise context.unknown(option, f"the table `{row.target}` has no row `{option}`", ids, id.span)
    return context.operation(node, row, Operator.ROW_BY_ID, owner, id)
