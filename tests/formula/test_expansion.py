"""A game's own constants and functions."""

import ast
import json
import re
import textwrap
from fractions import Fraction
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.review.compare import compare
from rulebinder.verify.loading import loaded
from support.formulas import every_case, random_formula, reference, small_inputs
from support.games import GUIDE, code_blocks, run_node, write_game, write_packages
from support.twins import assert_twins_agree

SHARED = """
title: T
constants:
  cap: 20
  chill: -2
  rate: {value: 1.5, label: Going rate, unit: gp, text: "See [[kit]]."}
  scores: [15, 8]
  shares: [1, 1/3]
  grim: no
  hurt: 2d6+1
  motto: {value: "Onward, <b>", type: text}
functions:
  modifier(score): (score - 10) // 2
  half(n): n / 2
  hits(faces, target): count(face >= target for face in faces)
  or_zero(n): 0 if n is None else n
  sign(n): -1 if n < 0 else 1 if n > 0 else 0
  is_mid(n): 1 < n < 5
  heavy(rows): sum(row.weight for row in rows)
  all_kit(): heavy(kit)
  less_kit(kit): kit - all_kit()
  worth(kind): 2 if kind == 'crit' else 1
  band(n): kit.at(n)
  day(): cap * 60
tables:
  kit:
    title: Kit
    columns:
      roll: {type: range}
      weight: {type: integer}
      extra: {type: integer, optional: true}
      load: {formula: or_zero(row.extra) + cap}
    rows:
      - {id: rope, name: Rope, roll: 1-3, weight: 2}
      - {id: tent, name: Tent, roll: 4-6, weight: 9, extra: 4}
calculators:
  sums:
    title: Sums
    inputs:
      face: {type: integer, min: 1, max: 6}
      maybe: {type: integer, min: 0, max: 6, optional: true}
    rolls: {harm: hurt}
    outputs:
"""
# For a face of 5 and no `maybe`.
ANSWERS = {
    "cap - face": 15,
    "-chill + chill ** 2 + 2 ** chill": 6.25,
    "rate * cap": 30,
    "scores[1] + sum(shares) * 3": 12,
    "1 if grim else hurt.high": 13,
    "f'{motto} {modifier(cap)}'": "Onward, <b> 5",
    "modifier(face) * 2": -6,
    "floor(half(face)) + 1": 3,
    "hits([6, 5, 2], face)": 2,
    "hits(target=14, faces=scores)": 1,
    "sum(hits(scores, n) for n in [8, 9])": 3,
    "or_zero(maybe) + or_zero(face) + or_zero(kit.at(face).extra)": 9,
    "7 if grim else sign(chill)": -1,
    "0 < (3 if is_mid(face) else 1) < 2": True,
    "less_kit(face)": -6,
    "worth('hit') + worth('crit')": 3,
    "band(face).load": 24,
    "day()": 1200,
}


def shared_rules(folder, *changes):
    topic = SHARED + "".join(f"      a{place}: {json.dumps(formula)}\n" for place, formula in enumerate(ANSWERS))
    for old, new in changes:
        assert old in topic
        topic = topic.replace(old, new)
    return compile_rules(write_game(folder, topic)).require()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return shared_rules(tmp_path_factory.mktemp("rules"))


def test_both_packages_give_the_answers_and_the_working(project, tmp_path):
    questions = [("demo", "sums", method, {"face": 5, "harm": 7}) for method in ("run", "explain")]
    with loaded([project.games["demo"]]) as modules:
        result, working = assert_twins_agree(modules, write_packages(project, tmp_path), questions)
    assert {formula: result[f"a{place}"] for place, formula in enumerate(ANSWERS)} == ANSWERS
    filled = {step["formula"]: step["filled"] for step in working["steps"]}
    assert filled["cap - face"] == "20 - 5"
    assert filled["modifier(face) * 2"] == "-3 * 2"
    assert filled["floor(half(face)) + 1"] == "floor(2.5) + 1"
    assert filled["7 if grim else sign(chill)"] == "-1"


def test_programs_find_the_constants(project, tmp_path):
    with loaded([project.games["demo"]]) as modules:
        constants = modules["demo"].meta.constants
    assert (constants["cap"], constants["shares"], constants["grim"]) == (20, (1, Fraction(1, 3)), False)
    assert constants["hurt"].high == 13
    script = """
    import { meta } from "./demo.js";
    const { cap, rate, shares, hurt, motto } = meta.constants;
    console.log(JSON.stringify([cap, rate, shares, hurt.high, motto, Object.isFrozen(meta.constants)]));
    """
    printed = run_node(script, write_packages(project, tmp_path) / "js")
    assert json.loads(printed) == [20, 1.5, [1, 1 / 3], 13, "Onward, <b>", True]
    data = json.loads(game_json(project, project.games["demo"]))
    rate = {"label": "Going rate", "type": "number", "unit": "gp", "text": "See Kit.", "value": 1.5, "topic": "topic"}
    assert data["constants"]["rate"] == rate
    assert data["functions"]["half"] == {"parameters": ["n"], "formula": "n / 2", "topic": "topic"}


@pytest.mark.parametrize(
    ("old", "new", "kind", "key"),
    [("chill: -2", "chill: -3", "constant", "chill"), ("n / 2", "n / 3", "function", "half")],
)
def test_diff_shows_the_change_and_the_answers_that_follow(project, tmp_path, old, new, kind, key):
    findings = compare(project, shared_rules(tmp_path, (old, new)))
    [change] = findings.changes
    assert (change.kind, change.key) == (kind, key)
    assert [(old.endswith(one.old), new.endswith(one.new)) for one in change.details] == [(True, True)]
    assert [(answers.calculator, answers.change) for answers in findings.answers] == [("sums", "changed")]


def test_removing_a_constant_is_a_break(project, tmp_path):
    findings = compare(project, shared_rules(tmp_path, ("cap", "most")))
    assert [(one.kind, one.name) for one in findings.breaks] == [("constant", "demo/cap")]


def test_the_manuals_example_passes(tmp_path):
    [topic] = code_blocks(GUIDE / "formulas.md", "yaml")
    assert compile_rules(write_game(tmp_path, topic)).require().games["demo"].calculators["hero"].examples


def test_random_functions_give_what_python_does(tmp_path):
    """The caller's loops and inputs have the same names as the function's, so any mix-up would show."""
    rng = Random(0)
    inputs = {name: one for name, one in small_inputs(rng).items() if name not in ("maybe", "band")}
    kinds = dict(zip(inputs, "IINBL", strict=True))

    def formula(kind, depth):
        return ast.unparse(ast.parse(random_formula(rng, kind, depth)))

    bodies = [formula(rng.choice("INBLM"), 2) for _ in range(80)]
    calls = [{name: formula(kind, 1) for name, kind in kinds.items()} | {"b": "item2"} for _ in bodies]
    functions = {f"f{n}({', '.join(kinds)})": body for n, body in enumerate(bodies)}
    calculators = {
        f"c{n}": {
            "title": "T",
            "inputs": {name.replace("b", "item2"): one for name, one in inputs.items()},
            "outputs": {"answer": re.sub(r"\bb\b", "item2", f"f{n}({', '.join(call.values())})")},
        }
        for n, call in enumerate(calls)
    }
    topic = json.dumps({"title": "T", "functions": functions, "calculators": calculators}, indent=1)
    project = compile_rules(write_game(tmp_path / "rules", topic), thorough=False).require()
    cases, questions, expected = every_case(inputs), [], []
    for n, (body, call) in enumerate(zip(bodies, calls, strict=True)):
        for case in rng.sample(cases, 5):
            case = case | {"a": int(case["a"]), "b": int(case["b"]), "some": [*map(int, case["some"])]}
            if inputs["some"]["unique"]:
                case["some"] = list(dict.fromkeys(case["some"]))
            passed = {name: reference(given, case | {"item2": case["b"]}) for name, given in call.items()}
            if "refused" not in passed.values():
                expected.append(reference(body, passed | {"some": list(passed["some"])}))
                questions.append(("demo", f"c{n}", "run", {k.replace("b", "item2"): v for k, v in case.items()}))
    assert len(questions) > 200
    with loaded([project.games["demo"]]) as modules:
        answers = assert_twins_agree(modules, write_packages(project, tmp_path), questions)
        for (_, name, _, values), answer, wanted in zip(questions, answers, expected, strict=True):
            found = "refused" if "error" in answer else getattr(modules["demo"], name)(**values).answer
            assert found == wanted, calculators[name]


def problems(folder, functions, answer="1", constants="cap: 20"):
    topic = f"""\
    title: T
    constants: {{{constants}}}
    calculators:
      sums: {{title: T, inputs: {{n: {{type: integer, min: 0, max: 9}}}}, outputs: {{answer: "{answer}"}}}}
    functions:
    """
    found = compile_rules(write_game(folder, textwrap.dedent(topic) + textwrap.indent(functions, "  "))).diagnostics
    return [(one.code, one.span.excerpt[one.span.column - 1 :][: one.span.length], one.message) for one in found]


DOUBLING = "f0(x): x + x\n" + "".join(f"f{n + 1}(x): f{n}(f{n}(x))\n" for n in range(10))
CHAIN = "f0(x): x\n" + "".join(f"f{n + 1}(x): f{n}(x)\n" for n in range(13))


@pytest.mark.parametrize(
    ("functions", "answer", "code", "marked", "said"),
    [
        ("f(x): 1 + x", "f(n > 1)", "type-mismatch", "x", "in the call `f(n > 1)` at "),
        ("f(x): g(x)\ng(y): 2 * len(y)", "f(n)", "type-mismatch", "y", "in the call `f(n)` at "),
        ("f(x): x + n", "f(1) + f(2)", "unknown-name", "n", "nothing here is named `n`"),
        ("f(x): x + cpa", "1", "unknown-name", "cpa", "nothing here"),
        ("f(x): sum(x + y + z for y in x)", "1", "unknown-name", "z", "nothing here"),
        ("f(x): x + flor(x)", "1", "unknown-name", "flor", "no function"),
        ("f(x): x + abs(x, 1)", "1", "bad-call", "abs(x, 1)", "not given what it takes"),
        ("f(x): x + (cap and x)", "1", "type-mismatch", "cap", "is a whole number"),
        ("f(x): x +* 2", "f(1)", "formula-syntax", "*", "cannot be read"),
        ("f(x): x + g(x)\ng(x): f(x)", "f(1)", "formula-cycle", "x + g(x)", "`f` → `g` → `f`"),
        ("f(x): f(x - 1) if x > 0 else 0", "1", "formula-cycle", "f(x - 1) if x > 0 else 0", "needs itself"),
        ("f(x): x", "f()", "bad-call", "f()", "also needs `x`"),
        ("f(x): x", "f(1, 22)", "bad-call", "22", "takes no more"),
        ("f(x): x", "f(1, x=2)", "bad-call", "x=2", "twice"),
        ("f(x): x", "f(y=2)", "unknown-name", "y=2", "takes no `y`"),
        ("f(x): x", "f + 1", "type-mismatch", "f", "is a function"),
        ("f(x): x", "cap(2)", "bad-call", "cap", "is a constant"),
        ("f: x", "f(1)", "bad-name", "f", "what values"),
        ("f(x, x): x", "f(1, 2)", "duplicate-name", "f(x, x)", "twice"),
        ("f(x=1): x", "f(1)", "bad-name", "f(x=1)", "no defaults"),
        ("f(Score): 1", "f(1)", "bad-name", "f(Score)", "cannot be a name"),
        ("f(x):", "f(1)", "bad-value", "f(x)", "is empty"),
        ("max(x): x", "1", "reserved-name", "max(x)", "cannot be a name"),
        ("cap(x): x", "1", "duplicate-name", "cap(x)", "already names a constant"),
        ("f(x): x * x * x", "f(n * 100000)", "limit", "f(n * 100000)", "for a number"),
        (DOUBLING, "f10(n)", "limit", "f3(f3(x))", "2,000 parts"),
        (CHAIN, "1", "limit", "f12(x)", "past the limit of 12"),
        ("f(x): x", "2 ** (n / 2)", "needs-rounding", "n / 2", "an exponent must be a whole number"),
        ("f(x): x", "2 ^ n", "formula-syntax", "2 ^ n", "no such operator"),
        ("f(x): x", "count([n, 2])", "type-mismatch", "[n, 2]", "a test of each item"),
    ],
)
def test_a_mistake_gets_one_error_at_its_place(tmp_path, functions, answer, code, marked, said):
    [found] = problems(tmp_path, functions, answer)
    assert found[:2] == (code, marked)
    assert said in found[2]


@pytest.mark.parametrize(
    "value", ["2O", "30 ft.", "60 * 2", "lots", "[]", "[1, d6]", "[[1]]", "'1,000'", "", "{unit: m}"]
)
def test_a_faulty_constant_gets_one_error(tmp_path, value):
    assert len(problems(tmp_path, "f(x): x + cap", "f(cap)", f"cap: {value}")) == 1


@pytest.mark.parametrize(
    ("answer", "fails"),
    [
        ("per(n)", True),
        ("per(n + 1)", False),
        ("2 ** (n - 1)", True),
        ("2 ** (n - 1) if n > 0 else 0", False),
        ("2.0 ** (n - 1)", False),
        ("(n - 4) ** -1", True),
        ("(n - 4.5) ** -n", False),
        ("floor(100 * 1.1 ** (n * 11))", False),
    ],
)
def test_check_finds_what_can_fail(tmp_path, answer, fails):
    assert len(problems(tmp_path, "per(x): cap // x", answer)) == fails


def test_a_games_own_names_win(tmp_path):
    topic = """
    title: T
    constants: {level: 1}
    functions: {clamp(x): x + 100}
    calculators:
      sums:
        title: T
        values: {level: 5, count: 2}
        outputs: {answer: "clamp(level) + count(n > count for n in [1, 3])"}
        examples: [{given: {}, expect: {answer: 106}}]
    """
    assert not compile_rules(write_game(tmp_path, topic)).diagnostics
