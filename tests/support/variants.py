"""The games of the manual's page on variants, and variants of them for tests."""

import re
import textwrap

from rulebinder.compiler import compile_rules
from support.games import GUIDE, write_files

PAGE = GUIDE / "variants.md"
MANUAL = dict(re.findall(r'```yaml title="rules/(.*?)"\n(.*?)```', PAGE.read_text("utf-8"), re.DOTALL))
DELVE = {name: text for name, text in MANUAL.items() if name.startswith("delve/")}
CAMP = """\
title: Camp
formerly: [rest]
text: See [[meals/stew]].
constants:
  hours: {value: 8, label: Hours of sleep}
functions:
  half(n): n // 2
tables:
  meals:
    title: Meals
    columns:
      heals: {type: integer}
      cost: {type: integer, default: 1}
      taste: {type: text, optional: true}
    checks: [{that: row.heals > 0, message: "{row.name} heals nothing", except: [dust]}]
    rows:
      - {id: bread, name: Bread, heals: 1, taste: dry, formerly: [loaf]}
      - {id: stew, name: Stew, heals: 4, cost: 3, notes: [{kind: assumption, column: cost, text: A guess.}]}
      - {id: dust, name: Dust, heals: 0}
calculators:
  rest:
    title: Rest
    beside: meals
    inputs:
      meal: {type: row, table: meals}
    outputs:
      healed: meal.heals + half(hours)
      value: 12 // meal.cost
    examples:
      - {title: Bread, given: {meal: bread}, expect: {healed: 5}}
      - {title: Stew, given: {meal: stew}, expect: {healed: 8}}
procedures:
  night:
    title: A night
    steps:
      - {id: eat, name: Eat}
      - {id: watch, name: Keep watch, next: sleep}
      - {id: sleep, name: Sleep}
"""


def settings(base="delve", title="Ours", more="", format=2):
    return f"format: {format}\ntitle: {title}\nextends: {base}\n{more}"


def write_variant(folder, more="", **topics):
    """Delve with a camp, and its variant `ours`, which has these topics."""
    own = {f"ours/{name}.yaml": textwrap.dedent(text).lstrip("\n") for name, text in topics.items()}
    return write_files(folder, DELVE | {"delve/camp.yaml": CAMP, "ours/game.yaml": settings(more=more)} | own)


def variant(folder, more="", **topics):
    compilation = compile_rules(write_variant(folder, more, **topics), strict=True)
    assert compilation.diagnostics == ()
    return compilation.project.games["ours"]


def cells(game, table, column):
    return {id: row.cells[column] for id, row in game.tables[table].rows.items()}
