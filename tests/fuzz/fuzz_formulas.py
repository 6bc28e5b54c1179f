"""Fuzzes the formula checker: python tests/fuzz/fuzz_formulas.py -max_total_time=300

A formula must either be refused with a diagnostic, or give code that answers and explains itself, raising nothing but
a RulesError.
"""

import json
import re
from contextlib import suppress
from random import Random

import atheris
from harness import fuzz

with atheris.instrument_imports(include=["rulebinder.formula", "rulebinder.emit.tracing", "rulebinder.emit.python"]):
    from rulebinder.compiler import compile_rules
    from rulebinder.emit import js
    from rulebinder.runtimes.python import RulesError
    from rulebinder.verify.loading import loaded

GAME = """\
title: T
tables:
  things:
    title: T
    columns:
      span: {type: range}
      cost: {type: number, optional: true}
      hit: {type: dice}
      mood: {type: choice, options: [up, down]}
      likes: {type: list, of: reference, table: things}
      extra: {type: pick, table: things, optional: true}
    rows:
      - {id: axe, name: Axe, span: ..3, cost: 1.5, hit: d6, mood: up, likes: [{row: bow, with: [a]}]}
      - {id: bow, name: Bow, span: 4-8, hit: 2d4+1, mood: down, extra: {choose: 1, from: [axe, bow]}}
calculators:
  twice: {title: T, inputs: {n: {type: integer, min: 0, max: 9}}, outputs: {value: 2 * n}}
  tried:
    title: T
    inputs:
      n: {type: integer, min: -9, max: 9}
      x: {type: number, min: -5, max: 5, optional: true}
      flag: {type: boolean}
      thing: {type: row, table: things}
      some: {type: list, of: integer, min: -6, max: 6, max_items: 4}
    outputs:
      answer: """
CASES = [
    {"n": 0, "flag": False, "thing": "axe"},
    {"n": 9, "x": -0.5, "flag": True, "thing": "bow", "some": [3, -6, 3]},
    {"n": -2, "x": 0, "flag": True, "thing": "axe", "some": [0]},
]
SEEDS = [
    "ceil(n / 2) + floor(-7 / n) * (n % 3) - n // 2",
    "0 if x is None else max(x, 1.5, abs(n))",
    "x is not None and 1 <= x < 3 or not flag",
    "'up' if thing.mood == 'down' else thing.mood",
    "sum(t.hit.high for t in things if t != thing)",
    "[like.row.name for t in things for like in t.likes]",
    "sorted(unique(some + [1, n]))[:2]",
    "things.at(n).span.high if n in things['axe'].span else None",
    "[] if thing.extra is None else thing.extra.options",
    "f'{n / 3} of {dice(1, 8, n)} {thing} {some} {flag}'",
    "twice(n=len(some)).value + some[0] + min(some, default=0)",
    "any(a > n for a in range(n, 3)) == all([a != 1 for a in some])",
    "thing.likes[0].parameters",
    "thing.cost",
]
TOKEN = re.compile(r"\w+|[<>=!]=|//|\S")
TOKENS = sorted({token for seed in SEEDS for token in TOKEN.findall(seed)})


def mutate(data, max_size, seed):
    """Most changes swap a token for another, or for a piece of a seed, so that the result still parses."""
    rng, text = Random(seed), data.decode(errors="replace")
    tokens = list(TOKEN.finditer(text))
    if seed % 6 == 0 or not tokens:
        return atheris.Mutate(data, max_size)
    token = rng.choice(tokens)
    alike = [other for other in TOKENS if other.isalnum() == token[0].isalnum()]
    other = rng.choice([rng.choice(alike), rng.choice(alike), f"({rng.choice(SEEDS)})", f"[{token[0]}]", "[]", "None"])
    return (text[: token.start()] + other + text[token.end() :]).encode()[:max_size]


def try_formula(data, folder):
    topic = GAME + json.dumps(data.decode(errors="replace"))
    files = {"demo/game.yaml": b"format: 1\ntitle: Demo\n", "demo/topic.yaml": topic.encode()}
    project = compile_rules(folder, overlay=files, thorough=False).project
    if project is None:
        return
    assert js.emit(project)
    with loaded([project.games["demo"]]) as modules:
        for values in CASES:
            with suppress(RulesError):
                result = modules["demo"].tried(**values)
                json.dumps([result.to_dict(), result.explain().to_dict(), str(result)])


if __name__ == "__main__":
    fuzz(try_formula, [seed.encode() for seed in SEEDS], 400, custom_mutator=mutate)
