"""A source of chance that always falls the same way."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class LoadedDice:
    choose: Callable[[int, int], int]

    def randint(self, low: int, high: int, /) -> int:
        return self.choose(low, high)
