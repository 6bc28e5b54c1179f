"""The one list of the shipped games' released answers that were wrong, and have been corrected on purpose.

A correction frees only the outputs or cells that it names, and only for the inputs that it picks out. Test the right
value with the game, as an example. A correction that frees nothing fails the tests.
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Correction:
    game: str
    name: str
    """A calculator or a table."""
    fields: tuple[str, ...]
    """Its outputs or columns. `error` stands for whether the inputs are refused."""
    when: Callable[..., bool]
    """Takes the inputs that were given, with no defaults filled in, or the row's id."""
    reason: str
    release: str = "1.0.0"
    """The last release that gave the wrong answer."""


CORRECTIONS: list[Correction] = []
