"""Headings that take two rows, and headings that are numbers."""

import pytest

ROWS = "Sling,30,120,1\nBow,80,320,25\n"


def labels(desk):
    return [column.display.label for column in desk.table().columns.values()]


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Range,,Cost\n,Short,Long,\n",
        "Name,Range,Range,Cost\nName,Short,Long,Cost\n",
        "Armoury\n\nName,Range,,Cost\n,Short,Long,\n",
        "Name,Range,,Cost\n,Short,Long,(gp)\n",
        "Name,Range,,Cost\n,Short,Long,\n---,---,---,---\n",
    ],
)
def test_two_rows_of_headings(desk, headings):
    assert "is part of the headings" in desk.bring(headings + ROWS)
    assert labels(desk) == ["Range Short", "Range Long", "Cost"]
    assert (desk.column("name"), desk.column("range_long")) == (["Sling", "Bow"], ["120", "320"])
    assert "Nothing changes" in desk.bring(headings + ROWS, "--header-row", "3" if "Armoury" in headings else "1")


def test_a_wide_group_over_numbers_is_no_title(desk):
    desk.bring("Level,Slots,,,\n,1,2,3,4\n1,2,0,0,0\n2,3,1,0,0\n")
    assert labels(desk) == ["Level", "Slots 1", "Slots 2", "Slots 3", "Slots 4"]
    assert desk.column("slots_2") == ["0", "1"]


def test_headings_that_come_twice_are_told_apart_by_their_group(desk):
    desk.bring(",Melee,,Ranged,,\nName,Hit,Harm,Hit,Harm,Cost\nAxe,1,2,3,4,5\n")
    assert labels(desk) == ["Melee Hit", "Melee Harm", "Ranged Hit", "Ranged Harm", "Cost"]


def test_a_row_that_is_called_like_the_heading_stays(desk):
    desk.bring("Item,Cost\nItem,free\nAxe,5\n")
    assert desk.column("name") == ["Item", "Axe"]


@pytest.mark.parametrize(
    "content",
    [
        "Tag,Name,Size,,Cost\n,Axe,big,heavy,2\nnew,Bow,long,light,3\n",
        "Tag,Name,,Cost\n,Axe,big,\nnew,Bow,long,3\n,Cap,small,1\n",
    ],
)
def test_a_row_that_only_lacks_its_first_cell_stays(desk, content):
    desk.bring(content)
    assert desk.column("name")[:2] == ["Axe", "Bow"]


def test_numbers_as_headings_are_the_labels(desk):
    content = "Roll bonus,-1,1,5-10,<3,>3\nShallow,1,2,3,4,5\n"
    desk.bring(content, "--header-row", "1")
    assert labels(desk) == ["-1", "1", "5-10", "<3", ">3"]
    assert desk.column("minus_1") == ["1"]
    swapped = "Roll bonus,1,-1,5-10,>3,<3\nShallow,2,1,3,5,4\n"
    assert "Nothing changes" in desk.bring(swapped, "--header-row", "1")


def test_a_heading_that_comes_twice_finds_both_its_columns_again(desk):
    desk.bring("Name,Cost,Cost\nAxe,1,2\n")
    assert "Nothing changes" in desk.bring("Name,Cost,Cost\nAxe,1,2\n")
