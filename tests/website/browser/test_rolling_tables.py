"""The Roll button, and rolls within a text, on the cookbook's tables."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import build_site, served
from support.games import write_files

LOWEST_ROLLS = "Math.random = () => 0"
HIGHEST_ROLLS = "Math.random = () => 0.999"


@pytest.fixture
def tables(phone, cookbook_url, ready):
    phone.goto(f"{cookbook_url}cookbook/tables/")
    return ready(phone)


def look_up(form, shown):
    form.locator("[name=rolled]").fill(shown)
    form.locator("[name=rolled]").press("Enter")


def test_a_roll_is_a_sentence_whose_parts_roll_again_alone(tables):
    form = tables.locator("#hoards form")
    tables.evaluate(LOWEST_ROLLS)
    form.get_by_role("button", name="Roll d6").click()
    expect(form.locator(".rb-sentence")).to_have_text("1 200 coins, and an agate")
    expect(tables.locator("#hoards .rb-lit")).to_have_id("hoards-small")
    tables.evaluate(HIGHEST_ROLLS)
    form.get_by_role("button", name="Gems 1: an agate").last.click()
    expect(form.locator(".rb-sentence")).to_have_text("1 200 coins, and a ruby")
    expect(form.locator("li")).to_have_text(["1: 200 coins, and a ruby"])
    assert tables.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_die_rolled_by_hand_takes_the_modifier_and_the_column(tables):
    form = tables.locator("#wandering form")
    form.get_by_label("Depth").select_option("3")
    look_up(form, "6")
    expect(form.locator(".rb-sentence")).to_have_text("9 a young dragon")
    look_up(form, "7")
    expect(form.locator(".rb-outcome")).to_have_text("d6 cannot show 7.")
    expect(tables.locator("#wandering .rb-lit")).to_have_count(0)
    beasts = tables.locator("#beasts form")
    beasts.get_by_label("Column").select_option("hills")
    look_up(beasts, "07")
    expect(beasts.locator(".rb-sentence")).to_have_text("7 a goat")
    look_up(beasts, "00")
    expect(beasts.locator(".rb-total")).to_have_text("100")


def test_the_history_outlives_a_reload_and_is_copied(copier, cookbook_url, ready):
    copier.goto(f"{cookbook_url}cookbook/tables/")
    form = ready(copier).locator("#gems form")
    look_up(form, "6")
    expect(form.locator("li")).to_have_count(1)
    copier.reload()
    look_up(form, "1")
    form.get_by_text("Recent rolls").click()
    form.get_by_role("button", name="Copy").click()
    assert copier.evaluate("navigator.clipboard.readText()") == "Gems\n6: a ruby\n1: an agate"


def test_each_row_shows_its_chance(tables):
    assert tables.locator("#gems .rb-share").all_inner_texts() == ["50%", "33.3%", "16.7%"]
    assert tables.locator("#beasts-gull .rb-share").all_inner_texts() == ["25%", "50%"]


def test_rolls_in_a_text_go_to_the_tray(tables):
    tables.evaluate(HIGHEST_ROLLS)
    tables.locator("#wandering-goblins .rb-dice").click()
    expect(tables.locator(".rb-tray b")).to_have_text("4")
    tables.locator(".rb-title .rb-dice").press("Enter")
    expect(tables.locator(".rb-tray p").last).to_contain_text(re.compile("6 12000 coins, and a ruby, a pearl"))


def test_a_pinned_table_rolls_on_the_gm_screen(tables, cookbook_url):
    pin = tables.locator("[data-pin=gems]")
    if pin.get_attribute("aria-pressed") != "true":
        pin.click()
    tables.goto(f"{cookbook_url}cookbook/gm-screen/")
    look_up(tables.locator("#gems form"), "4")
    expect(tables.locator("#gems .rb-lit th")).to_have_text("a pearl")


def test_two_faces_are_not_read_as_one_number(tables):
    beasts = tables.locator("#beasts form")
    look_up(beasts, "1 2")
    expect(beasts.locator(".rb-outcome")).to_have_text("Type one number: the total of the dice.")


def test_a_result_tells_the_rows_other_cells_and_plain_dice_roll(tmp_path, phone, ready):
    rows = "".join(f"      - {{id: r{n}, name: Rumour {n}, roll: {n}, heard: {n} days ago}}\n" for n in range(1, 21))
    files = {
        "inn/game.yaml": "format: 2\ntitle: Inn\nadded_to: {d20: [to hit]}\n",
        "inn/talk.yaml": "title: Talk\ntext: The cook has +4 to hit, for 2d6 + 1.\ntables:\n  rumours:\n"
        "    title: Rumours\n    die: d20\n    columns: {roll: {type: range}, heard: {type: text}}\n    rows:\n" + rows,
    }
    write_files(tmp_path / "rules", files)
    with served(build_site(tmp_path / "rules", tmp_path / "build", "--only", "site")) as url:
        phone.goto(f"{url}inn/talk/")
        ready(phone).evaluate(HIGHEST_ROLLS)
        for words, total in (("+4 to hit", "24"), ("2d6 + 1", "13")):
            phone.get_by_role("button", name=words).tap()
            expect(phone.get_by_role("log").locator("b").filter(has_text=total)).to_have_count(1)
        phone.goto(f"{url}inn/gm-screen/")
        look_up(ready(phone).locator("#rumours form"), "20")
        expect(phone.locator(".rb-outcome p")).to_have_text(["20 Rumour 20", "Heard 20 days ago"])
        box, row = (phone.locator(part).bounding_box() for part in (".rb-scroll", ".rb-lit"))
        assert row["y"] + row["height"] <= box["y"] + box["height"] < box["y"] + 740 / 2
        phone.close()
