"""Rewrites a formula so that running it records its working. Both packages hold this second form of each formula."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeGuard, assert_never

from rulebinder.emit.translator import Translator
from rulebinder.model.calculators import Calculator, Definition, Roll
from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Lookup,
    Loop,
    Name,
    Operation,
    Snippet,
    map_children,
    operands_of,
)
from rulebinder.model.formulas.operators import Operator

Method = Literal["put", "skip", "drop", "read", "call"]
_ABSENCE_TESTS = (Operator.IS_NONE, Operator.IS_NOT_NONE)
_OPENING = re.compile(r"(?:^|[-+*/%])\s*(\()\s*$")  # not that of a call
_CLOSING = re.compile(r"\s*(\))")


def traced_steps(calculator: Calculator) -> Iterator[tuple[Roll | Definition, Expression]]:
    """A roll's formula is not filled in: the working shows its dice."""
    for part in calculator.plan:
        if isinstance(part, Roll):
            yield part, _traced(part.formula.body)
        elif isinstance(part, Definition):
            yield part, _traced(part.formula.body, part.formula.text)


def note_calls(recorder: str, calculator: Calculator, formulas: Translator) -> Iterator[str]:
    """Code, in either language, that tells the recorder which of the calculator's own notes apply."""
    for index, note in enumerate(calculator.notes):
        condition = f", {formulas.text(note.when.body)}" if note.when else ""
        yield f"{recorder}.note({index}{condition})"


def _traced(expression: Expression, text: str = "") -> Expression:
    """Where the formula's `text` is given, the largest parts that a reader would look up are put into it."""
    if text and _is_looked_up(expression):
        return _wrap(_traced(expression), "put", *expression.span)
    if expression.stands_for:
        text = ""
    match expression:
        case Constant() | Name() | Snippet():
            return expression
        case Field():
            return replace(expression, owner=_owner_traced(expression, text))
        case Operation() if expression.operator is Operator.TEXT:
            return map_children(expression, _traced)  # the parts of an f-string have no place of their own
        case Conditional() if text:
            return _branches_traced(expression, text)
        case Operation() | Conditional():
            return map_children(expression, lambda part: _traced(part, text))
        case Lookup():
            return _wrap(replace(expression, value=_traced(expression.value, text)), "read", "")
        case Call():
            return _wrap(map_children(expression, lambda part: _traced(part, text)), "call")
        case Comprehension():
            # A row that a condition only passes over has not been used.
            loops = tuple(Loop(loop.variable, _traced(loop.over), loop.conditions) for loop in expression.loops)
            return replace(expression, item=_traced(expression.item), loops=loops)
        case _:
            assert_never(expression)


def _owner_traced(field: Field, text: str) -> Expression:
    owner = field.owner
    text = "" if owner.stands_for else text
    owner = replace(owner, value=_traced(owner.value, text)) if isinstance(owner, Lookup) else _traced(owner, text)
    return _wrap(owner, "read", field.name) if owner.type.kind == "row" else owner


def _branches_traced(choice: Conditional, text: str, brackets: tuple[int, ...] = ()) -> Conditional:
    """Shows the branch that was taken, with the one test that decided it, unless that would only read "if yes"."""
    start, end = choice.span
    opening, closing = _OPENING.search(text, 0, start), _CLOSING.match(text, end)
    if opening and closing:
        brackets += (opening.start(1), closing.start(1))
    hides_test = isinstance(choice.test, Name | Field) or bool(operands_of(choice.test, *_ABSENCE_TESTS))
    hides_test |= bool(choice.test.stands_for)
    if hides_test or _is_written_choice(choice.otherwise):
        otherwise = _wrap(_alone(choice.otherwise, text, brackets), "drop", start, choice.else_span[1])
    else:
        otherwise = _wrap(_traced(choice.otherwise, text), "skip", *choice.then.span)
    if hides_test:
        then = _wrap(_alone(choice.then, text, brackets), "drop", choice.if_span[0], end)
        return replace(choice, test=_traced(choice.test), then=then, otherwise=otherwise)
    then = _wrap(_traced(choice.then, text), "drop", choice.else_span[0], end)
    return replace(choice, test=_traced(choice.test, text), then=then, otherwise=otherwise)


def _alone(branch: Expression, text: str, brackets: tuple[int, ...]) -> Expression:
    """A branch that is all that is shown of its `if`. One value needs none of the brackets, at these places."""
    if _is_written_choice(branch):
        return _branches_traced(branch, text, brackets)
    traced = _traced(branch, text)
    if _is_looked_up(branch) or text[slice(*branch.span)].isalnum():
        for place in brackets:
            traced = _wrap(traced, "drop", place, place + 1)
    return traced


def _is_written_choice(expression: Expression) -> TypeGuard[Conditional]:
    return isinstance(expression, Conditional) and not expression.stands_for


def _is_looked_up(expression: Expression) -> bool:
    if expression.type.item.kind in ("table", "result", "text"):
        return False
    if expression.stands_for:
        return True
    if isinstance(expression, Comprehension):
        over = expression.loops[0].over
        return over.type.kind != "table" or over.span != expression.span  # not a whole table, used as a list
    is_picked = operands_of(expression, Operator.ITEM, Operator.CELL, *_ABSENCE_TESTS)
    return isinstance(expression, Name | Field) or bool(is_picked)


def _wrap(inner: Expression, method: Method, *arguments: int | str) -> Snippet:
    """A call of one of the runtime's `Trace` methods, which gives `inner` back."""
    given = [f'"{argument}"' if isinstance(argument, str) else str(argument) for argument in arguments]
    return Snippet(inner.type, inner.span, f"_trace.{method}({', '.join([*given, '{}'])})", (inner,))
