"""One site with a large game, `tome`, and the cookbook's bestiary as a small one, `moor`."""

import pytest

from benchmarks.synthetic_book import write_book
from support.browser import build_site, served
from support.games import ROOT, write_files


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    return tmp_path_factory.mktemp("library")


@pytest.fixture(scope="session")
def spells(library):
    return write_book(library / "rules", 230)


@pytest.fixture(scope="session")
def library_site(library, spells):
    bestiary = (ROOT / "examples/cookbook/bestiary.yaml").read_bytes()
    write_files(library / "rules/moor", {"game.yaml": "format: 2\ntitle: Moor\n", "bestiary.yaml": bestiary})
    return build_site(library / "rules", library / "first", "--only", "site")


@pytest.fixture(scope="session")
def shelf(library_site):
    with served(library_site, "/deep/down/") as url:
        yield url
