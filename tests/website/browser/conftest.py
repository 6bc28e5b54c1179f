"""The small games under rules/ use every feature of the pages."""

from pathlib import Path

import pytest

from support.browser import build_site, served
from support.games import ROOT


@pytest.fixture(scope="session")
def shelf_site(tmp_path_factory):
    return build_site(Path(__file__).parent / "rules", tmp_path_factory.mktemp("shelf"))


@pytest.fixture(scope="session")
def shelf(shelf_site):
    """The address of their site, which is not the one that their project.yaml names."""
    with served(shelf_site, "/deep/down/") as url:
        yield url


@pytest.fixture(scope="session")
def cookbook_url(tmp_path_factory):
    with served(build_site(ROOT / "examples", tmp_path_factory.mktemp("cookbook-site"), "--only", "site")) as url:
        yield url


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)


@pytest.fixture
def copier(new_page):
    """A page that may use the clipboard."""
    return new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture(scope="session")
def ready():
    """Waits until the page's features have started."""

    def wait(page):
        page.wait_for_function("document.readyState == 'complete' && !document.querySelector('[data-feature]')")
        return page

    return wait


@pytest.fixture
def visit(request, shelf, ready):
    """Loads an address of the shelf, in the given page or else the test's own."""

    def load(address, page=None):
        page = page or request.getfixturevalue("page")
        page.goto(shelf + address)
        return ready(page)

    return load
