"""JSON and YAML."""

import json
from pathlib import Path

import pytest

ROWS = [{"name": "Axe", "cost": 1.125, "tags": ["a, b", "c"]}, {"name": "Bow", "cost": None, "tags": []}]
SAME = {
    "list": json.dumps(ROWS),
    "lines": "\n".join(map(json.dumps, ROWS)),
    "wrapped": json.dumps({"count": 2, "results": ROWS}),
    "nested": json.dumps([{"pk": row["name"], "fields": row} for row in ROWS]),
    "keyed": json.dumps({row["name"].lower(): row for row in ROWS}),
    "mixed case": json.dumps([ROWS[0], {key.upper(): value for key, value in ROWS[1].items()}]),
    "utf-16": json.dumps(ROWS).encode("utf-16"),
}
ORACLES = """\
oracles:
  weather:
    _source: {authors: [{name: Someone}]}
    rows:
      - {<<: &plain {_i18n: {noun: true}}, min: 1, max: 4, text: No}
      - {<<: *plain, min: 5, max: 6, text: Yes}
  mood:
    rows: [{min: 1, max: 1, text: Glad}, {min: 2, max: 4, text: Sad}]
"""


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_every_shape_gives_the_same_rows(desk, content):
    desk.bring(content, file="things.json")
    assert desk.topic().endswith('{id: axe, name: Axe, cost: 1.125, tags: ["a, b", c]}\n      - {id: bow, name: Bow}\n')


def test_inner_objects_give_columns_of_their_own(desk):
    desk.bring('[{"name": "Imp", "speed": {"walk": 20, "fly": 40}, "attacks": [{"to": "sting", "hit": 5}]}]')
    assert (desk.column("speed_fly"), desk.column("attacks")) == (["40"], [["to: sting; hit: 5"]])


def test_a_pair_of_numbers_is_a_roll(desk):
    desk.bring('{"results": [{"text": "Rain", "range": [1, 3]}, {"text": "Sun", "range": [4, 4]}]}')
    assert desk.column("roll") == ["1-3", "4"]


def test_one_of_several_lists_must_be_chosen(desk):
    assert "one of these: weather, mood" in desk.refused(ORACLES, file="oracles.yaml")
    assert "no list of objects under `wether`" in desk.refused(ORACLES, "--path", "wether", file="oracles.yaml")
    desk.bring(ORACLES, "--path", "weather", file="oracles.yaml")
    assert (desk.column("roll"), desk.column("name"), str(desk.table().die)) == (["1-4", "5-6"], ["No", "Yes"], "d6")


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ('[{"name": "Axe"},\n{"name": "Bow"},\n]', 2, "no comma after the last item"),
        ('[{"name": "Axe"}\n{"name": "Bow"}]', 2, "not JSON"),
        ('[{"name": "Axe"},\n{"name": "Bow", "name": "Cap"}]', 2, "given twice"),
        ('[{"name": "Axe"},\n\n{"name": null}]', 3, "no name"),
        ("[]", 1, "empty"),
        ("[{}]", 1, "empty"),
        ("[[1, 2]]", 1, "list of lists"),
        ("3", 1, "no list of objects"),
    ],
)
def test_faults_are_named_with_their_line(desk, content, line, words):
    error = desk.refused(content, file="things.json")
    assert words in error
    assert f"things.json:{line}" in error


def test_all_the_lists_come_in_together_or_not_at_all(desk):
    words = ("import", "oracles.yaml", "--game", "demo", "--all", "--topic", "things")
    Path("oracles.yaml").write_text(ORACLES.replace("text: Sad", "text: null"))
    assert (desk.run(*words).status, desk.files()) == (1, {})
    Path("oracles.yaml").write_text(ORACLES)
    assert desk.run(*words).status == 0
    assert (desk.column("name", "weather"), desk.column("name", "mood")) == (["No", "Yes"], ["Glad", "Sad"])
    assert desk.run(*words).out.count("Nothing changes") == 2


def test_a_path_is_not_taken_for_a_name(desk):
    desk.bring('[{"text": "A river", "link": "maps/north/river"}, {"text": "A hill", "link": "maps/north/hill"}]')
    assert desk.column("name") == ["A river", "A hill"]


def test_a_row_is_found_on_its_line_among_inner_objects_and_braces_in_text(desk):
    content = '[\n{"name": "Axe \\" }", "size": {"long":\n{"feet": 1}}},\n\n{"text": "{",\n"size": {}}\n]'
    error = desk.refused(content, file="things.json")
    assert "no name" in error
    assert "things.json:5" in error
