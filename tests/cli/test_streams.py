"""The exit status is true, whatever becomes of standard output and standard error."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from io import StringIO

import pytest

from rulebinder.cli.console import progress
from support.games import write_game

SOUND = "title: T\ntables:\n  things: {title: Things, rows: [{id: one, name: One}]}\n"
FAULTY = "title: T\n" + "".join(f"key{n}: 1\n" for n in range(200))


def run(folder, command, *, out="kept", error="kept"):
    """Each stream is kept, has no reader, is closed, or cannot be written, as on a full disk."""
    with ExitStack() as stack:
        read_end, write_end = os.pipe()
        os.close(read_end)
        stack.callback(os.close, write_end)
        read_only = stack.enter_context((folder / "rules/demo/game.yaml").open())
        targets = {"kept": subprocess.PIPE, "no reader": write_end, "closed": subprocess.DEVNULL, "broken": read_only}
        fates = {"stdout": out, "stderr": error}
        # This is how Python presents a stream that is closed when it starts.
        closing = "".join(f"sys.{name} = None; " for name, fate in fates.items() if fate == "closed")
        words = [sys.executable, "-c", f"import sys; {closing}import rulebinder.__main__", *command.split()]
        return subprocess.run(
            words, cwd=folder, stdout=targets[out], stderr=targets[error], encoding="utf-8", check=False
        )


@pytest.mark.parametrize("fate", ["no reader", "closed", "broken"])
@pytest.mark.parametrize(("command", "status"), [("check", 1), ("check --format json", 1), ("check --no-such", 2)])
def test_a_failure_stays_one(tmp_path, fate, command, status):
    write_game(tmp_path / "rules", FAULTY)
    assert run(tmp_path, command, out=fate, error=fate).returncode == status


@pytest.mark.parametrize(("fate", "status"), [("no reader", 0), ("closed", 1), ("broken", 1)])
@pytest.mark.parametrize("command", ["show demo", "export demo things", "--help"])
def test_a_result_that_is_lost_is_a_failure_unless_its_reader_left(tmp_path, fate, status, command):
    write_game(tmp_path / "rules", SOUND)
    done = run(tmp_path, command, out=fate)
    assert done.returncode == status
    assert done.stderr.startswith("error[file-access]: standard output") if status else not done.stderr


@pytest.mark.parametrize("fate", ["no reader", "closed", "broken"])
def test_work_is_finished_though_no_one_hears_of_it(tmp_path, fate):
    write_game(tmp_path / "rules", SOUND + "text: A warning #here\n")
    assert run(tmp_path, "build --only json", out=fate, error=fate).returncode == 0
    assert (tmp_path / "build/json/demo.json").exists()


class Terminal(StringIO):
    def isatty(self):
        return True


def test_only_long_work_shows_a_spinner(monkeypatch):
    terminal = Terminal()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal)
    with progress() as announce:
        announce("Quick")
    assert not terminal.getvalue()
    with progress(patience=0) as announce:
        announce("Checking [bold]demo")
        deadline = time.monotonic() + 20
        while "Checking [bold]demo" not in terminal.getvalue():
            assert time.monotonic() < deadline
            time.sleep(0.01)
