"""Trackers in Chromium: the state is always true, and an event lands once."""

import json

from playwright.sync_api import expect

from support.forms import add_sheet, clipboard, control, form, holds, log_of, open_sheet, press, sheet_action

HEROES = "tower/people/heroes/"


def hit(fighter, damage):
    control(fighter, "damage").fill(str(damage))
    fighter.locator("[data-do=apply]").click()


def names(fighter):
    return fighter.locator(".rb-who")


def test_an_event_is_previewed_applied_once_and_cleared(enter, copier):
    fighter = enter("fighter", copier)
    expect(fighter.locator(".rb-preview")).to_be_hidden()
    control(fighter, "damage").fill("16")
    control(fighter, "critical").check()
    expect(fighter.locator(".rb-preview")).to_contain_text("If applied to Fighter 1")
    holds(fighter, hp=20)
    fighter.get_by_role("button", name="Apply").dblclick()
    holds(fighter, hp=4, damage="")
    expect(control(fighter, "critical")).not_to_be_checked()
    expect(fighter.locator(".rb-preview")).to_be_hidden()
    expect(fighter.locator("[data-shows=hp] .rb-most")).to_have_text("of 18")
    expect(fighter.locator(".rb-conditions li")).to_have_text(["Bloodied", "Wounds 1"])
    line = "Took 16 damage (Critical): HP 20 → 4, Wounds 0 → 1, now Bloodied. Knocked down"
    press(fighter, "Copy text")
    assert clipboard(copier).splitlines() == [
        "Fighter 1",
        "HP: 4 / 18 · Potions: 2 / 2 · Bloodied · Wounds 1 · Heroes",
        "Side: Heroes",
        "Body — Wounds: 1",
        f"Log: {line}",
    ]
    assert log_of(fighter) == [line]


def test_nothing_is_assumed_of_an_empty_box(enter):
    fighter = enter("fighter")
    expect(fighter.locator("[aria-invalid]")).to_have_count(0)
    press(fighter, "Apply")
    expect(control(fighter, "damage")).to_be_focused()
    expect(fighter.locator(".rb-problem")).to_contain_text("Damage: enter")
    expect(fighter.locator(".rb-error:not(:empty):visible")).to_have_count(1)
    control(fighter, "hp").fill("1")
    control(fighter, "hp").fill("")
    hit(fighter, 3)
    expect(fighter.locator(".rb-problem")).to_contain_text("HP: enter")
    assert log_of(fighter) == []


def test_an_empty_figure_is_full_and_no_unasked_event_is_an_error(enter):
    fighter = enter("fighter")
    press(fighter, "Decrease Potions")
    holds(fighter, potions=1)
    fighter.get_by_label("Drink").check()
    press(fighter, "Apply")
    expect(fighter.page.locator(".rb-toast")).to_have_text("Roll the dice first.")
    control(fighter, "sip").fill("3")
    control(fighter, "sip").press("Enter")
    holds(fighter, potions=0, hp=23, sip="")
    expect(fighter.locator(".rb-error:not(:empty)")).to_have_count(0)
    fighter.get_by_label("Drink").check()
    expect(fighter.locator(".rb-problem")).to_have_text("There is no potion left.")
    assert log_of(fighter) == ["By hand: Potions 2 → 1", "Drink (Sip 3): HP 20 → 23, Potions 1 → 0"]


def test_the_working_is_of_no_event_until_one_is_begun(enter):
    fighter = enter("fighter")
    working = fighter.locator(".rb-working")
    fighter.get_by_text("The working").click()
    control(fighter, "damage").fill("3")
    expect(working).to_contain_text("HP 20 − Taken 3 = 17")
    press(fighter, "Apply")
    expect(working.locator("li")).to_have_count(0)
    expect(working).to_contain_text("There is nothing to work out yet.")


def test_undo_and_redo_take_one_change_at_a_time(enter):
    fighter = enter("fighter")
    hit(fighter, 5)
    fighter.locator("[data-shows=hp] .rb-most").click()
    fighter.page.keyboard.type("120")
    add_sheet(fighter, "Bo")
    sheet_action(fighter, "Remove")
    press(fighter, "Undo")
    expect(names(fighter)).to_have_text(["Fighter 1", "Bo"])
    open_sheet(fighter, "Fighter 1")
    press(fighter, "Undo")
    holds(fighter, hp=15, max_hp=20)
    press(fighter, "Undo")
    holds(fighter, hp=20)
    fighter = enter("fighter")
    press(fighter, "Redo")
    press(fighter, "Redo")
    holds(fighter, hp=15, max_hp=120)


def test_one_event_goes_to_several_sheets_and_is_undone_as_one(enter, phone):
    fighter = enter("fighter", phone)
    fighter.get_by_label("Start from a preset").select_option(label="Veteran")
    press(fighter, "Cancel")
    for name in ("Rat", "A rat with a name that goes on and on"):
        add_sheet(fighter, name)
        fighter.get_by_label("Foes", exact=True).check()
    expect(fighter.locator(".rb-member em")).to_have_text(["Outnumbered", "", ""])
    fighter.get_by_label("Send the event to Veteran").tap()
    fighter.get_by_label("Send the event to Rat", exact=True).tap()
    hit(fighter, 7)
    hit_points = fighter.locator(".rb-member .rb-cell:nth-of-type(2) b")
    expect(hit_points).to_have_text(["25", "13", "20"])
    expect(fighter.locator(".rb-party :checked")).to_have_count(0)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    fighter.get_by_role("button", name="Undo").press("Enter")
    expect(hit_points).to_have_text(["30", "20", "20"])


def test_each_tab_stays_on_its_own_sheet(enter, page):
    first = enter("fighter")
    for name in ("Bo", "Cy"):
        add_sheet(first, name)
    second = enter("fighter", page.context.new_page())
    open_sheet(second, "Bo")
    control(second, "damage").fill("2")
    open_sheet(first, "Fighter 1")
    sheet_action(first, "Remove")
    expect(names(second)).to_have_text(["Bo", "Cy"])
    press(second, "Apply")
    holds(second, hp=18)
    expect(second.locator(".rb-name")).to_have_value("Bo")


def test_a_link_is_shown_and_joins_the_sheets_only_when_it_is_changed(enter, copier, new_page, arena_url):
    theirs = enter("fighter", copier)
    theirs.locator(".rb-name").fill("Ada")
    hit(theirs, 4)
    assert copier.url == f"{arena_url}arena/fights/"
    press(theirs, "Copy link with these inputs")
    query = clipboard(copier).removeprefix(copier.url)

    page = new_page()
    hit(enter("fighter", page), 1)
    mine = enter("fighter", page, query)
    holds(mine, hp=16)
    expect(names(mine)).to_have_text(["Fighter 1", "Ada"])
    expect(names(enter("fighter", page))).to_have_count(0)
    hit(enter("fighter", page, query), 6)
    assert "?" not in page.url
    expect(names(enter("fighter", page))).to_have_text(["Fighter 1", "Ada"])
    holds(mine, hp=10)


def test_an_address_that_version_1_wrote_opens_the_same_characters(visit):
    past, now = ({"health": health, "flights": "1", "bruises": ""} for health in ("9", "5"))
    party = {"current": 0, "characters": [{"name": "Ada", "inputs": now, "undo": [past]}]}
    saved = ["rulebinder:/deep/down/:tower:tracker:tumble", json.dumps({"version": 1, "data": party})]
    visit("tower/").evaluate("([key, text]) => localStorage.setItem(key, text)", saved)
    tumble = form(visit(f"{HEROES}?tumble.health=9&tumble.flights=1&tumble.bruises=#tumble"), "tumble")
    holds(tumble, health=5)
    expect(names(tumble)).to_have_count(0)
    assert log_of(tumble) == ["Earlier: Health 9 → 5"]
