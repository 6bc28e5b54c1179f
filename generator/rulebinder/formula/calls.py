"""Type checks calls of functions, of calculators and of `table.at`."""

import ast
from collections.abc import Callable
from dataclasses import replace

from rulebinder.diagnostics import suggest
from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.model.calculators import Calculator
from rulebinder.model.expressions import Call, Expression, Lookup, Operation, Operator
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, Type, list_of


def check_call(context: Context, node: ast.Call) -> Expression:
    if isinstance(node.func, ast.Attribute):
        return _lookup(context, node, node.func)
    if not isinstance(node.func, ast.Name):
        raise context.error(
            node, "this cannot be called", "to multiply, write `*` before the bracket", "formula-syntax"
        )
    name = node.func.id
    if name in FUNCTIONS:
        rule, usage, counts = FUNCTIONS[name]
        keywords = [keyword.arg for keyword in node.keywords]
        allowed = [[], ["default"]] if name in ("min", "max") and len(node.args) == 1 else [[]]
        if len(node.args) not in counts or keywords not in allowed:
            raise context.error(node, f"`{name}` is not given what it takes", f"write `{usage}`", "bad-call")
        return rule(context, node, name)
    if calculator := context.world.calculator(name):
        return _calculator(context, node, calculator)
    if name in ("round", "int"):
        advice = "say which way to round: `floor(…)`, `ceil(…)`, or `floor(… + 0.5)` for the nearest"
        raise context.error(node.func, f"there is no function `{name}`", advice, "unknown-name")
    if name.lower() == "if":
        raise context.error(
            node.func, f"there is no function `{name}`", "write `a if condition else b`", "unknown-name"
        )
    known = [*FUNCTIONS, *context.world.calculator_names]
    raise context.unknown(name, f"there is no function or calculator `{name}`", known, context.span(node.func))


def _lookup(context: Context, node: ast.Call, method: ast.Attribute) -> Expression:
    owner = context.check(method.value)
    if method.attr == "roll":
        advice = "put the dice under `rolls`, and look their total up with `table.at(total)`"
        raise context.error(method, "a formula cannot roll", advice, "bad-call")
    if owner.type.kind != "table" or method.attr != "at":
        advice = "only a table has a method: `table.at(n)`. An input or value hides a table of the same name"
        raise context.error(method, f"{owner.type.describe()} has no method `{method.attr}`", advice, "bad-call")
    table = owner.type.target
    columns = context.world.range_columns(table)
    if not columns:
        raise context.error(method, f"`{table}` has no range column", f"find a row by id: `{table}['id']`", "bad-call")
    usage = f"write `{table}.at(n{'' if len(columns) == 1 else f', by={columns[0]!r}'})`"
    if len(node.args) != 1 or [keyword.arg for keyword in node.keywords] not in ([], ["by"]):
        raise context.error(node, "`at` is not given what it takes", usage, "bad-call")
    by = context.typed(node.keywords[0].value, Type("choice", options=columns)) if node.keywords else None
    if by is None and len(columns) > 1:
        raise context.error(node, f"`{table}` has {len(columns)} range columns", usage, "bad-call")
    return Lookup(Type("row", table), context.span(node), table, context.typed(node.args[0], INTEGER), by)


def _calculator(context: Context, node: ast.Call, calculator: Calculator) -> Expression:
    types = {name: input.type for name, input in calculator.inputs.items()} | dict.fromkeys(calculator.rolls, INTEGER)
    needed = [*(name for name, input in calculator.inputs.items() if input.required), *calculator.rolls]
    usage = f"write `{calculator.id}({', '.join(f'{name}=…' for name in needed)})`"
    arguments = {}
    for keyword in node.keywords:
        if keyword.arg not in types or keyword.arg in arguments:
            message = f"`{calculator.id}` takes no {'second' if keyword.arg in arguments else 'input'} `{keyword.arg}`"
            raise context.error(keyword, message, suggest(keyword.arg or "", types), "unknown-name")
        arguments[keyword.arg] = context.typed(keyword.value, types[keyword.arg])
    if node.args:
        raise context.error(node.args[0], "a calculator's inputs are given by name", usage, "bad-call")
    if missing := [name for name in needed if name not in arguments]:
        raise context.error(node, f"`{calculator.id}` also needs `{missing[0]}`", usage, "bad-call")
    return Call(Type("result", calculator.id), context.span(node), calculator.id, tuple(arguments.items()))


def _numbers(context: Context, node: ast.expr) -> Expression:
    items = context.as_list(context.check(node))
    if items.type.item.kind == "nothing":
        return replace(items, type=list_of(INTEGER))
    if not items.type.item.is_numeric:
        raise context.mismatch(items, "a list of numbers", "take a number from each item: `item.cost for item in …`")
    return items


def _extreme(context: Context, node: ast.Call, name: str) -> Expression:
    if len(node.args) > 1:
        shared, operands = context.unify([context.numeric(argument) for argument in node.args])
        return context.operation(node, shared, "min" if name == "min" else "max", *operands)
    items = _numbers(context, node.args[0])
    default = [context.numeric(keyword.value) for keyword in node.keywords]
    shared, (_, *default) = context.unify([Expression(items.type.item, items.span), *default])
    operator: Operator = "min-of" if name == "min" else "max-of"
    return context.operation(node, shared, operator, context.convert(items, list_of(shared)), *default)


def _round(context: Context, node: ast.Call, name: str) -> Expression:
    value = context.numeric(node.args[0])
    if value.type == INTEGER:
        return value
    if isinstance(value, Operation) and value.operator == "/" and value.operands[0].type == INTEGER:
        # No fraction has to be made for the commonest rounding there is.
        return context.operation(node, INTEGER, "//" if name == "floor" else "ceil-divide", *value.operands)
    return context.operation(node, INTEGER, "floor" if name == "floor" else "ceil", value)


def _abs(context: Context, node: ast.Call, _: str) -> Expression:
    value = context.numeric(node.args[0])
    return context.operation(node, value.type, "abs", value)


def _sum(context: Context, node: ast.Call, _: str) -> Expression:
    items = _numbers(context, node.args[0])
    return context.operation(node, items.type.item, "sum", items)


def _sorted(context: Context, node: ast.Call, _: str) -> Expression:
    items = _numbers(context, node.args[0])
    return context.operation(node, items.type, "sorted", items)


def _unique(context: Context, node: ast.Call, _: str) -> Expression:
    items = context.as_list(context.check(node.args[0]))
    if items.type.item.kind in ("reference", "pick", "range", "result"):
        raise FormulaError("type-mismatch", "these items cannot be compared", "list one of their fields", items.span)
    return context.operation(node, items.type, "unique", items)


def _len(context: Context, node: ast.Call, _: str) -> Expression:
    return context.operation(node, INTEGER, "len", context.as_list(context.check(node.args[0])))


def _quantifier(context: Context, node: ast.Call, name: str) -> Expression:
    tests = context.typed(node.args[0], list_of(BOOLEAN))
    return context.operation(node, BOOLEAN, "any" if name == "any" else "all", tests)


def _range(context: Context, node: ast.Call, _: str) -> Expression:
    return context.operation(node, list_of(INTEGER), "range", *(context.typed(end, INTEGER) for end in node.args))


def _dice(context: Context, node: ast.Call, _: str) -> Expression:
    return context.operation(node, DICE, "dice", *(context.typed(part, INTEGER) for part in node.args))


_ONE = range(1, 2)
FUNCTIONS: dict[str, tuple[Callable[[Context, ast.Call, str], Expression], str, range]] = {
    "min": (_extreme, "min(a, b)", range(1, 1000)),
    "max": (_extreme, "max(a, b)", range(1, 1000)),
    "abs": (_abs, "abs(number)", _ONE),
    "floor": (_round, "floor(number)", _ONE),
    "ceil": (_round, "ceil(number)", _ONE),
    "sum": (_sum, "sum(list)", _ONE),
    "len": (_len, "len(list)", _ONE),
    "any": (_quantifier, "any(test for item in list)", _ONE),
    "all": (_quantifier, "all(test for item in list)", _ONE),
    "sorted": (_sorted, "sorted(list)", _ONE),
    "unique": (_unique, "unique(list)", _ONE),
    "range": (_range, "range(start, stop)", range(1, 3)),
    "dice": (_dice, "dice(count, sides)", range(2, 4)),
}
