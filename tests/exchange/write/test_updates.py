"""Importing over a table that exists."""

import pytest

TOPIC = """\
# Checked against the second printing.
title: Things
tables:
  things:
    title: Things
    source: {page: 3}
    columns:
      cost:   {type: integer, label: Price, unit: gp}   # in gold
      size: {type: choice, options: [small, large], default: small}
      twice: {formula: row.cost * 2}
    rows:
      # Melee
      - {id: axe,  name: Axe,  cost: +2, size: large}  # a favourite

      # Ranged
      - id: bow
        name: 'Bow'
        cost: 30 # was 25
        text: >-
          Shoots
          far.
        notes:
          - {kind: assumption, text: The book gives no price.}
      - {id: cap, name: Cap, cost: 1}
    # The end of the rows.
  others:
    title: Others
    rows:
      - {id: one, name: One}
"""
CSV = "id,name,cost,size,twice,text\naxe,Axe,2,large,4,\nbow,Bow,30,small,60,Shoots far.\ncap,Cap,1,small,2,\n"
AXE = "      # Melee\n      - {id: axe,  name: Axe,  cost: +2, size: large}  # a favourite\n"
CAP = "      - {id: cap, name: Cap, cost: 1}\n"
EDITS = {
    "nothing": ("", "", "", ""),
    "a cell in braces": ("Axe,2,", "Axe,5,", "cost: +2,", "cost: 5,"),
    "a cell with a comment": ("30,", "35 gp,", "cost: 30 #", "cost: 35 #"),
    "a derived cell": (",60,", ",61,", "", ""),
    "a default": ("30,small", "30,Large", "was 25\n", "was 25\n        size: large\n"),
    "an emptied cell": ("large,4", ",4", ", size: large}", "}"),
    "an emptied text": ("Shoots far.", "", "        text: >-\n          Shoots\n          far.\n", ""),
    "paragraphs": (
        "Shoots far.",
        '"One.\n- Two: 2"',
        ">-\n          Shoots\n          far.",
        "|-\n          One.\n          - Two: 2",
    ),
    "a new text": ("small,2,", 'small,2,"Warm, soft"', "cost: 1}", 'cost: 1, text: "Warm, soft"}'),
    "a new row": ("small,2,\n", "small,2,\n,Dart,3,small,,\n", CAP, CAP + "      - {id: dart, name: Dart, cost: 3}\n"),
    "a row less": ("cap,Cap,1,small,2,\n", "", CAP, ""),
    "a row less, under a comment": ("axe,Axe,2,large,4,\n", "", AXE, "      # Melee\n"),
    "a new id": (
        "cap,Cap",
        "hat,Cap",
        "{id: cap, name: Cap, cost: 1}",
        "{id: hat, name: Cap, cost: 1, formerly: [cap]}",
    ),
}


def test_export(desk):
    desk.topic(TOPIC)
    assert desk.export() == CSV


@pytest.mark.parametrize(("cell", "new_cell", "text", "new_text"), EDITS.values(), ids=EDITS)
def test_only_what_changed_is_rewritten(desk, cell, new_cell, text, new_text):
    desk.topic(TOPIC)
    desk.bring(CSV.replace(cell, new_cell))
    assert desk.topic() == TOPIC.replace(text, new_text)


def test_rows_move_with_their_comments(desk):
    desk.topic(TOPIC)
    assert "new order" in desk.bring("id,cost\nbow,30\ncap,1\naxe,3\n")
    assert desk.topic() == TOPIC.replace(AXE, "").replace(CAP, CAP + AXE.replace("+2", "3"))


def test_rows_and_columns_are_also_found_by_name_and_label(desk):
    desk.topic(TOPIC)
    assert "cap: cost `1` → `9`" in desk.bring("Name,Price\nCap,9\n", "--keep-rows")
    assert desk.topic() == TOPIC.replace("cost: 1}", "cost: 9}")


def test_a_new_column(desk):
    desk.topic(TOPIC)
    desk.bring("id,Reach\naxe,5\nbow,\ncap,\n")
    expected = TOPIC.replace("* 2}\n", "* 2}\n      reach: {type: integer, optional: true}\n")
    assert desk.topic() == expected.replace("size: large}", "size: large, reach: 5}")


def test_a_reworded_roll_keeps_its_id(desk):
    desk.bring("1-3,Rain\n4-6,Sun\n")
    desk.bring("1-3,Drizzle\n4-6,Sun\n")
    assert (desk.column("id"), desk.column("name")) == (["rain", "sun"], ["Drizzle", "Sun"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_line_ends_and_encoding_are_kept(desk, encoding):
    saved = TOPIC.replace("Checked", "🎲 Geprüft").replace("\n", "\r\n")
    desk.topic(saved.encode(encoding))
    desk.bring(CSV.replace("Cap,1", "Cap,7"))
    assert (desk.rules / "demo/things.yaml").read_bytes() == saved.replace("cost: 1}", "cost: 7}").encode(encoding)


@pytest.mark.parametrize(
    ("cell", "slip", "words"),
    [
        ("Bow,30", "Bow,thirty", "not a number"),
        ("Bow,30", "Bow,2.5", "not a whole number"),
        ("Bow,30", "Bow,3 sp", "not a number"),
        ("Bow,30", "Bow,", "cost"),
        ("30,small", "30,smal", "did you mean `small`"),
        ("far.", "[[things/ax]]", "things/ax"),
    ],
)
def test_a_slip_is_shown_in_the_users_file(desk, cell, slip, words):
    desk.topic(TOPIC)
    error = desk.refused(CSV.replace(cell, slip))
    assert words in error
    assert "things.csv:3" in error


def test_a_row_that_others_need_cannot_go(desk):
    desk.topic(TOPIC.replace("name: One}", 'name: One, text: "See [[things/cap]]."}'))
    assert "things/cap" in desk.refused(CSV.replace("cap,Cap,1,small,2,\n", ""))


def test_a_dry_run_writes_nothing(desk):
    desk.topic(TOPIC)
    assert "Would write" in desk.bring(CSV.replace("Cap,1", "Cap,7"), "--dry-run")
    assert desk.topic() == TOPIC


def test_a_table_joins_a_topic(desk):
    desk.topic(TOPIC)
    desk.bring("Name\nBread\n", "--topic", "things", table="food")
    assert desk.topic() == TOPIC + "  food:\n    title: Food\n    rows:\n      - {id: bread, name: Bread}\n"


HEAD = "title: Things\ntables:\n  things:\n    title: Things\n    columns: {cost: {type: integer}}\n    rows:"


@pytest.mark.parametrize(
    "rows",
    [
        " [{id: axe, name: Axe, cost: 1}, {id: bow, name: Bow, cost: 2}]",
        "\n    - cost: 1\n      id: axe\n      name: Axe\n    -\n      id: bow\n      name: Bow\n      cost: 2",
        '\n      - text: Why? So.\n        "id": axe\n        name: Axe\n        cost: 1\n'
        "      - {id: bow, name: Who? Me,\n"
        "         cost: 2,}\n",
        "\n      - {id: bow, name: Bow, <<: &cheap {cost: 1}}\n      - {id: axe, name: Axe, <<: *cheap}\n",
        "\n      - id: axe\n        name: Axe\n        cost: 1\n        text:\n          # later\n"
        "      - {id: bow, name: Bow, cost: 2}",
    ],
)
def test_any_layout_can_be_updated(desk, rows):
    desk.topic(HEAD + rows)
    desk.bring('id,name,cost,rare,text\nbow,Bow,7,no,"A\nB"\naxe,Axe,1,yes,\ncap,Cap,3,no,\n')
    assert desk.export() == 'id,name,cost,rare,text\nbow,Bow,7,false,"A\nB"\naxe,Axe,1,true,\ncap,Cap,3,false,\n'


@pytest.mark.parametrize(
    "rows",
    [
        "\n      - {id: axe, name: Axe, cost: &price 1}\n      - {id: bow, name: Bow, cost: *price}\n",
        "\n      - &axe {id: axe, name: Axe, cost: 1}\n      - {<<: *axe, id: bow, name: Bow}\n",
    ],
)
def test_a_shared_value_is_not_changed_for_others(desk, rows):
    desk.topic(HEAD + rows)
    assert "import-shared" in desk.refused("id,cost\naxe,5\nbow,1\n")


def test_totals_typed_below_an_export_are_left_out(desk):
    desk.bring("Name,Cost\nAxe,2\nBow,3\n")
    assert "Nothing changes" in desk.bring(desk.export() + "Total,,5\n")


def test_a_table_gains_its_first_column_a_die_and_rows_at_once(desk):
    desk.bring("Name\nAxe\n")
    desk.bring("d4,Name\n1-3,Axe\n4,Bow\n")
    assert (desk.column("roll"), desk.column("name"), str(desk.table().die)) == (["1-3", "4"], ["Axe", "Bow"], "d4")
    assert desk.topic().endswith("      - {id: bow, name: Bow, roll: 4}\n")
