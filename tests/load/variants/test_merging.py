"""What a variant's files mean, laid over its base's."""

import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from rulebinder.compiler import Cache, compile_rules
from rulebinder.emit.json import game_json
from rulebinder.verify.loading import loaded
from support.games import code_blocks, run_node, write_files, write_packages
from support.variants import CAMP, MANUAL, PAGE, cells, settings, variant, write_variant


def test_the_manuals_games_in_every_package(tmp_path):
    compilation = compile_rules(write_files(tmp_path / "rules", MANUAL), strict=True)
    assert compilation.diagnostics == ()
    project = compilation.project
    with loaded(list(project.games.values())) as games:
        assert [row.id for row in games["grim"].trinkets] == ["bell", "skull"]
        assert games["grim"].sale(trinket="bell", haggle=5).price == 4
        assert games["delve"].sale(trinket="bell", haggle=5).price == 7
        assert games["delve"].meta.extends == ""
    assert project.games["grim"].calculators["sale"].outputs["price"].display.unit == "gp"
    data = json.loads(game_json(project, project.games["delve-2"]))
    assert (data["extends"], data["printing"]) == ("delve", "Second printing")
    write_packages(project, tmp_path)
    script = """import { grim } from "./js/index.js";
        console.log(grim.sale({ trinket: "skull", haggle: 5 }).price, grim.meta.extends)"""
    assert run_node(script, tmp_path) == "2 delve\n"
    write_files(tmp_path, {"page.txt": "\n".join(code_blocks(PAGE, "pycon"))})
    command = [sys.executable, "-m", "doctest", "-v", "page.txt"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": "python"}, capture_output=True)
    assert b"3 passed" in done.stdout, done.stdout


def test_cells_change_and_null_takes_one_away(tmp_path):
    rows = "[{id: loaf, heals: 2, taste: null}, {id: stew, cost: ~}, {id: cake, name: Cake, heals: 3}]"
    game = variant(tmp_path, camp=f"tables: {{meals: {{rows: {rows}}}}}")
    assert cells(game, "meals", "heals") == {"bread": 2, "stew": 4, "dust": 0, "cake": 3}
    assert cells(game, "meals", "cost") == dict.fromkeys(["bread", "stew", "dust", "cake"], 1)
    assert cells(game, "meals", "taste")["bread"] is None
    assert cells(game.base, "meals", "heals") == {"bread": 1, "stew": 4, "dust": 0}


def test_a_key_with_nothing_after_it_changes_nothing(tmp_path):
    game = variant(tmp_path, finds="tables:\n  trinkets:\n    die:\n    rows:\ncalculators:\n")
    assert str(game.tables["trinkets"].die) == str(game.base.tables["trinkets"].die)
    assert list(game.calculators) == list(game.base.calculators)
    assert variant(tmp_path, finds="tables: {trinkets: {die: null}}").tables["trinkets"].die is None


@pytest.mark.parametrize(
    ("base", "added", "order"),
    [
        (["1-2", "3-4", "5-6"], {"a": "7", "b": "0"}, ["b", "r0", "r1", "r2", "a"]),
        (["5-6", "3-4", "1-2"], {"a": "0", "b": "7", "c": "8+"}, ["c", "b", "r0", "r1", "r2", "a"]),
        (["1", "4"], {"a": "3", "b": "2", "c": "..0"}, ["c", "r0", "b", "a", "r1"]),
    ],
)
def test_a_new_row_goes_in_order_in_a_range_table(base, added, order, tmp_path):
    def table(rolls, more=""):
        rows = ", ".join(f"{{id: {id}, name: N, roll: {roll}}}" for id, roll in rolls.items())
        return f"tables: {{bands: {{{more}rows: [{rows}]}}}}\n"

    rolls = {f"r{place}": roll for place, roll in enumerate(base)}
    whole = table(rolls, "title: B, columns: {roll: {type: range}}, gaps: [GAP], ")
    whole = whole.replace("GAP", "{roll: 2-3, text: None.}" if len(base) == 2 else "")
    write_files(tmp_path, {"delve/bands.yaml": f"title: B\n{whole}"})
    assert list(variant(tmp_path, bands=table(added, "gaps: [], ")).tables["bands"].rows) == order


def test_short_and_long_forms_mix(tmp_path):
    game = variant(
        tmp_path,
        camp="""
        constants: {hours: 6}
        functions: {"half(x)": (x + 3) // 2}
        calculators: {rest: {outputs: {healed: {label: Mended}}}}
        """,
        finds="calculators: {sale: {rolls: {haggle: {pool: 2d6}}, outputs: {price: max(haggle)}}}",
    )
    assert game.constants["hours"].display.label == "Hours of sleep"
    assert game.calculators["rest"].outputs["healed"].display.label == "Mended"
    with loaded([game]) as games:
        assert games["ours"].rest(meal="stew").healed == 8
        assert games["ours"].sale.odds(trinket="bell").price[6] == Fraction(11, 36)


def test_columns_come_and_go(tmp_path):
    game = variant(
        tmp_path,
        camp="""
        remove: [meals.cost, rest.value]
        tables:
          meals:
            columns: {heals: {formula: "5 if row.warm else 4"}, warm: {type: boolean, default: false}}
            rows: [{id: stew, warm: true}]
        """,
    )
    assert list(game.tables["meals"].columns) == ["heals", "taste", "warm"]
    assert cells(game, "meals", "heals") == {"bread": 4, "stew": 5, "dust": 4}
    assert cells(game, "meals", "warm") == {"bread": False, "stew": True, "dust": False}
    assert game.tables["meals"].rows["stew"].notes == ()
    assert list(game.calculators["rest"].outputs) == ["healed"]


def test_steps_merge_by_id(tmp_path):
    steps = "[{id: watch, branches: [{label: Quiet, to: sleep}, {label: Wolves, to: run}]}, {id: run, name: Run}]"
    night = variant(tmp_path, camp=f"procedures: {{night: {{steps: {steps}}}}}").procedures["night"]
    assert list(night.steps) == ["eat", "watch", "sleep", "run"]
    assert [branch.to for branch in night.steps["watch"].branches] == ["sleep", "run"]


def test_what_is_removed_leaves_the_lists_that_arrange_things(tmp_path):
    write_variant(tmp_path, "remove: [topic:finds, meals/dust]")
    arranged = "topics: [finds, camp]\nfeatured: [sale, rest]\nscreen: [trinkets, meals]\naliases: [DV]\ncredit: Us"
    write_files(tmp_path, {"delve/game.yaml": f"format: 2\ntitle: Delve\n{arranged}"})
    game = compile_rules(tmp_path).require().games["ours"]
    assert (list(game.topics), game.featured, game.screen) == (["camp"], ("rest",), ("meals",))
    assert (game.aliases, game.credit.plain) == ((), "Us")
    assert list(game.tables["meals"].rows) == ["bread", "stew"]


def test_an_entry_is_replaced_or_moved_by_removing_it(tmp_path):
    house = "title: House\nremove: [sale]\ncalculators: {sale: {title: Flat sale, outputs: {price: 3}}}"
    sale = variant(tmp_path, house=house).calculators["sale"]
    assert (sale.page, dict(sale.inputs)) == ("ours/house/", {})


def test_a_file_follows_a_topic_that_the_base_renamed(tmp_path):
    game = variant(tmp_path, rest="title: Bivouac")
    assert {id: topic.title for id, topic in game.topics.items()} == {"camp": "Bivouac", "finds": "Finds"}


@pytest.mark.parametrize("thorough", [True, False])
@pytest.mark.parametrize(
    ("camp", "kept"),
    [
        ("tables: {meals: {rows: [{id: stew, heals: 5}]}}", ["Bread"]),
        ("remove: [meals/bread]", ["Stew"]),
        ("calculators: {rest: {inputs: {safe: {type: boolean}}}}", []),
        ("remove: [rest.healed]", []),
        ("tables: {meals: {rows: [{id: dust, heals: 1}]}}", ["Bread", "Stew"]),
    ],
)
def test_an_example_of_the_bases_that_is_no_longer_true_is_dropped(camp, kept, thorough, tmp_path):
    compilation = compile_rules(write_variant(tmp_path, camp=camp), thorough=thorough)
    assert compilation.diagnostics == ()
    assert [one.title for one in compilation.project.games["ours"].calculators["rest"].examples] == kept


@pytest.mark.parametrize(("base_format", "own_format"), [(1, 2), (2, 1)])
def test_each_text_and_die_keeps_the_meaning_of_its_own_file(base_format, own_format, tmp_path):
    base = """
title: T
tables:
  things:
    title: Things
    columns: {die: {type: dice}}
    rows: [{id: a, name: A, text: a *b* c, die: d66}, {id: b, name: B, die: d6}]
calculators:
  toss: {title: Throw, rolls: {first: d66, second: d6, third: (second // 99)d6 + d66},
    outputs: {total: first + second + third}}
"""
    own = """
tables: {things: {rows: [{id: b, text: a *b* c, die: d66}]}}
calculators: {toss: {rolls: {second: d66}}}
"""
    files = {
        "old/game.yaml": f"format: {base_format}\ntitle: Old",
        "ours/game.yaml": settings("old", format=own_format),
    }
    rules = write_files(tmp_path, files | {"old/t.yaml": base, "ours/t.yaml": own})
    game = compile_rules(rules, thorough=False).require().games["ours"]
    text, lowest = {1: "a *b* c", 2: "a b c"}, {1: 1, 2: 11}
    rows, rolls = game.tables["things"].rows.values(), game.calculators["toss"].rolls.values()
    assert [row.text.plain for row in rows] == [text[base_format], text[own_format]]
    assert [row.cells["die"].low for row in rows] == [lowest[base_format], lowest[own_format]]
    assert [roll.low for roll in rolls] == [lowest[base_format], lowest[own_format], lowest[base_format]]


def test_a_variant_of_a_variant(tmp_path):
    write_variant(tmp_path, camp="remove: [meals/bread]\ntables: {meals: {rows: [{id: stew, heals: 9}]}}")
    own = "tables: {meals: {rows: [{id: stew, cost: 2}, {id: bread, name: New bread, heals: 7}]}}"
    write_files(tmp_path, {"again/game.yaml": settings("ours"), "again/camp.yaml": own})
    game = compile_rules(tmp_path).require().games["again"]
    assert cells(game, "meals", "heals") == {"stew": 9, "dust": 0, "bread": 7}
    places = {id: (row.file, row.line) for id, row in game.tables["meals"].rows.items()}
    assert places == {"stew": ("again/camp.yaml", 1), "dust": ("delve/camp.yaml", 19), "bread": ("again/camp.yaml", 1)}


@pytest.mark.parametrize("id", ["ours", "scout-and-combat"])
def test_a_base_that_ships_is_no_part_of_the_project(id, tmp_path):
    project = compile_rules(write_files(tmp_path, {f"{id}/game.yaml": settings("scout-and-combat")})).require()
    (game,) = project.games.values()
    assert game.base_ships
    assert list(game.entries) == list(game.base.entries)
    assert {entry.file for entry in game.entries.values()} == {""}


def test_a_page_number_still_cites_the_bases_book(tmp_path):
    write_variant(tmp_path)
    write_files(tmp_path, {"delve/camp.yaml": CAMP + "source: {page: 12}\n"})
    assert str(compile_rules(tmp_path).require().games["ours"].tables["meals"].source) == "Delve, p. 12"


def test_a_picture_is_the_bases_unless_the_variant_has_its_own(tmp_path):
    def drawing(width):
        return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="5"/>'

    maps = "title: Maps\ntext: '![A](a.svg) ![B](b.svg)'"
    files = {"delve/maps.yaml": maps, "delve/a.svg": drawing(1), "delve/b.svg": drawing(2), "ours/b.svg": drawing(3)}
    game = variant(write_files(tmp_path, files))
    assert {path: picture.width for path, picture in game.pictures.items()} == {"a.svg": 1, "b.svg": 3}


def test_a_variant_is_compiled_again_only_when_it_or_its_base_changes(tmp_path):
    cache, rules = Cache(), write_variant(tmp_path)
    first = compile_rules(rules, cache=cache).project.games["ours"]
    assert compile_rules(rules, cache=cache).project.games["ours"] is first
    write_files(rules, {"delve/camp.yaml": CAMP.replace("cost: 3", "cost: 2")})
    assert cells(compile_rules(rules, cache=cache).project.games["ours"], "meals", "cost")["stew"] == 2


def test_a_change_does_not_reach_what_shares_its_value_by_an_alias(tmp_path):
    twins = "title: T\ntables:\n  a: {title: A, rows: &rows [{id: x, name: X}, {id: y, name: Y}]}\n"
    write_files(tmp_path, {"delve/twins.yaml": twins + "  b: {title: B, rows: *rows}"})
    game = variant(tmp_path, twins="remove: [a/y]\ntables: {a: {rows: [{id: x, name: Z}]}}")
    assert [[row.title for row in game.tables[name].rows.values()] for name in "ab"] == [["Z"], ["X", "Y"]]
