"""Every value that a formula gives lies within the bounds that were worked out for it."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction
from random import Random
from unittest.mock import patch

import pytest

from rulebinder.formula import FormulaError
from rulebinder.formula.bounds import measure
from rulebinder.model.formulas import bounds
from rulebinder.model.formulas.expressions import Operation, walk
from rulebinder.model.formulas.operators import Operator
from rulebinder.runtimes.python import Dice, Row, RulesError
from rulebinder.verify.loading import loaded
from support.formulas import DICE_OPERATORS, POOL_OPERATORS, compile_in_world, every_case, small_calculator

OPERATORS = [operator for operator in Operator if operator not in DICE_OPERATORS | POOL_OPERATORS]


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    """For each random formula: its text, what `check` passed to `measure`, and every value that it can give."""
    rng = Random(0)
    calculators = {f"f{n}": small_calculator(rng, depth=1 if n < 1200 else 2 + n % 2) for n in range(1800)}
    measured = {}

    def spy(expression, names, world):
        measured[id(expression)] = (expression, dict(names), world)
        return measure(expression, names, world)

    with patch("rulebinder.check.formulas.measure", spy):
        game = compile_in_world(tmp_path_factory.mktemp("rules"), calculators)
    found = []
    with loaded([game]) as modules:
        for name in calculators.keys() & game.calculators.keys():
            cases = every_case(calculators[name]["inputs"])
            values = set()
            for case in cases if len(cases) < 200 else Random(name).sample(cases, 200):
                with suppress(RulesError):
                    values.add(getattr(modules["demo"], name)(**case).answer)
            formula = game.calculators[name].outputs["answer"].formula
            found.append((formula.text, measured[id(formula.body)], values))
    return found


def is_within(value, extent):
    match value:
        case tuple():
            return len(value) <= extent.items and all(is_within(item, extent) for item in value)
        case bool():
            return True
        case int() | Fraction():
            beyond_denominator = (Fraction(value) * extent.denominator).denominator
            return extent.low <= value <= extent.high and beyond_denominator <= extent.spread
        case Dice():
            totals_fit = extent.low <= value.low and value.high <= extent.high
            return totals_fit and value.count <= extent.shape.count and value.sides <= extent.shape.sides
        case Row():
            return len(value.name) <= extent.characters
    return len(value) <= extent.characters


def escapes(trials):
    for text, arguments, values in trials:
        with suppress(FormulaError):
            extent, _ = measure(*arguments)
            yield from ((text, value, extent) for value in values if not is_within(value, extent))


def uses(trial, operator):
    return any(isinstance(part, Operation) and part.operator is operator for part in walk(trial[1][0]))


def test_no_value_escapes_its_bounds(trials):
    assert sum(len(values) for _, _, values in trials) > 3_000
    assert list(escapes(trials)) == []


def test_the_formulas_use_every_operator(trials):
    """A new function belongs in the grammar in support/formulas.py."""
    assert [operator for operator in OPERATORS if not any(uses(trial, operator) for trial in trials)] == []


@contextmanager
def broken(operator, spoil):
    right = operator.record.bounds
    object.__setattr__(operator.record, "bounds", lambda *operands: spoil(right(*operands)))
    try:
        yield
    finally:
        object.__setattr__(operator.record, "bounds", right)


SPOILERS = {
    "low": lambda extent: replace(extent, low=extent.low + 1),
    "high": lambda extent: replace(extent, high=extent.high - 1),
    "items": lambda extent: replace(extent, items=max(0, extent.items - 1)),
    "denominator": lambda extent: replace(extent, denominator=1, spread=1),
    "characters": lambda extent: replace(extent, characters=extent.characters // 4),
}
NUMERIC = [operator for operator in OPERATORS if operator.record.bounds not in (bounds.none, bounds.text)]
MISTAKES = [
    *((operator, end) for operator in NUMERIC for end in ("low", "high")),
    *((Operator[name], "items") for name in ("LIST", "CONCATENATE", "FIRST_ITEMS", "SORTED", "UNIQUE", "RANGE")),
    *((Operator[name], "denominator") for name in ("ADD", "SUBTRACT", "MULTIPLY", "DIVIDE", "REMAINDER", "SUM")),
    (Operator.TEXT, "characters"),
]


def test_a_bound_that_is_too_narrow_would_be_caught(trials):
    missed = []
    for operator, mistake in MISTAKES:
        with broken(operator, SPOILERS[mistake]):
            if not any(escapes(trial for trial in trials if uses(trial, operator))):
                missed.append((operator.name, mistake))
    assert missed == []
