"""`rulebinder serve` and `mkdocs serve`, edited while a browser looks on."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from rulebinder.website.preview import Preview
from support.browser import hosting

DAMAGE = '[data-calculator="fall"] output[name="damage"]'
PATIENCE = 60_000


@contextmanager
def running(project, *command):
    """Gives a function that reads the program's output up to a pattern, and returns what it has read."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "cwd": project.root}
    with subprocess.Popen([sys.executable, "-m", *command], **options) as process:

        def read_until(pattern):
            text = ""
            while not re.search(pattern, text):
                line = process.stdout.readline()
                assert line, text
                text += line
            return text

        try:
            yield read_until
        finally:
            process.terminate()


def address_in(text):
    return re.search(r"http://127\.0\.0\.1:\d+/", text)[0]


def fetch(url):
    try:
        response = build_opener(ProxyHandler({})).open(url)
    except HTTPError as error:
        response = error
    with response:
        return response.status, response.read().decode()


def test_an_edit_reloads_the_page_and_a_bad_one_is_shown_until_it_is_mended(project, page):
    with running(project, "rulebinder", "serve", "--port", "0") as read_until:
        page.goto(address_in(read_until("Built")) + "demo/falling/")
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "30")
        project.set_stone_factor(4)
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "40", timeout=PATIENCE)
        project.set_stone_factor("<b>five</b>")
        assert "falling.yaml:8" in read_until("Not built")
        expect(page.locator("pre")).to_contain_text(re.compile(r"falling\.yaml:8.*<b>five</b>", re.S), timeout=PATIENCE)
        project.set_stone_factor(5)
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "50", timeout=PATIENCE)
    assert project.files(".").keys() == {"rules/demo/game.yaml", "rules/demo/falling.yaml"}


def test_it_starts_on_broken_rules_and_notices_files_that_were_not_there(project):
    project.set_stone_factor("[")
    with running(project, "rulebinder", "serve", "--port", "0") as read_until:
        url = address_in(read_until("Not built"))
        assert fetch(url)[0] == 500
        project.set_stone_factor(3)
        read_until("Built")
        assert fetch(f"{url}about/")[0] == 404
        project.write("site/about.md", "# Who we are\n")
        while (answer := fetch(f"{url}about"))[0] != 200:
            read_until("Built")
        assert "Who we are" in answer[1]
        assert fetch(f"{url}../rules/demo/game.yaml")[0] == 404


def test_a_copy_kept_from_a_built_site_gives_way_to_the_preview(project, new_page):
    page = new_page(service_workers="allow")
    assert project.build("--only", "site") == 0
    with hosting({"/": project.root / "build/site"}) as host:
        page.goto(host.origin)
        page.wait_for_function("navigator.serviceWorker.controller")
    project.set_stone_factor(4)
    with running(project, "rulebinder", "serve", "--port", str(host.server_port)) as read_until:
        page.goto(address_in(read_until("Built")) + "demo/falling/", wait_until="commit")
        # Only the preview's own page has this script. The old one reloads by itself unless it counts as being in use.
        previewed, offer = page.locator("script[data-edition]"), page.get_by_role("button", name="Reload")
        expect(previewed.or_(offer)).to_be_attached(timeout=PATIENCE)
        if offer.count():
            offer.click()
        expect(previewed).to_be_attached()
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "40")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == page.evaluate("caches.keys()") == []


def test_a_port_in_use_is_explained(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = project.run("rulebinder", "serve", "--port", str(taken.getsockname()[1]))
    assert (result.returncode, result.stderr.partition(":")[0]) == (1, "error[port-taken]")


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("rules/demo/falling.yaml", "factor: 3", "factor: 4"),
        ("rules/demo/game.yaml", "Demo", "Renamed"),
        ("site/house/a.md", "Armour", "Shields"),
        ("site/house/a.md", "heavy", "light"),
    ],
)
def test_a_rebuild_gives_what_a_first_build_would(project, tmp_path, path, old, new):
    project.add_game("other", "Other")
    project.write("site/house/a.md", "# Armour\n\nIt is heavy.\n")
    project.write("site/house/b.md", "# Bows\n")
    preview = Preview(project.root / "rules", tmp_path / "warm")
    before, _ = preview.build(print)
    project.write(path, project.read(path).replace(old, new))
    after, _ = preview.build(print)
    assert after == Preview(project.root / "rules", tmp_path / "cold").build(print)[0] != before


def test_plain_mkdocs_serve_follows_the_rules(project):
    project.write("mkdocs.yml", "site_name: Ours\ndocs_dir: site\nsite_dir: build/mkdocs\nplugins: [rulebinder]\n")
    project.write("site/index.md", "# Our table\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with running(project, "mkdocs", "serve", "--dev-addr", address) as read_until:
        read_until("Serving on")
        assert "register.js" not in fetch(f"http://{address}/")[1]
        project.add_game("demo", "Renamed")
        read_until("Reloading browsers")
        assert "Renamed" in fetch(f"http://{address}/demo/")[1]
