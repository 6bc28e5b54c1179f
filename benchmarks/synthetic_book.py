"""Writes a seeded book: one table of spells with a page for each.

Its words are made up, and as unevenly used as a language's, so that the text compresses no better than a real book's.
"""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

WORDS_IN_AN_ENTRY = 90
SCHOOLS = ("air", "earth", "fire", "mind", "shadow", "stone", "water", "wood")
_CASTERS = ("bard", "druid", "hermit", "priest", "seer", "witch")
_VOCABULARY = 8_000
_TOPIC = """\
title: Magic
tables:
  spells:
    title: Spells
    layout: pages
    listed: [level, school, damage]
    columns:
      level: {{type: integer}}
      school: {{type: choice, options: [{schools}]}}
      reach: {{type: integer, unit: ft.}}
      damage: {{type: dice, optional: true}}
      casters: {{type: list, of: choice, options: [{casters}]}}
      ritual: {{type: boolean}}
      focus: {{type: text}}
      counter: {{type: row, table: spells, backlink: Counters}}
    rows:
"""


class Spell(NamedTuple):
    id: str
    name: str
    level: int
    school: str
    reach: int
    damage: str | None
    casters: list[str]
    ritual: bool
    focus: str
    counter: str
    text: str


def write_book(rules: Path, entries: int, seed: int = 1) -> list[Spell]:
    spells = _spells(entries, Random(seed))
    rows = [{key: value for key, value in spell._asdict().items() if value is not None} for spell in spells]
    topic = _TOPIC.format(schools=", ".join(SCHOOLS), casters=", ".join(_CASTERS))
    (rules / "tome").mkdir(parents=True)
    (rules / "tome/game.yaml").write_text("format: 2\ntitle: Tome\n", encoding="utf-8")
    (rules / "tome/magic.yaml").write_text(topic + "".join(f"      - {json.dumps(row)}\n" for row in rows), "utf-8")
    return spells


def _word(rng: Random) -> str:
    return "".join(rng.choice("bcdfghklmnprstvw") + rng.choice("aeiou") for _ in range(rng.randint(1, 4)))


def _spells(count: int, rng: Random) -> list[Spell]:
    words = [_word(rng) for _ in range(_VOCABULARY)]
    weights = [1 / rank for rank in range(1, _VOCABULARY + 1)]
    ids: dict[str, None] = {}
    while len(ids) < count:
        ids["-".join(rng.sample(words, 2))] = None
    prose = rng.choices(words, weights, k=count * WORDS_IN_AN_ENTRY)
    known = list(ids)
    spells = []
    for place, id in enumerate(known):
        first, *rest, last = prose[place * WORDS_IN_AN_ENTRY : (place + 1) * WORDS_IN_AN_ENTRY]
        spell = Spell(
            id=id,
            name=id.replace("-", " ").title(),
            level=rng.randint(0, 9),
            school=rng.choice(SCHOOLS),
            reach=5 * rng.randint(1, 60),
            damage=f"{rng.randint(2, 9)}d{rng.choice([4, 6, 8])}" if rng.random() < 0.5 else None,
            casters=rng.sample(_CASTERS, rng.randint(1, 3)),
            ritual=rng.random() < 0.2,
            focus=" ".join(rng.sample(words, 2)),
            counter=rng.choice(known),
            text=f"**{first.title()}** {' '.join(rest)}.\n\n*{last.title()}*, or see [[spells/{rng.choice(known)}]].",
        )
        spells.append(spell)
    return spells
