"""A range lookup and two short calculators."""

from bisect import bisect_right
from typing import NamedTuple


class Tier(NamedTuple):
    id: str
    die_increases: int
    extra_damage: int


_TIER_STARTS = (5, 20, 40, 60)
_TIERS = (Tier("level-5", 0, 0), Tier("level-20", 1, 5), Tier("level-40", 2, 10), Tier("level-60", 3, 15))


def at(level: int) -> Tier:
    if type(level) is not int or not 5 <= level <= 60:
        raise ValueError(level)
    return _TIERS[bisect_right(_TIER_STARTS, level) - 1]


class Ritual(NamedTuple):
    mp: int
    dl: int
    clock: int


_POTENCIES = {"minor": (20, 7, 4), "medium": (30, 10, 6), "major": (40, 13, 6), "extreme": (50, 16, 8)}
_AREAS = {"individual": 1, "small": 2, "large": 3, "huge": 4}


def ritual(*, potency: str, area: str) -> Ritual:
    try:
        (mp, dl, clock), factor = _POTENCIES[potency], _AREAS[area]
    except (KeyError, TypeError):
        raise ValueError(potency, area) from None
    return Ritual(mp * factor, dl, clock)


class Hit(NamedTuple):
    fervor_left: int
    morale_left: int
    health_left: int
    critical: bool
    defeated: bool


def take_damage(*, damage: int = 8, fervor: int = 0, morale: int = 20, health: int = 10) -> Hit:
    if not (type(damage) is type(fervor) is type(morale) is type(health) is int):
        raise ValueError("whole numbers only")
    if not (0 <= damage <= 999 and 0 <= fervor <= 999 and 0 <= morale <= 999 and 0 <= health <= 999):
        raise ValueError("out of range")
    past_fervor = max(0, damage - fervor)
    morale_left = max(0, morale - past_fervor)
    health_left = max(0, health - max(0, past_fervor - morale))
    return Hit(max(0, fervor - damage), morale_left, health_left, morale > 0 and morale_left == 0, health_left == 0)
