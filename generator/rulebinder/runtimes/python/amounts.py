"""Amounts in mixed units, such as "2 gp 5 sp", and items with quantities, such as "10 torch"."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from typing import TypedDict, TypeVar

from .wording import number_text

Item = TypeVar("Item", bound=Hashable)

_FIGURE = r"[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,15}/[1-9][0-9]{0,5}|[0-9]{0,15}\.[0-9]{1,6}|[0-9]{1,15}"
_TERM = re.compile(rf"({_FIGURE}) ?([^-+0-9,]+?)(?:(?:,? and |, | \+ | )(?=[0-9.])|(?=[0-9])|$)")
_LONGEST = 200
_QUANTITY_FIRST = re.compile(r"([0-9]{1,9})(?: ?× ?| ?x | )(.+)")
_QUANTITY_LAST = re.compile(r"(.+?)(?: ?× ?| x ?)([0-9]{1,9})")


class Unit(TypedDict):
    name: str
    worth: int
    """How many of the smallest unit it is."""
    one: str
    """What one of it is called."""
    in_totals: bool
    """Whether an amount that was worked out may be shown in it."""


def amount_text(amount: int | Fraction, units: Sequence[Unit]) -> str:
    """In the fewest pieces: "2 gp 5 sp". `units` run from the largest to the smallest."""
    *larger, smallest = (unit for unit in units if unit["in_totals"])
    left = max(amount, -amount)
    pieces = []
    for unit in larger:
        count, left = divmod(left, unit["worth"])
        if count:
            pieces.append(_piece(count, unit))
    if left or not pieces:
        pieces.append(_piece(left, smallest))
    return ("-" if amount < 0 else "") + " ".join(pieces)


def _piece(count: int | Fraction, unit: Unit) -> str:
    figure = f"{count.numerator:,}" if count.denominator == 1 else number_text(count)
    return f"{figure} {unit['one'] if count == 1 else unit['name']}"


def read_amount(text: str, units: Sequence[Unit]) -> Fraction | None:
    """How many of the smallest unit it is; None unless every figure has one of the units. A sign is that of all."""
    signed = " ".join(text.replace("−", "-").replace("–", "-").split())
    rest = signed[1:] if signed.startswith(("-", "+")) else signed
    if not rest or len(rest) > _LONGEST:
        return None
    worths = {unit_key(name): unit["worth"] for unit in units for name in (unit["name"], unit["one"])}
    total = Fraction()
    while rest:
        term = _TERM.match(rest)
        if not term or unit_key(term[2]) not in worths:
            return None
        total += Fraction(term[1].replace(",", "")) * worths[unit_key(term[2])]
        rest = rest[term.end() :]
    return -total if signed.startswith("-") else total


def unit_key(name: str) -> str:
    """What the spellings of a unit have in common."""
    return name.lower().removesuffix(".")


def read_quantity(text: str) -> tuple[int, str]:
    """How many of what: "10 torch", "10 x torch" and "torch x10" are the same."""
    if len(text) <= _LONGEST:
        if found := _QUANTITY_LAST.fullmatch(text):
            return int(found[2]), found[1]
        if found := _QUANTITY_FIRST.fullmatch(text):
            return int(found[1]), found[2]
    return 1, text


def tally(items: Iterable[Item]) -> list[tuple[Item, int]]:
    """Each item with its quantity, in the order in which they first come."""
    return list(Counter(items).items())


def with_quantity(words: str, quantity: int) -> str:
    return words if quantity == 1 else f"{words} ×{quantity}"
