"""Python and JavaScript give the same answers, working and errors."""

import json

from rulebinder.runtimes.python.frozen import plain
from rulebinder.verify.cases import cases
from support.games import run_node
from support.twins import assert_twins_agree, javascript_answers

EXPLAINED = 40
ODDS = 4


def sweep_questions(project, modules):
    for game in project.games.values():
        for name, calculator in game.calculators.items():
            swept = list(cases(calculator, modules[game.id].meta.calculators[name].dice))
            yield from ((game.id, name, "run", case) for case in swept)
            for case in swept[:: len(swept) // EXPLAINED + 1]:
                yield from ((game.id, name, method, case) for method in ("explain", "in_words"))
            for case in swept[:: len(swept) // ODDS + 1] if calculator.rolls else ():
                yield game.id, name, "odds", {key: case[key] for key in calculator.inputs}


def test_every_sweep_of_the_shipped_games(shipped_project, shipped_games, shipped_packages):
    questions = list(sweep_questions(shipped_project, shipped_games))
    answers = assert_twins_agree(shipped_games, shipped_packages, questions)
    answered = {question[:2] for question, answer in zip(questions, answers, strict=True) if "error" not in answer}
    assert answered == {(game.id, name) for game in shipped_project.games.values() for name in game.calculators}


def test_every_sweep_of_the_demo(demo_project, demo, demo_packages):
    answers = assert_twins_agree({"demo": demo}, demo_packages, list(sweep_questions(demo_project, {"demo": demo})))
    assert {answer.get("error") for answer in answers} == {None, "NotInSource", "BadInput"}


def test_javascript_meets_every_example(shipped_project, shipped_packages):
    """`check` runs them on Python."""
    examples = [
        ((game.id, name, "odds" if example.odds else "run", example.given), example)
        for game in shipped_project.games.values()
        for name, calculator in game.calculators.items()
        for example in calculator.examples
    ]
    answers = javascript_answers(shipped_packages, [question for question, _ in examples])
    for (question, example), answer in zip(examples, answers, strict=True):
        assert answer.get("error", "") == example.raises, question
        for name, chances in example.odds.items():
            for value, chance in chances.items():
                found = answer[name].get(value if isinstance(value, str) else json.dumps(plain(value)), {})
                assert (found.get("numerator", 0), found.get("denominator", 1)) == chance.as_integer_ratio(), question
        if not example.odds:
            assert {name: answer[name] for name in example.expect} == {k: plain(v) for k, v in example.expect.items()}


def test_wrong_inputs_meet_the_same_errors(demo, demo_packages):
    wrong = [
        ("fall", {}),
        ("fall", {"feet": 501}),
        ("fall", {"feet": 10.5}),
        ("fall", {"feet": "10"}),
        ("fall", {"feet": [10]}),
        ("fall", {"feet": 1, "fet": 1}),
        ("fall", {"feet": 1, "surface": "Wter"}),
        ("fall", {"feet": 1, "surface": "constructor"}),
        ("fall", {"feet": 1, "surface": 3}),
        ("fall", {"feet": 1, "braced": 1}),
        ("hero", {"chosen": "tough"}),
        ("hero", {"chosen": ["tough"] * 31}),
        ("hero", {"chosen": ["tuogh"]}),
        ("tumble", {"health": 1, "bruises": 5}),
        ("tumble", {"health": 1, "bruises": 21}),
    ]
    questions = [("demo", name, "run", values) for name, values in wrong]
    answers = javascript_answers(demo_packages, questions)
    assert all("error" in answer for answer in answers)
    assert_twins_agree({"demo": demo}, demo_packages, [one for one in questions if one[3] != {"feet": [10]}])


def test_typed_text_is_read_alike(demo, demo_packages):
    texts = ["7", " +7 ", "7.0", "7.", "14/2", "−0", "", "7.5", "1e1", "0x7", "٧", "7/0", ".", "-", "9" * 30]
    questions = [("demo", "fall", "parse", {"feet": text}) for text in texts]
    questions += [("demo", "fall", "parse", {"braced": text}) for text in ("Yes", "0", "maybe")]
    questions += [("demo", "hero", "parse", {"chosen": text}) for text in ("", "tough, tough,", "tough;winged")]
    answers = assert_twins_agree({"demo": demo}, demo_packages, questions)
    assert [answer.get("feet", "error" in answer) for answer in answers[:15]] == [7] * 5 + [0, False] + [True] * 8


def test_rows_hold_the_same_data(shipped_games, shipped_packages):
    script = """
        import { games } from "./index.js";
        const row = (each) => [each.to_dict(), each.url, `${each.source}`, each.notes, each.aliases];
        const tables = Object.values(games).flatMap((game) => Object.values(game.tables));
        console.log(JSON.stringify(tables.flatMap((table) => [...table].map(row))));
    """
    rows = [row for game in shipped_games.values() for table in game.meta.tables.values() for row in table]
    expected = [[row.to_dict(), row.url, str(row.source), plain(row.notes), list(row.aliases)] for row in rows]
    assert json.loads(run_node(script, shipped_packages / "js")) == expected
