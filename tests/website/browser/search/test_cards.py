"""A term's card, in Chromium."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from support.games import ROOT

TERM = '#species-dwarf a.rb-term:text-is("Darkvision I")'
ENTRY = re.compile("#benefits-darkvision-i$")


def test_hovering(page, arrive):
    arrive(page, "a-new-pie", "species").locator(TERM).hover()
    card = page.get_by_role("dialog", name="Darkvision I")
    expect(card).to_contain_text("Benefits")
    card.hover()
    page.locator("h1").hover()
    expect(card).to_be_hidden()
    page.locator(TERM).click()
    page.wait_for_url(ENTRY)


def test_the_keyboard(page, arrive):
    term, card = arrive(page, "a-new-pie", "species").locator(TERM), page.locator("#rb--card")
    term.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(term).to_have_accessible_description(re.compile("Darkvision I"))
    expect(card).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    page.keyboard.press("Enter")
    page.wait_for_url(ENTRY)


def test_a_long_card_is_scrolled_by_keyboard(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 330})
    page.goto(f"{site_url}a-new-pie/species/")
    term, card = page.locator('#species-drake a.rb-term[href$="fire-breather"]').first, page.locator("#rb--card")
    page.keyboard.press("Tab")
    term.focus()
    expect(card).to_be_visible()
    assert card.evaluate("card => card.scrollHeight > card.clientHeight")
    place = page.evaluate("scrollY")
    for _ in range(12):
        page.keyboard.press("PageDown")
    assert card.evaluate("card => card.scrollHeight - card.scrollTop - card.clientHeight") < 1
    assert page.evaluate("scrollY") == place


def test_tapping(phone, arrive):
    term, card = arrive(phone, "a-new-pie", "species").locator(TERM), phone.locator("#rb--card")
    term.tap()
    expect(card).to_be_in_viewport(ratio=1)
    assert phone.url.endswith("/species/")
    phone.touchscreen.tap(2, 400)
    expect(card).to_be_hidden()
    term.tap()
    card.get_by_role("link", name="Go to Darkvision I").tap()
    phone.wait_for_url(ENTRY)


def test_cards_stay_on_a_narrow_screen(phone, site_url):
    phone.goto(f"{site_url}a-new-pie/species/")
    for place, term in enumerate(phone.locator("#species-drake .rb-term:visible").all()):
        term.evaluate("(term, block) => term.scrollIntoView({block})", ("center", "end")[place % 2])
        term.tap()
        expect(phone.locator("#rb--card")).to_be_in_viewport(ratio=0.99)
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        phone.keyboard.press("Escape")
    assert place > 4


def test_a_second_tap_follows_the_link(phone, site_url):
    phone.goto(f"{site_url}a-new-pie/species/")
    phone.locator(TERM).tap()
    expect(phone.locator("#rb--card")).to_be_visible()
    phone.locator(TERM).tap()
    phone.wait_for_url(ENTRY)


def test_a_tap_follows_the_link_if_the_card_cannot_be_loaded(phone, site_url):
    phone.route("**/search/*.json", lambda route: route.abort())
    phone.goto(f"{site_url}a-new-pie/species/")
    phone.locator(TERM).tap()
    phone.wait_for_url(ENTRY)


def test_every_term_has_a_card(shipped_site, shipped_project):
    for game in shipped_project.games:
        index = json.loads((shipped_site / f"assets/rulebinder/search/{game}.json").read_text("utf-8"))
        linked = {
            urljoin(f"/{file.parent.relative_to(shipped_site).as_posix()}/", href)[1:]
            for file in (shipped_site / game).rglob("index.html")
            for href in re.findall(r'<a class="rb-term" href="([^"]+)"', file.read_text("utf-8"))
        }
        assert linked
        assert linked <= {entry["url"] for entry in index}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_card_or_in_search(new_page, site_url, scheme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        pytest.skip("run npm install")
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 740})
    page.goto(f"{site_url}fabula-ultima/statuses/")
    page.add_script_tag(path=axe)
    script = "async (part) => (await axe.run(part)).violations.map(({ id, nodes }) => [id, nodes[0].html])"
    page.locator(".rb-term").first.hover()
    expect(page.locator("#rb--card")).to_be_visible()
    assert page.evaluate(script, "#rb--card, .rb-find") == []
    page.keyboard.press("/")
    for query, status in (("", "Type"), ("level", "results")):
        page.keyboard.type(query)
        expect(page.locator(".rb-search [role=status]")).to_contain_text(status)
        assert page.evaluate(script, ".rb-search") == []
