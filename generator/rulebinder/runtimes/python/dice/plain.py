"""`Dice`. Plain dice need nothing else to be made and rolled, so the methods that need more import it when called."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Protocol

from ..errors import BadInput
from ..frozen import Record

if TYPE_CHECKING:
    from .effort import Effort
    from .groups import Group
    from .odds import Chances
    from .throws import Throw

DIGIT_DICE = (66, 666)
"""With no count before them, these are d6 read as digits."""


class Rng(Protocol):
    """A source of chance, such as a `random.Random`."""

    def randint(self, a: int, b: int, /) -> int: ...


class Dice(Record):
    """`Dice(2, 6, 1)` is 2d6+1. `Dice.parse` gives any others; only plain dice have `count`, `sides` and `bonus`."""

    count: int
    sides: int
    bonus: int

    is_plain = True

    def __init__(self, count: int, sides: int, bonus: int = 0) -> None:
        if count < 0 or sides < 1:
            raise BadInput(f"There are no such dice as {count}d{sides}.", reason="range")
        self.__dict__.update(count=count, sides=sides, bonus=bonus)

    @staticmethod
    def parse(text: str) -> "Dice":
        """Reads notation such as `4d6kh3`. Raises BadInput."""
        from .filling import parse

        return parse(text)

    @property
    def groups(self) -> "tuple[Group[int], ...]":
        from .groups import Group

        return (Group(self.count, self.sides),)

    @property
    def constant(self) -> int:
        return self.bonus

    @property
    def low(self) -> int:
        return self.count + self.bonus

    @property
    def high(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> Fraction:
        return Fraction(self.low + self.high, 2)

    def roll(self, rng: Rng | None = None) -> int:
        """The total. Pass a `random.Random` for repeatable rolls."""
        import random  # slow to load, and many programs never roll

        randint = (random if rng is None else rng).randint
        return sum([randint(1, self.sides) for _ in range(self.count)]) + self.bonus

    def throw(self, rng: Rng | None = None) -> "Throw[int]":
        """As `roll`, with each die."""
        from .throws import Rolling, throw_of

        return throw_of(self, Rolling(rng))

    def read(self, faces: Iterable[int]) -> "Throw[int]":
        """The throw in which real dice showed these faces, in the order that they fell. Raises BadInput."""
        from .throws import Given, throw_of

        given = Given(str(self), faces)
        throw = throw_of(self, given)
        given.finish()
        return throw

    def can_show(self, total: int) -> bool:
        return self.low <= total <= self.high and total % 1 == 0

    def totals(self) -> list[tuple[int, int]]:
        """The runs `(low, high)` of the totals that can come up."""
        return [(self.low, self.high)]

    def ways(self, effort: "Effort | None" = None) -> dict[int, int]:
        """The weight of each total, from the lowest. Its chance is its share of their sum."""
        from .effort import Work
        from .sums import uniform_ways

        return dict(enumerate(uniform_ways(self.count, self.sides, Work(effort, self)), self.low))

    def odds(self) -> "Chances[int]":
        """The exact chance of each total. Raises BadInput if that is too much work."""
        from .odds import chances

        return chances(self.ways())

    def __str__(self) -> str:
        is_bare = self.count == 1 and self.sides not in DIGIT_DICE
        notation = f"d{self.sides}" if is_bare else f"{self.count}d{self.sides}"
        return f"{notation}{self.bonus:+}" if self.bonus else notation

    def _plain(self) -> str:
        return str(self)
