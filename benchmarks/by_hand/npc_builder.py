"""The NPC builder."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from benchmarks.by_hand.short import at


class Npc(NamedTuple):
    hp: int
    crisis_score: int
    mp: int
    initiative: int
    defense: int
    magic_defense: int
    turns: int
    accuracy_bonus: int
    magic_bonus: int
    damage_bonus: int
    attack_damage: int
    improved_attack_damage: int | None
    vulnerable_to: tuple[str, ...]
    resistant_to: tuple[str, ...]
    immune_to: tuple[str, ...]
    absorbs: tuple[str, ...]
    defense_bonus: int
    magic_defense_bonus: int
    skill_budget: int
    skills_spent: Fraction
    skills_left: Fraction
    warnings: tuple[str, ...]


_SPECIES_SKILLS = dict(beast=4, construct=2, demon=3, elemental=2, humanoid=3, monster=4, plant=3, undead=2)  # noqa: C408
_RANKS = ("soldier", "elite", "champion")
_STATUSES = {"dazed", "enraged", "poisoned", "shaken", "slow", "weak"}
_IN_ORDER = ("physical", "air", "bolt", "dark", "earth", "fire", "ice", "light", "poison")
_DAMAGE_TYPES = set(_IN_ORDER)
_LIMITED = {"final-act": "Final Act", "improved-initiative": "Improved Initiative", "use-equipment": "Use Equipment"}
_SKILLS = {
    *("crisis-effect", "damage-absorption", "damage-immunity", "damage-resistance", "flying", "improved-damage"),
    *("improved-hit-points", "reaction", "special-attack", "status-effect-immunity", "unique-action", *_LIMITED),
}
_ARRAYS = ((8, 8, 8, 8), (6, 8, 8, 10), (6, 6, 10, 10), (6, 6, 8, 12))


def _among(items: Sequence[str], known: set[str]) -> set[str]:
    if not isinstance(items, (tuple, list)) or not (chosen := set(items)) <= known:
        raise ValueError(items)
    return chosen


def _ordered(kinds: set[str]) -> tuple[str, ...]:
    return tuple(sorted(kinds, key=_IN_ORDER.index)) if kinds else ()


def _named(order: Sequence[str], kinds: set[str]) -> str:
    return ", ".join([kind.title() for kind in dict.fromkeys(order) if kind in kinds])


def npc(
    *,
    level: int,
    species: str = "monster",
    rank: str = "soldier",
    replaces: int = 1,
    dex: int,
    ins: int,
    mig: int,
    wlp: int,
    statuses: Sequence[str] = (),
    status_immunities: Sequence[str] = (),
    species_vulnerabilities: Sequence[str] = (),
    species_resistances: Sequence[str] = (),
    species_immunities: Sequence[str] = (),
    vulnerabilities: Sequence[str] = (),
    resistances: Sequence[str] = (),
    immunities: Sequence[str] = (),
    absorptions: Sequence[str] = (),
    skills: Sequence[str] = (),
    specialized: Sequence[str] = (),
    improved_defense: int = 0,
    improved_magic_defense: int = 0,
    spells: int = 0,
    mp_increases: int = 0,
    extra_hp: int = 0,
    extra_mp: int = 0,
    extra_initiative: int = 0,
    extra_defense: int = 0,
    extra_magic_defense: int = 0,
    extra_accuracy: int = 0,
    extra_magic: int = 0,
    extra_damage: int = 0,
) -> Npc:
    tier = at(level)
    for die in (dex, ins, mig, wlp):
        if type(die) is not int or die not in (6, 8, 10, 12):
            raise ValueError(die)
    if not (
        (type(replaces) is int and 1 <= replaces <= 20)
        and (type(improved_defense) is int and 0 <= improved_defense <= 12)
        and (type(improved_magic_defense) is int and 0 <= improved_magic_defense <= 12)
        and (type(spells) is int and 0 <= spells <= 20)
        and (type(mp_increases) is int and 0 <= mp_increases <= 20)
        and (type(extra_hp) is int and -30 <= extra_hp <= 500)
        and (type(extra_mp) is int and -30 <= extra_mp <= 500)
        and (type(extra_initiative) is int and -20 <= extra_initiative <= 20)
        and (type(extra_defense) is int and -6 <= extra_defense <= 20)
        and (type(extra_magic_defense) is int and -6 <= extra_magic_defense <= 20)
        and (type(extra_accuracy) is int and -20 <= extra_accuracy <= 20)
        and (type(extra_magic) is int and -20 <= extra_magic <= 20)
        and (type(extra_damage) is int and -20 <= extra_damage <= 50)
    ):
        raise ValueError("out of range")
    suffered = _among(statuses, _STATUSES) - _among(status_immunities, _STATUSES)
    resisted, resisted_innately = _among(resistances, _DAMAGE_TYPES), _among(species_resistances, _DAMAGE_TYPES)
    ignored, ignored_innately = _among(immunities, _DAMAGE_TYPES), _among(species_immunities, _DAMAGE_TYPES)
    absorbed, special = _among(absorptions, _DAMAGE_TYPES), _among(specialized, {"accuracy", "magic"})
    weak, innate = _among(vulnerabilities, _DAMAGE_TYPES), _among(species_vulnerabilities, _DAMAGE_TYPES)
    taken = _among(skills, _SKILLS)
    if type(species) is not str or species not in _SPECIES_SKILLS or rank not in _RANKS or len(skills) > 50:
        raise ValueError(species, rank, skills)

    soldiers = 1 if rank == "soldier" else 2 if rank == "elite" else replaces
    hp = (mig * 5 + level * 2 + 10 * skills.count("improved-hit-points") + extra_hp) * soldiers
    mp = (wlp * 5 + level + 10 * mp_increases + extra_mp) * (2 if rank == "champion" else 1)
    initiative = (dex + ins) // 2 + (0 if rank == "soldier" else soldiers) + 4 * ("improved-initiative" in taken)
    defense = max(6, dex - 2 * (("enraged" in suffered) + ("slow" in suffered))) + improved_defense
    magic_defense = max(6, ins - 2 * (("enraged" in suffered) + ("dazed" in suffered))) + improved_magic_defense
    damage = tier.extra_damage + extra_damage
    budget = _SPECIES_SKILLS[species] + level // 10 + (replaces if rank == "champion" else soldiers - 1)
    added = weak - innate
    budget += len(added) + ("physical" in added)
    vulnerable = added | (innate - resisted)
    resistant, immune = (resisted | resisted_innately) - vulnerable, (ignored | ignored_innately) - vulnerable
    absorbs = absorbed & (resistant | immune)
    defense_skills = (improved_defense + improved_magic_defense + 2) // 3
    bought = len(skills) - (skills.count("use-equipment") if species == "humanoid" else 0) + len(special)
    bought += defense_skills + (len(resisted) + 1) // 2 + len(ignored) + len(absorbed)
    halves = 2 * bought + spells + mp_increases

    warnings = []
    a, b, c, d = sorted((dex, ins, mig, wlp))
    total, due = a + b + c + d, 32 + 2 * tier.die_increases
    if total != due or not any(a >= w and b >= x and c >= y and d >= z for w, x, y, z in _ARRAYS):
        warnings.append(
            f"These dice are not legal at level {level}. Their sizes add up to {total}; "
            f"an Attribute array with the increases for that level adds up to {due}."
        )
    if halves > 2 * budget:
        warnings.append(f"The Skills are {halves / 2 - budget:g} over the budget of {budget}.")
    if repeated := [_LIMITED[one] for one in dict.fromkeys(skills) if one in _LIMITED and skills.count(one) > 1]:
        warnings.append(f"A Limited Skill can be taken only once: {', '.join(repeated)}.")
    if weak & innate:
        warnings.append("A Vulnerability that the Species already has earns no Skill.")
    if vain := resisted & vulnerable:
        rule = "Damage Resistance cancels only a Vulnerability of the Species, not one that you add"
        warnings.append(f"{rule}: {_named(resistances, vain)}.")
    if vain := ignored & vulnerable:
        rule = "Damage Immunity cannot cover a type to which the NPC is Vulnerable"
        warnings.append(f"{rule}: {_named(immunities, vain)}.")
    if vain := absorbed - absorbs:
        rule = "Damage Absorption needs a Resistance or an Immunity to build on"
        warnings.append(f"{rule}: {_named(absorptions, vain)}.")
    if vain := vulnerable & (resisted_innately | ignored_innately):
        rule = "The NPC is Vulnerable to a type that its Species withstands, and is shown as Vulnerable only"
        warnings.append(f"{rule}: {_named(_IN_ORDER, vain)}.")
    if len(resisted) % 2:
        warnings.append("Damage Resistance has paid for one more damage type. Pick it.")
    if spare := 3 * defense_skills - improved_defense - improved_magic_defense:
        warnings.append(f"Improved Defenses has {spare} left to share out.")
    if idle := ((ignored & ignored_innately) | ((resisted - innate) & (resisted_innately | immune))) - vulnerable:
        warnings.append(f"The NPC pays for an Affinity that adds nothing to what it has: {_named(_IN_ORDER, idle)}.")
    if skills.count("flying") > 1:
        warnings.append("Flying is taken more than once, and a second one adds nothing.")
    return Npc(
        hp,
        hp // 2,
        mp,
        initiative + extra_initiative,
        defense + extra_defense,
        magic_defense + extra_magic_defense,
        soldiers,
        level // 10 + 3 * ("accuracy" in special) + extra_accuracy,
        level // 10 + 3 * ("magic" in special) + extra_magic,
        damage,
        damage + 5,
        damage + 10 if "improved-damage" in taken else None,
        _ordered(vulnerable),
        _ordered(resistant - immune - absorbs),
        _ordered(immune - absorbs),
        _ordered(absorbs),
        improved_defense + extra_defense,
        improved_magic_defense + extra_magic_defense,
        budget,
        Fraction(halves, 2),
        Fraction(2 * budget - halves, 2),
        tuple(warnings),
    )
