"""`rulebinder import`."""

import argparse
import sys
from dataclasses import fields
from pathlib import Path

from rulebinder.check.names import Role, problem
from rulebinder.cli.console import plural, progress, report
from rulebinder.diagnostics import Failure
from rulebinder.diagnostics.render import printable
from rulebinder.exchange.importer import Importer, Outcome
from rulebinder.exchange.infer.kinds import ASKABLE_KINDS, column_kind
from rulebinder.exchange.limits import MOST_BYTES
from rulebinder.exchange.request import NO_SEPARATOR, Options, Request
from rulebinder.exchange.sheet import cleaned, one_line
from rulebinder.exchange.write.save import one_import_at_a_time, remove_leftovers
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.types import Type, list_of
from rulebinder.model.values import Dice

_KIND_NAMES = ", ".join(ASKABLE_KINDS)
_SEPARATORS = {"tab": "\t", "\\t": "\t", "\t": "\t", ",": ",", ";": ";", "|": "|", ":": ":", "none": NO_SEPARATOR}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        type=Path,
        metavar="FILE",
        help="CSV, TSV, xlsx, JSON, YAML, Markdown or a plain list; - reads standard input",
    )
    add("--game", required=True, type=_game, help="the game, which is created if it is new")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--table", type=_table, metavar="NAME", help="the table, which is updated if it exists")
    which("--all", action="store_true", help="every table in the file, as is done without --table")
    add("--rules", type=Path, default=Path("rules"), help="a folder of games (default: ./rules)")
    add("--topic", type=_topic, help="the page for a new table (default: one of its own)")
    add("--title", type=_words, help="the table's title")
    add("--grid", action="store_true", help="a new table has ranges along its top and down its side")
    add("--keep-rows", action="store_true", help="keep the table's rows that the file lacks")
    add("--dry-run", action="store_true", help="say what would be done, and write nothing")

    reading = parser.add_argument_group("reading the file")
    add = reading.add_argument
    add("--sheet", help="the workbook's sheet, by name or number")
    add("--path", metavar="KEY.KEY", help="the keys that lead to the rows in JSON or YAML")
    add("--encoding", type=_encoding, help="such as cp1251 or shift-jis")
    add("--separator", type=_separator, metavar="MARK", help="one of , ; | : tab none")
    add("--decimal", choices=("point", "comma"), help="the decimal mark, for numbers such as 1,500")
    add = reading.add_mutually_exclusive_group().add_argument
    add("--markdown", action="store_true", help="the text is Markdown; without this, its marks show as typed")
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
    add(
        "--only",
        type=_list,
        action="extend",
        metavar="COLUMN,…",
        help="take just these columns, in this order, beside id, name and text",
    )
    add("--skip", type=_list, action="extend", metavar="COLUMN,…", help="leave these columns out")
    summary = f"a new column's type: {_KIND_NAMES} or row:TABLE, perhaps after list:"
    add("--type", dest="types", type=_column_type, action="append", metavar="COLUMN=TYPE", help=summary)

    add = parser.add_argument_group("the entries of a book").add_argument
    add("--layout", choices=("grid", "cards", "pages"), help="pages gives each row a page of its own")
    summary = "this column names the row of TABLE on whose page each row stands"
    add("--belongs-to", type=_owner, metavar="COLUMN=TABLE", help=summary)
    add("--drop-prefix", metavar="TEXT", help="take this from the start of ids, and of other cells of one word")
    add("--distinct", metavar="COLUMN", help="make a row of each value in this column, for other tables to link to")

    group = parser.add_argument_group("tables to roll on")
    group.add_argument("--die", type=_die, help="such as d100 or 2d6")
    group.add_argument("--keep-dice", action="store_true", help="dice in a result stay words, and are not rolled")
    add = group.add_mutually_exclusive_group().add_argument
    add("--bounds", metavar="COLUMN", help="this column holds the highest roll of each row")
    add("--weights", metavar="COLUMN", help="this column holds how many rolls each row has")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.rules
    if folder.exists() and not folder.is_dir():
        arguments.parser.error(f"{folder} is not a folder: name the folder that holds one folder for each game")
    arguments.all = not arguments.table
    if arguments.all and arguments.title:
        arguments.parser.error("--title names one table, so it needs --table and cannot go with --all")
    file, options, data = arguments.file.as_posix(), _options(arguments), _read(arguments.file)
    whole_file = Request(file, options)
    importer = None
    try:
        with progress() as announce, one_import_at_a_time(folder, announce):
            importer = Importer(folder, announce)
            outcomes = importer.add(whole_file, data)
            if not arguments.dry_run:
                remove_leftovers(folder / options.game)
                importer.write()
    except Failure as failure:
        _print_remarks(whole_file, importer.requests[-1:] if importer else [])
        report(failure.diagnostics)
        print("\nNothing was written.", file=sys.stderr)
        return 1
    _print_remarks(whole_file, importer.requests)
    report(importer.warnings)
    _print_outcomes(importer, outcomes, "Would write" if arguments.dry_run else "Wrote")
    return 0


def _options(arguments: argparse.Namespace) -> Options:
    """Each flag has the name of its option."""
    flags = {field.name: getattr(arguments, field.name) for field in fields(Options)}
    flags["types"] = dict(arguments.types or ())
    if arguments.belongs_to:
        column, table = arguments.belongs_to
        flags["belongs_to"], flags["types"][column] = column, Type("row", table)
    flags["only"] = tuple(arguments.only or ())
    flags["skip"] = tuple(arguments.skip or ())
    return Options(**{name: value for name, value in flags.items() if value is not None})


def _print_outcomes(importer: Importer, outcomes: list[Outcome], wrote: str) -> None:
    for game_file in importer.files.keys() - {outcome.topic_file for outcome in outcomes}:
        print(printable(f"{wrote} {importer.folder / game_file}: {_still_to_say(importer.files[game_file])}"))
    for outcome in outcomes:
        verb = wrote if outcome.changed else "Nothing changes in"
        path = importer.folder / outcome.topic_file
        print(printable(f"{verb} {path}: `{outcome.table}` has {plural(outcome.rows, 'row')}"))


def _still_to_say(settings: bytes) -> str:
    if b"\ncredit:" in settings:
        return "give the game its title there, and look over the credit"
    return "give the game its title, credit and licence there"


def _read(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MOST_BYTES + 1)


def _print_remarks(whole_file: Request, tables: list[Request]) -> None:
    """What was found out about the file, then about each table."""
    lines = list(whole_file.remarks)
    for table in tables:
        own = [line for line in table.remarks if line not in whole_file.remarks]
        if whole_file.options.all and own:
            lines.append(f"For `{table.options.table}`:")
            lines += [f"  {line}" for line in own]
        else:
            lines += own
    if lines:
        indented = "".join("\n  " + line.replace("\n", " ") for line in lines)
        print(printable(f"In {whole_file.file}:{indented}"), flush=True)


def _name(name: str, role: Role) -> str:
    if found := problem(name, role):
        _, message, advice = found
        raise argparse.ArgumentTypeError(printable(f"{message}: {advice}"))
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


def _owner(text: str) -> tuple[str, str]:
    column, _, table = text.rpartition("=")
    if not column:
        raise argparse.ArgumentTypeError("write COLUMN=TABLE, such as creature=creatures")
    return column, _table(table)


def _column_type(text: str) -> tuple[str, Type]:
    column, _, written = text.rpartition("=")
    if written == "list":
        written = "list:text"
    item = _item_type(written.removeprefix("list:"))
    if not column or item is None:
        raise argparse.ArgumentTypeError(f"write COLUMN=TYPE, with one of {_KIND_NAMES}, row:TABLE or list:TYPE")
    if not written.startswith("list:"):
        return column, item
    if not column_kind(item.kind).can_be_listed:
        raise argparse.ArgumentTypeError(f"a list cannot hold {item.kind}s: use list:text")
    return column, list_of(item)


def _item_type(written: str) -> Type | None:
    if written.startswith("row:"):
        return Type("row", _table(written.removeprefix("row:")))
    for kind in ASKABLE_KINDS:
        if kind == written:
            return Type(kind)
    return None
