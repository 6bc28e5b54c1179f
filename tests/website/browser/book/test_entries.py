"""An entry's own page."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.games import ROOT

HOUND = "moor/monsters/moor-hound/"
AXE = ROOT / "node_modules/axe-core/axe.min.js"


def test_a_stat_block_has_its_groups_and_the_rows_that_belong_to_it(visit, phone):
    block = visit(HOUND, phone).locator(".rb-block")
    expect(block.locator("dt")).to_have_text(["Level", "Kin", "Health", "Speed", "Saves"])
    expect(block.locator("dd")).to_have_text(["2", "Animal", "3d8+3", "Walk 40 ft., Swim 20 ft.", "Grit +3", "Wits -1"])
    expect(block.locator("h2, h3")).to_have_text(
        ["Knacks", "Night eyes", "Attacks", "Bite", "Reactions", "Howl"], use_inner_text=True
    )
    expect(block.locator("#moves-bite")).to_have_text("Bite Attack +4, Damage 2d6+1. It does not let go.")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_chapter_has_a_heading_for_each_row_in_order(visit):
    expect(visit("moor/lore/hunting/").locator(".rb-block h2")).to_have_text(["Tracks", "The chase"])


@pytest.mark.parametrize(("words", "purpose", "bonus"), [("+4", "Bite · Attack", 4), ("-1", "Wits", -1)])
def test_a_modifier_rolls_with_its_dice(visit, phone, words, purpose, bonus):
    visit(HOUND, phone).get_by_role("button", name=words, exact=True).tap()
    roll = phone.get_by_role("log").locator("p")
    expect(roll.locator("small")).to_have_text(f"Moor hound · {purpose}")
    expect(roll).to_contain_text(f"d20{bonus:+}")
    assert int(roll.locator("b").inner_text()) == int(roll.locator("i").inner_text()) + bonus


def test_a_pinned_entry_stands_on_the_gm_screen_and_rolls_there(visit):
    visit(HOUND).get_by_role("button", name="Pin Moor hound").click()
    page = visit("moor/gm-screen/")
    panel = page.locator(".rb-panels > #monsters-moor-hound")
    expect(panel.locator("h2")).to_have_text("Moor hound")
    panel.get_by_role("button", name="2d6+1").click()
    expect(page.get_by_role("log")).to_contain_text("Moor hound · Bite")
    panel.get_by_role("button", name="Pin Moor hound").click()
    expect(panel).to_have_count(0)


def test_an_entry_prints_with_its_dice_and_no_controls(visit):
    [sheet] = PdfReader(io.BytesIO(visit(HOUND).pdf(format="A4"))).pages
    printed = sheet.extract_text()
    assert [words for words in ("Moor hound", "3d8+3", "2d6+1", "Howl") if words not in printed] == []
    assert [words for words in ("Print", "Pin") if words in printed] == []


def test_search_says_whose_a_row_is_and_opens_it_in_place(visit):
    page = visit("moor/")
    page.keyboard.press("/")
    page.keyboard.type("chill")
    expect(page.get_by_role("option").first).to_contain_text("Bog wisp · Moves")
    page.keyboard.press("Enter")
    page.wait_for_url("**/moor/monsters/bog-wisp/#moves-chill")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(new_page, visit, theme):
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: run `npm install`")
    page = new_page(color_scheme=theme)
    for address, button in ((HOUND, "3d8+3"), ("tome/magic/?spells.level=3", "Filters")):
        visit(address, page).get_by_role("button", name=button, exact=True).click()
        page.locator(".rb-tray p, .rb-facets fieldset").first.wait_for()
        page.add_script_tag(path=AXE)
        faults = page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []
