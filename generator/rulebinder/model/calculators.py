"""Calculators."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType
from typing import TypeAlias

from rulebinder.model.entries import Display, Entry
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.frozen import freeze
from rulebinder.model.sheets import Sheet
from rulebinder.model.types import INTEGER, Type
from rulebinder.model.values import Plain, Prose, Range

_BOOLEANS = (False, True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Input:
    """The domain (`low` to `options`) is that of the value, or of each item if the input is a list."""

    name: str
    type: Type
    display: Display
    text: Prose
    required: bool
    default: Plain
    low: int | Fraction | None
    high: int | Fraction | None
    step: int | Fraction
    options: tuple[int | str, ...]
    """The row ids or choices allowed; for an integer, the only values allowed, if any are listed."""
    max_items: int
    unique: bool
    remember: str
    """Inputs of one game with the same word here share their last value on the site."""
    shown_for: Mapping[str, tuple[Plain, ...]]
    """The site shows the input only while each input named here has one of these values."""

    def __post_init__(self) -> None:
        freeze(self, "shown_for")

    @property
    def choices(self) -> int:
        """How many values there are for it, or for each item if it is a list."""
        if self.options or self.low is None or self.high is None:
            return len(self.options or _BOOLEANS)
        return (self.high - self.low) // self.step + 1

    def choice(self, index: int) -> Plain:
        if self.options or self.low is None:
            return (self.options or _BOOLEANS)[index]
        return self.low + index * self.step


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll:
    name: str
    display: Display
    text: Prose
    formula: Formula
    """Gives what is thrown: dice, or a pool."""
    type: Type
    """Of its value: a total, a row, or a list of faces or rows."""
    low: int
    high: int
    """No total or face, for any inputs, lies outside `low` to `high`."""
    max_items: int
    is_plain: bool
    """It is the total of a count, sides and a bonus that depend on no other roll."""
    after: tuple[str, ...]
    """The rolls that its dice depend on."""
    shown_for: Mapping[str, tuple[Plain, ...]]

    def __post_init__(self) -> None:
        freeze(self, "shown_for")

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return (self.formula,)

    @property
    def is_total(self) -> bool:
        return self.type == INTEGER


@dataclass(frozen=True, slots=True, kw_only=True)
class Definition:
    """An output or an intermediate value."""

    name: str
    display: Display
    text: Prose
    formula: Formula
    feeds: str
    """The input that takes this output's value when a tracker moves on."""

    @property
    def type(self) -> Type:
        return self.formula.type

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return (self.formula,)


@dataclass(frozen=True, slots=True)
class Requirement:
    that: Formula
    message: Formula
    input: str
    gap: bool
    """Whether breaking it means that the source has no answer, not that the input is wrong."""

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return (self.that, self.message)


@dataclass(frozen=True, slots=True)
class Caution:
    """One of a calculator's `warnings`."""

    when: Formula
    message: Formula


@dataclass(frozen=True, slots=True)
class Mean:
    def __str__(self) -> str:
        return "mean"


OddsKey: TypeAlias = "Plain | Range | Mean"
"""What an example states of an output: the chance of a value or of a range, or its mean."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    title: str
    given: Mapping[str, Plain]
    expect: Mapping[str, Plain]
    odds: Mapping[str, Mapping[OddsKey, Fraction]]
    warns: tuple[str, ...] | None
    raises: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "odds", {name: MappingProxyType(dict(odds)) for name, odds in self.odds.items()})
        freeze(self, "given", "expect", "odds")


@dataclass(frozen=True, slots=True)
class Preset:
    id: str
    title: str
    given: Mapping[str, Plain]

    def __post_init__(self) -> None:
        freeze(self, "given")


@dataclass(frozen=True, slots=True)
class Presets:
    """One starting point for each row of a table. `rows` is filled in by the time the project is compiled."""

    table: str
    inputs: Mapping[str, Formula]
    rows: tuple[Preset, ...] = ()

    def __post_init__(self) -> None:
        freeze(self, "inputs")


@dataclass(frozen=True, slots=True, kw_only=True)
class Calculator(Entry):
    inputs: Mapping[str, Input]
    rolls: Mapping[str, Roll]
    values: Mapping[str, Definition]
    outputs: Mapping[str, Definition]
    plan: tuple[Requirement | Roll | Definition, ...]
    """The order of work: each part after all that it needs, each requirement as early as it can be."""
    warnings: tuple[Caution, ...]
    examples: tuple[Example, ...]
    presets: Presets | None
    tables: tuple[str, ...]
    """The tables that its inputs and formulas name."""
    beside: str
    """The table on its page that it stands next to, if any."""
    steps: int
    """An upper bound on the work of one run."""
    sheet: Sheet | None = None
    """What it keeps, if it is a builder or a tracker."""

    @property
    def sheet_state(self) -> "Calculator | None":
        return self.sheet.state if self.sheet else None

    def __post_init__(self) -> None:
        freeze(self, "inputs", "rolls", "values", "outputs")

    @property
    def named_formulas(self) -> dict[str, Formula]:
        rolls = {name: roll.formula for name, roll in self.rolls.items()}
        return rolls | {name: part.formula for name, part in (*self.values.items(), *self.outputs.items())}

    @property
    def given_types(self) -> dict[str, Type]:
        """Of each input and roll."""
        rolls = {name: roll.type for name, roll in self.rolls.items()}
        return {name: input.type for name, input in self.inputs.items()} | rolls

    @property
    def requirements(self) -> list[Requirement]:
        return [part for part in self.plan if isinstance(part, Requirement)]

    @property
    def is_tracker(self) -> bool:
        return any(output.feeds for output in self.outputs.values())
