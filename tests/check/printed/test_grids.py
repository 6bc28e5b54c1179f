"""A table with a range on both axes."""

import json
import shutil

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.runtimes.python import BadInput
from support.games import ROOT, run_node, write_game

TOPIC = (ROOT / "examples/cookbook/grids.yaml").read_text("utf-8")
CORNERS = [(1, 9, 11), (3, -3, 20), (4, 8, 9), (9, 0, 14), (10, -1, 15), (99, 6, 6)]
BEYOND = "“Attack matrix” has no column for 10: it covers -3 to 9."


@pytest.fixture
def rules(tmp_path):
    return write_game(tmp_path / "rules", TOPIC, 2)


def bring(cli, rules, content, table, *flags):
    file = rules.parent / "grid.csv"
    file.write_text(content, "utf-8")
    status, out, err = cli("import", file, "--game", "demo", "--table", table, "--rules", rules, *flags)
    return status, out + err


def test_both_packages_find_each_cell(cookbook_games, cookbook_packages):
    matrix = cookbook_games["cookbook"].attack_matrix
    assert [(down, across, matrix.cell(down, across)) for down, across, _ in CORNERS] == CORNERS
    with pytest.raises(BadInput, match=BEYOND):
        matrix.cell(1, 10)
    script = f"""
        import {{ attack_matrix, matrix_attack }} from "./js/cookbook.js";
        const found = {json.dumps(CORNERS)}.map(([down, across]) => attack_matrix.cell(down, across));
        try {{ attack_matrix.cell(1, 10); }} catch (error) {{ found.push(error.message); }}
        console.log(JSON.stringify([...found, matrix_attack({{ level: 5, armour: 4, roll: 1 }}).needed]));
    """
    assert json.loads(run_node(script, cookbook_packages)) == [*(cell for *_, cell in CORNERS), BEYOND, 13]


def test_the_json_has_both_axes(cookbook_project):
    table = json.loads(game_json(cookbook_project, cookbook_project.games["cookbook"]))["tables"]["attack_matrix"]
    assert table["grid"]["heads"]["at_minus_3_minus_1"] == {"low": -3, "high": -1}
    assert table["rows"][3]["cells"]["down"] == {"low": 10, "high": None}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("min: -3, max: 9", "min: -3, max: 10", "no column for 10"),
        ("min: 1, max: 20", "min: 0, max: 20", "no row for 0"),
        ("hits: roll >= needed", "hits: roll >= needed + 0 // (needed - 14)", "zero"),
    ],
)
def test_check_finds_what_a_calculator_cannot_answer(tmp_path, old, new, words):
    [found] = compile_rules(write_game(tmp_path, TOPIC.replace(old, new), 2)).diagnostics
    assert words in found.message


def test_a_dash_is_a_blank(tmp_path):
    [found] = compile_rules(write_game(tmp_path, TOPIC.replace(" 20]", " —]"), 2)).diagnostics
    assert found.code == "may-be-empty"


def test_an_export_is_a_grid_and_comes_back(rules, cli):
    exported = cli("export", "demo", "attack_matrix", "--rules", rules)[1]
    assert exported.startswith("Level \\ Armour,8..9,6..7,4..5,2..3,0..1,'-3..-1\n1..3,11,13,15,17,19,20\n")
    assert "Nothing changes" in bring(cli, rules, exported, "attack_matrix")[1]
    old = shutil.copytree(rules, rules.parent / "old")
    status, said = bring(cli, rules, exported.replace("7..9,6,", "7..9,7,"), "attack_matrix")
    assert status == 0, said
    assert "        7-9: [  7,   8,  10,  12,  14,     17]\n" in (rules / "demo/topic.yaml").read_text("utf-8")
    changes = cli("diff", old, rules)[1]
    assert "Armour 8–9" in changes
    assert "6 → 7" in changes


def test_import_makes_a_new_grid_and_places_its_holes(rules, cli):
    content = "Getting lost\nDays / Miles;1–5;6+\n1;5%;12,5%\n2-4;35%;-\n"
    status, said = bring(cli, rules, content.replace("2-4", "3-4"), "lost", "--grid")
    assert (status, "no row holds 2" in said, "grid.csv:4" in said) == (1, True, True)
    status, said = bring(cli, rules, content, "lost", "--grid")
    assert status == 0, said
    shown = cli("show", "demo", "lost", "--rules", rules)[1]
    assert "Days \\ Miles 1–5 6+" in " ".join(shown.split())
    assert "1 5% 12.5% 2–4 35% —" in " ".join(shown.split())
