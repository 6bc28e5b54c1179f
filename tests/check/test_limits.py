"""Past a limit, `check` names the file and the limit. It runs under a cap on memory, so that it cannot just cope."""

import shutil
import subprocess
import sys

import pytest

from rulebinder import compiler, limits
from rulebinder.diagnostics.budget import Budget, Meter
from support.games import GUIDE, ROOT, write_game

CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000, 1_000_000_000))
from rulebinder.cli.main import main
sys.exit(main())
"""
LONG = "x" * 90_000
BREAK = "\n        "


def calculator(formulas, name="sums", inputs="n: {type: integer, min: 1, max: 9999}"):
    outputs = "".join(f"      v{index}: {formula}\n" for index, formula in enumerate(formulas))
    return f"  {name}:\n    title: T\n    inputs: {{{inputs}}}\n    outputs:\n{outputs}"


def topic(*calculators):
    return "title: T\ncalculators:\n" + "".join(calculators)


def table(rows, *columns):
    declared = "".join(
        f"      c{index}:\n        {column.replace(', ', BREAK)}\n" for index, column in enumerate(columns)
    )
    listed = "".join(f"      - {{id: r{index}, name: R}}\n" for index in range(rows))
    return f"title: T\ntables:\n  things:\n    title: T\n    columns:\n{declared}    rows:\n{listed}"


def laughs(leaf, levels):
    lines = [f"  - &a0 {leaf}", *(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels))]
    return "title: T\naliases:\n" + "\n".join(lines)


PAST = {
    "file": (lambda: "title: T\n" + "#" * limits.FILE_BYTES, limits.FILE_BYTES),
    "nesting": (lambda: "title: " + "[" * 100_000, limits.NESTING),
    "nesting-of-blocks": (lambda: "- " * 100_000, limits.NESTING),
    "aliases": (lambda: laughs("ha", 12), limits.FILE_VALUES),
    "aliased-text": (lambda: laughs("ha" * 100_000, 4), limits.FILE_CHARACTERS),
    "formula-length": (lambda: topic(calculator(["+".join(["n"] * 5_000)])), limits.FORMULA_LENGTH),
    "formula-depth": (lambda: topic(calculator(["-" * 900 + "n"])), limits.FORMULA_DEPTH),
    "formula-terms": (lambda: topic(calculator(["+".join(["n"] * 201)])), limits.FORMULA_TERMS),
    "formula-ifs": (lambda: topic(calculator(["1 if n > 1 else " * 101 + "0"])), limits.FORMULA_IFS),
    "long-number": (lambda: topic(calculator(["'" + "9" * 1_000 + "'"])), limits.NUMBER),
    "squaring": (lambda: topic(calculator(["n", *(f"v{n} * v{n}" for n in range(99))])), limits.NUMBER),
    "fractions": (lambda: topic(calculator(["1 / n", *(f"v{n} * v{n}" for n in range(99))])), limits.DENOMINATOR_BITS),
    "text": (lambda: topic(calculator(["f'{n}'", *(f"f'{{v{n}}}{{v{n}}}'" for n in range(99))])), limits.TEXT_LENGTH),
    "lists": (lambda: topic(calculator(["'[n]'", *(f"v{n} + v{n}" for n in range(99))])), limits.LOOP_STEPS),
    "loops": (lambda: topic(calculator(["sum(a for a in range(n * n))"])), limits.LOOP_STEPS),
    "dice": (lambda: topic(calculator(["dice(n, 6)"])), limits.DICE_COUNT),
    "calls": (
        lambda: topic(calculator(["n"], "c0"), *(calculator([f"c{n}(n=n).v0"], f"c{n + 1}") for n in range(300))),
        limits.CALL_DEPTH,
    ),
    "names": (lambda: topic(calculator(["n"] * 500)), limits.CALCULATOR_NAMES),
    "default-cells": (lambda: table(3_000, *["type: integer, default: 1"] * 3_000), limits.RULES_CELLS),
    "derived-cells": (lambda: table(3_000, "formula: 'range(9000)'"), limits.RULES_CELLS),
    "default-text": (lambda: table(3_000, f"type: text, default: {LONG}"), limits.RULES_CHARACTERS),
    "derived-text": (lambda: table(3_000, *[f"formula: f'{{row.id}}{LONG[:1900]}'"] * 20), limits.RULES_CHARACTERS),
    "linked-title": (lambda: f"title: {LONG}\ntext: a{'[[topic:topic]]' * 9_000}", limits.RULES_CHARACTERS),
    "sweeps": (
        lambda: topic(*(calculator(["sum(a + n for a in range(9000))"], f"c{n}") for n in range(20))),
        limits.GAME_STEPS,
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit(name, tmp_path):
    make, limit = PAST[name]
    command = [sys.executable, "-c", CAPPED, "check", write_game(tmp_path, make().encode())]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    first_error = done.stderr[done.stderr.index("error[") :]
    assert first_error.startswith("error[limit]: ")
    assert "topic.yaml" in first_error
    assert f"{limit:,}" in first_error.partition("\n")[0]


REFUSING_METERS = [meter for meter in Meter if meter is not Meter.PROOF_EFFORT]  # past that one, `check` samples


@pytest.mark.parametrize("meter", REFUSING_METERS, ids=lambda meter: meter.name.lower())
def test_games_that_are_each_within_a_limit_add_up(meter, demo_rules, tmp_path, monkeypatch):
    rules = shutil.copytree(demo_rules, tmp_path / "rules")
    shutil.copy(ROOT / "examples/cookbook/crypt.svg", rules / "demo")
    book = "title: B\ntext: '![A](crypt.svg)'\ntables: {leaves: {title: L, layout: pages, rows: [{id: a, name: A}]}}"
    (rules / "demo/book.yaml").write_text(book)
    alone = Budget()
    with monkeypatch.context() as patch:
        patch.setattr(compiler, "Budget", lambda: alone)
        compiler.compile_rules(rules).require()
    monkeypatch.setattr(meter, "most", alone.spent[meter])
    assert compiler.compile_rules(rules).project
    shutil.copytree(rules / "demo", rules / "twin")
    compilation = compiler.compile_rules(rules)
    assert compilation.project is None
    assert [(one.code, "/twin/" in one.span.file) for one in compilation.diagnostics] == [("limit", True)]


@pytest.mark.parametrize("row", ["{id: X}", "*bad"])
def test_checking_stops_in_a_file_full_of_faults(row, tmp_path):
    text = f"title: T\ntables:\n  things:\n    title: T\n    rows: [&bad {{id: X}}{f', {row}' * 9_000}]"
    compilation = compiler.compile_rules(write_game(tmp_path, text.encode()))
    assert compilation.project is None
    assert [one.code for one in compilation.diagnostics].count("too-many-problems") == 1


def test_the_manual_states_each_limit():
    page = (GUIDE / "limits.md").read_text(encoding="utf-8")
    assert [name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in page] == []
