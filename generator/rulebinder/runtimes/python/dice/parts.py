"""Like dice as the odds see them: how many there are, and what each face weighs."""

from typing import NamedTuple

from .effort import Work
from .groups import Group, Keep
from .runs import face_runs, size
from .sums import Weights, chained


class Part(NamedTuple):
    dice: int
    standing: Weights
    exploding: Weights
    """The faces that add a die, at most `depth` times in a row."""
    depth: int = 0
    keep: Keep[int] | None = None
    is_deck: bool = False
    """The weights are numbers of cards, and a drawn card is not put back."""

    @property
    def most(self) -> int:
        """How many faces it can give."""
        fallen = self.dice * (self.depth + 1)
        return len(self.keep.places(fallen)) if self.keep else fallen

    @property
    def one_roll(self) -> int:
        return sum(self.standing.values()) + sum(self.exploding.values())

    @property
    def bits(self) -> int:
        """The size of its weights."""
        return self.dice * (self.depth + 1) * self.one_roll.bit_length()


def part_of(group: Group[int], work: Work) -> Part:
    standing, exploding = face_weights(group, work)
    if group.compounds:
        return Part(group.count, chained(standing, exploding, group.depth, work), {}, 0, group.keep)
    return Part(group.count, standing, exploding, group.depth, group.keep)


def face_weights(group: Group[int], work: Work) -> tuple[Weights, Weights]:
    """Of one roll with its reroll: the faces that stand, and those that explode."""
    runs = face_runs(group)
    sides = size(runs[0] + runs[1])
    work.spend(sides)
    standing, exploding = [{face: 1 for low, high in each for face in range(low, high + 1)} for each in runs]
    if group.reroll:
        again = sum(map(group.reroll.holds, [*standing, *exploding]))
        for weights in (standing, exploding):
            for face in weights:
                weights[face] = again if group.reroll.holds(face) else again + sides
    return standing, exploding
