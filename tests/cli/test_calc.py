import json

import pytest


@pytest.fixture
def calc(cli, demo_rules):
    return lambda *words: cli("calc", "demo", *words, "--rules", demo_rules)


def test_answer_and_working(calc):
    status, out, _ = calc("fall", "feet=20", "surface=water", "braced=yes")
    assert status == 0
    assert out.startswith("damage  1\n")
    assert "Raw: Base 30 (Heights at Feet 20: High) × 0.1 (Water) = 3" in out


def test_json(calc):
    answer = json.loads(calc("hero", "chosen=tough,tough,winged", "--json")[1])
    assert answer["outputs"] == {"total": 5}
    assert answer["warnings"] == ["That is 2 over the budget."]
    assert [step["filled"] for step in answer["steps"]] == ["sum([1.5, 1.5, 2])"]


def test_odds(calc):
    odds = json.loads(calc("tumble", "health=4", "--odds", "--json")[1])["odds"]
    assert odds["state"] == {"out": {"numerator": 1, "denominator": 4}, "up": {"numerator": 3, "denominator": 4}}
    assert f"out  {'█' * 10:<30}  25.0%  1/4" in calc("tumble", "health=4", "--odds")[1]


def test_a_seed_repeats_the_rolls(calc):
    rolled = [calc("tumble", "health=99", "flights=5", "--seed", seed)[1] for seed in (1, 1, 2, 3, 4)]
    assert rolled[0] == rolled[1]
    assert len(set(rolled)) > 1


def test_listing(calc):
    out = calc()[1]
    assert "fall: Falling damage\n  feet     a whole number from 0 to 500\n" in out
    assert "one of stone, water (default stone)" in out


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["fall", "feet=10.5"], 1, "error[bad-input]: `feet` must be a whole number from 0 to 500, not 10.5."),
        (["fall"], 1, "`feet` is missing"),
        (["fall", "fet=3"], 1, 'Did you mean "feet"?'),
        (["fall", "feet=3", "surface=watr"], 1, 'error[unknown-id]: `surfaces` has no "watr". Did you mean "water"?'),
        (["fall", "feet=450"], 1, "The book stops at 400 feet."),
        (["fall", f"feet={'9' * 5000}"], 1, "must be a whole number"),
        (["fal"], 1, "did you mean `fall`?"),
        (["fall", "20"], 2, "name=value"),
        (["fall", "feet=1", "feet=2"], 2, "given twice"),
    ],
)
def test_wrong_call(calc, words, status, said):
    found, out, err = calc(*words)
    assert (found, out) == (status, "")
    assert said in err


def test_a_folder_that_does_not_exist_is_a_wrong_call(cli, tmp_path):
    assert cli("check", tmp_path / "nowhere")[0] == 2
