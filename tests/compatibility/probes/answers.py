"""Answers the questions on standard input with the Python package that is named. answers.js is its twin."""

import json
import sys
from importlib import import_module

package = import_module(sys.argv[1])


def run(calculator, values):
    return calculator.run(values).to_dict()


def explain(calculator, values):
    result = calculator.run(values)
    working = result.explain().to_dict()
    return {"steps": working["steps"], "notes": working["notes"], "text": working["text"], "summary": str(result)}


def odds(calculator, values):
    return package.Odds(**calculator.odds(values)).to_dict()


def dice(calculator, values):
    return {
        name: {"count": one.count, "sides": one.sides, "bonus": one.bonus, "low": one.low, "high": one.high}
        for name, one in calculator.dice(values).items()
    }


def parse(calculator, texts):
    return run(calculator, calculator.parse(texts))


def row(table, id):
    found = table.row(id)
    return found.to_dict() | {"url": found.url}


def at(table, number):
    return table.at(number).id


def search(_, query):
    return package.search(query, limit=1)[0].to_dict()


METHODS = {method.__name__: method for method in (run, explain, odds, dice, parse, row, at, search)}


def answer(game_id, name, method, argument):
    game = package.games[game_id]
    subject = {**game.tables, **game.calculators}.get(name)
    try:
        return METHODS[method](subject, argument)
    except package.RulesError as error:
        details = {"input": getattr(error, "input", ""), "reason": getattr(error, "reason", "")}
        return {"error": type(error).__name__, "message": str(error), **details}
    except Exception as error:  # one lost name must not hide the other answers
        return {"crash": repr(error)}


print(json.dumps([answer(*question) for question in json.load(sys.stdin)]))
