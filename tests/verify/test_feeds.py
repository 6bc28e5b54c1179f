import pytest

from rulebinder.compiler import compile_rules
from support.games import write_files

TRACKER = """\
title: Fights
calculators:
  fighter:
    title: Fighter
    inputs:
      hp: {type: integer, min: 0, max: 50, default: 12}
      damage: {type: integer, min: 0, max: 99, default: 0}
    outputs:
      left: {formula: "FORMULA", feeds: hp}
"""


@pytest.mark.parametrize(("formula", "codes"), [("hp - damage", ["sheet-overflow"]), ("max(0, hp - damage)", [])])
def test_a_blow_that_the_sheet_cannot_hold_is_warned_of(tmp_path, formula, codes):
    files = {"demo/game.yaml": "format: 2\ntitle: Demo\n", "demo/fights.yaml": TRACKER.replace("FORMULA", formula)}
    write_files(tmp_path, files)
    assert [(one.code, one.span.line) for one in compile_rules(tmp_path).diagnostics] == [(code, 9) for code in codes]
