"""One file takes all that a reader has stored to another device. A file that is refused changes nothing."""

import json

from playwright.sync_api import expect

from support.browser import served
from support.forms import control, holds, log_of, press

STORED = "({...localStorage})"


def save_backup(form):
    form.get_by_text("Back up and restore").click()
    with form.page.expect_download() as download:
        press(form, "Save a backup")
    return download.value.path().read_bytes()


def restore(form, content):
    form.locator("[type=file]").set_input_files({"name": "b.json", "mimeType": "application/json", "buffer": content})
    return form.locator(".rb-backup [role=status]")


def play(enter, page):
    control(enter("monster", page), "level").fill("9")
    page.get_by_role("button", name="Pin Loot").click()
    fighter = enter("fighter", page)
    fighter.locator(".rb-name").fill("Åsa 🗡")
    control(fighter, "damage").fill("6")
    press(fighter, "Apply")
    return fighter


def test_a_backup_opens_on_another_device_beside_what_is_there(enter, page, new_page, arena_site, ready):
    content = save_backup(play(enter, page))
    other = new_page()
    with served(arena_site, "/elsewhere/") as url:
        other.goto(f"{url}arena/fights/")
        fighter = ready(other).locator("#fighter")
        fighter.locator(".rb-name").fill("Local")
        for _ in range(2):
            expect(restore(fighter, content)).to_contain_text("Restored 2 sheets")
        expect(fighter.locator(".rb-who")).to_have_text(["Local", "Åsa 🗡"])
        fighter.get_by_text("Åsa").click()
        assert log_of(fighter)[-1] == "Took 6 damage: HP 20 → 14"
        other.goto(f"{url}arena/monsters/")
        holds(ready(other), level=9)
    here, there = (each.evaluate(STORED) for each in (page, other))
    assert there["rulebinder:/elsewhere/:arena:pins"] == here["rulebinder:/play/:arena:pins"]


def test_restoring_over_later_play_can_be_undone(enter, page):
    fighter = play(enter, page)
    content = save_backup(fighter)
    control(fighter, "hp").fill("3")
    restore(fighter, content)
    holds(fighter, hp=14)
    press(fighter, "Undo")
    holds(fighter, hp=3)


def with_values(content, values):
    file = json.loads(content)
    file["values"] |= {"arena:pins": '{"version":1,"data":[]}', **values}
    return json.dumps(file).encode()


def test_a_file_that_is_refused_changes_nothing(enter, page):
    fighter = play(enter, page)
    content = save_backup(fighter)
    control(fighter, "hp").fill("3")
    before = page.evaluate(STORED)
    # No two in a row have the same reason, so that each message is a new one.
    for spoilt, reason in [
        (content[:-40], "damaged"),
        (with_values(content, {"arena:tracker:fighter": '{"version":3,"data":{}}'}), "newer version"),
        (b'{"some": "other file"}', "no backup"),
        (content.replace(b'"version": 1', b'"version": 2', 1), "newer version"),
        (with_values(content, {"arena:tracker:fighter": '{"version":2,"data":{"sheets":3}}'}), "damaged"),
        (content + b" " * 10_000_000, "limit of 10 MB"),
        (with_values(content, {"arena:pins:kept:1": "x" * 6_000_000}), "storage is full"),
    ]:
        expect(restore(fighter, spoilt)).to_contain_text(reason)
        assert page.evaluate(STORED) == before, reason


def test_the_browser_is_asked_to_persist_once_there_is_something_to_keep(enter, page):
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked")
    fighter = enter("fighter")
    assert page.evaluate("asked") == 0
    control(fighter, "hp").fill("3")
    assert page.evaluate("asked") == 1
