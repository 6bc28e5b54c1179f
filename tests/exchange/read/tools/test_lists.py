"""Lists as they are typed, or pasted from a PDF."""

import pytest


def rows_of(desk):
    return list(zip(desk.column("roll"), desk.column("name"), strict=True))


@pytest.mark.parametrize(
    ("text", "die", "rows"),
    [
        ("1. Owl\n2. Fox, red\n3. Elk\n", "d3", [("1", "Owl"), ("2", "Fox, red"), ("3", "Elk")]),
        ("1-3 Mist\n4 – 5: Sleet\n6) Sun\n", "d6", [("1-3", "Mist"), ("4-5", "Sleet"), ("6", "Sun")]),
        ("A cup\nA comb\n", "d2", [("1", "A cup"), ("2", "A comb")]),
        ("• A cup\nof tin\n• A comb\n", "d2", [("1", "A cup of tin"), ("2", "A comb")]),
        ("01–70\n\nIt is dark.\n\n71–00\n\nA bell.\n", "d100", [("1-70", "It is dark."), ("71-100", "A bell.")]),
        ("1 Owl 3 Elk\n2 Fox 4 Bat\n", "d4", [("1", "Owl"), ("2", "Fox"), ("3", "Elk"), ("4", "Bat")]),
        ("1. Owl 2. Fox 3. Elk", "d3", [("1", "Owl"), ("2", "Fox"), ("3", "Elk")]),
        ("2-6 Foe\n7 Wary\n8-12 Friend\n", "2d6", [("2-6", "Foe"), ("7", "Wary"), ("8-12", "Friend")]),
        ("11-36 Low\n41-66 High\n", "d66", [("11-36", "Low"), ("41-66", "High")]),
        ("1-5 Low\n6-9 High\n0 Top\n", "d10", [("1-5", "Low"), ("6-9", "High"), ("10", "Top")]),
        ("1 A debt of\n40 crowns\n2 A ﬁne horse\n", "d2", [("1", "A debt of 40 crowns"), ("2", "A fine horse")]),
        ("1 Owl\n2 Fox\n117\n3 Elk\n", "d3", [("1", "Owl"), ("2", "Fox"), ("3", "Elk")]),
    ],
)
def test_a_list_gives_its_rows_and_its_die(desk, text, die, rows):
    desk.bring(text, file="things.txt")
    assert (str(desk.table().die), rows_of(desk)) == (die, rows)


def test_a_title_and_a_die_may_stand_above(desk):
    desk.bring("Road signs\nd4 Sign\n1-3 A cairn that\nleans.\n4 A gibbet.\n", file="things.txt")
    table = desk.table()
    assert (table.title, table.name_label, str(table.die)) == ("Road signs", "Sign", "d4")
    assert desk.column("name") == ["A cairn that leans.", "A gibbet."]


def test_several_lists_are_several_tables(desk):
    desk.bring_all("Beasts\n1 Owl\n2 Fox\n\nTrees\n1 Oak\n2 Ash\n3 Elm\n", "wild.txt")
    assert {name: len(table.rows) for name, table in desk.game().tables.items()} == {"beasts": 2, "trees": 3}


def test_dice_in_a_result_are_rolled_unless_they_are_only_named(desk):
    text = "1 1d4+1 wolves\n2 2d6 × 100 coins\n3 Roll a d6 for each\n"
    desk.bring(text, file="things.txt")
    assert desk.column("text") == ["[[roll:1d4+1]] wolves", "[[roll:2d6 × 100]] coins", ""]
    desk.bring(text, "--keep-dice", file="things.txt", table="others")
    assert desk.column("text", "others") == ["", "", ""]


def test_a_long_result_is_given_whole(desk):
    long = "The bridge is out. " + "A ferryman waits in the reeds and asks for a song. " * 2
    desk.bring(f"1 {long}\n2 Nothing\n", file="things.txt")
    assert desk.run("roll", "demo", "things", "--rolled", "1").out == f"{long.strip()}\n"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("1. Owl\n2. Fox\n2. Elk\n3. Bat\n", "both start with 2"),
        ("1. Owl\n2. Fox\n4. Elk\n5. Bat\n", "no row holds 3"),
        ("Beasts (d6)\nOwl\nFox\n", "2 entries, but a d6 has 6"),
    ],
)
def test_a_doubtful_list_is_refused_with_the_doubt(desk, text, doubt):
    assert doubt in desk.refused(text, file="things.txt")


def test_a_running_head_is_no_title_and_an_instruction_is_kept(desk):
    above = "PART 2\nMoor finds\nRoll *once* a [[day]].\nd3 Find\n"
    said = desk.bring(
        f"{above}1 A lost trav-\neller\n41\nPART 2\n2 Roll twice.\n3 A 1-in-6 chance of fog\n", file="a.txt"
    )
    assert (desk.table().title, desk.table().text.plain) == ("Moor finds", "Roll *once* a [day].")
    for remark in ("hyphen that ends line 5", "[[roll:2 different things]]", "[[roll:1-in-6 chance of …]]"):
        assert remark in said
