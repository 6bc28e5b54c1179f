"""The source stays spread over folders that each have one job."""

from collections import Counter

from support.games import ROOT

PACKAGE = ROOT / "generator" / "rulebinder"
MODULES = (".py", ".js", ".ts")
SOURCES = [path for path in PACKAGE.rglob("*") if path.suffix in (*MODULES, ".css", ".html", ".jinja")]


def test_no_folder_holds_over_a_quarter_of_the_source():
    lines = Counter()
    for path in SOURCES:
        lines[path.relative_to(PACKAGE).parts[0]] += path.read_bytes().count(b"\n")
    assert {name: count for name, count in lines.items() if count > lines.total() / 4} == {}


def test_no_folder_is_a_flat_pile():
    modules = Counter(path.parent for path in SOURCES if path.suffix in MODULES and path.stem != "__init__")
    assert {folder: count for folder, count in modules.items() if count > 23} == {}
