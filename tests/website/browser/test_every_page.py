"""What holds for the shipped site as a whole: it fits a phone, passes axe-core, and is light."""

import gzip
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulebinder.website.pages.theme import assets
from support.games import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
KINDS = [
    "",
    "fabula-ultima/",
    "fabula-ultima/checks/?check.first=3",
    "fabula-ultima/npcs/?npc.level=61",
    "a-new-pie/damage/",
    "a-new-pie/origins/?origin.chosen_benefits=charisma,destiny,destiny",
    "a-new-pie/classes/",
    "scout-and-combat/combat/",
    "scout-and-combat/gm-screen/",
    "downloads/",
    "guide/python/",
]
UNFOLD = "document.querySelectorAll('article details').forEach(each => (each.open = true))"
BARELY_TOO_WIDE = "[...document.querySelectorAll('.rb-scroll')].some(box => box.scrollWidth - box.clientWidth == 1)"
MOST_BYTES = 30_000


def test_no_page_scrolls_sideways_on_a_phone(phone, shipped_site, site_url, ready):
    pages = [path.parent.relative_to(shipped_site).as_posix() for path in shipped_site.rglob("index.html")]
    assert len(pages) > 40
    too_wide = []
    for address in pages:
        phone.goto(f"{site_url}{address}/")
        ready(phone).evaluate(UNFOLD)
        if phone.evaluate("document.documentElement.scrollWidth") > 360:
            too_wide.append(address)
        # A stray pixel would fade the edge of a table that has nothing more to show.
        if address.endswith("gm-screen") and phone.evaluate(BARELY_TOO_WIDE):
            too_wide.append(f"a table of {address}")
    assert too_wide == []


@pytest.mark.parametrize(("theme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing(new_page, site_url, ready, theme, width):
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: run `npm install`")
    page = new_page(color_scheme=theme, viewport={"width": width, "height": 800})
    faults = []
    for address in KINDS:
        page.goto(site_url + address)
        ready(page).evaluate(UNFOLD)
        page.add_script_tag(path=AXE)
        for fault in page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)"):
            faults += [f"{address} {fault['id']}: {node['html']}" for node in fault["nodes"][:3]]
    assert not faults, "\n".join(faults)


def test_all_our_script_and_style_weighs_under_30_kb(shipped_site, shipped_project):
    """This counts the calculators' runtime and the service worker too, and leaves out only the games' data."""
    ours = [shipped_site / "service-worker.js", *(shipped_site / "assets/rulebinder").rglob("*")]
    code = [path for path in ours if path.suffix in (".js", ".css") and path.stem not in shipped_project.games]
    weights = {path.relative_to(shipped_site).as_posix(): len(gzip.compress(path.read_bytes())) for path in code}
    assert {"site.js", "site.css", "index.js"} <= {Path(name).name for name in weights}
    assert sum(weights.values()) <= MOST_BYTES, weights


def test_minifying_loses_no_style_rule(page, shipped_site):
    """The minifier drops the semicolon between a declaration and a rule that lie directly in a nested at-rule."""
    classes_styled = """text => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        const all = (rule) => [rule, ...[...(rule.cssRules ?? [])].flatMap(all)];
        const when = (rule) => rule.parentRule?.conditionText?.match(/\\d+|print/) ?? "";
        const names = (rule) => rule.selectorText?.match(/rb-[\\w-]+/g) ?? [];
        return all(sheet).flatMap((rule) => names(rule).map((name) => name + when(rule)));
    }"""
    path = "assets/rulebinder/site.css"
    written = set(page.evaluate(classes_styled, assets()[path]))
    assert len(written) > 50
    assert set(page.evaluate(classes_styled, (shipped_site / path).read_text("utf-8"))) == written


def test_any_calculator_is_two_taps_from_home(phone, site_url, shipped_project, ready):
    for game in shipped_project.games.values():
        phone.goto(site_url)
        phone.locator(".rb-book", has_text=game.title).get_by_role("link", name="calculators").tap()
        tiles = phone.locator(".rb-tiles a")
        expect(tiles).to_have_text([calculator.title for calculator in game.calculators.values()])
        tiles.last.tap()
        last = list(game.calculators)[-1]
        phone.wait_for_url(f"**/#{last}")
        expect(ready(phone).locator(f"#{last} h2")).to_be_in_viewport()
        expect(phone.locator(f"#{last} .rb-lead output").first).not_to_have_text("—")
