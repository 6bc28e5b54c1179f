"""A file as people really save it gives the same game as a clean one."""

import codecs
from fractions import Fraction

import pytest

from rulebinder.compiler import Cache, compile_rules
from rulebinder.emit import json
from rulebinder.model.values import Range
from support.games import GAME_FILE, write_files, write_game

CLEAN = """\
title: Café
text: A “fair” price – mostly.
tables:
  prices:
    title: Prices
    columns:
      roll: {type: range}
      factor: {type: number}
    rows:
      - {id: low, name: Low, roll: 1-49, factor: -0.5}
      - {id: high, name: High, roll: 50+, factor: -0.5}
"""
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16-without-mark": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-32": CLEAN.encode("utf-32"),
    "tabs-after-colons": CLEAN.replace(": ", ":\t").encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "no-last-line-end": CLEAN.rstrip().encode(),
    "document-marks": f"---\n{CLEAN}...\n".encode(),
    "pasted-spaces": CLEAN.replace("  ", "\xa0\xa0").encode(),
    "dashes": CLEAN.replace("1-49", "1–49").replace("-0.5", "–.5").encode(),
    "true-minus": CLEAN.replace("-0.5", "−0.5").encode(),
    "quoted-numbers": CLEAN.replace("-0.5", "'-0.50'").encode(),
    "anchors": CLEAN.replace("1-49, factor: -0.5", "1-49, factor: &f -0.5").replace("+, factor: -0.5", "+, factor: *f"),
    "merge-key": CLEAN.replace("{id: low", "&low {id: low").replace("+, factor: -0.5", "+, <<: *low"),
}


def compiled_json(folder, name, content):
    write_files(folder, {"demo/game.yaml": GAME_FILE, f"demo/{name}": content})
    return json.emit(compile_rules(folder).require())["demo.json"]


@pytest.mark.parametrize("form", [*SAVED, "yml"])
def test_same_game(form, tmp_path):
    clean = compiled_json(tmp_path / "clean", "topic.yaml", CLEAN)
    assert '"factor": -0.5' in clean
    assert "A “fair” price – mostly." in clean
    assert (
        compiled_json(tmp_path / "saved", "topic.yml" if form == "yml" else "topic.yaml", SAVED.get(form, CLEAN))
        == clean
    )


def test_a_file_in_two_encodings_gives_a_warning(tmp_path):
    mixed = "title: Café\n".encode("cp1252") + "text: Crème\n".encode()
    [found] = compile_rules(write_game(tmp_path, mixed)).diagnostics
    assert (found.severity, found.code, found.span.line, found.span.column) == ("warning", "encoding", 2, 9)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_is_read_right(tmp_path, encoding):
    topic = ("# padding\n" * 30_000 + "title: Café").encode(encoding)
    assert compile_rules(write_game(tmp_path, topic)).require().games["demo"].topics["topic"].title == "Café"


def table(tmp_path, type, cells, more=""):
    rows = ", ".join(f"{{id: r{n}, name: R, cell: {cell}}}" for n, cell in enumerate(cells))
    topic = f"title: T\ntables:\n  t: {{title: T, columns: {{cell: {{type: {type}}}}}, rows: [{rows}]{more}}}\n"
    rows = compile_rules(write_game(tmp_path, topic)).require().games["demo"].tables["t"].rows
    return [row.cells["cell"] for row in rows.values()]


def test_numbers_as_books_print_them(tmp_path):
    assert table(tmp_path, "integer", ["+2", "−3", "010", "1e3", "7.0"]) == [2, -3, 10, 1000, 7]
    assert table(tmp_path, "number", ["–.5", "2/3", "½", "1.1"]) == list(map(Fraction, ["-1/2", "2/3", "1/2", "11/10"]))


def test_ranges_as_books_print_them(tmp_path):
    assert table(tmp_path, "range", ["01-05", "06–95", "96-00"], ", die: d100") == [
        Range(1, 5),
        Range(6, 95),
        Range(96, 100),
    ]
    assert table(tmp_path, "range", ["..-26", "−25..−12", "-11 to 3", "4", "5+"]) == [
        Range(None, -26),
        Range(-25, -12),
        Range(-11, 3),
        Range(4, 4),
        Range(5, None),
    ]


def test_text_is_kept_to_the_letter(tmp_path):
    written = ["No", "007", "1.10", "2024-13-45", "1:30", "Is it? yes", "true", "12", "="]
    assert [cell.plain for cell in table(tmp_path, "text", written)] == written


def test_rows_may_be_named_with_words_that_yaml_knows(tmp_path):
    names = {"no": "No", "true": "True", "7": "7", "null": "null", "none": "None"}
    rows = ", ".join(f"{{id: {id}, name: {name}}}" for id, name in names.items())
    topic = f"title: T\ntables:\n  answers: {{title: T, rows: [{rows.replace('null', chr(34) + 'null' + chr(34))}]}}\n"
    rows = compile_rules(write_game(tmp_path, topic)).require().games["demo"].tables["answers"].rows
    assert {id: row.title for id, row in rows.items()} == names


def test_the_cache_keeps_only_games_whose_files_are_the_same(tmp_path):
    write_files(write_game(tmp_path, CLEAN), {"other/game.yaml": GAME_FILE})
    cache = Cache()
    before = compile_rules(tmp_path, cache=cache).require().games
    write_game(tmp_path, CLEAN.replace("Low", "Lowest"))
    after = compile_rules(tmp_path, cache=cache).require().games
    assert after["other"] is before["other"]
    assert after["demo"].tables["prices"].rows["low"].title == "Lowest"
