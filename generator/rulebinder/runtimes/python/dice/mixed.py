"""Dice that are more than a count, sides and a bonus."""

from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .dealing import Tally
from .effort import Effort, Work
from .groups import Group
from .parts import face_weights, part_of
from .plain import Dice, Rng
from .readings import summed
from .runs import Runs, added, group_ends, group_runs, meets, scaled, size
from .sums import RESULT_STEPS, Weights, bits, convolved


class MixedDice(Dice):
    """Made by `Dice.parse`."""

    _groups: tuple[Group[int], ...]
    _constant: int
    _low: int
    _high: int
    _text: str
    reach: int
    """No sum of some of its terms is further from 0."""

    is_plain = False

    def __init__(self, groups: tuple[Group[int], ...], constant: int) -> None:
        ends = [sorted(end * group.times for end in group_ends(group)) for group in groups] + [[constant, constant]]
        self.__dict__.update(_groups=groups, _constant=constant, _text=_notation(groups, constant))
        self.__dict__.update(_low=sum([low for low, _ in ends]), _high=sum([high for _, high in ends]))
        self.__dict__.update(reach=sum([max(-low, high) for low, high in ends]))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in ("count", "sides", "bonus"):
                raise AttributeError(f"{self} are not plain dice such as 2d6+1, so they have no `{name}`: see `groups`")
            raise AttributeError(f"'Dice' object has no attribute {name!r}")

    @property
    def groups(self) -> tuple[Group[int], ...]:
        return self._groups

    @property
    def constant(self) -> int:
        return self._constant

    @property
    def low(self) -> int:
        return self._low

    @property
    def high(self) -> int:
        return self._high

    @property
    def mean(self) -> Fraction:
        work = Work(None, self)
        return sum([_mean(group, work) * group.times for group in self.groups], Fraction(self.constant))

    def roll(self, rng: Rng | None = None) -> int:
        return self.throw(rng).total

    def can_show(self, total: int) -> bool:
        if not super().can_show(total):
            return False
        others, last, times = self._split_runs
        sign = 1 if times > 0 else -1
        for run in others:
            low, high = sorted(sign * (total - end) for end in run)
            if meets(last, -(-low // abs(times)), high // abs(times)):
                return True
        return False

    def totals(self) -> Runs:
        others, last, times = self._split_runs
        work = Work(None, self)
        return added(others, scaled(last, times, work), work)

    @cached_property
    def _split_runs(self) -> tuple[Runs, Runs, int]:
        """The totals of all but the group that would make the most runs, then that group's own and its multiplier."""
        work = Work(None, self)
        terms = [([(0, 0)], 1), *((group_runs(group, work), group.times) for group in self.groups if group.times)]
        terms.sort(key=lambda term: size(term[0]) if abs(term[1]) > 1 else 0)
        others = [(self.constant, self.constant)]
        for runs, times in terms[:-1]:
            others = added(others, scaled(runs, times, work), work)
        return others, *terms[-1]

    def ways(self, effort: Effort | None = None) -> Weights:
        work = Work(effort, self)
        ways = {self.constant: 1}
        for group in self.groups:
            if group.times:
                ways = convolved(ways, {total * group.times: way for total, way in _ways(group, work).items()}, work)
        work.spend(len(ways) * RESULT_STEPS, bits(ways))
        return dict(sorted(ways.items()))

    def to_dict(self) -> dict[str, Any]:
        return {"notation": self._text}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MixedDice) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice.parse, (self._text,)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Dice.parse({self._text!r})"


def _notation(groups: tuple[Group[int], ...], constant: int) -> str:
    text = ""
    for group in groups:
        text += ("-" if group.times < 0 else "+") + group.notation()
        if abs(group.times) != 1:
            text += f"*{abs(group.times)}"
    if constant or not groups:
        text += f"{constant:+}"
    return text.removeprefix("+")


def _ways(group: Group[int], work: Work) -> Weights:
    part = part_of(group, work)
    return summed(part, Tally({face: face for face in (*part.standing, *part.exploding)}), work)


def _mean(group: Group[int], work: Work) -> Fraction:
    if group.keep:
        ways = _ways(group, work)
        return Fraction(sum([total * way for total, way in ways.items()]), sum(ways.values()))
    standing, exploding = face_weights(group, work)
    faces = standing | exploding
    one_roll = sum(faces.values())
    rolls = sum([Fraction(sum(exploding.values()), one_roll) ** level for level in range(group.depth + 1)])
    return group.count * rolls * Fraction(sum([face * weight for face, weight in faces.items()]), one_roll)
