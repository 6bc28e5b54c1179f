"""The small game under rules/ has a builder that feeds a tracker, which uses every key of a sheet."""

from pathlib import Path

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.verify.loading import loaded
from support.browser import build_site, served

RULES = Path(__file__).parent / "rules"


@pytest.fixture(scope="session")
def arena_site(tmp_path_factory):
    return build_site(RULES, tmp_path_factory.mktemp("arena"), "--only", "site")


@pytest.fixture(scope="session")
def arena_url(arena_site):
    with served(arena_site, "/play/") as url:
        yield url


@pytest.fixture(scope="session")
def arena():
    """The game's Python module."""
    with loaded(compile_rules(RULES).require().games.values()) as modules:
        yield modules["arena"]


@pytest.fixture
def enter(request, arena_url, ready):
    """Loads a page of the game, in the given page or else the test's own, and gives one of its forms."""

    def load(calculator, page=None, query=""):
        page = page or request.getfixturevalue("page")
        page.goto(f"{arena_url}arena/{'fights' if calculator == 'fighter' else 'monsters'}/{query}")
        return ready(page).locator(f"form[data-calculator={calculator}]")

    return load
