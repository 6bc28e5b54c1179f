"""The site's search, in Chromium."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rulebinder.runtimes.python.search import search
from support.browser import build_site, hosting, served
from support.games import write_files, write_game


def ask(page, query):
    page.keyboard.press("/")
    page.keyboard.type(query)
    return page.get_by_role("dialog", name="Search").get_by_role("option")


def test_by_keyboard(page, arrive, site_url):
    arrive(page, "fabula-ultima", "travel")
    field, hits = page.get_by_role("combobox", name="Search", exact=True), ask(page, "potency m")
    expect(page.locator(".rb-search [role=status]")).to_have_text(re.compile(r"\d+ results"))
    expect(hits.first).to_contain_text("Minor")
    page.keyboard.press("ArrowUp")
    expect(hits.last).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(hits.nth(1)).to_have_text(re.compile("Major.*Fabula Ultima · Ritual potency.*MP 40 DL 13"))
    expect(field).to_have_attribute("aria-activedescendant", hits.nth(1).get_attribute("id"))
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site_url}fabula-ultima/rituals/#ritual_potencies-major")


def test_escape_closes_it_and_gives_the_focus_back(page, site_url):
    page.goto(site_url)
    opener = page.get_by_role("button", name="Search")
    opener.press("Enter")
    page.keyboard.type("zq/zq")
    expect(page.locator(".rb-search [role=status]")).to_have_text("No results")
    expect(page.locator(".rb-search input")).to_have_value("zq/zq")
    page.keyboard.press("Escape")
    expect(page.locator(".rb-search")).to_be_hidden()
    expect(opener).to_be_focused()


def test_back_closes_it_and_it_leaves_nothing_in_the_history(visit, shelf):
    page = visit("tower/")
    dialog = visit("tower/falling/").locator(".rb-search")
    ask(page, "wat")
    page.go_back()
    expect(dialog).to_be_hidden()
    assert page.url == f"{shelf}tower/falling/"
    for _ in range(3):
        ask(page, "")
        page.keyboard.press("Escape")
    expect(ask(page, "nimble").first).to_contain_text("Nimble")
    page.keyboard.press("Enter")
    page.wait_for_url("**/heroes/#knacks-nimble")
    for earlier in ("tower/falling/", "tower/"):
        page.go_back()
        expect(page).to_have_url(shelf + earlier)
        expect(dialog).to_be_hidden()


def test_by_thumb(phone, arrive):
    arrive(phone, "fabula-ultima", "travel")
    phone.get_by_role("button", name="Search").tap()
    phone.keyboard.type("might")
    hit = phone.locator(".rb-search").get_by_role("option").first
    expect(hit).to_contain_text("MIG (Might)")
    for target in (hit, phone.get_by_role("button", name="Close")):
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 360 - box["width"]
    hit.tap()
    expect(phone.locator("#attributes-mig")).to_be_in_viewport()


@pytest.mark.parametrize(("game", "title"), [("a-new-pie", "A New Pie"), ("fabula-ultima", "Fabula Ultima")])
def test_the_current_game_comes_first(page, site_url, game, title):
    page.goto(f"{site_url}{game}/")
    hits = ask(page, "beast")
    expect(hits.first).to_contain_text(f"Beast{title}")
    expect(hits.filter(has_not_text=title).first).to_contain_text("Beast")


@pytest.mark.parametrize(
    ("game", "query", "wanted"),
    [
        ("a-new-pie", "DL", "fabula-ultima/.*#difficulty_levels$"),
        ("a-new-pie", "fire breathing", "#benefits-fire-breather$"),
    ],
)
def test_what_was_meant_comes_first(page, site_url, game, query, wanted):
    page.goto(f"{site_url}{game}/")
    expect(ask(page, query).first).to_have_attribute("href", re.compile(wanted))


def test_the_hits_start_with_those_of_the_packages(page, site_url, shipped_games):
    page.goto(site_url)
    hits = ask(page, "")
    for query in ("dl", "will", "minor", "shakn", "level 20", "enlightened"):
        wanted = [site_url + hit.url for hit in search([game.meta for game in shipped_games.values()], query, 3)]
        page.locator(".rb-search input").fill(query)
        expect(hits.first).to_have_attribute("href", wanted[0])
        found = hits.evaluate_all("links => links.map(link => link.href)")
        assert [url for url in found if "/guide/" not in url][: len(wanted)] == wanted


def test_the_index_is_fetched_when_asked_for_and_again_after_a_failure(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}fabula-ultima/travel/")
    page.wait_for_load_state("networkidle")
    assert not [url for url in asked if url.endswith(".json")]
    page.route("**/search/*.json", lambda route: route.abort())
    hits = ask(page, "")
    expect(page.locator(".rb-search [role=status]")).to_contain_text("could not be loaded")
    page.unroute("**/search/*.json")
    page.keyboard.type("dazed")
    expect(hits.first).to_contain_text("Dazed")
    assert not [url for url in asked if url.endswith("a-new-pie.js")]


def test_a_hit_on_this_page_keeps_the_inputs(page, site_url):
    page.goto(f"{site_url}fabula-ultima/rituals/?ritual.potency=major")
    page.evaluate("window.isSamePage = true")
    ask(page, "ritual area")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"potency=major.*#ritual_areas$"))
    assert page.evaluate("window.isSamePage")
    expect(page.locator(".rb-search")).to_be_hidden()


def test_own_pages_and_text_are_found_and_stay_text(page, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    rules = write_game(
        tmp_path / "rules",
        f"""
        title: Traps
        text: Mind the [[traps/pit]].
        tables:
          traps:
            title: Traps
            columns: {{bait: {{type: text}}, secret: {{type: text, hidden: true}}}}
            rows: [{{id: pit, name: "Pit {markup}", bait: "{markup}", secret: hush, text: "Full of eels {markup}"}}]
        """,
    )
    pages = {
        "site/house.md": "# House rules\n\n## Snacks & `drinks`\n\nBring pretzels.\n\n```\n## Fenced\n```\n",
        "site/quiet.md": "---\nsearch: {exclude: true}\n---\n# Hush\n",
        "site/draft.md": "# Hush\n",
        "mkdocs.yml": "site_name: Demo\nexclude_docs: draft.md\nnav: [house.md]\n",
    }
    write_files(tmp_path, pages)
    with served(build_site(rules, tmp_path / "out", "--only", "site")) as url:
        page.goto(f"{url}demo/topic/")
        page.locator(".rb-title .rb-term").hover()
        expect(page.locator("#rb--card")).to_contain_text(f"Bait {markup}")
        hits, field = ask(page, "eels"), page.locator(".rb-search input")
        expect(hits).to_contain_text([f"Pit {markup}"])
        assert page.locator('img[src="x"]').count() == 0
        field.fill("hush")
        expect(hits).to_have_count(0)
        for query, title in (("house rules", "House rules"), ("fenced", "Snacks"), ("pretz", "Snacks & drinks")):
            field.fill(query)
            expect(hits.first.locator("strong")).to_contain_text(title)
        field.press("Enter")
        expect(page.locator("h2:target")).to_contain_text("Snacks")


def test_it_is_the_only_search_and_works_offline_when_zensical_builds(new_page, demo_rules, tmp_path):
    shutil.rmtree(build_site(demo_rules, tmp_path, "--only", "site"))
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, check=True, capture_output=True)
    page = new_page(service_workers="allow")
    with hosting({"/sub/": tmp_path / "site"}) as host:
        page.goto(f"{host.origin}/sub/")
        page.wait_for_function("navigator.serviceWorker.controller")
        host.reachable = False
        page.goto(f"{host.origin}/sub/demo/falling/")
        assert page.locator(".md-search").count() == 0
        page.locator(".rb-title .rb-term").hover()
        expect(page.locator("#rb--card")).to_contain_text("Deep enough to dive in.")
        expect(ask(page, "nimbel").first).to_contain_text("Cost 1.5")
        page.keyboard.press("Enter")
        expect(page.locator("#knacks-nimble")).to_be_in_viewport()
