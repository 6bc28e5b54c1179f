"""`rulebinder import`."""

import argparse
import sys
from dataclasses import fields
from pathlib import Path

from rulebinder.check.names import Role, problem
from rulebinder.cli.console import plural, progress, report
from rulebinder.diagnostics import Failure
from rulebinder.diagnostics.render import printable
from rulebinder.exchange.importer import carry_out, plan_import
from rulebinder.exchange.request import Options, Request
from rulebinder.exchange.sheet import MOST_BYTES, cleaned, one_line
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.types import Kind, Type, list_of
from rulebinder.model.values import Dice

_KINDS: tuple[Kind, ...] = ("integer", "number", "boolean", "text", "choice", "dice", "range")
_SEPARATORS = {"tab": "\t", "\\t": "\t", "\t": "\t", ",": ",", ";": ";", "|": "|", ":": ":", "none": "\x1f"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a CSV, TSV, xlsx, JSON or YAML file; - reads standard input")
    add("--game", required=True, type=_game, help="the game, which is created if it is new")
    add("--table", required=True, type=_table, metavar="NAME", help="the table, which is updated if it exists")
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
    given = {field.name: value for field in fields(Options) if (value := getattr(arguments, field.name)) is not None}
    given |= {"types": dict(given.get("types", ())), "skip": tuple(given.get("skip", ()))}
    request = Request(arguments.file.as_posix(), Options(**given))
    data = _read(arguments.file)
    try:
        with progress() as announce:
            plan = plan_import(request, data, folder, announce)
    except Failure as failure:
        _say(request)
        report(failure.diagnostics)
        print("\nNothing was written.", file=sys.stderr)
        return 1
    if not arguments.dry_run:
        carry_out(plan, folder)
    _say(request)
    report(plan.warnings)
    wrote = "Would write" if arguments.dry_run else "Wrote"
    for path in plan.files.keys() - {plan.topic_file}:
        print(printable(f"{wrote} {folder / path}: give the game its title, credit and licence there"))
    outcome = wrote if plan.files else "Nothing changes in"
    print(printable(f"{outcome} {folder / plan.topic_file}: `{arguments.table}` has {plural(plan.rows, 'row')}"))
    return 0


def _read(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def _say(request: Request) -> None:
    if request.remarks:
        lines = [
            f"In {request.file}:",
            *(f"  {one_line(line) if chr(10) in line else line}" for line in request.remarks),
        ]
        print(printable("\n".join(lines)), flush=True)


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
    return column, list_of(kind) if written.startswith("list") else kind
