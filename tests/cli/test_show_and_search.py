"""`rulebinder show` and `rulebinder search`."""

import json
import re

import pytest
from rich.cells import cell_len

from rulebinder.cli.terminal.describe import described
from rulebinder.present.summaries import summaries
from support.games import write_game


@pytest.fixture
def run(cli, demo_rules, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    return lambda *words: cli(*words, "--rules", demo_rules)


SHOWN = {
    "": ["demo  Demo   4       3            1"],
    "demo": ["Falling (topic:falling)", "  fall: Falling damage (calculator)", "Licence: MIT"],
    "demo surfaces": ["Water  water  ×0.1           Deep enough to dive in.", "Source: Demo Rulebook, p. 12"],
    "demo fall-heights": ["Gap (Feet 401+): The book stops at 400 feet.", "URL: demo/falling/#fall_heights"],
    "demo kin": ["Moth · Erratum (Total): Its knacks add up to 1. The source prints “3”."],
    "demo kin/moth": ["Moth (Kin, Demo)", "Knacks: Winged; Afraid (Water, fire)", "URL: demo/heroes/#kin-moth"],
    "demo kin cat": ["Extra: Choose 1 of: Nimble, Tough"],
    "demo LAKE": ["Water (Surfaces, Demo)", "Also called: lake"],
    "demo fall": [
        "feet     a whole number from 0 to 500  required",
        "damage  Damage  floor(raw / 2) if braced else raw",
    ],
    "demo climbing": ["2. Does it hold?", "   No → 3. Fall", "   The end."],
    "demo climbing/drop": ["Work out the Falling damage.", "→ 1. Reach for a hold"],
    "demo heroes": ["  kin: Kin (table)"],
}


@pytest.mark.parametrize("words", SHOWN)
def test_show(run, words):
    status, out, _ = run("show", *words.split())
    assert status == 0
    assert set(SHOWN[words]) <= set(out.splitlines()), out
    assert json.loads(run("show", *words.split(), "--json")[1])


def test_show_as_json(run):
    row = json.loads(run("show", "demo", "surfaces/water", "--json")[1])
    assert (row["kind"], row["name"], row["cells"], row["source"]["page"]) == ("row", "Water", {"factor": 0.1}, "12")


@pytest.mark.parametrize(
    ("words", "advice"),
    [("dmeo", "`demo`"), ("demo watre", "`surfaces/water`"), ("demo kin/mot", "`kin/moth`"), ("demo qq", "`kin`")],
)
def test_an_unknown_name(run, words, advice):
    status, out, err = run("show", *words.split())
    assert (status, out) == (1, "")
    assert advice in err.partition("help:")[2]


def test_search(run, demo):
    assert run("search", "lkae")[1].splitlines() == [
        "Water (lake) · row · demo surfaces/water",
        "  Damage factor: ×0.1",
        "  Deep enough to dive in.",
    ]
    assert run("search", "qq") == (0, "Nothing has a name like that.\n", "")
    assert run("search", "fall", "--limit", "1")[1].endswith("2 more: raise --limit.\n")
    assert [run("search", "a", *wrong)[0] for wrong in (["--limit", "0"], ["--game", "other"])] == [2, 1]
    for query in ("h", "fall", "demo", "qq"):
        hits = json.loads(run("search", query, "--game", "demo", "--json")[1])["hits"]
        assert hits == [hit.to_dict() for hit in demo.search(query)]


@pytest.mark.parametrize("width", [36, 100])
def test_tables_fit_and_keep_every_row(shipped_project, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    for summary in summaries(shipped_project.games["fabula-ultima"]):
        if summary.kind == "table":
            text = "\n".join(described(summary, "")).rpartition("URL:")[0]
            assert max(map(cell_len, text.splitlines())) <= width
            assert all(id in text for id in summary.entry.rows), text


def test_rule_text_stays_text_and_names_may_be_old_or_shared(cli, tmp_path):
    text = r'"\u202e [bold]b[/] :smile: ##[error] \n::error::x"'
    rules = write_game(
        tmp_path,
        f"""
        title: Things
        tables:
          things:
            title: Kit
            columns: {{what: {{type: text}}}}
            rows:
              - {{id: a, name: Axe, what: {text}, text: {text}, formerly: [old]}}
              - {{id: b, name: Axe, what: plain}}
        """,
    )
    for words in (["show", "demo", "things"], ["show", "demo", "things/old"], ["search", "axe"]):
        for options in ([], ["--json"]):
            status, out, err = cli(*words, *options, "--rules", rules)
            assert status == 0, err
            assert not re.search(r"[\x1b\u202e]|##\[|^\s*::", out, re.MULTILINE)
            assert options or ("[bold]b[/]" in out and ":smile:" in out)
    status, _, err = cli("show", "demo", "axe", "--rules", rules)
    assert status == 1
    assert "`things/a`, `things/b`" in err
