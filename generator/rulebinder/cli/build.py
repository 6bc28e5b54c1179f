"""`rulebinder build`: writes the packages, the JSON and the site."""

import argparse
from pathlib import Path

from rulebinder.build import OUTPUTS, build
from rulebinder.cli.console import plural, progress
from rulebinder.cli.rules_folder import add_rules_argument, compiled, rules_folder
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.render import printable


def _outputs(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in OUTPUTS:
            raise argparse.ArgumentTypeError(printable(f"there is no output `{name}`: {suggest(name, OUTPUTS)}"))
    return names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser, positional=True)
    parser.add_argument(
        "--out", type=Path, default=Path("build"), metavar="DIR", help="where to write (default: build)"
    )
    summary = "write only these, and leave the others as they are"
    parser.add_argument("--only", type=_outputs, action="extend", metavar=",".join(OUTPUTS), help=summary)


def run(arguments: argparse.Namespace) -> int:
    rules = rules_folder(arguments)
    outputs = [output for output in OUTPUTS if output in (arguments.only or OUTPUTS)]
    project = compiled(rules)
    with progress() as announce:
        build(project, rules, arguments.out, outputs, announce)
    places = ", ".join(str(arguments.out / output) for output in outputs)
    print(printable(f"Built {plural(len(project.games), 'game')}: {places}"))
    return 0
