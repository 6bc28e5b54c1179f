"""Trackers in Chromium: no reload, link or second tab may cost a character a turn."""

from playwright.sync_api import expect

from support.forms import control, form, press

HEROES = "tower/people/heroes/"


def take_a_tumble(tumble, bruises):
    control(tumble, "bruises").fill(str(bruises))
    press(tumble, "Apply")


def test_a_tracker_keeps_characters_and_undoes_across_a_reload(visit, ready):
    page = visit(HEROES)
    tumble = form(page, "tumble")
    health = control(tumble, "health")
    press(tumble, "Apply")
    expect(page.locator(".rb-toast")).to_have_text("Roll the dice first.")
    tumble.get_by_label("Character's name").fill("Ada")
    take_a_tumble(tumble, 4)
    take_a_tumble(tumble, 2)
    expect(health).to_have_value("3")
    press(tumble, "Add a character")
    page.keyboard.type("Bo")
    take_a_tumble(tumble, 1)
    page.reload()
    ready(page)
    expect(health).to_have_value("8")
    press(tumble, "Undo")
    expect(health).to_have_value("9")
    press(tumble, "Ada")
    visit(HEROES)
    expect(health).to_have_value("3")
    press(tumble, "Undo")
    expect(health).to_have_value("5")
    page.once("dialog", lambda dialog: dialog.accept())
    press(tumble, "Remove this character")
    expect(tumble.locator(".rb-characters button")).to_have_text(["Bo"])


def test_a_link_brings_a_character_of_its_own_once(visit, ready):
    take_a_tumble(form(visit(HEROES), "tumble"), 4)
    for _ in range(2):
        visit("tower/")
        page = visit(f"{HEROES}?tumble.health=77")
    page.reload()
    tumble = form(ready(page), "tumble")
    expect(tumble.locator(".rb-characters button")).to_have_text(["Character 1", "From a link"])
    expect(control(tumble, "health")).to_have_value("77")
    press(tumble, "Character 1")
    expect(control(tumble, "health")).to_have_value("5")


def test_a_link_fills_a_newcomers_first_character(visit, ready):
    page = visit(f"{HEROES}?tumble.health=77")
    page.reload()
    tumble = form(ready(page), "tumble")
    expect(control(tumble, "health")).to_have_value("77")
    expect(tumble.locator(".rb-characters button")).to_have_text(["Character 1"])


def test_two_tabs_share_the_characters_and_each_stays_on_its_own(visit, page, ready):
    first, second = form(visit(HEROES), "tumble"), form(visit(HEROES, page.context.new_page()), "tumble")
    take_a_tumble(first, 4)
    expect(control(second, "health")).to_have_value("5")
    take_a_tumble(second, 2)
    expect(control(first, "health")).to_have_value("3")
    page.reload()
    ready(page)
    expect(control(first, "health")).to_have_value("3")
    press(second, "Add a character")
    expect(first.locator(".rb-characters button")).to_have_count(2)
    expect(first.get_by_label("Character's name")).to_have_value("Character 1")


def test_going_back_to_an_old_address_takes_back_no_turn(visit, ready):
    tumble = form(visit(HEROES), "tumble")
    take_a_tumble(tumble, 4)
    visit("tower/")
    page = visit(HEROES)
    take_a_tumble(tumble, 2)
    page.go_back()
    page.go_back()
    ready(page)
    expect(control(tumble, "health")).to_have_value("3")
    expect(tumble.locator(".rb-characters button")).to_have_count(1)
    assert "tumble.health=3" in page.url
