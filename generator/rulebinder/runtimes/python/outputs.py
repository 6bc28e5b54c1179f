"""What a calculator says about each of its outputs."""

from fractions import Fraction
from typing import Literal

from .amounts import Unit, amount_text, tally, with_quantity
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
    units: tuple[Unit, ...] = ()
    """If it is an amount in mixed units, those units, largest first. The value counts the smallest."""
    quantities: bool = False
    """Whether it is a list in which an item stands once for each of it that there is."""
    prefix: str = ""
    signed: bool = False
    empty: str = ""
    feeds: str = ""
    """The input that takes an output's value when a tracker moves on, or ""."""

    def show(self, value: object) -> str:
        """A value as a reader sees it: "+2", "d8", "30 ft.", a row's name."""
        if value is None or value == ():
            return self.empty or "—"
        if isinstance(value, tuple) and self.quantities:
            return ", ".join(with_quantity(self.show(item), quantity) for item, quantity in tally(value))
        if isinstance(value, tuple):
            return ", ".join(map(self.show, value))
        shown = words(value)
        is_plain_choice = self.type == "choice" and shown.isascii() and shown.islower()
        if isinstance(value, bool) or is_plain_choice:
            return shown[0].upper() + shown[1:]
        if isinstance(value, int | Fraction):
            sign = "+" if self.signed and value >= 0 else ""
            if self.units:
                return f"{self.prefix}{sign}{amount_text(value, self.units)}"
            return self._with_unit(f"{self.prefix}{sign}{shown}")
        return self._with_unit(shown) if self.type == "dice" else shown

    def _with_unit(self, shown: str) -> str:
        if not self.unit:
            return shown
        gap = "" if self.unit[0] in "%°" else " "
        return f"{shown}{gap}{self.unit}"

    def __repr__(self) -> str:
        kind = self.table or self.type
        return f"<{self.name}: list of {kind}>" if self.list else f"<{self.name}: {kind}>"
