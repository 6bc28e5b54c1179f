"""An error that a variant causes points into the variant's file, with the base's line beside it."""

import json
from pathlib import Path

import pytest

from rulebinder import limits
from rulebinder.compiler import compile_rules
from support.games import code_blocks, write_files
from support.variants import CAMP, DELVE, MANUAL, PAGE, settings, write_variant


def problems(rules):
    return compile_rules(rules, strict=True).diagnostics


def marked(span):
    return span.excerpt[span.column - 1 :][: span.length]


# Another change comes first in each file, so that the one at fault has to be found.
DECOY = "text: Ours.\n"
MEALS = "tables: {meals: {rows: [{id: dust, taste: bad}, %s]}}"
TRINKETS = "tables: {trinkets: {rows: [%s]}}"
EXAMPLE = "calculators: {rest: {examples: [%s]}}"


@pytest.mark.parametrize(
    ("topic", "text", "code", "own", "base", "words"),
    [
        ("camp", MEALS % "{id: stew, heals: lots}", "bad-value", "lots", "4", ""),
        ("camp", MEALS % "{id: stew, heal: 3}", "unknown-key", "heal", "{id: stew", "`heals`"),
        ("camp", MEALS % "{id: stow, heals: 3}", "not-in-base", "stow", "rows", "did you mean `stew`"),
        ("camp", MEALS % "{id: cake, name: Cake}", "missing-cell", "cake", "rows", "`heals`"),
        ("camp", MEALS % "{id: bread, heals: 2}, {id: loaf, cost: 2}", "duplicate-id", "loaf", None, "already"),
        ("camp", MEALS % "{taste: ok}", "missing-key", "{taste: ok}", None, "`id`"),
        ("camp", MEALS % "{id: stew, heals: 0}", "check-failed", "stew", "stew", "Stew heals nothing"),
        ("camp", "tables: {meals: {rows: [{id: stew, cost: 0}]}}", "no-answer", "0", "12 // meal.cost", "zero"),
        ("camp", "remove: [meals/bread, meals/stew]", "broken-link", "meals/stew", "[[meals/stew]]", "still needs"),
        ("camp", "remove: [night, meals.cost, meals/dust]", "unknown-name", "meals.cost", "cost", ""),
        ("camp", "remove: [night, hours]", "unknown-name", "hours", "hours", "still needs"),
        ("camp", "remove: [stew]", "not-in-base", "stew", None, "`meals/stew`"),
        ("camp", "remove: [meals/stow]", "not-in-base", "meals/stow", None, "`stew`"),
        ("camp", "remove: [topic:find]", "not-in-base", "topic:find", None, "`finds`"),
        ("camp", "tables: {meal: {rows: [{id: stew, heals: 3}]}}", "not-in-base", "meal", "tables", "`meals`"),
        ("camp", "tables: {meals: {row: [{id: stew, heals: 3}]}}", "unknown-key", "row", None, "`rows`"),
        ("camp", "tables: {meals: {layuot: null}}", "unknown-key", "layuot", "meals", "`layout`"),
        ("camp", "tables: {meals: {title: null}}", "missing-key", "meals", "meals", "`title`"),
        ("camp", "tables: {trinkets: {die: d6}}", "not-in-base", "trinkets", "trinkets", "finds.yaml"),
        ("camp", "calculators: {rest: {outputs: {healed: meal.heal}}}", "unknown-name", "heal", "meal.heals + ", ""),
        ("camp", "calculators: {rest: {inputs: {x: {max: 3}}}}", "missing-key", "x", "inputs", "`type`"),
        ("camp", "calculators: {rest: {values: {heal: 3}}}", "unused-value", "heal", "rest", "`healed`"),
        ("camp", EXAMPLE % "{given: {meal: dust}, expect: {healed: 1}}", "example-failed", "1", "5", ""),
        ("finds", TRINKETS % "{id: crown, worth: 1}, {id: bell, roll: 1-2}", "range-hole", "1-2", "4", ""),
        ("finds", "tables: {trinkets: {title: T, die: d6}}", "die-coverage", "d6", "4", ""),
        ("finds", "remove: [trinkets/crown]", "die-coverage", "trinkets/crown", "1-3", ""),
        ("find", "tables: {junk: {title: J, rows: [{id: a, name: A}]}}", "not-in-base", "text", None, "finds.yaml"),
    ],
)  # fmt: skip
def test_an_error_points_at_the_change(topic, text, code, own, base, words, tmp_path):
    first = DECOY if code != "broken-link" else "title: Ours\n"
    (problem,) = problems(write_variant(tmp_path, **{topic: first + text}))
    assert (problem.code, Path(problem.span.file)) == (code, tmp_path / f"ours/{topic}.yaml")
    assert marked(problem.span).startswith(own)
    assert words in f"{problem.message} {problem.help}"
    if base is None:
        assert problem.base is None
    else:
        assert Path(problem.base.file).parent == tmp_path / "delve"
        assert marked(problem.base).startswith(base)


def test_the_error_in_the_manual(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "rules", MANUAL | {"grim/finds.yaml": MANUAL["grim/finds.yaml"].partition("\n")[2]})
    _, out, err = cli("check")
    assert code_blocks(PAGE, "text")[0] in out + err
    problem, *_ = json.loads(cli("check", "--format", "json")[1])["diagnostics"]
    assert problem["base"] == {"file": "rules/delve/finds.yaml", "line": 11, "column": 40}
    assert "in the base: rules/delve/finds.yaml:11" in cli("check", "--format", "github")[1]


def test_a_change_in_one_file_breaks_another(tmp_path):
    toll = "title: Toll\ncalculators: {toll: {title: T, outputs: {due: 12 // (hours - 5)}}}"
    write_files(tmp_path, {"delve/toll.yaml": toll})
    (problem,) = problems(write_variant(tmp_path, camp="constants: {hours: 5}", finds="tables: {trinkets: {die: 1d4}}"))
    assert (marked(problem.span), Path(problem.base.file).name) == ("5", "toll.yaml")


def test_a_hole_that_only_a_proof_finds(tmp_path):
    big = (
        "title: B\ncalculators: {big: {title: B, inputs: {n: {type: integer, min: 0, max: 9999999}}, outputs: {x: n}}}"
    )
    write_files(tmp_path, {"delve/big.yaml": big})
    (problem,) = problems(write_variant(tmp_path, big="calculators: {big: {outputs: {x: 1 // (3 * n - 7654323)}}}"))
    assert problem.code == "no-answer"
    assert "2551441" in problem.message.replace(",", "")


@pytest.mark.parametrize(
    ("bases", "expected"),
    [
        ({"a": "delv", "b": "a"}, [("unknown-base", "a", "`delve`")]),
        ({"a": "fabula"}, [("unknown-base", "a", "`fabula-ultima`")]),
        ({"a": "a"}, [("base-circle", "a", "a → a")]),
        ({"a": "c", "b": "c", "c": "b"}, [("base-circle", "b", "b → c → b")]),
        ({"a": "../delve"}, [("bad-value", "a", "")]),
        ({"a": "[delve]"}, [("needs-quotes", "a", "")]),
    ],
)
def test_a_base_that_cannot_be_found(bases, expected, tmp_path):
    files = {f"{id}/game.yaml": settings(base) for id, base in bases.items()}
    found = problems(write_files(tmp_path, DELVE | files | {"a/finds.yaml": "tables: {trinkets: {die: d4}}"}))
    assert [(one.code, Path(one.span.file).parent.name, one.span.line) for one in found] == [
        (code, id, 3) for code, id, _ in expected
    ]
    assert expected[0][2] in found[0].message + found[0].help


def test_a_chain_has_a_limit(tmp_path):
    def chain(length):
        return DELVE | {f"v{n}/game.yaml": settings(f"v{n - 1}" if n > 1 else "delve") for n in range(1, length + 1)}

    assert problems(write_files(tmp_path, chain(limits.VARIANT_DEPTH))) == ()
    (problem,) = problems(write_files(tmp_path, chain(500)))
    assert (problem.code, Path(problem.span.file).parent.name) == ("limit", f"v{limits.VARIANT_DEPTH + 1}")


def test_each_variant_counts_as_a_whole_game_against_the_limits(tmp_path):
    long = {"delve/long.yaml": f"title: L\ntext: {'a' * 3_900_000}"}
    found = problems(write_files(tmp_path, DELVE | long | {f"v{n}/game.yaml": settings() for n in range(200)}))
    assert [one.code for one in found] == ["limit"]


def test_a_bases_problems_are_told_once(tmp_path):
    write_variant(tmp_path, camp="tables: {meals: {rows: [{id: stew, heals: 5}]}}")
    write_files(tmp_path, {"delve/camp.yaml": CAMP.replace("See [[meals/stew]].", "See [[meals/stew")})
    assert [(one.severity, one.base) for one in problems(tmp_path)] == [("warning", None)]
    write_files(tmp_path, {"delve/camp.yaml": CAMP.replace("heals: 1,", "heals: x,"), "ours/finds.yaml": "titel: A"})
    assert [one.code for one in problems(tmp_path)] == ["bad-value", "unknown-key"]


@pytest.mark.parametrize("line", ["remove: [sale]", "printing: Second"])
def test_keys_that_only_a_variant_has(line, tmp_path):
    (problem,) = problems(write_files(tmp_path, DELVE | {"delve/game.yaml": f"format: 2\ntitle: D\n{line}"}))
    assert "only a variant" in problem.message


ERRATUM = "notes: [{kind: erratum, text: Mended.}]"


@pytest.mark.parametrize(
    ("camp", "uncited"),
    [
        (f"tables: {{meals: {{rows: [{{id: stew, heals: 5}}, {{id: bread, heals: 2, {ERRATUM}}}]}}}}", ["meals/stew"]),
        (f"tables: {{meals: {{{ERRATUM}, rows: [{{id: stew, heals: 5}}]}}}}", []),
        ("constants: {hours: 7}\ncalculators: {rest: {outputs: {value: 1}}}", ["hours", "rest"]),
        ("source: {title: Errata}\nconstants: {hours: 7}", []),
        ("remove: [night]", ["night"]),
        (f"remove: [night]\n{ERRATUM}", []),
        (f"remove: [meals/dust]\ntables: {{meals: {{{ERRATUM}}}}}", []),
        ("text: Reworded.", ["topic:camp"]),
    ],
)
def test_a_printing_cites_an_erratum_for_each_change(camp, uncited, tmp_path):
    found = problems(write_variant(tmp_path, "printing: Second", camp=camp))
    assert [(one.code, one.severity) for one in found] == [("uncited-change", "warning")] * len(uncited)
    assert [one.message.split("`")[1] for one in found] == uncited
