"""How much of our own script and style a browser loads for a page, each file gzipped as a host sends it."""

import gzip
from pathlib import PurePosixPath

MOST_WITHOUT_A_CALCULATOR = 32_000
MOST_ON_A_BARE_SCREEN = 45_000
MOST_ON_ANY_PAGE = 135_000
"""The aims are 30,000 and 80,000: the manual's page on performance says what takes the rest."""
LOADED = "performance.getEntriesByType('resource').map((resource) => resource.name)"


def our_weights(page, site, site_url, games):
    """The games' own modules are their data, and are left out."""
    paths = {PurePosixPath(url.removeprefix(site_url).partition("?")[0]) for url in page.evaluate(LOADED)}
    ours = [path for path in paths if path.is_relative_to("assets/rulebinder") and path.suffix in (".js", ".css")]
    return {str(path): len(gzip.compress((site / path).read_bytes())) for path in ours if path.stem not in games}


def test_every_page_of_the_games_keeps_to_the_budget(page, shipped_site, shipped_project, site_url, ready):
    games = shipped_project.games
    addresses = [""]
    for game in games.values():
        addresses += [game.url, f"{game.url}gm-screen/", *(topic.page for topic in game.topics.values())]
    with_calculator, screens, without = {}, {}, {}
    for address in addresses:
        page.goto(site_url + address)
        weights = our_weights(ready(page), shipped_site, site_url, games)
        assert {"assets/rulebinder/site.js", "assets/rulebinder/site.css"} <= weights.keys()
        totals = screens if address.endswith("gm-screen/") else without
        totals = with_calculator if page.locator("form[data-calculator]").count() else totals
        totals[address] = sum(weights.values())
    for name, totals in {"with no calculator": without, "bare screens": screens, "others": with_calculator}.items():
        print(f"{name}: {min(totals.values())} to {max(totals.values())} bytes")
    assert max(without.values()) <= MOST_WITHOUT_A_CALCULATOR, without
    assert max(screens.values()) <= MOST_ON_A_BARE_SCREEN, screens
    assert max(with_calculator.values()) <= MOST_ON_ANY_PAGE, with_calculator
