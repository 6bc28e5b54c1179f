"""The generated Python package, as a program uses it."""

import copy
import inspect
import itertools
import json
import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput, NotInSource, RulesError, UnknownId
from rulebinder.verify.loading import loaded
from support.games import write_game


def run_python(packages, code):
    """With nothing but the standard library and the package to import."""
    done = subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=packages / "python", capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


def test_tables(demo):
    water = demo.surfaces["water"]
    assert (water.factor, water.aliases, water.url) == (Fraction(1, 10), ("lake",), "demo/falling/#surfaces-water")
    assert str(water.source) == "Demo Rulebook, p. 12"
    assert [row.id for row in demo.surfaces] == ["stone", "water"]
    assert (len(demo.surfaces), "water" in demo.surfaces, water in demo.knacks) == (2, True, False)
    assert demo.surfaces.get("lava") is None


def test_ranges_include_both_ends(demo):
    found = [demo.fall_heights.at(feet).id for feet in (0, 9, 10, 49, 50, 400)]
    assert found == ["low", "low", "high", "high", "deadly", "deadly"]
    with pytest.raises(NotInSource, match="The book stops at 400 feet"):
        demo.fall_heights.at(401)
    for wrong in (-1, 9.5, True, "9", None, -(10**5000)):
        with pytest.raises(BadInput):
            demo.fall_heights.at(wrong)


def test_references_picks_and_derived_cells(demo):
    cat, moth = demo.kin
    assert (cat.total, moth.total) == (3, 1)
    assert cat.extra.options == (demo.knacks["nimble"], demo.knacks["tough"])
    assert (moth.knacks[1].row, moth.knacks[1].parameters) == (demo.knacks["afraid"], ("Water", "fire"))
    assert (moth.notes[0].kind, moth.notes[0].printed) == ("erratum", "3")


def test_a_row_or_its_id(demo):
    assert demo.fall(feet=20, surface="water") == demo.fall(feet=20, surface=demo.surfaces["water"])
    assert demo.fall(feet=20, surface="water").damage == 3
    assert demo.fall(feet=20) != demo.fall(feet=20, braced=True)


def test_an_entry_stays_itself_in_a_pickle_or_a_copy(demo):
    meta = demo.meta
    entries = [meta, meta.topics["falling"], meta.calculators["fall"], demo.kin, demo.climbing, demo.climbing["top"]]
    for entry in [*entries, demo.tumble.odds]:
        assert pickle.loads(pickle.dumps(entry)) is copy.deepcopy(entry) is copy.copy(entry) is entry
    hits = demo.search("fall")
    assert {hit.kind for hit in hits} >= {"calculator", "step", "topic"}
    assert pickle.loads(pickle.dumps(hits)) == hits


def test_a_function_says_where_it_is_from(demo):
    assert (demo.fall.url, str(demo.fall.source), demo.fall.notes) == ("demo/falling/#fall", "Demo Rulebook, p. 12", ())
    assert demo.tumble.url == "demo/heroes/#tumble"


def test_tables_and_procedures_are_collections(demo):
    assert [row.id for row in reversed(demo.surfaces)] == ["water", "stone"]
    assert [step.id for step in reversed(demo.climbing)] == ["top", "drop", "grip", "reach"]
    assert [step in demo.climbing for step in ("top", demo.climbing.start, "stone")] == [True, True, False]


def test_a_whole_fraction_serves_as_an_integer(demo):
    three = demo.hero(chosen=["tough", "nimble"]).total
    assert (demo.fall_heights.at(three).id, repr(demo.fall(feet=three).feet)) == ("low", "3")
    for ask in (demo.fall_heights.at, lambda feet: demo.fall(feet=feet)):
        with pytest.raises(BadInput):
            ask(three / 2)


def test_values_are_frozen_picklable_and_plain(demo):
    row, result, odds = demo.kin["moth"], demo.hero(chosen=["winged", "tough"]), demo.tumble.odds(health=2)
    for value, field in ((row, "total"), (result, "total"), (odds, "state"), (row.knacks[0], "name")):
        with pytest.raises(AttributeError):
            setattr(value, field, 0)
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
        assert hash(copy.deepcopy(value)) == hash(value)
        assert json.loads(json.dumps(value.to_dict())) == value.to_dict()
    assert result.to_dict() == {"total": 3.5, "warnings": ["That is 0.5 over the budget."]}
    assert repr(demo.surfaces["water"]) == "SurfacesRow(id='water', name='Water', factor=Fraction(1, 10))"
    assert repr(demo.tumble(health=9, bruises=4)) == "TumbleResult(bruises=4, health_left=5, state='up')"


def test_rows_that_point_to_each_other_can_be_printed_and_pickled(shipped_games):
    rows = [row for game in shipped_games.values() for table in game.meta.tables.values() for row in table]
    assert all(repr(row.id) in repr(row) for row in rows)
    assert pickle.loads(pickle.dumps(rows)) == rows


@pytest.mark.parametrize("feet", [10.5, 10.0, True, "10", None, -1, 501, Fraction(21, 2), 10**5000], ids=type)
def test_bad_input(demo, feet):
    with pytest.raises(ValueError, match="`feet` must be a whole number from 0 to 500") as caught:
        demo.fall(feet=feet)
    assert (type(caught.value), caught.value.input) == (BadInput, "feet")


def test_unknown_id(demo):
    with pytest.raises(KeyError, match='Did you mean "water"') as caught:
        demo.surfaces["watre"]
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.suggestions, str(error)) == (UnknownId, ("water",), str(caught.value))
    assert all(issubclass(kind, RulesError) for kind in (UnknownId, BadInput, NotInSource))
    assert issubclass(NotInSource, LookupError)


def test_a_row_of_another_table_is_refused(demo):
    with pytest.raises(BadInput, match="one of stone, water"):
        demo.fall(feet=1, surface=demo.knacks["tough"])


def test_lists_take_any_iterable_but_text_and_are_bounded(demo):
    assert demo.hero(chosen=(id for id in ("tough", "tough"))).total == 3
    for wrong in ("tough", itertools.repeat("tough"), ["tough"] * 31, 3, [["tough"]]):
        with pytest.raises(BadInput):
            demo.hero(chosen=wrong)


def test_the_working(demo):
    working = demo.fall(feet=20, surface="water").explain()
    raw, damage = working
    assert (raw.formula, raw.filled) == ("ceil(fall_heights.at(feet).base * surface.factor)", "ceil(30 * 0.1)")
    assert [(row.table, row.id) for row in raw.rows] == [("fall_heights", "high"), ("surfaces", "water")]
    assert (raw.value, damage.value) == (3, 3)
    assert str(working).startswith("Falling damage (Demo Rulebook, p. 12)\nRaw: ")


def test_the_working_shows_the_branch_that_was_taken(demo):
    assert [demo.fall(feet=20, braced=flag).steps[1].filled for flag in (True, False)] == ["floor(30 / 2)", "30"]
    assert demo.tumble(health=9, bruises=4).steps[2].filled == "… if 5 == 0 else 'up'"


@pytest.mark.parametrize(
    ("n", "filled"),
    [(0, "1 + (5 if (0 < 1))"), (1, "1 + (1 * 2 if 1 < 2)"), (2, "1 + (… if 2 < 2 else 2)"), (3, "1 + 7")],
)
def test_the_working_shows_the_test_that_decided(n, filled, tmp_path):
    topic = """
        title: T
        calculators:
          sums:
            title: Sums
            inputs: {n: {type: integer, min: 0, max: 9}}
            outputs:
              big: n > 2
              total: 1 + (7 if big else 5 if (n < 1) else n * 2 if n < 2 else n)
    """
    with loaded([compile_rules(write_game(tmp_path, topic)).require().games["demo"]]) as modules:
        assert modules["demo"].sums(n=n).steps[1].filled == filled


def test_the_working_keeps_the_brackets_in_names_and_text(tmp_path):
    topic = """
        title: T
        tables:
          spells: {title: Spells, rows: [{id: fire, name: Fire (2)}]}
        calculators:
          cast:
            title: Cast
            inputs: {spell: {type: row, table: spells}}
            outputs:
              same: spell.name == 'Ice (3)'
    """
    with loaded([compile_rules(write_game(tmp_path, topic)).require().games["demo"]]) as modules:
        assert modules["demo"].cast(spell="fire").steps[0].filled == "Fire (2).name == 'Ice (3)'"


def test_the_working_is_short(tmp_path):
    topic = f"""
        title: T
        calculators:
          sums:
            title: Sums
            inputs: {{number_of_heroes: {{type: integer, min: 0, max: 9}}}}
            values: {{many: "[n for n in range(number_of_heroes) if n > 5]"}}
            outputs: {{total: len(many){" + number_of_heroes" * 4}}}
    """
    with loaded([compile_rules(write_game(tmp_path, topic)).require().games["demo"]]) as modules:
        assert str(modules["demo"].sums(number_of_heroes=2).explain()) == "Sums\nTotal: len([]) + 2 + 2 + 2 + 2 = 8"
        assert [step.name for step in modules["demo"].sums(number_of_heroes=7).steps] == ["many", "total"]


def test_the_working_keeps_the_dice_that_were_rolled(demo):
    result = demo.tumble(health=99, flights=5)
    assert [step.value for step in result.steps] == [result.bruises, 99 - result.bruises, "up"]


def test_docstring(demo):
    assert "damage = floor(raw / 2) if braced else raw" in inspect.getdoc(demo.fall)
    assert "Source: Demo Rulebook, p. 12" in inspect.getdoc(demo.fall)


def test_meta_describes_inputs(demo):
    feet, surface, braced = demo.meta.calculators["fall"].inputs.values()
    assert (feet.type, feet.min, feet.max, feet.required) == ("integer", 0, 500, True)
    assert (surface.table, surface.options, surface.default) == ("surfaces", ("stone", "water"), "stone")
    assert (braced.type, braced.default, braced.required) == ("boolean", False, False)


def test_procedures(demo):
    grip = demo.climbing.start.branches[0].to
    assert [(branch.label, branch.to.id) for branch in grip.branches] == [("Yes", "top"), ("No", "drop")]
    assert demo.climbing["top"].branches == ()
    with pytest.raises(UnknownId):
        demo.climbing.step("summit")


def test_importing_one_game_loads_no_other_and_no_working(shipped_packages):
    code = """
import sys
from tabletop_rules import fabula_ultima
fabula_ultima.ritual(potency="major", area="large")
print(*sorted(name for name in sys.modules if name.startswith(("tabletop", "rulebinder")) and "_runtime" not in name))
"""
    assert run_python(shipped_packages, code) == "tabletop_rules tabletop_rules.fabula_ultima"


def test_the_package_stands_alone(demo_packages):
    code = """
import tabletop_rules as rules
print(list(rules.games), rules.games["demo"].title, rules.demo.fall(feet=60).steps[0].filled)
"""
    assert run_python(demo_packages, code) == "['demo'] Demo ceil(70 * 1)"
