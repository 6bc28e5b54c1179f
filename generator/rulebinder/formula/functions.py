"""Type checks a call of a built-in function against its signature."""

import ast
from dataclasses import replace
from typing import assert_never

from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.formula.conversions import widen
from rulebinder.model.formulas.expressions import Expression, operands_of
from rulebinder.model.formulas.operators import FUNCTIONS, Gives, Operator, Signature, Takes
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, NUMBER, Type, list_of

# No fraction has to be made for the commonest rounding there is.
_ROUNDED_DIVISIONS = {Operator.FLOOR: Operator.DIVIDE_DOWN, Operator.CEIL: Operator.DIVIDE_UP}


def check_function(context: Context, node: ast.Call, name: str) -> Expression:
    for operator, signature in FUNCTIONS[name].items():
        if _fits(node, signature):
            return _operation(context, node, operator, signature)
    usages = " or ".join(f"`{signature.usage}`" for signature in FUNCTIONS[name].values())
    raise context.error(node, f"`{name}` is not given what it takes", f"write {usages}", "bad-call")


def _fits(node: ast.Call, signature: Signature) -> bool:
    if [keyword.arg for keyword in node.keywords] not in ([], [signature.keyword]):
        return False
    missing = len(signature.takes) - len(node.args)
    return signature.repeats if missing < 0 else missing <= signature.optional


def _operation(context: Context, node: ast.Call, operator: Operator, signature: Signature) -> Expression:
    last = len(signature.takes) - 1
    arguments = [(signature.takes[min(place, last)], argument) for place, argument in enumerate(node.args)]
    arguments += [(Takes.NUMBER, keyword.value) for keyword in node.keywords]
    operands = [_argument(context, takes, argument) for takes, argument in arguments]
    numbers = [place for place, (takes, _) in enumerate(arguments) if takes in (Takes.NUMBER, Takes.NUMBERS)]
    if any(operands[place].type.item.kind == "number" for place in numbers):
        for place in numbers:
            operands[place] = _as_fractions(operands[place])
    first = operands[0]
    if signature.rounds and first.type == INTEGER:
        return first
    divided = () if first.stands_for else operands_of(first, Operator.DIVIDE)
    if operator in _ROUNDED_DIVISIONS and divided and divided[0].type == INTEGER:
        return context.operation(node, INTEGER, _ROUNDED_DIVISIONS[operator], *divided)
    return context.operation(node, _result(signature.gives, first.type), operator, *operands)


def _argument(context: Context, takes: Takes, node: ast.expr) -> Expression:
    match takes:
        case Takes.NUMBER:
            return context.numeric(node)
        case Takes.WHOLE_NUMBER:
            return context.typed(node, INTEGER)
        case Takes.LIST:
            return context.as_list(context.check(node))
        case Takes.NUMBERS:
            return _numbers(context, node)
        case Takes.DICE:
            return replace(context, wants_dice=True).typed(node, DICE)
        case Takes.TESTS:
            return context.typed(node, list_of(BOOLEAN))
        case Takes.COMPARABLES:
            return _comparables(context, node)
        case _:
            assert_never(takes)


def _numbers(context: Context, node: ast.expr) -> Expression:
    items = context.as_list(context.check(node))
    if items.type.item.kind == "nothing":
        return replace(items, type=list_of(INTEGER))
    if not items.type.item.is_numeric:
        raise context.mismatch(items, "a list of numbers", "take a number from each item: `item.cost for item in …`")
    return items


def _comparables(context: Context, node: ast.expr) -> Expression:
    items = context.as_list(context.check(node))
    if not items.type.item.traits.comparable:
        raise FormulaError("type-mismatch", "these items cannot be compared", "list one of their fields", items.span)
    return items


def _as_fractions(numbers: Expression) -> Expression:
    return widen(numbers, list_of(NUMBER) if numbers.type.kind == "list" else NUMBER)


def _result(gives: Type | Gives, first: Type) -> Type:
    match gives:
        case Type():
            return gives
        case Gives.SAME:
            return first
        case Gives.ITEM:
            return first.item
        case _:
            assert_never(gives)
