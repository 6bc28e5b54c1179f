"""Amounts in a game's mixed units, read and written by the same code as in the Python package."""

from collections.abc import Sequence
from fractions import Fraction

from rulebinder.model.entries import Unit
from rulebinder.runtimes.python import amounts


def unit_records(units: Sequence[Unit]) -> tuple[amounts.Unit, ...]:
    return tuple({"name": one.name, "worth": one.worth, "one": one.one, "in_totals": one.in_totals} for one in units)


def amount_text(amount: int | Fraction, units: Sequence[Unit]) -> str:
    return amounts.amount_text(amount, unit_records(units))


def read_amount(text: str, units: Sequence[Unit]) -> Fraction | None:
    return amounts.read_amount(text, unit_records(units))
