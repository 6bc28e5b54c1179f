import json
import re

import pytest

from support.games import ROOT


@pytest.fixture
def roll(cli):
    return lambda *words: cli("roll", "cookbook", *words, "--rules", ROOT / "examples")


def test_a_seed_repeats_the_results_one_to_a_line(roll):
    status, out, err = roll("hoards", "--times", 300, "--seed", 7)
    assert (status, err) == (0, "")
    assert out == roll("hoards", "--times", 300, "--seed", 7)[1] != roll("hoards", "--times", 300, "--seed", 8)[1]
    gem = "(an agate|a pearl|a ruby)"
    assert all(re.fullmatch(rf"(no|\d+00) coins, and {gem}(, {gem}){{0,3}}", line) for line in out.splitlines())
    # Five hoards in six are small, and 65% of those have no coins.
    assert out.count("no coins") / 300 == pytest.approx(5 / 6 * 0.65, abs=0.08)


def test_json_has_a_line_for_each_result(roll):
    results = [json.loads(line) for line in roll("wandering", "--rolled", 3, "--times", 2, "--json")[1].splitlines()]
    assert len(results) == 2
    for result in results:
        assert (result["total"], result["row"]) == (3, "goblins")
        assert result["text"] == f"{result['parts'][0]['total']} goblins"


def test_a_modifier_and_a_column(roll):
    assert roll("wandering", "--rolled", 6, "--modifier", 3)[1] == "a young dragon · Danger: 6\n"
    assert roll("beasts", "--rolled", 40, "--by", "Hills")[1:] == ("a goat\n", "")
    assert roll("beasts", "--rolled", 80)[1:] == ("a gull\n", "Rolling by `coast`. --by chooses among coast, hills.\n")


def test_one_part_is_rolled_again_and_the_rest_stays(roll):
    first = roll("hoards", "--rolled", 6, "--seed", 1, "--parts")[1].splitlines()
    again = roll("hoards", "--rolled", 6, "--seed", 1, "--parts", "--again", 1)[1].splitlines()
    assert first[1].startswith("  [1] 2d6*1000 → ")
    assert (first[1] == again[1], first[2:] == again[2:]) == (False, True)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["horde"], 1, "did you mean `hoards`"),
        (["gems", "--rolled", 7], 1, "d6 cannot show 7"),
        (["beasts", "--by", "sea"], 1, "no column of rolls `sea`"),
        (["gems", "--seed", 1, "--again", 1], 1, "no part 1"),
        (["gems", "--times", 0], 2, "--times takes"),
        (["gems", "--again", 1], 2, "give --seed"),
    ],
)
def test_refusals(roll, words, status, message):
    found, out, err = roll(*words)
    assert (found, out) == (status, "")
    assert message in err


def test_it_lists_the_tables_that_roll(roll):
    assert "wandering: Wandering monsters (d6)\n" in roll()[1]


def test_show_gives_each_chance(cli):
    out = cli("show", "cookbook", "gems", "--rules", ROOT / "examples")[1]
    assert re.findall(r"[\d.]+%", out) == ["50.0%", "33.3%", "16.7%"]


def test_00_is_the_highest_face_of_percentile_dice(roll):
    assert roll("beasts", "--rolled", "00", "--parts")[1].startswith("100: ")
