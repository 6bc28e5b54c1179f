"""Type checks calls of functions, of calculators and of `table.at`."""

import ast

from rulebinder.diagnostics import suggest
from rulebinder.formula.context import Context
from rulebinder.formula.counting import check_count
from rulebinder.formula.dice import read_as_dice
from rulebinder.formula.expansion import expand_call
from rulebinder.formula.functions import check_function
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.expressions import Call, Expression, Lookup
from rulebinder.model.formulas.operators import FUNCTIONS, RESERVED_NAMES, Operator
from rulebinder.model.types import INTEGER, Type

_SHORTHANDS = {"count": check_count}
"""Functions that become other operations, so that no back end has to spell them."""
_HABITS = {
    "int": "say which way to round: `floor(…)`, `ceil(…)`, or `round(…)` for the nearest",
    "zip": "go by places: `a[i] > b[i] for i in range(min(len(a), len(b)))`",
    "if": "write `a if condition else b`",
}


def check_call(context: Context, node: ast.Call) -> Expression:
    if isinstance(node.func, ast.Attribute):
        return _lookup(context, node, node.func)
    if not isinstance(node.func, ast.Name):
        advice = "to multiply, write `*` before the bracket"
        raise context.error(node, "this cannot be called", advice, "formula-syntax")
    name = node.func.id
    if name not in RESERVED_NAMES and (calculator := context.world.calculator(name)):
        return _calculator(context, node, calculator)
    if name not in RESERVED_NAMES and (function := context.world.function(name)):
        return expand_call(context, node, function)
    if name in FUNCTIONS:
        return check_function(context, node, name)
    if name in _SHORTHANDS:
        return _SHORTHANDS[name](context, node)
    if context.world.constant(name):
        advice = "leave the brackets out; to multiply, write `*` before them"
        raise context.error(node.func, f"`{name}` is a constant", advice, "bad-call")
    if not context.world.may_be_declared(name) and (dice := read_as_dice(context, node)):
        return dice
    if name.lower() in _HABITS:
        raise context.error(node.func, f"there is no function `{name}`", _HABITS[name.lower()], "unknown-name")
    known = [*FUNCTIONS, *_SHORTHANDS, *context.world.calculator_names, *context.world.function_names]
    raise context.unknown(name, f"there is no function or calculator `{name}`", known, context.span(node.func))


def _lookup(context: Context, node: ast.Call, method: ast.Attribute) -> Expression:
    if method.attr == "join":
        advice = "put the list into text, which joins its items with commas: f'{items}'"
        raise context.error(method, "formulas have no `join`", advice, "bad-call")
    owner = context.check(method.value)
    if method.attr == "roll":
        advice = "roll on it under `rolls`: `name: {table: …}`"
        raise context.error(method, "a formula cannot roll", advice, "bad-call")
    if owner.type.kind == "table" and method.attr == "cell":
        return _cell(context, node, owner.type.target)
    if owner.type.kind != "table" or method.attr != "at":
        advice = "only a table has a method: `table.at(n)`. An input or value hides a table of the same name"
        what = "text" if owner.type.is_textual else owner.type.describe()
        raise context.error(method, f"{what} has no method `{method.attr}`", advice, "bad-call")
    table = owner.type.target
    columns = context.world.range_columns(table)
    if not columns:
        raise context.error(method, f"`{table}` has no range column", f"find a row by id: `{table}['id']`", "bad-call")
    usage = f"write `{table}.at(n)`" if len(columns) == 1 else f"write `{table}.at(n, by={columns[0]!r})`"
    if len(node.args) == 2 and context.world.grid_columns(table):
        usage = f"write `{table}.cell(down, across)`"
    if len(node.args) != 1 or [keyword.arg for keyword in node.keywords] not in ([], ["by"]):
        raise context.error(node, "`at` is not given what it takes", usage, "bad-call")
    by = context.typed(node.keywords[0].value, Type("choice", options=columns)) if node.keywords else None
    if by is None and len(columns) > 1:
        raise context.error(node, f"`{table}` has {len(columns)} range columns", usage, "bad-call")
    return Lookup(Type("row", table), context.span(node), table, context.typed(node.args[0], INTEGER), by)


def _cell(context: Context, node: ast.Call, table: str) -> Expression:
    columns = context.world.grid_columns(table)
    if not columns:
        raise context.error(node.func, f"`{table}` is not a grid", f"write `{table}.at(n).column`", "bad-call")
    if len(node.args) != 2 or node.keywords:
        advice = f"write `{table}.cell(down, across)`"
        raise context.error(node, "`cell` is not given what it takes", advice, "bad-call")
    down, across = (context.typed(argument, INTEGER) for argument in node.args)
    row = Lookup(Type("row", table), context.span(node), table, down, None)
    cell_type = context.world.column_type(table, columns[0])
    assert cell_type
    return context.operation(node, cell_type, Operator.CELL, row, across)


def _calculator(context: Context, node: ast.Call, calculator: Calculator) -> Expression:
    types = calculator.given_types
    needed = [*(name for name, input in calculator.inputs.items() if input.required), *calculator.rolls]
    usage = f"write `{calculator.id}({', '.join(f'{name}=…' for name in needed)})`"
    arguments = {}
    for keyword in node.keywords:
        if keyword.arg not in types or keyword.arg in arguments:
            noun = "second" if keyword.arg in arguments else "input"
            message = f"`{calculator.id}` takes no {noun} `{keyword.arg}`"
            raise context.error(keyword, message, suggest(keyword.arg or "", types), "unknown-name")
        arguments[keyword.arg] = context.typed(keyword.value, types[keyword.arg])
    if node.args:
        raise context.error(node.args[0], "a calculator's inputs are given by name", usage, "bad-call")
    if missing := [name for name in needed if name not in arguments]:
        raise context.error(node, f"`{calculator.id}` also needs `{missing[0]}`", usage, "bad-call")
    return Call(Type("result", calculator.id), context.span(node), calculator.id, tuple(arguments.items()))
