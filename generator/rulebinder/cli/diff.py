"""`rulebinder diff`: says in game terms what changed between two versions of the rules."""

import argparse
from pathlib import Path

from rulebinder.cli.console import progress
from rulebinder.diagnostics.render import printable
from rulebinder.review import render
from rulebinder.review.compare import compare
from rulebinder.review.versions import UnknownVersion, compile_version

_FORMATS = {"text": render.as_text, "markdown": render.as_markdown, "json": render.as_json}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a folder of games, a git revision, or REVISION:FOLDER")
    parser.add_argument("new", metavar="NEW", help="the same, for the newer version")
    parser.add_argument("--format", choices=_FORMATS, default="text", help="how to print the changes")
    summary = "the folder in which a revision keeps its games (default: rules)"
    parser.add_argument("--rules", type=Path, default=Path("rules"), metavar="RULES", help=summary)


def run(arguments: argparse.Namespace) -> int:
    try:
        with progress() as announce:
            announce("Comparing")
            old, new = (compile_version(name, arguments.rules) for name in (arguments.old, arguments.new))
            findings = compare(old, new)
    except UnknownVersion as error:
        arguments.parser.error(printable(str(error)))
    if not old.games and not new.games:
        arguments.parser.error("neither revision has any rules there: name their folder with --rules")
    print(_FORMATS[arguments.format](findings))
    return 0
