"""Spreadsheets of tables that roll."""

import pytest


def test_a_column_for_each_terrain(desk):
    said = desk.bring("Bird,Marsh,Moor\nHeron,01-55,—\nGrouse,—,01-20\nCrow,56-00,21-00\n")
    assert (str(desk.table().die), desk.table().range_columns) == ("d100", ("marsh", "moor"))
    assert (desk.column("marsh"), desk.column("moor")) == (["1-55", "", "56-100"], ["", "1-20", "21-100"])
    assert "holes" not in said


@pytest.mark.parametrize(("heading", "last"), [("d100", "0"), ("d%", "00"), ("Roll", "0")])
def test_the_zero_of_a_d100_is_100(desk, heading, last):
    desk.bring(f"{heading},Bird\n01-40,Heron\n41-99,Crow\n{last},Roc\n")
    assert (str(desk.table().die), desk.column("roll")[-1]) == ("d100", "100")


def test_a_d66_is_read_as_digits_unless_it_has_a_1(desk):
    desk.bring("d66,Bird\n11-36,Heron\n41-66,Crow\n")
    desk.bring("d66,Bird\n1-36,Heron\n37-66,Crow\n", table="others")
    assert (str(desk.table().die), str(desk.table("others").die)) == ("d66", "1d66")


def test_a_row_with_no_roll_is_listed(desk):
    desk.bring(
        "- {min: null, max: null, text: Yard}\n- {min: 1, max: 2, text: Loft}\n- {min: 3, max: 4, text: Cellar}\n",
        file="a.yaml",
    )
    assert (str(desk.table().die), desk.column("roll")) == ("d4", ["", "1-2", "3-4"])


def test_results_that_roll_keep_the_other_column_of_text(desk):
    text = "d2,Result,Description\n1,1d4 crows,They watch.\n2,[[roll:ghosts]] and [[roll:things]],\n"
    said = desk.bring(text)
    assert desk.column("text") == ["[[roll:1d4]] crows", "Ghosts and [[roll:things]]"]
    assert desk.column("description") == ["They watch.", ""]
    assert "A roll on `ghosts` stays as words" in said
    assert "Nothing changes" in desk.bring(text)


def test_a_sum_of_dice_in_a_heading(desk):
    desk.bring("d12 + d8,Bird\n2-8,Heron\n9-20,Crow\n")
    assert str(desk.table().die) == "d12+d8"
