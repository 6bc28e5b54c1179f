"""The cookbook's forms in Chromium: from a changed input to the answer and its charts, laid out."""

import shutil
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Browser, sync_playwright

from benchmarks.hosting import served
from benchmarks.mechanics import LARGEST
from benchmarks.report import Pair
from benchmarks.workshop import CHECKOUT, RULEBINDER, Workshop, run
from rulebinder.compiler import compile_rules
from rulebinder.model.calculators import Calculator

_WANTED = 0.1
_TIMED = """async ([name, inputs]) => {
    const section = document.getElementById(name);
    let edited = section.querySelector("[data-do=reset]");
    for (const [input, value] of Object.entries(inputs)) {
        const radio = section.querySelector(`[type=radio][name=${input}][value="${value}"]`);
        edited = radio ?? section.querySelector(`[name=${input}]`);
        Object.assign(edited, radio ? { checked: true } : { value });
    }
    const start = performance.now();
    edited.dispatchEvent(new Event(edited.name ? "input" : "click", { bubbles: true }));
    while (section.querySelector(".rb-odds footer")) await new Promise((done) => setTimeout(done));
    if (!section.querySelector(".rb-odds p").offsetHeight) throw new Error("no chart");
    return (performance.now() - start) / 1000;
}"""


def forms(workshop: Workshop) -> Iterator[Pair]:
    """Gives the slowest form, beside the middling one."""
    built = workshop.folder / "cookbook-site"
    run(*RULEBINDER, "build", CHECKOUT / "examples", "--only", "site", "--out", built, cwd=workshop.folder)
    game = compile_rules(CHECKOUT / "examples").require().games["cookbook"]
    rolling = [calculator for calculator in game.calculators.values() if calculator.rolls]
    with served(built / "site") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        timers = [partial(_seconds, browser, site, each) for each in rolling]
        times = sorted(zip(workshop.best(*timers), (each.id for each in rolling), strict=True))
    middling = times[len(times) // 2][0]
    for seconds, name in times[:-4:-1]:
        yield Pair(f"The form of `{name}`", seconds, "the middling form", middling, under=_WANTED)


def _seconds(browser: Browser, site: str, calculator: Calculator) -> float:
    """On a fresh page, so that nothing is warm but what opening it has run."""
    with browser.new_context(service_workers="block") as profile:
        page = profile.new_page()
        page.goto(site + calculator.url)
        page.wait_for_function("!document.querySelector('[data-feature]')")
        highest = {name: str(given.high) for name, given in calculator.inputs.items() if given.type.kind == "integer"}
        # A threshold at its highest would leave few dice to roll.
        inputs = highest | {name: value for name, value in LARGEST.get(calculator.id, {}).items() if "_on" in name}
        return float(page.evaluate(_TIMED, [calculator.id, inputs]))
