"""A group of like dice, such as `4d6kh3`: what it is, and how it is written."""

from typing import Generic, Literal, TypeVar, assert_never

from ..frozen import Record
from .plain import DIGIT_DICE

Number = TypeVar("Number", covariant=True)
"""`int`, but for in a template."""
Kind = Literal["plain", "fate", "digits"]
Comparison = Literal[">=", "<=", ">", "<", "=", "highest"]
Mode = Literal["kh", "kl", "dh", "dl"]

DEPTH = 9
"""How often a die may explode, unless it says otherwise."""


class Test(Record, Generic[Number]):
    """Which faces explode or are rolled again. Outside a template the comparison is `>=`, `<=` or `=`."""

    comparison: Comparison
    number: Number

    def __init__(self, comparison: Comparison, number: Number) -> None:
        self.__dict__.update(comparison=comparison, number=number)

    def holds(self: "Test[int]", face: int) -> bool:
        if face == self.number:
            return True
        return self.comparison == (">=" if face > self.number else "<=")


class Keep(Record, Generic[Number]):
    mode: Mode
    number: Number

    def __init__(self, mode: Mode, number: Number) -> None:
        self.__dict__.update(mode=mode, number=number)

    @property
    def drops(self) -> bool:
        """Whether `number` counts the dice that go, and not those that stay."""
        return self.mode in ("dh", "dl")

    @property
    def favors_high(self) -> bool:
        return self.mode in ("kh", "dl")

    def places(self: "Keep[int]", count: int) -> range:
        """Which of so many dice, highest first, are kept."""
        kept = max(count - self.number, 0) if self.drops else min(self.number, count)
        return range(kept) if self.favors_high else range(count - kept, count)


class Group(Record, Generic[Number]):
    count: Number
    sides: Number
    """3 for Fate dice, and 66 or 666 for digits."""
    kind: Kind
    reroll: Test[Number] | None
    explode: Test[Number] | None
    compounds: bool
    """It has `!!`: an explosion adds to the same die."""
    depth: int
    """How often one die may explode; 0 if it does not."""
    keep: Keep[Number] | None
    times: Number

    def __init__(self, count: Number, sides: Number, **more: object) -> None:
        self.__dict__.update(count=count, sides=sides, kind="plain", reroll=None, explode=None)
        self.__dict__.update(compounds=False, depth=0, keep=None, times=1)
        self.__dict__.update(more)

    def but(self, **changes: object) -> "Group[Number]":
        return Group(**{**self.__dict__, **changes})

    @property
    def adds_dice(self) -> bool:
        return self.explode is not None and not self.compounds

    @property
    def ends(self: "Group[int]") -> tuple[int, int]:
        """The lowest and the highest face of one die."""
        match self.kind:
            case "plain":
                return 1, self.sides
            case "fate":
                return -1, 1
            case "digits":
                return self.sides // 6, self.sides
            case _:
                assert_never(self.kind)

    @property
    def label(self) -> str:
        """One die: `d6`, `dF`, `d66`."""
        return "dF" if self.kind == "fate" else f"d{self.sides}"

    def notation(self: "Group[int]") -> str:
        """Without its multiplier."""
        is_bare = self.count == 1 and not (self.kind == "plain" and self.sides in DIGIT_DICE)
        text = self.label if is_bare else f"{self.count}{self.label}"
        if self.reroll:
            text += f"ro{self.reroll.comparison}{self.reroll.number}"
        if self.explode:
            text += "!!" if self.compounds else "!"
            if self.explode != Test("=", self.ends[1]):
                text += f"{self.explode.comparison}{self.explode.number}"
            if self.depth != DEPTH:
                text += f"limit{self.depth}"
        if self.keep:
            text += f"{self.keep.mode}{self.keep.number}"
        return text
