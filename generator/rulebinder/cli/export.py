"""`rulebinder export`."""

import argparse
import sys
from pathlib import Path

from rulebinder.cli.console import plural
from rulebinder.cli.rules_folder import add_rules_argument, compiled, game_named, rules_folder
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.output import write_file
from rulebinder.present.csv import csv_file, table_cells, table_csv


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("table", metavar="TABLE")
    add_rules_argument(parser)
    summary = "write this file, not standard output; a name that ends in .xlsx gives a workbook"
    parser.add_argument("--out", type=Path, metavar="FILE", help=summary)


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out
    if out and out.suffix.lower() in (".yaml", ".yml", ".json", ".xls", ".ods"):
        arguments.parser.error("export writes CSV or a workbook: give --out a name that ends in .csv or .xlsx")
    game = game_named(compiled(rules_folder(arguments), thorough=False), arguments.game)
    table = game.tables.get(arguments.table.replace("-", "_"))
    if table is None:
        message = f"`{game.id}` has no table `{arguments.table}`"
        raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(arguments.table, game.tables)))
    if out is None:
        text = table_csv(game, table)
        sys.stdout.write(printable(text) if sys.stdout.isatty() else text)
        return 0
    if out.suffix.lower() == ".xlsx":
        write_file(out, _workbook(game, table))
    else:
        write_file(out, csv_file(table_csv(game, table)))
    print(printable(f"Wrote {plural(len(table.rows), 'row')} to {out}"), file=sys.stderr)
    return 0


def _workbook(game: Game, table: Table) -> bytes:
    from rulebinder.exchange.write.workbook import workbook_bytes  # openpyxl takes half a second to load

    try:
        return workbook_bytes(table.id, table_cells(game, table))
    except ValueError as error:
        raise Failure(Diagnostic("limit", str(error), Span(""), "export the table as CSV")) from error
