"""The JSON of Foundry VTT, 5etools and Datasworn."""

import json

import pytest


def texts_or_names(desk, table):
    return [text or name for text, name in zip(desk.column("text", table), desk.column("name", table), strict=True)]


def test_foundry_old_and_new(desk):
    old = {
        "_id": "aaaaaaaaaaaaaaaa",
        "name": "Gems",
        "formula": "2d4",
        "results": [
            {"_id": "x" * 16, "type": "pack", "text": "jet", "documentId": "y" * 16, "range": [2, 5]},
            {
                "type": 0,
                "text": "<p>[[/r 1d4x]]{some} <b>opals</b> &amp; @Item[zzzzzzzzzzzzzzzz]{dust}</p>",
                "range": [6, 8],
            },
        ],
    }
    new = {
        "name": "Chests",
        "formula": "1d4",
        "description": "<p>Roll <em>once</em>.</p>",
        "results": [
            {"type": "document", "name": "Gems", "documentUuid": "RollTable.aaaaaaaaaaaaaaaa", "range": [1, 2]},
            {"type": "text", "name": "Coins", "description": "<p>[[2d6]] of them</p>", "range": [2, 3]},
            {"type": "text", "name": "", "description": "@UUID[RollTable.bbbbbbbbbbbbbbbb]{Traps}", "range": [4, 4]},
        ],
    }
    said = desk.bring_all(f"{json.dumps(old)}\n{json.dumps(new)}\n", "pack.db")
    assert (str(desk.table("gems").die), desk.table("chests").text.written) == ("2d4", "Roll *once*.")
    assert texts_or_names(desk, "gems") == ["jet", "[[roll:1d4!|some]] **opals** & dust"]
    assert desk.column("roll", "chests") == ["1", "2", "3", "4"]
    assert texts_or_names(desk, "chests") == [
        "[[roll:gems|Gems]]",
        "[[roll:gems|Gems]]; Coins: [[roll:2d6]] of them",
        "Coins: [[roll:2d6]] of them",
        "Traps",
    ]
    assert "A roll on `traps` stays as words" in said


def test_rows_past_the_die_are_named_and_kept(desk):
    results = [{"text": "Low", "range": [1, 4]}, {"text": "High", "range": [5, 6]}]
    said = desk.bring(json.dumps({"name": "A", "formula": "1d4", "results": results}), file="a.json")
    assert "The rows run past the d4" in said
    assert (str(desk.table().die), desk.table().modifier.high) == ("d4", 2)


def test_a_formula_that_cannot_be_carried_is_named(desk):
    table = {"name": "A", "formula": "1d2 + @luck", "results": [{"text": "Low", "range": [1, 2]}]}
    assert "`1d2 + @luck`" in desk.refused(json.dumps(table), file="a.json")
    desk.bring(json.dumps(table), "--die", "d2", file="a.json")


def test_5etools(desk):
    rows = [
        ["01–50", "{@dice 1d4} {@creature wolf|MM|wolves}, {@i hungry}"],
        [{"type": "cell", "roll": {"min": 51, "max": 99}}, "Roll twice on the {@table Smells|Own} table"],
        ["00", {"type": "entries", "name": "Lair", "entries": ["A {@dc 12} check, {@chance 25}."]}],
    ]
    document = {
        "_meta": {"sources": [{"json": "Own", "full": "Own Book", "authors": ["B. Writer"]}]},
        "spell": [{"name": "Spark", "level": 0}],
        "table": [
            {"name": "Woods", "source": "Own", "page": 7, "colLabels": ["{@dice d100}", "Met"], "rows": rows},
            {"name": "Smells", "source": "Own", "colLabels": ["1d2", "Smell"], "rows": [["1", "Tar"], ["2", "Hay"]]},
        ],
    }
    said = desk.bring_all(json.dumps(document), "brew.json")
    assert desk.column("roll", "woods") == ["1-50", "51-99", "100"]
    assert texts_or_names(desk, "woods") == [
        "[[roll:1d4]] wolves, *hungry*",
        "[[roll:2 smells|Roll twice on the Smells table]]",
        "**Lair.** A DC 12 check, [[roll:25%]].",
    ]
    assert (str(desk.table("woods").source), desk.game().credit.plain) == ("Own Book, p. 7", "Own Book, by B. Writer")
    assert "Not carried: `spell`" in said
    desk.bring(json.dumps(document), file="brew.json", table="spell")
    assert desk.column("level", "spell") == ["0"]


def oracle(name, *rows):
    return {"_id": f"oracle_rollable:own/wild/{name.lower()}", "name": name, "dice": "1d4", "rows": list(rows)}


def row(low, high, text, **more):
    return {"roll": low and {"min": low, "max": high}, "text": text, **more}


def package(**oracles):
    return {
        "_id": "own",
        "datasworn_version": "0.1.0",
        "title": "Own Wilds",
        "authors": [{"name": "C. Maker"}],
        "license": "https://example.org/licence",
        "oracles": {"wild": {"name": "The wild", "contents": oracles}},
        "moves": {"travel": {"name": "Travel", "rolls": [{"label": "a"}]}},
    }


def test_datasworn(desk):
    tree = "oracle_rollable:own/wild/tree"
    places = oracle(
        "Place",
        row(None, None, "Home"),
        row(1, 1, "A grove", template={"text": f"A grove of {{{{text>{tree}}}}}"}, oracle_rolls=[{"oracle": tree}]),
        row(2, 2, f"Under an [old tree](datasworn:{tree})", oracle_rolls=[{"oracle": tree}]),
        row(3, 3, "A [storm](datasworn:move:own/weather)", oracle_rolls=[{"oracle": "oracle_rollable:other/sky"}]),
        row(4, 4, "Roll twice", oracle_rolls=[{"number_of_rolls": 2, "duplicates": "reroll"}]),
    )
    said = desk.bring_all(json.dumps(package(place=places, tree=oracle("Tree", row(1, 4, "oak")))), "own.json")
    game = desk.game()
    assert desk.column("roll", "place") == ["", "1", "2", "3", "4"]
    assert texts_or_names(desk, "place") == [
        "Home",
        "A grove of [[roll:tree|Tree]]",
        "Under an [[roll:tree|old tree]]",
        "A storm: Sky",
        "[[roll:2 different place|Roll twice]]",
    ]
    assert (game.topics["wild"].title, game.topics["wild"].contents) == ("The wild", ("place", "tree"))
    assert (game.credit.plain, game.licence.plain) == ("Own Wilds, by C. Maker", "https://example.org/licence")
    assert "Not carried: `moves`" in said
    assert desk.run("roll", "demo", "place", "--rolled", "1").out == "A grove of oak\n"


def test_a_package_of_hundreds_of_oracles(desk):
    oracles = {
        f"t{n}": oracle(f"T{n}", row(1, 4, "Go", oracle_rolls=[{"oracle": f"oracle_rollable:own/wild/t{n + 1}"}]))
        for n in range(300)
    }
    desk.bring_all(json.dumps(package(**oracles)), "own.json")
    assert len(desk.game().tables) == 300
    assert desk.column("text", "t7") == ["Go: [[roll:t8]]"]


def test_a_game_that_exists_gets_the_credit_as_a_note(desk):
    desk.topic("title: Things\n")
    desk.bring_all(json.dumps(package(tree=oracle("Tree", row(1, 4, "oak")))), "own.json")
    [note] = desk.table("tree").notes
    assert (note.credit, note.text.plain) == ("Own Wilds, by C. Maker", "Licence: https://example.org/licence")


@pytest.mark.parametrize("flags", [["--only", "text"], ["--skip", "icon"]])
def test_a_flag_that_names_a_key_of_the_file_reads_plain_objects(desk, flags):
    said = desk.bring(json.dumps(package(tree=oracle("Tree", row(1, 4, "oak", icon="a")))), *flags, file="own.json")
    assert "Datasworn" not in said
    assert desk.column("name") == ["oak"]
