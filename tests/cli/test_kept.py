"""What the reading commands keep between calls never changes a result."""

import shutil
import subprocess
import sys

import pytest

from support.games import ROOT

QUESTIONS = [
    ("calc", "delve", "strike", "weapon=pike", "--odds"),
    ("show", "delve", "weapons"),
    ("search", "pike"),
    ("roll", "cookbook", "gems", "--seed", "1", "--times", "9"),
]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/delve", tmp_path / "rules/delve")
    shutil.copytree(ROOT / "examples/cookbook", tmp_path / "rules/cookbook")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("rulebinder.cli.kept.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question[0])
def test_kept_or_damaged_the_answer_is_the_same(cli, cache, question):
    first = cli(*question)
    [entry] = cache.iterdir()
    assert (first[0], cli(*question)) == (0, first)
    entry.write_bytes(entry.read_bytes()[:-9] + b"damaged!!")
    assert cli(*question) == first


def test_an_edit_shows_at_once_and_so_do_its_warnings(cli, cache, tmp_path):
    file = tmp_path / "rules/delve/fights.yaml"
    assert "8 kg" in cli("show", "delve", "pike")[1]
    file.write_text(file.read_text().replace("weight: 8", "weight: 9").replace("title: Fights", "title: Fights #1"))
    for _ in ("compiled", "kept"):
        _, out, warnings = cli("show", "delve", "pike")
        assert ("9 kg" in out, "needs-quotes" in warnings) == (True, True)


def test_it_works_where_nothing_can_be_kept(cli, cache):
    cache.write_text("not a folder")
    assert cli(*QUESTIONS[0])[0] == 0


def test_an_error_in_another_game_is_no_obstacle(cli, cache, tmp_path):
    (tmp_path / "rules/cookbook/tables.yaml").write_text("title: [")
    assert (cli(*QUESTIONS[0])[0], cli(*QUESTIONS[3])[0]) == (0, 1)


def test_asking_again_imports_no_compiler(cache):
    command = [sys.executable, "-X", "importtime", "-m", "rulebinder", *QUESTIONS[0]]
    imports = [subprocess.run(command, capture_output=True, text=True, check=True).stderr for _ in range(2)]
    assert ["rulebinder.model" in each for each in imports] == [True, False]
