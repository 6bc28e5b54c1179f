"""Tells whether two versions of a roll fall alike. Other dice may give no result a new answer, but change the odds."""

from collections import Counter
from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import Any

from rulebinder.review.renames import renamed_row
from rulebinder.runtimes import python as runtime
from rulebinder.runtimes.python.dice import Dice, Pool
from rulebinder.runtimes.python.dice.effort import Work
from rulebinder.runtimes.python.dice.parts import Part

Thrown = Dice | Pool[Any]
_Face = int | str
"""A number, or the id that a row has in the old version."""


class RollChances:
    def __init__(self, table: str, old_keys: Mapping[str, str]) -> None:
        """`table` is the one whose rows the new version of the roll gives, if any."""
        self._table, self._old_keys = table, old_keys
        self._found: dict[tuple[Thrown, Thrown], tuple[str, str] | None] = {}

    def difference(self, old: Thrown, new: Thrown) -> tuple[str, str] | None:
        """What was thrown and what now is, in words, if their chances differ."""
        if (old, new) not in self._found:
            try:
                self._found[old, new] = self._compare(old, new)
            except runtime.RulesError:  # too many ways to fall, or a gap in the table: go by how they are written
                self._found[old, new] = None if str(old) == str(new) else (str(old), str(new))
        return self._found[old, new]

    def _compare(self, old: Thrown, new: Thrown) -> tuple[str, str] | None:
        if isinstance(old, Dice) and isinstance(new, Dice):
            # Dice with other ends show as totals that are refused or accepted.
            if str(old) == str(new) or (old.low, old.high) != (new.low, new.high) or old.odds() == new.odds():
                return None
        elif isinstance(old, Pool) and isinstance(new, Pool):
            before, after = _Falls(old, self._table, {}), _Falls(new, self._table, self._old_keys)
            if before.kinds() == after.kinds():
                return None
            if str(old) == str(new):
                return f"{old} ({before.unlike(after)})", f"{new} ({after.unlike(before)})"
        return str(old), str(new)


class _Falls:
    """How a pool falls, whatever it and its rows are called."""

    def __init__(self, pool: Pool[Any], table: str, old_keys: Mapping[str, str]) -> None:
        self._pool, self._table, self._old_keys = pool, table, old_keys
        self._parts = [part for part in pool.parts(Work(None, pool)) if part.dice]

    def kinds(self) -> Counter[Hashable]:
        """How many dice of each kind it has."""
        kinds: Counter[Hashable] = Counter()
        for part in self._parts:
            faces = [frozenset(self._chances(part, weights).items()) for weights in (part.standing, part.exploding)]
            kinds[*faces, part.depth, _bond(part)] += part.dice
        return kinds

    def unlike(self, other: "_Falls") -> str:
        """The chances, on one of its dice, that the other pool does not share."""
        own, others = self._one_die(), other._one_die()
        unshared = [f"{face} {chance}" for face, chance in own.items() if others.get(face) != chance]
        return ", ".join(unshared) or f"a deck of {self._parts[0].one_roll}"

    def _one_die(self) -> dict[_Face, Fraction]:
        return self._chances(self._parts[0], self._parts[0].standing)

    def _chances(self, part: Part, weights: Mapping[int, int]) -> dict[_Face, Fraction]:
        whole = part.one_roll
        return {self._face(face): Fraction(weight, whole) for face, weight in weights.items() if weight}

    def _face(self, face: int) -> _Face:
        value = self._pool.value(face)
        return renamed_row(self._table, value.id, self._old_keys) if isinstance(value, runtime.Row) else face


def _bond(part: Part) -> Hashable:
    """What makes its dice depend on each other, if anything does."""
    if part.is_deck and part.dice > 1:
        return "deck", part.one_roll
    if part.keep:
        return part.dice, part.keep if part.depth else tuple(part.keep.places(part.dice))
    return None
