"""What is exported for other tools imports to the same table."""

import json
import shutil
from pathlib import Path

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.exchange.importer import Importer
from rulebinder.exchange.request import Options, Request
from rulebinder.present.csv import row_fields
from rulebinder.present.exports.foundry import table_foundry
from rulebinder.present.exports.markdown import table_markdown
from support.games import ROOT

AWKWARD = """\
title: Awkward
tables:
  omens:
    title: Omens & *signs*
    text: |
      Roll **once**.

      - or twice
    die: d66
    source: {title: A book, page: 12}
    modifier: {label: Luck, min: -1, max: 0}
    columns:
      roll: {type: range, optional: true}
      cost: {type: number, unit: gp, optional: true}
      mood: {type: choice, options: [ill, fair], default: ill}
      harm: {type: dice, default: 2d6*10}
      loot: {type: text, optional: true}
    rows:
      - {id: a, name: "A | b *c* <br> [d]", roll: ..16, cost: 1/8, aliases: [first], text: "One.\\n\\n`x` ==y== <b>"}
      - {id: second-sign, name: "007", roll: 21-56, mood: fair, loot: "[[roll:d4]] nails, [[omens|more]]"}
      - {id: b, name: B, roll: 61+, text: "[[roll:35% chance of [[roll:2 different omens]], else [[roll:d6!]]]]"}
      - {id: never, name: Never}
"""


def exported(game, table, format):
    if format == "md":
        return table_markdown(game, table)
    return table_foundry(game, table, table.die, table.range_columns[0])


def shape(game, table):
    columns = {name: (column.type, column.display, column.hidden) for name, column in table.columns.items()}
    rows = [row_fields(game, row) for row in table.rows.values()]
    return table.title, table.text.written, table.die, table.modifier, table.name_label, table.source, columns, rows


@pytest.fixture
def tables(desk):
    shutil.copytree(ROOT / "examples/cookbook", "rules/demo", ignore=lambda _, names: set(names) - {"tables.yaml"})
    Path("rules/demo/game.yaml").write_text("format: 2\ntitle: Demo\ncredit: By *us*.\nlicence: CC0\n")
    Path("rules/demo/awkward.yaml").write_text(AWKWARD)
    return desk.game()


@pytest.mark.parametrize("format", ["md", "json"])
def test_an_export_changes_nothing_in_its_own_game(tables, format):
    for name, table in tables.tables.items():
        request = Request(f"a.{format}", Options(game="demo", table=name))
        [outcome] = Importer(Path("rules")).add(request, exported(tables, table, format).encode())
        assert not outcome.changed, request.remarks


@pytest.mark.parametrize("format", ["md", "json"])
def test_exports_make_the_same_tables_in_a_new_game(desk, tables, format):
    Path(f"all.{format}").write_text("\n".join(exported(tables, table, format) for table in tables.tables.values()))
    outcome = desk.run("import", f"all.{format}", "--game", "copy", "--rules", "other")
    assert outcome.status == 0, outcome.err
    copy = compile_rules(Path("other")).require().games["copy"]
    assert (copy.credit.written, copy.licence.written) == ("By *us*.", "CC0")
    for name, table in tables.tables.items():
        assert shape(copy, copy.tables[name]) == shape(tables, table)


def test_a_roll_table_has_the_fields_of_both_versions(desk, tables):
    table = json.loads(desk.run("export", "demo", "wandering", "--format", "foundry").out)
    assert (table["name"], table["formula"]) == ("Wandering monsters", "1d6")
    assert [result["range"] for result in table["results"]] == [[1, 2], [3, 6], [7, 8], [9, 9]]
    goblins = table["results"][1]
    assert (goblins["name"], goblins["weight"]) == ("Goblins", 4)
    assert goblins["description"] == goblins["text"] == "[[1d4]] goblins<br>Danger: 2"


def test_markup_in_a_name_or_text_stays_text_in_foundry(desk, tables):
    first = json.loads(desk.run("export", "demo", "omens", "--format", "foundry").out)["results"][0]
    assert first["text"].startswith("A | b *c* &lt;br&gt; [d]<br>One.<br>x ==y== &lt;b&gt;")


def test_an_edit_in_foundry_comes_back(desk, tables):
    table = json.loads(desk.run("export", "demo", "moods", "--format", "foundry").out)
    table["results"][0] |= {"range": [1, 1], "name": "shy", "description": "", "text": "shy"}
    table["results"].append({"name": "bold", "range": [2, 2]})
    desk.bring(json.dumps(table), file="a.json", table="moods")
    assert desk.column("name", "moods") == ["shy", "cheerful", "desperate", "vengeful", "bold"]
    assert desk.column("roll", "moods") == ["1", "3", "4", "", "2"]


def test_a_table_with_no_die_is_no_roll_table(desk):
    desk.bring("Name,Cost\nRope,1\n")
    assert "has no die" in desk.run("export", "demo", "things", "--format", "foundry").err
    assert "| Rope | 1 |" in desk.run("export", "demo", "things", "--format", "markdown").out
