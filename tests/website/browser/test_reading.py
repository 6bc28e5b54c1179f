"""Tables, links, notes and flowcharts."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

FALLING = "tower/falling/"
HEROES = "tower/people/heroes/"


@pytest.fixture
def scriptless(new_page, shelf):
    def load(address):
        page = new_page(java_script_enabled=False)
        page.goto(shelf + address)
        return page

    return load


def shown(page, selector):
    return page.locator(selector).filter(visible=True).all_inner_texts()


def test_rows_notes_and_formulas_read_without_script(scriptless):
    page = scriptless(FALLING)
    water = page.locator("#surfaces-water").inner_text()
    for words in ("×0.1", "Deep enough to dive in.", "lake", "p. 13", "Mentioned in Falling"):
        assert words in water
    text = page.locator("article").inner_text()
    for words in ("Tower Rulebook, p. 12", "The source prints 10", "Credit: The Almanac", "Feet 401+", "10–49"):
        assert words in text
    assert "987" not in text
    assert shown(page, "#surfaces-lava .rb-mark") == ["gap"]
    assert shown(page, ".rb-title li") == ["Those who are Winged do not fall.", "Nor does anyone lying down."]
    assert shown(page, "article button") == []
    page.locator("#fall summary").filter(visible=True).click()
    assert "damage = floor(raw / 2) if braced else raw" in page.locator("#fall").inner_text()


def test_references_picks_backlinks_and_the_matrix(scriptless):
    page = scriptless(HEROES)
    assert "Winged, Afraid (Water, fire)" in page.locator("#kin-moth").inner_text()
    assert "Choose 1 of: Nimble, Tough" in page.locator("#kin-cat").inner_text()
    assert "Kin that have it Moth" in page.locator("#knacks-winged").inner_text()
    heads = page.locator(".rb-matrix thead th").all_text_contents()
    cells = page.locator(".rb-matrix tr", has_text="Moth").locator("th, td").all_inner_texts()
    assert [head for head, cell in zip(heads, cells, strict=True) if cell == "✓"] == ["Winged", "Afraid"]


def test_a_games_page_credits_it(scriptless):
    text = scriptless("tower/").locator("article").inner_text()
    assert "Written for these tests." in text
    assert "unofficial" in text
    assert "unofficial" not in scriptless("other/").locator("article").inner_text()


def test_an_entry_has_links_to_copy_and_to_edit(visit, copier, shelf):
    visit(FALLING, copier).get_by_role("link", name="Copy link to Stone").click()
    expect(copier.locator(".rb-toast")).to_have_text("Copied")
    assert copier.evaluate("navigator.clipboard.readText()") == f"{shelf}{FALLING}#surfaces-stone"
    lines = (Path(__file__).parent / "rules/tower/falling.yaml").read_text("utf-8").splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "id: stone" in text)
    expect(copier.get_by_role("link", name="Edit this: Stone")).to_have_attribute(
        "href", f"https://example.org/someone/shelf/edit/main/rules/tower/falling.yaml#L{line}"
    )


def test_old_addresses_go_on_working(page, shelf):
    page.goto(f"{shelf}tower/drops/long/?fall.feet=10#surfaces-pond", wait_until="commit")
    page.wait_for_url(f"{shelf}{FALLING}?fall.feet=10#surfaces-pond")
    expect(page.locator("#surfaces-water :target")).to_have_count(1)
    expect(page.locator("[name=damage]")).to_have_attribute("data-value", "30")


def test_a_wide_table_keeps_its_first_column(visit, phone):
    name = visit(HEROES, phone).locator("#floors-hall th")
    before = name.bounding_box()["x"]
    expect(phone.locator("#floors .rb-scroll")).not_to_have_css("mask-image", "none")  # it fades where there is more
    assert phone.locator("#floors .rb-scroll").evaluate("box => (box.scrollLeft = 999, box.scrollLeft)") > 100
    assert name.bounding_box()["x"] == before
    expect(phone.locator("#floors .rb-scroll")).to_have_css("mask-image", "none")


def test_a_flowcharts_lines_join_exits_to_their_steps(scriptless):
    page = scriptless(FALLING)

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return box["y"] + box["height"] / 2

    assert shown(page, ".rb-exit") == ["Yes\non to At the top", "back to Reach for a hold"]
    for side, top, bottom in (
        ("back", "#climbing-reach", ".rb-exit.rb-back"),
        ("ahead", ".rb-exit.rb-ahead", "#climbing-top"),
    ):
        edge = page.locator(f".rb-edge.rb-{side}").bounding_box()
        assert (edge["y"], edge["y"] + edge["height"]) == pytest.approx((middle(top), middle(bottom)), abs=2)


def test_a_procedure_is_stepped_through_by_keyboard(visit):
    page = visit(FALLING)
    page.get_by_role("button", name="Step through").press("Enter")
    for choice, step in (("Next", "grip"), ("No", "drop"), ("Next", "reach"), ("Back", "drop")):
        page.get_by_role("button", name=choice, exact=True).press("Enter")
        expect(page.locator(f"#climbing-{step}[aria-current=step]")).to_be_focused()


def test_the_theme_follows_the_device_until_it_is_switched(visit, new_page):
    ground = "getComputedStyle(document.body).backgroundColor"
    page = visit(FALLING, new_page(color_scheme="dark"))
    dark = page.evaluate(ground)
    page.emulate_media(color_scheme="light")
    assert visit(HEROES, page).evaluate(ground) != dark
    page.emulate_media(color_scheme="dark")
    page.get_by_title("Switch to the light theme").click()
    assert visit(HEROES, page).evaluate(ground) == visit(HEROES).evaluate(ground) != dark


def test_the_menu_opens_by_keyboard_on_a_phone(visit, phone):
    visit(FALLING, phone).get_by_role("button", name="Menu").press("Enter")
    expect(phone.get_by_role("link", name="Other", exact=True)).to_be_in_viewport()
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("link", name="Other", exact=True)).to_be_hidden()


def test_a_page_loads_only_its_own_game_and_only_for_a_calculator(visit, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    visit("tower/")
    assert "tower.js" not in asked
    visit(FALLING)
    assert "tower.js" in asked
    assert "other.js" not in asked
