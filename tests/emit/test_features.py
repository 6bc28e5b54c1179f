"""Parts of the format that the manual's game leaves out, in both packages."""

import json
from fractions import Fraction

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput, NotInSource
from rulebinder.verify.cases import cases
from rulebinder.verify.loading import loaded
from support.games import ROOT, run_node, write_packages
from support.twins import assert_twins_agree

RULES = ROOT / "tests/emit/rules"


@pytest.fixture(scope="module")
def project():
    return compile_rules(RULES).require()


@pytest.fixture(scope="module")
def games(project):
    with loaded(list(project.games.values())) as modules:
        yield modules


@pytest.fixture(scope="module")
def packages(project, tmp_path_factory):
    return write_packages(project, tmp_path_factory.mktemp("packages"))


def test_twins_agree(project, games, packages):
    questions = [
        (game.id, name, method, case)
        for game in project.games.values()
        for name, calculator in game.calculators.items()
        for case in list(cases(calculator, games[game.id].meta.calculators[name].dice))[:300]
        for method in ("run", "explain")
    ]
    assert len(assert_twins_agree(games, packages, questions)) > 1000


def test_two_range_columns(games):
    climates = games["corners"].climates
    assert (climates.at(0, by="celsius").id, climates.at(33, by="fahrenheit").id) == ("cold", "mild")
    with pytest.raises(BadInput, match="one of celsius, fahrenheit"):
        climates.at(0)


def test_a_renamed_row_keeps_its_old_id(games, packages):
    game = games["corners"]
    assert game.climates["chilly"] is game.climates["cold"]
    assert game.pack(climate="chilly").weight == 9
    assert (
        run_node('import { climates } from "./corners.js"; console.log(climates.chilly.id)', packages / "js")
        == "cold\n"
    )


def test_inputs(games):
    pack = games["corners"].pack
    assert pack(climate="cold", share=0.1).weight == Fraction(9, 10)
    assert pack(climate="mild", extras=["rope", "rope", "rope"]).weight == 3
    assert pack(climate="mild", limit=1).weight == 1
    for wrong in ({"climate": "hot"}, {"share": 0.15}, {"share": float("nan")}, {"share": True}, {"die": 7}):
        with pytest.raises(BadInput, match=next(iter(wrong))):
            pack(**{"climate": "cold"} | wrong)
    with pytest.raises(NotInSource, match="no word on tents"):
        pack(climate="mild", extras=["tent"])


def test_a_result_has_only_the_notes_that_bear_on_it(games):
    def notes(result):
        return {note.text for note in result.notes}

    game = games["corners"]
    assert notes(game.pack(climate="mild")) == {"Always."}
    assert notes(game.pack(climate="cold")) == {"Always.", "On the cold weight.", "When heavy."}
    assert notes(game.trek(temperature=-5)) == {"Always.", "On the cold weight.", "When heavy."}


def test_presets_are_worked_out(project):
    presets = project.games["corners"].calculators["pack"].presets.rows
    assert [(preset.id, preset.given) for preset in presets] == [("winter", {"climate": "cold", "extras": ("rope",)})]


def test_a_link_in_a_parameter_is_a_mention_and_not_a_use(project):
    backlinks = project.games["corners"].backlinks
    assert [link.column for link in backlinks["climates/hot"] if link.origin == "kits/winter"] == [""]
    assert [link.column for link in backlinks["climates/cold"] if link.origin == "kits/winter"] == ["suits"]


def test_names_that_python_and_javascript_have_their_own_use_for(games, packages):
    result = games["names"].abs_of(int=-3, str="a", type="length", sum=[1, 2], list=True, self=1)
    assert result.to_dict() == {"bool": 3, "tuple": [2, 4], "max": 7, "dict": 2, "len": 2, "warnings": ["3 a"]}
    script = (
        'import { range } from "./names.js"; console.log(range.length, range.row("length").int, range.constructor.int)'
    )
    assert run_node(script, packages / "js") == "2 7 8\n"


def test_text_stays_text_in_both_packages(project, games, packages):
    text = project.games["hostile"].tables["things"].rows["one"].title
    assert all(part in text for part in ('"""', "*/", "${", "\\", "{{", "</script>"))
    game = games["hostile"]
    result = game.echo(word=text)
    assert [game.things["one"].name, game.things["one"].cell, result.said, game.meta.title] == [text] * 4
    assert text in game.echo.__doc__
    script = """
        import { echo, meta, things } from "./hostile.js";
        console.log(JSON.stringify([things.one.name, echo().said, meta.title]));
    """
    assert json.loads(run_node(script, packages / "js")) == [text] * 3
