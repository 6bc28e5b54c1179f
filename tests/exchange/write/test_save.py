"""Imports that meet another import, an edit by hand, or a sudden end."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from rulebinder.cli.main import main
from rulebinder.exchange import importer

ROWS = "Name,Cost\nAxe,2\n"
NOTE = "# Checked by hand.\n"


@pytest.mark.parametrize("game_exists", [True, False])
def test_an_import_that_starts_during_another_waits_and_both_are_kept(desk, monkeypatch, game_exists):
    if game_exists:
        desk.bring(ROWS)
    Path("things.csv").write_text(ROWS)
    statuses = []

    def bring(table):
        statuses.append(main(["import", "things.csv", "--game", "demo", "--topic", "things", "--table", table]))

    second = threading.Thread(target=bring, args=["food"])
    save_all = importer.save_all

    def save_late(*arguments):
        if second.ident is None:
            second.start()
            second.join(0.3)  # long enough for it to finish, were it not held up
        save_all(*arguments)

    monkeypatch.setattr(importer, "save_all", save_late)
    bring("arms")
    second.join()
    assert statuses == [0, 0]
    assert {"arms", "food"} <= set(desk.game().tables)


def edit_during(monkeypatch, owner, name, edit):
    function = getattr(owner, name)

    def then_edit(*arguments, **keywords):
        monkeypatch.setattr(owner, name, function)
        result = function(*arguments, **keywords)
        edit()
        return result

    monkeypatch.setattr(owner, name, then_edit)


@pytest.mark.parametrize(
    "step", [(importer, "open_file"), (importer, "compile_rules"), (importer, "infer_table"), (os, "fsync")]
)
def test_an_edit_by_hand_is_kept_whenever_it_comes(desk, monkeypatch, step):
    desk.bring(ROWS)
    edited = desk.topic() + "      - {id: cap, name: Cap, cost: 1}\n"
    edit_during(monkeypatch, *step, lambda: desk.topic(edited))
    outcome = desk.attempt(ROWS + "Bow,3\n")
    assert (outcome.status, desk.topic()) == (1, edited)
    assert "error[import-conflict]" in outcome.err
    assert {path.name for path in desk.files()} == {"game.yaml", "things.yaml"}


def test_a_game_that_is_started_by_hand_meanwhile_is_kept(desk, monkeypatch):
    settings = desk.rules / "demo/game.yaml"
    edit_during(monkeypatch, os, "fsync", lambda: settings.write_bytes(NOTE.encode()))
    assert desk.attempt(ROWS).status == 1
    assert desk.files() == {settings: NOTE.encode()}


def test_an_edit_to_another_file_is_no_obstacle(desk, monkeypatch):
    desk.bring(ROWS)
    settings = desk.rules / "demo/game.yaml"
    edit_during(monkeypatch, os, "fsync", lambda: settings.write_text(settings.read_text() + NOTE))
    desk.bring(ROWS + "Bow,3\n")
    assert desk.column("cost") == ["2", "3"]
    assert settings.read_text().endswith(NOTE)


def test_a_new_game_is_taken_back_if_its_topic_cannot_be_put_in_place(desk, monkeypatch):
    replace = Path.replace

    def refuse_the_topic(source, target):
        if target.name == "things.yaml":
            raise PermissionError(13, "In use", str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse_the_topic)
    assert "In use" in desk.refused(ROWS)


def test_the_next_import_clears_up_after_one_that_was_killed(desk, tmp_path_factory):
    desk.bring(ROWS)
    before = desk.files()
    Path("more.csv").write_text(ROWS + "Bow,3\n")
    program = "import os; from rulebinder.cli.main import main; os.fsync = lambda _: os._exit(9); main()"
    words = ["import", "more.csv", "--game", "demo", "--table", "things"]
    same_locks = os.environ | {"TMPDIR": str(tmp_path_factory.getbasetemp())}
    assert subprocess.run([sys.executable, "-c", program, *words], env=same_locks).returncode == 9
    assert desk.files().items() > before.items()
    assert "Nothing changes" in desk.bring(ROWS)
    assert desk.files() == before
