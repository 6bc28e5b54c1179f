"""Plays with a release's sites in Chromium, and records their links and what they save.

It presses the buttons of the release that it records, so bring it up to date before you record another.
"""

import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from compatibility.pages import SITE_PATH, form_of, held_by, panels_among
from support.browser import CHROMIUM_NAMES, served

TRAVEL = "lantern/roads/travel/"
# Each address, and the calculators on its page whose state it sets.
FROZEN_LINKS = {
    f"{TRAVEL}?journey.road=pass&journey.miles=12.5&journey.hurried=true&journey.sky=3#journey": ["journey"],
    f"{TRAVEL}?journey.stops=inn,well&journey.guide=-2&journey.lamp=8&journey.sky=12": ["journey"],
    f"{TRAVEL}?journey.stops=inn&journey.stops=shrine&journey.guide=%2B3&journey.sky=7": ["journey"],
    f"{TRAVEL}?road=swamp&hurried=false&sky=7#journey": ["journey"],
    f"{TRAVEL}?party=5&degrees=-20&sky=9": ["journey", "oil"],
    f"{TRAVEL}?journey.party=3&journey.sky=2&oil.party=6&oil.degrees=20&oil.scale=fahrenheit#oil": ["journey", "oil"],
    "lantern/journeys/?journey.road=highway&journey.sky=5#journey": ["journey"],
    "lantern/carriers/?pack.items=rope%2Crope%2Clamp#pack": ["pack"],
    "lantern/carriers/?stamina.vigour=11&stamina.burns=4#stamina": ["stamina"],
    "lantern/names/?calls.n=2&calls.big=9#calls": ["calls"],
    "lantern/gm-screen/?journey.road=bog&journey.sky=4#journey": ["journey"],
}
SHIPPED_LINKS = {
    "fabula-ultima/rituals/?potency=major&area=large#ritual": ["ritual"],
    "fabula-ultima/travel/?travel.threat=high&travel.roll=7#travel": ["travel"],
    "fabula-ultima/villains/?ultima_points.villain=major&ultima_points.points=7#ultima_points": ["ultima_points"],
    "a-new-pie/damage/?damage_tracker.morale=9&damage_tracker.health=7#damage_tracker": ["damage_tracker"],
}
TRACKERS = ("stamina", "ultima_points", "damage_tracker")


@contextmanager
def visiting(site):
    """Gives a function that opens an address of the site, in one profile or, if `fresh`, a new one."""
    executable = next(filter(None, map(shutil.which, CHROMIUM_NAMES)))
    with sync_playwright() as playwright, served(site, SITE_PATH) as url:
        browser = playwright.chromium.launch(executable_path=executable)
        kept = browser.new_page(service_workers="block")

        def visit(address, fresh=False):
            page = browser.new_page(service_workers="block") if fresh else kept
            page.goto(url + address, wait_until="networkidle")
            page.wait_for_function("!document.querySelector('[data-feature]')")
            return page

        yield visit


def record_links(visit, links):
    """A tracker's results depend on a turn that no link holds, so only its figures are recorded."""
    record = {}
    for address, calculators in links.items():
        page = visit(address, fresh=True)
        record[address] = {}
        for calculator in calculators:
            held = held_by(form_of(page, calculator))
            assert held["outputs"], address
            inputs = {name: text for name, text in held["inputs"].items() if f"{name}=" in address}
            outputs = {} if calculator in TRACKERS else held["outputs"]
            record[address][calculator] = {"inputs": inputs, "outputs": outputs}
        page.close()
    return record


def enter(form, **texts):
    for name, text in texts.items():
        control = form.locator(f"[name={name}]")
        control.first.evaluate("control => control.closest('details')?.setAttribute('open', '')")
        if control.count() > 1:
            form.locator(f"[name={name}][value={text}]").dispatch_event("click")
        else:
            control.fill(text)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def play_tracker(visit, address, calculator, figures, characters):
    """`characters` gives each name's turns. Records their `figures`, from the latest back to the earliest."""
    form = form_of(visit(address), calculator)
    histories = {}
    for name, turns in characters.items():
        if histories:
            press(form, "Add a character")
        form.get_by_label("Character's name").fill(name)
        states = []
        for turn in turns:
            enter(form, **turn)
            states.append(held_by(form)["inputs"])
            press(form, "Apply")
        states.append(held_by(form)["inputs"])
        histories[name] = [{figure: state[figure] for figure in figures} for state in reversed(states)]
    return {"address": address, "calculator": calculator, "characters": histories}


def play_pins(visit, game, unpinned, pinned):
    page = visit(f"{game}/gm-screen/")
    page.get_by_text("Choose what is pinned").click()
    page.locator(f"input[data-pin={unpinned}]").uncheck()
    for name in pinned:
        page.locator(f"input[data-pin={name}]").check()
    page = visit(f"{game}/gm-screen/")
    saved = json.loads(page.evaluate("key => localStorage.getItem(key)", f"rulebinder:{SITE_PATH}:{game}:pins"))
    return {"game": game, "shown": panels_among(page, [unpinned, *saved["data"]]), "hidden": [unpinned]}


def play_remembered(visit, address, calculator, **texts):
    enter(form_of(visit(address), calculator), **texts)
    return {"address": address, "calculator": calculator, "inputs": texts}


def storage_of(page):
    return {key: text for key, text in sorted(page.evaluate("({...localStorage})").items()) if "rulebinder:" in key}


def record_frozen(site):
    party = {
        "Ada": [{"effort": "4"}, {"event": "stumble", "bruise": "2"}],
        "Bö <the> Bold": [{"vigour": "30", "effort": "9"}],
    }
    with visiting(site) as visit:
        return {
            "links": record_links(visit, FROZEN_LINKS),
            "trackers": [play_tracker(visit, "lantern/carriers/", "stamina", ["vigour", "burns"], party)],
            "pins": play_pins(visit, "lantern", "weather", ["gear", "camping", "oil"]),
            "remembered": play_remembered(visit, TRAVEL, "oil", party="5"),
            "storage": storage_of(visit("")),
        }


def record_shipped(site):
    villains = {
        "The Baron": [{"villain": "major", "points": "9", "cost": "2"}, {"cost": "3"}],
        "Witch": [{"villain": "minor", "points": "4", "event": "escalate"}],
    }
    heroes = {
        "Kell": [
            {"maximum_morale": "16", "maximum_health": "12", "morale": "16", "health": "12", "damage": "18"},
            {"damage": "3"},
        ],
        "Mira": [{"maximum_morale": "25", "morale": "25", "damage": "6"}],
    }
    pools = ["maximum_morale", "maximum_health", "morale", "health", "shaken", "desperate"]
    with visiting(site) as visit:
        return {
            "links": record_links(visit, SHIPPED_LINKS),
            "trackers": [
                play_tracker(visit, "fabula-ultima/villains/", "ultima_points", ["villain", "points"], villains),
                play_tracker(visit, "a-new-pie/damage/", "damage_tracker", pools, heroes),
            ],
            "pins": play_pins(visit, "fabula-ultima", "difficulty_levels", ["ultima_points"]),
            "remembered": play_remembered(visit, "fabula-ultima/rewards/", "reward", pcs="3"),
            "storage": storage_of(visit("")),
        }
