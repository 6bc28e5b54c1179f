"""The types of columns, and what becomes of their cells."""

import csv
import io

import pytest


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
        (["1/3", "1½", "–.5", "2 1/4"], "{type: number}", ["1/3", "1.5", "-0.5", "2 1/4"]),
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


def test_marks_show_as_typed_unless_the_cells_are_markdown(desk):
    content = 'Name,Text\nBox,"2*3*4 feet\n> 5 lb"\nBag,A *big* [[things/box]]\n'

    def texts(table):
        return [row.text.plain for row in desk.table(table).rows.values()]

    desk.bring(content)
    assert texts("things") == ["2*3*4 feet\n> 5 lb", "A *big* Box"]
    assert "Nothing changes" in desk.bring(content)
    desk.bring(content, "--markdown", table="flagged")
    desk.bring("| Name | Text |\n|---|---|\n| Bag | A *big* one |\n", file="named.md", table="named")
    assert (texts("flagged")[1], texts("named")) == ("A big Box", ["A big one"])


@pytest.mark.parametrize(
    ("flags", "old", "new", "plain"),
    [([], "2*3*4", "2*3*5", "2*3*5"), (["--markdown"], "a *big* 4", "a *big* 5", "a big 5")],
)
def test_an_edited_export_is_not_escaped_again(desk, flags, old, new, plain):
    desk.bring(f"Name,Text\nBox,{old}\n", *flags)
    desk.bring(desk.export().replace("4", "5"))
    assert desk.table().rows["box"].text.plain == plain
    desk.bring(f"Name,Text\nBox,{new.replace('5', '6')}\n")
    assert desk.table().rows["box"].text.plain == plain.replace("5", "6")


def test_a_fraction_that_became_a_date_is_named(desk):
    assert "import-date" in desk.refused(with_cells("1", "2-Jan", "3"))


def test_types_that_cannot_be_given(desk):
    assert "only blanks" in desk.refused(with_cells("-", "n/a"), "--type", "size=choice")
    assert "a list cannot hold ranges" in desk.attempt(with_cells("1-2"), "--type", "size=list:range").err
