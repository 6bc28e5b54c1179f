"""`rulebinder import`."""

import argparse
import sys
from dataclasses import fields, replace
from pathlib import Path

from rulebinder.check.names import Role, problem
from rulebinder.cli.console import plural, progress, report
from rulebinder.diagnostics import Failure
from rulebinder.diagnostics.render import printable
from rulebinder.exchange.importer import Importer, Outcome
from rulebinder.exchange.read import tables_in
from rulebinder.exchange.request import Options, Request
from rulebinder.exchange.sheet import MOST_BYTES, cleaned, one_line
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.kinds import Kind
from rulebinder.model.types import Type, list_of
from rulebinder.model.values import Dice

_KINDS: tuple[Kind, ...] = ("integer", "number", "boolean", "text", "choice", "dice", "range")
_SEPARATORS = {"tab": "\t", "\\t": "\t", "\t": "\t", ",": ",", ";": ";", "|": "|", ":": ":", "none": "\x1f"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a CSV, TSV, xlsx, JSON or YAML file; - reads standard input")
    add("--game", required=True, type=_game, help="the game, which is created if it is new")
    which = parser.add_mutually_exclusive_group(required=True).add_argument
    which("--table", type=_table, metavar="NAME", help="the table, which is updated if it exists")
    which("--all", action="store_true", help="every sheet of a workbook, or every list in JSON or YAML")
    add("--rules", type=Path, default=Path("rules"), help="a folder of games (default: ./rules)")
    add("--topic", type=_topic, help="the page for a new table (default: one of its own)")
    add("--title", type=_words, help="the table's title")
    add("--keep-rows", action="store_true", help="keep the table's rows that the file lacks")
    add("--dry-run", action="store_true", help="say what would be done, and write nothing")

    add = parser.add_argument_group("reading the file").add_argument
    add("--sheet", help="the workbook's sheet, by name or number")
    add("--path", metavar="KEY.KEY", help="the keys that lead to the rows in JSON or YAML")
    add("--encoding", type=_encoding, help="such as cp1251 or shift-jis")
    add("--separator", type=_separator, metavar="MARK", help="one of , ; | : tab none")
    add("--decimal", choices=("point", "comma"), help="the decimal mark, for numbers such as 1,500")
    add("--strip-markup", action="store_true", help="take Markdown and HTML out of the text")

    group = parser.add_argument_group("columns", "A COLUMN is a heading, or a number counting from 1.")
    add = group.add_mutually_exclusive_group().add_argument
    add("--no-header", action="store_true", help="the first line is a row")
    add("--header-row", type=int, metavar="LINE", help="the line that holds the headings")
    add = group.add_argument
    add("--headings", type=_list, metavar="A,B,C", help="use these headings, one for each column")
    for key in ("id", "name", "text"):
        add(f"--{key}-column", metavar="COLUMN", help=f"the column that holds each row's {key}")
    add("--split", metavar="MARK", help="in a name, what follows this mark is the row's text")
    add("--only", type=_list, action="extend", metavar="COLUMN,…", help="take just these columns, in this order")
    add("--skip", type=_list, action="extend", metavar="COLUMN,…", help="leave these columns out")
    summary = f"a new column's type: {', '.join(_KINDS)} or row:TABLE, perhaps after list:"
    add("--type", dest="types", type=_column_type, action="append", metavar="COLUMN=TYPE", help=summary)

    group = parser.add_argument_group("tables to roll on")
    group.add_argument("--die", type=_die, help="such as d100 or 2d6")
    add = group.add_mutually_exclusive_group().add_argument
    add("--bounds", metavar="COLUMN", help="this column holds the highest roll of each row")
    add("--weights", metavar="COLUMN", help="this column holds how many rolls each row has")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.rules
    if folder.exists() and not folder.is_dir():
        arguments.parser.error(f"{folder} is not a folder: name the folder that holds one folder for each game")
    if arguments.all and arguments.title:
        arguments.parser.error("--title names one table, so it cannot go with --all")
    given = {field.name: value for field in fields(Options) if (value := getattr(arguments, field.name)) is not None}
    given |= {"types": dict(given.get("types", ())), **{key: tuple(given.get(key, ())) for key in ("only", "skip")}}
    file, options, data = arguments.file.as_posix(), Options(**given), _read(arguments.file)
    requests, outcomes = [Request(file, options)], []
    try:
        with progress() as announce:
            importer = Importer(folder, announce)
            for table in tables_in(requests[0], data) if arguments.all else [options.table]:
                requests.append(Request(file, replace(options, table=table)))
                outcomes.append(importer.add(requests[-1], data))
    except Failure as failure:
        _say(requests[0], requests[1:][-1:], named=arguments.all)
        report(failure.diagnostics)
        print("\nNothing was written.", file=sys.stderr)
        return 1
    if not arguments.dry_run:
        importer.write()
    _say(requests[0], requests[1:], named=arguments.all)
    report(importer.warnings)
    _conclude(importer, outcomes, "Would write" if arguments.dry_run else "Wrote")
    return 0


def _conclude(importer: Importer, outcomes: list[Outcome], wrote: str) -> None:
    for path in importer.files.keys() - {outcome.topic_file for outcome in outcomes}:
        print(printable(f"{wrote} {importer.folder / path}: give the game its title, credit and licence there"))
    for outcome in outcomes:
        start = f"{wrote if outcome.changed else 'Nothing changes in'} {importer.folder / outcome.topic_file}"
        print(printable(f"{start}: `{outcome.table}` has {plural(outcome.rows, 'row')}"))


def _read(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def _say(whole: Request, tables: list[Request], *, named: bool) -> None:
    """What was found out about the file, then about each table."""
    lines = list(whole.remarks)
    for table in tables:
        own = [line for line in table.remarks if line not in whole.remarks]
        lines += [f"For `{table.options.table}`:", *(f"  {line}" for line in own)] if named else own
    if lines:
        print(printable("\n  ".join([f"In {whole.file}:", *(line.replace("\n", " ") for line in lines)])), flush=True)


def _name(name: str, role: Role) -> str:
    if found := problem(name, role):
        raise argparse.ArgumentTypeError(printable(f"{found[1]}: {found[2]}"))
    return name


def _game(text: str) -> str:
    return _name(text.replace("_", "-"), "game")


def _table(text: str) -> str:
    return _name(text.replace("-", "_"), "table")


def _topic(text: str) -> str:
    return _name(text.removesuffix(".yaml").replace("_", "-"), "topic")


def _words(text: str) -> str:
    return one_line(cleaned(text))


def _list(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


def _encoding(text: str) -> str:
    try:
        "a".encode(text)
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError("this is no encoding: try utf-8, cp1251 or shift-jis") from error
    return text


def _separator(text: str) -> str:
    if text not in _SEPARATORS:
        raise argparse.ArgumentTypeError("choose one of , ; | : tab none")
    return _SEPARATORS[text]


def _die(text: str) -> Dice:
    try:
        return parse_dice(f"d{text}" if text.isdigit() else text)
    except ScalarError as error:
        raise argparse.ArgumentTypeError(printable(f"{error}: {error.help}")) from error


def _column_type(text: str) -> tuple[str, Type]:
    column, _, written = text.rpartition("=")
    item = "text" if written == "list" else written.removeprefix("list:")
    kind = next((Type(kind) for kind in _KINDS if kind == item), None)
    if item.startswith("row:"):
        kind = Type("row", _table(item.removeprefix("row:")))
    if not column or kind is None:
        raise argparse.ArgumentTypeError(f"write COLUMN=TYPE, with one of {', '.join(_KINDS)}, row:TABLE or list:TYPE")
    if written == "list:range":
        raise argparse.ArgumentTypeError("a list cannot hold ranges: use list:text")
    return column, list_of(kind) if written.startswith("list") else kind
