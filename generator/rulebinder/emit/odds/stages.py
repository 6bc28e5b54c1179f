"""Puts the work for some outputs in stages: one for each roll, after which only what is still needed is kept."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from rulebinder import limits
from rulebinder.emit.odds.hoisting import Hoisting
from rulebinder.emit.odds.plan import Draw, Let, Reading, Stage, Step, Walk, bodies, uses
from rulebinder.model.formulas.expressions import Call, Comprehension, free_names, walk
from rulebinder.model.formulas.hazards import always_has_value

_KINDS = ("sum", "highest", "lowest", "value")


@dataclass(frozen=True)
class Work:
    """All that depends on a roll and that some output needs."""

    lets: Mapping[str, Let]
    readings: Mapping[str, Reading]
    draws: Mapping[str, Draw]
    stops: Sequence[Step]
    """In their order. Those that have a name are among `lets` too."""
    guards: Mapping[str, int]
    """How many of the stops come before each value and roll."""
    steps: int
    """An upper bound on the work of one whole run."""

    def behind(self, names: Iterable[str]) -> list[str]:
        """The values and readings that these names and the stops need, each after those that it needs itself."""
        found: dict[str, None] = {}
        seen: set[str] = set()
        for_stops = [name for stop in self.stops for name in ([stop.name] if isinstance(stop, Let) else uses(stop))]
        waiting = [(name, False) for name in reversed([*for_stops, *names])]
        while waiting:
            name, is_done = waiting.pop()
            if is_done:
                found[name] = None
            elif name not in seen and (name in self.lets or name in self.readings):
                seen.add(name)
                waiting += [(name, True), *((used, False) for used in reversed(self._uses(name)))]
        return list(found)

    def _uses(self, name: str) -> list[str]:
        if name in self.lets:
            return uses(self.lets[name])
        reading = self.readings[name]
        return [*free_names(self.draws[reading.roll].thrown), *sorted(reading.uses)]


@dataclass(frozen=True)
class _Drawn:
    draw: Draw
    readings: tuple[Reading, ...]
    steps: tuple[Step, ...]


def planned_walk(work: Work, outputs: Sequence[str]) -> Walk:
    needed = work.behind(outputs)
    drawn = list(_Schedule(work, needed).stages())
    stages: list[Stage] = []
    keeps = tuple(outputs)
    made_before = [set(_made(drawn[:place])) for place in range(len(drawn))]
    for one, made in zip(reversed(drawn), reversed(made_before), strict=True):
        asked = [name for name in dict.fromkeys(_asks(one.draw, one.readings)) if name in made]
        later = [name for name in (*(name for step in one.steps for name in uses(step)), *keeps) if name in made]
        state = tuple(dict.fromkeys([*asked, *later]))
        stages.append(Stage(one.draw, one.readings, state, len(asked), one.steps, keeps, _most_pairs(one.steps, work)))
        keeps = state
    return Walk(tuple(outputs), tuple(reversed(stages)))


def _made(drawn: Iterable[_Drawn]) -> Iterator[str]:
    for one in drawn:
        yield from (reading.name for reading in one.readings)
        yield from (step.name for step in one.steps if isinstance(step, Let))


def _asks(draw: Draw, readings: Iterable[Reading]) -> list[str]:
    return [*free_names(draw.thrown), *(name for reading in readings for name in sorted(reading.uses))]


def _most_pairs(steps: Iterable[Step], work: Work) -> int:
    parts = [part for step in steps for body in bodies(step) for part in walk(body)]
    has_loop = any(isinstance(part, Comprehension | Call) or part.type.kind == "list" for part in parts)
    cost = work.steps if has_loop else min(work.steps, len(parts))
    return min(limits.DICE_OUTCOMES, limits.ODDS_STEPS // max(1, cost))


class _Schedule:
    def __init__(self, work: Work, needed: Sequence[str]) -> None:
        self._work = work
        self._lets = {name: work.lets[name] for name in needed if name in work.lets}
        self._readings: dict[str, list[Reading]] = {}
        for name in needed:
            if reading := work.readings.get(name):
                self._readings.setdefault(reading.roll, []).append(reading)
        self._varying, self._waiting = set(needed), set(needed)
        self._passed = 0
        """How many of the stops have been worked out."""
        self._stop_names = {stop.name for stop in work.stops if isinstance(stop, Let)}
        self._new_names = (f"_part_{number}" for number in count(1))

    def stages(self) -> Iterator[_Drawn]:
        while self._readings:
            roll = next(filter(self._can_draw, self._readings))
            readings = sorted(self._readings.pop(roll), key=lambda reading: _KINDS.index(reading.kind))
            self._waiting -= {reading.name for reading in readings}
            steps = [*self._ready_steps(), *self._ready_parts()]
            yield _Drawn(self._work.draws[roll], tuple(readings), tuple(steps))

    def _can_draw(self, roll: str) -> bool:
        draw = self._work.draws[roll]
        is_known = self._waiting.isdisjoint(_asks(draw, self._readings[roll]))
        return is_known and (self._is_unguarded(roll) or self._varying.isdisjoint(free_names(draw.thrown)))

    def _is_unguarded(self, name: str) -> bool:
        return self._work.guards.get(name, 0) <= self._passed

    def _ready_steps(self) -> Iterator[Step]:
        while True:
            for name, let in list(self._lets.items()):
                is_safe = name not in self._stop_names and (self._is_unguarded(name) or always_has_value(let.body))
                if is_safe and self._waiting.isdisjoint(uses(let)):
                    yield self._done(name)
            if self._passed == len(self._work.stops):
                return
            stop = self._work.stops[self._passed]
            if not self._waiting.isdisjoint(uses(self._lets[stop.name] if isinstance(stop, Let) else stop)):
                return
            self._passed += 1
            yield self._done(stop.name) if isinstance(stop, Let) else stop

    def _done(self, name: str) -> Let:
        self._waiting.remove(name)
        return self._lets.pop(name)

    def _ready_parts(self) -> list[Let]:
        hoisting = Hoisting(self._varying, self._waiting, self._new_names)
        for name, let in self._lets.items():
            may_fail = name not in self._stop_names and self._is_unguarded(name)
            self._lets[name] = hoisting.rest_of(let, may_fail=may_fail)
        return hoisting.lets
