import os
import shutil
import site
import subprocess
import sys
import venv

import pytest

from rulebinder.cli.main import main
from support.git import environment
from support.workflows import Job


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """A project as `init` leaves it. Tests that change it take `new_project`."""
    folder = tmp_path_factory.mktemp("started") / "our-table"
    assert main(["init", str(folder)]) == 0
    return folder


@pytest.fixture
def new_project(started, tmp_path):
    return shutil.copytree(started, tmp_path / "our-table")


@pytest.fixture(scope="session")
def runner(started, tmp_path_factory):
    """The variables of a machine on which the workflows' own step has installed Rulebinder.

    Its dependencies are borrowed from this environment, so nothing is downloaded.
    """
    if sys.platform == "win32":
        pytest.skip("the workflows run on Linux")
    home = tmp_path_factory.mktemp("runner")
    venv.create(home, symlinks=True)
    [packages] = home.glob("lib/*/site-packages")
    (packages / "zz-borrowed.pth").write_text("\n".join(site.getsitepackages()))
    variables = environment() | {"PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    offline = dict.fromkeys(
        ("PIP_NO_INDEX", "PIP_NO_DEPS", "PIP_IGNORE_INSTALLED", "PIP_DISABLE_PIP_VERSION_CHECK"), "1"
    )
    install = Job(started, "rules.yml", "review").step("Install Rulebinder")["run"]
    subprocess.run(install, shell=True, cwd=started, env=variables | offline, check=True)
    where = [home / "bin/python", "-c", "import rulebinder; print(rulebinder.__file__)"]
    assert subprocess.check_output(where, cwd=home, env=variables, text=True).startswith(str(home))
    return variables
