"""What a builder or a tracker keeps from one use to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.frozen import freeze
from rulebinder.model.values import Plain

if TYPE_CHECKING:
    from rulebinder.model.calculators import Calculator


@dataclass(frozen=True, slots=True)
class Start:
    """How a sheet starts one in another calculator. Both mappings are keyed by that calculator's figures."""

    copies: Mapping[str, str]
    """The input or output whose value each takes."""
    sets: Mapping[str, Plain]

    def __post_init__(self) -> None:
        freeze(self, "copies", "sets")


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """A named character, NPC or the like. The inputs that are not its figures, nor gathered, belong to an event."""

    noun: str
    figures: tuple[str, ...]
    shows: tuple[str, ...]
    """What stands large: a tracker's figures and values, or a builder's outputs."""
    maxima: Mapping[str, Formula] = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    """Figures and values that are mentioned unless they are zero, false or empty."""
    group_by: str = ""
    gathers: Mapping[str, str] = field(default_factory=dict)
    """Each list input that is given one figure of every sheet, and that figure."""
    event: str = ""
    """The input that says which kind of event it is."""
    asks: tuple[str, ...] = ()
    """The inputs of an event that start empty on the site, whatever their defaults."""
    log: Mapping[str, str] = field(default_factory=dict)
    """How each kind of event reads, with `{names}` to fill in. The key "" stands for any kind."""
    tells: tuple[str, ...] = ()
    """The outputs that the log mentions, unless they are zero, false or empty."""
    starts: Mapping[str, Start] = field(default_factory=dict)
    declared: frozenset[str] = frozenset()
    """The keys that its rule file gives. The others were inferred from `feeds` and `shown_for`."""
    state: "Calculator | None" = None
    """Works out the maxima, the shown values and the warnings that rest on the figures alone, if there are any."""

    def __post_init__(self) -> None:
        freeze(self, "maxima", "gathers", "log", "starts")


def maximum_name(shown: str) -> str:
    """The output of a sheet's `state` that holds a maximum. No name in a rule file has two underscores in a row."""
    return f"{shown}__max"
