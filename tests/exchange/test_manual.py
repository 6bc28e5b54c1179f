"""Runs the manual's page on spreadsheets. In its output, a line that is `…` stands for any lines."""

import argparse
import re
import shlex
from pathlib import Path

from rulebinder.cli import import_table

PAGE = (Path(__file__).parents[2] / "site/guide/spreadsheets.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_page_shows(desk):
    for name, content in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', PAGE, re.DOTALL):
        Path(name).write_text(content, encoding="utf-8")
    sessions = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.MULTILINE)
    assert steps
    for command, shown in steps:
        program, *words = shlex.split(command)
        if program == "cat":
            printed = Path(words[0]).read_text(encoding="utf-8")
        else:
            outcome = desk.run(*words)
            printed = outcome.out + outcome.err
        assert re.fullmatch(re.escape(shown).replace("…\\\n", r"(?:.*\n)*"), printed), printed


def test_every_flag_is_on_the_page():
    parser = argparse.ArgumentParser(add_help=False)
    import_table.add_arguments(parser)
    assert [flag for flag in re.findall(r"--[a-z-]+", parser.format_usage()) if flag not in PAGE] == []
