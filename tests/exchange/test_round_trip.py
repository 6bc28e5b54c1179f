"""Export then import changes nothing."""

import csv
import io
import json
import re
import shutil
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.compiler import compile_rules
from rulebinder.exchange import importer
from rulebinder.exchange.importer import Importer
from rulebinder.exchange.request import Options, Request
from rulebinder.exchange.write.workbook import workbook_bytes
from rulebinder.present.csv import csv_file, row_fields, table_cells, table_csv
from rulebinder.resources import shipped

GAMES = sorted(path.parent.name for path in shipped("rules").glob("*/game.yaml"))


def through_a_spreadsheet(text, separator, decimal, words):
    """What opening and saving does to cells: numbers and booleans are respelled, and look-alikes are spoiled."""

    def saved(cell):
        if re.fullmatch(r"[-+]?\d+(\.\d+)?", cell):
            return f"{float(cell):.15g}".replace(".", decimal)
        if re.fullmatch(r"\d+[-/]\d+", cell):
            return "03-Jan"
        return "#NAME?" if cell.startswith(("=", "+", "-", "@")) else words.get(cell.lower(), cell)

    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(map(saved, row) for row in csv.reader(io.StringIO(text)))
    return output.getvalue()


def saved_forms(game, table):
    text = table_csv(game, table)
    yield csv_file(text)
    yield workbook_bytes(table.id, table_cells(game, table))
    yield through_a_spreadsheet(text, ",", ".", {"true": "TRUE", "false": "FALSE"}).encode("utf-8-sig")
    yield through_a_spreadsheet(text, ";", ",", {"true": "WAHR", "false": "FALSCH"}).encode("utf-8-sig")
    yield through_a_spreadsheet(text, "\t", ",", {"true": "VRAI", "false": "FAUX"}).encode("utf-16")


def planned(folder, game, table, data):
    plan = Importer(folder)
    plan.add(Request("table.csv", Options(game=game, table=table)), data)
    return plan


@pytest.fixture(scope="module", params=GAMES)
def copy(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    shutil.copytree(shipped("rules") / request.param, folder / request.param)
    compilation = compile_rules(folder, thorough=False)
    return folder, compilation, compilation.require().games[request.param]


def test_every_shipped_table_comes_back_unchanged(copy, monkeypatch):
    folder, compilation, game = copy
    monkeypatch.setattr(importer, "compile_rules", lambda *_, **__: compilation)  # once is enough
    assert game.tables
    for table in game.tables.values():
        for data in saved_forms(game, table):
            assert planned(folder, game.id, table.id, data).files == {}, table.id


def unshared(node):
    """A copy of a YAML node in which each alias is written out."""
    if isinstance(node, yaml.MappingNode):
        return yaml.MappingNode(node.tag, [(unshared(key), unshared(value)) for key, value in node.value])
    if isinstance(node, yaml.SequenceNode):
        return yaml.SequenceNode(node.tag, [unshared(item) for item in node.value])
    return yaml.ScalarNode(node.tag, node.value, style=node.style)


def test_every_shipped_cell_can_be_written_afresh(copy, monkeypatch, tmp_path):
    """The importer is told that the rows are blank, so it must parse and write each cell."""
    folder, compilation, game = copy
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    for path in tmp_path.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        if ": &" in text:  # the importer rightly refuses to rewrite a shared value
            path.write_text(yaml.serialize(unshared(yaml.compose(text))), encoding="utf-8")
    monkeypatch.setattr("rulebinder.exchange.infer.rows.row_fields", lambda game, row: {})
    for table in reversed(game.tables.values()):
        with monkeypatch.context() as patch:
            patch.setattr(importer, "compile_rules", lambda *_, **__: compilation)
            plan = planned(tmp_path, game.id, table.id, table_csv(game, table).encode())
        plan.write()
    rewritten = compile_rules(tmp_path, thorough=False).require().games[game.id]
    for table in game.tables.values():
        assert table_cells(rewritten, rewritten.tables[table.id]) == table_cells(game, table)


AWKWARD = st.sampled_from(
    [*"ab1-:#,;'\"\\[]{}|>&*!%@=+?~.é🎲", " ", "  ", "\t", "\n", "\n\n", "null", "word " * 30, "1/2"]
)
TEXTS = st.lists(AWKWARD, min_size=1, max_size=8).map(lambda parts: re.sub(r"[ \t]+\n", "\n", "".join(parts)).strip())
CELLS = TEXTS.filter(lambda text: text and "[[" not in text and "]]" not in text)
ROWS = st.lists(
    st.fixed_dictionaries({"about": CELLS, "tags": st.lists(CELLS, max_size=3), "text": CELLS}), min_size=1, max_size=3
)
START = """\
title: Things
tables:
  things:
    title: Things
    columns: {about: {type: text}, tags: {type: list, of: text}}
    rows:
      - {id: row-0, name: Row, about: a}  # first
      - id: row-1
        name: Row
        about: b # second
        tags:
          - c  # third
"""


@settings(derandomize=True, deadline=None, max_examples=50, database=None)
@given(ROWS, ROWS)
def test_any_text_is_written_and_comes_back(first, second):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "demo").mkdir()
        (folder / "demo/game.yaml").write_text("format: 1\ntitle: Demo\n")
        (folder / "demo/things.yaml").write_text(START)
        for rows in (first, second):
            rows = [{"id": f"row-{n}", "name": "Row", **row, "aliases": []} for n, row in enumerate(rows)]
            planned(folder, "demo", "things", json.dumps(rows).encode()).write()
            game = compile_rules(folder).require().games["demo"]
            table = game.tables["things"]
            assert [row_fields(game, row) for row in table.rows.values()] == rows
            assert planned(folder, "demo", "things", table_csv(game, table).encode()).files == {}
        assert "# first" in (folder / "demo/things.yaml").read_text()
