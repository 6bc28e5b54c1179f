import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from rulebinder.cli.main import main
from rulebinder.compiler import compile_rules
from rulebinder.present.csv import row_fields


@dataclass
class Outcome:
    status: int
    out: str
    err: str


class Desk:
    """A folder in which to import and export as a user does."""

    def __init__(self, capsys):
        self.capsys = capsys
        self.rules = Path("rules")

    def run(self, *words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *self.capsys.readouterr())

    def attempt(self, content, *flags, file="things.csv", table="things"):
        Path(file).write_bytes(content.encode() if isinstance(content, str) else content)
        return self.run("import", file, "--game", "demo", "--table", table, *flags)

    def bring(self, content, *flags, **where):
        outcome = self.attempt(content, *flags, **where)
        assert outcome.status == 0, outcome.err
        return outcome.out

    def bring_all(self, content, file):
        Path(file).write_text(content, encoding="utf-8")
        outcome = self.run("import", file, "--game", "demo")
        assert outcome.status == 0, outcome.err
        return outcome.out

    def refused(self, content, *flags, **where):
        before = self.files()
        outcome = self.attempt(content, *flags, **where)
        assert outcome.status == 1, outcome.out
        assert self.files() == before
        return outcome.err

    def files(self):
        return {path: path.read_bytes() for path in self.rules.rglob("*") if path.is_file()}

    def topic(self, text=None):
        """The text of the topic file, which is first written if it is given."""
        path = self.rules / "demo/things.yaml"
        if text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            (path.parent / "game.yaml").write_text("format: 1\ntitle: Demo\n")
            path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path.read_bytes().decode(errors="replace")

    def game(self):
        return compile_rules(self.rules).require().games["demo"]

    def table(self, name="things"):
        return self.game().tables[name]

    def column(self, key, table="things"):
        """Each row's value, as a rule file spells it."""
        game = self.game()
        return [row_fields(game, row)[key] for row in game.tables[table].rows.values()]

    def export(self, table="things"):
        outcome = self.run("export", "demo", table)
        assert outcome.status == 0, outcome.err
        return outcome.out


@pytest.fixture
def desk(tmp_path, tmp_path_factory, monkeypatch, capsys):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.getbasetemp()))  # where imports keep their locks
    monkeypatch.chdir(tmp_path)
    return Desk(capsys)
