"""Pools: rolls whose value is a list of faces, highest first."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NoReturn

from ..errors import BadInput
from ..wording import quoted
from .effort import Effort, Work
from .filling import MOST_DICE, dice_of
from .groups import Group
from .matching import group_faces, matched
from .parts import Part, part_of
from .plain import Dice, Rng
from .readings import Outcomes, Reading, outcomes
from .runs import meets
from .throws import Die, Face, Given, Rolling, Throw, cannot_show, die, pool_throw, throw_of, whole_faces, with_dropped


class Pool(ABC, Generic[Face]):
    fewest: int
    most: int
    """How long its list can be."""

    @property
    def is_certain(self) -> bool:
        """It has no die to roll."""
        return self.most == 0

    @abstractmethod
    def __str__(self) -> str: ...

    @abstractmethod
    def throw(self, rng: Rng | None = None) -> Throw[Face]: ...

    @abstractmethod
    def read(self, given: Iterable[Any]) -> Throw[Face]:
        """The throw with these faces, in any order, or with a throw's `rolled`. Raises BadInput."""

    @abstractmethod
    def parts(self, work: Work) -> list[Part]: ...

    @abstractmethod
    def die_of(self, face: Any) -> Die:
        """One die that shows the face."""

    def entries(self, given: Iterable[Any]) -> Sequence[int | str]:
        """Faces as `rolled` holds them."""
        return whole_faces(self, given)

    def value(self, face: int) -> Any:
        """What a face of its parts stands for."""
        return face

    def resized(self, count: int) -> "Pool[Face]":
        """The pool of so many such dice."""
        raise BadInput(f"{self} cannot be pushed: only like dice that are all kept can.")

    def outcomes(self, reading: Reading, effort: Effort | None = None) -> Outcomes:
        """The weight of each outcome of the reading. Its chance is its share of their sum."""
        work = Work(effort, self)
        return outcomes(self.parts(work), reading, work, self.value)

    def __repr__(self) -> str:
        return f"<pool {self}>"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


def pool(dice: Dice) -> Pool[int]:
    """The kept faces of dice."""
    return _Faces(dice)


def repeated(dice: Dice, times: int) -> Pool[int]:
    """The totals of rolling dice so many times."""
    return _Totals(dice, times)


def pushed(first: Pool[Face], faces: Iterable[Face], again: Callable[[Face], object]) -> Pool[Face]:
    """`faces` of the pool `first`, with those for which `again` holds rolled anew."""
    faces = list(faces)
    kept = tuple([face for face in faces if not again(face)])
    return _Pushed(first.resized(len(faces) - len(kept)), kept)


def check_count(count: int, what: object) -> None:
    if not 0 <= count <= MOST_DICE:
        message = f"{what} can be rolled from 0 to {MOST_DICE:,} times, not {quoted(count)}."
        raise BadInput(message, reason="range" if count < 0 else "limit")


def wrong_count(what: object, wanted: int, given: int) -> NoReturn:
    cannot_show(what, f"it takes a list of {wanted}, not of {given}")


class _Faces(Pool[int]):
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._groups = dice.groups
        if dice.constant or any(group.times != 1 for group in self._groups):
            raise BadInput(f"{dice} is not a pool: a pool is a list of faces, with nothing added or multiplied.")
        self.fewest = sum([_kept(group, group.count) for group in self._groups])
        self.most = sum([_kept(group, _most_fallen(group)) for group in self._groups])

    def __str__(self) -> str:
        return str(self._dice)

    def throw(self, rng: Rng | None = None) -> Throw[int]:
        return throw_of(self._dice, Rolling(rng), is_pool=True)

    def read(self, given: Iterable[Any]) -> Throw[int]:
        faces = whole_faces(self, given)
        try:
            source = Given(str(self), faces)
            throw = throw_of(self._dice, source, is_pool=True)
            source.finish()
        except BadInput:
            return self._in_any_order(faces)
        return throw

    def _in_any_order(self, faces: list[int]) -> Throw[int]:
        work = Work(None, self)
        runs = [group_faces(group, work) for group in self._groups if group.count]
        most = sum(map(_most_fallen, self._groups))
        if len(faces) > most:
            cannot_show(self, f"it takes a list of at most {most}, not of {len(faces)}")
        for face in faces:
            if not any(meets(each, face, face) for each in runs):
                cannot_show(self, f"none of its dice can end on {quoted(face)}")
        for are_kept in (True, False):
            owners = matched(self._groups, faces, are_kept, work)
            if owners is None:
                continue
            dice = []
            for index, group in enumerate(self._groups):
                own = [self._die(face, index) for face, owner in zip(faces, owners, strict=True) if owner == index]
                dice += own if are_kept else with_dropped(group, own)
            return pool_throw(str(self), dice, faces)
        return self._refuse(faces, most)

    def _refuse(self, faces: list[int], most: int) -> NoReturn:
        if any(group.adds_dice for group in self._groups) and len(faces) >= self.fewest:
            cannot_show(self, "each die that explodes adds one die, and no other does")
        if len(faces) not in (self.fewest, most):
            wrong_count(self, self.fewest, len(faces))
        cannot_show(self, "too few of its dice have such faces")

    def _die(self, face: int, index: int) -> Die:
        group = self._groups[index]
        exploded = group.explode is not None and (group.explode.holds(face) or face > group.ends[1])
        return die(face, group.sides, group.label, group=index, exploded=exploded)

    def die_of(self, face: int) -> Die:
        return self._die(face, 0)

    def parts(self, work: Work) -> list[Part]:
        return [part_of(group, work) for group in self._groups]

    def resized(self, count: int) -> Pool[int]:
        if len(self._groups) != 1 or self._groups[0].keep:
            return super().resized(count)
        if self._groups[0].kind == "digits":
            return _Totals(self._dice, count)
        one = self._groups[0].but(count=1).notation()
        return _Faces(dice_of("()" + one.removeprefix("1"), count))


def _most_fallen(group: Group[int]) -> int:
    return group.count * (group.depth + 1) if group.adds_dice else group.count


def _kept(group: Group[int], fallen: int) -> int:
    return len(group.keep.places(fallen)) if group.keep else fallen


class _Totals(Pool[int]):
    def __init__(self, dice: Dice, times: int) -> None:
        check_count(times, dice)
        self._dice = dice
        self.fewest = self.most = times

    def __str__(self) -> str:
        return f"{self._dice}, once" if self.most == 1 else f"{self._dice}, {self.most} times"

    def throw(self, rng: Rng | None = None) -> Throw[int]:
        return self._from(Rolling(rng))

    def read(self, given: Iterable[Any]) -> Throw[int]:
        faces = whole_faces(self, given)
        if len(faces) == self.most:
            for total in faces:
                if not self._dice.can_show(total):
                    cannot_show(self, f"{self._dice} cannot total {quoted(total)}")
            return pool_throw(str(self), [self.die_of(total) for total in faces], faces)
        try:
            source = Given(str(self), faces)
            throw = self._from(source)
            source.finish()
        except BadInput:
            wrong_count(self, self.most, len(faces))
        return throw

    def _from(self, source: Rolling | Given) -> Throw[int]:
        throws = [throw_of(self._dice, source) for _ in range(self.most)]
        rolled = [face for throw in throws for face in throw.rolled]
        if len(rolled) == self.most:  # so many faces would be read as totals
            return self.read([throw.total for throw in throws])
        return pool_throw(str(self), [self.die_of(throw.total).but(throw=throw) for throw in throws], rolled)

    def die_of(self, face: int) -> Die:
        return die(face, 0, str(self._dice))

    def parts(self, work: Work) -> list[Part]:
        return [Part(self.most, self._dice.ways(work.effort), {})] if self.most else []

    def resized(self, count: int) -> Pool[int]:
        return _Totals(self._dice, count)


class _Pushed(Pool[Face]):
    def __init__(self, again: Pool[Face], kept: tuple[Face, ...]) -> None:
        self._again = again
        self._kept = tuple(sorted(map(again.die_of, kept), key=lambda each: -each.face))
        self.fewest, self.most = again.fewest + len(kept), again.most + len(kept)

    @property
    def is_certain(self) -> bool:
        return self._again.is_certain

    def __str__(self) -> str:
        return f"{self._again}, keeping {', '.join(map(str, self._kept))}" if self._kept else str(self._again)

    def throw(self, rng: Rng | None = None) -> Throw[Face]:
        return self._with(self._again.throw(rng))

    def read(self, given: Iterable[Any]) -> Throw[Face]:
        rest = list(self.entries(given))
        if len(rest) < self.fewest:
            wrong_count(self, self.fewest, len(rest))
        for kept in self._kept:
            if _entry(kept) not in rest:
                cannot_show(self, f"a kept {kept} is missing")
            rest.remove(_entry(kept))
        return self._with(self._again.read(rest))

    def _with(self, new: Throw[Face]) -> Throw[Face]:
        dice = [*self._kept, *(each.but(is_new=True) for each in new.dice)]
        return pool_throw(str(self._again) + ", pushed", dice, [*map(_entry, self._kept), *new.rolled])

    def parts(self, work: Work) -> list[Part]:
        faces = [each.face for each in self._kept]
        return [*self._again.parts(work), *(Part(faces.count(face), {face: 1}, {}) for face in dict.fromkeys(faces))]

    def die_of(self, face: Any) -> Die:
        return self._again.die_of(face)

    def entries(self, given: Iterable[Any]) -> Sequence[int | str]:
        return self._again.entries(given)

    def value(self, face: int) -> Any:
        return self._again.value(face)

    def resized(self, count: int) -> Pool[Face]:
        return self._again.resized(count)


def _entry(each: Die) -> int | str:
    return each.face if each.row is None else str(each.row.id)
