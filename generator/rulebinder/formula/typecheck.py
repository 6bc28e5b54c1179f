"""Turns a parsed formula into a typed expression: one function for each rule of the grammar."""

import ast
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulebinder import limits
from rulebinder.formula import AlreadyReported, FormulaError
from rulebinder.formula.access import check_attribute, check_name, check_subscript
from rulebinder.formula.calls import check_call
from rulebinder.formula.comparisons import check_comparison
from rulebinder.formula.context import Context
from rulebinder.formula.parse import Parsed
from rulebinder.formula.scope import Locals, World
from rulebinder.load.scalars import ScalarError, parse_number
from rulebinder.model.expressions import Comprehension, Constant, Expression, Formula, Loop, Operator
from rulebinder.model.types import BOOLEAN, INTEGER, NOTHING, NUMBER, TEXT, Type, list_of

_ARITHMETIC: dict[type, Operator] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}
_SHOWABLE = ("integer", "number", "boolean", "text", "choice", "dice", "range", "row", "reference", "nothing")


def check_formula(
    parsed: Parsed, world: World, locals: Locals, wanted: Type | None = None, present: frozenset[str] = frozenset()
) -> Formula:
    """`present` holds the paths known not to be None. Raises FormulaError or AlreadyReported."""
    context = Context(parsed, world, locals, _visit, present=present)
    try:
        body = context.check(parsed.tree)
    except AlreadyReported:
        # A name that a loop takes for its item is not waited for, so it may lack a type with no error to say why.
        for clause in ast.walk(parsed.tree):
            if isinstance(clause, ast.comprehension):
                _loop_variable(context, clause)
        raise
    if wanted:
        body = context.convert(body, wanted)
    return Formula(parsed.text, context.as_list(body) if body.type.kind == "table" else body)


def require_showable(expression: Expression) -> Expression:
    if expression.type.item.kind not in _SHOWABLE:
        message = f"{expression.type.describe()} cannot be put into text"
        raise FormulaError("type-mismatch", message, "name one of its fields", expression.span)
    return expression


def _visit(context: Context, node: ast.expr) -> Expression:
    if rule := _RULES.get(type(node)):
        return rule(context, node)
    raise _unsupported(context, node)


def _unsupported(context: Context, node: ast.expr) -> FormulaError:
    advice = "the manual's page on formulas lists all that they can do"
    return context.error(node, "a formula cannot do this", advice, "formula-syntax")


def _constant(context: Context, node: ast.Constant) -> Expression:
    value, span = node.value, context.span(node)
    if value is None or isinstance(value, bool):
        return Constant(NOTHING if value is None else BOOLEAN, span, value)
    if isinstance(value, str):
        if not value.replace("\n", "").replace("\xa0", "").isprintable():
            raise context.error(node, "this text holds a control character", "remove the `\\`", "bad-character")
        return Constant(Type("choice", options=(value,)), span, value)
    if not isinstance(value, int | float):
        raise _unsupported(context, node)
    try:
        # A decimal is read from its text: the parser's float has already lost it.
        number = parse_number(repr(value) if context.pinned else context.parsed.text[slice(*span)].replace("_", ""))
    except ScalarError as error:
        raise context.error(node, str(error), error.help, error.code) from None
    return Constant(INTEGER, span, int(number)) if isinstance(value, int) else Constant(NUMBER, span, number)


def _unary(context: Context, node: ast.UnaryOp) -> Expression:
    if isinstance(node.op, ast.Not):
        return context.operation(node, BOOLEAN, "not", context.typed(node.operand, BOOLEAN))
    if isinstance(node.op, ast.Invert):
        raise _unsupported(context, node)
    operand = context.numeric(node.operand)
    return operand if isinstance(node.op, ast.UAdd) else context.operation(node, operand.type, "negate", operand)


def _binary(context: Context, node: ast.BinOp) -> Expression:
    operator = _ARITHMETIC.get(type(node.op))
    if operator is None:
        raise context.error(node, "a formula has no such operator", "use + - * / // or %", "formula-syntax")
    left, right = context.check(node.left), context.check(node.right)
    if operator == "+" and left.type.kind in ("list", "table"):
        shared, lists = context.unify([left, context.as_list(right)])
        return context.operation(node, shared, "concatenate", *lists)
    for operand in (left, right):
        if not operand.type.is_numeric or operand.type.optional:
            raise context.mismatch(operand, "a number", "to join text, write f'{a} {b}'" * operand.type.is_textual)
    shared, operands = context.unify([left, right])
    return context.operation(node, {"/": NUMBER, "//": INTEGER}.get(operator, shared), operator, *operands)


def _logic(context: Context, node: ast.BoolOp) -> Expression:
    is_and = isinstance(node.op, ast.And)
    operands, reached = [], context
    for value in node.values:
        operands.append(reached.typed(value, BOOLEAN))
        reached = reached.given(operands[-1], is_and)
    return context.operation(node, BOOLEAN, "and" if is_and else "or", *operands)


def _conditional(context: Context, node: ast.IfExp) -> Expression:
    test = context.typed(node.test, BOOLEAN)
    branches = [context.given(test, True).check(node.body), context.given(test, False).check(node.orelse)]
    shared, branches = context.unify(branches)
    return context.operation(node, shared, "if", test, *branches)


def _list_type(context: Context, item: Expression, item_type: Type) -> Type:
    if item_type.kind in ("list", "table"):
        raise FormulaError(
            "type-mismatch", "a list cannot hold lists", "use a second `for`, or join them with +", item.span
        )
    if item_type.optional:
        raise context.mismatch(replace(item, type=item_type), "a value")
    return list_of(item_type)


def _is_bare(node: ast.Tuple, text: str) -> bool:
    return bool(node.elts) and (node.elts[-1].end_col_offset == node.end_col_offset or text.endswith(","))


def _list(context: Context, node: ast.List | ast.Tuple) -> Expression:
    text, end = context.parsed.text, context.span(node)[1]
    if node is context.parsed.tree and isinstance(node, ast.Tuple) and _is_bare(node, text[:end]):
        advice = "write decimals with a point (1.5) and thousands with nothing (1500); a list goes in brackets, [a, b]"
        raise context.error(node, "a comma cuts this formula in two", advice, "formula-syntax")
    if not node.elts:
        return context.operation(node, list_of(Type("nothing")), "list")
    shared, items = context.unify([context.check(item) for item in node.elts])
    culprit = next((item for item in items if item.type.optional), items[0])
    return context.operation(node, _list_type(context, culprit, shared), "list", *items)


def _comprehension(context: Context, node: ast.ListComp | ast.GeneratorExp) -> Expression:
    loops, inner = [], context
    for clause in node.generators:
        over = inner.check(clause.iter)
        item_type = Type("row", over.type.target) if over.type.kind == "table" else inner.as_list(over).type.item
        variable = _loop_variable(inner, clause)
        inner = replace(inner, variables={**inner.variables, variable: item_type})
        conditions = []
        for condition in clause.ifs:
            conditions.append(inner.typed(condition, BOOLEAN))
            inner = inner.given(conditions[-1], True)
        loops.append(Loop(variable, over, tuple(conditions)))
    item = inner.check(node.elt)
    start, end = context.span(node)
    if isinstance(node, ast.GeneratorExp):  # its brackets may be those of a call
        start, end = start + 1, end - 1
    return Comprehension(_list_type(inner, item, item.type), (start, end), item, tuple(loops))


def _loop_variable(context: Context, clause: ast.comprehension) -> str:
    target = clause.target
    if not isinstance(target, ast.Name) or clause.is_async:
        raise context.error(target, "`for` takes one name", "write `for item in items`", "formula-syntax")
    if len(context.variables) >= limits.LOOP_NESTING:
        message = f"loops are nested deeper than the limit of {limits.LOOP_NESTING}"
        raise context.error(target, message, "move the inner loops under `values`", "limit")
    if target.id in context.variables or target.id in context.locals.names:
        message = f"`{target.id}` already means something here"
        raise context.error(target, message, "give the loop's item another name", "duplicate-name")
    if not re.fullmatch(r"_|[a-z][a-z0-9_]*", target.id):
        raise context.error(target, f"`{target.id}` cannot be a name", "use lower-case letters", "bad-name")
    return target.id


def _text(context: Context, node: ast.JoinedStr) -> Expression:
    inner = replace(context, pinned=context.span(node))
    parts = []
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            if part.format_spec or part.conversion != -1:
                raise context.error(
                    node, "braces in text hold a formula alone", "remove the `:` or `!`", "formula-syntax"
                )
            part = part.value
        parts.append(require_showable(inner.check(part)))
    return context.operation(node, TEXT, "text", *parts)


_RULES: dict[type, Callable[[Context, Any], Expression]] = {
    ast.Attribute: check_attribute,
    ast.BinOp: _binary,
    ast.BoolOp: _logic,
    ast.Call: check_call,
    ast.Compare: check_comparison,
    ast.Constant: _constant,
    ast.GeneratorExp: _comprehension,
    ast.IfExp: _conditional,
    ast.JoinedStr: _text,
    ast.List: _list,
    ast.ListComp: _comprehension,
    ast.Name: check_name,
    ast.Subscript: check_subscript,
    ast.Tuple: _list,
    ast.UnaryOp: _unary,
}
