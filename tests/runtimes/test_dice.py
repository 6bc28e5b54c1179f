"""Rolls, and exact odds against icepool."""

from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput, Dice
from rulebinder.verify.loading import loaded
from support.games import write_game, write_packages
from support.twins import assert_twins_agree

TOPIC = """
title: T
tables:
  omens:
    title: Omens
    die: 2d6
    columns: {roll: {type: range}}
    rows: [{id: bad, name: Bad, roll: 2-6}, {id: mixed, name: Mixed, roll: 7-9}, {id: good, name: Good, roll: 10+}]
calculators:
  clash:
    title: T
    inputs:
      count: {type: integer, min: 0, max: 1000}
      sides: {type: integer, min: 1, max: 10000}
      bonus: {type: integer, min: -9, max: 9, default: 0}
    rolls: {mine: "dice(count, sides, bonus)", theirs: 2d6}
    requires: [{that: mine + theirs > -99, message: Never.}]
    outputs: {margin: "max(0, mine - theirs)", half: mine / 2, omen: omens.at(theirs), both: "[mine, theirs]"}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return compile_rules(write_game(tmp_path_factory.mktemp("rules"), TOPIC), thorough=False).require()


@pytest.fixture(scope="module")
def game(project):
    with loaded([project.games["demo"]]) as modules:
        yield modules["demo"]


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@settings(max_examples=30)
@given(count=st.integers(0, 8), sides=st.integers(1, 20), bonus=st.integers(-9, 9))
def test_odds_of_any_dice(game, count, sides, bonus):
    mine, theirs = count @ icepool.d(sides) + bonus, 2 @ icepool.d6
    odds = game.clash.odds(count=count, sides=sides, bonus=bonus)
    assert odds.margin == chances((mine - theirs).map(lambda margin: max(0, margin)))
    assert odds.half == chances(mine.map(lambda total: Fraction(total, 2)))
    assert odds.omen == {"bad": Fraction(15, 36), "mixed": Fraction(15, 36), "good": Fraction(6, 36)}


def test_a_roll_that_is_given_is_left_out_of_the_odds(game):
    assert game.clash.odds(count=1, sides=4, theirs=2).margin == {
        0: Fraction(1, 2),
        1: Fraction(1, 4),
        2: Fraction(1, 4),
    }
    assert game.meta.calculators["clash"].dice({"count": 3, "sides": 8, "theirs": 5}) == {"mine": Dice(3, 8)}


def test_a_requirement_between_two_rolls_sees_the_total_that_was_given(tmp_path):
    topic = """
    title: T
    calculators:
      pair:
        title: T
        rolls: {first: d6, second: d4}
        requires: [{that: first > 3, message: Too low.}]
        outputs: {gap: first - second}
    """
    project = compile_rules(write_game(tmp_path / "rules", topic)).require()
    with loaded([project.games["demo"]]) as modules:
        assert modules["demo"].pair.odds(first=5).gap == dict.fromkeys([1, 2, 3, 4], Fraction(1, 4))
        questions = [("demo", "pair", "odds", given) for given in ({"first": 5}, {"first": 2}, {})]
        assert_twins_agree(modules, write_packages(project, tmp_path), questions)


def test_odds_are_bounded_and_the_same_in_javascript(project, game, tmp_path):
    dice = [(1000, 10000), (10, 10000), (1000, 1000), (100, 6), (1000, 1), (0, 6)]
    questions = [("demo", "clash", "odds", {"count": count, "sides": sides}) for count, sides in dice]
    answers = assert_twins_agree({"demo": game}, write_packages(project, tmp_path), questions)
    assert [answer.get("reason") for answer in answers] == ["limit"] * 3 + [None] * 3


def test_rolls_repeat_with_a_seed_and_come_from_its_dice(game):
    twin = Random(5)
    expected = [sum(twin.randint(1, 8) for _ in range(3)) + 1, twin.randint(1, 6) + twin.randint(1, 6)]
    assert list(game.clash(count=3, sides=8, bonus=1, rng=Random(5)).both) == expected


def test_a_total_must_lie_on_its_dice(game):
    with pytest.raises(BadInput, match="from 2 to 8 on 2d4, not 9"):
        game.clash(count=2, sides=4, mine=9)


def test_rolling_on_a_table(game):
    rng = Random(1)
    rolls = [game.omens.roll(rng) for _ in range(3600)]
    assert all(roll.total in roll.row.roll for roll in rolls)
    assert {roll.total for roll in rolls} == set(range(2, 13))
    assert 520 < Counter(roll.row.id for roll in rolls)["good"] < 680
