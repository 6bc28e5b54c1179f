"""Links that people shared, and what each release saved in their browsers, still open whole."""

import time
from dataclasses import dataclass

import pytest
from playwright.sync_api import Page

from compatibility.pages import SITE_PATH, form_of, held_by, panels_among
from compatibility.pins import changes, read_record
from support.browser import served

PATIENCE_SECONDS = 10
NO_SCRIPTS = "downloads/json/output.schema.json"  # an address at which nothing touches the storage


@dataclass
class Site:
    url: str
    record: dict
    page: Page

    def visit(self, address):
        self.page.goto(self.url + address)

    def restore_storage(self):
        self.visit(NO_SCRIPTS)
        self.page.evaluate("saved => Object.assign(localStorage, saved) && null", self.record["storage"])

    def comes_to_show(self, wanted, read):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (differences := list(changes(wanted, read()))) and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert differences == [], self.page.url

    def form_comes_to_hold(self, calculator, wanted):
        self.comes_to_show(wanted, lambda: held_by(form_of(self.page, calculator)))


@pytest.fixture(params=["frozen", "shipped"])
def site(request, release, page):
    with served(request.getfixturevalue(request.param).folder / "site", SITE_PATH) as url:
        yield Site(url, read_record(release, f"{request.param}-browser"), page)


def test_links_fill_in_their_calculators(site):
    for address, calculators in site.record["links"].items():
        site.visit(address)
        for calculator, wanted in calculators.items():
            site.form_comes_to_hold(calculator, wanted)
        site.visit(NO_SCRIPTS)
        site.page.evaluate("localStorage.clear()")


def test_remembered_values_are_filled_in(site):
    remembered = site.record["remembered"]
    site.restore_storage()
    site.visit(remembered["address"])
    site.form_comes_to_hold(remembered["calculator"], {"inputs": remembered["inputs"]})


def test_the_screen_shows_what_was_pinned_in_order(site):
    pins = site.record["pins"]
    site.restore_storage()
    site.visit(f"{pins['game']}/gm-screen/")
    site.comes_to_show(pins["shown"], lambda: panels_among(site.page, pins["shown"] + pins["hidden"]))
    site.page.wait_for_load_state("networkidle")  # or the host would go while the panels' scripts are on their way


def choose_character(page, calculator, name):
    page.locator(f"[id={calculator}]").get_by_text(name).locator("visible=true").first.click()


def test_trackers_keep_their_characters_and_each_ones_undo(site):
    site.restore_storage()
    for tracker in site.record["trackers"]:
        calculator, characters = tracker["calculator"], tracker["characters"]
        last_played = list(characters.values())[-1]
        # The second visit reads whatever the first one made of the old state.
        for _ in range(2):
            site.visit(tracker["address"])
            site.form_comes_to_hold(calculator, {"inputs": last_played[0]})
        for name, (latest, *earlier) in characters.items():
            choose_character(site.page, calculator, name)
            site.form_comes_to_hold(calculator, {"inputs": latest})
            for figures in earlier:
                site.page.locator(f"[id={calculator}]").get_by_role("button", name="Undo").first.click()
                site.form_comes_to_hold(calculator, {"inputs": figures})
