import json
import shutil

import pytest


class Desk:
    """The manual's game twice: `old/` stays as it is, and `rules/` is edited."""

    def __init__(self, root, cli):
        self.root, self.cli = root, cli

    def edit(self, old, new, file="falling", folder="rules"):
        path = self.root / folder / f"demo/{file}.yaml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def rename_water(self, *, formerly):
        self.edit("id: water,", "id: lake, formerly: [water]," if formerly else "id: lake,")
        self.edit("surface: water", "surface: lake")
        for file in ("falling", "heroes"):
            self.edit("surfaces/water", "surfaces/lake", file)

    def rename_page(self, *, formerly):
        self.edit("[falling, heroes]", "[drops, heroes]", "game")
        if formerly:
            self.edit("title: Falling\n", "title: Falling\nformerly: [falling]\n")
        (self.root / "rules/demo/falling.yaml").rename(self.root / "rules/demo/drops.yaml")

    def diff(self, format="json", old="old", new="rules"):
        status, out, err = self.cli("diff", old, new, "--format", format)
        assert status == 0, err
        return json.loads(out) if format == "json" else out

    def changes(self, **versions):
        return {
            (change["change"], change["key"]): [(one["field"], one["old"], one["new"]) for one in change["details"]]
            for change in self.diff(**versions)["changes"]
        }


@pytest.fixture
def desk(tmp_path, demo_rules, monkeypatch, cli):
    for name in ("old", "rules"):
        shutil.copytree(demo_rules, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path, cli)
