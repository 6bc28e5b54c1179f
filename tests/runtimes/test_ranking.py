"""`search` in the two packages."""

import json
import subprocess
import sys
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import BadInput
from rulebinder.runtimes.python.ranking import names, ranked
from rulebinder.runtimes.python.search import search
from rulebinder.runtimes.python.spelling import edit_distance
from rulebinder.verify.loading import loaded
from support.games import run_node, write_game, write_packages
from support.queries import queries

NAMES = [
    *("Will", "Will save", "Might", "The", "Épée", "Straße", "Faith's Reward", "M.DEF", "Fire", "Hire", "Fireball"),
    *("+2 to one", "−2 to one", "Plot Twist!", "Darkvision", "Огненный шар", "火の玉", "⚔", "𠮷野家の剣", "Major"),
    *("ガード", "カード", "カート", "किला", "केला", "कील", "Año", "Ano", "שָׁלוֹם", "سَيْف"),
]
FIRST = {
    "will": "Will",
    "  MIGHT\t": "Might",
    "the": "The",
    "epee": "Épée",
    "E\u0301PE\u0301E": "Épée",
    "strasse": "Straße",
    "faith’s reward": "Faith's Reward",
    "faiths": "Faith's Reward",
    "mdef": "M.DEF",
    "ＦＩＲＥ": "Fire",
    "fir": "Fire",
    "-2 to one": "−2 to one",
    "+2 to oen": "+2 to one",
    "save will": "Will save",
    "pt": "Plot Twist!",
    "vision": "Darkvision",
    "firebal": "Fireball",
    "frieball": "Fireball",
    "twsit polt": "Plot Twist!",
    "ОГНЕНЫЙ": "Огненный шар",
    "玉": "火の玉",
    "⚔": "⚔",
    "野𠮷家の剣": "𠮷野家の剣",
    **{name: name for name in ("ガード", "カード", "カート", "किला", "केला", "कील", "Año", "Ano")},
    "ｶｰﾄﾞ": "カード",
    "के": "केला",
    "שלום": "שָׁלוֹם",
    "سيف": "سَيْف",
    "spells major": "Major",
    "spells": "Spells",
}
NOTHING = ["", " ", "?!", ".*", "(", "\\", "zzzz", "fxrx", "constructor", "\0", "\ud800", "q" * 10**6, "q " * 10**5]


@pytest.fixture(scope="module")
def spells(tmp_path_factory):
    """The module of a game with awkward names, and the folder of its packages."""
    folder = tmp_path_factory.mktemp("spells")
    rows = [{"id": f"spell-{place}", "name": name} for place, name in enumerate(NAMES)]
    topic = {"title": "Magic", "tables": {"spells": {"title": "Spells", "columns": {}, "rows": rows}}}
    project = compile_rules(write_game(folder / "rules", json.dumps(topic, ensure_ascii=False))).require()
    with loaded([project.games["demo"]]) as modules:
        yield modules["demo"], write_packages(project, folder)


def javascript_hits(packages, module, asked):
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ search }} from "./{module}.js";
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((query) => search(query))));
    """
    return json.loads(run_node(script, packages / "js", asked))


@pytest.mark.parametrize("query", FIRST)
def test_the_first_hit(spells, query):
    assert spells[0].search(query)[0].name == FIRST[query]


def test_nonsense_finds_nothing(spells):
    assert not any(map(spells[0].search, NOTHING))


def test_guesses_give_way_to_a_name_typed_in_full(spells):
    assert [hit.name for hit in spells[0].search("fire")] == ["Fire", "Fireball"]
    assert [hit.name for hit in spells[0].search("wire")] == ["Fire", "Hire", "Fireball"]


def test_a_typo_is_what_edit_distance_says():
    random = Random(1)
    for _ in range(3000):
        query, name = ("".join(random.choices("abc", k=random.randint(3, 5))) for _ in range(2))
        is_found = bool(ranked(query, [names([name], "")]))
        starts = [name[:end] for end in range(len(name))] if len(query) > 3 else []
        assert is_found == (query in name or any(edit_distance(query, each) <= 1 for each in (name, *starts)))


def test_every_kind_of_entry_is_found(demo):
    wanted = {
        "lake": ("row", "surfaces/water", demo.surfaces["water"]),
        "heights": ("table", "fall_heights", demo.fall_heights),
        "falling damage": ("calculator", "fall", demo.meta.calculators["fall"]),
        "climbing": ("procedure", "climbing", demo.climbing),
        "at the top": ("step", "climbing/top", demo.climbing["top"]),
        "heroes": ("topic", "topic:heroes", demo.meta.topics["heroes"]),
        "demo": ("game", "", demo.meta),
    }
    assert {query: (hit.kind, hit.key, hit.entry) for query in wanted for hit in demo.search(query, limit=1)} == wanted
    assert demo.search("lake")[0].to_dict() == {
        "game": "demo",
        "kind": "row",
        "id": "water",
        "key": "surfaces/water",
        "name": "Water",
        "within": "Surfaces",
        "matched": "lake",
        "url": "demo/falling/#surfaces-water",
    }


def test_bad_arguments(demo, demo_packages):
    for query, limit in ((None, 1), (b"a", 1), ("a", -1), ("a", 1.5), ("a", True)):
        with pytest.raises(BadInput):
            demo.search(query, limit=limit)
    script = """
        import assert from "node:assert/strict";
        import { BadInput, search, surfaces } from "./demo.js";
        for (const [query, limit] of [[null, 1], ["a", -1], ["a", 1.5]]) {
          assert.throws(() => search(query, { limit }), BadInput);
        }
        console.log(search("lake")[0].entry === surfaces.water, search("h", { limit: 2 }).length);
    """
    assert run_node(script, demo_packages / "js") == "true 2\n"


def test_nothing_is_loaded_before_it_is_needed(shipped_packages):
    code = """if True:
        import sys, tabletop_rules
        from tabletop_rules import fabula_ultima
        has = lambda *names: print(*(f"tabletop_rules.{name}" in sys.modules for name in names))
        has("_runtime.search", "_runtime.ranking")
        print(fabula_ultima.search("mig")[0].name)
        has("_runtime.search", "a_new_pie")
        print(tabletop_rules.search("dwarves")[0].game)
    """
    printed = subprocess.check_output([sys.executable, "-S", "-E", "-c", code], cwd=shipped_packages / "python")
    assert printed.decode().splitlines() == ["False False", "MIG", "True False", "a-new-pie"]


def test_the_twins_agree_on_awkward_queries(spells):
    module, packages = spells
    random = Random(2)
    asked = [*FIRST, *NOTHING, *NAMES, *(query.typo for query in queries(NAMES * 20))]
    asked += ["".join(random.choices("".join(NAMES) + "İıſΣς\u00a0\u2028_²", k=3)) for _ in range(300)]
    assert javascript_hits(packages, "demo", asked) == [[hit.to_dict() for hit in module.search(q)] for q in asked]


def test_the_twins_agree_on_the_shipped_games(shipped_project, shipped_games, shipped_packages):
    titles = [entry.title for game in shipped_project.games.values() for entry in game.entries.values()]
    asked = [text for name, typo in queries(titles[::25]) for text in (name, typo, name[:3])]
    games = [module.meta for module in shipped_games.values()]
    expected = [[hit.to_dict() for hit in search(games, query, 10)] for query in asked]
    assert javascript_hits(shipped_packages, "index", asked) == expected
