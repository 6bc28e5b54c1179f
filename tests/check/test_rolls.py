"""How rolls may be written, and what they then mean."""

import json
from fractions import Fraction
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput
from rulebinder.verify.loading import loaded
from support.games import write_files, write_packages
from support.twins import assert_twins_agree

INPUTS = {"n": {"type": "integer", "min": 0, "max": 9, "default": 3}}
WEAPONS = {"title": "W", "columns": {"harm": {"type": "dice"}}, "rows": [{"id": "axe", "name": "Axe", "harm": "d8!"}]}
MEANINGS = {
    "4D6 KH 3": "4d6kh3",
    "3+2d8": "2d8+3",
    "2d6 × 100": "2d6*100",
    "d% + 3": "d100+3",
    "d6!=3": "d6!=3",
    "5": "5",
    "d66": "d66",
    "1d66": "1d66",
    "(n)d6": "3d6",
    "(n) d 6 kh 2": "3d6kh2",
    "d(n + 1)": "d4",
    "(n)d10!>=(n + 5)kh(n - 1)": "3d10!>=8kh2",
    "(max(n, 4))dF": "4dF",
    "(n)d6 + (n)d4": "3d6+3d4",
    "2d6 - 7 + n": "2d6-4",
    "n - d6": "-d6+3",
    "n * d6": "d6*3",
    "weapons['axe'].harm + d6 + n": "d8!+d6+3",
    "2d20kh1 if n > 2 else d20": "2d20kh1",
    "d6 if n > 5 else n": "3",
    "(floor(mean(2d6)))d6 if f'é{n}' != 'è' else (n)d4": "7d6",
    "doubled(d8)": "d8+d8",
    "boom(n)": "3d6!",
    "df": "d12",
}


def compiled(folder, topic, format=2, **flags):
    files = {"demo/game.yaml": f"format: {format}\ntitle: Demo\n", "demo/topic.yaml": json.dumps(topic, indent=1)}
    return compile_rules(write_files(folder, files), **flags)


def one_calculator(folder, format=2, **fields):
    return compiled(folder, {"title": "T", "calculators": {"it": {"title": "It", **fields}}}, format, strict=True)


def test_what_each_way_of_writing_means(tmp_path):
    rolls = {f"roll{place}": written for place, written in enumerate(MEANINGS)}
    values = {"df": {"formula": "d12", "type": "dice"}}
    it = {
        "title": "It",
        "inputs": {"n": INPUTS["n"] | {"min": 1}},
        "rolls": rolls,
        "values": values,
        "outputs": {"one": 1},
    }
    topic = {
        "title": "T",
        "tables": {"weapons": WEAPONS},
        "functions": {"doubled(d)": "d + d", "boom(size)": "(size)d6!"},
    }
    project = compiled(tmp_path, topic | {"calculators": {"it": it}}).require()
    with loaded([project.games["demo"]]) as modules:
        found = modules["demo"].meta.calculators["it"].dice({})
    assert {written: str(found[name]) for name, written in rolls.items()} == MEANINGS


def test_a_d66_has_66_sides_in_format_1(tmp_path):
    examples = [{"given": {"roll": 17}, "expect": {"die": "d66"}}, {"odds": {"total": {"1": "1/66"}}}]
    outputs = {"total": "roll", "die": "dice(1, 66)"}
    compilation = one_calculator(tmp_path, 1, rolls={"roll": "d66"}, outputs=outputs, examples=examples)
    assert [(one.code, one.severity) for one in compilation.diagnostics] == [("digit-dice", "warning")]


@pytest.mark.parametrize(
    ("die", "ranges", "problem"),
    [
        ("d66", ["11-36", "41-66"], ""),
        ("d66", ["11-40", "41-66"], ""),
        ("d66", ["11-35", "41-66"], "no row holds 36"),
        ("d66", ["11-36", "37-40", "41-66"], "d66 never gives `37-40`"),
        ("4dF", ["-4..0", "1-4"], ""),
        ("d6*10", ["10-30", "40-60"], ""),
        ("d6!", ["1-5", "7+"], ""),
        ("d6!", ["1-5", "6-12"], "the highest roll of d6! is 60"),
        ("6", ["6"], "a number, not a die"),
    ],
)
def test_a_table_covers_what_its_die_can_show(tmp_path, die, ranges, problem):
    rows = [{"id": f"row{place}", "name": "Row", "roll": span} for place, span in enumerate(ranges)]
    table = {"title": "T", "die": die, "columns": {"roll": {"type": "range"}}, "rows": rows}
    messages = [one.message for one in compiled(tmp_path, {"title": "T", "tables": {"omens": table}}).diagnostics]
    assert [problem in message for message in messages] == ([True] if problem else [])


def test_a_lookup_between_the_results_of_a_d66_is_a_hole(tmp_path):
    rows = [{"id": "low", "name": "Low", "roll": "11-36"}, {"id": "high", "name": "High", "roll": "41-66"}]
    table = {"title": "T", "die": "d66", "columns": {"roll": {"type": "range"}}, "rows": rows}
    wide = {"n": {"type": "integer", "min": 0, "max": 99999}}
    calculators = {
        name: {"title": "It", "inputs": wide, "rolls": {"roll": "d66"}, "outputs": {"omen": f"omens.at({total})"}}
        for name, total in (("sound", "roll if n > 5 else 11"), ("holed", "min(66, roll + n // 99999)"))
    }
    (problem,) = compiled(tmp_path, {"title": "T", "tables": {"omens": table}, "calculators": calculators}).diagnostics
    assert (problem.code, problem.severity) == ("no-answer", "error")
    assert "n=99999, roll=36" in problem.message


@pytest.mark.parametrize(
    ("rolls", "formula", "case"),
    [
        ({"faces": {"pool": "(n)d6"}}, "max(faces)", "n=0, faces=[]"),
        ({"faces": {"pool": "30d6"}}, "1 // (30 - count(face == 6 for face in faces))", "faces=[6, 6, 6"),
        ({"first": "d6", "faces": {"pool": "(first - 2)d6"}}, "len(faces)", "first=1"),
        ({"total": "(n)d10!kh(n - 1)"}, "total", "n=0"),
    ],
)
def test_a_hole_in_a_roll_is_found(tmp_path, rolls, formula, case):
    (problem,) = one_calculator(tmp_path, inputs=INPUTS, rolls=rolls, outputs={"answer": formula}).diagnostics
    assert problem.code == "no-answer"
    assert case in problem.message


@pytest.mark.parametrize(
    ("odds", "message"),
    [
        ({"mean": 4}, "the mean of `total` is 7/2, not 4"),
        ({"5+": "1/2"}, "the chance that `total` is 5+ is 1/3, not 1/2"),
        ({"..2": "1/2"}, "the chance that `total` is ..2 is 1/3, not 1/2"),
        ({"2-5": "1/2"}, "the chance that `total` is 2-5 is 2/3, not 1/2"),
    ],
)
def test_a_wrong_mean_or_range_fails_its_example(tmp_path, odds, message):
    fields = {"rolls": {"die": "d6"}, "outputs": {"total": "die"}, "examples": [{"odds": {"total": odds}}]}
    assert [one.message for one in one_calculator(tmp_path, **fields).diagnostics] == [message]


def test_odds_past_the_limit_are_refused_but_the_dice_still_roll(tmp_path):
    rolls, outputs = {"faces": {"pool": "200d20"}}, {"kinds": "len(unique(faces))"}
    with loaded([one_calculator(tmp_path, rolls=rolls, outputs=outputs).require().games["demo"]]) as modules:
        assert len(modules["demo"].it(rng=Random(0)).faces) == 200
        with pytest.raises(BadInput, match=r"200d20.*too many ways.*fewer or smaller dice") as refusal:
            modules["demo"].it.odds()
    assert refusal.value.reason == "limit"


def test_a_roll_that_nothing_reads_costs_nothing(tmp_path):
    rolls = {"idle": {"pool": "1000d1000!"}, "die": "d4"}
    with loaded(
        [one_calculator(tmp_path, rolls=rolls, outputs={"one": "die == 1"}).require().games["demo"]]
    ) as modules:
        assert modules["demo"].it.odds().one[True] == Fraction(1, 4)


@pytest.mark.parametrize(
    ("roll", "formula", "advice"),
    [
        ("2d6 3", "r", "missing operator"),
        ("2 3d6", "r", "missing operator"),
        ("5d10", "count(face >= 8 for face in r)", "`{pool: 5d10}`"),
        ("5d10>=8", "r", "`{pool: 5d10}`"),
        ("max(d8, d6)", "r", "a roll of their own"),
        ("(d8+d6+d10)kh2", "r", "`sum(faces[:2])`"),
        ("(n)d66", "r", "`{pool: d66, times: …}`"),
        ({"pool": "5d10"}, "count(r >= 8)", "`count(x >= 5 for x in r)`"),
        ({"pool": "5d10"}, "len(zip(r, r))", "go by places"),
        ({"pool": "n d6"}, "len(r)", "`(size)d6`"),
        ({"pool": "n * d6"}, "len(r)", "`(size)d6`"),
        ({"pool": "nd6"}, "len(r)", "`(n)d6`"),
        ({"pool": "[d8, d6]"}, "len(r)", "add the dice up"),
    ],
)
def test_a_beginners_slip_is_told_its_fix(tmp_path, roll, formula, advice):
    (problem,) = one_calculator(tmp_path, inputs=INPUTS, rolls={"r": roll}, outputs={"answer": formula}).diagnostics
    assert advice in problem.help


def test_real_dice_are_typed_as_they_are_said(tmp_path):
    inputs = {"step": {"type": "integer", "options": [6, 8], "prefix": "d"}}
    project = one_calculator(
        tmp_path / "rules", inputs=inputs, rolls={"r": "d(step)!"}, outputs={"total": "r"}
    ).require()
    with loaded([project.games["demo"]]) as modules:
        calculator = modules["demo"].meta.calculators["it"]
        assert calculator.run(calculator.parse({"step": "d8", "r": "8+3"})).total == 11
        questions = [("demo", "it", "run", {"step": 8, "r": 8}), ("demo", "it", "parse", {"step": "d8", "r": "8 + 3"})]
        refusal, _ = assert_twins_agree(modules, write_packages(project, tmp_path), questions)
    assert "is rolled again, and added" in str(refusal)


def two_hands(folder, second, formula="count(card == 'ace' for card in mine + yours)"):
    rows = [{"id": "ace", "name": "Ace", "card": "1-2"}, {"id": "two", "name": "Two", "card": "3-6"}]
    deck = {"title": "Deck", "die": "d6", "columns": {"card": {"type": "range"}}, "rows": rows}
    rolls = {
        name: {"table": "deck", "count": count, "put_back": False} for name, count in (("mine", 2), ("yours", second))
    }
    calculator = {"title": "It", "rolls": rolls, "outputs": {"aces": formula}}
    return compiled(folder, {"title": "T", "tables": {"deck": deck}, "calculators": {"it": calculator}}, strict=True)


def test_a_second_draw_takes_from_what_is_left(tmp_path):
    project = two_hands(tmp_path / "rules", 2).require()
    with loaded([project.games["demo"]]) as modules:
        draw = modules["demo"].it
        # Of the 15 ways to leave two cards, one leaves both aces and six leave neither.
        assert draw.odds().aces == {0: Fraction(1, 15), 1: Fraction(8, 15), 2: Fraction(6, 15)}
        assert {draw(mine=["ace", "ace"], rng=Random(seed)).aces for seed in range(20)} == {2}
        hands = [{}, {"mine": ["ace", "ace"]}, {"mine": ["ace", "two"], "yours": ["ace", "ace"]}]
        questions = [("demo", "it", "odds", given) for given in hands]
        assert "the deck has only 1 of Ace" in str(
            assert_twins_agree(modules, write_packages(project, tmp_path), questions)
        )


def test_the_prover_counts_the_cards_of_both_draws(tmp_path):
    guarded = two_hands(tmp_path / "sound", 4, "1 // (3 - count(card == 'ace' for card in mine + yours))")
    assert (guarded.diagnostics, guarded.sampled) == ((), ())
    (problem,) = two_hands(tmp_path / "short", 5).diagnostics
    assert "has 4 cards, so 5 cannot be drawn" in problem.message
