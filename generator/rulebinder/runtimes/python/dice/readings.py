"""The joint odds of what is read from a pool."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .dealing import Tally, dealt
from .effort import Work
from .parts import Part
from .sums import RESULT_STEPS, Weights, chained, convolved, power

Outcomes = dict[tuple[Any, ...], int]


class Reading(NamedTuple):
    """What formulas take from a pool. An outcome has the measures, then each of the others that is asked for."""

    measures: Sequence[tuple[Callable[[Any], int], int | None]] = ()
    """Each is the sum of a function over all faces, or over so many of the highest (if negative, the lowest)."""
    highest: int = 0
    lowest: int = 0
    whole: bool = False


def outcomes(parts: Sequence[Part], reading: Reading, work: Work, value: Callable[[int], Any] = int) -> Outcomes:
    """`value` gives what a face stands for."""
    if not (reading.measures or reading.highest or reading.lowest or reading.whole):
        return {(): 1}
    parts = [part for part in parts if part.most]
    packing = _Packing(parts, reading, work, value)
    tally = packing.tally
    if tally.from_top or tally.from_bottom:
        weights = dealt(parts, tally, work)
    else:
        weights = {0: 1}
        for part in parts:
            weights = convolved(weights, summed(part, tally, work), work)
    work.spend(len(weights) * (RESULT_STEPS + packing.length))
    return {packing.outcome(key): weight for key, weight in weights.items()}


def summed(part: Part, tally: Tally, work: Work) -> Weights:
    """The sum of what each kept face adds, wherever it lies."""
    if part.keep or part.is_deck:
        return dealt([part], tally, work)
    standing, exploding = [_regrouped(weights, tally.anywhere) for weights in (part.standing, part.exploding)]
    return power(chained(standing, exploding, part.depth, work), part.dice, work)


def _regrouped(weights: Weights, keys: dict[int, int]) -> Weights:
    regrouped: Weights = {}
    for face, weight in weights.items():
        regrouped[keys[face]] = regrouped.get(keys[face], 0) + weight
    return regrouped


class _Packing:
    """Holds a whole outcome in one number, a digit for each thing read, so that adding numbers adds outcomes."""

    def __init__(self, parts: Sequence[Part], reading: Reading, work: Work, value: Callable[[int], Any]) -> None:
        faces = sorted({face for part in parts for face in (*part.standing, *part.exploding)}, reverse=True)
        most = sum([part.most for part in parts])
        self._reading = reading
        self._values = [value(face) for face in faces]
        self._highest, self._lowest = min(reading.highest, most), min(reading.lowest, most)
        self._radixes: list[int] = []
        self._lows: list[int] = []
        self._stride = 1
        self._lowest_key = 0
        self.length = len(reading.measures) + self._highest + self._lowest + (len(faces) if reading.whole else 0)
        top = max([self._highest, *(min(first or 0, most) for _, first in reading.measures)])
        bottom = max([self._lowest, *(min(-(first or 0), most) for _, first in reading.measures)])
        work.spend(len(faces) * (self.length + top + bottom + 1) * (len(reading.measures) + 1), self.length * 8)
        anywhere = dict.fromkeys(faces, 0)
        from_top = [dict(anywhere) for _ in range(top)]
        from_bottom = [dict(anywhere) for _ in range(bottom)]
        for measure, first in reading.measures:
            amounts = {face: int(measure(each)) for face, each in zip(faces, self._values, strict=True)}
            places = [anywhere]
            if first is not None:
                places = from_top[:first] if first >= 0 else from_bottom[:-first]
            self._add_digit(amounts, places, -_most(parts, amounts, -1), _most(parts, amounts, 1))
        ranks = {face: rank for rank, face in enumerate(faces, 1)}  # 0 is a place that no die fills
        for place in from_top[: self._highest] + from_bottom[: self._lowest][::-1]:
            self._add_digit(ranks, [place], 0, len(faces))
        for face in faces if reading.whole else ():
            self._add_digit({face: 1}, [anywhere], 0, most)
        self.tally = Tally(anywhere, from_top, from_bottom)

    def _add_digit(self, amounts: dict[int, int], places: list[dict[int, int]], low: int, high: int) -> None:
        for place in places:
            for face, amount in amounts.items():
                place[face] += amount * self._stride
        self._radixes.append(high - low + 1)
        self._lows.append(low)
        self._lowest_key += low * self._stride
        self._stride *= high - low + 1

    def outcome(self, key: int) -> tuple[Any, ...]:
        key -= self._lowest_key
        digits = []
        for radix, low in zip(self._radixes, self._lows, strict=True):
            digits.append(key % radix + low)
            key //= radix
        at = len(self._reading.measures)
        outcome: list[Any] = digits[:at]
        for is_asked, length in ((self._reading.highest, self._highest), (self._reading.lowest, self._lowest)):
            if is_asked:
                outcome.append(tuple([self._values[rank - 1] for rank in digits[at : at + length] if rank]))
                at += length
        if self._reading.whole:
            counted = zip(self._values, digits[at:], strict=True)
            outcome.append(tuple([value for value, count in counted for _ in range(count)]))
        return tuple(outcome)


def _most(parts: Sequence[Part], amounts: dict[int, int], sign: int) -> int:
    """How far from 0 a sum of amounts can go in one direction."""
    most = 0
    for part in parts:
        standing, exploding = [
            max([0, *(sign * amounts[face] for face in each)]) for each in (part.standing, part.exploding)
        ]
        most += part.dice * (part.depth * exploding + max(standing, exploding))
    return most
