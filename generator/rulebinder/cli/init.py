"""`rulebinder init`: starts a new project."""

import argparse
from pathlib import Path

from rulebinder.diagnostics.render import printable
from rulebinder.scaffold.house_rule import GAME
from rulebinder.scaffold.next_steps import commands_to_serve
from rulebinder.scaffold.project import project_files
from rulebinder.scaffold.writing import create


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="where to start it; nothing is overwritten")
    parser.add_argument("--extends", metavar="GAME", help="start house rules over a game that ships with Rulebinder")


def run(arguments: argparse.Namespace) -> int:
    base = (arguments.extends or "").replace("_", "-")
    if arguments.folder is None and not base:
        arguments.parser.error("name a folder for the project, such as my-game")
    folder: Path = arguments.folder or Path(GAME)
    create(folder, project_files(folder.resolve().name, base))
    print(printable(f"Made a project with a sample {'house rule' if base else 'game'} in {folder}. To see its site:"))
    for command in commands_to_serve(folder):
        print(printable(f"  {command}"))
    return 0
