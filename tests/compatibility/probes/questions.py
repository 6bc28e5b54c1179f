"""Prints a seeded sample of questions about the Python package that is named. Only record.py runs it."""

import json
import sys
from contextlib import suppress
from importlib import import_module
from random import Random

package = import_module(sys.argv[1])
SAMPLE_SIZE = int(sys.argv[2])
MOST_REFUSALS = 2


def random_item(input, rng):
    if input.type == "boolean":
        return rng.random() < 0.5
    if input.options:
        return rng.choice(input.options)
    last = int((input.max - input.min) / input.step)
    index = rng.choice([0, last, rng.randint(0, last), rng.randint(0, last), rng.randint(0, min(last, 20))])
    value = input.min + index * input.step
    return int(value) if value == int(value) else float(value)


def random_values(calculator, rng):
    """Most inputs of a long form keep their defaults, so that its requirements can be met."""
    share_given = min(0.8, 6 / max(1, len(calculator.inputs)))
    values = {}
    for name, input in calculator.inputs.items():
        if input.list and rng.random() < share_given:
            values[name] = [random_item(input, rng) for _ in range(rng.randint(1, min(3, input.max_items)))]
        elif not input.list and (input.required or rng.random() < share_given):
            values[name] = random_item(input, rng)
    rolls = {name: int(roll.min) for name, roll in calculator.rolls.items()}
    with suppress(package.RulesError):
        rolls = {name: dice.roll(rng) for name, dice in calculator.dice(values).items()}
    return values | rolls


def is_refused(calculator, values):
    try:
        calculator.run(values)
    except package.RulesError:
        return True
    return False


def sample(calculator):
    rng = Random(calculator.name)
    drawn = [random_values(calculator, rng) for _ in range(50 * SAMPLE_SIZE)]
    distinct = list({json.dumps(values): values for values in drawn}.values())
    answered = [values for values in distinct if not is_refused(calculator, values)]
    refused = [values for values in distinct if is_refused(calculator, values)]
    return answered[:SAMPLE_SIZE] + refused[:MOST_REFUSALS]


def questions(game):
    for name, table in game.tables.items():
        for row in table:
            yield game.id, name, "row", row.id
    for name, calculator in game.calculators.items():
        cases = sample(calculator)
        for values in cases:
            yield game.id, name, "run", values
        for values in cases[:2]:
            yield game.id, name, "explain", values
            if calculator.rolls:
                inputs = {key: value for key, value in values.items() if key not in calculator.rolls}
                yield game.id, name, "odds", inputs
                yield game.id, name, "dice", inputs


print(json.dumps([question for game in package.games.values() for question in questions(game)]))
