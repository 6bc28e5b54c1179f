"""The generated Python package, called as a program would call it."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from types import SimpleNamespace

from benchmarks import by_hand, with_icepool
from benchmarks.report import Pair
from benchmarks.workshop import ENVIRONMENT, Workshop

_CHAMPION = {
    "level": 30,
    "species": "demon",
    "rank": "champion",
    "replaces": 3,
    "dex": 8,
    "ins": 10,
    "mig": 10,
    "wlp": 6,
    "statuses": ["slow"],
    "vulnerabilities": ["light"],
    "specialized": ["magic"],
    "spells": 2,
    "skills": ["flying", "improved-hit-points", "improved-damage"],
}
CALLS: Mapping[tuple[str, str], list[dict[str, object]]] = {
    ("fabula_ultima", "ritual"): [{"potency": "major", "area": "small"}, {"potency": "minor", "area": "huge"}],
    ("fabula_ultima", "npc"): [{"level": 5, "dex": 8, "ins": 8, "mig": 8, "wlp": 8}, _CHAMPION],
    ("a_new_pie", "take_damage"): [
        {"damage": 8, "fervor": 3, "morale": 20, "health": 10},
        {"damage": 30, "fervor": 0, "morale": 12, "health": 10},
    ],
}
ODDS: Mapping[tuple[str, str], dict[str, object]] = {
    ("fabula_ultima", "check"): {"first_die": 10, "second_die": 12, "modifier": 1, "dl": 13},
    ("fabula_ultima", "travel"): {"threat": "high"},
    ("a_new_pie", "damage_tracker"): {"event": "regroup", "morale": 0, "health": 0},
    ("a_new_pie", "mend"): {"outcome": "critical-success", "ranks": 4, "health_lost": 5},
    ("a_new_pie", "exposure_save"): {"hazard": "cold-ii", "earlier_saves": 1, "fortitude": 8},
    ("scout_and_combat", "initiative"): {"charge": True},
}
LEVELS = range(5, 61, 5)


def _call(function: str, inputs: Mapping[str, object]) -> str:
    return f"{function}({', '.join(f'{name}={value!r}' for name, value in inputs.items())})"


def at(workshop: Workshop) -> Iterator[Pair]:
    from benchmarks.with_zen import decision

    table = workshop.game("fabula_ultima").npc_levels
    zen = decision(table, "level")
    assert [zen.evaluate({"level": n})["result"]["id"] for n in LEVELS] == [table.at(n).id for n in LEVELS]
    ours, hand = workshop.per_call([f"it.at({n})" for n in LEVELS], table, by_hand)
    [theirs] = workshop.per_call([f"it.evaluate({{'level': {n}}})" for n in LEVELS], zen)
    yield Pair("`table.at(n)`", ours, "zen-engine", theirs, faster=100)
    yield Pair("`table.at(n)`", ours, "`bisect` by hand", hand, within=2)


def functions(workshop: Workshop) -> Iterator[Pair]:
    for (game, name), cases in CALLS.items():
        calls = [_call("it", inputs) for inputs in cases]
        ours, theirs = workshop.per_call(calls, getattr(workshop.game(game), name), getattr(by_hand, name))
        yield Pair(f"`{name}`", ours, "by hand", theirs, within=2)
    assert not [module for module in sys.modules if "._working" in module], "no one asked for the working"


def odds(workshop: Workshop) -> Iterator[Pair]:
    for (game, name), inputs in ODDS.items():
        rival = SimpleNamespace(odds=getattr(with_icepool, name))
        ours, theirs = workshop.per_call([_call("it.odds", inputs)], getattr(workshop.game(game), name), rival)
        yield Pair(f"`{name}.odds`", ours, "icepool", theirs, faster=1)


def importing(workshop: Workshop) -> Iterator[Pair]:
    def seconds(modules: str) -> float:
        # Without `site`, whose .pth files could load modules in advance. `os` is all that it always loads.
        code = f"import os, time; start = time.perf_counter(); import {modules}; print(time.perf_counter() - start)"
        return float(subprocess.check_output([sys.executable, "-S", "-c", code], cwd=workshop.python, env=ENVIRONMENT))

    games = sorted(path.stem for path in workshop.python.glob("tabletop_rules/[!_]*.py"))
    sides = ["dataclasses, fractions", *(f"tabletop_rules.{game}" for game in games)]
    theirs, *ours = workshop.best(*(partial(seconds, modules) for modules in sides), times=5)
    for game, time in zip(games, ours, strict=True):
        yield Pair(f"Importing `{game}`", time, "`dataclasses, fractions`", theirs, within=2)
