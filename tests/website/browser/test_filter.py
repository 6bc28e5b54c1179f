"""Filtering and sorting a long table."""

import pytest
from playwright.sync_api import expect

HEROES = "tower/people/heroes/"


def shown(scope, selector):
    return scope.locator(selector).filter(visible=True).all_inner_texts()


def test_cards_filter_and_sort(visit):
    page = visit(HEROES)
    knacks = page.locator("#knacks")
    knacks.get_by_role("combobox", name="Rare").select_option("Yes")
    assert shown(knacks, "h3") == ["Winged", "Fey", "Iron"]
    knacks.get_by_label("Sort by").select_option(label="Cost ↓")
    assert shown(knacks, "h3") == ["Fey", "Winged", "Iron"]
    knacks.locator("select[data-key]").first.select_option(label="2")
    knacks.get_by_role("searchbox").fill("IRO")
    assert shown(knacks, "h3") == ["Iron"]
    expect(knacks.get_by_role("status")).to_have_text("1 of 12")
    page.evaluate("location.hash = 'knacks-nimble'")
    expect(page.locator("#knacks-nimble")).to_be_in_viewport()


def test_a_grid_sorts_by_its_headings_with_blanks_last(visit):
    floors = visit(HEROES).locator("#floors")
    for first in ("Hall", "Kitchen"):
        floors.get_by_role("button", name="Stairs").press("Enter")
        names = shown(floors, "tbody th")
        assert (names[0], names[-1]) == (first, "Cellar")
    expect(floors.locator("[aria-sort=descending]")).to_have_text("Stairs")
    floors.get_by_role("button", name="Stairs").press("Enter")
    assert shown(floors, "tbody th")[:3] == ["Cellar", "Hall", "Kitchen"]


@pytest.mark.parametrize("typed", ["-1", "−1", "  –1 "])
def test_any_dash_finds_a_negative_number(visit, typed):
    knacks = visit(HEROES).locator("#knacks")
    knacks.get_by_role("searchbox").fill(typed)
    assert shown(knacks, "h3") == ["Afraid", "Grim"]


def test_any_apostrophe_finds_a_name(page, site_url, ready):
    page.goto(f"{site_url}a-new-pie/benefits/")
    benefits = ready(page).locator("#benefits")
    for typed in ("faith’s rew", "FAITH'S REW", "faiths rew"):
        benefits.get_by_role("searchbox").fill(typed)
        assert shown(benefits, "[data-keys] :is(th, h3)") == ["Faith's Reward"]


def test_a_word_does_not_run_from_one_cell_into_the_next(visit):
    floors = visit(HEROES).locator("#floors")
    floors.get_by_role("searchbox").fill("21")  # the Chapel has 22 stairs and then 1 window
    assert shown(floors, "tbody th") == ["Armoury"]


def test_a_filter_is_kept_for_back_and_reload_but_not_for_a_new_visit(visit, ready):
    page = visit(HEROES)
    knacks = page.locator("#knacks")
    knacks.get_by_role("combobox", name="Rare").select_option("Yes")
    knacks.get_by_label("Sort by").select_option(label="Cost ↓")
    knacks.get_by_role("searchbox").fill("e")
    wanted = ["Fey", "Winged", "Iron"]
    page.reload()
    assert shown(ready(page), "#knacks h3") == wanted
    knacks.get_by_role("link", name="Falling", exact=True).click()
    page.wait_for_url("**/falling/")
    page.go_back()
    assert shown(ready(page), "#knacks h3") == wanted
    expect(knacks.get_by_role("searchbox")).to_have_value("e")
    visit("tower/")
    assert len(shown(visit(HEROES), "#knacks h3")) == 12


def test_back_returns_to_the_same_place_in_a_filtered_table(phone, site_url, ready):
    phone.goto(f"{site_url}a-new-pie/benefits/")
    ready(phone).locator("#benefits").get_by_role("searchbox").fill("damage")
    row = phone.locator("#benefits [data-keys]:visible").nth(7)
    row.evaluate("row => row.scrollIntoView()")
    name = row.get_attribute("id")
    phone.evaluate("location = '../'")
    phone.wait_for_url("**/a-new-pie/")
    phone.go_back()
    expect(ready(phone).locator(f"#{name}")).to_be_in_viewport()


def test_search_opens_a_hidden_row_that_the_address_already_names(visit):
    page = visit(f"{HEROES}#knacks-nimble")
    page.locator("#knacks").get_by_role("searchbox").fill("iron")
    expect(page.locator("#knacks-nimble")).to_be_hidden()
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("nimble")
    page.locator(".rb-search").get_by_role("option").first.click()
    expect(page.locator("#knacks-nimble")).to_be_in_viewport()


def test_a_link_opens_a_hidden_row_that_the_address_already_names(visit):
    page = visit(f"{HEROES}#knacks-nimble")
    page.locator("#knacks").get_by_role("searchbox").fill("iron")
    page.locator("#kin-cat").get_by_role("link", name="Nimble").first.click()
    expect(page.locator("#knacks-nimble")).to_be_in_viewport()


def test_on_paper_a_filtered_table_says_so(visit):
    page = visit(HEROES)
    page.locator("#knacks").get_by_role("combobox", name="Rare").select_option("Yes")
    page.locator("#knacks").get_by_role("searchbox").fill("iro")
    assert shown(page, ".rb-filtered") == []
    page.emulate_media(media="print")
    assert shown(page, ".rb-filtered") == ["Only 1 of 12 rows are shown, filtered by “iro”, Rare: Yes."]
