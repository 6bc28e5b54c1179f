"""Odds, answers and proofs of random calculators with pools, against listing every way in which their dice can fall."""

import json
from fractions import Fraction
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.prove.failures import Finding, Search
from rulebinder.prove.runs import Ending
from rulebinder.runtimes.python import BadInput
from rulebinder.verify.loading import loaded
from support.games import write_game, write_packages
from support.pools import MARKS, Mechanic, as_given, worked_out
from support.twins import assert_twins_agree

MECHANICS = {f"m{seed}": Mechanic(Random(seed)) for seed in range(120)}


def compiled(folder, calculators):
    write_game(folder, json.dumps({"title": "T", "tables": {"marks": MARKS}, "calculators": calculators}, indent=1))
    return compile_rules(folder, thorough=False).require()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("pools"), {name: one.written() for name, one in MECHANICS.items()})


@pytest.fixture(scope="module")
def modules(project):
    with loaded([project.games["demo"]]) as modules:
        yield modules


def some_runs(name, size=2, count=4):
    runs = [values for values, _ in MECHANICS[name].runs(size)]
    return Random(0).sample(runs, min(count, len(runs)))


def given_of(name, values):
    return {"size": values["size"]} | {roll: as_given(values[roll]) for roll in MECHANICS[name].rolls}


def test_odds(modules):
    for name, mechanic in MECHANICS.items():
        for size in (0, 2):
            found, expected = modules["demo"].meta.calculators[name].partial_odds({"size": size}), mechanic.odds(size)
            assert found.chances == expected, (size, mechanic.written())
            assert sum(found.unanswered.values()) == 1 - sum(expected["last"].values())


def test_odds_follow_the_first_roll_once_it_is_given(modules):
    for name, mechanic in MECHANICS.items():
        for values in some_runs(name, count=1):
            found = modules["demo"].meta.calculators[name].partial_odds({"size": 2, "roll0": as_given(values["roll0"])})
            assert found.chances == mechanic.odds(2, {"roll0": values["roll0"]}), (values, mechanic.written())


def test_answers_for_dice_that_are_given(modules):
    for name, mechanic in MECHANICS.items():
        for values in some_runs(name):
            result = getattr(modules["demo"], name)(**given_of(name, values))
            for output, formula in mechanic.outputs.items():
                assert getattr(result, output) == worked_out(formula, values), (values, mechanic.written())


def test_rolls_come_up_as_often_as_the_odds_say(modules):
    rng, rolls = Random(0), 400
    for name, mechanic in list(MECHANICS.items())[:30]:
        if not mechanic.requirement:
            seen = [getattr(modules["demo"], name)(size=2, rng=rng).mixed for _ in range(rolls)]
            odds = mechanic.odds(2)["mixed"]
            assert set(seen) <= odds.keys()
            assert all(abs(Fraction(seen.count(value), rolls) - chance) < 0.1 for value, chance in odds.items())


def test_javascript_agrees(project, modules, tmp_path):
    questions = [("demo", name, "partial_odds", {"size": size}) for name in MECHANICS for size in (0, 2, 3)]
    for name in MECHANICS:
        for values in some_runs(name, count=2):
            given = given_of(name, values)
            questions += [("demo", name, method, given) for method in ("run", "explain", "in_words")]
            questions.append(("demo", name, "partial_odds", {key: given[key] for key in ("size", "roll0")}))
            questions.append(("demo", name, "dice", {key: given[key] for key in ("size", "roll0")}))
            questions.append(("demo", name, "run", given | {"size": 0}))
    answers = assert_twins_agree(modules, write_packages(project, tmp_path), questions)
    assert {answer.get("error") for answer in answers} == {None, "BadInput"}


def test_a_division_by_zero_that_a_roll_can_reach_is_never_proved_safe(tmp_path):
    """One is planted at a value that can come up, and one at a value that cannot."""
    calculators, can_fail = {}, {}
    for name, mechanic in list(MECHANICS.items())[:40]:
        seen = {value for size in range(4) for value in mechanic.odds(size)["last"]}
        for kind, planted in (("rare", max(seen, default=0)), ("never", max(seen, default=0) + 1)):
            calculators[f"{name}_{kind}"] = mechanic.written(planted=f"1 // (last - {planted})")
            can_fail[f"{name}_{kind}"] = planted in seen
    game = compiled(tmp_path, calculators).games["demo"]
    confirmed = proved = 0
    with loaded([game]) as modules:
        for name, fails in can_fail.items():
            found = Search(game.calculators[name], game).find(Ending.FAILURE)
            assert not (fails and found == Finding()), calculators[name]
            proved += found == Finding()
            try:
                getattr(modules["demo"], name)(**found.case or {"size": 0}, rng=Random(0))
            except BadInput as error:
                confirmed += bool(found.case) and "divides" in str(error)
    assert min(confirmed, proved) > 35
