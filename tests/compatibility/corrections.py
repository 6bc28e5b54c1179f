"""The one list of the shipped games' released answers that were wrong, and have been corrected on purpose.

A correction frees only the outputs or cells that it names, and only for the inputs that it picks out. Test the right
value with the game, as an example. A correction that frees nothing fails the tests, unless it brings a
`wrong_answer` of its own, for a fault that the recorded sample does not meet.
"""

from collections.abc import Callable
from dataclasses import dataclass, field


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
    wrong_answer: tuple[dict, dict] | None = field(default=None, compare=False)
    """Inputs, and the outputs that the release got wrong for them."""


CORRECTIONS: list[Correction] = [
    Correction(
        "a-new-pie",
        "damage_tracker",
        ("morale_after", "health_after", "defeated_after", "desperate_after"),
        lambda given: given.get("event") == "battlefield-rally",
        "The game's one battlefield rally, Stabilize, brings a character back with its Health and Morale. "
        "The tracker added them to what was left.",
        wrong_answer=(
            {"event": "battlefield-rally", "morale_restored": 4, "morale": 12, "health": 10, "defeated": True},
            {"morale_after": 16, "health_after": 10},
        ),
    ),
    Correction(
        "a-new-pie",
        "damage_tracker",
        ("health_after",),
        lambda given: given.get("event") == "heal" and "health_restored" not in given,
        "Healing gave 1 Health that nobody had entered.",
        wrong_answer=({"event": "heal", "morale_restored": 5, "health": 6}, {"health_after": 7}),
    ),
]
