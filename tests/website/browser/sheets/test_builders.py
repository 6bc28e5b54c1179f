"""Builders in Chromium: drafts, presets, and the way into a tracker."""

from playwright.sync_api import expect

from support.forms import add_sheet, control, gives, holds, open_sheet, press, sheet_action


def test_half_built_sheets_survive_leaving_the_page(enter):
    monster = enter("monster")
    control(monster, "level").fill("7")
    sheet_action(monster, "Copy")
    add_sheet(monster, "Unfinished")
    control(monster, "level").fill("99")
    enter("fighter")
    monster = enter("monster")
    expect(monster.locator(".rb-sheets button")).to_have_text(["Monster 1", "Monster 2", "Unfinished"])
    holds(monster, level=99)
    open_sheet(monster, "Monster 2")
    gives(monster, hit_points=45)
    assert "?" not in monster.page.url


def test_a_preset_changes_only_what_it_names_and_an_example_starts_a_sheet(enter):
    monster = enter("monster")
    control(monster, "level").fill("7")
    press(monster, "Plated")
    holds(monster, level=7, armour=3)
    press(monster, "Undo")
    holds(monster, level=7, armour=0)
    press(monster, "Dragon")
    holds(monster, level=20, armour=5)
    open_sheet(monster, "Monster 1")
    holds(monster, level=7, armour=0)


def test_one_tap_takes_a_sheet_into_the_tracker(enter, page, ready):
    monster = enter("monster")
    monster.locator(".rb-name").fill("Ogre")
    control(monster, "level").fill("4")
    press(monster, "Plated")
    press(monster, "Add to the Fight tracker")
    page.wait_for_url("**/fights/#fighter")
    fighter = ready(page).locator("#fighter")
    holds(fighter, hp=30, max_hp=30, armour=3)
    expect(fighter.locator(".rb-name")).to_have_value("Ogre")
    expect(fighter.get_by_label("Foes", exact=True)).to_be_checked()


def test_what_is_typed_before_the_script_has_come_is_kept(page, arena_url, ready):
    held = []
    page.route("**/sheets/builder.js", lambda route: held.append(route))
    with page.expect_request("**/sheets/builder.js"):
        page.goto(f"{arena_url}arena/monsters/", wait_until="commit")
    monster = page.locator("form[data-calculator=monster]")
    monster.locator(".rb-name").fill("Ogre")
    control(monster, "level").fill("7")
    held[0].continue_()
    ready(page).unroute_all()
    gives(monster, hit_points=45)
    page.reload()
    holds(ready(page).locator("form[data-calculator=monster]"), level=7)
    expect(monster.locator(".rb-name")).to_have_value("Ogre")
