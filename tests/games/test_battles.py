"""Fabula Ultima's combatants, Clocks and budgets, against a plain reading of the GM screen and its supplements."""

from itertools import product
from random import Random

import pytest

TYPES = ["physical", "fire", "ice"]
REDUCES = {
    "dazed": ["ins"],
    "enraged": ["dex", "ins"],
    "poisoned": ["mig", "wlp"],
    "shaken": ["wlp"],
    "slow": ["dex"],
    "weak": ["mig"],
}
ATTRIBUTES = ["dex", "ins", "mig", "wlp"]
EVENTS = [
    *("damage", "damage", "damage", "spend-mp", "gain-status", "gain-status", "lose-status", "recover-hp"),
    *("recover-mp", "guard", "start-turn", "villain-recovery", "after-surrender"),
]


def random_combatant(rng):
    hp, mp = rng.randint(1, 150), rng.randint(0, 120)
    return {
        "hp": hp,
        "max_hp": hp,
        "mp": mp,
        "max_mp": mp,
        "statuses": [],
        "guarding": False,
        **{name: rng.choice([6, 8, 10, 12]) for name in ATTRIBUTES},
        **{name: rng.randint(-2, 5) for name in ("defense_bonus", "magic_defense_bonus")},
        **{name: rng.sample(TYPES, rng.randint(0, 2)) for name in ("vulnerable_to", "resistant_to")},
        **{name: rng.sample(TYPES, rng.randint(0, 1)) for name in ("immune_to", "absorbs")},
        "status_immunities": rng.sample(list(REDUCES), rng.randint(0, 2)),
    }


def hp_change(one, amount, kind):
    if kind in one["absorbs"]:
        return amount
    if kind in one["immune_to"]:
        return 0
    if kind in one["vulnerable_to"]:
        amount *= 2
    if kind in one["resistant_to"] or one["guarding"]:
        amount //= 2
    return -amount


def undergo(one, event, amount, damage_type, status):
    hp, mp, statuses, guarding = one["hp"], one["mp"], set(one["statuses"]), one["guarding"]
    match event:
        case "damage":
            hp += hp_change(one, amount, damage_type)
        case "recover-hp":
            hp += amount
        case "after-surrender":
            hp += one["max_hp"] // 2
        case "spend-mp":
            mp -= amount
        case "recover-mp":
            mp += amount
        case "villain-recovery":
            mp, statuses = mp + 50, set()
        case "gain-status" if status not in one["status_immunities"]:
            statuses.add(status)
        case "lose-status":
            statuses.discard(status)
        case "guard" | "start-turn":
            guarding = event == "guard"
    hp, mp = max(0, min(hp, one["max_hp"])), min(mp, one["max_mp"])
    return one | {"hp": hp, "mp": mp, "statuses": sorted(statuses), "guarding": guarding}


def as_shown(one):
    dice = {name: one[name] for name in ATTRIBUTES}
    for status in one["statuses"]:
        for name in REDUCES[status]:
            dice[name] = max(6, dice[name] - 2)
    return {f"current_{name}": size for name, size in dice.items()} | {
        "defense": dice["dex"] + one["defense_bonus"],
        "magic_defense": dice["ins"] + one["magic_defense_bonus"],
        "in_crisis": one["hp"] > 0 and 2 * one["hp"] <= one["max_hp"],
        "at_zero": one["hp"] == 0,
    }


def test_battles_go_as_the_screen_says(fabula, apply):
    rng, sheet = Random(1), fabula.meta.calculators["combatant_tracker"].sheet
    for _ in range(200):
        one = random_combatant(rng)
        for _ in range(20):
            event = {
                "event": rng.choice(EVENTS),
                "amount": rng.randint(0, 45),
                "damage_type": rng.choice(TYPES),
                "status": rng.choice(list(REDUCES)),
            }
            expected = undergo(one, **event)
            if expected["mp"] < 0:
                with pytest.raises(ValueError, match="That takes"):
                    fabula.combatant_tracker(**one, **event)
                continue
            assert apply(fabula, "combatant_tracker", one, event) == expected, (one, event)
            one, shown, state = expected, as_shown(expected), sheet.state(expected).values
            assert {name: state[name] for name in shown} == shown, one


def test_a_built_npc_enters_battle_with_its_scores(fabula, hand_over, apply):
    npc = {"level": 15, "rank": "elite", "dex": 10, "ins": 6, "mig": 10, "wlp": 6, "statuses": ["slow"]}
    npc |= {"vulnerabilities": ["fire"], "improved_defense": 2, "improved_magic_defense": 1, "extra_defense": 1}
    figures = hand_over("fabula-ultima", "npc", "combatant_tracker", npc)
    sheet = fabula.meta.calculators["combatant_tracker"].sheet
    state = sheet.state(figures)
    assert state.maxima == {"hp": 160, "mp": 45}
    assert (state.values["defense"], state.values["magic_defense"], state.values["several_turns"]) == (11, 7, 2)
    figures = apply(fabula, "combatant_tracker", figures, {"amount": 40, "damage_type": "fire"})
    figures = apply(fabula, "combatant_tracker", figures, {"event": "lose-status", "status": "slow"})
    values = sheet.state(figures).values
    assert (figures["hp"], values["in_crisis"], values["defense"]) == (80, True, 13)


def test_a_clock_stays_between_empty_and_full(fabula):
    for sections, change, event in product((4, 6, 8, 10, 12), range(1, 6), ("fill", "erase")):
        for filled in range(sections + 1):
            marks = [True] * filled + [False] * (sections - filled)
            for _ in range(change):
                marks = [True, *marks[:-1]] if event == "fill" else [*marks[1:], False]
            found = fabula.clock_tracker(event=event, change=change, filled=filled, sections=sections)
            assert (found.filled_after, found.completed) == (sum(marks), all(marks))


def test_a_budget_is_spent_in_soldiers(fabula):
    names = {-1: "Easy", 0: "Normal", 1: "Hard"}
    enemies = product(range(4), range(3), ([], [1], [3], [2, 4]))
    for pcs, allies, extra, (soldiers, elites, champions) in product(range(1, 7), range(3), names, enemies):
        spent, party = soldiers + 2 * elites + sum(champions), pcs + allies
        found = fabula.battle_budget(
            pcs=pcs,
            allies=allies,
            challenge=names[extra].lower(),
            soldiers=soldiers,
            elites=elites,
            champions=champions,
        )
        assert (found.budget, found.spent, found.left) == (party + extra, spent, party + extra - spent)
        assert found.plays_as == names.get(spent - party, "harder than Hard" if spent > party else "easier than Easy")
        assert bool(found.warnings) == (spent > party + extra)
