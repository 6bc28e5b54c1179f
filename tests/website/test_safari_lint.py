"""`make lint` refuses what Safari 16.0 lacks. Each line here is one such use, and the last lines are fine."""

import json
import shutil
import subprocess

import pytest

from support.games import ROOT

ESLINT = ROOT / "node_modules/eslint/bin/eslint.js"
REFUSED_STYLES = [
    "a { color: light-dark(#000, #fff); }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { --ink: light-dark(#000, #fff); }",
    "a { & b { color: red; } }",
    "a { .b { color: red; } }",
    "a { text-decoration: underline 1px; }",
    "@media (width < 30em) { a { color: red; } }",
    "@media (scripting: none) { a { color: red; } }",
    "a { text-wrap: balance; }",
    "a { height: 2lh; }",
    "input:user-invalid { color: red; }",
    "@starting-style { a { color: red; } }",
]
FINE_STYLES = [
    "a:has(b) { height: 4dvh; text-decoration: underline; }",
    "@container (max-width: 30rem) { a { grid-template-columns: subgrid; } }",
    "@supports (text-wrap: balance) { a { text-wrap: balance; } }",
]
REFUSED_SCRIPTS = [
    "export const a = (list) => list.toSorted();",
    "export const b = /(?<=a)b/;",
    "export class C { static { this.c = 1; } }",
    "export const d = Object.groupBy([], String);",
    "export const e = Promise.withResolvers();",
    "export const f = new Set().union(new Set());",
    "export const g = new Map().keys().map(String);",
    "export const h = requestIdleCallback(String);",
    "export const i = new CompressionStream('gzip');",
    "export const j = URL.canParse('a');",
    "export const k = (element) => element.showPopover();",
]
FINE_SCRIPTS = ["export const z = (list) => structuredClone(list.map(String).at(-1));"]


@pytest.mark.parametrize(
    ("name", "refused", "fine"),
    [("styles/planted.css", REFUSED_STYLES, FINE_STYLES), ("browser/planted.js", REFUSED_SCRIPTS, FINE_SCRIPTS)],
    ids=["styles", "scripts"],
)
def test_each_planted_use_is_found(name, refused, fine):
    if not shutil.which("node") or not ESLINT.exists():
        pytest.skip("install Node.js and run `npm install`")
    lines = refused + fine
    command = [
        "node",
        ESLINT,
        "--format",
        "json",
        "--stdin",
        "--stdin-filename",
        f"generator/rulebinder/website/{name}",
    ]
    result = subprocess.run(
        command, input="\n".join(lines), cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    [report] = json.loads(result.stdout)
    flagged = sorted({message["line"] for message in report["messages"] if message["severity"] == 2})
    assert [lines[number - 1] for number in flagged] == refused
