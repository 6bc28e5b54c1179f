"""Nothing that a stage hands on can be changed."""

from collections.abc import Mapping, MutableMapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction

from rulebinder.check.game import check_game
from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python.frozen import Frozen


def mutable_parts(value, path, seen):
    if id(value) in seen or isinstance(value, str | int | Fraction | Enum | None):
        return
    seen[id(value)] = value
    if is_dataclass(value) and value.__dataclass_params__.frozen:
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
    elif isinstance(value, Frozen):
        parts = vars(value)
    elif isinstance(value, Mapping) and not isinstance(value, MutableMapping):
        parts = value
    elif isinstance(value, tuple | frozenset):
        parts = dict(enumerate(value))
    else:
        yield f"{path} is a {type(value).__name__}"
        return
    for name, part in parts.items():
        yield from mutable_parts(part, f"{path}.{name}", seen)


def test_no_part_of_a_compiled_project_can_be_changed(shipped_project, demo_project):
    assert list(mutable_parts((shipped_project, demo_project), "projects", {})) == []


def test_derived_cells_go_into_new_rows(demo_rules, monkeypatch):
    checked = []

    def spy(*arguments):
        checked.append(check_game(*arguments))
        return checked[-1]

    monkeypatch.setattr("rulebinder.compiler.check_game", spy)
    game = compile_rules(demo_rules).require().games["demo"]
    assert checked[0].game.tables["kin"].rows["cat"].cells["total"] is None
    assert game.tables["kin"].rows["cat"].cells["total"] == game.entries["kin/cat"].cells["total"] == 3
