"""Cells that look like numbers are read as numbers only on good evidence, and the user is told."""

import pytest


def with_cells(cells, heading="Size"):
    return f"Name;{heading}\n" + "".join(f"Thing {place};{cell}\n" for place, cell in enumerate(cells))


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["20/60", "80/320"], "`20/60` may be two numbers"),
        (["20/60 ft.", "5 ft."], "`20/60 ft.` may be two numbers"),
        (["+4", "+7/2"], "`+7/2` may be two numbers"),
        (["1/2", "2/4"], "`2/4` may be two numbers"),
        (["1/1", "1/2"], "`1/1` may be two numbers"),
        (["20", "19/20"], "`19/20` may be two numbers"),
        (["01/02", "03/04"], "`01/02` may be two numbers"),
        (["1.1", "1.9", "1.10"], "`1.1` and `1.10` would be the same number"),
        (["5 m", "5 ms"], "it mixes units"),
    ],
)
def test_what_may_be_no_amount_stays_as_typed(desk, cells, reason):
    assert reason in desk.bring(with_cells(cells))
    assert (desk.table().columns["size"].type.kind, desk.column("size")) == ("text", cells)


@pytest.mark.parametrize(
    ("cells", "values", "remark"),
    [
        (["1/8", "2/3", "1/30", "4"], ["1/8", "2/3", "1/30", "4"], "`1/8` is read as a fraction"),
        (["3", "1 3/4"], ["3", "1 3/4"], "`1 3/4` is read as a fraction"),
        (["12", "007"], ["12", "7"], "`007` is read as 7: --type 2=text keeps it"),
        (["2e3", "5"], ["2000", "5"], "`2e3` is read as 2000"),
        (["5 100", "5"], ["5100", "5"], "`5 100` is read as 5100"),
        (["6 s", "3"], ["6", "3"], "`3` has no unit, and is taken to be in s"),
        (["2", "NA"], ["2", ""], "a cell with `NA` is read as empty"),
    ],
)
def test_a_guess_is_reported(desk, cells, values, remark):
    assert remark in desk.bring(with_cells(cells))
    assert desk.column("size") == values


def test_plain_numbers_need_no_remark(desk):
    assert "Under" not in desk.bring(with_cells(["0", "0.5", "-10", "+2"]))


def test_pairs_are_fractions_when_asked(desk):
    assert "`30/120` is read as 1/4" in desk.bring(with_cells(["30/120", "7/3"]), "--type", "size=number")
    assert desk.column("size") == ["1/4", "7/3"]


def test_pairs_in_json_lists_stay_as_typed(desk):
    desk.bring('[{"name": "Bow", "ranges": ["80/320", "5"]}]', file="things.json")
    assert desk.column("ranges") == [["80/320", "5"]]


def test_a_pair_is_no_weight(desk):
    assert "`10/5` is not a whole number" in desk.refused("Odds,Name\n10/5,A\n4,B\n", "--weights", "Odds")


def test_a_bare_number_takes_no_unit_that_the_heading_denies(desk):
    assert "`3` could be in kg" in desk.bring(with_cells(["5 lb", "3"], heading="Size (kg)"))
    assert desk.column("size") == ["5 lb", "3"]


def test_an_update_in_another_unit_is_reported(desk):
    desk.bring(with_cells(["5", "3"], heading="Size (lb)"))
    assert "not converted, though the table's column is in lb" in desk.bring(with_cells(["2", "1"], "Size (kg)"))
