"""The site in a cellar: a real service worker, and a host that stops answering."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from support.browser import hosting

DAMAGE = '[data-calculator="fall"] output[name="damage"]'
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const old = registration.active;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => worker.onstatechange = go);
    return registration.active !== old;
}"""
ALL_ANSWERED = """() => [...document.querySelectorAll("form[data-calculator]")].every((form) =>
    [...form.querySelectorAll("output")].some((output) => output.dataset.value || output.textContent !== "—"))"""
SIZES = "(urls) => Promise.all(urls.map(async (url) => (await (await fetch(url)).blob()).size))"
STONE_FACTOR = """async () => {
    const demo = await import(`../../assets/rulebinder/games/demo.js?${Math.random()}`);
    return demo.fall({ feet: 1 }).damage;
}"""


@pytest.fixture(scope="module")
def releases(new_project):
    """Two releases of one site, in which a fall does 30 and then 40 damage."""
    project = new_project()
    assert project.build("--only", "site", out="first") == 0
    project.set_stone_factor(4)
    assert project.build("--only", "site", out="second") == 0
    os.utime(project.root / "first/site/service-worker.js", (1e9, 1e9))  # HTTP's dates count whole seconds
    return project.root / "first/site", project.root / "second/site"


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def keep(page, url, root):
    """Visits a page, and waits until the site at `root` has been kept."""
    page.goto(url)
    page.wait_for_function(
        "(url) => { const worker = navigator.serviceWorker.controller;"
        "  return worker?.scriptURL === url && worker.state === 'activated'; }",
        arg=f"{root}service-worker.js",
        timeout=60_000,
    )


def cut_off(page, host):
    host.reachable = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def damage_at(page, url):
    page.goto(f"{url}demo/falling/")
    page.locator('[data-calculator="fall"] [name="feet"]').fill("20")
    expect(page.locator(DAMAGE)).to_have_attribute("data-value", re.compile("^[68]0$"))
    return int(page.locator(DAMAGE).get_attribute("data-value")) // 2


def test_after_one_visit_every_page_works_with_no_network(page, shipped_site):
    with hosting({"/tables/": shipped_site}) as host:
        root = f"{host.origin}/tables/"
        keep(page, root, root)
        assert [path for path in host.requests if re.search(r"\.(whl|tgz|csv|map)$", path)] == []
        cut_off(page, host)
        host.requests.clear()
        files = {file.relative_to(shipped_site).as_posix(): file for file in shipped_site.rglob("index.html")}
        pages = {root + path.removesuffix("index.html"): file.stat().st_size for path, file in files.items()}
        assert page.evaluate(SIZES, list(pages)) == list(pages.values())
        screens = [address for address in pages if address.endswith("/gm-screen/")]  # each runs its game's module
        assert screens
        for address in (*screens, max(pages, key=pages.get), f"{root}guide/", f"{root}downloads/"):
            assert page.goto(address).ok, address
            page.wait_for_function(ALL_ANSWERED)
        assert set(host.requests) <= {"/tables/service-worker.js"}


def test_search_and_shared_links_work_with_no_network(page, releases):
    with hosting({"/": releases[0]}) as host:
        root = f"{host.origin}/"
        keep(page, root, root)
        cut_off(page, host)
        page.keyboard.press("/")
        page.keyboard.type("water")
        expect(page.locator('a[href$="#surfaces-water"]').first).to_be_visible()
        assert damage_at(page, root) == 30
        page.wait_for_url(re.compile("feet=20"))
        shared = page.url
        for address in (
            shared,
            shared.replace("falling/", "falling"),
            shared.replace("falling/", "falling/index.html"),
        ):
            page.goto("about:blank")
            page.goto(address)
            expect(page.locator(DAMAGE)).to_have_attribute("data-value", "60")


def test_the_site_is_installable(page, releases):
    with hosting({"/rules/": releases[0]}) as host:
        root = f"{host.origin}/rules/"
        keep(page, f"{root}demo/falling/", root)
        devtools = page.context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], root)
        objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {objection["errorId"] for objection in objections} <= {"in-incognito"}  # as every test profile is


def test_a_new_release_replaces_the_old_whole_and_an_open_page_keeps_its_own(page, releases):
    with hosting({"/rules/": releases[0]}) as host:
        root = f"{host.origin}/rules/"
        keep(page, f"{root}demo/falling/", root)
        page.locator("h1").click()
        page.evaluate(UPDATE)
        host.mounts["/rules/"] = releases[1]
        assert page.evaluate(UPDATE)
        cut_off(page, host)
        assert page.evaluate(STONE_FACTOR) == 3
        assert damage_at(page, root) == 40
        for _ in range(20):  # the old page has to be gone before a later one can sweep up after it
            page.reload()
            if len(page.evaluate("caches.keys()")) == 1:
                break
        assert len(page.evaluate("caches.keys()")) == 1


def test_a_page_in_use_says_that_a_new_release_is_waiting(page, releases):
    with hosting({"/": releases[0]}) as host:
        root = f"{host.origin}/"
        keep(page, f"{root}demo/falling/", root)
        page.locator("h1").click()
        page.evaluate(UPDATE)
        notice = page.locator(".rb-notice")
        expect(notice).to_have_count(0)
        host.mounts["/"] = releases[1]
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # as when a phone is woken
        expect(notice).to_contain_text("New rules", timeout=30_000)
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "30")
        notice.get_by_role("button", name="Reload").click()
        expect(page.locator(DAMAGE)).to_have_attribute("data-value", "40")
        expect(notice).to_have_count(0)


def test_with_no_network_a_download_or_an_unknown_address_is_explained(page, releases):
    with hosting({"/rules/": releases[0]}) as host:
        root = f"{host.origin}/rules/"
        keep(page, f"{root}downloads/", root)
        link = page.locator('a[href$="json/demo.json"]')
        with page.expect_download() as started:
            link.click()
        assert started.value.path().read_bytes() == (releases[0] / "downloads/json/demo.json").read_bytes()
        cut_off(page, host)
        link.click()
        expect(page.locator(".rb-notice")).to_contain_text("needs the network")
        for address, reason in (("downloads/json/demo.json", "Downloads are not kept"), ("demo/fal/", "mistyped")):
            page.goto(root + address)
            expect(page.locator("main")).to_contain_text(reason)
        page.get_by_role("link", name="home page").click()
        expect(page.locator(".rb-book")).to_contain_text("Demo")


def test_a_site_opened_as_a_file_says_how_to_serve_it(page, releases):
    page.goto((releases[0] / "demo/falling/index.html").as_uri())
    expect(page.locator(".rb-notice")).to_contain_text("python -m http.server")
    expect(page.locator(".rb-notice")).to_be_in_viewport()


@pytest.mark.parametrize(("standalone", "advice"), [("false", 1), ("true", 0)])
def test_safari_is_advised_to_install_once_there_is_something_to_lose(new_page, releases, standalone, advice):
    page = new_page()
    page.add_init_script(f"navigator.standalone = {standalone}")  # Safari's own property

    def notices_on_a_visit():
        page.goto(f"{host.origin}/demo/falling/", wait_until="networkidle")
        return page.locator(".rb-notice", has_text="Add to Home Screen").count()

    with hosting({"/": releases[0]}) as host:
        assert notices_on_a_visit() == 0
        page.get_by_role("button", name="Pin Surfaces").click()
        assert notices_on_a_visit() == advice
        if advice:
            page.locator(".rb-notice").get_by_role("button", name="Close").click()
            assert notices_on_a_visit() == 0


def test_a_page_not_yet_touched_turns_to_the_new_release(page, releases):
    with hosting({"/": releases[0]}) as host:
        root = f"{host.origin}/"
        keep(page, root, root)
        host.mounts["/"] = releases[1]
        fresh = page.context.new_page()
        with fresh.expect_response(lambda response: "register.js" in response.url) as first:
            fresh.goto(f"{root}demo/falling/", wait_until="commit")
        fresh.wait_for_event("response", lambda later: "register.js" in later.url and later.url != first.value.url)
        expect(fresh.locator(DAMAGE)).to_have_attribute("data-value", "40")


@pytest.mark.parametrize("late", ["assets/rulebinder/games/demo.js", "demo/falling/index.html", "manifest.webmanifest"])
def test_a_half_published_release_is_not_taken(page, releases, tmp_path, late):
    shutil.copytree(releases[1], tmp_path / "half")
    if late.endswith("manifest"):
        (tmp_path / "half" / late).unlink()
    else:
        shutil.copy(releases[0] / late, tmp_path / "half" / late)
    with hosting({"/": releases[0]}) as host:
        root = f"{host.origin}/"
        keep(page, root, root)
        page.evaluate(UPDATE)
        host.mounts["/"] = tmp_path / "half"
        assert not page.evaluate(UPDATE)
        assert damage_at(page, root) == 30
        host.mounts["/"] = releases[1]
        page.evaluate(UPDATE)
        page.evaluate(UPDATE)  # the first may have joined an attempt that was already failing
        assert damage_at(page, root) == 40


def test_two_sites_on_one_host_leave_each_other_alone(page, releases):
    with hosting({"/": releases[0], "/other/": releases[0]}) as host:
        outer, inner = f"{host.origin}/", f"{host.origin}/other/"
        keep(page, outer, outer)
        keep(page, inner, inner)
        page.locator("h1").first.click()
        page.evaluate(UPDATE)
        host.mounts["/other/"] = releases[1]
        assert page.evaluate(UPDATE)
        cut_off(page, host)
        assert [damage_at(page, root) for root in (inner, outer, inner, outer)] == [40, 30, 40, 30]


def test_the_site_that_zensical_builds_works_with_no_network(page, project):
    assert project.build("--only", "site") == 0
    shutil.rmtree(project.root / "build/site")
    result = project.run("zensical", "build", "--config-file", "build/mkdocs.yml")
    assert result.returncode == 0, result.stderr
    with hosting({"/rules/": project.root / "build/site"}) as host:
        root = f"{host.origin}/rules/"
        keep(page, root, root)
        cut_off(page, host)
        assert damage_at(page, root) == 30
