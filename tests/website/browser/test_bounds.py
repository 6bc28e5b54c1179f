"""Text stays text, and neither an address nor a large project can make a page heavy."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from rulebinder.compiler import compile_rules
from rulebinder.website import pages as site
from support.browser import build_site, served
from support.games import write_files

MARKUP = '<img id=made src=x onerror=made=1></script></style>"\'`{{ 7*7 }} [a](javascript:made=1) **b** --8<-- "x"'


def is_unharmed(page):
    return page.evaluate("!window.made && !document.querySelector('[href^=javascript]')")


def test_a_rule_files_text_stays_text(page, ready, tmp_path):
    words = {"text": MARKUP, "aliases": [MARKUP], "notes": [{"kind": "erratum", "text": MARKUP, "printed": MARKUP}]}
    display = {"label": MARKUP, "unit": MARKUP, "prefix": MARKUP}
    rows = [{"id": f"row-{n}", "name": f"{MARKUP} {n}", "cost": n % 2, **words} for n in range(12)]
    calculator = {
        "title": MARKUP,
        "inputs": {
            "thing": {"type": "row", "table": "things", "label": MARKUP, "group": MARKUP},
            "more": {"type": "list", "of": "row", "table": "things", "label": MARKUP},
        },
        "outputs": {"cost": {"formula": "thing.cost", **display}, "said": "thing.name", "same": "thing"},
        "examples": [{"title": MARKUP, "given": {"thing": "row-1", "more": ["row-2"]}, "expect": {"cost": 1}}],
    }
    steps = [{"id": "one", "name": MARKUP, "branches": [{"label": MARKUP, "to": to} for to in ("one", "two")]}]
    steps[0]["branches"][1]["label"] += "!"
    topic = {
        "title": MARKUP,
        "source": {"section": MARKUP},
        **words,
        "tables": {"things": {"title": MARKUP, "columns": {"cost": {"type": "integer", **display}}, "rows": rows}},
        "calculators": {"price": calculator},
        "procedures": {"way": {"title": MARKUP, "steps": [*steps, {"id": "two", "name": "Two", "end": True}]}},
    }
    game = {"format": 1, "title": MARKUP, "text": MARKUP, "credit": MARKUP, "licence": MARKUP}
    files = {"project.yaml": {"title": MARKUP}, "odd/game.yaml": game, "odd/topic.yaml": topic}
    rules = write_files(tmp_path / "rules", {name: json.dumps(content) for name, content in files.items()})
    with served(build_site(rules, tmp_path / "out", "--only", "site")) as url:
        for address in ("", "odd/", "odd/gm-screen/", "odd/topic/"):
            page.goto(url + address)
            assert MARKUP in ready(page).locator("article").inner_text()
            assert MARKUP in page.title()
            assert is_unharmed(page)
        page.locator("[data-do=add]").first.click()
        expect(page.locator("[name=said]")).to_have_text(f"{MARKUP} 1")
        assert is_unharmed(page)


def test_an_addresss_text_stays_text(visit):
    names = ("hero.level", "hero.chosen", "hero.perches", "hero.home", "tumble.health", "hero.__proto__", MARKUP)
    page = visit("tower/people/heroes/?" + "&".join(f"{quote(name)}={quote(MARKUP)}" for name in names))
    expect(page.locator("#hero [name=level]")).to_have_value(MARKUP)
    expect(page.locator("[data-field=home] .rb-error")).to_contain_text("<img")
    page.get_by_label("Character's name").fill(MARKUP[:40])
    page.get_by_role("button", name="Copy this character").click()
    expect(page.locator(".rb-who").first).to_have_text(MARKUP[:40])
    expect(page.locator("output[data-value]")).to_have_count(0)
    assert is_unharmed(page)


def test_an_address_cannot_ask_for_endless_work(visit):
    page = visit(f"tower/people/heroes/?hero.chosen={'fey,' * 5000}&tumble.flights={'9' * 400}&tumble.health=1e999")
    expect(page.locator("[data-field=chosen] .rb-error")).to_contain_text("30 items at most")
    expect(page.locator(".rb-chosen button")).to_have_count(31)
    expect(page.locator("#tumble [aria-invalid]")).to_have_count(2)
    expect(page.locator("output[data-value]")).to_have_count(0)


def test_a_topics_page_does_not_grow_with_the_project(tmp_path):
    def weigh(games, topics):
        files = {f"game-{n:03}/game.yaml": "format: 1\ntitle: Game\n" for n in range(games)}
        files |= {f"game-000/topic-{n:03}.yaml": "title: Topic\n" for n in range(topics)}
        project = compile_rules(write_files(tmp_path / str(games), files)).require()
        return len(site.emit(project)["game-000/topic-010/index.md"]), site.settings(project)["nav"]

    assert weigh(8, 30) == weigh(80, 300)
