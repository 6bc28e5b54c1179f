"""Slips whose advice must name the way out."""

import pytest

from rulebinder.compiler import compile_rules
from support.games import write_files

POOL = "calculators:\n  c:\n    title: C\n    rolls: {faces: {pool: 2d3}}\n    outputs:\n      ones: %s\n"
ROUNDED = "    examples: [{given: {}, odds: {ones: {1+: 55.6%}}}]\n"


@pytest.mark.parametrize(
    ("settings", "topic", "advice"),
    [
        ("", POOL % "count(face = 1 for face in faces)", "`==`"),
        ("", POOL % "count(face == 1 for face in faces)" + ROUNDED, "write 5/9"),
        ("", "text: Take [[2d4]].\n", "[[roll:2d4]]"),
        ("accent: #b5651d\n", "text: Hello.\n", "in quotes"),
        ("added_to: {d20: ['+4 to hit']}\n", "text: Hello.\n", "write `to hit`"),
    ],
)
def test_the_advice(tmp_path, settings, topic, advice):
    write_files(
        tmp_path, {"demo/game.yaml": f"format: 2\ntitle: Demo\n{settings}", "demo/a.yaml": f"title: A\n{topic}"}
    )
    [problem] = compile_rules(tmp_path).diagnostics
    assert advice in problem.help
