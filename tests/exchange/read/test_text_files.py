"""CSV and its relatives, as people save them."""

import pytest

CLEAN = 'Name,Cost,Weight,Description\nÉpée,1500,0.5,"Light, quick."\nSling,-2,3.25,\n'
TOPIC = """\
title: Things
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
      weight: {type: number}
    rows:
      - {id: epee, name: Épée, cost: 1500, weight: 0.5, text: "Light, quick."}
      - {id: sling, name: Sling, cost: -2, weight: 3.25}
"""
SAME = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "split accents": CLEAN.replace("é", "e\u0301"),
    "tabs": "Name\tCost\tWeight\tDescription\nÉpée\t1500\t0.5\tLight, quick.\nSling\t-2\t3.25",
    "german": "Name;Cost;Weight;Description\nÉpée;1.500;0,5;Light, quick.\nSling;-2;3,25;\n",
    "french": "sep=;\nName;Cost;Weight;Description\nÉpée;1\xa0500;0,5;Light, quick.\nSling;−2;3,25;\n",
    "thousands": CLEAN.replace("1500", '"1,500"'),
    "exponents": CLEAN.replace("1500", "1.5E+03").replace("0.5", "5E-01"),
    "full-width digits": CLEAN.replace("1500", "１５００"),
    "capitals": CLEAN.replace("Name,Cost,Weight,Description", "NAME,Cost ,WEIGHT,DESCRIPTION"),
    "spaces": CLEAN.replace(",1500,0.5,", ", 1500 , 0.5, "),
    "titles": "Armoury\nExported:,2024-01-02\n\nBasics,,Details,\n" + CLEAN,
    "comments": "# From the armoury, page 3\n" + CLEAN,
    "totals": CLEAN + "Total,1498,3.75,\n,,,\n",
    "repeated headings": CLEAN.replace("Sling", "Name,Cost,Weight,Description\nSling"),
    "margins": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "fence": f"```csv\n{CLEAN}```\n",
    "markdown": "| Name | Cost | Weight | Description |\n|---|--:|---|---|\n| Épée | 1500 | 0.5 | Light, quick. |\n"
    "| Sling | -2 | 3.25 | |\n",
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_every_way_of_saving_gives_the_same_file(desk, content):
    desk.bring(content)
    assert desk.topic() == TOPIC


def test_it_says_what_it_inferred(desk):
    said = desk.bring(("Armoury\n" + SAME["german"]).encode("cp1252"))
    for fact in (
        "Windows-1252",
        "semicolons",
        "Line 1 is left out as a title",
        "comma marks decimals",
        "cost: integer",
    ):
        assert fact in said


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, "is empty"),
        ("Name,Cost\n", 1, "no rows"),
        ('Name,Cost\n"Axe,2\nBow,3\n', 2, "never closed"),
        ("Name,Cost\nAxe,2\nBow, long,3\nCap,4\n", 3, "beyond the last heading"),
        ("Name,Cost\nAxe,2\n,3\n", 3, "no name"),
        ("Axe,2\nBow,3\n", 1, "--no-header"),
        ("Name;Cost\nAxe;1.500\nBow;3\n", 2, "--decimal"),
        ('Name,Cost\nAxe,"1,500"\nBow,3\n', 2, "--decimal"),
        ("Name,Cost\nAxe,2\nBow,#DIV/0!\nCap,1\n", 3, "spreadsheet's error"),
        ("id,Name\naxe,Axe\nAXE,Hatchet\n", 3, "also on line 2"),
        ("a;b,c\nd;e,f\n", 1, "--separator"),
        (b"\xd0\xcf\x11\xe0 and so on", 1, "old Excel file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "cannot be read"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(desk, content, line, words):
    error = desk.refused(content)
    assert words in error
    assert f"things.csv:{line}" in error


@pytest.mark.parametrize(("mark", "costs"), [("point", ["1.5", "3"]), ("comma", ["1500", "3"])])
def test_the_decimal_flag_settles_a_number(desk, mark, costs):
    desk.bring("Name;Cost\nAxe;1.500\nBow;3\n", "--decimal", mark)
    assert desk.column("cost") == costs


def test_quotation_marks_that_were_typed_are_kept(desk):
    desk.bring('Name,Reach\n"Lucky" Jim,"near, far"\nPole,10" long\n')
    assert desk.column("name") == ['"Lucky" Jim', "Pole"]
    assert desk.column("reach") == ["near, far", '10" long']


def test_a_named_encoding_and_another_script(desk):
    desk.bring("Имя,Цена\nМеч,3\n".encode("cp1251"), "--encoding", "cp1251")
    assert (desk.column("id"), desk.column("name"), desk.column("tsena")) == (["mech"], ["Меч"], ["3"])


def test_a_bare_list_of_names(desk):
    desk.bring("Axe\nBow, long\nCap\n", "--no-header")
    assert desk.column("name") == ["Axe", "Bow, long", "Cap"]


def test_numbers_as_headings(desk):
    desk.bring("Class,1,2\nMage,4,6\n", "--header-row", "1")
    assert desk.column("column_2") == ["6"]


def test_a_row_of_units(desk):
    desk.bring("Name,Weight\n,kg\nAxe,2\nBow,1\n")
    assert desk.table().columns["weight"].display.unit == "kg"
    assert desk.column("weight") == ["2", "1"]


def test_a_row_that_is_only_called_total_stays(desk):
    desk.bring("Cover,Bonus\nHalf,2\nMost,5\nTotal,10\n")
    assert desk.column("id") == ["half", "most", "total"]


def test_a_stray_nul_is_named_with_its_line(desk):
    error = desk.refused("Name,Text\nAxe,Sharp.\nBow,Long.\0\n")
    assert "NUL character" in error
    assert "things.csv:3" in error
