"""Runs the examples that the README and the manual's pages for programmers show."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from rulebinder.cli.main import COMMANDS
from rulebinder.emit import json
from support.games import GUIDE, ROOT, code_blocks, find_program, run_node, write_files, write_game
from support.manual import sessions

README = ROOT / "README.md"


@pytest.fixture(scope="module")
def checkout(shipped_project, shipped_packages, tmp_path_factory):
    """A folder as a build and `npm install ./build/js` leave it."""
    folder = tmp_path_factory.mktemp("checkout")
    write_files(folder / "build/json", json.emit(shipped_project))
    shutil.copytree(shipped_packages / "js", folder / "node_modules/tabletop-rules")
    shutil.copytree(ROOT / "examples", folder / "examples")
    return write_files(folder, {"package.json": '{"type": "module"}'})


@pytest.fixture
def run(checkout, shipped_packages):
    def run_in_checkout(*command):
        environment = {**os.environ, "PYTHONPATH": str(shipped_packages / "python"), "PYTHONUTF8": "1"}
        return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, encoding="utf-8")

    return run_in_checkout


def on_pages(*pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@on_pages(README, GUIDE / "python.md", GUIDE / "json.md", GUIDE / "dice.md")
def test_python_examples(page, run, tmp_path):
    examples = write_files(tmp_path, {"page.txt": "\n".join(code_blocks(page, "pycon"))}) / "page.txt"
    done = run(sys.executable, "-S", "-m", "doctest", "-v", examples)
    assert done.returncode == 0, done.stdout
    assert re.search(r"^[1-9]\d* passed", done.stdout, re.MULTILINE)


@on_pages(GUIDE / "javascript.md", GUIDE / "dice.md")
def test_javascript_examples(page, checkout):
    code = "".join(code_blocks(page, "js"))
    script, count = re.subn(r"^(.*); // (.*)$", r"assert.deepEqual(\1, \2);", code, flags=re.MULTILINE)
    assert count > 1
    run_node(f'import assert from "node:assert/strict";\n{script}', checkout)


@on_pages(README, GUIDE / "command-line.md", GUIDE / "random-tables.md")
def test_terminal_examples(page, cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "100")
    assert sessions(page)
    for (program, *words), shown in sessions(page):
        _, out, err = cli(*words)
        assert program == "rulebinder"
        assert shown.fullmatch(out + err), out + err


def test_the_examples_of_the_page_on_rolls_hold(cli, tmp_path):
    (topic,) = code_blocks(GUIDE / "rolls.md", "yaml")
    status, out, err = cli("check", write_game(tmp_path, topic))
    assert status == 0, out + err


def test_each_command_is_listed():
    page = (GUIDE / "command-line.md").read_text("utf-8")
    assert [name for name in COMMANDS if f"`rulebinder {name} " not in page] == []


def test_the_readme_links_to_files_that_exist():
    targets = re.findall(r"\]\(([^):#]+)[)#]", README.read_text("utf-8"))
    assert targets
    assert [target for target in targets if not (ROOT / target).exists()] == []


def test_the_rules_that_the_readme_quotes_are_real():
    (quoted,) = code_blocks(README, "yaml")
    rules = {line.strip() for line in (ROOT / "rules/fabula-ultima/rituals.yaml").read_text("utf-8").splitlines()}
    assert {line.strip() for line in quoted.splitlines()} - rules == {"# …"}


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("fabula-ultima ritual potency=major area=large", "Cost: 120 MP · DL: 13 · Clock: 6 sections"),
        ("fabula-ultima ritual potency=major area=large why", "40 * 3 = 120"),
        ("fabula-ultima travel threat=high roll=7", "🎲 7"),
        ("fabula-ultima travel threat=high odds", "discovery 8%, none 33%, danger 58%"),
        ("fabula-ultima ritual potency=majr area=large", 'Did you mean "major"?'),
        ("fabula-ultima ritual", "`potency` is missing"),
        ("fabula-ultima rite", "I know "),
        ("fabula-ultma ritual", 'Did you mean "fabula-ultima"?'),
        ("", "Name a game"),
    ],
)
def test_the_dice_bot(message, reply, run):
    done = run(sys.executable, "-S", "examples/dice_bot.py", *message.split())
    assert reply in done.stdout, done.stderr


def test_the_journey(run):
    node = find_program("node", "install Node.js 20 or newer")
    first, *days = run(node, "examples/journey.js", "high", "40").stdout.splitlines()
    assert first == "Danger on 7 of 12 days"
    assert len(days) == 40
    for day in days:
        roll, outcome = re.fullmatch(r"Day \d+: rolled (\d+), (\w+)", day).groups()
        assert outcome == ("discovery" if roll == "1" else "danger" if int(roll) >= 6 else "none")
    assert 'Did you mean "high"?' in run(node, "examples/journey.js", "hihg").stderr
