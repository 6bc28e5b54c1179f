"""The cookbook's larger mechanics as a user of icepool would write them, with the inputs that they are timed at.

Each gives the chances of every output, in the quickest way that icepool's manual shows.
"""

from typing import Any

import icepool
from icepool import Deck, Die, Vector, d, d6, d10

from benchmarks.with_icepool import Odds, odds_of

LARGEST: dict[str, dict[str, int]] = {
    "percentile": {"skill": 50, "bonus": 2},
    "two_exploding_dice": {"step": 12},
    "ability_scores": {},
    "roll_and_keep": {"rolled": 10, "kept": 3, "target": 25},
    "highest_die": {"size": 10},
    "pushed_roll": {"size": 15},
    "tens_again": {"size": 15},
    "hits_and_ones": {"size": 30},
    "hit_wound_save": {"attacks": 30, "hit_on": 3, "wound_on": 4, "save_on": 4},
    "matching_dice": {"size": 10},
    "symbol_dice": {"skill": 8, "trouble": 8},
    "hand_of_cards": {"size": 13},
}


def percentile(skill: int, bonus: int) -> Odds:
    def with_units(units: int) -> Die[int]:
        one = ((d10 - 1) * 10 + units).map({0: 100})
        return one.lowest(1 + bonus) if bonus >= 0 else one.highest(1 - bonus)

    result = (d10 - 1).map(with_units)
    return odds_of(success=result <= skill, result=result)


def two_exploding_dice(step: int) -> Odds:
    best = icepool.highest(d(step).explode(depth=9), d6.explode(depth=9))
    return odds_of(success=best >= 4, raises=(best // 4 - 1).clip(min_outcome=0), best=best)


def ability_scores() -> Odds:
    score = d6.highest(4, 3)
    return odds_of(best=score.highest(6), total=6 @ score, modifiers=6 @ ((score - 10) // 2))


def roll_and_keep(rolled: int, kept: int, target: int) -> Odds:
    total = d10.explode(depth=9).highest(rolled, kept)
    return odds_of(success=total >= target, total=total)


def highest_die(size: int) -> Odds:
    def judge(second: int, best: int) -> str:
        return "critical" if second == 6 else "success" if best == 6 else "partial" if best >= 4 else "failure"

    two_best: Any = d6.pool(size).highest(2).expand()
    return odds_of(outcome=two_best.map(judge, star=True), best=d6.highest(size))


def pushed_roll(size: int) -> Odds:
    pushed = d6.reroll([2, 3, 4, 5], depth=1)
    return odds_of(sixes=size @ (pushed == 6), ones=size @ (pushed == 1), first_sixes=size @ (d6 == 6))


def tens_again(size: int) -> Odds:
    one: Die[int] = Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=9, again_end=0)
    return odds_of(successes=size @ one)


def hits_and_ones(size: int) -> Odds:
    both: Any = size @ d6.map(lambda face: Vector((int(face >= 5), int(face == 1))))
    disaster = both.map(lambda hits, ones: hits == 0 and ones > size / 2, star=True)
    return odds_of(hits=both.marginals[0], mishap=both.marginals[1] > size // 2, disaster=disaster)


def hit_wound_save(attacks: int, hit_on: int, wound_on: int, save_on: int) -> Odds:
    hits = attacks @ (d6 >= hit_on)
    wounds = hits @ (d6 >= wound_on)
    return odds_of(unsaved=wounds @ (d6 < save_on), hits=hits, wounds=wounds)


def matching_dice(size: int) -> Odds:
    return odds_of(most_alike=d6.pool(size).largest_count())


def symbol_dice(skill: int, trouble: int) -> Odds:
    successes = skill @ Die([0, 1, 1, 1, 2, 0, 0, 1]) - trouble @ Die([0, 1, 1, 0, 0, 1])
    boons = skill @ Die([0, 0, 0, 0, 0, 1, 1, 1]) - trouble @ Die([0, 0, 0, 1, 1, 1])
    return odds_of(success=successes > 0, successes=successes, boons=boons)


def hand_of_cards(size: int) -> Odds:
    hand = Deck({"number": 36, "court": 12, "ace": 4}).deal(size)
    return odds_of(aces=hand.keep_outcomes(["ace"]).size(), court_cards=hand.keep_outcomes(["court"]).size())
