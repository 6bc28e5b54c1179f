"""Reads what follows `roll:` between double brackets: dice, a table, or a chance of something."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rulebinder.check.catalog import Catalog
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.prose import Chance, InlineRoll, Line, TableCall, words
from rulebinder.model.values import Dice

_LONGEST = 200
_TABLE_CALL = re.compile(
    r"(?:(?P<times>[0-9d(].*?) (?:[x×] |times )?(?:on )?)??(?P<different>different )?"
    r"(?P<table>[^\W\d](?:\w|-(?=[^\W\d]))*)(?:\.(?P<column>\w+))?"
    r"(?: ?(?P<sign>[-+−–]) ?(?P<modifier>[0-9]{1,9}))?(?: with (?P<die>.+))?"
)
_CHANCE = re.compile(
    r"(?P<odds>(?P<ways>[0-9]{1,9})(?: ?%|[ -]in[ -](?P<sides>[0-9]{1,9})))(?:\s+chance)?(?:(?:\s+of)?\s+(?=\S)|$)"
)
_ELSE = re.compile(r"\[\[|\]\]|(?P<else>[,;]\s+else\s+)")
_DIGIT_DICE = re.compile(r"(?<![\w)])d666?(?![0-9])", re.IGNORECASE)
_NOTHING = "nothing"


class _Refused(Exception):
    """Its arguments are a diagnostic's code, message and help; or none, if the fault is reported elsewhere."""


@dataclass(frozen=True)
class RollReader:
    node: Node
    catalog: Catalog
    read_line: Callable[[int, int], Line]
    """Reads a stretch of the text, with the links and rolls in it."""

    def read(self, start: int, end: int, label: str | None) -> InlineRoll | None:
        """None after an error."""
        written = " ".join(self.node.text[start:end].split())
        try:
            rolled, usual_label = self._chance(start, end) or self._dice_or_table(written, (start, end))
        except _Refused as refusal:
            if refusal.args:
                self.node.error(*refusal.args, part=(start, end))
                self.catalog.broken_links += 1  # like those, it stops nothing from running
            return None
        return InlineRoll(written, rolled, " ".join((label or usual_label).split()), (start, end))

    def _chance(self, start: int, end: int) -> tuple[Chance, str] | None:
        found = _CHANCE.match(self.node.text, start, end)
        if not found:
            return None
        ways, sides = int(found["ways"]), int(found["sides"] or 100)
        if not 0 < ways <= sides:
            raise _Refused("bad-roll", f"`{found['odds']}` is no chance", "write one such as 35% or 1 in 6")
        if found.end() == end:
            return Chance(ways, sides, (f"{found[0]} (yes)",), (f"{found[0]} (no)",)), found[0]
        divider = _find_else(self.node.text, found.end(), end)
        then = self.read_line(found.end(), divider.start() if divider else end)
        if not divider:
            return Chance(ways, sides, then, (_NOTHING,)), found[0] + words(then)
        otherwise = self.read_line(divider.end(), end)
        return Chance(ways, sides, then, otherwise), found[0] + words(then) + divider[0] + words(otherwise)

    def _dice_or_table(self, written: str, span: tuple[int, int]) -> tuple[Dice | TableCall, str]:
        call = _TABLE_CALL.fullmatch(written) if len(written) <= _LONGEST else None
        if call and self.catalog.is_a("table", call["table"]):  # the game's own names win over notation
            return self._table_call(call, span)
        try:
            return self._dice(written, span), written
        except _Refused:
            if call and not re.match(r"d[0-9%]|[x×][0-9]", call["table"], re.IGNORECASE):
                raise self._missing_table(call) from None
            raise

    def _dice(self, written: str, span: tuple[int, int]) -> Dice:
        if not self.node.reads_digits and (found := _DIGIT_DICE.search(written)):
            advice = f"for d6 read as digits, set `format: 2` in game.yaml; for that one die, write `1{found[0]}`"
            message = f"in format 1, `{found[0]}` is one die with {found[0][1:]} sides"
            self.node.error("digit-dice", message, advice, part=span, severity="warning")
        try:
            return parse_dice(written, self.node.reads_digits)
        except ScalarError as error:
            raise _Refused("limit" if error.code == "limit" else "bad-roll", str(error), error.help) from None

    def _missing_table(self, call: re.Match[str]) -> _Refused:
        name, tables = call["table"], self.catalog.names("table")
        if self.catalog.may_be_declared(name):
            return _Refused()
        advice = suggest(name, tables)
        if call["times"] and not nearest(name, tables):
            advice = f"words go outside the brackets: `[[roll:{call['times']}]] {name}`"
        return _Refused("unknown-name", f"there is no table `{name}` to roll on", advice)

    def _table_call(self, call: re.Match[str], span: tuple[int, int]) -> tuple[TableCall, str]:
        name, column = call["table"], call["column"] or ""
        table = self.catalog.declarations[name].node
        if not table["die"]:
            if table.is_damaged:
                raise _Refused()
            advice = f"give it a `die` and a column of ranges; to link to it, write `[[{name}]]`"
            raise _Refused("bad-roll", f"the table `{name}` has no die", advice)
        self._check_column(name, column)
        times = self._dice(call["times"], span) if call["times"] else None
        if call["different"] and times is None:
            times = parse_dice("1")
        die = self._dice(call["die"], span) if call["die"] else None
        modifier = int(call["modifier"] or 0) * (1 if call["sign"] == "+" else -1)
        each = self.catalog.quote_title(name, self.node)
        if column:
            each += f" ({table['columns'][column]['label'].text or column.replace('_', ' ').capitalize()})"
        if modifier:
            each += f" {modifier:+}"
        if die:
            each += f" with {call['die']}"
        count = f"{call['times']} " if call["times"] else ""
        label = f"{count}{call['different'] or ('× ' if count else '')}{each}"
        return TableCall(name, each, column, modifier, die, times, bool(call["different"])), label

    def _check_column(self, name: str, column: str) -> None:
        columns = self._range_columns(name)
        if column and column not in columns:
            raise _Refused("unknown-name", f"`{name}` has no range column `{column}`", suggest(column, columns))
        if column or len(columns) < 2:
            return
        # In a row of a table with the same columns, the roll goes by the one that led to the row.
        path = self.node.path
        own = self._range_columns(str(path[1])) if path[:1] == ("tables",) and path[2:3] == ("rows",) else []
        if not own or not set(own) <= set(columns):
            message = f"`{name}` has several columns of rolls: {', '.join(columns)}"
            raise _Refused("bad-roll", message, f"say which, such as `{name}.{columns[0]}`")

    def _range_columns(self, name: str) -> list[str]:
        declared = self.catalog.declarations.get(name)
        columns = declared.node["columns"].items() if declared else ()
        return [key for key, column in columns if column["type"].text == "range"]


def _find_else(text: str, start: int, end: int) -> re.Match[str] | None:
    """The last that is within no inner brackets."""
    depth, last = 0, None
    for mark in _ELSE.finditer(text, start, end):
        if not mark["else"]:
            depth += 1 if mark[0] == "[[" else -1
        elif depth == 0:
            last = mark
    return last
