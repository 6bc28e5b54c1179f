"""A book with a page for each entry: its build, and its pages in Chromium."""

import gzip
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.commands import cold_build, edit_and_build, mkdocs_alone
from benchmarks.hosting import served
from benchmarks.report import Pair
from benchmarks.synthetic_book import write_book
from benchmarks.workshop import Workshop

SMALL, LARGE = 300, 3_000
_LOADED = "[location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)]"
# From a change of the control until the frame that shows its results has been drawn.
_ANSWER = """async (control, value) => {
    const start = performance.now();
    Object.assign(control, control.type === "checkbox" ? { checked: !control.checked } : { value });
    control.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return (performance.now() - start) / 1000;
}"""


def book(workshop: Workshop) -> Iterator[Pair]:
    small, large = workshop.folder / "small-book", workshop.folder / "large-book"
    write_book(small / "rules", SMALL)
    first = write_book(large / "rules", LARGE)[0]
    sides = (partial(cold_build, small), partial(cold_build, large), partial(mkdocs_alone, large))
    few, many, alone = workshop.best(*sides)
    what, beside = f"`build`, {LARGE:,} entry pages", f"{SMALL} entry pages"
    yield Pair(what, many.seconds, beside, few.seconds, within=11)
    yield Pair(f"{what}: memory", many.peak_bytes, beside, few.peak_bytes, within=11, under=1e9, unit="bytes")
    yield Pair(what, many.seconds, "MkDocs alone", alone.seconds)
    yield Pair(f"{what}: memory", many.peak_bytes, "MkDocs alone", alone.peak_bytes, unit="bytes")
    edit, build = edit_and_build(workshop, large, "rules/tome/magic.yaml", '"name": "', f"/tome/spells/{first.id}/")
    yield Pair(f"One edit under `serve`, {LARGE:,} entries", edit, "a cold `build`", build, faster=20)
    yield from in_a_browser(workshop, small / "build/site", large / "build/site")


def in_a_browser(workshop: Workshop, small: Path, large: Path) -> Iterator[Pair]:
    with sync_playwright() as playwright, served(small) as small_url, served(large) as large_url:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = partial(browser.new_page, viewport={"width": 390, "height": 844}, service_workers="block")
        few, many = _Reader(phone(), small, small_url), _Reader(phone(), large, large_url)
        beside = f"{SMALL} entries"
        for what, address, elements, weight in (
            ("The list", _Reader.list, 3_000, 200e3),
            ("The largest entry", _Reader.largest_entry, 1_000, 60e3),
        ):
            few.open(address(few))
            many.open(address(many))
            what = f"{what} of {LARGE:,}"
            yield Pair(f"{what}: elements", many.elements(), beside, few.elements(), under=elements, unit="count")
            yield Pair(f"{what}: gzipped", many.weight(), beside, few.weight(), under=weight, unit="bytes")
        for what, slowest in (("Filtering", _Reader.filtering), ("Searching", _Reader.searching)):
            ours, theirs = workshop.best(partial(slowest, many), partial(slowest, few))
            yield Pair(f"{what} {LARGE:,} entries", ours, beside, theirs, under=0.1)


class _Reader:
    def __init__(self, page: Page, site: Path, url: str) -> None:
        self.page = page
        self.site = site
        self.url = url

    def list(self) -> str:
        return "tome/magic/"

    def largest_entry(self) -> str:
        pages = (page for page in self.site.glob("tome/spells/*/index.html") if "_" not in page.parent.name)
        return f"tome/spells/{max(pages, key=lambda page: page.stat().st_size).parent.name}/"

    def open(self, address: str) -> None:
        self.page.goto(self.url + address, wait_until="networkidle")

    def elements(self) -> int:
        return self.page.locator("*").count()

    def weight(self) -> int:
        """The page, and all that it has fetched but the theme's files."""
        own, *fetched = (url.removeprefix(self.url).partition("?")[0] for url in self.page.evaluate(_LOADED))
        paths = {f"{own}index.html", *(path for path in fetched if path.startswith("assets/rulebinder/"))}
        return sum(len(gzip.compress((self.site / path).read_bytes())) for path in paths)

    def filtering(self) -> float:
        """The slowest of a choice, two orders, and each key of two words."""
        self.open(self.list())
        self.page.get_by_role("button", name="Filters").click()
        field = self.page.get_by_role("searchbox").first
        field.focus()
        self.page.wait_for_timeout(1000)  # the texts are fetched at the first focus
        seconds = [self.page.get_by_role("checkbox", name="Fire").evaluate(_ANSWER) for _ in ("on", "off")]
        seconds += [self.page.get_by_label("Sort by").evaluate(_ANSWER, order) for order in ("-level", "name")]
        return float(max(*seconds, *(field.evaluate(_ANSWER, typed) for typed in _keys("bako ma"))))

    def searching(self) -> float:
        """The slowest key of two words, once the index is there."""
        self.open(self.list())
        self.page.keyboard.press("/")
        self.page.get_by_text("Type a name").wait_for()
        field = self.page.get_by_role("combobox", name="Search")
        return float(max(field.evaluate(_ANSWER, typed) for typed in _keys("bakomi sela")))


def _keys(words: str) -> list[str]:
    return [words[: end + 1] for end in range(len(words))]
