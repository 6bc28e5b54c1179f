"""`rulebinder init`: starts a new project."""

import argparse
import shlex
from pathlib import Path

from rulebinder.diagnostics.render import printable
from rulebinder.scaffold.project import create, project_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to start it; nothing is overwritten")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    create(folder, project_files(folder.resolve().name))
    enter = "" if folder.resolve() == Path.cwd() else f"  cd {shlex.quote(str(folder))}\n"
    print(printable(f"Made a project with a sample game in {folder}. To see its site:\n{enter}  rulebinder serve"))
    return 0
