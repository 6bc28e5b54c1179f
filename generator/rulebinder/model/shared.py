"""What any formula of a game may use by name. Formulas hold copies of both, so no back end looks them up."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from rulebinder.model.entries import Display
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Prose

Scalar: TypeAlias = bool | int | Fraction | str | Dice


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedConstant:
    name: str
    topic: str
    """The id of the topic that declares it."""
    type: Type
    value: Scalar | tuple[Scalar, ...]
    display: Display
    text: Prose


@dataclass(frozen=True, slots=True, kw_only=True)
class Function:
    name: str
    topic: str
    parameters: tuple[str, ...]
    formula: str
    """It has no type until it is called."""

    @property
    def usage(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"
