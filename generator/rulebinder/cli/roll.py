"""`rulebinder roll`: rolls on a table, one result a line."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from rulebinder.cli.rules_folder import add_rules_argument, compiled, game_named, rules_folder
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.runtimes import python as runtime
from rulebinder.verify.loading import loaded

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
    game = game_named(compiled(rules_folder(arguments), thorough=False), arguments.game)
    if arguments.table is None:
        _list_tables(game, arguments.json)
        return 0
    table = _table_named(game, arguments.table)
    by = column_of_rolls(table, arguments.by)
    rng = Random(arguments.seed)
    with loaded([game], rows_apart=True) as modules:
        for _ in range(arguments.times):
            try:
                result = _roll(modules[game.id].meta.tables[table.id], by, arguments, rng)
            except runtime.NotInSource as gap:  # it is one of the table's results, and the others are still wanted
                print(json.dumps({"row": None, "text": str(gap)}) if arguments.json else _one_line(str(gap)))
                continue
            except runtime.BadInput as error:
                raise Failure(Diagnostic("bad-input", str(error), Span(""), "give another number")) from None
            print(json.dumps(result.to_dict()) if arguments.json else _described(result, table, arguments.parts))
    return 0


def _list_tables(game: Game, as_json: bool) -> None:
    for name, table in game.tables.items():
        if table.die and as_json:
            print(json.dumps({"table": name, "title": table.title, "die": str(table.die)}))
        elif table.die:
            print(printable(f"{name}: {table.title} ({table.die})"))


def _table_named(game: Game, name: str) -> Table:
    table = game.tables.get(name.replace("-", "_"))
    if table and table.die:
        return table
    if table:
        advice = "give it a `die` and a column of ranges"
        raise Failure(Diagnostic("bad-input", f"the table `{table.id}` has no die", Span(""), advice))
    advice = suggest(name, [one.id for one in game.tables.values() if one.die], "no table of this game has a die")
    raise Failure(Diagnostic("unknown-name", f"`{game.id}` has no table `{name}`", Span(""), advice))


def column_of_rolls(table: Table, wanted: str | None) -> str:
    columns = table.range_columns
    if wanted is None:
        if columns[1:]:
            print(f"Rolling by `{columns[0]}`. --by chooses among {', '.join(columns)}.", file=sys.stderr)
        return columns[0]
    for name in columns:
        if wanted.casefold() in (name, table.columns[name].display.label.casefold()):
            return name
    message = f"`{table.id}` has no column of rolls `{wanted}`"
    raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(wanted, columns)))


def _roll(table: runtime.DiceTable[Any, Any], by: str, arguments: argparse.Namespace, rng: Random) -> runtime.Rolled:
    result = table.roll(rng, by=by, modifier=arguments.modifier, rolled=arguments.rolled)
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


def _described(result: runtime.Rolled, table: Table, with_parts: bool) -> str:
    cells = [f"{table.columns[name].display.label}: {cell}" for name, cell in result.cells.items()]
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
