"""`Dice.parse` in both packages: rolls, readings and odds all mean the same."""

import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from rulebinder.runtimes.python import BadInput, Dice
from support.dice import random_dice
from support.games import run_node

ASK_JAVASCRIPT = """
import { readFileSync } from "node:fs";
import { BadInput, Dice } from "./js/index.js";
const exact = (chance) => `${chance.numerator}/${chance.denominator}`;
let seed = 1;
const rng = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const answer = (text) => {
  try {
    const dice = Dice.parse(text);
    const odds = Object.entries(dice.odds()).map(([total, chance]) => [total, exact(chance)]);
    const throws = Array.from({ length: 5 }, () => dice.throw(rng)).map((each) => [each.rolled, each.text]);
    return { notation: `${dice}`, odds: Object.fromEntries(odds), mean: exact(dice.mean), throws };
  } catch (error) {
    if (error instanceof BadInput) return { error: error.message, reason: error.reason };
    throw error;
  }
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
"""
REFUSED = {
    "": "dice or a number should come at character 1",
    "2d": "the number of sides should come at character 3",
    "2d6+": "dice or a number should come at character 5",
    "2d6 fire": 'not "f"',
    "2d6 3": 'not "3"',
    "4d6d1": "write dl1",
    "4d6r1": "write ro1",
    "5d10>=8": "counts no successes",
    "8d6/2": "cannot be divided",
    "(d8+d6)kh1": "only one kind of dice",
    "d0": "a die needs at least one side",
    "d1!": "every face would explode",
    "d6!>=7": "no face of a d6 meets its condition",
    "d6*d6": "dice can be multiplied only by a number",
    "(d4)d6": "dice cannot be the number of other dice",
    "4d6kh3kl1": "only one reroll, one explosion and one keep or drop",
    "d6!limit100": "`limit` takes a number from 1 to 99",
    "1001d6": "past the limit of 1,000 dice",
    "d10001": "10,000 sides",
    "600d6+600d6": "past the limit of 1,000 dice",
    "9" * 17: "past 9,007,199,254,740,991",
    "(" * 21 + "d6" + ")" * 21: "more than 20 deep",
    "d6+" * 400: "longer than 1,000 characters",
    "1000d10000!kh500": "too many ways for exact odds",
}


@pytest.fixture(scope="module")
def cases():
    return dict(random_dice(Random(seed), is_large=seed % 3 == 0) for seed in range(240))


def test_odds_are_those_of_icepool_and_of_listing_every_fall(cases):
    for text, odds in cases.items():
        dice = Dice.parse(text)
        assert dice.odds() == odds, text
        assert (dice.low, dice.high) == (min(odds), max(odds)), text
        assert dice.mean == sum(total * chance for total, chance in odds.items()), text
        assert [total for total in range(dice.low - 2, dice.high + 3) if dice.can_show(total)] == sorted(odds), text
        assert Dice.parse(str(dice)) == dice, text


def test_rolls_follow_the_odds(cases):
    rng, count = Random(0), 400
    for text, odds in cases.items():
        dice = Dice.parse(text)
        totals, below = Counter(dice.roll(rng) for _ in range(count)), 0
        assert set(totals) <= set(odds), text
        for total in sorted(odds):
            below += totals[total] / count - odds[total]
            # Fair dice stray so far in under one case of 100,000 (Dvoretzky, Kiefer and Wolfowitz).
            assert abs(below) < 2.5 / sqrt(count), text


def test_javascript_has_the_same_odds_and_its_throws_read_the_same_in_python(cases, shipped_packages):
    answers = json.loads(run_node(ASK_JAVASCRIPT, shipped_packages, list(cases)))
    for (text, odds), answer in zip(cases.items(), answers, strict=True):
        dice = Dice.parse(text)
        assert {int(total): Fraction(chance) for total, chance in answer["odds"].items()} == odds, text
        assert (answer["notation"], Fraction(answer["mean"])) == (str(dice), dice.mean)
        assert [dice.read(faces).text for faces, _ in answer["throws"]] == [shown for _, shown in answer["throws"]]


def test_what_is_not_dice_is_refused_in_the_same_words(shipped_packages):
    answers = json.loads(run_node(ASK_JAVASCRIPT, shipped_packages, list(REFUSED)))
    for (text, problem), answer in zip(REFUSED.items(), answers, strict=True):
        with pytest.raises(BadInput) as caught:
            Dice.parse(text).odds()
        assert problem in str(caught.value)
        assert answer == {"error": str(caught.value), "reason": caught.value.reason}


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("d%", range(1, 101)),
        ("D 66", [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]),
        ("1d66", range(1, 67)),
        ("d4 \N{MULTIPLICATION SIGN} 1,000", [1000, 2000, 3000, 4000]),
        ("(d4+1)*10 \N{MINUS SIGN} 5", [15, 25, 35, 45]),
        ("5", [5]),
    ],
)
def test_spellings_from_books(text, totals):
    assert Dice.parse(text).odds() == dict.fromkeys(totals, Fraction(1, len(totals)))
