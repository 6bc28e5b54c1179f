"""Finds and compiles the rules that a command is to work on."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from rulebinder.cli.console import progress, report
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.resources import shipped

if TYPE_CHECKING:
    from rulebinder.model.games import Game, Project


def add_rules_argument(parser: argparse.ArgumentParser, *, positional: bool = False) -> None:
    summary = "a folder of games (default: ./rules, else the games that ship with Rulebinder)"
    if positional:
        parser.add_argument("rules", nargs="?", type=Path, metavar="RULES", help=summary)
    else:
        parser.add_argument("--rules", type=Path, metavar="RULES", help=summary)


def rules_folder(arguments: argparse.Namespace) -> Path:
    given: Path | None = arguments.rules
    if given is None:
        return Path("rules") if Path("rules").is_dir() else shipped("rules")
    if not given.is_dir():
        arguments.parser.error(f"{given} is not a folder: name the folder that holds one folder for each game")
    return given


def compiled(folder: Path, *, thorough: bool = True) -> "Project":
    """The project, after any warnings have been printed. Raises Failure if the rules have an error."""
    from rulebinder.compiler import compile_rules  # a command that has kept its answer needs no compiler

    with progress() as announce:
        compilation = compile_rules(folder, announce=announce, thorough=thorough)
    project = compilation.require()
    report(compilation.diagnostics)
    return project


def game_named(project: "Project", name: str) -> "Game":
    if game := project.games.get(name.replace("_", "-")):
        return game
    raise Failure(Diagnostic("unknown-name", f"there is no game `{name}`", Span(""), suggest(name, project.games)))


def add_own_rules_argument(parser: argparse.ArgumentParser) -> None:
    """For a command that writes beside the rules, and so cannot work on the games that ship."""
    parser.add_argument("rules", nargs="?", type=Path, metavar="RULES", help="a folder of games (default: ./rules)")


def own_rules_folder(arguments: argparse.Namespace) -> tuple[Path, Path]:
    """The rules folder, and the folder that holds it."""
    rules = rules_folder(argparse.Namespace(rules=arguments.rules or Path("rules"), parser=arguments.parser))
    return rules, Path(os.path.normpath(rules / ".."))
