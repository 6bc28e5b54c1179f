"""The cells of a row that is not known."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import assert_never

from rulebinder.model import values as cells
from rulebinder.model.games import Game
from rulebinder.model.tables import Row
from rulebinder.model.types import Type
from rulebinder.prove.dice import UnknownDice
from rulebinder.prove.numbers import Ratio, known
from rulebinder.prove.terms import Test, Whole
from rulebinder.prove.values import ABSENT, Fields, Items, Slot, Value, Values, Word, as_maybe, as_ratio


class Tables:
    def __init__(self, game: Game, values: Values, old_keys: Mapping[str, str]) -> None:
        """A row with a key in `old_keys` goes by its old id, so that two versions of a game agree on it."""
        self.game, self.values, self.terms = game, values, values.terms
        self.dice = UnknownDice(values)
        self._old_keys = old_keys
        self._rows: dict[str, dict[str, Row]] = {}

    def word_for(self, table: str, id: str) -> str:
        return self._old_keys.get(f"{table}/{id}", id).rpartition("/")[2]

    def row(self, table: str, id: str) -> Word:
        return self.values.word(self.word_for(table, id))

    def rows(self, table: str) -> dict[str, Row]:
        """By their words."""
        if table not in self._rows:
            self._rows[table] = {self.word_for(table, id): row for id, row in self.game.tables[table].rows.items()}
        return self._rows[table]

    def every_row(self, table: str) -> Items:
        self.terms.spend(len(self.rows(table)))
        return Items(tuple(Slot(True, self.values.word(word)) for word in self.rows(table)))

    def by_id(self, table: str, id: Word) -> Value:
        if not self._old_keys:
            return id
        return self._select(id, lambda option: cells.RowRef(table, option))

    def field(self, table: str, row: Word, name: str) -> Value:
        rows = self.rows(table)
        if name == "id" and not self._old_keys:
            return row
        # A call may have been passed a row of another version's table. It is refused, so any value will do.
        fallback = next(iter(rows.values()))
        return self._select(row, lambda option: _field_of(rows.get(option, fallback), name))

    def _select(self, word: Word, cell_of: Callable[[str], cells.Value]) -> Value:
        assert word.options
        self.terms.spend(1 + len(word.options) // 8)
        holders: dict[cells.Value, list[str]] = {}
        for option in sorted(word.options):
            holders.setdefault(cell_of(option), []).append(option)
        commonest_last = sorted(holders, key=lambda cell: len(holders[cell]))
        *tested, last = commonest_last
        cases = [(self.values.is_among(word, frozenset(holders[cell])), self.known(cell)) for cell in tested]
        return self.values.choose_first([*cases, (True, self.known(last))])

    def known(self, cell: cells.Value) -> Value:
        match cell:
            case None:
                return ABSENT
            case bool():
                return cell
            case int() | Fraction():
                return known(cell)
            case str():
                return self.values.word(cell)
            case cells.Prose():
                return self.values.word(cell.plain)
            case cells.RowRef():
                return self.row(cell.table, cell.id)
            case cells.Dice():
                return self.dice.known(cell)
            case cells.Range() | cells.Reference() | cells.Pick():
                return Fields(lambda name: self.known(getattr(cell, str(name))))
            case tuple():
                return Items(tuple(Slot(True, self.known(item)) for item in cell))
            case _:
                assert_never(cell)

    def in_range(self, number: Whole, span: Fields) -> Test:
        low, high = as_maybe(span.get("low")), as_maybe(span.get("high"))
        not_below = low.value is not None and self.terms.at_most(as_ratio(low.value).above, number)
        not_above = high.value is not None and self.terms.at_most(number, as_ratio(high.value).above)
        return self.terms.all(self.terms.any(low.is_absent, not_below), self.terms.any(high.is_absent, not_above))

    def bands(self, table: str, column: str, number: Whole) -> list[tuple[Test, Value]]:
        """Each row with a range in the column, after the test that its range holds the number."""
        spans = {word: row.cells[column] for word, row in self.rows(table).items()}
        self.terms.spend(len(spans) // 4)
        return [
            (self._holds(span, number), self.values.word(word))
            for word, span in spans.items()
            if isinstance(span, cells.Range)
        ]

    def heads(self, table: str, number: Whole) -> dict[str, Test]:
        """For each column of a grid, whether its range holds the number."""
        grid = self.game.tables[table].grid
        assert grid
        return {name: self._holds(span, number) for name, span in grid.heads.items()}

    def cell(self, table: str, row: Word, across: Whole) -> Value:
        cases = [(holds, self.field(table, row, name)) for name, holds in self.heads(table, across).items()]
        return self.values.choose_first([*cases[:-1], (True, cases[-1][1])])

    def is_covered(self, table: str, column: str, number: Whole) -> Test:
        """Whether a row or a gap holds the number."""
        cells_and_gaps = [row.cells[column] for row in self.rows(table).values()] + self._gaps(table, column)
        spans = [span for span in cells_and_gaps if isinstance(span, cells.Range)]
        runs: list[cells.Range] = []
        for span in sorted(spans, key=lambda span: (span.low is not None, span.low)):
            if runs and runs[-1].high is not None and span.low == runs[-1].high + 1:
                span = cells.Range(runs.pop().low, span.high)
            runs.append(span)
        return self.terms.any(*(self._holds(run, number) for run in runs))

    def is_in_gap(self, table: str, column: str, number: Whole) -> Test:
        return self.terms.any(*(self._holds(span, number) for span in self._gaps(table, column)))

    def _gaps(self, table: str, column: str) -> list[cells.Range]:
        return [gap.ranges[column] for gap in self.game.tables[table].gaps if column in gap.ranges]

    def _holds(self, span: cells.Range, number: Whole) -> Test:
        not_below = span.low is None or self.terms.at_most(span.low, number)
        return self.terms.all(not_below, span.high is None or self.terms.at_most(number, span.high))

    def any_value(self, type: Type) -> Value:
        """Stands where an operation is sure to have failed."""
        match type.kind:
            case "integer" | "number":
                return Ratio(0)
            case "boolean":
                return False
            case "text" | "choice":
                return self.values.word(type.options[0] if type.options else "")
            case "row":
                return self.values.word(next(iter(self.rows(type.target))))
            case "dice":
                return self.known(cells.Dice(1, 1))
            case "range":
                return self.known(cells.Range(0, 0))
            case "reference":
                return self.known(cells.Reference(self._any_row(type.target), ""))
            case "pick":
                return self.known(cells.Pick(1, (self._any_row(type.target),)))
            case "result":
                outputs = self.game.calculators[type.target].outputs
                return Fields(lambda name: self.any_value(outputs[str(name)].type))
            case "list" | "table":
                return Items(())
            case "nothing":
                return ABSENT
            case _:
                assert_never(type.kind)

    def _any_row(self, table: str) -> cells.RowRef:
        return cells.RowRef(table, next(iter(self.game.tables[table].rows)))


def _field_of(row: Row, name: str) -> cells.Value:
    own: dict[str, cells.Value] = {"id": row.id, "name": row.title, "text": row.text}
    return own[name] if name in own else row.cells[name]
