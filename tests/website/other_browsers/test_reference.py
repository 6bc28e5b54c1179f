"""Looking things up on the shipped site, in the engines that are not Chromium's."""

import pytest
from selenium.webdriver import ActionChains, Keys

pytestmark = pytest.mark.slow_browser

PANELS = ".rb-panels h2"


def test_search_opens_a_hit_and_back_closes_it(reader):
    reader.visit("fabula-ultima/travel/")
    reader.press(".rb-find")
    reader.find(".rb-search")
    reader.run("history.back()")
    reader.sees(".rb-search")
    reader.press(".rb-find")
    reader.type(".rb-search input", "dazed")
    reader.sees(".rb-search [aria-selected=true] strong", "Dazed")
    reader.find(".rb-search input").send_keys(Keys.ENTER)
    reader.sees("tr:target th", "Dazed")
    reader.run("history.back()")
    reader.sees("#rb--page h1", "Travel")


def test_a_term_is_underlined_and_shows_its_card(reader):
    reader.visit("a-new-pie/damage/")
    term = reader.find(".rb-title .rb-term")
    assert reader.style(".rb-title .rb-term", "text-decoration-line") == "underline"
    ActionChains(reader.driver).move_to_element(term).perform()
    reader.sees("#rb--card strong", term.text)
    reader.press("#rb--card a")
    reader.sees(":target h3", term.text)


def test_a_filter_lasts_through_a_reload_and_back(reader):
    rows, name = "#npc_skills [data-keys] :is(th, h3)", "Improved Initiative†"  # it has a note
    reader.visit("fabula-ultima/npc-skills/")
    reader.type("#npc_skills [type=search]", "improved init")
    reader.sees(rows, name)
    reader.reload()
    reader.sees(rows, name)
    reader.press(".rb-bar a")
    reader.sees("#rb--page h1", "Fabula Ultima")
    reader.run("history.back()")
    reader.sees(rows, name)


def test_a_calculator_answers_and_shows_which_option_is_chosen(reader):
    """A major ritual costs 40 MP at Difficulty Level 13, and a small area doubles the cost."""
    ritual = "form[data-calculator=ritual]"
    reader.visit("fabula-ultima/rituals/?ritual.potency=major#ritual")
    reader.find(f"{ritual} output[data-value='40']")
    reader.press(f"{ritual} label:has([name=area][value=small])")
    reader.find(f"{ritual} output[data-value='80']")
    chosen, other = (f"{ritual} label:has([name=area][value={area}])" for area in ("small", "large"))
    assert reader.style(chosen, "background-color") != reader.style(other, "background-color")


def test_the_gm_screen_is_put_in_order_and_a_change_is_undone(reader):
    reader.visit("scout-and-combat/gm-screen/")
    first, second, third, *rest = reader.texts(PANELS)
    reader.press(".rb-arranger summary")
    reader.press(f"[aria-label='Move {first} down']")
    reader.sees(PANELS, second, first, third, *rest)
    grip = reader.find(".rb-arranger li:nth-child(3) .rb-grip")
    ActionChains(reader.driver).click_and_hold(grip).move_by_offset(0, -115).release().perform()
    reader.sees(PANELS, third, second, first, *rest)
    reader.press(".rb-panels .rb-pin")
    reader.sees(PANELS, second, first, *rest)
    reader.press(".rb-notice button")
    reader.sees(PANELS, third, second, first, *rest)
    reader.reload()
    reader.sees(PANELS, third, second, first, *rest)


@pytest.mark.parametrize("address", ["", "a-new-pie/damage/", "fabula-ultima/npcs/", "fabula-ultima/gm-screen/"])
def test_no_page_scrolls_sideways(reader, address):
    reader.visit(address)
    assert reader.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth") == 0
