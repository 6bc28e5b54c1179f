"""The part of a calculator's work that says which dice it would roll."""

from dataclasses import replace

from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.formulas.expressions import (
    Conditional,
    Constant,
    Expression,
    Formula,
    Name,
    Operation,
    free_names,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, NOTHING

_Part = Requirement | Roll | Definition


def dice_plan(calculator: Calculator) -> list[_Part]:
    """The rolls, the requirements that come before the last of them, and the values that these need.

    A roll that the caller leaves out is None here, and so is all that depends on it.
    """
    needed: set[str] = set()
    backwards: list[_Part] = []
    for part in reversed(calculator.plan):
        is_wanted = bool(backwards) if isinstance(part, Requirement) else isinstance(part, Roll) or part.name in needed
        if is_wanted:
            backwards.append(part)
            needed.update(_uses(part))
    behind: dict[str, list[str]] = {}
    plan = []
    for part in reversed(backwards):
        rolls = list(dict.fromkeys(roll for name in _uses(part) for roll in behind.get(name, ())))
        if not isinstance(part, Requirement):
            behind[part.name] = [part.name] if isinstance(part, Roll) else rolls
        plan.append(_once_given(part, [calculator.rolls[name] for name in rolls]) if rolls else part)
    return plan


def _once_given(part: _Part, rolls: list[Roll]) -> _Part:
    tests = [Operation(BOOLEAN, (0, 0), Operator.IS_NONE, (Name(roll.type, (0, 0), roll.name),)) for roll in rolls]
    waits = Operation(BOOLEAN, (0, 0), Operator.OR, tuple(tests)) if len(tests) > 1 else tests[0]

    def unless_waiting(formula: Formula, instead: Expression) -> Formula:
        return replace(formula, body=Conditional(formula.type, (0, 0), waits, instead, formula.body))

    if isinstance(part, Requirement):
        return replace(part, that=unless_waiting(part.that, Constant(BOOLEAN, (0, 0), True)))
    return replace(part, formula=unless_waiting(part.formula, Constant(NOTHING, (0, 0), None)))


def _uses(part: _Part) -> list[str]:
    return [name for formula in part.formulas for name in free_names(formula.body)]
