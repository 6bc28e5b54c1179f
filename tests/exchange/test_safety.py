"""Limits, links, interruptions and hostile text."""

import csv
import errno
import io
import os
from pathlib import Path

import pytest

ROWS = "Name,Cost\nAxe,2\n"


@pytest.mark.parametrize(
    ("flag", "name"),
    [("--game", "../out"), ("--game", "/out"), ("--table", "../out"), ("--topic", "../../out"), ("--table", "class")],
)
def test_a_name_cannot_leave_the_rules_folder(desk, flag, name):
    assert desk.attempt(ROWS, flag, name).status == 2
    assert list(Path().iterdir()) == [Path("things.csv")]


@pytest.mark.parametrize("link", ["demo", "demo/things.yaml", "demo/game.yaml"])
def test_nothing_is_written_through_a_link(desk, link):
    outside = Path("outside").resolve()
    outside.mkdir()
    (desk.rules / link).parent.mkdir(parents=True)
    (desk.rules / link).symlink_to(outside if link == "demo" else outside / "file.yaml")
    assert "symbolic link" in desk.refused(ROWS)
    assert list(outside.iterdir()) == []


@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "Disk full"), 1)])
@pytest.mark.parametrize("exists", [True, False])
def test_an_interrupted_import_leaves_the_rules_as_they_were(desk, monkeypatch, stop, status, exists):
    if exists:
        desk.bring(ROWS)
    before = desk.files()
    files_that_succeed = [] if exists else ["game.yaml"]

    def flush_to_disk(descriptor):
        if not files_that_succeed:
            raise stop
        files_that_succeed.pop()

    monkeypatch.setattr(os, "fsync", flush_to_disk)
    assert desk.attempt(ROWS + "Bow,3\n").status == status
    assert desk.files() == before


def test_broken_rules_are_not_touched(desk):
    desk.topic("title: Things\ntables: [\n")
    assert "things.yaml" in desk.refused(ROWS)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))
TOO_MUCH = {
    "bytes": ("things.csv", lambda: "a" * 16_000_001),
    "columns": ("things.csv", lambda: "a," * 600 + "\n" + "1," * 600),
    "cells": ("things.csv", lambda: "a," * 400 + "\n" + "b,c\n" * 3000),
    "rows": ("things.csv", lambda: "a\n" * 50_001),
    "lines": ("things.csv", lambda: "\n" * 1_000_001 + "a,b"),
    "separators": ("things.csv", lambda: "," * 1_000_001 + "a"),
    "json values": ("things.json", lambda: '[{"name": "Axe", "sizes": [' + "1," * 1_000_000 + "1]}]"),
    "json lines": ("things.json", lambda: "{}\n" * 50_001),
    "result": ("things.csv", lambda: "Name,Text\nAxe," + "a" * 8_000_000),
    "keys": ("things.json", lambda: "[" + ",".join(f'{{"key{n}": 1}}' for n in range(600)) + "]"),
    "json nesting": ("things.json", lambda: "[" * 100_000),
    "object nesting": ("things.json", lambda: "[" + '{"a":' * 50 + "1" + "}" * 50 + "]"),
    "yaml nesting": ("things.yaml", lambda: "[" * 100_000),
    "aliases": ("things.yaml", lambda: LAUGHS),
}


@pytest.mark.parametrize(("file", "content"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_limits(desk, file, content):
    error = desk.refused(content(), file=file)
    assert "error[limit]" in error
    assert file in error


def test_no_terminal_escape_is_printed(desk):
    said = desk.bring("\x1b]0;title\x07\nName,\x1b[31mCost\x1b[0m,Size\nAxe,2,3\n")
    assert "\x1b" not in said + desk.refused("Name,Cost\nAxe,\x1b[2Jx\n")


def test_no_exported_cell_is_a_formula(desk):
    hostile = ["=1+1", "+A1", "-A1", "@SUM(A1)", "＝1", "- an item", "a;=1+1", "'=1", '"=1"']
    source = io.StringIO()
    csv.writer(source).writerows(
        [("Name", "Effect", "Bonus"), *((f"={n}", f" {text}", -2) for n, text in enumerate(hostile))]
    )
    desk.bring(source.getvalue().replace("'=1", "''=1"))
    assert desk.column("text") == hostile
    exported = desk.export()
    cells = [cell for row in csv.reader(io.StringIO(exported)) for cell in row]
    assert {cell for cell in cells if cell[0] in "=+-@＝\t\r"} == {"-2"}
    assert '"a;=1+1"' in exported
    assert "Nothing changes" in desk.bring(exported)


def test_export_does_not_overwrite_a_rule_file(desk):
    desk.bring(ROWS)
    before = desk.files()
    assert desk.run("export", "demo", "things", "--out", "rules/demo/things.yaml").status == 2
    assert desk.files() == before


def test_export_names_the_nearest_table(desk):
    desk.bring(ROWS)
    outcome = desk.run("export", "demo", "thing")
    assert (outcome.status, outcome.out) == (1, "")
    assert "did you mean `things`?" in outcome.err


def test_empty_rows_below_the_table_do_not_count(desk):
    desk.bring(ROWS + ",\n" * 1_048_574)
    assert desk.column("cost") == ["2"]
