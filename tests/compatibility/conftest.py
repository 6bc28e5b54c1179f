import sys
from pathlib import Path

import pytest

from compatibility.pins import RELEASES
from compatibility.product import Build
from support.games import find_program


@pytest.fixture(scope="session", params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    """The folder of one release's frozen game and records."""
    return request.param


@pytest.fixture(scope="session")
def frozen(release, tmp_path_factory):
    return Build.of(Path(sys.executable), release / "rules", tmp_path_factory.mktemp("frozen") / "build")


@pytest.fixture(scope="session")
def shipped(shipped_build):
    return Build(Path(sys.executable), shipped_build)


@pytest.fixture
def node():
    find_program("node", "install Node.js 20 or newer")


@pytest.fixture(params=["python", "javascript"])
def language(request):
    if request.param == "javascript":
        request.getfixturevalue("node")
    return request.param
