"""`rulebinder init`: starts a new project."""

import argparse
from pathlib import Path

from rulebinder.diagnostics.render import printable
from rulebinder.scaffold.next_steps import commands_to_serve
from rulebinder.scaffold.project import project_files
from rulebinder.scaffold.writing import create


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to start it; nothing is overwritten")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    create(folder, project_files(folder.resolve().name))
    print(printable(f"Made a project with a sample game in {folder}. To see its site:"))
    for command in commands_to_serve(folder):
        print(printable(f"  {command}"))
    return 0
