"""Random formulas that give dice: their bounds hold, and the prover knows which totals they can show."""

import re
from fractions import Fraction
from random import Random
from unittest.mock import patch

import pytest

from rulebinder.formula.bounds import measure
from rulebinder.model.formulas.expressions import Operation, walk
from rulebinder.prove.failures import Finding, Search
from rulebinder.prove.runs import Ending
from rulebinder.runtimes.python import BadInput, dice
from rulebinder.verify.loading import loaded
from support.formulas import DICE_OPERATORS, compile_in_world, every_case, random_formula

# X is dice, and K a small number. @ only keeps a letter apart.
GRAMMAR = {
    "X": "X + X|X - X|X + K|X - K|K - X|X * K|X if a > 0 else X|X if b > 0 else K|K@d6|d(a + b)|K@dF|K@d4kh@K|3d4dl@K|"
    "K@d3!limit2|d4!>=(b + a)limit1|2d3!!limit2kl@K|2d4ro<=(a + b)|K@d2!limit1dh1|d(b + a)!limit1",
    "K": "a|b|a + b|abs(a)|2",
}
LEAVES = {"X": ["d6", "2d4 - 1", "2d3kh1", "d3!limit1", "dF"], "K": ["a", "b", "1", "3"]}
INPUTS = {"a": {"type": "integer", "min": -1, "max": 2}, "b": {"type": "integer", "min": 0, "max": 3}}


def formula(rng):
    return random_formula(rng, "X", rng.randint(1, 2), GRAMMAR, LEAVES).replace("@", "")


FORMULAS = {f"f{seed}": formula(Random(seed)) for seed in range(250)}


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    """For each formula: its calculator, the bounds of its dice and their mean, and the dice for each input or None."""
    outputs = {
        name: {"dice": {"formula": text, "type": "dice"}, "mean": "mean(dice)"} for name, text in FORMULAS.items()
    }
    extents = {}

    def spy(expression, names, world):
        extents[id(expression)], steps = measure(expression, names, world)
        return extents[id(expression)], steps

    with patch("rulebinder.check.formulas.measure", spy):
        calculators = {name: {"title": "T", "inputs": INPUTS, "outputs": one} for name, one in outputs.items()}
        game = compile_in_world(tmp_path_factory.mktemp("rules"), calculators)
    with loaded([game]) as modules:
        return {
            name: (
                game.calculators[name],
                [extents[id(output.formula.body)] for output in game.calculators[name].outputs.values()],
                [dice_for(getattr(modules["demo"], name), case) for case in every_case(INPUTS)],
            )
            for name in FORMULAS.keys() & game.calculators.keys()
        }


def dice_for(function, case):
    try:
        return function(**case).dice
    except BadInput:
        return None


def test_the_formulas_use_every_operator_on_dice(trials):
    bodies = [output.formula.body for calculator, *_ in trials.values() for output in calculator.outputs.values()]
    assert {part.operator for body in bodies for part in walk(body) if isinstance(part, Operation)} >= DICE_OPERATORS


def test_no_dice_escape_their_bounds(trials):
    for name, (_, (extent, mean), found) in trials.items():
        shape = extent.shape
        for one in filter(None, found):
            assert extent.low <= one.low and one.high <= extent.high, FORMULAS[name]
            assert len(str(one)) <= extent.characters and len(one.groups) <= shape.groups, FORMULAS[name]
            assert one.is_plain or not shape.is_plain, FORMULAS[name]
            assert (Fraction(one.mean) * mean.denominator).denominator <= mean.spread, FORMULAS[name]
            if shape.is_bare:
                pool, rng = dice.pool(one), Random(0)
                faces = [face for _ in range(20) for face in pool.throw(rng).faces]
                assert pool.most <= shape.faces, FORMULAS[name]
                assert all(shape.lowest_face <= face <= shape.highest_face for face in faces), FORMULAS[name]


def test_the_prover_misses_no_total_and_no_dice_that_cannot_be(trials, tmp_path):
    rng, calculators, can_fail = Random(0), {}, {}
    for name, (_, (extent, _), found) in sorted(trials.items()):
        planted = rng.randint(extent.low, min(extent.high, extent.low + 12))
        outputs = {"answer": f"1 // (total - {planted})"}
        calculators[name] = {"title": "T", "inputs": INPUTS, "rolls": {"total": FORMULAS[name]}, "outputs": outputs}
        can_fail[name] = any(one is None or planted in one.ways() for one in found)
    game = compile_in_world(tmp_path, calculators)
    proved = {name for name in can_fail if Search(game.calculators[name], game).find(Ending.FAILURE) == Finding()}
    assert [calculators[name] for name in proved if can_fail[name]] == []
    # Only what a sum of two sets of dice can show is left open.
    safe = [name for name, fails in can_fail.items() if not fails and not re.search(r"[-+] \(+\w*\)?d", FORMULAS[name])]
    assert len(proved.intersection(safe)) > 0.9 * len(safe) > 5
