"""Formulas give what Python's own interpreter gives for the same text with fractions for numbers, in both packages."""

import ast
import json
import re
from fractions import Fraction
from random import Random

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.present.figures import spelt
from rulebinder.runtimes.python import BadInput
from rulebinder.verify.loading import loaded
from rulebinder.verify.values import as_plain
from support.formulas import compile_formulas, random_formula, reference
from support.games import GUIDE, write_files, write_game, write_packages
from support.twins import assert_twins_agree

WORKINGS = ("explain", "in_words")
INPUTS = {
    "a": {"type": "integer", "min": -9, "max": 9},
    "b": {"type": "integer", "min": -1000, "max": 1000},
    "x": {"type": "number", "min": -5, "max": 5},
    "flag": {"type": "boolean"},
    "some": {"type": "list", "of": "integer", "min": -6, "max": 6, "max_items": 4},
}


def has_type(value, declared):
    if declared.kind == "list":
        return type(value) is tuple and all(has_type(item, declared.item) for item in value)
    return type(value) is {"integer": int, "number": Fraction, "boolean": bool}[declared.kind]


def random_values(rng):
    return {
        "a": rng.randint(-9, 9),
        "b": rng.choice([rng.randint(-1000, 1000), rng.randint(-3, 3)]),
        "x": Fraction(rng.randint(-500, 500), 100),
        "flag": rng.random() < 0.5,
        "some": [rng.randint(-6, 6) for _ in range(rng.randint(0, 4))],
    }


@pytest.mark.parametrize("seed", range(3))
def test_random_formulas(seed, tmp_path):
    rng = Random(seed)
    formulas = {f"f{n}": ast.unparse(ast.parse(random_formula(rng, rng.choice("IINNBLM"), 3))) for n in range(200)}
    problems = compile_formulas(tmp_path / "rules", formulas, INPUTS).diagnostics
    assert {problem.code for problem in problems} <= {"limit"}, problems
    formulas = {name: f for name, f in formulas.items() if not any(json.dumps(f) in p.span.excerpt for p in problems)}
    assert len(formulas) > 180
    project = compile_formulas(tmp_path / "rules", formulas, INPUTS).require()
    questions = [("demo", name, "run", random_values(rng)) for name in formulas for _ in range(12)]
    with loaded([project.games["demo"]]) as modules:
        for _, name, _, values in questions:
            try:
                answer = getattr(modules["demo"], name)(**values).answer
            except BadInput:
                answer = "refused"
            assert answer == reference(formulas[name], values), (formulas[name], values)
            declared = project.games["demo"].calculators[name].outputs["answer"].type
            assert answer == "refused" or has_type(answer, declared)
        questions += [(game, name, how, values) for game, name, _, values in questions[::6] for how in WORKINGS]
        assert_twins_agree(modules, write_packages(project, tmp_path), questions)


def test_the_manuals_formulas(demo_rules, tmp_path):
    table = dict(re.findall(r"^\| `(.*?)` \| `(.*?)` \|", (GUIDE / "formulas.md").read_text("utf-8"), re.MULTILINE))
    table |= {"ceil(50 * 1.1)": "55", "0.1 + 0.2 == 0.3": "true", "1 / 3 * 3": "1", "7 % -3": "-2", "0 * -1": "0"}
    table |= {"1 / 2 + 1 / 3 + 2 + 1 / 6 + 0.25": "3.25", "sum([1 / 3, 1 / 4, 1 / 3])": "11/12"}
    assert len(table) > 15
    write_files(tmp_path / "rules", {"demo/falling.yaml": (demo_rules / "demo/falling.yaml").read_bytes()})
    project = compile_formulas(tmp_path / "rules", {f"f{n}": formula for n, formula in enumerate(table)}, {}).require()
    with loaded([project.games["demo"]]) as modules:
        answers = [spelt(as_plain(getattr(modules["demo"], f"f{n}")().answer)).strip("[]") for n in range(len(table))]
        assert dict(zip(table, answers, strict=True)) == table
        questions = [("demo", f"f{n}", method, {}) for n in range(len(table)) for method in ("run", *WORKINGS)]
        assert_twins_agree(modules, write_packages(project, tmp_path), questions)


def test_both_packages_work_from_left_to_right(tmp_path):
    formulas = {"member": "some[9] in [1 // a]", "total": "x + some[9] + 1 / a + 1 // a"}
    project = compile_formulas(tmp_path / "rules", formulas, INPUTS).require()
    questions = [("demo", name, "run", {"a": 0, "b": 0, "x": 1, "flag": True}) for name in formulas]
    with loaded([project.games["demo"]]) as modules:
        answers = assert_twins_agree(modules, write_packages(project, tmp_path), questions)
    assert [answer["message"] for answer in answers] == ["A formula takes item 9 of a list of 0."] * 2


def test_javascript_gives_the_nearest_double_of_a_long_fraction(tmp_path):
    inputs = {name: {"type": "integer", "min": 1, "max": 10**15} for name in "abc"} | {"d": INPUTS["a"]}
    project = compile_formulas(tmp_path / "rules", {"f": "d / a / b + 1 / c"}, inputs).require()
    rng = Random(0)
    values = [
        {name: rng.randint(1, 10 ** rng.randint(1, 15)) for name in "abc"} | {"d": -n % 9 - 4} for n in range(500)
    ]
    with loaded([project.games["demo"]]) as modules:
        answers = assert_twins_agree(
            modules, write_packages(project, tmp_path), [("demo", "f", "run", v) for v in values]
        )
    expected = [float(Fraction(v["d"], v["a"] * v["b"]) + Fraction(1, v["c"])) for v in values]
    assert [answer["answer"] for answer in answers] == expected


def test_a_games_own_round_wins_and_a_value_called_round_hides_nothing(tmp_path):
    own = """
    title: T
    calculators:
      round: {title: T, inputs: {n: {type: integer, min: 0, max: 9}}, outputs: {next: n + 1}}
      sums: {title: T, outputs: {answer: round(n=4).next}}
    """
    hidden = "title: T\ncalculators: {sums: {title: T, values: {round: 7}, outputs: {answer: round(round / 2)}}}"
    for place, (topic, expected) in enumerate([(own, 5), (hidden, 4)]):
        project = compile_rules(write_game(tmp_path / f"rules{place}", topic)).require()
        with loaded([project.games["demo"]]) as modules:
            packages = write_packages(project, tmp_path / f"out{place}")
            assert assert_twins_agree(modules, packages, [("demo", "sums", "run", {})])[0]["answer"] == expected
