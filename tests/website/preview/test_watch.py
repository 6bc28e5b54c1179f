"""Which changes on the disk count as an edit."""

import queue
import threading
from contextlib import closing

import pytest

from rulebinder.website.preview.watch import edits

PATIENCE = 20


@pytest.fixture
def watch(tmp_path):
    """Starts watching. Gives a function that makes a change, and tells whether it was taken for an edit."""
    rule = tmp_path / "rules/demo/game.yaml"
    rule.parent.mkdir(parents=True)
    rule.write_text("title: Demo", encoding="utf-8")
    sources = [tmp_path / "rules", tmp_path / "mkdocs.yml", tmp_path / "web/pages"]
    builds, is_over = queue.Queue(), threading.Event()

    def follow(poll):
        with closing(edits(lambda: sources, poll=poll)) as watcher:
            for _ in watcher:
                if is_over.is_set():
                    return
                builds.put(True)

    def notices(change, patience=PATIENCE):
        change(tmp_path)
        try:
            return builds.get(timeout=patience)
        except queue.Empty:
            return False

    def start(poll=False):
        threading.Thread(target=follow, args=[poll], daemon=True).start()
        builds.get(timeout=PATIENCE)
        return notices

    yield start
    is_over.set()
    (tmp_path / "mkdocs.yml").write_text("site_name: The end", encoding="utf-8")


def save_in_place(root):
    (root / "rules/demo/game.yaml").write_text("title: Changed", encoding="utf-8")


def save_by_renaming(root):
    (root / "rules/demo/.game.tmp").write_text("title: Changed", encoding="utf-8")
    (root / "rules/demo/.game.tmp").replace(root / "rules/demo/game.yaml")


def delete(root):
    (root / "rules/demo/game.yaml").unlink()


def move_a_game_away(root):
    (root / "rules/demo").rename(root / "shelved")


def add_settings(root):
    (root / "mkdocs.yml").write_text("site_name: Ours", encoding="utf-8")


def add_pages(root):
    (root / "web/pages").mkdir(parents=True)


@pytest.mark.parametrize("change", [save_in_place, save_by_renaming, delete, move_a_game_away, add_settings, add_pages])
def test_an_edit_is_noticed(watch, change):
    assert watch()(change)


def test_polling_notices_an_edit(watch):
    assert watch(poll=True)(save_in_place)


def test_reading_and_other_files_are_no_edit(watch):
    def potter(root):
        (root / "rules/demo/game.yaml").read_bytes()
        for path in ("rules/demo/.game.yaml.swp", "rules/demo/game.yaml~", "rules/demo/#game.yaml#", "notes.txt"):
            (root / path).write_text("", encoding="utf-8")

    notices = watch()
    assert not notices(potter, patience=0.5)
    assert notices(save_in_place)
