"""The cookbook, whose examples hold answers that were worked out by hand or with icepool."""

import json
from fractions import Fraction
from random import Random

import pytest

from benchmarks import mechanics
from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput
from rulebinder.verify.cases import cases
from support.games import GUIDE, ROOT, run_node
from support.twins import assert_twins_agree


@pytest.fixture(scope="module")
def cookbook(cookbook_games):
    return cookbook_games["cookbook"]


def test_every_example_holds_and_every_calculator_is_proved():
    compilation = compile_rules(ROOT / "examples", strict=True)
    assert (compilation.diagnostics, compilation.sampled) == ((), ())


def test_the_manual_shows_every_file():
    page = (GUIDE / "cookbook.md").read_text("utf-8")
    topics = [path.name for path in (ROOT / "examples/cookbook").glob("*.yaml") if path.name != "game.yaml"]
    assert [name for name in topics if f'{name}"\n```' not in page] == []


@pytest.mark.parametrize("name", mechanics.LARGEST)
def test_icepool_gives_the_same_odds_at_the_largest_input(cookbook, name):
    inputs = mechanics.LARGEST[name]
    assert vars(getattr(cookbook, name).odds(**inputs)) == getattr(mechanics, name)(**inputs)


def test_javascript_gives_the_same(cookbook_project, cookbook_games, cookbook_packages):
    questions = [("cookbook", name, "odds", inputs) for name, inputs in mechanics.LARGEST.items()]
    for name, calculator in cookbook_project.games["cookbook"].calculators.items():
        for example in calculator.examples:
            questions.append(("cookbook", name, "odds", example.given))
        swept = list(cases(calculator, cookbook_games["cookbook"].meta.calculators[name].dice))
        for case in swept[:: len(swept) // 25 + 1]:
            questions += [("cookbook", name, method, case) for method in ("run", "explain", "in_words")]
    assert_twins_agree(cookbook_games, cookbook_packages, questions)


def test_javascript_gives_means_and_large_chances(cookbook_packages):
    script = """
    import { cookbook } from "./index.js";
    const score = cookbook.ability_score.odds().total;
    const none = cookbook.hits_and_ones.odds({ size: 30 }).mishap.true;
    const allHit = cookbook.hit_wound_save.odds({ attacks: 30 }).unsaved[30];
    console.log(JSON.stringify([score.mean, score.at_least(18), score.at_most(3), typeof none.numerator, allHit]));
    """
    assert json.loads(run_node(script, cookbook_packages / "js")) == [
        {"numerator": 15869, "denominator": 1296},
        {"numerator": 7, "denominator": 432},
        {"numerator": 1, "denominator": 1296},
        "bigint",
        {"numerator": "1", "denominator": str(6**30)},
    ]


def test_the_working_shows_each_die(cookbook):
    result, described = cookbook.ability_score(score=[3, 6, 1, 5]), cookbook.meta.calculators["ability_score"]
    assert "Score: 4d6dl1: 6, 5, 3, dropped 1 = 14" in result.explain()
    assert described.in_words(result).lines[0].text == "Score: 4d6dl1: 6, 5, 3, dropped 1 = 14"
    assert [die.dropped for die in described.throws(result)["score"].dice] == [False, False, True, False]
    assert {result} == {cookbook.ability_score(score=14)}


def test_a_throw_can_be_given_again(cookbook):
    for name in ("two_exploding_dice", "pushed_roll", "hand_of_cards", "ability_scores", "tens_again"):
        described = cookbook.meta.calculators[name]
        result = described.run({}, Random(name))
        assert described.run(described.throws(result)).explain().text == result.explain().text


def test_a_roll_waits_for_those_that_it_depends_on(cookbook):
    described = cookbook.meta.calculators["hit_wound_save"]
    assert {name: str(pool) for name, pool in described.dice({"attacks": 3}).items()} == {"to_hit": "3d6"}
    given = {"attacks": 3, "to_hit": [6, 3, 2]}
    assert {name: str(pool) for name, pool in described.dice(given).items()} == {"to_wound": "2d6"}
    assert described.odds(given)["unsaved"][2] == Fraction(1, 16)


@pytest.mark.parametrize(
    ("name", "given", "problem"),
    [
        ("world", {"rumour_roll": 17}, "d66 never gives that"),
        ("world", {"air_roll": 3}, "depend on `size`"),
        ("two_exploding_dice", {"wild": 6}, "d6! never gives that"),
        ("two_exploding_dice", {"wild": [6]}, "missing for one that exploded"),
        ("hits_and_ones", {"size": 2, "faces": [1, 7]}, "can end on 7"),
        ("hits_and_ones", {"size": 2, "faces": [1]}, "a list of 2, not of 1"),
        ("hits_and_ones", {"size": 2, "faces": 7}, "a list of faces"),
        ("pushed_roll", {"size": 2, "first": [6, 2], "pushed": [5, 5]}, "a kept 6 is missing"),
        ("hand_of_cards", {"size": 5, "hand": ["ace"] * 5}, "only 4 of Ace"),
    ],
)
def test_what_the_dice_cannot_show_is_refused(cookbook, cookbook_packages, name, given, problem):
    with pytest.raises(BadInput, match=problem):
        getattr(cookbook, name)(**given)
    assert_twins_agree({"cookbook": cookbook}, cookbook_packages, [("cookbook", name, "odds", given)])


def test_only_a_game_with_pools_imports_their_code(cookbook_packages, shipped_packages):
    assert "rolling/pools.js" in (cookbook_packages / "js/cookbook.js").read_text("utf-8")
    for path in (shipped_packages / "js").glob("*-*.js"):
        assert "rolling/" not in path.read_text("utf-8")
