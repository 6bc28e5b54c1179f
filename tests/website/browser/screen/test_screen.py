"""The GM screen."""

import io
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

SCREEN = "tower/gm-screen/"
LETTER_LANDSCAPE = 988  # in CSS pixels, inside the margins


def shows(page, *titles):
    expect(page.locator(".rb-panels h2")).to_have_text(list(titles))


def test_the_default_reads_without_script(new_page, shelf):
    page = new_page(java_script_enabled=False)
    page.goto(shelf + SCREEN)
    shows(page, "Heights", "Falling damage")


def test_pins_are_chosen_on_the_screen_and_last(visit, ready):
    page = visit(SCREEN)
    page.get_by_text("Choose what is pinned").click()
    page.get_by_role("checkbox", name="Hero builder").check()
    page.get_by_role("button", name="Pin Heights").click()
    shows(page, "Falling damage", "Hero builder")
    page.reload()
    shows(page, "Falling damage", "Hero builder")
    ready(page).locator("[name=chosen]").fill("fey,bold")
    expect(page.locator("[name=total]")).to_have_attribute("data-value", "11")
    page.get_by_text("Choose what is pinned").click()
    page.get_by_role("button", name="Back to the default").click()
    shows(page, "Heights", "Falling damage")


def test_a_pin_on_a_topics_page_reaches_the_screen_with_its_links(visit, shelf):
    page = visit("tower/people/heroes/")
    page.get_by_role("button", name="Pin Kin").click()
    expect(page.get_by_role("button", name="Pin Kin")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="GM screen").click()
    shows(page, "Heights", "Falling damage", "Kin")
    assert page.locator("#kin-moth .rb-term").evaluate_all("links => links.slice(0, 3).map(link => link.href)") == [
        f"{shelf}tower/people/heroes/#knacks-winged",
        f"{shelf}tower/people/heroes/#knacks-afraid",
        f"{shelf}tower/falling/#surfaces-water",
    ]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_fabula_ultima_prints_on_four_landscape_pages(new_page, site_url, ready, paper):
    page = new_page(color_scheme="dark")
    page.goto(f"{site_url}fabula-ultima/gm-screen/")
    titles = ready(page).locator(".rb-panels h2").all_inner_texts()
    sheets = PdfReader(io.BytesIO(page.pdf(format=paper, landscape=True))).pages
    assert 1 <= len(sheets) <= 4
    printed = "".join(unicodedata.normalize("NFKC", "".join(sheet.extract_text() for sheet in sheets)).split())
    assert len(titles) > 10
    assert [title for title in titles if "".join(title.split()) not in printed] == []
    assert "Choosewhatispinned" not in printed


@pytest.mark.parametrize("game", ["a-new-pie", "fabula-ultima", "scout-and-combat"])
def test_no_table_is_cut_off_in_print(new_page, site_url, ready, shipped_project, game):
    page = new_page(viewport={"width": LETTER_LANDSCAPE, "height": 750})
    page.goto(f"{site_url}{game}/gm-screen/")
    ready(page).locator(".rb-chooser input:not(:checked)").evaluate_all("boxes => boxes.forEach(box => box.click())")
    entries = shipped_project.games[game]
    expect(page.locator(".rb-panels h2")).to_have_count(sum(len(topic.contents) for topic in entries.topics.values()))
    page.emulate_media(media="print")
    too_wide = "all => all.filter(box => box.scrollWidth > box.getClientRects()[0].width + 2).map(box => box.ariaLabel)"
    assert page.locator(".rb-scroll").evaluate_all(too_wide) == []
