"""Typed text, null and `dice` mean the same in both packages."""

import json

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import RulesError
from rulebinder.runtimes.python.frozen import plain
from rulebinder.verify.loading import loaded
from support.games import run_node, write_game, write_packages

TOPIC = """
title: Magic
tables:
  potencies:
    title: Potencies
    rows:
      - {id: major, name: Major}
      - {id: very-high, name: Giant's Might}
      - {id: up, name: +2 to one}
      - {id: down, name: -2 to one}
      - {id: first, name: Twin}
      - {id: second, name: Twin}
      - {id: third, name: First}
calculators:
  ritual:
    title: Ritual
    inputs:
      potency: {type: row, table: potencies, default: major}
      extras: {type: list, of: row, table: potencies, max_items: 3}
      area: {type: choice, options: [close-by, Far, far], default: far}
      level: {type: integer, min: 1, max: 9, default: 5}
      cap: {type: integer, min: 1, max: 9, default: 7, optional: true}
      loud: {type: boolean, default: true}
    requires: [{that: level != 9, message: Too high.}]
    values: {how_many: level + 1}
    rolls: {power: "dice(how_many, 6)", luck: d4}
    outputs:
      said: 'f"{potency.id} {len(extras)} {area} {level} {cap} {loud}"'
      total: power + luck
"""
NULLS = dict.fromkeys(("potency", "extras", "area", "level", "cap", "loud"))
CASES = [
    ("parse", {"potency": "Major"}, {"potency": "major"}),
    ("parse", {"potency": " VERY  high "}, {"potency": "very-high"}),
    ("parse", {"potency": "giant’s might"}, {"potency": "very-high"}),
    ("parse", {"extras": "-2 to one, +2 To One"}, {"extras": ["down", "up"]}),
    ("parse", {"potency": "First"}, {"potency": "first"}),
    ("parse", {"potency": "Twin"}, "UnknownId"),
    ("parse", {"potency": "2 to one"}, "UnknownId"),
    ("parse", {"area": "Close by"}, {"area": "close-by"}),
    ("parse", {"area": "Far"}, {"area": "Far"}),
    ("parse", {"area": "FAR"}, "BadInput"),
    ("run", NULLS, "major 0 far 5 none yes"),
    ("run", {"potency": "Major"}, "UnknownId"),
    ("dice", {"level": 2}, {"power": "3d6", "luck": "d4"}),
    ("dice", {"level": None, "luck": 3}, {"power": "6d6"}),
    ("dice", {"luck": 5}, "BadInput"),
    ("dice", {"level": 9}, "BadInput"),
]
SCRIPT = """
    import { readFileSync } from "node:fs";
    import { meta } from "./demo.js";
    const answer = ([method, given]) => {
      try {
        const found = meta.calculators.ritual[method](given);
        return method === "run" ? found.said : found;
      } catch (error) {
        return error.name;
      }
    };
    console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return compile_rules(write_game(tmp_path_factory.mktemp("rules"), TOPIC), thorough=False).require()


@pytest.mark.parametrize(("method", "given", "expected"), CASES)
def test_python(project, method, given, expected):
    with loaded(list(project.games.values())) as modules:
        try:
            found = getattr(modules["demo"].meta.calculators["ritual"], method)(given)
            found = found.said if method == "run" else {name: plain(value) for name, value in found.items()}
        except RulesError as error:
            found = type(error).__name__
    assert found == expected


def test_javascript(project, tmp_path):
    found = json.loads(run_node(SCRIPT, write_packages(project, tmp_path) / "js", CASES))
    assert found == [expected for *_, expected in CASES]
