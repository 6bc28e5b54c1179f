"""Numbers and plain values as text. It imports none of the model, so a command that needs only this starts soon."""

from fractions import Fraction
from math import floor
from typing import TYPE_CHECKING

from rulebinder.runtimes.python.wording import number_text

if TYPE_CHECKING:
    from rulebinder.model.values import Plain


def spelt(value: "Plain") -> str:
    """A value as an example would hold it."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(spelt, value))}]"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    return number_text(value) if isinstance(value, int | Fraction) else value


def percent(share: Fraction) -> str:
    """To one place, with halves going up. Only the impossible is 0.0%, and only the certain 100.0%."""
    if 0 < share < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < share < 1:
        return ">99.9%"
    whole, tenths = divmod(floor(share * 1000 + Fraction(1, 2)), 10)
    return f"{whole}.{tenths}%"
