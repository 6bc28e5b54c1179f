"""Type checks comparisons."""

import ast
from dataclasses import replace

from rulebinder.diagnostics import suggest
from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.model.expressions import Constant, Expression, Operation, Operator
from rulebinder.model.types import BOOLEAN, INTEGER, NOTHING, list_of

_ORDER: dict[type, Operator] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_COMPARABLE = ("integer", "number", "boolean", "text", "choice", "row", "dice", "nothing")


def check_comparison(context: Context, node: ast.Compare) -> Expression:
    """`a < b < c` becomes `a < b and b < c`."""
    operands = [context.check(operand) for operand in (node.left, *node.comparators)]
    for middle in operands[1:-1]:
        if middle.children and len(operands) > 2 and _holds_chain(middle):
            raise FormulaError("formula-syntax", "this chain of comparisons holds another", "use `and`", middle.span)
    links = [_link(context, node, *link) for link in zip(operands, node.ops, operands[1:], strict=False)]
    return links[0] if len(links) == 1 else context.operation(node, BOOLEAN, "and", *links)


def _holds_chain(expression: Expression) -> bool:
    """A chain repeats its middle, so chains inside middles would double the formula at each level."""
    links = expression.children if isinstance(expression, Operation) and expression.operator == "and" else ()
    return (len(links) > 1 and links[0].span == expression.span) or any(map(_holds_chain, expression.children))


def _link(context: Context, node: ast.Compare, left: Expression, operator: ast.cmpop, right: Expression) -> Expression:
    if type(operator) in _ORDER:
        for operand in (left, right):
            if not operand.type.is_numeric or operand.type.optional:
                raise context.mismatch(operand, "a number")
        return context.operation(node, BOOLEAN, _ORDER[type(operator)], *context.unify([left, right])[1])
    if isinstance(operator, ast.In | ast.NotIn):
        return _membership(context, node, left, right, isinstance(operator, ast.In))
    equal = isinstance(operator, ast.Eq | ast.Is)
    if NOTHING in (left.type, right.type):
        tested = left if right.type == NOTHING else right
        if not tested.type.optional:
            advice = "test a list with `len(…) == 0`" if tested.type.of else "remove the test"
            raise context.error(node, f"`{context.source(tested)}` is never None", advice)
        return context.operation(node, BOOLEAN, "is None" if equal else "is not None", tested)
    if isinstance(operator, ast.Is | ast.IsNot):
        raise context.error(node, "`is` goes only with None", "write `==` or `!=`", "formula-syntax")
    shared, operands = context.unify([left, right])
    if shared.kind not in _COMPARABLE:
        raise context.error(node, f"{shared.describe()} cannot be compared", "compare its fields or its items")
    _refuse_strangers(left, right)
    return context.operation(node, BOOLEAN, "==" if equal else "!=", *operands)


def _membership(context: Context, node: ast.Compare, item: Expression, among: Expression, wanted: bool) -> Expression:
    if among.type.kind == "range" and not among.type.optional:
        test = context.operation(node, BOOLEAN, "in-range", context.convert(item, INTEGER), among)
        return test if wanted else context.operation(node, BOOLEAN, "not", test)
    among = context.as_list(among)
    if item.type.optional:
        raise context.mismatch(item, "a value")
    if among.type.item.kind == "reference":
        raise context.error(node, "a list of references cannot be searched", "write `any(r.row == … for r in …)`")
    item = context.name_rows(item, among.type.item)
    among = context.name_rows(among, item.type)
    shared, (item, _) = context.unify([item, Expression(among.type.item, among.span)])
    if shared.kind not in _COMPARABLE:
        raise context.error(node, f"{shared.describe()} cannot be compared", "compare its fields")
    listed = among.operands if isinstance(among, Operation) and among.operator == "list" else ()
    for other in listed or [Expression(among.type.item, among.span)]:
        if not (listed and isinstance(item, Constant)):
            _refuse_strangers(item, other)
    among = context.convert(among, replace(list_of(shared), optional=False))
    return context.operation(node, BOOLEAN, "in" if wanted else "not in", item, among)


def _refuse_strangers(left: Expression, right: Expression) -> None:
    """Choices that share no option can never be equal, which is nearly always a misspelling."""
    if left.type.kind == right.type.kind == "choice" and not set(left.type.options) & set(right.type.options):
        word, other = (left, right) if isinstance(left, Constant) else (right, left)
        spelt = word.type.options[0] if word.type.options else ""
        raise FormulaError(
            "unknown-name", f"this can never be `{spelt}`", suggest(spelt, other.type.options), word.span
        )
