"""Markdown notes, with the spellings of Obsidian and its dice roller."""

import pytest

from rulebinder.compiler import compile_rules

NOTE = """---
source: The Long Road
author: A. Walker
license: CC0
---
# Wayside

Roll once a day. See [[#Keepsakes|these]] and [[Weather]].

| dice: 1d4 | Event |
|---|---|
| 1-2 | **Fog** \\| rain |
| 3 | `dice: 2d6` crows |
| 4 | A sack of `dice: 2d[[Road^keepsakes]]` |

## Keepsakes

- a thimble
- a ribbon
^keepsakes

## Prices

| Item | Cost |
|---|--:|
| *Rope* | **1** |
| Lamp | 5 |

- this is only a remark
"""


def test_a_note_gives_each_of_its_tables(desk):
    said = desk.bring_all(NOTE, "road.md")
    game = desk.game()
    assert {name: str(table.die) for name, table in game.tables.items()} == {
        "wayside": "d4",
        "keepsakes": "d2",
        "prices": "None",
    }
    assert desk.column("text", "wayside") == ["**Fog** | rain", "[[roll:2d6]] crows", "A sack of [[roll:2 keepsakes]]"]
    assert (desk.column("name", "prices"), desk.column("cost", "prices")) == (["Rope", "Lamp"], ["1", "5"])
    assert game.tables["wayside"].text.written == "Roll once a day. See [[keepsakes|these]] and Weather."
    assert (game.credit.plain, game.licence.plain) == ("The Long Road, by A. Walker", "CC0")
    assert "Carried only as words: `Weather`" in said
    assert "the lists on lines 29" in said


def test_one_table_of_several_is_chosen_by_its_name(desk):
    assert "wayside, keepsakes, prices" in desk.refused(NOTE, file="road.md")
    said = desk.bring(NOTE, file="road.md", table="wayside")
    assert desk.column("name", "wayside")[2] == "A sack of 2 Keepsakes"
    assert "A roll on `keepsakes` stays as words" in said


def test_a_table_that_is_given_another_name_still_rolls_on_itself(desk):
    desk.bring("| d2 | Find |\n|-|-|\n| 1 | Dust |\n| 2 | `dice: [[a^finds]]` again |\n^finds\n", file="a.md")
    assert desk.column("text") == ["", "[[roll:things]] again"]


def test_a_game_of_format_1_gets_no_marks(desk):
    desk.topic("title: Things\n")
    desk.bring("| d2 | Find |\n|-|-|\n| 1 | **Dust** |\n| 2 | *Some* `dice: d4` coins |\n", file="a.md")
    assert (desk.column("name"), desk.column("text")) == (["Dust", "Some d4 coins"], ["", "Some [[roll:d4]] coins"])


@pytest.mark.parametrize(
    ("row", "doubt"), [("| 2 | Coin | gem |", "`gem` lies beyond the last heading"), ("| 3 | Coin |", "no row holds 2")]
)
def test_a_fault_is_shown_on_its_line(desk, row, doubt):
    said = desk.refused(f"| d3 | Find |\n|-|-|\n| 1 | Dust |\n{row}\n", file="a.md")
    assert doubt in said
    assert "a.md:4:" in said


def test_a_control_character_above_a_table_is_left_out(desk):
    desk.bring("# Finds\n\nOnce\x10 a day.\n\n| d2 | Find |\n|--|--|\n| 1 | Dust |\n| 2 | Gold |\n", file="a.md")
    assert desk.table().text.plain == "Once a day."


def test_front_matter_with_spaces_after_its_dashes_gives_its_credit(desk):
    desk.bring("--- \nauthor: The Guild\n--- \n\n| d2 | Find |\n|--|--|\n| 1 | Dust |\n| 2 | Gold |\n", file="a.md")
    assert compile_rules(desk.rules).require().games["demo"].credit.plain == "The Guild"


@pytest.mark.parametrize(("opens", "shuts"), [("[[ a", "b ]]"), ("`dice: a", "b `")])
def test_stray_marks_in_two_cells_do_not_join_them(desk, opens, shuts):
    desk.bring(f"| Name | Opens | Shuts |\n|--|--|--|\n| Door | {opens} | {shuts} |\n", file="a.md")
    assert list(desk.table().columns) == ["opens", "shuts"]
    assert desk.column("shuts") == [shuts]
