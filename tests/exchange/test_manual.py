"""Runs the manual's pages on importing."""

import argparse
import re
from pathlib import Path

import pytest

from rulebinder.cli import import_table
from support.manual import sessions

PATH = Path(__file__).parents[2] / "site/guide/spreadsheets.md"
PAGE = PATH.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [PATH, PATH.with_name("books.md"), PATH.with_name("other-tools.md")], ids=lambda page: page.name
)
def test_the_examples_print_what_the_page_shows(desk, page):
    for name, content in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', page.read_text("utf-8"), re.DOTALL):
        Path(name).write_text(content, encoding="utf-8")
    assert sessions(page)
    for (program, *words), shown in sessions(page):
        if program == "cat":
            printed = Path(words[0]).read_text(encoding="utf-8")
        else:
            outcome = desk.run(*words)
            printed = outcome.out + outcome.err
        assert shown.fullmatch(printed), printed


def test_every_flag_is_on_the_page():
    parser = argparse.ArgumentParser(add_help=False)
    import_table.add_arguments(parser)
    assert [flag for flag in re.findall(r"--[a-z-]+", parser.format_usage()) if flag not in PAGE] == []
