import os
import subprocess
import sys

import pytest

from rulebinder.scaffold.next_steps import quoted


@pytest.mark.parametrize(
    ("path", "on_windows", "elsewhere"),
    [
        ("our-table", "our-table", "our-table"),
        ("House Rules", '"House Rules"', "'House Rules'"),
        ("D&D", '"D&D"', "'D&D'"),
        (r"D:\games\ours", r"D:\games\ours", r"'D:\games\ours'"),
    ],
)
def test_a_path_is_quoted_as_its_terminal_needs(path, on_windows, elsewhere):
    assert (quoted(path, "win32"), quoted(path, "linux")) == (on_windows, elsewhere)


def test_the_printed_commands_work_in_an_environment_that_was_never_activated(tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": str(tmp_path)}, "encoding": "utf-8"}
    printed = subprocess.check_output([sys.executable, "-m", "rulebinder", "init", "Ann's D&D rules"], **options)
    _, enter, serve = printed.splitlines()
    check = serve.removesuffix("serve") + "check"
    assert subprocess.check_output(f"{enter} && {check}", shell=True, **options).startswith("No errors in 1 game")
