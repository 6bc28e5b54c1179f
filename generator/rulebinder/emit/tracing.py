"""Rewrites a formula so that running it records its working. Both packages hold this second form of each formula."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulebinder.model.calculators import Calculator, Definition, Roll
from rulebinder.model.expressions import Call, Comprehension, Expression, Field, Lookup, Loop, Name, Operation

Method = Literal["put", "skip", "drop", "read", "call"]
_ABSENCE_TESTS = ("is None", "is not None")
_OPENING = re.compile(r"(?:^|[-+*/%])\s*(\()\s*$")  # not that of a call
_CLOSING = re.compile(r"\s*(\))")


@dataclass(frozen=True, slots=True)
class Traced(Expression):
    """A call of one of the runtime's `Trace` methods, which gives `inner` back."""

    method: Method
    arguments: tuple[int | str, ...]
    inner: Expression


def traced_steps(calculator: Calculator) -> Iterator[tuple[Roll | Definition, Expression]]:
    """A roll's formula is not filled in: the working shows its dice."""
    for part in calculator.plan:
        if isinstance(part, Roll | Definition):
            yield part, _traced(part.formula.body, part.formula.text if isinstance(part, Definition) else "")


def _traced(expression: Expression, text: str = "") -> Expression:
    """Where the formula's `text` is given, the largest parts that a reader would look up are put into it."""
    if text and _is_looked_up(expression):
        return _wrap(_traced(expression), "put", *expression.span)
    match expression:
        case Field(owner=owner, name=name):
            owner = _parts_traced(owner, text) if isinstance(owner, Lookup) else _traced(owner, text)
            return replace(expression, owner=_wrap(owner, "read", name) if owner.type.kind == "row" else owner)
        case Lookup():
            return _wrap(_parts_traced(expression, text), "read", "")
        case Call():
            return _wrap(_parts_traced(expression, text), "call")
        case Operation(operator="if") if text:
            return replace(expression, operands=_branches_traced(expression, text))
    return _parts_traced(expression, text)


def _branches_traced(choice: Operation, text: str, brackets: tuple[int, ...] = ()) -> tuple[Expression, ...]:
    """Shows the branch that was taken, with the one test that decided it, unless that would only read "if yes"."""
    test, then, otherwise = choice.operands
    start, end = choice.span
    if (opening := _OPENING.search(text, 0, start)) and (closing := _CLOSING.match(text, end)):
        brackets += (opening.start(1), closing.start(1))
    at_if, at_else = text.rindex("if", 0, test.span[0]), text.index("else", test.span[1])
    before_if, before_else = len(text[:at_if].rstrip()), len(text[:at_else].rstrip())
    after_else = len(text) - len(text[at_else + len("else") :].lstrip())
    is_mute = isinstance(test, Name | Field) or (isinstance(test, Operation) and test.operator in _ABSENCE_TESTS)
    if is_mute or (isinstance(otherwise, Operation) and otherwise.operator == "if"):
        second = _wrap(_alone(otherwise, text, brackets), "drop", start, after_else)
    else:
        second = _wrap(_traced(otherwise, text), "skip", *then.span)
    if is_mute:
        return _traced(test), _wrap(_alone(then, text, brackets), "drop", before_if, end), second
    return _traced(test, text), _wrap(_traced(then, text), "drop", before_else, end), second


def _alone(branch: Expression, text: str, brackets: tuple[int, ...]) -> Expression:
    """A branch that is all that is shown of its `if`. One value needs none of the brackets, at these places."""
    if isinstance(branch, Operation) and branch.operator == "if":
        return replace(branch, operands=_branches_traced(branch, text, brackets))
    traced = _traced(branch, text)
    is_one_value = _is_looked_up(branch) or text[slice(*branch.span)].isalnum()
    for place in brackets if is_one_value else ():
        traced = _wrap(traced, "drop", place, place + 1)
    return traced


def _parts_traced(expression: Expression, text: str) -> Expression:
    match expression:
        case Operation(operator=operator, operands=operands):
            text = "" if operator == "text" else text  # the parts of an f-string have no place of their own
            return replace(expression, operands=tuple(_traced(operand, text) for operand in operands))
        case Lookup(value=value):
            return replace(expression, value=_traced(value, text))
        case Call(arguments=arguments):
            return replace(expression, arguments=tuple((name, _traced(given, text)) for name, given in arguments))
        case Comprehension(item=item, loops=loops):
            # A row that a condition only passes over has not been used.
            loops = tuple(Loop(loop.variable, _traced(loop.over), loop.conditions) for loop in loops)
            return replace(expression, item=_traced(item), loops=loops)
    return expression


def _is_looked_up(expression: Expression) -> bool:
    if expression.type.item.kind in ("table", "result", "text"):
        return False
    if isinstance(expression, Comprehension):
        over = expression.loops[0].over
        return over.type.kind != "table" or over.span != expression.span  # not a whole table, used as a list
    if isinstance(expression, Operation):
        is_item = expression.operator == "index" and expression.operands[0].type.kind != "table"
        return is_item or expression.operator in _ABSENCE_TESTS
    return isinstance(expression, Name | Field)


def _wrap(inner: Expression, method: Method, *arguments: int | str) -> Traced:
    return Traced(inner.type, inner.span, method, arguments, inner)
