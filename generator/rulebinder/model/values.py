"""What a cell can hold."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self, TypeAlias

from rulebinder.model.prose import Blocks, Link, blocks_of_lines, inlines
from rulebinder.runtimes.python.dice import Dice as Dice  # the compiler and the packages share one meaning of dice
from rulebinder.runtimes.python.wording import number_text as number_text


@dataclass(frozen=True, slots=True)
class Prose:
    """A user's text."""

    plain: str = ""
    """Without markup: a line for each paragraph, `- ` before a list item, and links as their labels."""
    written: str = ""
    """As a rule file has it."""
    tree: Blocks | None = None
    """None if `plain` says it all, as it does for most cells."""

    def __bool__(self) -> bool:
        return bool(self.written)

    @property
    def blocks(self) -> Blocks:
        if self.tree is not None:
            return self.tree
        return blocks_of_lines((line,) for line in map(str.strip, self.plain.split("\n")) if line)

    @property
    def links(self) -> list[str]:
        """The key of each entry that it links to, once."""
        return list(dict.fromkeys(part.target for part in inlines(self.tree or ()) if isinstance(part, Link)))


@dataclass(frozen=True, slots=True)
class Range:
    """Whole numbers from `low` to `high`, both included. An end that is None is open."""

    low: int | None
    high: int | None

    def __str__(self) -> str:
        if self.low is None:
            return f"..{self.high}"
        if self.high is None:
            return f"{self.low}+"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}{'..' if self.low < 0 else '-'}{self.high}"


@dataclass(frozen=True, slots=True)
class RowRef:
    table: str
    id: str

    @property
    def key(self) -> str:
        return f"{self.table}/{self.id}"


@dataclass(frozen=True, slots=True)
class Reference:
    """A row with parameters, perhaps under a name of its own: "Banned Actions: Kick, Jump, Swim"."""

    row: RowRef
    name: str
    parameters: tuple[Prose, ...] = ()


@dataclass(frozen=True, slots=True)
class Pick:
    """ "Two of these four"."""

    choose: int
    options: tuple[RowRef, ...]


class WrittenInteger(int):
    """A cell that is shown as its author wrote it: `15 sp`. In all else it is the number."""

    written: str

    def __new__(cls, number: int, written: str = "") -> Self:
        made = super().__new__(cls, number)
        made.written = written
        return made


class WrittenFraction(Fraction):
    """The same for a `number`: `1/8`, which would otherwise be shown as 0.125."""

    written: str = ""

    @classmethod
    def of(cls, number: Fraction, written: str) -> Self:
        made = cls(number)
        made.written = written
        return made


class Quantities(tuple["Value", ...]):
    """A list that is written with quantities. An item stands in it once for each of it that there is."""

    __slots__ = ()


def as_written(number: int | Fraction) -> str:
    """Empty if it is written in the usual way."""
    return number.written if isinstance(number, WrittenInteger | WrittenFraction) else ""


Value: TypeAlias = (
    "bool | int | Fraction | str | Prose | Dice | Range | RowRef | Reference | Pick | tuple[Value, ...] | None"
)
"""A `text` cell is Prose, a `choice` is str, a `number` is always a Fraction."""

Plain: TypeAlias = "bool | int | Fraction | str | tuple[Plain, ...] | None"
"""A value as a caller passes it to a calculator: a row is its id, dice are their notation."""
