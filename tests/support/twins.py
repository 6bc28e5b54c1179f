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


_ASK = {
    "run": lambda calculator, values: calculator.run(values).to_dict(),
    "explain": _explain,
    "in_words": lambda calculator, values: calculator.in_words(calculator.run(values)).to_dict(),
    "odds": lambda calculator, values: Odds(**calculator.odds(values)).to_dict(),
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
