"""The part of a calculator's work that says which dice it would roll."""

from typing import assert_never

from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.hazards import names_in


def dice_plan(calculator: Calculator) -> list[Requirement | Roll | Definition]:
    """The rolls, the requirements on the inputs that come before the last of them, and the values that these need."""
    needed: set[str] = set()
    backwards: list[Requirement | Roll | Definition] = []
    for part in reversed(_before_any_total(calculator)):
        match part:
            case Roll():
                is_wanted = True
            case Requirement():
                is_wanted = bool(backwards)
            case Definition():
                is_wanted = part.name in needed
            case _:
                assert_never(part)
        if is_wanted:
            backwards.append(part)
            needed |= _uses(part)
    return backwards[::-1]


def _before_any_total(calculator: Calculator) -> list[Requirement | Roll | Definition]:
    """The parts that need no roll's total. No roll needs another's."""
    rolled = set(calculator.rolls)
    parts = []
    for part in calculator.plan:
        if rolled.isdisjoint(_uses(part)):
            parts.append(part)
        elif isinstance(part, Definition):
            rolled.add(part.name)
    return parts


def _uses(part: Requirement | Roll | Definition) -> set[str]:
    return set(names_in(formula.body for formula in part.formulas))
