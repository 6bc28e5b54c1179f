"""Where the rows of a book stand."""

import pytest

from rulebinder.compiler import compile_rules
from support.games import ROOT, write_files, write_game


def things(count, keys=""):
    rows = "".join(f"      - {{id: t{n}, name: T{n}}}\n" for n in range(count))
    return f"title: Things\ntables:\n  things:\n    title: Things\n{keys}    rows:\n{rows}"


def findings(rules):
    return [(found.code, found.severity) for found in compile_rules(rules).diagnostics]


def test_the_packages_give_each_row_the_page_on_which_it_stands(cookbook_games):
    cookbook = cookbook_games["cookbook"]
    assert cookbook.monsters["moor-hound"].url.endswith("cookbook/monsters/moor-hound/")
    assert cookbook.moves["bite"].url.endswith("cookbook/monsters/moor-hound/#moves-bite")
    assert cookbook.knacks["shy"].url.endswith("cookbook/bestiary/#knacks-shy")


@pytest.mark.parametrize(
    ("rows", "layout", "is_warned"),
    [(500, "", False), (501, "", True), (501, "cards", True), (501, "grid", False), (501, "pages", False)],
)
def test_pages_are_suggested_for_over_500_rows(tmp_path, rows, layout, is_warned):
    rules = write_game(tmp_path, things(rows, f"    layout: {layout}\n" if layout else ""))
    assert findings(rules) == ([("long-table", "warning")] if is_warned else [])


def test_too_many_pages_are_refused(tmp_path):
    assert findings(write_game(tmp_path, things(10_001, "    layout: pages\n"))) == [("limit", "error")]


def test_a_row_and_a_topic_cannot_share_a_page(tmp_path):
    rules = write_game(tmp_path, things(2, "    layout: pages\n"))
    write_files(rules, {"demo/things/t1.yaml": "title: Clash\n"})
    assert findings(rules) == [("duplicate-name", "error")]


def test_a_row_named_like_a_windows_device_gets_a_folder_that_windows_allows(tmp_path):
    rules = write_game(tmp_path, things(1, "    layout: pages\n").replace("t0", "con"))
    assert compile_rules(rules).require().games["demo"].tables["things"].rows["con"].url == "demo/things/con_/"


def test_the_terminal_shows_a_stat_block(cli):
    status, out, _ = cli("show", "cookbook", "monsters/moor-hound", "--rules", ROOT / "examples")
    shown = [line.strip() for line in out.splitlines()]
    expected = [
        "Speed: Walk 40 ft., Swim 20 ft.",
        "Saves: Grit +3, Wits -1",
        "Night eyes",
        "Attacks",
        "Bite (Attack +4, Damage 2d6+1)",
        "Reactions",
    ]
    assert status == 0
    assert [line for line in shown if line in expected] == expected
