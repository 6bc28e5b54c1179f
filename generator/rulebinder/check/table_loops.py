"""Finds the rolls on tables that can never end, and those that ask for more different rows than there are."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, assert_never

from rulebinder.check.catalog import Catalog
from rulebinder.model.prose import Chance, InlineRoll, TableCall
from rulebinder.model.tables import Row, Table
from rulebinder.model.values import Dice
from rulebinder.present.table_rolls import reachable_rows, rolls_in, rolls_on, with_inner_rolls
from rulebinder.runtimes.python import BadInput


class _Way(NamedTuple):
    """One way to roll on a table."""

    table: str
    column: str
    die: Dice
    modifier: int


def check_table_rolls(tables: Mapping[str, Table], catalog: Catalog) -> None:
    """`tables` are those without errors. A roll on any other is taken to end."""
    graph = _Graph(tables)
    reported: set[_Way] = set()
    for way in graph.rows:
        if way not in graph.ending and way not in reported:
            _report_loop(graph, way, reported, catalog)
    for way, rows in graph.rows.items():
        for row in rows:
            for roll in with_inner_rolls(rolls_in(row.text)):
                _check_count(graph, way, row, roll, catalog)


class _Graph:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.tables = {name: table for name, table in tables.items() if table.die and table.range_columns}
        self.rows: dict[_Way, list[Row]] = {}
        """The rows that each way can give."""
        self.ending: set[_Way] = set()
        self._callers: dict[_Way, set[_Way]] = {}
        waiting = [
            _Way(name, column, table.die, 0)
            for name, table in self.tables.items()
            if table.die and any(rolls_in(row.text) for row in table.rows.values())
            for column in table.range_columns
        ]
        for way in waiting:  # it grows
            if way not in self.rows:
                waiting += self._add(way)
        while waiting:
            way = waiting.pop()
            if way not in self.ending and self._can_end(way):
                self.ending.add(way)
                waiting += self._callers.get(way, ())

    def _add(self, way: _Way) -> list[_Way]:
        try:
            self.rows[way] = reachable_rows(self.tables[way.table], way.column, way.die, way.modifier)
        except BadInput:  # a die with too many totals to list
            self.rows[way] = list(self.tables[way.table].rows.values())
        rolls = with_inner_rolls([roll for row in self.rows[way] for roll in rolls_in(row.text)])
        called = list(dict.fromkeys(filter(None, (self.called(roll, way) for roll in rolls))))
        for other in called:
            self._callers.setdefault(other, set()).add(way)
        return called

    def called(self, roll: InlineRoll, caller: _Way) -> _Way | None:
        call = roll.rolled
        table = self.tables.get(call.table) if isinstance(call, TableCall) else None
        if not isinstance(call, TableCall) or not table or not table.die:
            return None
        column = call.column or (caller.column if caller.column in table.range_columns else table.range_columns[0])
        return _Way(call.table, column, call.die or table.die, call.modifier)

    def _can_end(self, way: _Way) -> bool:
        rows = self.rows[way]
        return not rows or any(not any(self.endless(rolls_in(row.text), way, row)) for row in rows)

    def endless(self, rolls: Iterable[InlineRoll], way: _Way, row: Row) -> Iterator[InlineRoll]:
        """The rolls on tables that must be made, and are not known to end."""
        for roll in rolls:
            match rolled := roll.rolled:
                case Dice():
                    pass
                case TableCall():
                    called = self.called(roll, way)
                    is_certain = called and (rolled.times is None or rolled.times.low > 0)
                    if called and is_certain and called not in self.ending and self.choices(rolled, called, row):
                        yield roll
                case Chance():
                    then = list(self.endless(rolls_on(rolled.then), way, row))
                    if rolled.ways == rolled.sides or any(self.endless(rolls_on(rolled.otherwise), way, row)):
                        yield from then
                case _:
                    assert_never(rolled)

    def choices(self, call: TableCall, called: _Way, asking: Row) -> int:
        rows = self.rows[called]
        return len(rows) - (call.different and any(row is asking for row in rows))


def _report_loop(graph: _Graph, way: _Way, reported: set[_Way], catalog: Catalog) -> None:
    """Follows the rolls until they come round, so that a table that only leads into a loop is not blamed."""
    path: dict[_Way, tuple[Row, InlineRoll]] = {}
    while way not in path and way not in reported:
        row = graph.rows[way][0]
        roll = next(graph.endless(rolls_in(row.text), way, row))
        path[way] = row, roll
        way = graph.called(roll, way) or way
    reported.update(path)
    if way not in path:
        return
    names = [step.table for step in path][list(path).index(way) :]
    row, roll = path[way]
    loop = " → ".join([*names[:8], *(["…"] if names[8:] else []), way.table])
    message = f"a roll on `{way.table}` can never end: every row leads on, as in {loop}"
    advice = "give one of these tables a row that rolls no further; for a link that does not roll, leave out `roll:`"
    catalog.members[way.table][row.id]["text"].error("endless-roll", message, advice, part=roll.span)
    catalog.broken_links += 1  # like those, it stops nothing from running


def _check_count(graph: _Graph, way: _Way, row: Row, roll: InlineRoll, catalog: Catalog) -> None:
    call, called = roll.rolled, graph.called(roll, way)
    if not (called and isinstance(call, TableCall) and call.different and call.times):
        return
    if call.times.high > (most := graph.choices(call, called, row)):
        message = f"this can ask for {call.times.high} different rows, but `{call.table}` can give only {most}"
        node = catalog.members[way.table][row.id]["text"]
        node.error("bad-roll", message, "ask for fewer, or leave out `different`", part=roll.span, severity="warning")
