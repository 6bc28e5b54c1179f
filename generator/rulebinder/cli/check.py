"""`rulebinder check`: finds every problem in the rules."""

import argparse

from rulebinder.cli.console import plural, progress, report
from rulebinder.cli.rules_folder import add_rules_argument, rules_folder
from rulebinder.compiler import compile_rules
from rulebinder.diagnostics.render import as_github, as_json
from rulebinder.model.games import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser, positional=True)
    parser.add_argument("--format", choices=("text", "json", "github"), default="text", help="how to print problems")


def run(arguments: argparse.Namespace) -> int:
    with progress() as announce:
        compilation = compile_rules(rules_folder(arguments), announce=announce)
    if arguments.format == "json":
        print(as_json(compilation.diagnostics))
    elif arguments.format == "github" and compilation.diagnostics:
        print(as_github(compilation.diagnostics))
    else:
        report(compilation.diagnostics)
        if compilation.project:
            print(_summary(compilation.project))
    return 0 if compilation.project else 1


def _summary(project: Project) -> str:
    games = project.games.values()
    tables = [table for game in games for table in game.tables.values()]
    calculators = [calculator for game in games for calculator in game.calculators.values()]
    counts = {
        "game": len(games),
        "table": len(tables),
        "row": sum(len(table.rows) for table in tables),
        "calculator": len(calculators),
        "example": sum(len(calculator.examples) for calculator in calculators),
    }
    return f"No errors in {', '.join(plural(count, noun) for noun, count in counts.items())}"
