"""Types, names and rolls."""

import csv
import io

import pytest

from rulebinder.model.values import Dice


def with_cells(*cells, heading="Size"):
    output = io.StringIO()
    csv.writer(output).writerows([("Name", heading), *((f"Thing {n}", cell) for n, cell in enumerate(cells))])
    return output.getvalue()


@pytest.mark.parametrize(
    ("cells", "definition", "values"),
    [
        (["1", "12.0", "007"], "{type: integer}", ["1", "12", "7"]),
        (["+2", "–1"], "{type: integer, signed: true}", ["2", "-1"]),
        (["1", "", "—", "n/a"], "{type: integer, optional: true}", ["1", "", "", ""]),
        (["1/3", "1½", "–.5", "2 1/4"], "{type: number}", ["1/3", "1.5", "-0.5", "2.25"]),
        (["30 ft.", "5ft"], "{type: integer, unit: ft.}", ["30", "5"]),
        (["$3", "$1.50"], "{type: number, prefix: $}", ["3", "1.5"]),
        (["25%", "100%"], '{type: integer, unit: "%"}', ["25", "100"]),
        (["Yes", "no", "WAHR"], "{type: boolean}", ["true", "false", "true"]),
        (["1d6", "2D8 + 1"], "{type: dice}", ["d6", "2d8+1"]),
        (["0–9", "10 - 49", "50+"], "{type: range}", ["0-9", "10-49", "50+"]),
        (["Big", "small"] * 5 + ["big."], "{type: choice, options: [Big, small]}", ["Big", "small"] * 5 + ["Big"]),
        (["No", "2024-01-02", "null", "a: b # c"], "{type: text}", ["No", "2024-01-02", "null", "a: b # c"]),
    ],
)
def test_types(desk, cells, definition, values):
    desk.bring(with_cells(*cells))
    assert f"size: {definition}\n" in desk.topic()
    assert desk.column("size") == values


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["1", "about 2", "3"], "`about 2` on line 3 is not a number"),
        (["1", "(2)", "3"], "`(2)` on line 3 is not a number"),
        (["5 gp", "3 sp"], "it mixes units"),
        (["1-4", "2-6"], "its ranges overlap"),
        (["d4", "d6", "1"], "`1` on line 4 is not a roll of dice"),
        (["9" * 30, "8" * 30], "its numbers are too large"),
    ],
)
def test_a_column_that_stays_text_says_why(desk, cells, reason):
    assert reason in desk.bring(with_cells(*cells))
    assert desk.column("size") == cells


def test_headings_become_names_that_check_accepts(desk):
    desk.bring("Weapon,Hit Points,hit-points,class,Notes,2nd hand,Weight (lb),HP,maxRange\nAxe,1,2,a,b,c,3,4,5\n")
    columns = desk.table().columns
    assert list(columns) == [
        *("hit_points", "hit_points_2", "class_value", "notes_value", "column_2nd_hand", "weight", "hp", "max_range")
    ]
    assert [columns[name].display.label for name in ("class_value", "weight", "hp")] == ["Class", "Weight", "HP"]
    assert desk.table().name_label == "Weapon"


def test_ids_are_unique(desk):
    desk.bring("Name\nAxe\naxe!\nAxe 2\nNo\nMage's hand\n???\n../../up\n")
    assert desk.column("id") == ["axe", "axe-2", "axe-2-2", "no", "mages-hand", "row", "up"]


def test_a_table_of_numbers_alone(desk):
    desk.bring("Level,XP\n1,0\n2,300\n")
    assert (desk.column("name"), desk.column("level")) == (["Level 1", "Level 2"], ["1", "2"])


def test_flags_choose_the_columns(desk):
    flags = ["--name-column", "Item", "--text-column", "4", "--skip", "Shelf", "--type", "Code=text"]
    desk.bring("Shelf,Item,Code,Blurb\nTop,Axe,007,Sharp.\n", *flags)
    assert '- {id: axe, name: Axe, code: "007", text: Sharp.}' in desk.topic()


def test_a_column_can_point_at_another_table(desk):
    desk.bring("Name\nFire\nDeep cold\n", table="elements")
    desk.bring('Name,Resists\nImp,"fire, Deep Cold"\nRat,\n', "--type", "resists=list:row:elements")
    assert desk.column("resists") == [["fire", "deep-cold"], []]
    assert "things.csv:2" in desk.refused("Name,Resists\nImp,fier\nRat,\n")


def test_double_brackets_are_links_only_if_they_lead_somewhere(desk):
    desk.bring("Name,Text\nAxe,Deals [[1d6]] like a [[things/bow]].\nBow,[[[open\n")
    assert desk.column("text") == ["Deals [1d6] like a [[things/bow]].", "[[[open"]


def test_markup_is_removed_only_when_asked(desk):
    content = "Name,Text\nAxe,<b>Big</b> &amp; **_sharp_**: see [Bows](id:bows) for 2 * 3 * 4 in snake_case_names\n"
    assert "--strip-markup" in desk.bring(content)
    desk.bring(content, "--strip-markup")
    assert desk.column("text") == ["Big & sharp: see Bows for 2 * 3 * 4 in snake_case_names"]


def test_long_results_give_a_name_and_a_text(desk):
    rest = "Everyone aboard must swim for the shore, which lies half a mile to the east."
    desk.bring(f'd4,Outcome\n1-3,Calm\n4,"The boat sinks. {rest}"\n')
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks."], ["", rest])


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


def test_a_fraction_that_became_a_date_is_named(desk):
    assert "import-date" in desk.refused(with_cells("1", "2-Jan", "3"))


def test_only_takes_columns_in_the_order_given(desk):
    desk.bring("Cost,Shelf,Name,Weight\n2,Top,Axe,3\n", "--only", "name,weight,1")
    assert "- {id: axe, name: Axe, weight: 3, cost: 2}" in desk.topic()


def test_the_rolls_of_a_d66_stay_as_written(desk):
    assert "leave holes" in desk.bring("d66,Result\n11-16,A\n21-66,B\n")
    assert (desk.column("d66"), desk.column("name"), desk.table().die) == (["11-16", "21-66"], ["A", "B"], None)


@pytest.mark.parametrize("cell", ["NaN", "inf", "n/a", "#DIV/0!", "about 3", ""])
def test_a_spoiled_first_number_does_not_make_its_row_the_headings(desk, cell):
    assert "could be the first row" in desk.refused(f"{cell},A\n9,B\n15,C\n20,D\n", "--die", "d20")


def test_types_that_cannot_be_given(desk):
    assert "only blanks" in desk.refused(with_cells("-", "n/a"), "--type", "size=choice")
    assert "a list cannot hold ranges" in desk.attempt(with_cells("1-2"), "--type", "size=list:range").err


def test_a_long_result_is_split_before_its_aside(desk):
    aside = "(everyone aboard must swim for the shore, which lies half a mile to the east)"
    desk.bring(f'd4,Outcome\n1-3,Calm\n4,"The boat sinks {aside}"\n')
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks"], ["", aside])
