"""The prover says of random formulas over small domains just what trying every input says."""

from random import Random

import pytest

from rulebinder.present.figures import spelt
from rulebinder.prove import solver
from rulebinder.prove.differences import Comparison
from rulebinder.prove.failures import Finding, Search
from rulebinder.prove.runs import Ending
from rulebinder.prove.solver import Unsolved
from rulebinder.runtimes.python import BadInput, NotInSource
from rulebinder.verify.loading import loaded
from rulebinder.verify.values import as_plain
from support.formulas import WHOLE_GRAMMAR, WHOLE_LEAVES, compile_in_world, every_case, random_formula, small_calculator

FAILED = "failed"


def outcome(function, case):
    try:
        return ("answer", as_plain(function(**case).answer))
    except NotInSource:
        return "gap"
    except BadInput as error:
        return "refused" if error.reason == "requirement" else FAILED


def few_cases(rng, depth, kinds="IIINNBLMDRP"):
    while True:
        calculator = small_calculator(rng, depth, kinds)
        if len(every_case(calculator["inputs"])) <= 600:
            return calculator


@pytest.fixture(params=["arithmetic", "bits"])
def theory(request, monkeypatch):
    if request.param == "bits":
        monkeypatch.setattr(solver, "_ARITHMETIC_EFFORT", 0)
    return request.param


def compares_built_text(calculator):
    """The prover does not follow its letters, so it may suspect a failure that is none."""
    return "f'" in str(calculator)


def test_a_formula_is_proved_if_and_only_if_no_input_fails(theory, tmp_path):
    rng = Random(theory)
    calculators = {f"f{n}": few_cases(rng, 2 + n % 2) for n in range(300)}
    for calculator in list(calculators.values())[::4]:
        if "a" in calculator["inputs"]:
            calculator["requires"] = [{"that": rng.choice(["a != 0", "a > 0", "a % 2 == 1"]), "message": "No."}]
    game = compile_in_world(tmp_path, calculators)
    verdicts = []
    with loaded([game]) as modules:
        for name in sorted(calculators.keys() & game.calculators.keys()):
            function, written = getattr(modules["demo"], name), calculators[name]
            fails = any(outcome(function, case) == FAILED for case in every_case(written["inputs"]))
            found = Search(game.calculators[name], game).find(Ending.FAILURE)
            assert not (fails and found == Finding()), written
            if not compares_built_text(written):
                assert outcome(function, found.case) == FAILED if fails else found == Finding(), written
            verdicts.append(fails)
    assert min(verdicts.count(True), verdicts.count(False)) > 50


def test_the_prover_knows_each_value_that_a_formula_can_and_cannot_give(tmp_path):
    """A division by zero is planted at one value, so a function that the prover gets wrong cannot go unseen."""
    rng = Random(0)
    plain = {f"f{n}": few_cases(rng, 1 + n % 2, "IINNBLM") for n in range(400)}
    game, planted, reachable = compile_in_world(tmp_path, plain), {}, {}
    with loaded([game]) as modules:
        for name in sorted(plain.keys() & game.calculators.keys()):
            outcomes = {outcome(getattr(modules["demo"], name), case) for case in every_case(plain[name]["inputs"])}
            if not all(isinstance(one, tuple) for one in outcomes) or compares_built_text(plain[name]):
                continue
            values = sorted(value for _, value in outcomes)
            # `or` goes on to the division only for a value that is not listed.
            for label, listed in (("all", values), ("most", rng.sample(values, len(values) - 1))):
                tests = " or ".join([*map(is_value, listed), "1 // 0 > 0"])
                if len(tests) < 1_500:
                    formulas = {"values": {"v": plain[name]["outputs"]["answer"]}, "outputs": {"answer": tests}}
                    planted[f"{name}_{label}"], reachable[f"{name}_{label}"] = plain[name] | formulas, label == "most"
    game = compile_in_world(tmp_path, planted)
    assert len(game.calculators) > 400
    for name in planted.keys() & game.calculators.keys():
        found = Search(game.calculators[name], game).find(Ending.FAILURE)
        assert found.case is not None if reachable[name] else found == Finding(), planted[name]


def is_value(value):
    if isinstance(value, tuple):
        items = [f"v[{place}] == {spelt(item)}" for place, item in enumerate(value)]
        return f"({' and '.join([f'len(v) == {len(value)}', *items])})"
    return f"v == {spelt(value)}"


def test_two_versions_are_told_apart_if_and_only_if_some_input_does(tmp_path):
    rng = Random(0)
    old, new = {}, {}
    for n in range(200):
        kind = rng.choice("IINBLMDTRP")
        before = old[f"f{n}"] = few_cases(rng, 2, kind)
        before["inputs"].setdefault("a", {"type": "integer", "min": -1, "max": 2})
        other = random_formula(rng, kind, 0, WHOLE_GRAMMAR, WHOLE_LEAVES | ONLY_A)
        changed = f"{other} if a == {rng.randint(-3, 3)} else ({before['outputs']['answer']})"
        domain = before["inputs"]["a"] | {"max": before["inputs"]["a"]["max"] + (n % 5 == 0)}
        new[f"f{n}"] = before | {"outputs": {"answer": changed}, "inputs": before["inputs"] | {"a": domain}}
    old_game, new_game = compile_in_world(tmp_path / "old", old), compile_in_world(tmp_path / "new", new)
    seen = set()
    with loaded([old_game]) as was, loaded([new_game]) as now:
        for name in sorted(old.keys() & old_game.calculators.keys() & new_game.calculators.keys()):
            versions = getattr(was["demo"], name), getattr(now["demo"], name)
            true = {difference(*versions, case) for case in every_case(new[name]["inputs"])}
            comparison = Comparison(name, old_game, new_game, {})
            for kind in ("changed", "refused", "accepted"):
                found = comparison.find(kind)
                assert not (kind in true and found is Unsolved.IMPOSSIBLE), (kind, new[name])
                if not compares_built_text(new[name]):
                    assert difference(*versions, found) == kind if kind in true else found is Unsolved.IMPOSSIBLE
            seen |= true
    assert seen == {"changed", "refused", "accepted", None}


ONLY_A = {
    "I": ["a", "0", "1 // a"],
    "N": ["a / 2", "0.1"],
    "B": ["a > 0", "True"],
    "L": ["[a]", "[3, 1, 3]"],
    "M": ["[a, 0.5]"],
    "D": ["dice(2, 6)"],
    "T": ["bands['low'].name"],
    "R": ["bands['mid']", "bands.at(a + 2)"],
    "P": ["[bands['mid']]"],
}


def difference(old, new, case):
    before, after = outcome(old, case), outcome(new, case)
    if before == after:
        return None
    if before == FAILED:
        return "accepted"
    return "refused" if after == FAILED else "changed"
