"""Rolls on tables, with the rolls inside their results. Each case gives the dice, and runs in both packages."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.present.table_rolls import row_chances
from rulebinder.runtimes.python import RulesError, TableRoll
from rulebinder.verify.loading import loaded
from support.games import run_node, write_game, write_packages

TOPIC = """
    title: Finds
    text: Each day brings **[[roll:trinkets]]** and [[roll:d6|some]] coins.
    tables:
      encounters:
        title: Encounters
        die: d6
        columns: {roll: {type: range}, loot: {type: text, optional: true}}
        rows:
          - {id: quiet, name: Quiet, roll: 1-3, text: Nothing stirs., loot: "[[roll:d4]] nails"}
          - {id: goblins, name: Goblins, roll: 4-5, text: "[[roll:2d4]] goblins, who carry [[roll:trinkets]]."}
          - {id: two, name: Two at once, roll: 6, text: "[[roll:encounters]] Then: [[roll:encounters]]"}
      trinkets:
        title: Trinkets
        die: d4
        columns: {roll: {type: range, optional: true}}
        rows:
          - {id: bell, name: a bell, roll: 1-2, text: It rings *once*.}
          - {id: key, name: a key…, roll: 3, text: a key *of bone*}
          - {id: crown, name: a crown, roll: 4}
          - {id: ring, name: a ring}
      forms:
        title: Forms
        die: d12
        columns: {roll: {type: range}}
        gaps: [{roll: 12, text: The page is torn.}]
        rows:
          - {id: several, name: A, roll: 1, text: "[[roll:d4-1 trinkets]]"}
          - {id: different, name: B, roll: 2, text: "[[roll:3 different trinkets]]"}
          - {id: chance, name: C, roll: 3, text: "[[roll:35% chance of [[roll:2d6*100]] *gold* coins, else dust]]"}
          - {id: in, name: D, roll: 4, text: "[[roll:1 in 6 chance of [[trinkets/bell]] for someone else]]"}
          - {id: plus, name: E, roll: 5, text: "[[roll:trinkets + 2]] or [[roll:trinkets-3]]"}
          - {id: with, name: F, roll: 6, text: "[[roll:trinkets with d2+2]]"}
          - {id: column, name: G, roll: 7, text: "[[roll:beasts.hills]]"}
          - {id: gap, name: H, roll: 8, text: "[[roll:forms]]!"}
          - {id: bare, name: I, roll: 9, text: "Rain: [[roll:25%]]"}
          - id: wrapped
            name: J
            roll: 10
            text: |
              A [[roll:50% chance of
              wet floor]].

              - [[roll:d66]]
          - {id: many, name: K, roll: 11, text: "[[roll:5000 trinkets]]"}
      beasts:
        title: Beasts
        die: d4
        modifier: {max: 2}
        columns: {coast: {type: range, optional: true}, hills: {type: range, optional: true}}
        rows:
          - {id: crab, name: Crab, coast: 1-3}
          - {id: goat, name: Goat, hills: 1-3}
          - {id: again, name: Again, coast: 4, hills: 4, text: "Big [[roll:beasts]]"}
          - {id: roc, name: Roc, coast: 5-6, hills: 5+}
      hydra:
        title: Hydra
        die: d100
        columns: {roll: {type: range}}
        rows:
          - {id: head, name: head, roll: 1}
          - {id: more, name: More, roll: 2-100, text: "([[roll:hydra]] [[roll:hydra]])"}
      drone:
        title: Drone
        die: d100
        columns: {roll: {type: range}}
        rows:
          - {id: end, name: End, roll: 1}
          - {id: on, name: On, roll: 2-100, text: "LONG [[roll:drone]]"}
""".replace("LONG", "a" * 30_000)

_TWIN = """
import { readFileSync } from "node:fs";
import { demo, RulesError } from "./index.js";
const answers = JSON.parse(readFileSync(0, "utf8")).map(([name, options, shares, path]) => {
  const rng = () => shares.shift();
  try {
    let result = name in demo ? demo[name].roll(rng, options) : demo.meta.fill(demo.meta.topics[name], rng);
    if (path) result = result.again(path.reduce((found, index) => found.parts[index], result), rng);
    return result;
  } catch (error) {
    if (error instanceof RulesError) return { text: `${error.name}: ${error.message}` };
    throw error;
  }
});
console.log(JSON.stringify(answers));
"""


class Shares:
    """Draws as the JavaScript package does, from numbers between 0 and 1."""

    def __init__(self, shares):
        self.shares = iter(shares)

    def randint(self, low, high):
        return low + int(next(self.shares) * (high - low + 1))


def shares_of(dice):
    """`5/6` is a d6 that shows 5."""
    return [(int(face) - 0.5) / int(sides) for face, sides in (die.split("/") for die in dice.split())]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    compilation = compile_rules(write_game(tmp_path_factory.mktemp("rules"), TOPIC, format=2))
    assert compilation.diagnostics == ()
    return compilation.project


@pytest.fixture(scope="module")
def demo(project):
    with loaded([project.games["demo"]]) as modules:
        yield modules["demo"]


@pytest.fixture(scope="module")
def both(project, demo, tmp_path_factory):
    """Gives the answers on which both packages agree."""
    folder = write_packages(project, tmp_path_factory.mktemp("packages")) / "js"

    def answer(name, options, shares, path):
        rng = Shares(shares)
        try:
            table = demo.meta.tables.get(name)
            result = table.roll(rng, **options) if table else demo.meta.fill(demo.meta.topics[name], rng)
            part = result
            for index in path or ():
                part = part.parts[index]
            return (result if path is None else result.again(part, rng)).to_dict()
        except RulesError as error:
            return {"text": f"{type(error).__name__}: {error}"}

    def ask(questions):
        answers = [answer(*question) for question in questions]
        assert json.loads(run_node(_TWIN, folder, questions)) == answers
        return answers

    return ask


CASES = [
    ("encounters", {}, "2/6 3/4", None, "Quiet"),
    ("encounters", {}, "4/6 2/4 3/4 1/4", None, "5 goblins, who carry a bell."),
    ("encounters", {}, "6/6 5/6 1/4 1/4 4/4 1/6", None, "2 goblins, who carry a crown. Then: Quiet"),
    ("encounters", {"rolled": 5}, "4/4 4/4 3/4", None, "8 goblins, who carry a key of bone."),
    ("encounters", {"rolled": 7}, "", None, "BadInput: d6 cannot show 7."),
    ("encounters", {"modifier": 1.5}, "", None, "BadInput: `modifier` must be a whole number, not 1.5."),
    ("encounters", {"modifier": -9}, "6/6 1/4", None, "Quiet"),
    ("encounters", {}, "4/6 2/4 3/4 1/4 4/4", [1], "5 goblins, who carry a crown."),
    ("encounters", {}, "6/6 5/6 1/4 1/4 4/4 1/6 4/4 3/4", [0, 0], "7 goblins, who carry a crown. Then: Quiet"),
    ("encounters", {"modifier": 3}, "1/6 1/4 1/4 1/4 2/6 4/4 4/4 4/4", [], "8 goblins, who carry a crown."),
    ("forms", {}, "1/12 4/4 1/4 4/4 2/4", None, "a bell, a crown, a bell"),
    ("forms", {}, "1/12 1/4", None, "nothing"),
    ("forms", {}, "2/12 1/4 1/2 1/1", None, "a bell, a key of bone, a crown"),
    ("forms", {}, "2/12 1/4 1/2 1/1 1/4", [0, 2], "a bell, a key of bone, a crown"),
    ("forms", {}, "3/12 35/100 3/6 4/6", None, "700 gold coins"),
    ("forms", {}, "3/12 36/100", None, "dust"),
    ("forms", {}, "4/12 1/6", None, "a bell for someone else"),
    ("forms", {}, "4/12 2/6", None, "nothing"),
    ("forms", {}, "5/12 4/4 2/4", None, "a crown or a bell"),
    ("forms", {}, "6/12 1/2", None, "a key of bone"),
    ("forms", {}, "7/12 4/4 1/4", None, "Big Goat"),
    ("forms", {}, "8/12 12/12", None, "(“Forms” has no row for 12. The page is torn.)!"),
    ("forms", {}, "12/12", None, "NotInSource: “Forms” has no row for 12. The page is torn."),
    ("forms", {}, "9/12 25/100", None, "Rain: 25% (yes)"),
    ("forms", {}, "10/12 1/100 3/6 5/6", None, "A wet floor.\n- 35"),
    ("beasts", {"by": "coast"}, "4/4 1/4", None, "Big Crab"),
    ("beasts", {"by": "coast", "modifier": 1}, "4/4", None, "Roc"),
    ("beasts", {"by": "coast", "modifier": 9}, "4/4", None, "Roc"),
    ("topic", {}, "4/4 2/6", None, "Each day brings a crown and 2 coins."),
]


def test_each_form_gives_its_words(both):
    answers = both([(name, options, shares_of(dice), path) for name, options, dice, path, _ in CASES])
    assert [answer["text"] for answer in answers] == [case[-1] for case in CASES]


def test_the_packages_agree_on_random_dice(both):
    rng = Random(15)
    names = ["encounters", "forms"] * 20 + ["hydra"]
    both([(name, {}, [rng.random() for _ in range(1100)], rng.choice([None, []])) for name in names])


def test_every_part_is_kept(demo):
    result = demo.encounters.roll(Shares(shares_of("4/6 2/4 3/4 1/4")))
    assert (result.total, result.row, result.cut_short) == (4, demo.encounters["goblins"], False)
    assert [(part.kind, part.label, part.total, part.text, part.row, part.parts) for part in result.parts] == [
        ("dice", "2d4", 5, "5", None, ()),
        ("table", "Trinkets", 1, "a bell", demo.trinkets["bell"], ()),
    ]
    assert pickle.loads(pickle.dumps(result)) == result
    assert demo.trinkets.roll(rolled=4) == TableRoll(total=4, row=demo.trinkets["crown"])


def test_a_cell_is_filled_in_and_can_be_rolled_again(demo):
    result = demo.encounters.roll(Shares(shares_of("2/6 3/4")))
    assert result.cells["loot"].text == "3 nails"
    assert result.again(result.cells["loot"].parts[0], Shares(shares_of("1/4"))).cells["loot"].text == "1 nails"
    with pytest.raises(RulesError, match="no part of this roll"):
        result.again(demo.trinkets.roll())


def test_a_table_with_several_columns_must_be_told_which(demo):
    with pytest.raises(RulesError, match="`by` must be one of coast, hills"):
        demo.beasts.roll()


def test_text_stays_plain(demo):
    texts = [demo.forms[id].text for id in ("several", "different", "chance", "plus", "column")]
    assert texts == [
        "d4-1 × Trinkets",
        "3 different Trinkets",
        "35% chance of 2d6*100 gold coins, else dust",
        "Trinkets +2 or Trinkets -3",
        "Beasts (Hills)",
    ]


def _depth(answer):
    return 1 + max(map(_depth, answer["parts"]), default=0)


def _table_rolls(answer):
    return bool(answer["row"]) + sum(map(_table_rolls, answer["parts"]))


def test_a_roll_that_meets_a_limit_ends_and_says_so(both):
    high = [0.9] * 1100
    hydra, many, drone = both(
        [("hydra", {}, high, None), ("forms", {"rolled": 11}, high, None), ("drone", {}, high, None)]
    )
    for answer in (hydra, many, drone):
        assert answer["cut_short"]
        assert answer["text"].endswith(" (cut short)")
    assert (_depth(hydra), _table_rolls(hydra)) == (52, 1000)  # the table, 50 levels, and what was left unrolled
    assert _table_rolls(many) == 999
    assert _table_rolls(drone) == 4


def test_rows_that_may_not_repeat_keep_their_proportions(demo):
    rng = Random(1)
    orders = Counter(
        tuple(part.row.id for part in demo.forms.roll(rng, rolled=2).parts[0].parts[:2]) for _ in range(3000)
    )
    exact = {("bell", "key"): 1 / 4, ("key", "bell"): 1 / 6, ("key", "crown"): 1 / 12}
    assert {pair: orders[pair] / 3000 for pair in exact} == pytest.approx(exact, abs=0.025)
    assert all(first != second for first, second in orders)


def test_each_row_has_its_chance(project):
    tables = project.games["demo"].tables
    assert row_chances(tables["trinkets"], "roll") == {"bell": 0.5, "key": 0.25, "crown": 0.25}
    assert row_chances(tables["beasts"], "hills") == {"goat": Fraction(3, 4), "again": 0.25, "roc": 0}


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("text", ["[[roll:2 loop]]", "[[roll:d2-1 loop]]", "[[roll:99% chance of [[roll:loop]]]]"])
def test_a_loop_that_can_end_is_no_error(tmp_path, text, format):
    last = "Out" if text == "[[roll:2 loop]]" else text
    rows = f'[{{id: a, name: A, roll: 1, text: "{text}"}}, {{id: b, name: B, roll: 2, text: "{last}"}}]'
    topic = f"title: T\ntables:\n  loop: {{title: L, die: d2, columns: {{roll: {{type: range}}}}, rows: {rows}}}\n"
    assert compile_rules(write_game(tmp_path, topic, format)).diagnostics == ()


def test_only_a_game_that_rolls_imports_the_code(project, shipped_project, shipped_packages):
    assert not any(table.die for table in shipped_project.games["a-new-pie"].tables.values())
    assert "rolling/tables" not in (shipped_packages / "js/a-new-pie.js").read_text("utf-8")
