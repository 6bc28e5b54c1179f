"""A New Pie's first-level character, against figures copied from Chapter 1."""

from random import Random

# Skill points, Morale and proficiencies.
CLASSES = {
    **dict.fromkeys(["assassin", "explorer", "priest", "sage", "scout"], (6, 9, 4)),
    **dict.fromkeys(["captain", "courtier"], (6, 9, 3)),
    **dict.fromkeys(["keeper", "mage"], (8, 6, 2)),
    **dict.fromkeys(["lancer", "soldier"], (4, 12, 6)),
    "burglar": (8, 6, 3),
}
BENEFITS = [
    *("educated", "rock-solid", "tenacious-spirit", "extra-proficiency", "untouchable", "sure-footed", "destiny"),
    *("thick-hide-2", "thick-hide-3", "cold-tolerance", "cold-acclimation", "heat-tolerance", "heat-acclimation"),
]
ATTRIBUTES = ["awareness", "determination", "fitness", "grace", "guile", "precision"]


def random_hero(rng):
    return {
        "character_class": rng.choice(list(CLASSES)),
        "fitness_score": rng.randint(3, 24),
        "size": rng.choice(["small", "medium", "hulking", "large", "large-reach-2"]),
        "speed": f"ground-{rng.choice([10, 20, 30, 40, 50, 60, 75])}",
        "chosen_benefits": rng.choices(BENEFITS, k=rng.randint(0, 6)),
        "chosen_drawbacks": rng.choices(["limited-proficiencies", "lumbering", "reviled"], k=rng.randint(0, 2)),
        "chosen_feats": rng.sample(["cling-to-life", "guts", "fortunate"], rng.randint(0, 2)),
        **{attribute: rng.randint(-4, 5) for attribute in ATTRIBUTES},
    }


def protection(hazard, has):
    return 2 if f"{hazard}-tolerance" in has else int(f"{hazard}-acclimation" in has)


def by_the_book(hero):
    has = hero["chosen_benefits"] + hero["chosen_drawbacks"] + hero["chosen_feats"]
    skill_points, morale, proficiencies = CLASSES[hero["character_class"]]
    proficiencies += hero["precision"] + ("extra-proficiency" in has)
    if "limited-proficiencies" in has:
        proficiencies = max(0, proficiencies - 2)
    fitness = hero["fitness_score"]
    health = {"small": (2 * fitness + 2) // 3, "medium": fitness}.get(hero["size"], 3 * fitness // 2)
    hides = sorted(int(name[-1]) for name in has if name.startswith("thick-hide"))
    defense = 2 if "untouchable" in has else 0
    return {
        "morale": morale + hero["determination"] + ("tenacious-spirit" in has),
        "health": health + ("rock-solid" in has) + (5 if "cling-to-life" in has else 0),
        "skill_points": skill_points + hero["guile"] + ("educated" in has),
        "proficiencies": proficiencies,
        "initiative": hero["awareness"],
        "melee_attack": hero["fitness"],
        "ranged_attack": hero["precision"],
        "social_attack": hero["guile"],
        "melee_defense": hero["grace"] + defense,
        "ranged_defense": hero["awareness"] + defense,
        "social_defense": hero["determination"] + defense,
        "fortitude_save": hero["fitness"],
        "reflex_save": hero["awareness"] - (2 if "lumbering" in has else 0),
        "will_save": hero["determination"],
        "run_feet": int(hero["speed"][-2:]) * (5 if "sure-footed" in has else 4),
        "reach": 2 if hero["size"] == "large-reach-2" else 1,
        "damage_reduction": hides[-1] + len(hides[:-1]) if hides else 0,
        "cold_protection": protection("cold", has),
        "heat_protection": protection("heat", has),
    }


def test_heroes_come_out_as_the_chapter_says(pie):
    rng = Random(1)
    for _ in range(2000):
        hero = random_hero(rng)
        expected, found = by_the_book(hero), pie.character(**hero).to_dict()
        assert {name: found[name] for name in expected} == expected, hero


def test_an_origin_becomes_a_hero_who_is_then_hit(pie, hand_over, apply):
    origin = {"kind": "species", "size": "large", "character_type": "construct-folk", "chosen_benefits": ["no-pain"]}
    hero = hand_over("a-new-pie", "origin", "character", origin)
    hero |= {"character_class": "lancer", "fitness_score": 15, "determination_score": 14, "determination": 2}
    figures = hand_over("a-new-pie", "character", "damage_tracker", hero)
    assert (figures["maximum_morale"], figures["maximum_health"], figures["determination"]) == (14, 22, 14)
    after = apply(pie, "damage_tracker", figures, {"damage": 33, "damage_type": "stress"})
    assert (after["morale"], after["health"], after["shaken"], after["no_pain_used"]) == (0, 19, 0, True)


def test_a_standard_npc_falls_with_its_last_morale(pie, hand_over, apply):
    figures = hand_over("a-new-pie", "npc_morale", "damage_tracker", {"grade": 3, "threat_level": 5})
    assert not apply(pie, "damage_tracker", figures, {"damage": 14})["defeated"]
    assert apply(pie, "damage_tracker", figures, {"damage": 15})["defeated"]


def test_no_published_species_is_warned_of_doubling_up(pie, shipped_project):
    for preset in shipped_project.games["a-new-pie"].calculators["origin"].presets.rows:
        short = ["0.5 still to spend: an Origin must cost exactly 6."] if preset.id in ("drake", "rootwalker") else []
        assert list(pie.origin(**preset.given).warnings) == short, preset.id
