"""`rulebinder roll`: rolls on a table, one result a line."""

import argparse
import json
import sys
from collections.abc import Container, Iterator
from itertools import islice
from random import Random
from typing import Any

from rulebinder.cli.kept import kept
from rulebinder.cli.rules_folder import add_rules_argument, rules_folder
from rulebinder.cli.runnable import Columns, Runnable, runnable
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable
from rulebinder.runtimes import python as runtime

_MOST_TIMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME")
    add("table", nargs="?", metavar="TABLE", help="leave it out to list those that have a die")
    add_rules_argument(parser)
    add("--times", type=int, default=1, metavar="N", help="roll this often")
    add("--seed", type=int, metavar="N", help="makes the rolls repeatable")
    add("--modifier", type=int, default=0, metavar="N", help="add this to the die")
    add("--rolled", type=int, metavar="N", help="what a real die showed")
    add("--by", metavar="COLUMN", help="the column of rolls, in a table that has several")
    add("--parts", action="store_true", help="list the rolls within each result, with numbers")
    add("--again", type=int, action="append", default=[], metavar="PART", help="with --seed, roll this part again")
    add("--json", action="store_true", help="print each result as a line of JSON")


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.times <= _MOST_TIMES:
        arguments.parser.error(f"--times takes a number from 1 to {_MOST_TIMES:,}")
    if arguments.again and (arguments.seed is None or arguments.times > 1):
        arguments.parser.error("--again changes one roll that can be repeated: give --seed, and no --times")
    game = kept(rules_folder(arguments), arguments.game, runnable)
    with game.running() as module:
        tables = module.meta.tables
        if arguments.table is None:
            _list_tables([tables[name] for name in game.columns], arguments.json)
            return 0
        columns = _columns_of(game, arguments.table, tables)
        by, rng = column_of_rolls(columns, arguments.by), Random(arguments.seed)
        for _ in range(arguments.times):
            try:
                result = _roll(tables[columns.table], by, arguments, rng)
            except runtime.NotInSource as gap:  # it is one of the table's results, and the others are still wanted
                print(json.dumps({"row": None, "text": str(gap)}) if arguments.json else _one_line(str(gap)))
                continue
            except runtime.BadInput as error:
                raise Failure(Diagnostic("bad-input", str(error), Span(""), "give another number")) from None
            print(
                json.dumps(result.to_dict()) if arguments.json else _described(result, game, columns, arguments.parts)
            )
    return 0


def _list_tables(tables: list[runtime.DiceTable[Any, Any]], as_json: bool) -> None:
    for table in tables:
        about = {"table": table.name, "title": table.title, "die": str(table.die)}
        print(json.dumps(about) if as_json else printable(f"{table.name}: {table.title} ({table.die})"))


def _columns_of(game: Runnable, name: str, tables: Container[str]) -> Columns:
    id = name.replace("-", "_")
    if id in game.columns:
        return game.columns[id]
    if id in tables:
        advice = "give it a `die` and a column of ranges"
        raise Failure(Diagnostic("bad-input", f"the table `{id}` has no die", Span(""), advice))
    advice = suggest(name, game.columns, "no table of this game has a die")
    raise Failure(Diagnostic("unknown-name", f"`{game.id}` has no table `{name}`", Span(""), advice))


def column_of_rolls(columns: Columns, wanted: str | None) -> str:
    names = columns.of_rolls
    if wanted is None:
        if names[1:]:
            print(f"Rolling by `{names[0]}`. --by chooses among {', '.join(names)}.", file=sys.stderr)
        return names[0]
    for name in names:
        if wanted.casefold() in (name, columns.labels[name].casefold()):
            return name
    message = f"`{columns.table}` has no column of rolls `{wanted}`"
    raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(wanted, names)))


def _roll(table: runtime.DiceTable[Any, Any], by: str, arguments: argparse.Namespace, rng: Random) -> runtime.Rolled:
    is_highest_face = arguments.rolled == 0 and str(table.die) in ("d10", "d100")  # it is marked 0 or 00
    rolled = table.die.high if is_highest_face else arguments.rolled
    result = table.roll(rng, by=by, modifier=arguments.modifier, rolled=rolled)
    for number in arguments.again:
        found = next(islice(_parts(result), number - 1, None), None) if 0 < number < _MOST_TIMES else None
        if found is None:
            advice = "--parts lists them"
            raise Failure(Diagnostic("bad-input", f"this result has no part {number}", Span(""), advice))
        result = result.again(found[1], rng)
    return result


def _parts(result: runtime.Rolled, depth: int = 1) -> Iterator[tuple[int, runtime.Rolled]]:
    for part in (*result.parts, *(part for cell in result.cells.values() for part in cell.parts)):
        yield depth, part
        yield from _parts(part, depth + 1)


def _described(result: runtime.Rolled, game: Runnable, columns: Columns, with_parts: bool) -> str:
    told = {**game.cells[f"{columns.table}/{result.row.id}"], **result.cells}
    cells = [f"{columns.labels[name]}: {cell}" for name, cell in told.items()]
    line = _one_line(" · ".join([result.text, *cells]))
    if not with_parts:
        return line
    lines = [f"{result.total}: {line}"]
    for number, (depth, part) in enumerate(_parts(result), 1):
        outcome = part.text if part.kind == "dice" else f"{part.total}: {part.text}"
        lines.append("  " * depth + _one_line(f"[{number}] {part.label} → {outcome}"))
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
