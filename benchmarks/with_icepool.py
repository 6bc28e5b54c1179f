"""The odds of the shipped calculators as a user of icepool would write them: with its dice arithmetic where it fits.

Each gives the chances of every output. They check no input, and their numbers are written in.
"""

from fractions import Fraction
from typing import Any

import icepool
from icepool import Die, d, d6, d20

Odds = dict[str, dict[Any, Fraction]]

_THREAT_DICE = {"minimal": 6, "low": 8, "medium": 10, "high": 12, "very-high": 20}
_HAZARDS = {"cold-i": (16, 1, 1), "cold-ii": (20, 2, 2), "heat-i": (16, 1, 1), "heat-ii": (20, 2, 2)}


def odds_of(**outputs: Any) -> Odds:
    """An output that no die affects is given as its value, and costs icepool nothing."""
    return {name: _chances(one) if isinstance(one, Die) else {one: Fraction(1)} for name, one in outputs.items()}


def _chances(die: Die[Any]) -> dict[Any, Fraction]:
    all_ways = die.denominator()
    return {value: Fraction(ways, all_ways) for value, ways in die.items() if ways}


def check(first_die: int, second_die: int, modifier: int, dl: int) -> Odds:
    def judge(first: int, second: int) -> str:
        if first == second and (first == 1 or first >= 6):
            return "fumble" if first == 1 else "critical"
        return "success" if first + second + modifier >= dl else "failure"

    outcome = icepool.map(judge, d(first_die), d(second_die))
    succeeds = outcome.map(lambda name: name in ("critical", "success"))
    return odds_of(outcome=outcome, succeeds=succeeds, total=d(first_die) + d(second_die) + modifier)


def travel(threat: str) -> Odds:
    outcome = d(_THREAT_DICE[threat]).map(lambda roll: "discovery" if roll == 1 else "danger" if roll >= 6 else "none")
    return odds_of(outcome=outcome)


def damage_tracker(event: str, morale: int, health: int) -> Odds:
    """Only regrouping, which rolls a die, for a defeated character who is otherwise as new."""
    assert event == "regroup"
    return odds_of(
        fervor_after=0,
        morale_after=min(10, morale + 10),
        health_after=(d6 + health).clip(max_outcome=10),
        defeated_after=False,
        critical_effect=None,
        desperate_after=False,
        bonus_dice=0,
        desperation_used_after=False,
        exhausted_after=0,
        injured_after=0,
        shaken_after=0,
        morale_reduction_after=10,
        morale_cap=10,
        critical_extras=None,
        desperation_dice_after=0,
        flat_footed_after=False,
        sprawled_after=False,
        no_pain_used_after=False,
        tough_grades_after=1,
        saved_by_grit=False,
    )


def mend(outcome: str, ranks: int, health_lost: int) -> Odds:
    if outcome.endswith("failure"):
        return odds_of(healing=0, health=0, morale=0, damage=d6 if outcome == "critical-failure" else 0)
    healing, most = 2 @ d6 + (ranks if outcome == "critical-success" else 0), min(health_lost, 3)
    morale = healing.map(lambda points: max(0, points - most))
    return odds_of(healing=healing, health=healing.clip(max_outcome=most), morale=morale, damage=0)


def exposure_save(hazard: str, earlier_saves: int, fortitude: int) -> Odds:
    first_dc, step, dice = _HAZARDS[hazard]
    dc = first_dc + step * earlier_saves
    saved = d20 >= dc - fortitude
    return odds_of(saved=saved, dc=dc, damage=saved.if_else(0, dice @ d6))


def initiative(charge: bool) -> Odds:
    enemy = 2 @ d6
    party = enemy + 2 if charge else enemy
    winner = (party - enemy).map(lambda lead: "party" if lead > 0 else "enemy" if lead < 0 else "tie")
    return odds_of(winner=winner, party_total=party, enemy_total=enemy)
