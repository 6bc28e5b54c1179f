"""Writes a seeded game of any size, shaped like a real one.

Each topic has 100 rows: talents with prose, links and notes, a price list with a derived column, and a range table.
It also has a calculator with examples, which in every third topic rolls dice. Every fifth topic has a procedure.
"""

import textwrap
from pathlib import Path
from random import Random

ROWS_IN_TOPIC = 100
_TALENTS, _WARES, _BANDS = 60, 30, 10
_ADJECTIVES = "ashen bitter bright crooked deep elder fell gilded hollow iron keen lost pale quick rune silent wild"
_NOUNS = "arrow banner blade charm cloak ember fang gale helm lantern mark oath root shield song stride thorn ward"
_SENTENCES = (
    "Once a scene, you may spend {n} points to gain {link} until the end of your next turn.",
    "When an ally within {n} feet fails a check, they may roll it again.",
    "This does not stack with {link}; use the higher of the two.",
    "Each hit deals {n} more damage to a target that has not yet acted.",
    "A creature that ends its turn beside you must pass a check against {n} or fall back.",
    "You lose this benefit while you carry more than {n} pounds or are under {link}.",
    "The game master may lower the cost where the ground favours you.",
)
_TOPIC = """\
title: Chapter {n}
source: {{page: {page}}}
text: Choose from [[talents_{n}]], buy from [[wares_{n}]], and then work out the [[strike_{n}]].
tables:
  talents_{n}:
    title: Talents of chapter {n}
    layout: cards
    columns:
      group: {{type: choice, options: [combat, lore, travel]}}
      cost: {{type: integer, unit: points}}
      needs: {{type: list, of: row, table: talents_{n}, backlink: Opens}}
    rows:
{talents}
  wares_{n}:
    title: Wares of chapter {n}
    columns:
      price: {{type: integer, unit: gp}}
      factor: {{type: number}}
      damage: {{type: dice}}
      resale: {{formula: floor(row.price / 2), unit: gp}}
    checks:
      - {{that: row.price > 0, message: "{{row.name}} has no price."}}
    rows:
{wares}
  bands_{n}:
    title: Bands of chapter {n}
    columns:
      level: {{type: range}}
      base: {{type: integer}}
    rows:
{bands}
calculators:
  strike_{n}:
    title: Strike of chapter {n}
    inputs:
      level: {{type: integer, min: 1, max: 20, default: 1}}
      ware: {{type: row, table: wares_{n}}}
      braced: {{type: boolean, default: false}}
{rolls}    values:
      raw: ceil(bands_{n}.at(level).base * ware.factor){roll}
    outputs:
      damage: floor(raw / 2) if braced else raw
      cost: ware.price * level
    warnings:
      - {{when: cost > 5000, message: "That is {{cost - 5000}} gp more than anyone carries."}}
    examples:
      - {{given: {{level: 3, ware: {ware}{given}}}, expect: {{damage: {damage}, cost: {cost}}}}}
"""
_PROCEDURE = """\
procedures:
  fight_{n}:
    title: A fight in chapter {n}
    steps:
      - {{id: strike, name: Strike, text: "Work out the [[strike_{n}]]."}}
      - id: standing
        name: Is the foe standing?
        branches: [{{label: "Yes", to: strike}}, {{label: "No", to: loot}}]
      - {{id: loot, name: Take the loot, end: true}}
"""


def write_game(rules: Path, rows: int, seed: int = 1) -> None:
    rng = Random(seed)
    names = [f"{adjective}-{noun}" for adjective in _ADJECTIVES.split() for noun in _NOUNS.split()]
    talents = [rng.sample(names, _TALENTS) for _ in range(rows // ROWS_IN_TOPIC)]
    links = [f"[[talents_{n}/{id}]]" for n, ids in enumerate(talents) for id in ids]
    files = {"game": "format: 1\ntitle: Synthetic\nlicence: MIT\nsource: {title: The Synthetic Rulebook}\n"}
    for n, ids in enumerate(talents):
        files[f"chapter-{n}"] = _topic(n, ids, rng.sample(names, _WARES), links, rng)
    (rules / "synthetic").mkdir(parents=True)
    for name, text in files.items():
        (rules / f"synthetic/{name}.yaml").write_text(text, encoding="utf-8")


def _topic(n: int, talents: list[str], wares: list[str], links: list[str], rng: Random) -> str:
    prices = [rng.randint(1, 400) for _ in wares]
    quarters = [rng.randint(1, 12) for _ in wares]
    bases = sorted(rng.sample(range(1, 100), _BANDS))
    has_dice = n % 3 == 0
    ware_rows = [
        f"- {{id: {id}, name: {_name(id)}, price: {price}, factor: {share / 4:g}, damage: {rng.randint(1, 3)}d6}}"
        for id, price, share in zip(wares, prices, quarters, strict=True)
    ]
    band_rows = [
        f"- {{id: band-{i}, name: Band {i}, level: {2 * i + 1}-{2 * i + 2}, base: {base}}}"
        for i, base in enumerate(bases)
    ]
    talent_rows = [line for i, id in enumerate(talents) for line in _talent(id, talents[:i], links, rng)]
    text = _TOPIC.format(
        n=n,
        page=4 * n + 1,
        talents=_indented(talent_rows),
        wares=_indented(ware_rows),
        bands=_indented(band_rows),
        rolls="    rolls:\n      luck: d6\n" * has_dice,
        roll=" + luck" * has_dice,
        ware=wares[0],
        given=", luck: 4" * has_dice,
        damage=(bases[1] * quarters[0] + 3) // 4 + 4 * has_dice,
        cost=prices[0] * 3,
    )
    return text + _PROCEDURE.format(n=n) * (n % 5 == 0)


def _talent(id: str, earlier: list[str], links: list[str], rng: Random) -> list[str]:
    lines = [f"name: {_name(id)}", f"group: {rng.choice(['combat', 'lore', 'travel'])}", f"cost: {rng.randint(1, 9)}"]
    if earlier and rng.random() < 0.3:
        lines.append(f"needs: [{rng.choice(earlier)}]")
    if rng.random() < 0.1:
        lines.append(f"aliases: [{' '.join(reversed(id.split('-')))}]")
    sentences = rng.sample(_SENTENCES, rng.randint(1, 4))
    prose = " ".join(sentence.format(n=rng.randint(2, 30), link=rng.choice(links)) for sentence in sentences)
    lines += ["text: >-", *(f"  {line}" for line in textwrap.wrap(prose, 108, break_on_hyphens=False))]
    if rng.random() < 0.05:
        lines += ["notes:", "  - {kind: assumption, text: The book does not say how long this lasts.}"]
    return [f"- id: {id}", *(f"  {line}" for line in lines)]


def _name(id: str) -> str:
    return id.replace("-", " ").title()


def _indented(rows: list[str]) -> str:
    return textwrap.indent("\n".join(rows), " " * 6)
