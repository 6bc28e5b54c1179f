"""Exact odds. The rolls are drawn one at a time, and runs that agree on all that is still needed are merged."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from ..dice import Chances, Dice, Effort, Throw
from ..errors import BadInput, NotInSource, RulesError
from ..frozen import plain
from ..rows import Row

States = dict[tuple[Any, ...], int]
"""In how many ways each can come about."""

_MOST_PAIRS = 2_000_000  # in all stages together
_CERTAIN = Fraction(1)


class Stage(NamedTuple):
    roll: str
    question: str
    """Stages with the same one get the same outcomes."""
    asks: int
    """How many values at the start of a state `draw` is passed."""
    draw: Callable[..., Any]
    """Gives dice, or what is taken from a pool."""
    step: Callable[..., tuple[Any, ...]]
    """Gives the next state, from a state and an outcome of the draw."""
    most_pairs: int


def is_stop(error: RulesError) -> bool:
    """Whether the rules themselves say that there is no answer."""
    return isinstance(error, NotInSource) or getattr(error, "reason", "") == "requirement"


class Tally:
    """A calculator's generated code tells it what to count."""

    stage = Stage

    def __init__(self, given: Mapping[str, Any], throws: Mapping[str, Throw[Any]], *, is_partial: bool) -> None:
        self.chances: dict[str, Chances[Any]] = {}
        self.unanswered: dict[str, Fraction] = {}
        self.pairs = 0
        self._given, self._throws, self._is_partial = given, throws, is_partial
        self._certain: dict[str, Any] = {}
        self._effort = Effort()
        self._known: dict[str, dict[tuple[Any, ...], States]] = {}
        self._totals: dict[Dice, States] = {}

    def run(self, count: Callable[[], None]) -> None:
        """What needs no roll may already say that there is no answer."""
        try:
            count()
        except RulesError as error:
            if not (self._is_partial and is_stop(error)):
                raise
            self.chances, self.unanswered = {}, {str(error): _CERTAIN}
        answered = 1 - sum(self.unanswered.values(), Fraction()) if self.unanswered else _CERTAIN
        for name, value in self._certain.items() if answered else ():
            self.chances[name] = Chances({value: answered})

    def taken(self, thrown: Any, *wanted: Any, is_fresh: bool = False) -> Any:
        from .taken import Taken

        return Taken(thrown, *wanted, is_fresh=is_fresh)

    def certain(self, name: str, value: object) -> None:
        self._certain[name] = _key(value)

    def walk(self, outputs: Sequence[str], *stages: Stage) -> None:
        """The last stage's states are the outputs' values."""
        self.unanswered = {}  # every walk meets the same ones
        states: States = {(): 1}
        all_ways = 1
        for stage in stages:
            states, all_ways = self._pass(stage, states, all_ways)
        for place, name in enumerate(outputs):
            self.chances[name] = _shares(((state[place], ways) for state, ways in states.items()), all_ways)

    def _pass(self, stage: Stage, states: States, all_ways: int) -> tuple[States, int]:
        drawn = self._drawn(stage, states)
        totals = {asked: sum(outcomes.values()) for asked, outcomes in drawn.items()}
        common = lcm(*totals.values())
        all_ways *= common
        later: States = {}
        stopped: dict[str, int] = {}
        step = stage.step
        for state, ways in states.items():
            asked = state[: stage.asks]
            ways *= common // totals[asked]
            for outcome, more in drawn[asked].items():
                try:
                    key = step(*state, *outcome)
                except RulesError as error:
                    if not (self._is_partial and is_stop(error)):
                        raise
                    stopped[str(error)] = stopped.get(str(error), 0) + ways * more
                else:
                    later[key] = later.get(key, 0) + ways * more
        for message, ways in stopped.items():
            self.unanswered[message] = self.unanswered.get(message, 0) + Fraction(ways, all_ways)
        return later, all_ways

    def _drawn(self, stage: Stage, states: States) -> dict[tuple[Any, ...], States]:
        """The outcomes that each state can meet, by what the draw asks of it."""
        drawn = self._known.setdefault(stage.question, {})
        pairs = 0
        for state in states:
            asked = state[: stage.asks]
            if asked not in drawn:
                drawn[asked] = self._outcomes(stage.roll, stage.draw(*asked))
            pairs += len(drawn[asked])
            if pairs > stage.most_pairs or self.pairs + pairs > _MOST_PAIRS:
                message = f"`{stage.roll}` ({stage.draw(*asked)}) can fall in too many ways for exact odds"
                others = ", with the rolls before it" if len(states) > 1 else ""
                advice = "Give the result of a roll, or use fewer or smaller dice."
                raise BadInput(f"{message}{others}. {advice}", reason="limit")
        self.pairs += pairs
        return drawn

    def _outcomes(self, roll: str, thrown: Any) -> States:
        if not isinstance(thrown, Dice):
            taken: States = {thrown.of(self._throws[roll]): 1} if roll in self._given else thrown.ways(self._effort)
            return taken
        if roll in self._given:
            return {(self._given[roll],): 1}
        if thrown not in self._totals:
            self._totals[thrown] = {(total,): ways for total, ways in thrown.ways(self._effort).items()}
        return self._totals[thrown]


def _shares(weighted: Iterable[tuple[Any, int]], all_ways: int) -> Chances[Any]:
    counts: dict[Any, int] = {}
    for value, ways in weighted:
        counts[value] = counts.get(value, 0) + ways
    in_order = sorted(counts) if {*map(type, counts)} <= {bool, int, Fraction} else counts
    return Chances({_key(value): Fraction(counts[value], all_ways) for value in in_order})


def _key(value: object) -> Any:
    return plain(value) if isinstance(value, (Row, Dice)) else value
