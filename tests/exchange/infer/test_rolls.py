"""Rolls, bounds and weights."""

import pytest

from rulebinder.model.values import Dice


@pytest.mark.parametrize(
    ("content", "flags", "rolls", "die"),
    [
        ("d100,Result\n01–05,A\n06-95,B\n96-00,C\n", [], ["1-5", "6-95", "96-100"], Dice(1, 100)),
        ("2d6,Result\n2-6,A\n7,B\n8-12,C\n", [], ["2-6", "7", "8-12"], Dice(2, 6)),
        ("01-02|A\n3|B\n4|C", [], ["1-2", "3", "4"], Dice(1, 4)),
        ("1,A\n2,B\n3,C\n", ["--die", "d3"], ["1", "2", "3"], Dice(1, 3)),
        ("20,A\n55,B\n00,C\n", ["--bounds", "1"], ["1-20", "21-55", "56-100"], Dice(1, 100)),
        ("6,A\n7,B\n12,C\n", ["--bounds", "1", "--die", "2d6"], ["2-6", "7", "8-12"], Dice(2, 6)),
        ("Name,Odds\nA,2\nB,1\nC,4\n", ["--weights", "Odds"], ["1-2", "3", "4-7"], Dice(1, 7)),
        ("20,A\n55,B\n100,C\n", ["--die", "d100"], ["1-20", "21-55", "56-100"], Dice(1, 100)),
        ("2,A\n1,B\n3,C\n", ["--die", "d6"], ["1-2", "3", "4-6"], Dice(1, 6)),
        ("Name\nA\nB\nC\n", ["--die", "d3"], ["1", "2", "3"], Dice(1, 3)),
        ("d4,Name,Level\n1-2,A,1-4\n3,B,5-8\n4,C,9+\n", [], ["1-2", "3", "4"], Dice(1, 4)),
        ("A\nB\nC\n", ["--die", "d3"], ["1", "2", "3"], Dice(1, 3)),
        ("d10,Result\n1-5,A\n6,B\n7-0,C\n", [], ["1-5", "6", "7-10"], Dice(1, 10)),
        ("Roll,Result\n6-,A\n7-9,B\n>9,C\n", [], ["..6", "7-9", "10+"], None),
        ("Roll,Result\n<7,A\n7-9,B\n10+,C\n", [], ["..6", "7-9", "10+"], None),
        ("2.0,A\n3e0,B\n６,C\n", ["--die", "d6"], ["1-2", "3", "4-6"], Dice(1, 6)),
        ("25%,A\n50%,B\n25%,C\n", ["--die", "d100"], ["1-25", "26-75", "76-100"], Dice(1, 100)),
        ("2,A\n7,B\n0,C\n", ["--die", "d10"], ["1-2", "3-7", "8-10"], Dice(1, 10)),
        ("Min,Max,Name\n1,4,A\n5,5,B\n6,6,C\n", [], ["1-4", "5", "6"], Dice(1, 6)),
        ("Roll,Name\n..0,A\n1-4,B\n5+,C\n", [], ["..0", "1-4", "5+"], None),
    ],
)
def test_rolls(desk, content, flags, rolls, die):
    desk.bring(content, *flags)
    assert (desk.column("roll"), desk.column("name"), desk.table().die) == (rolls, ["A", "B", "C"], die)
    assert "Nothing changes" in desk.bring(content, *flags)


def test_a_first_column_of_numbers_is_not_taken_for_rolls(desk):
    assert "--bounds 1 or --weights 1" in desk.bring("20,A\n55,B\n100,C\n")
    assert desk.column("column_1") == ["20", "55", "100"]


@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        ("50,A\n49,B\n", ["--weights", "1", "--die", "d100"], "add up to 99, but a d100 has 100"),
        ("50,A\n49,B\n", ["--die", "d100"], "add up to 99"),
        ("30,A\n60,B\n9,C\n", ["--die", "d100"], "add up to 99, but a d100 has 100"),
        ("1,A\n51,B\n100,C\n", ["--die", "d100"], "--bounds 1"),
        ("1,A\n19,B\n80,C\n", ["--die", "d100"], "--bounds 1"),
        ("Name\nA\nB\n", ["--die", "d6"], "a d6 table needs one column of rolls, and this has none"),
        ("d100,Result\n51-00,A\nmoth,B\nTotal,C\n", [], "things.csv:2"),
        ("50,A\n0,B\n", ["--weights", "1"], "never be rolled"),
        ("50,A\n49,B\n", ["--bounds", "1"], "must rise"),
        ("50,A\n99,B\n", ["--bounds", "1", "--die", "d100"], "last upper bound is 99"),
        ("50,A\nmany,B\n", ["--bounds", "1"], "`many` is not a number"),
        ("d6,Result\n1-2,A\n4-6,B\n", [], "things.csv:3"),
        ("d6,Result\n1-4,A\n4-6,B\n", [], "things.csv:3"),
    ],
)
def test_rolls_that_do_not_fit_the_die(desk, content, flags, words):
    assert words in desk.refused(content, *flags)


@pytest.mark.parametrize("date", ["3-Jan", "Jan-03", "03. Jan", "2026-01-03", "1/3/2026", "03.01.2026", "46025"])
@pytest.mark.parametrize("heading", ["d20", "Band"])
def test_a_range_that_became_a_date_is_named(desk, date, heading):
    error = desk.refused(f"{heading},Result\n{date},A\n4-13,B\n14-20,C\n")
    assert "import-date" in error
    assert "things.csv:2" in error


def test_in_format_1_the_rolls_of_a_d66_stay_as_written(desk):
    desk.topic("title: Things\n")
    assert "leave holes" in desk.bring("d66,Result\n11-16,A\n21-66,B\n")
    assert (desk.column("d66"), desk.column("name"), desk.table().die) == (["11-16", "21-66"], ["A", "B"], None)


@pytest.mark.parametrize("cell", ["NaN", "inf", "n/a", "#DIV/0!", "about 3", ""])
def test_a_spoiled_first_number_does_not_make_its_row_the_headings(desk, cell):
    assert "could be the first row" in desk.refused(f"{cell},A\n9,B\n15,C\n20,D\n", "--die", "d20")
