"""Fixtures and helpers for tests of the compiler: writing rules, compiling them, and running what comes out."""

import json
import re
import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest

from rulebinder.cli.main import main
from rulebinder.compiler import compile_rules
from rulebinder.emit import js, python
from rulebinder.verify.loading import loaded

ROOT = Path(__file__).resolve().parents[2]
GUIDE = ROOT / "site" / "guide"
GAME_FILE = "format: 1\ntitle: Demo\n"


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def write_game(folder, topic, format=1):
    """A folder of rules with one game, `demo`, of one topic."""
    topic = topic if isinstance(topic, bytes) else textwrap.dedent(topic)
    return write_files(folder, {"demo/game.yaml": GAME_FILE.replace("1", str(format)), "demo/topic.yaml": topic})


def code_blocks(page, language):
    return re.findall(rf"^```{language}\b[^\n]*\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def find_program(name, advice):
    path = shutil.which(name) or shutil.which(name, path=ROOT / "node_modules" / ".bin")
    return path or pytest.skip(f"{name} is not on PATH: {advice}")


def run_node(script, folder, data=None):
    """Runs an ES module in the folder, with `data` as JSON on its standard input, and gives what it prints."""
    command = [find_program("node", "install Node.js 20 or newer"), "--input-type=module", "--eval", script]
    done = subprocess.run(command, cwd=folder, input=json.dumps(data), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def cli(capsys):
    """Runs the command line, and gives its exit status, standard output and standard error."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def demo_rules(tmp_path_factory):
    """The game that the manual's page on the format spells out."""
    blocks = re.findall(r'```yaml title="rules/(.*?)"\n(.*?)```', (GUIDE / "format.md").read_text("utf-8"), re.DOTALL)
    return write_files(tmp_path_factory.mktemp("demo") / "rules", dict(blocks))


@pytest.fixture(scope="session")
def demo_project(demo_rules):
    return compile_rules(demo_rules).require()


@pytest.fixture(scope="session")
def demo(demo_project):
    with loaded([demo_project.games["demo"]]) as modules:
        yield modules["demo"]


@pytest.fixture(scope="session")
def shipped_project():
    return compile_rules(ROOT / "rules", thorough=False).require()


@pytest.fixture(scope="session")
def shipped_games(shipped_project):
    """Each shipped game's freshly emitted Python module, by the game's id."""
    with loaded(list(shipped_project.games.values())) as modules:
        yield modules


def write_packages(project, folder):
    write_files(folder / "python", python.emit(project))
    write_files(folder / "js", js.emit(project))
    return folder


@pytest.fixture(scope="session")
def demo_packages(demo_project, tmp_path_factory):
    """A folder that holds python/ and js/."""
    return write_packages(demo_project, tmp_path_factory.mktemp("demo-packages"))


@pytest.fixture(scope="session")
def shipped_packages(shipped_project, tmp_path_factory):
    return write_packages(shipped_project, tmp_path_factory.mktemp("shipped-packages"))


@pytest.fixture(scope="session")
def cookbook_project():
    return compile_rules(ROOT / "examples", thorough=False).require()


@pytest.fixture(scope="session")
def cookbook_games(cookbook_project):
    with loaded(list(cookbook_project.games.values())) as modules:
        yield modules


@pytest.fixture(scope="session")
def cookbook_packages(cookbook_project, tmp_path_factory):
    return write_packages(cookbook_project, tmp_path_factory.mktemp("cookbook-packages"))
