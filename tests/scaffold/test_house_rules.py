"""`init --extends`."""

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.review.changes import GameChanges
from support.games import ROOT

SHIPPED = sorted(path.parent.name for path in (ROOT / "rules").glob("*/game.yaml"))


@pytest.mark.parametrize("base", SHIPPED)
def test_the_project_has_one_house_rule(cli, tmp_path, base):
    assert cli("init", "--extends", base, tmp_path / "ours")[0] == 0
    compilation = compile_rules(tmp_path / "ours/rules", thorough=False)
    [game] = compilation.require().games.values()
    assert (compilation.diagnostics, game.base.id) == ((), base)
    assert "row" in {change.kind for change in GameChanges(game.base, game)}


def test_its_site_is_built_without_the_base(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("init", "--extends", "scout-and-combat")
    monkeypatch.chdir("house-rules")
    assert cli("build", "--only", "site")[0] == 0
    site = tmp_path / "house-rules/build/site"
    assert "<del>" in (site / "house-rules/what_differs/index.html").read_text("utf-8")
    assert not (site / "scout-and-combat").exists()


def test_an_unknown_base_is_named(cli, tmp_path):
    status, _, error = cli("init", "--extends", "fabula", tmp_path / "ours")
    assert (status, "fabula-ultima" in error, (tmp_path / "ours").exists()) == (1, True, False)
