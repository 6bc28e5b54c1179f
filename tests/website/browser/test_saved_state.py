"""Saved state that cannot be used is reported and kept."""

import json

import pytest
from playwright.sync_api import expect

HEROES = "tower/people/heroes/"
PREFIX = "rulebinder:/deep/down/:tower:"


def saved(page):
    return {
        key.removeprefix(PREFIX): text for key, text in page.evaluate("({...localStorage})").items() if PREFIX in key
    }


def with_saved(visit, name, text):
    visit("tower/").evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + name, text])
    return visit(HEROES)


def change_everything(page):
    page.locator("#hero [name=level]").fill("7")
    page.locator("#tumble [name=health]").fill("42")
    page.get_by_role("button", name="Pin Kin").click()


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("pins", "{oops", "damaged"),
        ("pins", '{"version":1,"data":[3]}', "damaged"),
        ("remembered", '{"version":1,"data":null}', "damaged"),
        ("tracker:tumble", '{"version":1,"data":{"current":4,"characters":[]}}', "damaged"),
        ("tracker:tumble", '{"version":2,"data":{"clock":1,"current":"","sheets":[{}]}}', "damaged"),
        ("tracker:tumble", '{"version":3,"data":"anything"}', "newer version"),
    ],
)
def test_is_reported_and_kept(visit, name, text, fault):
    page = with_saved(visit, name, text)
    place = page.locator("#tumble") if name.startswith("tracker") else page
    expect(place.get_by_role("alert")).to_contain_text(fault)
    change_everything(page)
    expect(page.locator("[name=left]")).to_have_attribute("data-value", "9")
    assert saved(page)[name] == text

    page.get_by_role("button", name="Set it aside").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert [kept for key, kept in saved(page).items() if key.startswith(f"{name}:kept:")] == [text]
    assert json.loads(saved(page)[name])["version"] == (2 if name.startswith("tracker") else 1)


def test_is_stored_as_the_guide_says(visit):
    page = visit(HEROES)
    change_everything(page)
    found = {key: json.loads(text) for key, text in saved(page).items()}
    id = found["tracker:tumble"]["data"]["current"]
    sides = {"before": {"figures": {"health": "9"}}, "after": {"figures": {"health": "42"}}}
    log = [{"at": 1, "text": "By hand: Health 9 → 42", **sides}]
    sheet = {"id": id, "name": "Character 1", "figures": {"health": "42"}, "removed": False, "log": log, "undone": []}
    assert found == {
        "remembered": {"version": 1, "data": {"level": "7"}},
        "pins": {"version": 1, "data": ["fall_heights", "fall", "kin"]},
        "tracker:tumble": {"version": 2, "data": {"clock": 1, "current": id, "sheets": [sheet]}},
    }


def test_a_full_store_is_reported_and_the_page_goes_on(visit, page):
    page.add_init_script("Storage.prototype.setItem = key => { if (key.startsWith('rulebinder:')) throw Error() }")
    change_everything(visit(HEROES))
    expect(page.get_by_role("alert").first).to_contain_text("storage is full")
    expect(page.locator("[name=left]")).to_have_attribute("data-value", "9")


def test_what_could_not_be_saved_is_saved_once_there_is_room(visit, page):
    health = visit(HEROES).locator("#tumble [name=health]")
    page.evaluate("window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw Error() }; 0")
    health.fill("42")
    expect(page.locator("#tumble").get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("Storage.prototype.setItem = window.setItem; 0")
    page.get_by_role("button", name="Increase Health").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(visit(HEROES).locator("#tumble [name=health]")).to_have_value("43")


def test_blocked_storage_is_reported_and_play_goes_on(visit, page):
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"]) {
            const real = window[name];
            const isOurs = () => new Error().stack.includes("/rulebinder/");
            Object.defineProperty(window, name, { get: () => { if (isOurs()) throw Error("blocked"); return real } });
        }
    """)
    tumble = visit(HEROES).locator("#tumble")
    tumble.locator("[name=bruises]").fill("4")
    tumble.get_by_role("button", name="Apply").click()
    expect(tumble.get_by_role("alert")).to_contain_text("switched off")
    expect(tumble.locator("[name=health]")).to_have_value("5")
    tumble.get_by_role("button", name="Undo").click()
    expect(tumble.locator("[name=health]")).to_have_value("9")
