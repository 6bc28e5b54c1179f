"""`rulebinder export`."""

import argparse
import sys
from pathlib import Path

from rulebinder.cli.console import plural
from rulebinder.cli.roll import column_of_rolls
from rulebinder.cli.rules_folder import add_rules_argument, compiled, game_named, rules_folder
from rulebinder.cli.runnable import Columns
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.output import write_file
from rulebinder.present.csv import csv_file, table_cells, table_csv
from rulebinder.present.exports.foundry import table_foundry
from rulebinder.present.exports.markdown import table_markdown

_FORMATS = {".csv": "csv", ".xlsx": "csv", ".md": "markdown", ".json": "foundry"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME")
    add("table", metavar="TABLE")
    add_rules_argument(parser)
    add("--format", choices=("csv", "markdown", "foundry"), help="default: by the ending of --out, else csv")
    add("--by", metavar="COLUMN", help="for Foundry, the column of rolls of a table that has several")
    summary = "write this file, not standard output; a name that ends in .xlsx gives a workbook"
    add("--out", type=Path, metavar="FILE", help=summary)


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out
    ending = out.suffix.lower() if out else ""
    format = arguments.format or ("markdown" if ending == ".md" else "csv")
    if ending in (".yaml", ".yml", ".xls", ".ods") or _FORMATS.get(ending, format) != format:
        endings = "give --out a name that ends in .csv or .xlsx, or in .md; for .json, add --format foundry"
        arguments.parser.error(f"export cannot write {format} to a {ending} file: {endings}")
    game = game_named(compiled(rules_folder(arguments), thorough=False), arguments.game)
    table = game.tables.get(arguments.table.replace("-", "_"))
    if table is None:
        message = f"`{game.id}` has no table `{arguments.table}`"
        raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(arguments.table, game.tables)))
    text = _text(game, table, format, arguments.by)
    if out is None:
        sys.stdout.write(printable(text) if sys.stdout.isatty() else text)
        return 0
    if ending == ".xlsx":
        write_file(out, _workbook(game, table))
    else:
        write_file(out, csv_file(text) if format == "csv" else text.encode())
    print(printable(f"Wrote {plural(len(table.rows), 'row')} to {out}"), file=sys.stderr)
    return 0


def _text(game: Game, table: Table, format: str, by: str | None) -> str:
    if format == "csv":
        return table_csv(game, table)
    if format == "markdown":
        return table_markdown(game, table)
    if table.die is None:
        message = f"`{table.id}` has no die, which a RollTable needs"
        raise Failure(Diagnostic("bad-roll", message, Span(""), "export it as csv or markdown, or give it a `die`"))
    return table_foundry(game, table, table.die, column_of_rolls(Columns.of(table), by))


def _workbook(game: Game, table: Table) -> bytes:
    from rulebinder.exchange.write.workbook import workbook_bytes  # openpyxl takes half a second to load

    try:
        return workbook_bytes(table.id, table_cells(game, table))
    except ValueError as error:
        raise Failure(Diagnostic("limit", str(error), Span(""), "export the table as CSV")) from error
