"""What a comparison finds. The fields are the keys of `rulebinder diff --format json`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Detail:
    """One cell or setting. Values are spelt as in a rule file, and are empty where there is none."""

    field: str
    label: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Change:
    game: str
    change: Literal["added", "removed", "renamed", "changed"]
    kind: str
    key: str
    titles: tuple[str, ...]
    """What readers call it, after what they call its holder."""
    details: tuple[Detail, ...]


@dataclass(frozen=True, slots=True)
class Instance:
    """One run of a calculator in both versions. `old` and `new` hold only what differs."""

    given: Mapping[str, str]
    old: Mapping[str, str]
    new: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Answers:
    game: str
    calculator: str
    title: str
    change: Literal["changed", "refused", "accepted"]
    count: int
    tried: int
    exhaustive: bool
    example: Instance
    rare: bool
    """Whether the sample missed it, and a search of all inputs found the example."""


@dataclass(frozen=True, slots=True)
class Compared:
    """A calculator that the change can reach."""

    game: str
    calculator: str
    title: str
    tried: int
    certain: bool
    """Whether it is known to differ in no way but those under `answers`."""


@dataclass(frozen=True, slots=True)
class Shift:
    output: str
    label: str
    outcome: str | None
    """The value whose chance `old` and `new` are. None if they are the output's mean."""
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Odds:
    """How a calculator's odds move, for one set of inputs."""

    game: str
    calculator: str
    given: Mapping[str, str]
    shifts: tuple[Shift, ...]


@dataclass(frozen=True, slots=True)
class Break:
    kind: str
    name: str
    """As the record of the surface has it."""
    message: str
    help: str = ""


@dataclass(frozen=True, slots=True)
class Findings:
    games: Mapping[str, str]
    """The title of each game that has changed, by its id."""
    breaks: tuple[Break, ...]
    changes: tuple[Change, ...]
    answers: tuple[Answers, ...]
    compared: tuple[Compared, ...]
    odds: tuple[Odds, ...] = ()
