"""Puts the same questions to both packages. A question is (game, calculator, method, values)."""

import json
from pathlib import Path

from rulebinder.runtimes.python import Odds, RulesError
from rulebinder.runtimes.python.frozen import plain
from support.games import run_node


def _explain(calculator, values):
    result = calculator.run(values)
    working = result.explain().to_dict()
    return {part: working[part] for part in ("steps", "notes", "text")} | {"summary": str(result)}


def _partial_odds(calculator, values):
    found = calculator.partial_odds(values)
    return {"chances": _exactly(found.chances), **_exactly({"unanswered": found.unanswered})}


def _exactly(odds):
    """JSON from JavaScript has digits in a string for a chance that no double holds."""
    data = Odds(**odds).to_dict()
    for chance in (chance for chances in data.values() for chance in chances.values()):
        if chance["denominator"] >= 2**53:
            chance.update({part: str(number) for part, number in chance.items()})
    return data


_ASK = {
    "run": lambda calculator, values: calculator.run(values).to_dict(),
    "explain": _explain,
    "in_words": lambda calculator, values: calculator.in_words(calculator.run(values)).to_dict(),
    "odds": lambda calculator, values: _exactly(calculator.odds(values)),
    "partial_odds": _partial_odds,
    "dice": lambda calculator, values: {name: str(dice) for name, dice in calculator.dice(values).items()},
    "parse": lambda calculator, texts: {name: plain(value) for name, value in calculator.parse(texts).items()},
}


def python_answer(modules, question):
    game, name, method, values = question
    try:
        return _ASK[method](modules[game].meta.calculators[name], values)
    except RulesError as error:
        details = {part: getattr(error, part, "") for part in ("input", "reason")}
        return {"error": type(error).__name__, "message": str(error), **details}


def javascript_answers(packages, questions):
    script = Path(__file__).with_name("twin.js").read_text(encoding="utf-8")
    data = [[*question[:3], {name: plain(value) for name, value in question[3].items()}] for question in questions]
    return json.loads(run_node(script, packages / "js", data))


def assert_twins_agree(modules, packages, questions):
    """Gives the answers that they share."""
    answers = javascript_answers(packages, questions)
    for question, answer in zip(questions, answers, strict=True):
        assert python_answer(modules, question) == answer, question
    return answers
