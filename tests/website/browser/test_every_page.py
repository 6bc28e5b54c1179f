"""What holds for the shipped site as a whole: it fits a phone and passes axe-core."""

import pytest
from playwright.sync_api import expect

from support.browser import build_site, served
from support.games import ROOT, write_game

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


def test_long_names_do_not_scroll_a_phones_page(phone, tmp_path, ready):
    name = "Donaudampfschifffahrtsgesellschaftskapitaenswitwenrentenkasse"
    topic = f"""
        title: {name}
        text: See [[ships/one]].
        tables:
          ships:
            title: {name}s
            layout: cards
            columns: {{owner: {{type: text, label: {name}}}}}
            rows: [{{id: one, name: {name}n, owner: {name}, aliases: [{name}x]}}]
        calculators:
          toll:
            title: {name}t
            inputs: {{tons: {{type: integer, min: 1, max: 9, default: 1}}}}
            outputs: {{coins: tons * 2}}
        procedures:
          docking:
            title: {name}p
            steps:
              - {{id: hail, name: {name}h, branches: [{{label: {name}, to: moor}}, {{label: "No", to: wait}}]}}
              - {{id: wait, name: Wait, next: hail}}
              - {{id: moor, name: {name}m, end: true}}
        """
    rules = write_game(tmp_path / "rules", topic)
    (rules / "demo/game.yaml").write_text(f"format: 1\ntitle: {name}g\n", encoding="utf-8")
    with served(build_site(rules, tmp_path / "out", "--only", "site")) as url:
        for address in ("", "demo/", "demo/topic/", "demo/gm-screen/"):
            phone.goto(url + address)
            ready(phone).evaluate(UNFOLD)
            assert phone.evaluate("document.documentElement.scrollWidth") == 360, address


def test_the_header_keeps_the_games_name_whole(phone, site_url, ready):
    phone.goto(f"{site_url}a-new-pie/undefined-terms/")
    ready(phone).evaluate("scrollTo(0, 900)")
    name = phone.locator("body > header").get_by_text("A New Pie", exact=True)
    expect(name).to_be_in_viewport(ratio=1)
    expect(name.locator("..")).to_have_css("opacity", "1")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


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
        if game.calculators[last].is_tracker:
            expect(phone.locator(f"#{last} .rb-name")).not_to_have_value("")
        else:
            expect(phone.locator(f"#{last} .rb-lead output").first).not_to_have_text("—")
