"""`fall` takes 501 heights, 2 surfaces and braced or not: 2,004 inputs. From 401 feet the book has no answer."""

from math import ceil

import pytest

from support.games import write_game


def counts(desk, **versions):
    found = desk.diff(**versions)["answers"]
    return {(one["calculator"], one["change"]): (one["count"], one["tried"]) for one in found}


def test_a_changed_cell_is_counted_and_shown_by_an_example(desk):
    desk.edit("factor: 0.1", "factor: 0.2")
    [answers] = desk.diff()["answers"]
    assert (answers["count"], answers["tried"], answers["exhaustive"]) == (len(range(10, 401)) * 2, 2004, True)
    assert answers["example"] == {
        "given": {"feet": "20", "surface": "water"},
        "old": {"damage": "3"},
        "new": {"damage": "6"},
    }


def test_rounding_can_hide_a_change(desk):
    desk.edit("base: 30", "base: 29")
    damages = [[ceil(base / tenth) // half for tenth in (1, 10) for half in (1, 2)] for base in (30, 29)]
    differing = sum(old != new for old, new in zip(*damages, strict=True))
    assert counts(desk) == {("fall", "changed"): (len(range(10, 50)) * differing, 2004)}


def test_another_formula_with_the_same_answers_changes_none(desk):
    desk.edit("floor(raw / 2)", "raw - ceil(raw / 2)")
    assert list(desk.changes()) == [("changed", "fall.damage")]
    assert counts(desk) == {}


def test_inputs_that_come_and_go_are_counted_apart(desk):
    desk.edit("min: 0, max: 500", "min: 5, max: 510")
    assert counts(desk) == {("fall", "refused"): (5 * 4, 2044), ("fall", "accepted"): (10 * 4, 2044)}


def test_filling_a_gap_changes_the_answer(desk):
    desk.edit("50-400", "50-450")
    desk.edit("401+", "451+")
    assert counts(desk) == {("fall", "changed"): (50 * 4, 2004)}
    assert "before: NotInSource" in desk.diff("text")


def test_a_new_input_is_left_at_its_default(desk):
    desk.edit("      braced: {", "      luck: {type: integer, min: 0, max: 3, default: 0}\n      braced: {")
    desk.edit("else raw", "else raw - luck")
    assert counts(desk) == {}
    desk.edit("default: 0", "default: 1")
    assert counts(desk) == {("fall", "changed"): (401 * 2, 2004)}


def test_a_renamed_row_that_also_changes_is_counted_once(desk):
    desk.rename_water(formerly=True)
    desk.edit("factor: 0.1", "factor: 0.2")
    assert counts(desk) == {("fall", "changed"): (391 * 2, 2004)}


def test_a_wide_domain_is_sampled_and_says_so(desk):
    desk.edit("name: Winged, cost: 2", "name: Winged, cost: 2.5", "heroes")
    [answers] = desk.diff()["answers"]
    assert not answers["exhaustive"]
    assert answers["example"]["new"]["total"] == "4"
    assert "sampled inputs" in desk.diff("text")


ROLLING = """
    title: T
    calculators:
      inner: {title: I, rolls: {roll: DICE}, outputs: {hit: roll >= LEAST}}
      outer: {title: O, inputs: {n: {type: integer, min: 2, max: 9}}, outputs: {hit: inner(roll=n).hit}}
"""


@pytest.mark.parametrize(
    ("dice", "least", "expected"),
    [
        ("2d6", "9", {("inner", "changed"): (2, 11), ("outer", "changed"): (2, 8)}),
        ("2d8", "7", {("inner", "accepted"): (4, 15)}),
        ("d11+1", "7", {("inner", "changed"): (11, 11)}),
    ],
)
def test_dice_and_calls(desk, dice, least, expected):
    write_game(desk.root / "a", ROLLING.replace("DICE", "2d6").replace("LEAST", "7"))
    write_game(desk.root / "b", ROLLING.replace("DICE", dice).replace("LEAST", least))
    assert counts(desk, old="a", new="b") == expected


WIDE = """
    title: T
    tables:
      foes: {title: F, columns: {xp: {type: integer}}, rows: [{id: rat, name: Rat, xp: 1}, ROW]}
    calculators:
      reward:
        title: Reward
        inputs:
          a: &wide {type: integer, min: 1, max: 5000}
          b: *wide
          c: *wide
          foe: {type: row, table: foes}
        outputs: {xp: "FORMULA"}
"""
ORC = "{id: orc, name: Orc, xp: 5}"


def wide_diff(desk, old, new, row=ORC, format="json"):
    write_game(desk.root / "a", WIDE.replace("FORMULA", old).replace("ROW", ORC))
    write_game(desk.root / "b", WIDE.replace("FORMULA", new).replace("ROW", row))
    return desk.diff(format, old="a", new="b")


@pytest.mark.parametrize(
    ("new", "change"),
    [
        ("0 if (a == 1234 and b == 77 and c == 4321 and foe == 'orc') else a + b + c", "changed"),
        ("a + b + c + 0 // (abs(a - 1234) + abs(b - 77) + abs(c - 4321) + 5 - foe.xp)", "refused"),
    ],
)
def test_one_input_among_billions_is_found(desk, new, change):
    [answers] = wide_diff(desk, "a + b + c", new)["answers"]
    assert (answers["change"], answers["rare"]) == (change, True)
    assert answers["example"]["given"] == {"a": "1234", "b": "77", "c": "4321", "foe": "orc"}
    assert "too rare to be among" in wide_diff(desk, "a + b + c", new, format="text")


@pytest.mark.parametrize(
    ("old", "new", "row"),
    [
        ("max(a, b) + c // 2", "c - ceil(c / 2) + (a if a > b else b)", ORC),
        ("f'{a + b} for {foe}'", "f'{b + a} for {foe}'", ORC),
        ("(a + b + c) * foe.xp", "(a + b + c) * foe.xp", "{id: ork, formerly: [orc], name: Orc, xp: 5}"),
    ],
)
def test_no_answer_differs_is_said_when_it_is_proved(desk, old, new, row):
    assert "Reward (reward): no answer differs" in wide_diff(desk, old, new, row, "text")


def test_where_the_search_gives_up_it_says_how_much_was_compared(desk, monkeypatch):
    monkeypatch.setattr("rulebinder.limits.PROOF_EFFORT", 200_000)
    new = "0 if a * a * a + b * b * b == c * c * c else 1"
    [compared] = wide_diff(desk, "1", new)["compared"]
    assert not compared["certain"]
    text = wide_diff(desk, "1", new, format="text")
    assert f"may differ: only {compared['tried']:,} sampled inputs could be compared" in text
    assert "no answer differs" not in text


POOLED = """
    title: T
    tables:
      omens:
        title: Omens
        die: d6
        columns: {roll: {type: range}, luck: {type: integer}}
        rows: [{id: ill, name: Ill, roll: LOW, luck: 0}, {id: fair, name: Fair, roll: HIGH, luck: 1}]
    calculators:
      action:
        title: Action
        inputs: {size: {type: integer, min: 1, max: 4}}
        rolls: {faces: {pool: "POOL"}}
        outputs: {best: max(faces)}
      omen: {title: Omen, rolls: {sign: {table: omens}}, outputs: {luck: sign.luck}}
"""


@pytest.mark.parametrize(
    ("pool", "low", "high", "changed"),
    [
        ("(size + 0)d6", "1-3", "4-6", set()),
        ("(size)d6", "4-6", "1-3", set()),
        ("(size)d6ro<=1", "1-3", "4-6", {"action"}),
        ("(size)d6", "1-2", "3-6", {"omen"}),
    ],
)
def test_pools_and_rows_differ_when_their_chances_do(desk, pool, low, high, changed):
    write_game(desk.root / "a", POOLED.replace("POOL", "(size)d6").replace("LOW", "1-3").replace("HIGH", "4-6"))
    write_game(desk.root / "b", POOLED.replace("POOL", pool).replace("LOW", low).replace("HIGH", high))
    assert {calculator for calculator, _ in counts(desk, old="a", new="b")} == changed


def test_an_example_names_only_the_inputs_that_matter(desk):
    others = "".join(f"      {name}: {{type: integer, min: 0, max: 999, default: 1}}\n" for name in "abcde")
    topic = (
        "title: Sums\ncalculators:\n  total:\n    title: Total\n    inputs:\n"
        f"{others}      late: {{type: boolean, default: false}}\n"
        "    outputs: {all: 'a + b + c + d + e + (1 if late and a > 1 else 0)'}\n"
        "    warnings: [{when: a >= 0, message: Always.}, {when: all > a + b + c + d + e + 1, message: New.}]\n"
    )
    write_game(desk.root / "a", topic)
    write_game(desk.root / "b", topic.replace("(1 if", "(2 if"))
    [answers] = desk.diff(old="a", new="b")["answers"]
    assert {"a", "late"} <= answers["example"]["given"].keys()
    assert len(answers["example"]["given"]) <= 3
    assert (answers["example"]["old"]["warnings"], answers["example"]["new"]["warnings"]) == ("[]", "[New.]")
