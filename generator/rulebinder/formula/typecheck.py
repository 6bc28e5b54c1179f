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
from rulebinder.formula.dice import check_dice, check_dice_arithmetic
from rulebinder.formula.dice_terms import DiceTerm
from rulebinder.formula.parse import Parsed
from rulebinder.formula.scope import Locals, World
from rulebinder.load.scalars import ScalarError, parse_number
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Formula,
    Loop,
    is_never_negative,
    operands_of,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, INTEGER, NOTHING, NUMBER, TEXT, Type, list_of

_ARITHMETIC: dict[type, Operator] = {
    ast.Add: Operator.ADD,
    ast.Sub: Operator.SUBTRACT,
    ast.Mult: Operator.MULTIPLY,
    ast.Div: Operator.DIVIDE,
    ast.FloorDiv: Operator.DIVIDE_DOWN,
    ast.Mod: Operator.REMAINDER,
}
_QUOTIENTS = {Operator.DIVIDE: NUMBER, Operator.DIVIDE_DOWN: INTEGER}


def new_context(parsed: Parsed, world: World, locals: Locals) -> Context:
    return Context(parsed, world, locals, _visit)


def check_formula(
    parsed: Parsed, world: World, locals: Locals, wanted: Type | None = None, present: frozenset[str] = frozenset()
) -> Formula:
    """`present` holds the paths known not to be None. Raises FormulaError or AlreadyReported."""
    wants_dice = wanted is not None and wanted.item.kind == "dice"
    context = replace(new_context(parsed, world, locals), present=present, wants_dice=wants_dice)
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
    if not expression.type.item.traits.showable:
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
        written = repr(value) if context.pinned else context.parsed.text[slice(*span)]
        number = parse_number(written.replace("_", ""))
    except ScalarError as error:
        raise context.error(node, str(error), error.help, error.code) from None
    return Constant(INTEGER, span, int(number)) if isinstance(value, int) else Constant(NUMBER, span, number)


def _unary(context: Context, node: ast.UnaryOp) -> Expression:
    if isinstance(node.op, ast.Not):
        return context.operation(node, BOOLEAN, Operator.NOT, context.typed(node.operand, BOOLEAN))
    if isinstance(node.op, ast.Invert):
        raise _unsupported(context, node)
    operand = context.numeric(node.operand)
    if isinstance(node.op, ast.UAdd):
        return operand
    return context.operation(node, operand.type, Operator.NEGATE, operand)


def _binary(context: Context, node: ast.BinOp) -> Expression:
    if isinstance(node.op, ast.Pow):
        return _power(context, node)
    operator = _ARITHMETIC.get(type(node.op))
    if operator is None:
        advice = "for a power, write `**`" if isinstance(node.op, ast.BitXor) else "use + - * / // % or **"
        raise context.error(node, "a formula has no such operator", advice, "formula-syntax")
    left, right = context.check(node.left), context.check(node.right)
    if operator is Operator.ADD and left.type.kind in ("list", "table") and not right.type.is_numeric:
        shared, lists = context.unify([left, context.as_list(right)])
        return context.operation(node, shared, Operator.CONCATENATE, *lists)
    if context.wants_dice and "dice" in (left.type.kind, right.type.kind):
        return check_dice_arithmetic(context, node, operator, left, right)
    for operand in (left, right):
        if not operand.type.is_numeric or operand.type.optional:
            advice = "to join text, write f'{a} {b}'" if operand.type.is_textual else ""
            raise context.mismatch(operand, "a number", advice)
    shared, operands = context.unify([left, right])
    return context.operation(node, _QUOTIENTS.get(operator, shared), operator, *operands)


def _power(context: Context, node: ast.BinOp) -> Expression:
    base, exponent = context.numeric(node.left), context.numeric(node.right)
    if exponent.type != INTEGER:
        message = f"`{context.source(exponent)}` may have a fraction, but an exponent must be a whole number"
        advice = "round it with `floor(…)`, `ceil(…)` or `round(…)`; a root is not exact, so list roots in a table"
        raise FormulaError("needs-rounding", message, advice, exponent.span)
    is_negative_constant = isinstance(exponent, Constant) and not is_never_negative(exponent)
    if base.type == INTEGER and not is_negative_constant and not operands_of(exponent, Operator.NEGATE):
        return context.operation(node, INTEGER, Operator.POWER, base, exponent)
    return context.operation(node, NUMBER, Operator.FRACTION_POWER, context.convert(base, NUMBER), exponent)


def _logic(context: Context, node: ast.BoolOp) -> Expression:
    is_and = isinstance(node.op, ast.And)
    operands, reached = [], context
    for value in node.values:
        operands.append(reached.typed(value, BOOLEAN))
        reached = reached.given(operands[-1], is_and)
    return context.operation(node, BOOLEAN, Operator.AND if is_and else Operator.OR, *operands)


def _conditional(context: Context, node: ast.IfExp) -> Expression:
    test = context.typed(node.test, BOOLEAN)
    branches = [context.given(test, True).check(node.body), context.given(test, False).check(node.orelse)]
    shared, (then, otherwise) = context.unify(branches)
    if_span = context.pinned or context.parsed.word_between(node.body, node.test)
    else_span = context.pinned or context.parsed.word_between(node.test, node.orelse)
    return Conditional(shared, context.span(node), test, then, otherwise, if_span, else_span)


def _list_type(context: Context, item: Expression, item_type: Type) -> Type:
    if item_type.kind in ("list", "table"):
        advice = "use a second `for`, or join them with +"
        raise FormulaError("type-mismatch", "a list cannot hold lists", advice, item.span)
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
        return context.operation(node, list_of(Type("nothing")), Operator.LIST)
    shared, items = context.unify([context.check(item) for item in node.elts])
    culprit = next((item for item in items if item.type.optional), items[0])
    return context.operation(node, _list_type(context, culprit, shared), Operator.LIST, *items)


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
                message = "braces in text hold a formula alone"
                raise context.error(node, message, "remove the `:` or `!`", "formula-syntax")
            part = part.value
        parts.append(require_showable(inner.check(part)))
    return context.operation(node, TEXT, Operator.TEXT, *parts)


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
    DiceTerm: check_dice,
}
