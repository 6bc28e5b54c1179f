import shutil

import pytest
import yaml

from support.games import GAME_FILE, ROOT, write_files

STONE = "      - {id: stone, name: Stone, factor: 1}\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "key", "detail"),
    [
        ("falling", "base: 30", "base: 35", "fall_heights/high", ("base", "30", "35")),
        ("falling", "name: Stone", "name: Rock", "surfaces/stone", ("name", "Stone", "Rock")),
        ("falling", "[lake]", "[lake, sea]", "surfaces/water", ("aliases", "[lake]", "[lake, sea]")),
        ("falling", "prefix: ×", "prefix: x", "surfaces.factor", ("prefix", "×", "x")),
        (
            "falling",
            "page: 12",
            "page: 13",
            "topic:falling",
            ("source", "Demo Rulebook, p. 12", "Demo Rulebook, p. 13"),
        ),
        ("falling", "max: 500", "max: 600", "fall.feet", ("max", "500", "600")),
        ("falling", "default: stone", "default: water", "fall.surface", ("default", "stone", "water")),
        (
            "heroes",
            "(flights)d4",
            "(flights)d6",
            "tumble.bruises",
            ("formula", "(flights)d4", "(flights)d6"),
        ),
        ("heroes", "next: reach", "next: grip", "climbing/drop", ("branches", "[reach]", "[grip]")),
        (
            "heroes",
            "[nimble, tough]",
            "[nimble]",
            "kin/cat",
            ("extra", "{choose: 1, from: [nimble, tough]}", "{choose: 1, from: [nimble]}"),
        ),
        ("game", "Demo Rulebook", "Second Edition", "", ("source", "Demo Rulebook", "Second Edition")),
        ("game", "[falling, heroes]", "[heroes, falling]", "", ("order", "falling, heroes", "heroes, falling")),
    ],
)
def test_one_edit_is_one_change(desk, file, old, new, key, detail):
    desk.edit(old, new, file)
    assert desk.changes() == {("changed", key): [detail]}


@pytest.mark.parametrize(
    ("old", "new", "key", "field"),
    [
        ("health > 0", "health > 1", "tumble", "requires"),
        ("over the budget", "too many", "hero", "warnings"),
        ("health_left: 5", "health_left: 6", "tumble", "examples"),
        ("row.total == 3", "row.total >= 3", "kin", "checks"),
        ("printed: 3", "printed: 4", "kin/moth", "notes"),
        ("for knack in row.knacks]", "for knack in row.knacks if knack.row.rare]", "hero", "presets"),
    ],
)
def test_an_edit_within_a_list_is_found(desk, old, new, key, field):
    desk.edit(old, new, "heroes")
    [(name, before, after)] = desk.changes()["changed", key]
    assert name == field
    assert old.strip("]") in before.replace('"', "")
    assert new in after.replace('"', "")


def test_a_derived_cell_follows_its_source(desk):
    desk.edit("name: Winged, cost: 2", "name: Winged, cost: 2.5", "heroes")
    assert desk.changes() == {
        ("changed", "knacks/winged"): [("cost", "2", "2.5")],
        ("changed", "kin/moth"): [("total", "1", "1.5")],
    }


def test_rows_come_and_go(desk):
    desk.edit(STONE, f"{STONE}      - {{id: sand, name: Sand, factor: 1/2}}\n")
    assert desk.changes() == {("added", "surfaces/sand"): [("factor", "", "1/2")]}
    assert desk.changes(old="rules", new="old") == {("removed", "surfaces/sand"): []}


def test_rows_in_a_new_order_are_a_change(desk):
    desk.edit(STONE, "")
    desk.edit("[lake]}\n", f"[lake]}}\n{STONE}")
    assert desk.changes() == {("changed", "surfaces"): [("order", "stone, water", "water, stone")]}


def test_a_new_column_shows_its_cells_and_an_old_one_does_not(desk):
    desk.edit("prefix: ×}\n", "prefix: ×}\n      depth: {type: integer, optional: true}\n")
    desk.edit("factor: 0.1", "factor: 0.1, depth: 9")
    assert desk.changes() == {
        ("added", "surfaces.depth"): [("type", "", "optional integer")],
        ("changed", "surfaces/water"): [("depth", "", "9")],
    }
    assert desk.changes(old="rules", new="old") == {("removed", "surfaces.depth"): []}


def test_a_renamed_row_is_the_same_row_wherever_it_is_used(desk):
    desk.rename_water(formerly=True)
    found = desk.diff()
    assert (found["breaks"], found["answers"]) == ([], [])
    assert desk.changes()["renamed", "surfaces/lake"] == [("id", "water", "lake")]
    assert desk.changes().keys() == {("renamed", "surfaces/lake"), ("changed", "fall")}  # its example is respelt


def test_a_renamed_page_takes_its_tables_along(desk):
    desk.rename_page(formerly=True)
    assert desk.changes() == {("renamed", "topic:drops"): [("id", "falling", "drops")]}
    assert desk.diff()["breaks"] == []


def test_games_and_settings(desk):
    write_files(desk.root / "rules", {"other/game.yaml": GAME_FILE, "project.yaml": "package: ours"})
    assert desk.changes() == {("added", ""): [], ("changed", ""): [("package", "tabletop_rules", "ours")]}
    assert [(one["kind"], one["name"]) for one in desk.diff()["breaks"]] == [("package", "tabletop_rules")]


def test_spelling_and_spacing_are_no_change(desk):
    desk.edit("factor: 0.1", "factor: 1/10")
    desk.edit("feet: 10-49, base: 30", "base: +30, feet: 10–49")
    desk.edit("floor(raw / 2) if braced else raw", ">-\n        (floor( raw/2 ))\n        if braced else raw  \n# Why")
    desk.edit("name: Tough,", "name: 'Tough', rare: false,", "heroes")
    desk.edit("'out' if", '\\"out\\" if', "heroes")
    file = desk.root / "rules/demo/heroes.yaml"
    file.with_suffix(".yml").write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    file.unlink()
    assert desk.diff("text") == "No changes.\n"


def test_the_shipped_games_with_sorted_keys_and_block_style_are_no_change(desk):
    shutil.rmtree(desk.root / "rules")
    for file in ROOT.glob("rules/**/*.yaml"):
        data = yaml.load(file.read_bytes(), yaml.BaseLoader)
        text = yaml.dump(data, sort_keys=True, width=60).replace("'null'", "null")
        write_files(desk.root, {file.relative_to(ROOT): text})
    assert desk.diff("text", old=ROOT / "rules") == "No changes.\n"


def test_rules_with_an_error_cannot_be_compared(desk):
    desk.edit("base: 30", "base: thirty")
    status, out, err = desk.cli("diff", "old", "rules")
    assert (status, out) == (1, "")
    assert "rules/demo/falling.yaml:" in err
