"""The pins themselves: the frozen game leaves nothing out, and the comparisons allow additions alone."""

import re
from collections import defaultdict

import pytest
import yaml

from compatibility.pins import broken_signatures, changes, lost_names, read_record

ENTRY = {"source": "source", "notes": "note"}
# For each kind of mapping, the kind that lies under each of its keys.
CHILDREN = {
    "game": ENTRY,
    "topic": ENTRY | {"tables": "table", "calculators": "calculator", "procedures": "procedure"},
    "table": ENTRY | {"columns": "column", "rows": "row", "gaps": "gap", "checks": "check"},
    "row": ENTRY,
    "gap": ENTRY,
    "procedure": ENTRY | {"steps": "step"},
    "step": ENTRY,
    "calculator": ENTRY
    | {"inputs": "input", "rolls": "roll", "values": "value", "outputs": "output"}
    | {"requires": "requirement", "warnings": "warning", "examples": "example"},
}
FUNCTIONS = [
    "abs",
    "all",
    "any",
    "at",
    "ceil",
    "dice",
    "floor",
    "len",
    "max",
    "min",
    "range",
    "sorted",
    "sum",
    "unique",
]
OPERATORS = ["+", "-", "*", "/", "//", "%", "==", "!=", "<", "<=", ">", ">="]
WORDS = ["and", "or", "not", "in", "not in", "is", "is not", "if", "else", "for"]


def note_keys(kind, mapping, used):
    used[kind].update(mapping)
    for key, child_kind in CHILDREN.get(kind, {}).items():
        children = mapping.get(key, [])
        if isinstance(children, dict):
            children = [children] if key == "source" else children.values()
        for child in children:
            if isinstance(child, dict):
                note_keys(child_kind, child, used)


def test_the_frozen_game_uses_every_key_of_its_schema(release):
    used = defaultdict(set)
    for path in (release / "rules").rglob("*.yaml"):
        kind = path.stem if path.stem in ("project", "game") else "topic"
        note_keys(kind, yaml.safe_load(path.read_bytes()), used)
    assert lost_names(read_record(release, "schema-keys"), used) == []


def test_the_frozen_game_uses_every_function_and_operator(release):
    calculators = read_record(release, "frozen-json")["calculators"].values()
    fields = [field for one in calculators for part in ("values", "outputs") for field in one[part].values()]
    formulas = "\n".join(field["formula"] for field in fields)
    assert [name for name in FUNCTIONS if not re.search(rf"\b{name}\(", formulas)] == []
    assert [sign for sign in OPERATORS + WORDS if f" {sign} " not in formulas] == []


@pytest.mark.parametrize(
    ("found", "allowed"),
    [
        ({"a": [1, {"b": 2, "new": 3}], "new": 4}, True),
        ({"a": [1, {"b": 3}]}, False),
        ({"a": [1, {}]}, False),
        ({"a": [True, {"b": 2}]}, False),
        ({"a": [1, {"b": 2}, 3]}, False),
        ({"a": None}, False),
    ],
)
def test_a_value_may_only_gain_keys(found, allowed):
    assert (list(changes({"a": [1, {"b": 2}]}, found)) == []) is allowed


@pytest.mark.parametrize(
    ("found", "allowed"),
    [
        ("(a, b=..., c=..., *, by=..., new=...)", True),
        ("(a=..., b=..., by=...)", True),
        ("(a, b=..., *, by=..., new)", False),
        ("(a, c=..., b=..., *, by=...)", False),
        ("(a, b, *, by=...)", False),
        ("(a, b=...)", False),
        ("(a, /, b=..., *, by=...)", False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(found, allowed):
    assert (broken_signatures({"f": "(a, b=..., *, by=...)"}, {"f": found}) == []) is allowed
