"""Rolls on a table, and fills in the rolls within its result.

The compiler hands over each text that holds a roll as pieces: words, and steps. A step has a `label`, and one of
`dice`, `table`, `chance` and `text`. The JavaScript twin asks for the same random numbers in the same order.
"""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple, TypeAlias, cast

from ..arithmetic import whole
from ..dice import Rng
from ..errors import BadInput, NotInSource
from ..frozen import make
from ..rolled import CUT_SHORT, Rolled, TableRoll
from ..wording import quoted

DEEPEST = 50
MOST_ROLLS = 1_000
MOST_CHARACTERS = 100_000
UNROLLED = "…"
NOTHING = "nothing"

Step: TypeAlias = Mapping[str, Any]


class Place(NamedTuple):
    """Where a roll stands."""

    game: Any
    depth: int = 0
    by: str | None = None
    """The range column of the roll that led here."""
    row: Any = None
    """The row that led here."""

    def within(self, **changes: Any) -> "Place":
        return self._replace(depth=self.depth + 1, **changes)


def roll_table(table: Any, rng: Rng | None, by: str | None, modifier: int, rolled: int | None) -> TableRoll[Any]:
    column = table._column(by)
    modifier, rolled = whole(modifier), whole(rolled)
    if type(modifier) is not int:
        raise BadInput(f"`modifier` must be a whole number, not {quoted(modifier)}.", "modifier")
    if rolled is not None and not (type(rolled) is int and table.die.can_show(rolled)):
        raise BadInput(f"{table.die} cannot show {quoted(rolled)}.", "rolled", "range")
    step = {"label": table.title, "table": table.name, "by": column, "modifier": modifier}
    return cast("TableRoll[Any]", _Roller(rng).table(step, Place(table._game), rolled=rolled))


def fill(game: Any, entry: Any, rng: Rng | None) -> Rolled:
    texts = game._pieces.get(entry.url, {})
    step = {"label": getattr(entry, "title", "") or entry.name, "text": texts.get("text", [entry.text]), "of": texts}
    return _Roller(rng).roll(step, Place(game))


def again(result: Rolled, part: Rolled, rng: Rng | None) -> Any:
    kept = [one for one in _within(result, without=part) if one is not part]
    roller = _Roller(rng)
    roller.rolls = len(kept)
    roller.characters = sum(len(piece) for one in kept for piece in one._pieces if isinstance(piece, str))
    changed = _replaced(result, part, roller, ())
    if changed is result:
        raise BadInput("That is no part of this roll.", "part")
    return changed


def _within(result: Rolled, without: Rolled) -> Iterable[Rolled]:
    yield result
    if result is not without:
        for inner in (*result.parts, *result.cells.values()):
            yield from _within(inner, without)


def _replaced(result: Rolled, part: Rolled, roller: "_Roller", taken: Collection[Any]) -> Rolled:
    step, place = result._origin
    if result is part:
        return roller.roll(step, place, taken)
    taken = []
    if result.kind == "several" and step.get("different"):
        taken = [place.row, *(other.row for other in result.parts if other is not part)]
    parts = [_replaced(inner, part, roller, taken) for inner in result.parts]
    cells = {name: _replaced(cell, part, roller, ()) for name, cell in result.cells.items()}
    pairs = zip((*parts, *cells.values()), (*result.parts, *result.cells.values()), strict=True)
    if all(new is old for new, old in pairs):
        return result
    new_parts = iter(parts)
    pieces = [piece if isinstance(piece, str) else next(new_parts) for piece in result._pieces]
    return _made(step, place, result.total, pieces, result.row, cells)


def _kind(step: Step) -> str:
    return "several" if "times" in step else next(key for key in ("dice", "table", "chance", "text") if key in step)


def _made(
    step: Step,
    place: Place,
    total: int,
    pieces: Sequence[str | Rolled],
    row: Any = None,
    cells: Mapping[str, Rolled] | None = None,
    is_cut: bool = False,
) -> Rolled:
    kind, parts = _kind(step), tuple([piece for piece in pieces if not isinstance(piece, str)])
    is_cut = is_cut or any(inner.cut_short for inner in (*parts, *(cells or {}).values()))
    text = _listed(parts) if kind == "several" and parts else _joined(pieces)
    if is_cut and not place.depth:
        text += CUT_SHORT
    fields = {"kind": kind, "label": step["label"], "total": total, "row": row, "text": text, "parts": parts}
    fields |= {"cells": cells or {}, "cut_short": is_cut, "_pieces": tuple(pieces), "_origin": (step, place)}
    return make(TableRoll if row else Rolled, fields)


def _joined(pieces: Sequence[str | Rolled]) -> str:
    """A result that ends a sentence needs no full stop after it."""
    texts = [str(piece) for piece in pieces]
    for place, piece in enumerate(pieces[1:], 1):
        has_full_stop = isinstance(piece, str) and piece.startswith(".") and not piece.startswith("..")
        if has_full_stop and texts[place - 1].endswith((".", "!", "?")):
            texts[place] = texts[place][1:]
    return "".join(texts)


def _listed(parts: Sequence[Rolled]) -> str:
    *others, last = [part.text for part in parts]
    joint = "; " if any("," in text for text in (*others, last)) else ", "
    return "".join([text + (" " if text.endswith((".", "!", "?")) else joint) for text in others]) + last


def _row_at(table: Any, total: int, column: str) -> Any:
    """A total that a modifier takes off the table gives the nearest row below it, or else the first."""
    try:
        return table.at(total, column)
    except BadInput:
        starts = {row: -inf if span.low is None else span.low for row in table if (span := vars(row)[column])}
        rows = sorted(starts, key=starts.__getitem__)
        return next((row for row in reversed(rows) if starts[row] <= total), rows[0])


class _Roller:
    def __init__(self, rng: Rng | None) -> None:
        self.rng: Rng = random if rng is None else rng
        self.rolls = 0
        self.characters = 0
        self.results: dict[tuple[Any, ...], list[tuple[int, int, Any]]] = {}

    def roll(self, step: Step, place: Place, taken: Collection[Any] = ()) -> Rolled:
        if place.depth > DEEPEST or self.rolls >= MOST_ROLLS or self.characters > MOST_CHARACTERS:
            return _made(step, place, 0, [UNROLLED], is_cut=True)
        kind = _kind(step)
        if kind == "table":
            return self.table(step, place, taken)
        self.rolls += 1
        if kind == "several":
            return self.several(step, place)
        if kind == "dice":
            total = step["dice"].roll(self.rng)
            return _made(step, place, total, self.filled([str(total)], place))
        if kind == "chance":
            ways, sides = step["chance"]
            total = self.rng.randint(1, sides)
            return _made(step, place, total, self.filled(step["then" if total <= ways else "else"], place.within()))
        pieces = self.filled(step["text"], place.within())
        return _made(step, place, 0, pieces, cells=self.cells(step.get("of", {}), place.within()))

    def filled(self, pieces: Sequence[str | Step], place: Place) -> list[str | Rolled]:
        self.characters += sum([len(piece) for piece in pieces if isinstance(piece, str)])
        return [piece if isinstance(piece, str) else self.roll(piece, place) for piece in pieces]

    def cells(self, texts: Mapping[str, Any], place: Place) -> dict[str, Rolled]:
        steps = {name: {"label": name, "text": pieces} for name, pieces in texts.items() if name != "text"}
        return {name: self.roll(step, place) for name, step in steps.items()}

    def table(self, step: Step, place: Place, taken: Collection[Any] = (), rolled: int | None = None) -> Rolled:
        self.rolls += 1
        table, column = _table_and_column(step, place)
        if rolled is None:
            left = self.left(step, place, taken) if taken else []
            rolled = self.drawn(left) if left else step.get("die", table.die).roll(self.rng)
        total = rolled + step.get("modifier", 0)
        try:
            row = _row_at(table, total, column)
        except NotInSource as gap:
            if not place.depth:
                raise
            return _made(step, place, total, [f"({gap})"])
        texts, inner = place.game._pieces.get(row.url, {}), place.within(by=column, row=row)
        pieces = self.filled(texts.get("text", [row.name]), inner)
        return _made(step, place, total, pieces, row, None if place.depth else self.cells(texts, inner))

    def several(self, step: Step, place: Place) -> Rolled:
        count = max(0, step["times"].roll(self.rng))
        one = {key: value for key, value in step.items() if key != "times"} | {"label": step["each"]}
        parts: list[Rolled] = []
        taken = {place.row} if step.get("different") else set()
        while len(parts) < count and not (taken and not self.left(one, place, taken)):
            parts.append(self.roll(one, place.within(), taken))
            if parts[-1].cut_short and not parts[-1].row:
                break
            if taken:
                taken.add(parts[-1].row)
        return _made(step, place, count, parts or [NOTHING])

    def left(self, step: Step, place: Place, taken: Collection[Any]) -> list[tuple[int, int]]:
        """Each result of the die that gives a row not yet taken, with its weight."""
        table, column = _table_and_column(step, place)
        die, modifier = step.get("die", table.die), step.get("modifier", 0)
        key = (table, column, die, modifier)
        if key not in self.results:
            self.results[key] = []
            for total, ways in die.ways().items():
                try:
                    self.results[key].append((total, ways, _row_at(table, total + modifier, column)))
                except NotInSource:
                    continue
        return [(total, ways) for total, ways, row in self.results[key] if row not in taken]

    def drawn(self, results: Sequence[tuple[int, int]]) -> int:
        way = self.rng.randint(1, sum([ways for _, ways in results]))
        for total, ways in results:  # noqa: B007
            way -= ways
            if way <= 0:
                break
        return total


def _table_and_column(step: Step, place: Place) -> tuple[Any, str]:
    table = place.game.tables[step["table"]]
    column = step.get("by") or place.by
    return table, column if column and column in table._bands else next(iter(table._bands))
