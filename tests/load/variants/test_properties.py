"""An empty variant is its base, and any variant is the same game written out in full."""

import json
from copy import deepcopy
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.runtimes.python import RulesError
from rulebinder.verify.cases import cases
from rulebinder.verify.loading import loaded
from rulebinder.verify.values import as_plain
from support.games import ROOT, write_files
from support.variants import settings

GAMES = sorted(path.parent for folder in ("rules", "examples") for path in (ROOT / folder).glob("*/game.yaml"))
BASES = [path for path in GAMES if "extends:" not in (path / "game.yaml").read_text("utf-8")]


def answers(game, inputs_from, most):
    """What each calculator gives for some of its cases."""
    found = []
    with loaded([game]) as modules:
        for name, running in modules[game.id].meta.calculators.items():
            calculator = inputs_from.calculators[name]
            for _, case in zip(range(most), cases(calculator, running.dice), strict=False):
                try:
                    result = running.run(case, Random(0))
                    found.append({output: as_plain(getattr(result, output)) for output in calculator.outputs})
                except RulesError as error:
                    found.append(str(error))
    return found


def published(project, id):
    """The game's JSON, but for what says which game it is."""
    data = json.loads(game_json(project, project.games[id]).replace(f"{id}/", "GAME/"))
    return {key: value for key, value in data.items() if key not in ("id", "title", "aliases", "extends")}


@pytest.mark.parametrize("folder", BASES, ids=lambda path: path.name)
def test_an_empty_variant_gives_the_bases_answers(folder, tmp_path):
    files = {f"base-game/{path.relative_to(folder)}": path.read_bytes() for path in folder.rglob("*.*")}
    rules = write_files(tmp_path, files | {"empty-one/game.yaml": settings("base-game", format=1)})
    project = compile_rules(rules, thorough=False).require()
    base, empty = project.games.values()
    assert published(project, "empty-one") == published(project, "base-game")
    assert answers(empty, base, 20) == answers(base, base, 20) != []


def random_game(random):
    rows = [{"id": f"r{n}", "name": f"R{n}", "band": n * 10, "a": random.randint(1, 9), "b": n} for n in range(4)]
    for row in rows:
        row["band"] = f"{row['band']}-{row['band'] + 9}"
    columns = {"band": {"type": "range"}, "a": {"type": "integer"}, "b": {"type": "integer", "default": 5}}
    calculator = {
        "title": "C",
        "inputs": {"item": {"type": "row", "table": "items"}, "n": {"type": "integer", "min": 0, "max": 2}},
        "rolls": {"luck": "d2"},
        "outputs": {"x": {"formula": "item.a + bonus", "label": "Ex"}, "y": "item.b * n + luck"},
    }
    table = {"title": "Items", "columns": columns, "rows": rows}
    return {"title": "T", "constants": {"bonus": 1}, "tables": {"items": table}, "calculators": {"c": calculator}}


def random_changes(random, whole):
    """Changes the game in place, and gives a variant's file that says the same."""
    rows, calculator = whole["tables"]["items"]["rows"], whole["calculators"]["c"]
    own_rows, own_calculator, number = {}, {"outputs": {}}, random.randint(2, 99)
    patch = {"remove": [], "tables": {"items": {}}, "calculators": {"c": own_calculator}}

    def change(row, **cells):
        own_rows.setdefault(row["id"], {"id": row["id"]}).update(cells)
        row.update(cells)

    if random.random() < 0.4 and len(rows) > 2:
        patch["remove"].append(f"items/{rows.pop(random.choice([0, -1]))['id']}")
    for row in random.sample(rows, random.randint(0, 2)):
        change(row, **random.choice([{"a": random.randint(1, 99)}, {"b": None}, {"name": f"N{number}", "b": number}]))
    place = random.randrange(len(rows))
    low, high = map(int, rows[place]["band"].split("-"))
    if random.random() < 0.6 and high > low:
        change(rows[place], band=f"{low + 1}-{high}")
        rows.insert(place, {"id": f"new{low}"})
        change(rows[place], name="New", band=f"{low}-{low}", a=number)
    if random.random() < 0.4:
        patch["constants"] = whole["constants"] = {"bonus": number}
    if random.random() < 0.4:
        own_calculator["outputs"]["x"] = calculator["outputs"]["x"]["formula"] = f"item.a * {number} - bonus"
    if random.random() < 0.4:
        own_calculator["outputs"][f"z{number}"] = calculator["outputs"][f"z{number}"] = f"n + {number}"
    if random.random() < 0.4:
        own_calculator["rolls"] = calculator["rolls"] = {"luck": random.choice(["d3", "2d2"])}
    if random.random() < 0.4:
        own_calculator["inputs"] = {"n": {"max": 3}}
        calculator["inputs"]["n"]["max"] = 3
    patch["tables"]["items"]["rows"] = random.sample(list(own_rows.values()), len(own_rows))
    return deepcopy(patch)


@pytest.mark.parametrize("seed", range(25))
def test_a_variant_is_the_same_game_written_out_in_full(seed, tmp_path):
    random = Random(seed)
    whole = random_game(random)
    files = {
        "v0/game.yaml": "format: 2\ntitle: G",
        "v0/t.yaml": json.dumps(whole),
        "full/game.yaml": "format: 2\ntitle: G",
    }
    depth = random.randint(1, 3)
    for level in range(1, depth + 1):
        files[f"v{level}/game.yaml"] = settings(f"v{level - 1}", format=random.choice([1, 2]))
        files[f"v{level}/t.yaml"] = json.dumps(random_changes(random, whole))
    project = compile_rules(write_files(tmp_path, files | {"full/t.yaml": json.dumps(whole)})).require()
    full, variant = project.games["full"], project.games[f"v{depth}"]
    assert published(project, variant.id) == published(project, "full")
    assert answers(variant, full, 200) == answers(full, full, 200)
