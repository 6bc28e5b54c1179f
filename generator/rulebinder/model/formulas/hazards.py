"""Which parts of a calculator can fail for some inputs, and which inputs have a say in that."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rulebinder.model.calculators import Calculator, Roll
from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Formula,
    Lookup,
    Name,
    Operation,
    Snippet,
    children,
    is_never_negative,
    is_nonzero,
    operands_of,
    walk,
)
from rulebinder.model.formulas.operators import DIVISIONS, POWERS, Operator


def is_hazard(part: Expression) -> bool:
    """Whether it may have no value even though its own parts have one."""
    match part:
        case Name() | Constant() | Field() | Conditional() | Comprehension():
            return False
        case Operation() if part.operator in DIVISIONS:
            return not is_nonzero(part.operands[1])
        case Operation() if part.operator in POWERS:
            return not is_never_negative(part.operands[1])
        case Operation():
            return part.operator.record.can_fail
        case Lookup() | Call() | Snippet():
            return True
        case _:
            assert_never(part)


def always_has_value(expression: Expression) -> bool:
    return not any(map(is_hazard, walk(expression)))


def can_fail(*formulas: Formula | None) -> bool:
    return not all(always_has_value(formula.body) for formula in formulas if formula)


def quote(part: Expression, formula: Formula) -> str:
    """The part as it is written. The parts of a text have no place of their own, so they give all of it."""
    is_message = bool(operands_of(formula.body, Operator.TEXT))
    return " ".join((formula.text if is_message else formula.text[slice(*part.span)]).split())


def hazards_of(calculator: Calculator) -> tuple[str, ...]:
    """Each operation of it that can fail, as it is written."""
    formulas = [formula for part in calculator.plan for formula in part.formulas]
    formulas += [formula for warning in calculator.warnings for formula in (warning.when, warning.message)]
    formulas += [note.when for note in calculator.notes if note.when]
    quoted = (quote(part, formula) for formula in formulas for part in walk(formula.body) if is_hazard(part))
    return tuple(dict.fromkeys(quoted))


def names_in(expressions: Iterable[Expression]) -> Iterator[str]:
    return (part.name for expression in expressions for part in walk(expression) if isinstance(part, Name))


def deciding_names(calculator: Calculator) -> set[str]:
    """Two runs that agree on the inputs and rolls among these names both have an answer, or fail in the same way."""
    formulas = calculator.named_formulas
    waiting = list(names_in(_deciding_parts(calculator)))
    waiting += [name for name, roll in calculator.rolls.items() if _can_miss(roll)]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name not in found and name in formulas:
            waiting += names_in([formulas[name].body])
        found.add(name)
    return found


def _deciding_parts(calculator: Calculator) -> Iterator[Expression]:
    for formula in calculator.named_formulas.values():
        yield from _deciders(formula.body)
    for note in calculator.notes:
        if note.when:
            yield from _deciders(note.when.body)
    for warning in calculator.warnings:
        if can_fail(warning.message):
            yield from (warning.when.body, warning.message.body)
        else:
            yield from _deciders(warning.when.body)
    for requirement in calculator.requirements:
        yield from (requirement.that.body, requirement.message.body)


def _deciders(expression: Expression) -> list[Expression]:
    """The parts that can fail, and those that say whether they are reached."""
    if is_hazard(expression):
        return [expression]
    found = [part for child in children(expression) for part in _deciders(child)]
    if not found:
        return []
    if isinstance(expression, Conditional):
        return [expression.test, *found]
    if isinstance(expression, Comprehension) or operands_of(expression, Operator.AND, Operator.OR):
        return [expression]
    return found


def _can_miss(roll: Roll) -> bool:
    """Where the dice depend on the inputs, a total may not be on them."""
    return not isinstance(roll.formula.body, Constant)
