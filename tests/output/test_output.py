"""The output folder: whatever goes wrong, the last good build stays whole and nobody else's file is touched."""

import errno
import hashlib
import json
import os
import py_compile
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulebinder.cli.main import main
from rulebinder.diagnostics import Failure
from rulebinder.output import write_file, write_parts
from support.games import write_game

RECORD, LOCK = ".rulebinder-build.json", ".rulebinder-lock"
PARTS = ["js", "site"]
FIRST = {"js/a.js": "1", "site/index.html": "1", "site/old/index.html": "1"}
SECOND = {"js/a.js": "2", "site/index.html": "2", "site/new/index.html": "2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in (RECORD, LOCK))
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def refusal(out, files):
    with pytest.raises(Failure) as raised:
        write_parts(out, PARTS, files)
    return raised.value.diagnostics[0].code


def claim(out, path, content):
    (out / RECORD).write_text(json.dumps({"format": 1, "files": {path: hashlib.sha256(content).hexdigest()}}))


def writer(out, files, prelude=""):
    code = f"{prelude}\nfrom pathlib import Path\nfrom rulebinder.output import write_parts\n"
    code += f"write_parts(Path({str(out)!r}), {PARTS}, {files})"
    return subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, text=True, start_new_session=True)


@pytest.fixture
def out(tmp_path):
    write_parts(tmp_path / "out", PARTS, FIRST)
    return tmp_path / "out"


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/index.html").write_text("1")
    yield tmp_path / "outside"
    assert contents(tmp_path / "outside") == {"index.html": "1"}


def test_stale_files_and_their_folders_go_and_other_files_stay(out):
    (out / "site/CNAME").write_text("mine")
    write_parts(out, PARTS, SECOND)
    assert contents(out) == SECOND | {"site/CNAME": "mine"}
    assert not (out / "site/old").exists()
    assert sorted(os.listdir(out)) == [RECORD, LOCK, "js", "site"]  # noqa: PTH208


def test_a_stale_file_that_someone_changed_is_theirs(out):
    (out / "site/old/index.html").write_text("mine")
    write_parts(out, PARTS, SECOND)
    assert contents(out) == SECOND | {"site/old/index.html": "mine"}


def test_a_damaged_file_is_written_again_and_an_unchanged_one_is_left(out):
    (out / "js/a.js").write_text("damaged")
    before = (out / "site/index.html").stat()
    write_parts(out, PARTS, FIRST)
    assert contents(out) == FIRST
    assert (out / "site/index.html").stat().st_ino == before.st_ino


def test_parts_that_were_not_asked_for_stay_and_are_still_known(out):
    write_parts(out, ["js"], {"js/b.js": "2"})
    assert contents(out) == {"js/b.js": "2", "site/index.html": "1", "site/old/index.html": "1"}
    write_parts(out, PARTS, SECOND)
    assert contents(out) == SECOND


@pytest.mark.parametrize("theirs", ["site/new/index.html", "site/new", "site/new/index.html/inner"])
def test_someone_elses_file_in_the_way_stops_the_build(out, theirs):
    write_file(out / theirs, "mine")
    assert refusal(out, SECOND) == "output-taken"
    assert contents(out) == FIRST | {theirs: "mine"}


def test_bytecode_goes_with_its_module(out):
    write_parts(out, ["python"], {"python/game/__init__.py": ""})
    py_compile.compile(out / "python/game/__init__.py")
    write_parts(out, ["python"], {})
    assert not (out / "python").exists()


@pytest.mark.parametrize("path", ["../outside/index.html", "site/../../outside/index.html", "{outside}/index.html"])
def test_neither_the_record_nor_a_name_leads_outside(out, outside, path):
    path = path.format(outside=outside)
    assert refusal(out, {path: "2"}) == "output-name"
    claim(out, path, b"1")
    assert refusal(out, SECOND) == "output-record"


def test_the_record_cannot_claim_a_file_beside_the_parts(out):
    write_file(out / "rules/game.yaml", "mine")
    claim(out, "rules/game.yaml", b"mine")
    write_parts(out, PARTS, FIRST)
    assert (out / "rules/game.yaml").read_text("utf-8") == "mine"


@pytest.mark.parametrize("record", ["", "[]", '{"format": 1}', '{"format": 2, "files": {}}', "[" * 10**5], ids=len)
def test_a_damaged_or_newer_record_is_reported_and_kept(out, record):
    (out / RECORD).write_text(record)
    assert refusal(out, SECOND) == "output-record"
    assert (contents(out), (out / RECORD).read_text("utf-8")) == (FIRST, record)


@pytest.mark.parametrize(
    ("link", "target"),
    [("site/new", ""), (".rulebinder-staging", ""), ("js/a.js", "index.html"), ("js/a.js", "absent")],
)
def test_nothing_is_written_through_a_link(out, outside, link, target):
    (out / link).unlink(missing_ok=True)
    (out / link).symlink_to(outside / target)
    assert refusal(out, SECOND) == "output-link"


def test_nothing_is_deleted_through_a_link(out, outside):
    (out / "site/old/index.html").unlink()
    (out / "site/old").rmdir()
    (out / "site/old").symlink_to(outside)
    write_parts(out, PARTS, SECOND)
    assert (out / "site/old").is_symlink()


@pytest.mark.posix(reason="limits on file size")
def test_a_write_that_finds_no_room_leaves_the_last_build(out):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    _, complaint = writer(out, SECOND | {"site/z": "x" * 2000}, limit).communicate()
    assert os.strerror(errno.EFBIG) in complaint
    assert contents(out) == FIRST


@pytest.mark.posix(reason="signals")
def test_a_kill_while_writing_leaves_the_last_build_and_the_next_clears_up(out):
    kill = "import os, sys; sys.addaudithook(lambda e, a: e == 'open' and 'new-2' in str(a[0]) and os.kill(0, 9))"
    process = writer(out, SECOND, kill)
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert {path: text for path, text in contents(out).items() if not path.startswith(".")} == FIRST
    write_parts(out, PARTS, SECOND)
    assert contents(out) == SECOND


def at_rename(name, action):
    """Code that does `action` just before a file is renamed to `name`."""
    hook = f"lambda event, args: event == 'os.rename' and str(args[1]).endswith({name!r}) and {action}"
    return f"import os, sys; sys.addaudithook({hook})"


@pytest.mark.posix(reason="signals")
def test_a_kill_while_files_are_moved_leaves_each_whole_and_the_next_build_mends_it(out):
    process = writer(out, SECOND | {"site/z": "2"}, at_rename("site/z", "os.kill(os.getpid(), 9)"))
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert {path: text for path, text in contents(out).items() if not path.startswith(".")} == SECOND
    assert refusal(out, SECOND | {"site/index.html/inner": "3"}) == "output-taken"  # this must forget nothing
    write_parts(out, PARTS, FIRST)
    assert contents(out) == FIRST


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), PermissionError(errno.EACCES, "It is open elsewhere")])
@pytest.mark.parametrize("name", [*SECOND, RECORD])
@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_move_that_fails_or_is_interrupted_undoes_the_rest(out, monkeypatch, fault, name, moment):
    record, replace = (out / RECORD).read_text("utf-8"), Path.replace

    def fail_once(source, target):
        if target != out / name:
            return replace(source, target)
        monkeypatch.undo()
        if moment == "after":
            replace(source, target)
        raise fault

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(type(fault)):
        write_parts(out, PARTS, SECOND)
    assert (contents(out), (out / RECORD).read_text("utf-8")) == (FIRST, record)
    assert not (out / "site/new").exists()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.posix(reason="signals")
def test_a_command_that_is_told_to_stop_half_way_leaves_the_last_build(tmp_path, name):
    rules, number = write_game(tmp_path / "rules", "title: Old\n"), getattr(signal, name)
    words = ["build", str(rules), "--out", str(tmp_path / "out"), "--only", "python,json"]
    assert main(words) == 0
    before = contents(tmp_path / "out")
    write_game(rules, "title: New\n")
    code = at_rename("demo.json", f"os.kill(os.getpid(), {number})")
    code += "; import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    code += "; signal.signal(signal.SIGINT, signal.default_int_handler); import rulebinder.__main__"
    assert subprocess.run([sys.executable, "-c", code, *words], check=False).returncode == 128 + number
    assert contents(tmp_path / "out") == before


def test_the_lock_is_not_made_through_a_link(out, outside):
    (out / LOCK).unlink(missing_ok=True)
    (out / LOCK).symlink_to(outside / "absent")
    assert refusal(out, SECOND) == "output-link"


def test_a_build_repairs_a_switch_that_lost_its_power(out):
    write_file(out / "site/new/index.html", "3")
    (out / ".rulebinder-staging").mkdir()
    claim(out / ".rulebinder-staging", "site/new/index.html", b"3")
    write_parts(out, PARTS, SECOND)
    assert contents(out) == SECOND


def test_builds_into_one_folder_take_turns(out):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write_parts(out, PARTS, files), [FIRST, SECOND] * 4))
    assert contents(out) in (FIRST, SECOND)


@pytest.mark.posix(reason="permission bits")
def test_write_file_keeps_permissions_and_line_ends(tmp_path):
    file = tmp_path / "new/rules.yaml"
    write_file(file, "old")
    file.chmod(0o640)
    write_file(file, "é\r\n\n")
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"\xc3\xa9\r\n\n", 0o640)


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_write_file_leaves_the_file_as_it_was_when_it_fails(outside, monkeypatch, fault):
    def fail(_):
        raise fault

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(fault)):
        write_file(outside / "index.html", "2")


def test_write_file_refuses_a_link(tmp_path, outside):
    (tmp_path / "link").symlink_to(outside / "index.html")
    with pytest.raises(Failure, match="symbolic link"):
        write_file(tmp_path / "link", "2")
