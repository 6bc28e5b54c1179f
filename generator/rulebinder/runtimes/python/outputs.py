"""What a calculator says about each of its outputs."""

from fractions import Fraction
from typing import Literal

from .frozen import Frozen
from .wording import words


class Output(Frozen):
    name: str
    label: str
    text: str = ""
    type: Literal["integer", "number", "boolean", "text", "choice", "dice", "row"] = "integer"
    """The type of the value, or of each item if `list` is true."""
    list: bool = False
    optional: bool = False
    table: str = ""
    """The table of a row, or ""."""
    unit: str = ""
    prefix: str = ""
    signed: bool = False
    empty: str = ""
    feeds: str = ""
    """The input that takes an output's value when a tracker moves on, or ""."""

    def show(self, value: object) -> str:
        """A value as a reader sees it: "+2", "d8", "30 ft.", a row's name."""
        if value is None or value == ():
            return self.empty or "—"
        if isinstance(value, tuple):
            return ", ".join(map(self.show, value))
        shown = words(value)
        if isinstance(value, bool) or (self.type == "choice" and shown.isascii() and shown.islower()):
            shown = shown[0].upper() + shown[1:]
        elif isinstance(value, int | Fraction):
            shown = f"{self.prefix}{'+' * (self.signed and value >= 0)}{shown}"
        if self.unit and (self.type == "dice" or type(value) in (int, Fraction)):
            return f"{shown}{' ' * (self.unit[0] not in '%°')}{self.unit}"
        return shown

    def __repr__(self) -> str:
        return f"<{self.name}: {'list of ' * self.list}{self.table or self.type}>"
