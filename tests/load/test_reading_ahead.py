"""A second process may parse some of a large game's files. That changes nothing but the time."""

import os
import sys

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.load import ahead
from support.games import GAME_FILE, write_files

TOPIC = "title: T\ntables:\n  table_%d:\n    title: T\n    rows:\n      - &row {id: one, name: Één}\n"


@pytest.mark.parametrize("last", ["title: Fine\n", "title: [\n", "title: A\ntitle: B\n", "titel: A\n"])
@pytest.mark.parametrize("python", [sys.executable, "absent"])
def test_the_model_and_the_errors_are_the_same(tmp_path, monkeypatch, last, python):
    files = {f"demo/topic-{n}.yaml": TOPIC % n for n in range(9)} | {"demo/x.yaml": last, "demo/y.yaml": last}
    rules = write_files(tmp_path, files | {"demo/game.yaml": GAME_FILE})
    alone, parsed_here, read_yaml = compile_rules(rules), [], ahead.read_yaml
    monkeypatch.setattr(ahead, "WORTHWHILE_BYTES", 0)
    monkeypatch.setattr(ahead, "read_yaml", lambda text: parsed_here.append(text) or read_yaml(text))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(sys, "executable", python)
    assert compile_rules(rules) == alone
    assert (TOPIC % 8 in parsed_here) == (python == "absent")
