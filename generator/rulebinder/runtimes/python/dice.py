"""Dice."""

from itertools import accumulate
from typing import Protocol

from .errors import BadInput
from .frozen import Record


class Rng(Protocol):
    """A source of chance, such as a `random.Random`."""

    def randint(self, a: int, b: int, /) -> int: ...


class Dice(Record):
    count: int
    sides: int
    bonus: int

    def __init__(self, count: int, sides: int, bonus: int = 0) -> None:
        if count < 0 or sides < 1:
            raise BadInput(f"There are no such dice as {count}d{sides}.", reason="range")
        self.__dict__.update(count=count, sides=sides, bonus=bonus)

    @property
    def low(self) -> int:
        return self.count + self.bonus

    @property
    def high(self) -> int:
        return self.count * self.sides + self.bonus

    def roll(self, rng: Rng | None = None) -> int:
        """The total. Pass a `random.Random` for repeatable rolls."""
        import random  # slow to load, and many programs never roll

        randint = (random if rng is None else rng).randint
        return sum([randint(1, self.sides) for _ in range(self.count)]) + self.bonus

    def ways(self) -> dict[int, int]:
        """In how many ways each total can come up."""
        counts = [1]
        for _ in range(self.count):
            # With one more die, each total gathers the ways of the last `sides` totals: a difference of running sums.
            sums = [0] * self.sides + list(accumulate(counts + [0] * (self.sides - 1)))
            counts = [high - low for low, high in zip(sums, sums[self.sides :], strict=False)]
        return dict(enumerate(counts, self.low))

    def __str__(self) -> str:
        notation = f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"
        return f"{notation}{self.bonus:+}" if self.bonus else notation

    def _plain(self) -> str:
        return str(self)
