"""The working in words. Each case is put to both packages, and its lines were worked out from the rules."""

import re
from pathlib import Path
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.present.phrases import phrases
from rulebinder.runtimes.python import BadInput
from rulebinder.verify.loading import loaded
from support.games import run_node, write_packages
from support.twins import assert_twins_agree

# A calculator, its values, its lines, and the first word of each note.
CASES = [
    (
        "strike",
        {"might": 3, "weapon": "axe"},
        ["Damage: Might 3 × 2 + Harm 4 (Axe) = 10 HP. Why: Blow: Full"],
        ["Axes"],
    ),
    (
        "strike",
        {"might": 3, "weapon": "club", "charging": True, "armour": 1},
        [
            "Raw damage: Might 3 × 2 + Charge 2 = 8. Why: Charging",
            "Damage: Raw damage 8 − Armour 1 = 7 HP. Why: Blow: Full",
        ],
        ["Clubs", "Charges"],
    ),
    (
        "strike",
        {"might": 1, "weapon": "axe", "armour": 9},
        [
            "Raw damage: Might 1 × 2 + Harm 4 (Axe) = 6",
            "Damage: Raw damage 6 − Armour 9, but at least 0 = 0 HP. Why: Blow: Full",
        ],
        ["Axes", "Armour"],
    ),
    (
        "strike",
        {"might": 2, "weapon": "knife", "blow": "glancing-blow"},
        [
            "Raw damage: Might 2 × 2 + Harm 1 (Knife) = 5",
            "Damage: Raw damage 5 ÷ 2, rounded up = 3 HP. Why: Blow: Glancing blow",
        ],
        [],
    ),
    (
        "pack",
        {"carried": ["axe", "club", "knife", "knife"], "strides": 12},
        [
            "Load: Axe 3 + Knife 0.5 + Knife 0.5 = 4",
            "Blades: 3, from Axe, Knife, Knife",
            "Anything heavy: Yes. Why: Weight 3 (Axe) is more than 2",
            "Pace: Paces at Strides 12: Brisk",
        ],
        ["Clubs", "Brisk"],
    ),
    ("pack", {"carried": [], "strides": 3}, ["Anything heavy: No", "Pace: Paces at Strides 3: Slow"], []),
    (
        "leap",
        {"might": 2, "die": 7},
        ["Die: d20 = 7", "Clears it: No. Why: 9 (Die 7 + Might 2) is less than 10"],
        [],
    ),
    (
        "leap",
        {"might": 2, "die": 9, "lucky": True, "luck": 3},
        ["Die: d20 = 9", "Luck: d4 = 3", "Clears it: Yes. Why: 14 (Die 9 + Might 2 + Luck 3) is at least 10"],
        [],
    ),
    (
        "wounds",
        {"hp": 12, "might": 1},
        ["Raw damage: Might 1 × 2 + Harm 1 (Knife) = 3", "HP after: HP 12 − Raw damage 3 = 9"],
        [],
    ),
    (
        "wounds",
        {"hp": 2, "might": 1},
        [
            "Raw damage: Might 1 × 2 + Harm 1 (Knife) = 3",
            "HP after: HP 2 − Raw damage 3, but at least 0 = 0",
            "Scars after: Scars 0 + 1 = 1. Why: HP after: 0",
        ],
        ["Charges"],
    ),
    (
        "sums",
        {"a": 7, "b": -2},
        [
            "Grouped: A 7 − (B −2 + 1) = 8",
            "Shared: (A 7 + B −2) ÷ 3 = 5/3",
            "Left over: the remainder of A 7 ÷ 4 = 3",
            "Higher: the higher of A 7 and B −2 = 7",
            "Clamped: A 7 × 2, but at most 10 = 10",
            "Apart: B −2 − A 7, without its sign = 9",
            "Reach: B −2 + 3 = 1",
        ],
        [],
    ),
    (
        "hero",
        {"level": 4, "might": 15},
        [
            "To go: Top level 20 − Level 4 = 16",
            "Bonus: ((Might 15 − 10) ÷ 2, rounded down) + 1 = 3",
            "Renown: 3 × (2 to the power of (Level 4 − 1)) = 24",
            "Rank: 2, from 1, 3",
        ],
        [],
    ),
]
CODE = re.compile(
    r"[\[\]{}_*`<>%]|//|==|!=|\w\(|[a-z)]\.[a-z]|\b(?:True(?! [A-Z])|False|null|undefined|NaN|ceil|floor|len|elif)\b"
)


@pytest.fixture(scope="module")
def keep(tmp_path_factory):
    project = compile_rules(Path(__file__).with_name("rules"), thorough=False).require()
    with loaded([project.games["keep"]]) as modules:
        yield modules, write_packages(project, tmp_path_factory.mktemp("keep"))


@pytest.fixture(scope="module")
def said(keep):
    rolled = {"leap": {"luck": 0}}
    return assert_twins_agree(
        *keep, [("keep", name, "in_words", rolled.get(name, {}) | given) for name, given, *_ in CASES]
    )


@pytest.mark.parametrize("place", range(len(CASES)))
def test_lines_and_notes(said, place):
    *_, lines, notes = CASES[place]
    assert [line["text"] for line in said[place]["lines"]] == lines
    assert [note["text"].split()[0] for note in said[place]["notes"]] == notes


def test_the_whole_text_and_the_rows(said):
    assert said[0]["text"].splitlines() == [
        "Strike (The Keep, p. 4)",
        "Damage: Might 3 × 2 + Harm 4 (Axe) = 10 HP. Why: Blow: Full",
        "Rows from: The Keep, p. 9",
        "Erratum: Axes are misprinted. The source prints “40”.",
    ]
    assert [[row["id"] for row in line["rows"]] for line in said[1]["lines"]] == [["charge"], []]


def test_a_line_of_another_calculator_belongs_to_the_step_that_called_it(said):
    assert [line["name"] for line in said[8]["lines"]] == ["hit", "hp_after"]


def test_it_takes_only_its_own_results(keep):
    modules, packages = keep
    message = "`in_words` takes a result of `sums`."
    for wrong in (modules["keep"].leap(might=1), {"a": 1}, None):
        with pytest.raises(BadInput, match=message):
            modules["keep"].meta.calculators["sums"].in_words(wrong)
    script = """
        import { leap, meta } from "./keep.js";
        for (const wrong of [leap({ might: 1 }), { a: 1 }, null])
          try { meta.calculators.sums.in_words(wrong); } catch (error) { console.log(error.message); }
    """
    assert run_node(script, packages / "js").splitlines() == [message] * 3


def test_the_phrases_hold_no_code():
    assert [text for text in phrases().values() if CODE.search(re.sub(r"\{\d\}", "", text))] == []


def test_no_shipped_working_holds_code(shipped_project, shipped_games):
    read = {}
    for game in shipped_project.games.values():
        for name, described in game.calculators.items():
            calculator = shipped_games[game.id].meta.calculators[name]
            results = [calculator.run(each.given, Random(1)) for each in described.examples if not each.raises]
            read[name] = [line.text for result in results for line in calculator.in_words(result).lines]
    assert [name for name, lines in read.items() if not lines] == []
    assert [line for lines in read.values() for line in lines if CODE.search(re.sub(r"(?<=\d)%", "", line))] == []
    assert all(map(CODE.search, ("any([no, yes])", "[kind for kind in …]", "Fire (2).name", "max_hp", "3 * 4")))


def test_a_plain_npc_and_a_plain_hit_are_short(shipped_games):
    npc = shipped_games["fabula-ultima"].meta.calculators["npc"]
    words = npc.in_words(npc.run({"level": 5, "dex": 8, "ins": 8, "mig": 8, "wlp": 8}))
    assert words.lines[0].text == "HP: MIG 8 × 5 + Level 5 × 2 = 50"
    assert len(words.lines) <= 10
    assert len(words.notes) == 2  # where the Species' Skills and the Crisis score come from

    tracker = shipped_games["a-new-pie"].meta.calculators["damage_tracker"]
    words = tracker.in_words(tracker.run({"damage": 5, "morale": 16}))
    assert [line.text for line in words.lines] == ["Morale after: Morale 16 − Damage 5 = 11"]
    assert words.notes == ()
    words = tracker.in_words(tracker.run({"event": "end-scene", "fervor": 3}))
    assert [line.text for line in words.lines] == ["Fervor after: 0. Why: What happens: End scene"]
    assert "erratum" not in [note.kind for note in words.notes]
