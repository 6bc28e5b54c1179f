"""Calculators in Chromium. The expected figures are worked out from the tables in rules/."""

import pytest
from playwright.sync_api import expect

from support.forms import clipboard, control, form, gives, has_no_answer, press

FALLING = "tower/falling/"
HEROES = "tower/people/heroes/"


@pytest.mark.parametrize("way", ["link", "direct"])
def test_answers_as_you_type(visit, ready, way):
    if way == "link":
        page = visit("")
        page.get_by_role("link", name="Falling damage").click()
        page.wait_for_url("**/falling/#fall")
        ready(page)
    else:
        page = visit(FALLING)
    fall = form(page, "fall")
    gives(fall, damage=0, height="low")
    control(fall, "feet").fill("50")
    gives(fall, damage=70, height="deadly")
    fall.get_by_label("Water").check()
    gives(fall, damage=7)
    control(fall, "braced").check()
    gives(fall, damage=3)
    expect(fall.get_by_role("status").first).to_contain_text("Damage 3")
    control(fall, "braced").uncheck()
    gives(fall, damage=7)


def test_presets_light_rows_and_show_the_working(visit):
    page = visit(FALLING)
    fall = form(page, "fall")
    press(fall, "A dive")
    gives(fall, damage=3)
    assert page.locator("tr.rb-lit").evaluate_all("rows => rows.map(row => row.id)") == [
        "surfaces-water",
        "fall_heights-high",
    ]
    fall.get_by_text("The working").click()
    expect(fall.locator(".rb-working")).to_contain_text("× 0.1 (Water) = 3")
    expect(fall.locator(".rb-working")).to_contain_text("The decimal point is missing.")
    fall.get_by_role("link", name="High").first.click()
    assert "/deep/down/tower/falling/" in page.url
    assert page.url.endswith("#fall_heights-high")


def test_stands_beside_its_table(visit):
    page = visit(FALLING)
    table, calculator = (page.locator(name).bounding_box() for name in ("#fall_heights", "#fall"))
    assert calculator["x"] >= table["x"] + table["width"]
    assert calculator["y"] < table["y"] + table["height"]


@pytest.mark.parametrize("typed", ["501", "-1", "10.5", "ten", ""])
def test_a_bad_input_is_explained_and_leaves_no_answer(visit, typed):
    page = visit(FALLING)
    fall = form(page, "fall")
    control(fall, "feet").fill(typed)
    expect(control(fall, "feet")).to_have_attribute("aria-invalid", "true")
    expect(fall.locator("[data-field=feet]")).to_contain_text("from 0 to 500")
    has_no_answer(fall)
    expect(page.locator("tr.rb-lit")).to_have_count(0)
    expect(fall.get_by_role("button", name="Copy text")).to_be_disabled()
    control(fall, "feet").fill("10")
    gives(fall, damage=30)
    expect(fall.locator("[aria-invalid]")).to_have_count(0)


def test_a_gap_says_what_the_source_lacks(visit):
    fall = form(visit(f"{FALLING}?fall.feet=450"), "fall")
    expect(fall).to_contain_text("The book stops at 400 feet.")
    has_no_answer(fall)


def test_steppers_chips_and_signs_on_a_phone(visit, phone):
    leap = form(visit(FALLING, phone), "leap")
    for _ in range(6):
        press(leap, "Increase Bonus")
    gives(leap, reach=6)
    press(leap, "Change the sign of Bonus")
    gives(leap, reach=-4)
    control(leap, "bonus").press("ArrowUp")
    gives(leap, reach=-3)
    leap.get_by_label("d10").check()
    expect(leap.locator("[data-do=roll]")).to_have_text("Roll d10")
    for button in leap.locator(".rb-stepper button").filter(visible=True).all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44


def test_a_form_is_worked_by_keyboard_alone(visit):
    page = visit(FALLING)
    fall = form(page, "fall")
    control(fall, "feet").focus()
    for key in ("Control+A", "1", "9", "ArrowUp", "Tab", "Tab", "ArrowRight", "Tab", "Space"):
        page.keyboard.press(key)
    gives(fall, damage=1)
    expect(fall.get_by_role("status").first).to_have_text("Damage 1 · Height High")


def test_going_back_brings_the_inputs_back(visit, ready):
    page = visit(FALLING)
    press(form(page, "fall"), "A dive")
    page.get_by_role("link", name="GM screen").click()
    page.wait_for_url("**/gm-screen/")
    page.go_back()
    gives(form(ready(page), "fall"), damage=3)


def test_a_hidden_input_counts_for_nothing(visit):
    leap = form(visit(FALLING), "leap")
    expect(control(leap, "run_up")).to_be_hidden()
    leap.get_by_label("Running").check()
    control(leap, "run_up").fill("4")
    gives(leap, reach=5)
    leap.get_by_label("Standing").check()
    gives(leap, reach=1)
    leap.get_by_label("Running").check()
    gives(leap, reach=5)


def test_the_address_carries_the_inputs(visit, new_page, shelf):
    page = visit(FALLING)
    press(form(page, "fall"), "A dive")
    assert page.url == f"{shelf}{FALLING}?fall.feet=20&fall.surface=water#fall"
    gives(form(visit(page.url.removeprefix(shelf), new_page()), "fall"), damage=3)
    gives(form(visit(f"{FALLING}?fall.feet=20&fall.surface=pond&fall.braced=yes&fall.x=1"), "fall"), damage=1)


def test_an_unknown_id_in_the_address_is_refused_until_another_is_chosen(visit):
    fall = form(visit(f"{FALLING}?fall.feet=20&fall.surface=watr"), "fall")
    expect(fall.locator("[data-field=surface] .rb-error")).to_contain_text("watr")
    control(fall, "feet").fill("21")
    has_no_answer(fall)
    fall.get_by_label("Stone").check()
    gives(fall, damage=30)


def test_a_level_is_remembered_within_its_game_where_it_is_allowed(visit):
    control(form(visit(FALLING), "leap"), "level").fill("12")
    gives(form(visit(HEROES), "hero"), left=14)
    gives(form(visit(f"{HEROES}?hero.level=3"), "hero"), left=5)
    gives(form(visit("other/sums/"), "double"), twice=2)
    control(form(visit(FALLING), "leap"), "level").fill("40")
    gives(form(visit(HEROES), "hero"), left=3)


def test_dice_are_rolled_or_typed_beside_their_odds(visit):
    leap = form(visit(FALLING), "leap")
    gives(leap, reach=1)
    expect(control(leap, "lands")).to_have_text("33.3% chance")
    expect(leap.locator("[name=lands][data-value]")).to_have_count(0)
    expect(leap.locator(".rb-warnings")).to_be_empty()
    expect(leap.locator(".rb-odds p", has_text="Yes")).to_contain_text("33.3% 1/3")
    control(leap, "roll").fill("1")
    gives(leap, lands="false")
    expect(leap.locator(".rb-warnings")).to_have_text("A stumble.")
    expect(leap.locator(".rb-odds .rb-lit")).to_contain_text("66.7% 2/3")
    expect(leap.locator("[data-do=roll]")).to_have_text("Roll d6")
    control(leap, "roll").fill("7")
    expect(control(leap, "roll")).to_have_attribute("aria-invalid", "true")
    has_no_answer(leap)
    press(leap, "Roll d6")
    rolled = int(control(leap, "roll").input_value())
    assert 1 <= rolled <= 6
    gives(leap, lands=str(rolled >= 5).lower())


def test_a_list_is_searched_and_may_repeat(visit):
    page = visit(HEROES)
    hero = form(page, "hero")
    hero.get_by_role("searchbox").fill("tou")
    expect(hero.locator(".rb-options button").filter(visible=True)).to_have_count(1)
    for _ in range(3):
        hero.get_by_role("searchbox").press("Enter")
    gives(hero, total=4.5)
    expect(hero.locator(".rb-warnings")).to_have_text("That is 1.5 over the budget.")
    assert "hero.chosen=tough,tough,tough" in page.url
    hero.get_by_role("button", name="Remove Tough").first.click()
    gives(hero, total=3)
    hero.get_by_label("Lava").check()
    hero.get_by_label("Stone").check()
    gives(hero, places="stone,lava")
    press(hero, "Moth")
    gives(hero, total=1, places="stone,lava")  # a preset changes only what it names
    expect(control(hero, "total")).to_have_text("1 point")
    expect(hero.locator(".rb-chosen a")).to_have_text(["Winged", "Afraid"])


def test_a_picker_shows_each_rows_rule_and_no_box_of_ids(visit):
    hero = form(visit(HEROES), "hero")
    expect(hero.get_by_role("button", name="Nimble")).to_contain_text("You land on your feet.")
    expect(control(hero, "chosen")).to_be_hidden()


def test_a_roll_is_cleared_when_its_dice_change_and_only_then(visit):
    leap = form(visit(FALLING), "leap")
    expect(control(leap, "roll")).to_have_attribute("placeholder", "1 to 6")
    control(leap, "roll").fill("5")
    control(leap, "bonus").fill("1")
    expect(control(leap, "roll")).to_have_value("5")
    leap.get_by_label("d8").check()
    expect(control(leap, "roll")).to_have_value("")
    expect(control(leap, "lands")).to_have_text("62.5% chance")  # 4 to 8, of 8


def test_a_copy_holds_the_odds_and_the_zeros(visit, copier):
    press(form(visit(FALLING, copier), "leap"), "Copy text")
    assert clipboard(copier).splitlines() == [
        "Leap",
        "Level: 1 · Bonus: +0 · Die: d6 · Start: Standing",
        "Reach: 1 · Lands: 33.3% chance",
        "Odds: Lands — Yes: 33.3% (1/3) · No: 66.7% (2/3)",
    ]


def test_the_working_waits_for_the_dice(visit):
    leap = form(visit(FALLING), "leap")
    expect(leap.locator(".rb-working")).to_contain_text("follows once they are rolled")
    control(leap, "roll").fill("5")
    expect(leap.locator(".rb-working")).not_to_contain_text("follows once they are rolled")


def test_a_copy_keeps_the_parts_of_the_working_apart(visit, copier):
    fall = form(visit(f"{FALLING}?fall.feet=20&fall.surface=water&fall.braced=true", copier), "fall")
    fall.get_by_text("The working").click()
    press(fall, "Copy text")
    copied = clipboard(copier)
    assert "× 0.1 (Water) = 3 — High" in copied
    assert "= 1 — Why: Braced" in copied
    assert "Erratum: The decimal point is missing." in copied


def test_a_result_copies_whole(visit, copier, shelf):
    hero = form(visit(f"{HEROES}?hero.chosen=winged,tough&hero.perches=lava", copier), "hero")
    press(hero, "Copy text")
    assert clipboard(copier).splitlines() == [
        "Hero builder",
        "Level: 1 · Knacks: Winged, Tough · Perches: Lava · Home: —",
        "Budget — Total: 3.5 points · Left: -0.5",
        "Places: Lava",
        "Warning: That is 0.5 over the budget.",
    ]
    press(hero, "Copy as Markdown")
    assert clipboard(copier).startswith("### Hero builder\n\n**Level:** 1 · **Knacks:** Winged, Tough")
    press(hero, "Copy link with these inputs")
    assert clipboard(copier) == f"{shelf}{HEROES}?hero.level=1&hero.chosen=winged,tough&hero.perches=lava#hero"


def test_shows_the_python_call(visit):
    fall = form(visit(f"{FALLING}?fall.feet=20&fall.surface=water&fall.braced=true"), "fall")
    fall.get_by_text("In Python").click()
    call = 'from shelf_rules import tower\n\ntower.fall(feet=20, surface="water", braced=True)'
    assert fall.locator(".rb-python samp").inner_text() == call


def test_inputs_may_have_the_names_of_a_forms_properties(visit):
    page = visit("other/sums/")
    page.locator("[name=elements]").fill("9")
    page.get_by_role("button", name="Increase Closest").click()
    gives(page, children=19)
