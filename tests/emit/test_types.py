"""The packages pass their type checkers, which then catch a program's slips. The JSON meets its schema."""

import json
import re
import subprocess
import sys

import jsonschema
import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit import json as json_emitter
from rulebinder.model.games import Project
from support.games import ROOT, find_program, write_files, write_packages

PYTHON_PROGRAM = """
from fractions import Fraction
from random import Random

from tabletop_rules import UnknownId, demo, games
from tabletop_rules import fabula_ultima as fu

mp: int = fu.ritual(potency="major", area="large").mp
chance: Fraction = fu.travel.odds(threat="high").outcome["danger"]
outcome: str = fu.travel(threat="high", rng=Random(1)).outcome
factor: Fraction = demo.surfaces["water"].factor
names: list[str] = [reference.row.name for reference in demo.kin.row("any" + "thing").knacks]
title: str = games["demo"].calculators["fall"].inputs["feet"].allows
error: type[KeyError] = UnknownId
fu.ritual(potency="majr", area="large")  # wrong
demo.surfaces["lava"]  # wrong
demo.surfaces["water"].facter  # wrong
demo.surfaces["water"].factor = Fraction(1)  # wrong
demo.fall(feet=1.5)  # wrong
demo.fall(feet=1, surface=demo.knacks["tough"])  # wrong
demo.fall()  # wrong
demo.surfaces.at(3)  # wrong
demo.tumble.odds(helth=3)  # wrong
"""
TYPESCRIPT_PROGRAM = """
import { games, UnknownId } from "tabletop-rules";
import * as demo from "tabletop-rules/demo";
import * as fu from "tabletop-rules/fabula-ultima";

export const mp: number = fu.ritual({ potency: "major", area: "large" }).mp;
export const ways: number = fu.travel.odds({ threat: "high" }).outcome.danger.numerator;
export const factor: number = demo.surfaces["water"].factor + demo.fall_heights.at(3).base;
export const names: string[] = [...demo.kin].flatMap((kin) => kin.knacks.map(({ row }) => row.name));
export const text: string = games.demo.calculators.fall.inputs.feet.allows + demo.hero().explain().text;
export const place: string = demo.fall.url + demo.tumble.url + demo.fall({ feet: 1 }).surface.name;
export const hints = (error: unknown) => (error instanceof UnknownId ? error.suggestions : []);
fu.ritual({ potency: "majr", area: "large" }); // wrong
demo.surfaces["lava"]; // wrong
demo.surfaces.water.factor = 1; // wrong
demo.fall({}); // wrong
demo.fall.odds({ feet: 1 }); // wrong
"""


@pytest.fixture(scope="module")
def project(shipped_project, demo_project):
    awkward = compile_rules(ROOT / "tests/emit/rules", thorough=False).require()
    return Project(games={**shipped_project.games, **demo_project.games, **awkward.games})


@pytest.fixture(scope="module")
def packages(project, tmp_path_factory):
    return write_packages(project, tmp_path_factory.mktemp("typed"))


def assert_only_wrong_lines_fail(command, folder, name, program):
    write_files(folder, {name: program})
    printed = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False).stdout
    found = {(file, int(line)) for file, line in re.findall(r"^(\S+?)[:(](\d+)\S* error", printed, re.MULTILINE)}
    lines = enumerate(program.split("\n"), 1)
    assert found == {(name, number) for number, line in lines if line.endswith(" wrong")}, printed


def test_mypy(packages):
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "bot.py", "tabletop_rules"]
    assert_only_wrong_lines_fail(command, packages / "python", "bot.py", PYTHON_PROGRAM)


def test_tsc(packages, tmp_path):
    tsc = find_program("tsc", "install Node.js, then run `npm install`")
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/tabletop-rules").symlink_to(packages / "js")
    command = [tsc, "--strict", "--noEmit", "--target", "es2022", "--module", "nodenext", "bot.mts"]
    assert_only_wrong_lines_fail(command, tmp_path, "bot.mts", TYPESCRIPT_PROGRAM)


def closed(schema):
    """The schema, refusing every key that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    made = {key: closed(value) for key, value in schema.items()}
    is_shared = made.get("required") == ["url"]
    return made | {"unevaluatedProperties": False} if "properties" in made and not is_shared else made


def test_json_meets_its_schema(project):
    files = json_emitter.emit(project)
    schema = json.loads(files.pop(json_emitter.SCHEMA))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(closed(schema))
    assert set(files) == {f"{id}.json" for id in project.games}
    for text in files.values():
        validator.validate(json.loads(text))
    demo = json.loads(files["demo.json"])
    assert demo["tables"]["fall_heights"]["rows"][1]["cells"] == {"feet": {"low": 10, "high": 49}, "base": 30}
    assert demo["calculators"]["fall"]["outputs"]["damage"]["formula"] == "floor(raw / 2) if braced else raw"
    del demo["tables"]["surfaces"]["rows"][0]["id"]
    assert not validator.is_valid(demo)
