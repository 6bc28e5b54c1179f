"""Dice and pools that formulas make from others."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .. import dice

Face = TypeVar("Face")


def combined(left: dice.Dice | int, sign: str, right: dice.Dice | int) -> dice.Dice:
    if sign != "*" and isinstance(left, dice.Dice) and left.is_plain and isinstance(right, int):
        return dice.Dice(left.count, left.sides, left.bonus + (right if sign == "+" else -right))
    return dice.dice_of(f"({left}){sign}({right})")


def push(first: "dice.Pool[Face]", faces: Sequence[Face], again: Iterable[bool]) -> "dice.Pool[Face]":
    """`again` says of each face whether it is rolled again."""
    chosen = {face for face, is_chosen in zip(faces, again, strict=True) if is_chosen}
    return dice.pushed(first, faces, chosen.__contains__)
