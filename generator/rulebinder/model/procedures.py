"""Procedures."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.model.entries import Entry
from rulebinder.model.frozen import freeze


@dataclass(frozen=True, slots=True)
class Branch:
    label: str
    """Empty if the step has only one way on."""
    to: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(Entry):
    branches: tuple[Branch, ...]
    """Empty if the procedure ends here."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Procedure(Entry):
    steps: Mapping[str, Step]
    """It starts at the first."""

    def __post_init__(self) -> None:
        freeze(self, "steps")
