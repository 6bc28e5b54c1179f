"""Dice as they fell. Rolling them and reading real ones go the same way, with another source of faces."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from ..arithmetic import whole
from ..errors import BadInput
from ..frozen import Record, make
from ..wording import quoted
from .groups import Group
from .plain import Dice, Rng

Face = TypeVar("Face", covariant=True)


class Die(Record):
    face: int
    """For a row, the lowest result that gives it."""
    sides: int
    label: str
    """Such as `d6` or `dF`."""
    group: int
    """Which of the roll's groups it belongs to, from 0."""
    rolls: tuple[int, ...]
    """The parts of a `!!` die that exploded, or the digits of a d66."""
    dropped: bool
    exploded: bool
    rerolled: int | None
    """The face that it showed before it was rolled again."""
    is_new: bool
    """A push rolled it."""
    row: Any
    throw: "Throw[int] | None"
    """In a list of totals, the dice that made this one."""

    def but(self, **changes: object) -> "Die":
        return make(Die, self.__dict__ | changes)

    def __str__(self) -> str:
        text = str(self.face if self.row is None else self.row)
        notes = []
        if self.exploded and self.rolls:
            notes.append("+".join(map(str, self.rolls)).replace("+-", "-"))
        if self.rerolled is not None:
            notes.append(f"was {self.rerolled}")
        if self.is_new:
            notes.append("new")
        return f"{text} ({', '.join(notes)})" if notes else text


class Throw(Record, Generic[Face]):
    notation: str
    total: int
    """Of a pool, the sum of its faces; of rows, 0."""
    faces: tuple[Face, ...]
    """Those that are kept, highest first."""
    dice: tuple[Die, ...]
    """In the order that they fell."""
    rolled: tuple[int | str, ...]
    """What `read` takes to give this throw again."""
    text: str

    def __str__(self) -> str:
        return self.text


_BLANK = {
    "group": 0,
    "rolls": (),
    "dropped": False,
    "exploded": False,
    "rerolled": None,
    "is_new": False,
    "row": None,
    "throw": None,
}


def die(face: int, sides: int, label: str, **more: object) -> Die:
    return make(Die, {"face": face, "sides": sides, "label": label, **_BLANK, **more})


def cannot_show(notation: object, problem: str) -> NoReturn:
    raise BadInput(f"{notation} cannot show that: {problem}.", reason="requirement")


def listed(notation: object, given: Any) -> list[Any]:
    if isinstance(given, str | bytes | dict) or not isinstance(given, Iterable):
        raise BadInput(f"The faces of {notation} are given as a list, not as {quoted(given)}.")
    return list(given)


def whole_faces(notation: object, given: Any) -> list[int]:
    faces = [whole(face) for face in listed(notation, given)]
    for face in faces:
        if isinstance(face, bool) or not hasattr(face, "__index__"):
            raise BadInput(f"The faces of {notation} are whole numbers, not {quoted(face)}.")
    return [int(face) for face in faces]


class Rolling:
    """Faces from chance."""

    def __init__(self, rng: Rng | None) -> None:
        import random  # slow to load, and many programs never roll

        self.randint = (random if rng is None else rng).randint

    def face(self, low: int, high: int, label: str, why: str) -> int:
        return self.randint(low, high)

    def digits(self, count: int) -> list[int]:
        return [self.randint(1, 6) for _ in range(count)]


class Given:
    """Faces from a real table."""

    def __init__(self, notation: str, faces: Iterable[int]) -> None:
        self._notation = notation
        self._faces = whole_faces(notation, faces)[::-1]

    def face(self, low: int, high: int, label: str, why: str) -> int:
        if not self._faces:
            cannot_show(self._notation, f"a {label} is missing{why}")
        face = self._faces.pop()
        if not low <= face <= high:
            cannot_show(self._notation, f"a {label} has no {quoted(face)}")
        return face

    def digits(self, count: int) -> list[int]:
        """A d66 may be given as 3 and 5, or as 35."""
        if self._faces and 10 ** (count - 1) <= self._faces[-1] < 10**count:
            self._faces += map(int, str(self._faces.pop())[::-1])
        return [self.face(1, 6, "d6", "") for _ in range(count)]

    def finish(self) -> None:
        if self._faces:
            extra = len(self._faces)
            cannot_show(self._notation, "there is 1 die too many" if extra == 1 else f"there are {extra} dice too many")


def throw_of(dice: Dice, source: Rolling | Given, is_pool: bool = False) -> Throw[int]:
    rolled: list[int] = []
    groups = dice.groups
    fallen = [with_dropped(group, _fall(group, index, source, rolled)) for index, group in enumerate(groups)]
    if is_pool:
        return pool_throw(str(dice), [each for group in fallen for each in group], rolled)
    kept = [[each.face for each in group if not each.dropped] for group in fallen]
    total = dice.constant + sum([group.times * sum(faces) for group, faces in zip(groups, kept, strict=True)])
    shown = "; ".join([_shown(group) for group in fallen if group]) or "no dice"
    return Throw(
        notation=str(dice),
        total=total,
        faces=tuple(sorted([face for faces in kept for face in faces], reverse=True)),
        dice=tuple([each for group in fallen for each in group]),
        rolled=tuple(rolled),
        text=f"{dice}: {shown} = {total}",
    )


def pool_throw(notation: str, dice: Sequence[Die], rolled: Iterable[int | str]) -> Throw[Any]:
    kept = [each for each in _highest_first(dice) if not each.dropped]
    return Throw(
        notation=notation,
        total=sum([each.face for each in kept if each.row is None]),
        faces=tuple([each.face if each.row is None else each.row for each in kept]),
        dice=tuple(dice),
        rolled=tuple(rolled),
        text=f"{notation}: {_shown(dice) or 'no dice'}",
    )


def with_dropped(group: Group[int], dice: list[Die]) -> list[Die]:
    if not group.keep:
        return dice
    order = sorted(range(len(dice)), key=lambda index: -dice[index].face)
    kept = {order[place] for place in group.keep.places(len(dice))}
    return [each if index in kept else each.but(dropped=True) for index, each in enumerate(dice)]


def _fall(group: Group[int], index: int, source: Rolling | Given, rolled: list[int]) -> list[Die]:
    """As at a table: all the dice, then those that are rolled again, then the same for the dice that they add."""
    label = group.label
    if group.kind == "digits":
        digits = source.digits(len(str(group.sides)))
        rolled += digits
        return [die(int("".join(map(str, digits))), group.sides, label, group=index, rolls=tuple(digits))]
    low, high = group.ends
    dice: list[Die] = []
    parents: list[int | None] = [None] * group.count
    for level in range(group.depth + 1):
        firsts = [source.face(low, high, label, " for one that exploded" if level else "") for _ in parents]
        rolled += firsts
        exploded: list[int | None] = []
        for parent, first in zip(parents, firsts, strict=True):
            face, rerolled = first, None
            if group.reroll and group.reroll.holds(first):
                face, rerolled = source.face(low, high, label, f" for the {first} that is rolled again"), first
                rolled.append(face)
            explodes = group.explode is not None and level < group.depth and group.explode.holds(face)
            if group.compounds and parent is not None:
                before = dice[parent]
                dice[parent] = before.but(face=before.face + face, rolls=(*(before.rolls or (before.face,)), face))
            else:
                parent = len(dice)
                dice.append(die(face, group.sides, label, group=index, exploded=explodes, rerolled=rerolled))
            if explodes:
                exploded.append(parent)
        parents = exploded
    return dice


def _highest_first(dice: Sequence[Die]) -> list[Die]:
    return sorted(dice, key=lambda each: -each.face)


def _shown(dice: Sequence[Die]) -> str:
    in_order = _highest_first(dice)
    shown = [str(each) for each in in_order if not each.dropped]
    if dropped := [str(each) for each in in_order if each.dropped]:
        shown.append(f"dropped {', '.join(dropped)}")
    return ", ".join(shown)
