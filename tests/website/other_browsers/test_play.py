"""Running a fight, in the engines that are not Chromium's."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

pytestmark = pytest.mark.slow_browser

FIGHTS = "arena/fights/"
HP = "#fighter [name=hp]"
DAMAGE = "#fighter [name=damage]"
APPLY = "#fighter [data-do=apply]"
IS_KEPT = "return navigator.serviceWorker.controller?.state == 'activated'"


def hit(player, damage):
    player.type(DAMAGE, str(damage))
    player.press(APPLY)


def use_toolbar(player, selector):
    """By keyboard, so that two in a row are not taken for a double tap."""
    player.find(f"#fighter .rb-toolbar {selector}").send_keys(Keys.ENTER)


def test_a_shipped_tracker_takes_a_hit_once(reader):
    """Stress takes Morale first, and the 2 that are left take Health."""
    reader.visit("a-new-pie/damage/")
    tracker = "form:has([name=morale]):has([data-do=apply])"
    reader.type(f"{tracker} [name=morale]", "16")
    reader.type(f"{tracker} [name=health]", "12")
    reader.type(f"{tracker} [name=damage]", "18")
    reader.press(f"{tracker} [data-do=apply]")
    reader.holds(f"{tracker} [name=morale]", "0")
    reader.reload()
    reader.holds(f"{tracker} [name=health]", "10")
    reader.holds(f"{tracker} [name=damage]", "")


def test_a_double_tap_applies_once_and_undo_lasts_through_a_reload(player):
    player.visit(FIGHTS)
    player.type(DAMAGE, "12")
    player.sees("#fighter .rb-preview h3", "If applied to Fighter 1")
    player.holds(HP, "20")
    apply = player.find(APPLY)
    player.run("arguments[0].scrollIntoView({block: 'center'})", apply)
    ActionChains(player.driver).double_click(apply).perform()
    player.holds(HP, "8")
    player.holds(DAMAGE, "")
    player.sees("#fighter .rb-conditions li", "Bloodied")
    player.reload()
    use_toolbar(player, "[value=undo]")
    player.holds(HP, "20")
    use_toolbar(player, "[value=redo]")
    player.holds(HP, "8")


def test_a_built_monster_joins_the_party_and_one_event_hits_both(player):
    """At level 4 it has 10 + 5 * 4 hit points."""
    player.visit(FIGHTS)
    player.type("#fighter .rb-name", "Ada")
    player.visit("arena/monsters/")
    player.type("#monster .rb-name", "Ogre")
    player.type("#monster [name=level]", "4")
    player.press("#monster [data-do=start]")
    player.sees("#fighter .rb-who", "Ada", "Ogre")
    for name in ("Ada", "Ogre"):
        player.press(f"[aria-label='Send the event to {name}']")
    hit(player, 7)
    player.sees(".rb-member .rb-cell:nth-of-type(2) b", "13", "23")
    assert player.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth") == 0
    player.run("history.back()")
    player.holds("#monster [name=level]", "4")


def test_two_tabs_follow_each_other(player):
    player.visit(FIGHTS)
    hit(player, 3)
    first = player.driver.current_window_handle
    player.driver.switch_to.new_window("tab")
    try:
        player.visit(FIGHTS)
        player.holds(HP, "17")
        hit(player, 4)
        player.holds(HP, "13")
    finally:
        player.driver.close()
        player.driver.switch_to.window(first)
    player.holds(HP, "13")


def test_a_backup_is_restored(player, tmp_path):
    sheet = {"id": "k3", "name": "Åsa", "figures": {"hp": "9"}, "removed": False, "log": [], "undone": []}
    book = {"version": 2, "data": {"clock": 1, "current": "k3", "sheets": [sheet]}}
    backup = tmp_path / "backup.json"
    values = {"arena:tracker:fighter": json.dumps(book)}
    backup.write_text(json.dumps({"kind": "rulebinder-backup", "version": 1, "values": values}), encoding="utf-8")
    player.visit(FIGHTS)
    player.press("#fighter .rb-backup summary")
    player.driver.find_element("css selector", "#fighter [type=file]").send_keys(str(backup))
    player.holds("#fighter .rb-name", "Åsa")
    player.holds(HP, "9")


def test_a_held_key_leaves_the_last_value_in_the_address(reader):
    """WebKit refuses more than 100 changes of address in ten seconds."""
    reader.visit("fabula-ultima/checks/")
    box = "#check [name=modifier]"
    reader.type(box, "0")
    hold = """for (let press = 0; press < 151; press++) {
        const key = press % 2 ? "ArrowDown" : "ArrowUp";
        arguments[0].dispatchEvent(new KeyboardEvent("keydown", { key }));
    }"""
    reader.run(hold, reader.find(box))
    reader.find(box).send_keys(Keys.ARROW_UP)
    reader.until(lambda: "check.modifier=2" in reader.run("return location.search"), "the address is stale")
    reader.reload()
    reader.holds(box, "2")


def test_the_fight_goes_on_with_no_network(player, arena_host):
    player.visit("arena/")
    player.until(lambda: player.run(IS_KEPT), "the site was not kept")
    arena_host.reachable = False
    player.visit(FIGHTS)
    hit(player, 5)
    player.holds(HP, "15")
    player.visit("arena/figths/")
    assert "mistyped" in player.find("main").text
