"""A large game is kept offline only if the reader asks; a small one beside it always is."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from support.browser import build_site, hosting

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => worker.onstatechange = go);
}"""


@pytest.fixture
def host(library_site):
    with hosting({"/": library_site}) as host:
        yield host


@pytest.fixture
def page(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"{host.origin}/tome/")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return page


def keep(page):
    page.get_by_role("button", name="Keep offline").click()
    expect(page.locator(".rb-keeping")).to_contain_text("Kept on this device", timeout=30_000)


def cut_off(page, host):
    host.reachable = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def heading_at(page, host, address):
    page.goto(f"{host.origin}/{address}")
    return page.locator("h1").inner_text()


def test_one_visit_keeps_only_the_small_game(page, host, spells):
    assert [path for path in host.requests if path.startswith("/tome/spells/")] == []
    cut_off(page, host)
    assert heading_at(page, host, "moor/monsters/bog-wisp/") == "Bog wisp"
    page.keyboard.press("/")
    page.keyboard.type("howl")
    expect(page.get_by_role("option").first).to_contain_text("Howl")
    expect(page.locator(".rb-search [role=status]")).to_contain_text("Tome could not be searched")
    assert heading_at(page, host, f"tome/spells/{spells[0].id}/") == "No network"
    expect(page.locator("main")).to_contain_text("Keep offline")


def test_the_size_shown_is_about_that_of_its_pages(page, library_site):
    expect(page.locator(".rb-keeping")).to_contain_text("MB")
    shown = float(page.locator(".rb-keeping span").inner_text().split("about ")[1].split()[0]) * 1e6
    folders = (library_site / "tome", library_site / "assets/rulebinder/lists/tome")
    on_disk = sum(file.stat().st_size for folder in folders for file in folder.rglob("*") if file.is_file())
    assert 0.7 < shown / on_disk < 1.4


def test_a_kept_game_works_offline_until_it_is_removed(page, host, spells):
    keep(page)
    cut_off(page, host)
    last = spells[-1]
    page.goto(f"{host.origin}/tome/magic/?spells.text={last.name}")
    page.get_by_role("link", name=last.name, exact=True).click()
    expect(page.locator("h1")).to_have_text(last.name)
    page.goto(f"{host.origin}/")
    page.get_by_role("button", name="Remove from this device").click()
    expect(page.locator(".rb-keeping")).to_contain_text("Needs the network")
    assert heading_at(page, host, f"tome/spells/{last.id}/") == "No network"


def test_a_fetch_that_fails_can_be_tried_again(page, host):
    host.reachable = False
    page.get_by_role("button", name="Keep offline").click()
    expect(page.get_by_text("It could not all be fetched")).to_be_visible()
    host.reachable = True
    keep(page)


def test_a_kept_game_follows_a_new_release(page, host, library, library_site, spells, tmp_path):
    keep(page)
    rules = shutil.copytree(library / "rules", tmp_path / "rules")
    topic = rules / "tome/magic.yaml"
    topic.write_text(topic.read_text("utf-8").replace(f'"{spells[0].name}"', '"Renamed"'), "utf-8")
    host.mounts["/"] = build_site(rules, tmp_path / "second", "--only", "site")
    os.utime(host.mounts["/"] / "service-worker.js", (4e9, 4e9))  # HTTP's dates count whole seconds
    page.locator("h1").click()
    page.evaluate(UPDATE)
    cut_off(page, host)
    assert heading_at(page, host, f"tome/spells/{spells[0].id}/") == "Renamed"
