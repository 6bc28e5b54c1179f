"""The sweep holds still only those inputs that cannot make a calculator fail."""

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.model.formulas.hazards import deciding_names
from rulebinder.runtimes.python import RulesError
from rulebinder.verify.cases import cases
from rulebinder.verify.loading import loaded
from support.games import write_game

TOPIC = """
title: T
tables:
  bands: {title: T, columns: {span: {type: range}}, rows: [{id: low, name: Low, span: 0-1}]}
calculators:
  inner: {title: T, inputs: {n: {type: integer, min: 0, max: 1}}, outputs: {same: n}}
  sums:
    title: T
    inputs:
      a: &digit {type: integer, min: 0, max: 3}
      b: *digit
      c: *digit
    values: {less: b - 2, total: a + b + c}
    %s
"""


def outcome(running, case):
    try:
        running.run(case).explain()
    except RulesError as error:
        return str(error)
    return "answer"


@pytest.mark.parametrize(
    ("body", "deciding"),
    [
        ("outputs: {x: total / 2}", ""),
        ("outputs: {x: a + 1 / less}", "b"),
        ("outputs: {x: 1 / less if a == 3 else c}", "ab"),
        ("outputs: {x: c == 3 and 1 % less == 0}", "bc"),
        ("outputs: {x: sum(1 // less for n in range(a))}", "ab"),
        ("outputs: {x: 'max(n for n in range(c)) + a'}", "c"),
        ("outputs: {x: '[1, 2][a] + b'}", "a"),
        ("outputs: {x: bands.at(c).id}", "c"),
        ("outputs: {x: inner(n=a).same + b}", "a"),
        ("outputs: {x: 1 / b}\n    requires: [{that: a > 0, input: a, message: No.}]", "ab"),
        ("outputs: {x: 1}\n    warnings: [{when: a == 3, message: 'Take {1 / less}.'}]", "ab"),
        ("outputs: {x: 1}\n    notes: [{kind: gap, when: 1 / less > 0, text: No.}]", "b"),
        ("outputs: {x: r + s}\n    rolls: {r: 'dice(1, a + 1)', s: d4}", "ar"),
    ],
)
def test_only_these_inputs_decide_and_the_sweep_finds_what_they_do(tmp_path, body, deciding):
    rules = write_game(tmp_path, TOPIC % body)
    game = compile_rules(rules, thorough=False).require().games["demo"]
    assert deciding_names(game.calculators["sums"]) & set("abcrs") == set(deciding)
    seen = {}
    with loaded([game]) as modules:
        running = modules["demo"].meta.calculators["sums"]
        for case in cases(game.calculators["sums"], running.dice):
            seen.setdefault(tuple(case[name] for name in deciding), set()).add(outcome(running, case))
    assert {len(outcomes) for outcomes in seen.values()} == {1}
    fails = "rolls" not in body and deciding != ""
    assert [problem.code for problem in compile_rules(rules).diagnostics] == ["no-answer"] * fails
