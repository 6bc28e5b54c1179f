"""What the shipped games' entries, labels and notes tell a reader."""

import re
from collections import defaultdict

import pytest
import yaml

from support.games import ROOT

FILES = sorted((ROOT / "rules").glob("*/*.yaml"))


@pytest.fixture(scope="module")
def calculators():
    """As they are written, where a label that was left out is still missing."""
    topics = {path: yaml.load(path.read_bytes(), yaml.BaseLoader) for path in FILES}
    return {
        f"{path.parent.name}/{name}": calculator
        for path, topic in topics.items()
        for name, calculator in topic.get("calculators", {}).items()
    }


def test_every_step_of_a_working_has_a_label_of_its_own(calculators):
    for name, calculator in calculators.items():
        steps = calculator.get("rolls", {}) | calculator.get("values", {}) | calculator["outputs"]
        assert [key for key, step in steps.items() if not isinstance(step, dict) or "label" not in step] == [], name
        labels = [step["label"] for step in steps.values()]
        assert len(set(labels)) == len(labels), name


def test_every_example_has_a_title(calculators):
    assert [name for name, one in calculators.items() if not all("title" in each for each in one["examples"])] == []


def test_inputs_share_a_remembered_value_only_if_they_mean_the_same(calculators):
    labels = defaultdict(set)
    for calculator in calculators.values():
        for given in calculator["inputs"].values():
            if "remember" in given:
                labels[given["remember"]].add(given["label"])
    assert labels["party-size"] == {"PCs"}
    assert [word for word, shared in labels.items() if len(shared) > 1] == []


def test_an_attribute_array_sets_only_the_dice(calculators):
    assert set(calculators["fabula-ultima/npc"]["presets"]["inputs"]) == {"dex", "ins", "mig", "wlp"}


def figures_in(text):
    return set(re.findall(r"\d+d\d+|\d+", text))


def test_an_entry_states_the_figures_that_the_calculators_use_for_it(pie, fabula, scout):
    mend, regroup = pie.mend_check["mend"], pie.rally_recovery["regroup"]
    stated = [
        (pie.actions["mend"], [mend.dc, mend.healing, mend.health_limit, f"1{mend.mishap}"]),
        (pie.actions["run"], [row.multiplier for row in pie.run_multipliers]),
        (pie.actions["grab"], [pie.grab_results[result].margin.low for result in ("held", "pinned")]),
        (pie.actions["stabilize"], [row.dc for row in pie.stabilize_conditions if row.dc]),
        (pie.ways_to_rally["regroup"], [f"1{regroup.health}"]),
        (fabula.actions["objective"], [row.max_sections for row in fabula.objective_clocks]),
        (scout.terrains["flames"], [scout.flame_tests["unhurt"].adjusted_roll.low, scout.flame_tests["hurt"].damage]),
    ]
    for entry, figures in stated:
        assert set(map(str, figures)) <= figures_in(entry.text), entry.name


@pytest.mark.parametrize(
    ("game", "table"),
    [
        *(("a-new-pie", table) for table in ("benefits", "drawbacks", "feats", "keywords", "desperation")),
        *(("fabula-ultima", table) for table in ("npc_skills", "ultima_uses")),
    ],
)
def test_a_rows_text_agrees_with_its_own_figures(shipped_project, shipped_games, game, table):
    columns = shipped_project.games[game].tables[table].columns
    whole = [name for name, one in columns.items() if one.type.kind == "integer" and name != "damage_types_covered"]
    figures = [(row, getattr(row, name)) for row in getattr(shipped_games[game], table) for name in whole]
    assert any(figure for _, figure in figures)
    for row, figure in figures:
        text = row.text.replace("protection", "Protection").replace("Protection II", "2").replace("Protection I", "1")
        assert not figure or str(figure) in figures_in(text.replace("one more", "1")), row.name


def test_each_flight_speed_carries_the_rule_of_flight(pie):
    flights = [row.text for row in pie.mobility if row.mode == "flight"]
    assert len(flights) == 5
    assert all("1 size larger" in text and "hover" in text for text in flights)


def test_links_lead_to_the_rule_that_applies():
    benefits = (ROOT / "rules/a-new-pie/benefits.yaml").read_text("utf-8")
    assert benefits.count("[[keywords/maximum-rank-benefits|") == 19
    for topic in ("conflict", "damage", "rituals", "villains"):
        assert "[[npc_scores/" not in (ROOT / f"rules/fabula-ultima/{topic}.yaml").read_text("utf-8"), topic


@pytest.mark.parametrize(
    ("game", "name", "given", "beginnings"),
    [
        (
            "fabula-ultima",
            "npc",
            {"level": 5, "dex": 8, "ins": 8, "mig": 8, "wlp": 8},
            ["The GM screen names no Species", "The GM screen uses Crisis"],
        ),
        ("fabula-ultima", "attribute_dice", {"dex": 8, "ins": 8, "mig": 8, "wlp": 8}, []),
        ("fabula-ultima", "reward", {"level": 5, "pcs": 4}, []),
        ("a-new-pie", "damage_tracker", {"damage": 5}, []),
        ("a-new-pie", "damage_tracker", {"event": "end-scene", "injured": 3}, []),
        ("a-new-pie", "graded_conditions", {}, []),
        ("a-new-pie", "run", {"sure_footed": True}, []),
        ("a-new-pie", "class_stats", {}, ["The game gives no Level 1 multiplier"]),
        ("scout-and-combat", "terrain_modifiers", {"terrain": "water"}, []),
    ],
)
def test_a_plain_answer_carries_only_the_notes_that_bear_on_it(shipped_games, game, name, given, beginnings):
    notes = sorted(note.text for note in shipped_games[game].meta.calculators[name].run(given).notes)
    assert len(notes) == len(beginnings), notes
    assert all(map(str.startswith, notes, beginnings)), notes
