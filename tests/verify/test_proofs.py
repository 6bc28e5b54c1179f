"""`check` proves a calculator, names an input that it fails for, or says that it only sampled."""

import json
import re
import subprocess
import sys

import pytest

from rulebinder import limits
from rulebinder.compiler import compile_rules
from support.games import ROOT, write_game

TOPIC = """
title: T
tables:
  bands:
    title: Bands
    columns: {span: {type: range}, share: {formula: 5 - len(bands)}}
    rows: [{id: low, name: Low, span: 0-14998}]
    gaps: [{span: ..-1, text: No word of it.}]
calculators:
  inner:
    title: T
    inputs: {n: {type: integer, min: 0, max: 9999}}
    requires: [{that: n != 7777, input: n, message: Unlucky.}]
    outputs: {same: n}
  %s:
    title: T
    inputs:
      a: &wide {type: integer, min: 1, max: 5000}
      b: *wide
      c: *wide
    outputs:
      x: "%s"
    %s
"""
NO_CUBES = "1 // (a * a * a + b * b * b - c * c * c)"  # Fermat's theorem, which is past any solver


@pytest.fixture
def check(cli, tmp_path):
    def run(formula, more="", *flags, name="sums"):
        return cli("check", write_game(tmp_path, TOPIC % (name, formula, more)), *flags)

    return run


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr(limits, "PROOF_EFFORT", 400_000)


@pytest.mark.parametrize(
    ("formula", "fails"),
    [
        ("1 // (abs(a - 1234) + abs(b - 4321) + abs(c - 77))", lambda a, b, c: (a, b, c) == (1234, 4321, 77)),
        ("c // (a - b) if a > 1000 else 0", lambda a, b, c: a == b > 1000),
        ("1 / (3 * a - 2 * b + c - 14990)", lambda a, b, c: 3 * a - 2 * b + c == 14990),
        ("1 % (a * b * c - 4999 * 4993 * 4987)", lambda a, b, c: sorted([a, b, c]) == [4987, 4993, 4999]),
        ("bands.at(a + b + c).share", lambda a, b, c: a + b + c >= 14999),
        ("[1, 2][(a + b + c) // 7500]", lambda a, b, c: a + b + c == 15000),
        ("max(n for n in [a, b] if n != c)", lambda a, b, c: a == b == c),
        ("inner(n=min(a + b, 7000) if c != 99 else a + b + 5000).same", lambda a, b, c: c == 99 and a + b >= 5000),
        ("dice(1, min(100, abs(a - 2 * b))).high + c", lambda a, b, c: a == 2 * b),
        ("(a + b) // (bands['low'].share * c - 4444)", lambda a, b, c: c == 1111),
    ],
)
def test_a_rare_failure_is_found_and_named(check, formula, fails):
    status, _, errors = check(formula)
    named = re.search(r"error\[no-answer\]: there is no answer for a=(\d+), b=(\d+), c=(\d+)\.", errors)
    assert status == 1
    assert fails(*map(int, named.groups()))


@pytest.mark.parametrize(
    ("formula", "more"),
    [
        ("0 if a == b else c // (a - b)", ""),
        ("a > b and c // (a - b) > 1", ""),
        ("c // (a - b)", "requires: [{that: a != b, input: a, message: No.}]"),
        ("c // (2 * a - 2 * b + 1)", ""),
        ("c / (a * a - 2 * b * b)", ""),
        ("bands.at(a + b + c - 9).share", ""),
        ("sum(c // (n - a) for n in [b, c] if n > a)", ""),
        ("inner(n=max(a, b, c)).same", ""),
    ],
)
def test_a_formula_that_guards_itself_is_proved(check, formula, more):
    status, output, errors = check(formula, more, "--require-proof")
    assert (status, errors) == (0, "")
    assert output.endswith("Proved to have no holes: 2 of 2 calculators\n")


@pytest.mark.parametrize(
    "more",
    [
        "warnings: [{when: a + b == 9999, message: 'Take {1 / (c - 4321)}.'}]",
        "notes: [{kind: gap, when: 1 / (a + b + c - 14999) > 0, text: No.}]",
        "requires: [{that: a + b < 9999, input: a, message: 'By {1 / (c - 4321)}.'}]",
    ],
)
def test_messages_and_notes_are_proved_too(check, more):
    assert "error[no-answer]" in check("1", more)[2]


def test_what_cannot_be_decided_is_named_with_its_operation(check, little_effort):
    formula = f"c // (a + b) + (0 if a == b else c // (a - b)) + {NO_CUBES}"
    status, output, errors = check(formula)
    assert (status, errors) == (0, "")
    proved, sampled = output.splitlines()[1:]
    assert proved == "Proved to have no holes: 1 of 2 calculators"
    assert re.fullmatch(rf"Only sampled: demo sums \(.*topic.yaml:15\), for `{re.escape(NO_CUBES)}`", sampled)
    report = json.loads(check(formula, "", "--format", "json")[1])
    assert (report["proved"], [one["operations"] for one in report["sampled"]]) == (1, [[NO_CUBES]])
    status, _, errors = check(formula, "", "--require-proof")
    assert status == 1
    assert "error[unproved]" in errors


def test_a_hard_operation_hides_no_easy_failure(check, little_effort):
    assert "c=4321. A formula divides by zero" in check(f"{NO_CUBES} + 1 // (c - 4321)")[2]


def test_a_calculator_too_large_to_reason_about_is_sampled_whatever_its_name(check, monkeypatch):
    monkeypatch.setattr(limits, "PROOF_TERMS", 5)
    assert "Only sampled: demo sums" in check("0 if a == b else c // (a - b)")[1]
    found = {re.search(r"for a=.*?\.", check("1 // ((a + 3 * b) % 97 - 50)", name=name)[2])[0] for name in "pqr"}
    assert len(found) == 1


def test_once_the_projects_effort_is_spent_the_rest_are_sampled(check, monkeypatch):
    monkeypatch.setattr("rulebinder.diagnostics.budget.Meter.PROOF_EFFORT.most", -1)
    assert "Only sampled: demo sums" in check("0 if a == b else c // (a - b)")[1]


def test_a_failure_among_too_many_inputs_to_try_does_not_stop_a_build(cli, tmp_path):
    rules = write_game(tmp_path / "wide", TOPIC % ("sums", "c // (a - b)", ""))
    status, _, errors = cli("build", rules, "--out", tmp_path / "out", "--only", "python")
    assert (status, "warning[no-answer]" in errors) == (0, True)
    rules = write_game(tmp_path / "narrow", TOPIC % ("sums", "bands.at(15000).share + a", ""))
    assert cli("build", rules, "--out", tmp_path / "out", "--only", "python")[0] == 1


@pytest.mark.parametrize("formula", ["inner(n=a + 2777).same", "inner(n=(a + b + c) // 2 + 277).same"])
def test_a_call_that_the_other_calculator_refuses_is_a_warning(check, formula):
    status, _, errors = check(formula)
    assert status == 0
    assert re.search(r"warning\[refused-call\]: for a=5000, .*`inner` refuses what it is passed. Unlucky.", errors)


@pytest.mark.parametrize("test", ["a > 5000", "a + b < c - 4998"])
def test_a_calculator_that_never_answers_is_a_warning(check, test):
    status, _, errors = check("1", f"requires: [{{that: {test}, input: a, message: No.}}]")
    assert (status, "warning[never-answers]" in errors) == (0, True)
    assert check("1", "requires: [{that: a + b < c - 4997, input: a, message: No.}]")[2] == ""


def test_every_shipped_calculator_is_proved():
    compilation = compile_rules(ROOT / "rules", strict=True)
    assert (compilation.diagnostics, compilation.sampled) == ((), ())


def test_the_solver_is_loaded_only_when_bounds_do_not_decide(tmp_path):
    script = "import sys; from rulebinder.cli.main import main; main(sys.argv[1:]); print('z3' in sys.modules)"
    for formula, loaded in (("c // (a + b)", "False"), ("c // (2 * a - 2 * b + 1)", "True")):
        rules = write_game(tmp_path, TOPIC % ("sums", formula, ""))
        done = subprocess.run(
            [sys.executable, "-c", script, "check", rules], capture_output=True, text=True, check=True
        )
        assert done.stdout.split()[-1] == loaded
