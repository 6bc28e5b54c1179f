"""What a `sheet` says, and what is inferred without one."""

import doctest
import json

import jsonschema
import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.verify.loading import loaded
from support.games import GUIDE, ROOT, code_blocks, run_node, write_game, write_packages

PAGE = GUIDE / "sheets.md"
UNDECLARED = """
    title: T
    tables:
      tiers:
        title: Tiers
        columns: {luck: {type: integer}}
        rows: [{id: low, name: Low, luck: 5}, {id: high, name: High, luck: 10}]
    calculators:
      hero:
        title: Hero
        inputs:
          what: {type: choice, options: [hit, spend], default: hit}
          damage: {type: integer, min: 0, max: 9, default: 5, shown_for: {what: [hit]}}
          cost: {type: integer, min: 1, max: 9, default: 1, shown_for: {what: [spend]}}
          hp: {type: integer, min: 0, max: 20, default: 20, group: Now}
          luck: {type: integer, min: 0, max: 20, optional: true, group: Now}
          down: {type: boolean, default: false, group: Conditions}
          maximum_hp: {type: integer, min: 1, max: 20, default: 20}
          tier: {type: row, table: tiers, default: high, group: Hero}
        values:
          held: tier.luck if luck is None else luck
        requires: [{that: "what != 'spend' or cost <= held", message: Too dear.}]
        warnings:
          - {when: hp > maximum_hp, message: Too healthy.}
          - {when: damage == 0, message: No harm.}
        outputs:
          hp_left: {formula: "max(0, hp - damage) if what == 'hit' else hp", feeds: hp}
          luck_left: {formula: "held - cost if what == 'spend' else held", feeds: luck}
          down_now: {formula: hp_left == 0, feeds: down}
          loud: damage > 7
"""


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return compile_rules(write_game(tmp_path_factory.mktemp("rules"), code_blocks(PAGE, "yaml")[0])).require()


def test_a_tracker_with_no_sheet_key_gets_one(tmp_path):
    project = compile_rules(write_game(tmp_path, UNDECLARED)).require()
    with loaded(project.games.values()) as modules:
        sheet = modules["demo"].meta.calculators["hero"].sheet
        assert sheet.figures == ("hp", "luck", "down", "maximum_hp", "tier")
        assert (sheet.event, sheet.asks, sheet.tells) == ("what", ("damage",), ("loud",))
        assert (sheet.shows, sheet.conditions) == (("hp", "luck"), ("down",))
        # With no luck left, spending would be refused. The state runs no event.
        state = sheet.state({"luck": 0, "maximum_hp": 12, "tier": "low"})
        assert (state.maxima, state.warnings) == ({"hp": 12, "luck": 5}, ("Too healthy.",))


def test_the_manuals_example_in_python(example):
    with loaded(example.games.values()) as modules:
        test = doctest.DocTestParser().get_doctest(code_blocks(PAGE, "pycon")[0], dict(modules), "sheets", None, 0)
        assert doctest.DocTestRunner().run(test) == (0, 2)
        start = modules["demo"].meta.calculators["monster"].sheet.starts["fighter"]
        assert start.copies == {"hp": "hit_points", "max_hp": "hit_points", "armour": "armour"}
        assert start.sets == {"side": "foes"}


def test_the_manuals_example_in_javascript(example, tmp_path):
    write_packages(example, tmp_path)
    script = """
        import { meta } from "./js/demo.js";
        const { sheet } = meta.calculators.fighter;
        console.log(JSON.stringify([sheet.state({ hp: 4, wounds: 1 }), sheet.log, sheet.derived.bloodied.label]));
    """
    assert json.loads(run_node(script, tmp_path)) == [
        {"values": {"bloodied": True}, "maxima": {"hp": 18}, "warnings": []},
        {"hit": "Took {damage} damage", "rest": "Rested"},
        "Bloodied",
    ]


def test_the_manuals_example_in_json(example):
    data = json.loads(game_json(example, example.games["demo"]))
    jsonschema.validate(data, json.loads((ROOT / "schemas/output.schema.json").read_text("utf-8")))
    sheet = data["calculators"]["fighter"]["sheet"]
    assert (sheet["figures"], sheet["maxima"]) == (["hp", "max_hp", "wounds", "armour", "side"], {"hp": "limit"})


def test_diff_names_the_key_of_a_sheet_that_changed(cli, tmp_path):
    topic = code_blocks(PAGE, "yaml")[0]
    old, new = write_game(tmp_path / "old", topic), write_game(tmp_path / "new", topic.replace("Rested", "Slept"))
    _, out, _ = cli("diff", old, new)
    assert "Slept" in out
    assert "bloodied" not in out
