"""Expressions that the planner makes, which have no place in any formula's text."""

from dataclasses import replace

from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Loop,
    Name,
    Operation,
    map_children,
    operands_of,
    walk,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, INTEGER, Type

NOWHERE = (0, 0)


def operation(type: Type, operator: Operator, *operands: Expression) -> Operation:
    return Operation(type, NOWHERE, operator, operands)


def name(type: Type, text: str) -> Name:
    return Name(type, NOWHERE, text)


def whole(number: int) -> Constant:
    return Constant(INTEGER, NOWHERE, number)


def denied(test: Expression) -> Operation:
    return operation(BOOLEAN, Operator.NOT, test)


def filtered(items: Expression, variable: str, test: Expression) -> Comprehension:
    return Comprehension(items.type, NOWHERE, name(items.type.item, variable), (Loop(variable, items, (test,)),))


def figure(expression: Expression) -> int | None:
    """Its value, if it is a whole number written out."""
    if negated := operands_of(expression, Operator.NEGATE):
        inner = figure(negated[0])
        return None if inner is None else -inner
    return expression.value if isinstance(expression, Constant) and isinstance(expression.value, int) else None


def unplaced(expression: Expression) -> Expression:
    """Equal to any other that is written alike."""
    moved = replace(map_children(expression, unplaced), span=NOWHERE)
    return replace(moved, if_span=NOWHERE, else_span=NOWHERE) if isinstance(moved, Conditional) else moved


def absence_tests(*expressions: Expression) -> set[Expression]:
    """What such a test guards cannot be worked out away from it."""
    parts = (part for expression in expressions for part in walk(expression))
    return {part for part in parts if operands_of(part, Operator.IS_NONE, Operator.IS_NOT_NONE)}
