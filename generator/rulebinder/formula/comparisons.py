"""Type checks comparisons."""

import ast

from rulebinder.diagnostics import suggest
from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.model.formulas.expressions import Constant, Expression, Name, children, operands_of, walk
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, INTEGER, NOTHING, list_of

_ORDER: dict[type, Operator] = {
    ast.Lt: Operator.LESS,
    ast.LtE: Operator.AT_MOST,
    ast.Gt: Operator.GREATER,
    ast.GtE: Operator.AT_LEAST,
}


def check_comparison(context: Context, node: ast.Compare) -> Expression:
    """`a < b < c` becomes `a < b and b < c`."""
    operands = [context.check(operand) for operand in (node.left, *node.comparators)]
    for middle in operands[1:-1]:
        if _holds_chain(middle):
            raise FormulaError("formula-syntax", "this chain of comparisons holds another", "use `and`", middle.span)
    links = [_link(context, node, *link) for link in zip(operands, node.ops, operands[1:], strict=False)]
    return links[0] if len(links) == 1 else context.operation(node, BOOLEAN, Operator.AND, *links)


def _holds_chain(expression: Expression) -> bool:
    """A chain repeats its middle, so chains inside middles would double the formula at each level."""
    if expression.stands_for:
        return False  # its size has a limit of its own
    links = operands_of(expression, Operator.AND)
    is_chain = len(links) > 1 and links[0].span == expression.span
    return is_chain or any(map(_holds_chain, children(expression)))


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
        if not tested.type.optional and context.in_function:
            return Constant(BOOLEAN, context.span(node), not equal)
        if not tested.type.optional:
            advice = "test a list with `len(…) == 0`" if tested.type.of else "remove the test"
            raise context.error(node, f"`{context.source(tested)}` is never None", advice)
        return context.operation(node, BOOLEAN, Operator.IS_NONE if equal else Operator.IS_NOT_NONE, tested)
    if isinstance(operator, ast.Is | ast.IsNot):
        raise context.error(node, "`is` goes only with None", "write `==` or `!=`", "formula-syntax")
    shared, operands = context.unify([left, right])
    if not shared.traits.comparable:
        raise context.error(node, f"{shared.describe()} cannot be compared", "compare its fields or its items")
    _refuse_strangers(context, left, right)
    return context.operation(node, BOOLEAN, Operator.EQUAL if equal else Operator.NOT_EQUAL, *operands)


def _membership(context: Context, node: ast.Compare, item: Expression, among: Expression, wanted: bool) -> Expression:
    if among.type.kind == "range" and not among.type.optional:
        test = context.operation(node, BOOLEAN, Operator.IN_RANGE, context.convert(item, INTEGER), among)
        return test if wanted else context.operation(node, BOOLEAN, Operator.NOT, test)
    among = context.as_list(among)
    if item.type.optional:
        raise context.mismatch(item, "a value")
    if among.type.item.kind == "reference":
        raise context.error(node, "a list of references cannot be searched", "write `any(r.row == … for r in …)`")
    item = context.name_rows(item, among.type.item)
    among = context.name_rows(among, item.type)
    any_item = Name(among.type.item, among.span, "")
    shared, (item, _) = context.unify([item, any_item])
    if not shared.traits.comparable:
        raise context.error(node, f"{shared.describe()} cannot be compared", "compare its fields")
    listed = operands_of(among, Operator.LIST)
    if not listed:
        _refuse_strangers(context, item, any_item)
    elif not isinstance(item, Constant):
        for other in listed:
            _refuse_strangers(context, item, other)
    among = context.convert(among, list_of(shared))
    return context.operation(node, BOOLEAN, Operator.IN_LIST if wanted else Operator.NOT_IN_LIST, item, among)


def _refuse_strangers(context: Context, left: Expression, right: Expression) -> None:
    """Choices that share no option can never be equal, which is nearly always a misspelling."""
    if context.in_function and (_uses_parameter(context, left) or _uses_parameter(context, right)):
        return  # another call may pass the option
    if left.type.kind == right.type.kind == "choice" and not set(left.type.options) & set(right.type.options):
        word, other = (left, right) if isinstance(left, Constant) else (right, left)
        spelt = word.type.options[0] if word.type.options else ""
        raise FormulaError(
            "unknown-name", f"this can never be `{spelt}`", suggest(spelt, other.type.options), word.span
        )


def _uses_parameter(context: Context, expression: Expression) -> bool:
    return any(isinstance(part, Name) and part.name in context.locals.names for part in walk(expression))
