"""Pools of a table's rows: symbol dice, and cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ..errors import BadInput, NotInSource
from ..rows import AnyRow, Row
from ..tables import DiceTable
from ..wording import quoted
from .effort import Work
from .parts import Part
from .plain import Rng
from .pools import Pool, check_count, wrong_count
from .throws import Die, Rolling, Throw, cannot_show, die, listed, pool_throw

_LOOKUP_STEPS = 10


def rows_of(table: DiceTable[AnyRow, Any], count: int) -> Pool[AnyRow]:
    return _Rows(table, count, put_back=True, is_single=False)


def cards_of(table: DiceTable[AnyRow, Any], count: int, *drawn: Iterable[AnyRow]) -> Pool[AnyRow]:
    """Each result of the table's die is one card. Those of earlier draws are no longer in the deck."""
    return _Rows(table, count, put_back=False, is_single=False, gone=[row.id for hand in drawn for row in hand])


def row_of(table: DiceTable[AnyRow, Any]) -> Pool[AnyRow]:
    """One row, which is a throw's `faces[0]`. `read` takes it in a list or not."""
    return _Rows(table, 1, put_back=True, is_single=True)


@lru_cache(256)
def _results(table: DiceTable[Any, Any]) -> dict[str, list[int]]:
    """The results that give each row, by its id. The lowest is the row's face."""
    results: dict[str, list[int]] = {}
    runs = table.die.totals()
    Work(None, table.die).spend(sum([high - low + 1 for low, high in runs]) * _LOOKUP_STEPS)
    for low, high in runs:
        for total in range(low, high + 1):
            try:
                results.setdefault(table.at(total).id, []).append(total)
            except NotInSource:  # a gap matters only when the die lands in it
                continue
    return results


class _Rows(Pool[AnyRow]):
    def __init__(
        self, table: DiceTable[AnyRow, Any], count: int, put_back: bool, is_single: bool, gone: Sequence[str] = ()
    ) -> None:
        check_count(count, f"“{table.title}”")
        if not put_back:
            if not table.die.is_plain or table.die.count != 1:
                raise BadInput(f"“{table.title}” is not a deck: its die is {table.die}, and not one plain die.")
            if count > (left := table.die.sides - len(gone)):
                raise BadInput(f"“{table.title}” has {left} cards, so {count} cannot be drawn.", reason="range")
        self._table = table
        self._put_back = put_back
        self._is_single = is_single
        self._gone = tuple(sorted(gone))
        self.fewest = self.most = count

    def __str__(self) -> str:
        if self._is_single:
            return self._table.title
        return f"{self.most} {'of' if self._put_back else 'drawn from'} {self._table.title}"

    def throw(self, rng: Rng | None = None) -> Throw[AnyRow]:
        totals = [self._table.die.roll(rng) for _ in range(self.most)] if self._put_back else self._drawn(rng)
        return self._throw([self._table.at(total) for total in totals])

    def _drawn(self, rng: Rng | None) -> list[int]:
        randint = Rolling(rng).randint
        cards = sorted([total for totals in self._left().values() for total in totals])
        return [cards.pop(randint(1, len(cards)) - 1) for _ in range(self.most)]

    def _left(self) -> dict[str, list[int]]:
        """The cards of each row that are still in the deck."""
        return {id: totals[self._gone.count(id) :] for id, totals in _results(self._table).items()}

    def read(self, given: Iterable[Any] | AnyRow | str) -> Throw[AnyRow]:
        ids = self.entries([given] if self._is_single and isinstance(given, Row | str) else given)
        if len(ids) != self.most:
            wrong_count(self, self.most, len(ids))
        results = self._left()
        for id in ids:
            if id not in results:
                cannot_show(self, f"{self._table.die} never gives {self._table.row(id)}")
            if not self._put_back and ids.count(id) > len(results[id]):
                cannot_show(self, f"the deck has only {len(results[id])} of {self._table.row(id)}")
        return self._throw([self._table.row(id) for id in ids])

    def _throw(self, rows: list[AnyRow]) -> Throw[AnyRow]:
        return pool_throw(str(self), [self.die_of(row) for row in rows], [row.id for row in rows])

    def entries(self, given: Any) -> Sequence[str]:
        rows = listed(self, given)
        for row in rows:
            if not isinstance(row, str) and row not in self._table:
                raise BadInput(f"{self} takes rows of `{self._table.name}` or their ids, not {quoted(row)}.")
        return [self._table.row(row).id if isinstance(row, str) else row.id for row in rows]

    def die_of(self, face: Row) -> Die:
        return die(_results(self._table)[face.id][0], 0, self._table.title, row=face)

    def value(self, face: int) -> AnyRow:
        return self._table.at(face)

    def parts(self, work: Work) -> list[Part]:
        if not self.most:
            return []
        results = _results(self._table)
        weights: dict[int, int] = {}
        for total, ways in self._table.die.ways(work.effort).items():
            face = results[self._table.at(total).id][0]
            weights[face] = weights.get(face, 0) + ways
        for id in self._gone:
            weights[results[id][0]] -= 1
        weights = {face: weight for face, weight in weights.items() if weight}
        return [Part(self.most, weights, {}, is_deck=not self._put_back)]

    def resized(self, count: int) -> Pool[AnyRow]:
        return rows_of(self._table, count) if self._put_back else super().resized(count)
