"""Every name, argument, flag and address of each release is still there."""

import sys

import pytest

from compatibility.pins import broken_signatures, changes, lost_names, read_record
from compatibility.product import ask_tool

each_build = pytest.mark.parametrize("games", ["frozen", "shipped"])
PROBE_OPTIONS = {"frozen": ["--objects"], "shipped": []}


@each_build
def test_python_names_and_arguments(request, release, games):
    found = request.getfixturevalue(games).ask_python("names", *PROBE_OPTIONS[games])
    assert lost_names(read_record(release, f"{games}-python-names"), found["names"]) == []
    assert broken_signatures(read_record(release, f"{games}-python-signatures"), found["signatures"]) == []


@each_build
def test_javascript_names_and_types(request, release, node, games):
    build = request.getfixturevalue(games)
    found = build.ask_javascript("names", *PROBE_OPTIONS[games]) | {"types": build.type_names()}
    assert lost_names(read_record(release, f"{games}-javascript-names"), found) == []


@each_build
def test_pages_anchors_and_downloads(request, release, games):
    build = request.getfixturevalue(games)
    pinned = read_record(release, f"{games}-addresses")
    assert [path for path in pinned if not (build.folder / "site" / path).is_file()] == []
    found = {page: build.anchors_on(page) for page, anchors in pinned.items() if anchors}
    assert lost_names(pinned, found) == []


def test_commands_flags_compile_rules_and_the_plugin(release):
    found = ask_tool(sys.executable, release / "rules")
    assert lost_names(read_record(release, "tool-names"), found["names"]) == []
    assert list(changes(read_record(release, "tool-outcomes"), found["outcomes"])) == []
