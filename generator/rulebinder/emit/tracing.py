"""Rewrites a formula so that running it records its working. Both packages hold this second form of each formula."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulebinder.model.calculators import Calculator, Definition, Roll
from rulebinder.model.expressions import Call, Comprehension, Expression, Field, Lookup, Loop, Name, Operation


@dataclass(frozen=True, slots=True)
class Traced(Expression):
    """A call of one of the runtime's `Trace` methods, which gives `inner` back."""

    method: Literal["put", "skip", "read", "call"]
    arguments: tuple[int | str, ...]
    inner: Expression


def traced_steps(calculator: Calculator) -> Iterator[tuple[Roll | Definition, Expression]]:
    """A roll's formula is not filled in: the working shows its dice."""
    for part in calculator.plan:
        if isinstance(part, Roll | Definition):
            yield part, traced(part.formula.body, fill=isinstance(part, Definition))


def traced(expression: Expression, *, fill: bool = True) -> Expression:
    """While `fill` holds, the largest parts that a reader would look up are put into the formula's text."""
    if fill and _is_looked_up(expression):
        return _wrap(traced(expression, fill=False), "put", *expression.span)
    match expression:
        case Field(owner=owner, name=name):
            owner = _parts_traced(owner, fill) if isinstance(owner, Lookup) else traced(owner, fill=fill)
            return replace(expression, owner=_wrap(owner, "read", name) if owner.type.kind == "row" else owner)
        case Lookup():
            return _wrap(_parts_traced(expression, fill), "read", "")
        case Call():
            return _wrap(_parts_traced(expression, fill), "call")
        case Operation(operator="if", operands=(test, then, otherwise)) if fill:
            taken = _wrap(traced(then), "skip", *otherwise.span), _wrap(traced(otherwise), "skip", *then.span)
            return replace(expression, operands=(traced(test), *taken))
    return _parts_traced(expression, fill)


def _parts_traced(expression: Expression, fill: bool) -> Expression:
    match expression:
        case Operation(operator=operator, operands=operands):
            fill = fill and operator != "text"  # the parts of an f-string have no place of their own
            return replace(expression, operands=tuple(traced(operand, fill=fill) for operand in operands))
        case Lookup(value=value):
            return replace(expression, value=traced(value, fill=fill))
        case Call(arguments=arguments):
            return replace(expression, arguments=tuple((name, traced(given, fill=fill)) for name, given in arguments))
        case Comprehension(item=item, loops=loops):
            # A row that a condition only passes over has not been used.
            loops = tuple(Loop(loop.variable, traced(loop.over, fill=False), loop.conditions) for loop in loops)
            return replace(expression, item=traced(item, fill=False), loops=loops)
    return expression


def _is_looked_up(expression: Expression) -> bool:
    if expression.type.item.kind in ("table", "result", "text"):
        return False
    if isinstance(expression, Comprehension):
        over = expression.loops[0].over
        return over.type.kind != "table" or over.span != expression.span  # not a whole table, used as a list
    if isinstance(expression, Operation):
        is_item = expression.operator == "index" and expression.operands[0].type.kind != "table"
        return is_item or expression.operator in ("is None", "is not None")
    return isinstance(expression, Name | Field)


def _wrap(inner: Expression, method: Literal["put", "skip", "read", "call"], *arguments: int | str) -> Traced:
    return Traced(inner.type, inner.span, method, arguments, inner)
