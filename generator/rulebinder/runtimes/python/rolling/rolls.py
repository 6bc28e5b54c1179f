"""A calculator's rolls: what a caller may give for each, and whether the dice can show it."""

import re
from collections.abc import Mapping
from typing import Any

from ..dice import Dice, Rng, Throw
from ..errors import BadInput
from ..inputs import MOST_REPEATS, Input

Throws = dict[str, Throw[Any]]

_MOST_FACES = 10 * MOST_REPEATS  # a die may explode nine times
_FATE_FACES = {"+": 1, "-": -1, "−": -1}


class Roll(Input):
    """It may be left out. A total may also be given as the dice that fell, and any roll as a `Throw`."""

    after: tuple[str, ...] = ()
    """The rolls that its dice depend on."""

    @property
    def allows(self) -> str:
        return f"a list of faces, each {self._each}" if self.list else self._each

    def check(self, value: Any) -> Any:
        """Only its dice can say whether a list of faces is possible. Raises BadInput or UnknownId."""
        if isinstance(value, Throw):
            value = value.rolled if self.list or not self.table else value.faces[0]
        if value is None:
            return None
        if not isinstance(value, tuple | list):
            if self.list:
                raise self._refusal(value, self.allows)
            return self._check_one(value)
        if len(value) > _MOST_FACES:
            raise BadInput(f"`{self.name}` holds {_MOST_FACES} faces at most.", self.name)
        if self.table and not self.list:
            raise self._refusal(value, self.allows)
        return tuple(map(self._check_one if self.table else self._check_face, value))

    def _check_face(self, face: Any) -> Any:
        number = self._as_number(face)
        if number is None:
            raise self._refusal(face, "a list of whole numbers")
        return number

    def parse(self, text: str) -> Any:
        """Reads typed text such as "14" or "6, 5, 3, 1", and checks it. Raises BadInput or UnknownId."""
        separators = "," if self.table else r"[,;\s]"
        if not self.table:
            text = re.sub(r"([0-9]) *\+ *(?=[0-9])", r"\1,", text)  # a die that exploded, as 8+3
        parts = [part for part in re.split(separators, text, maxsplit=_MOST_FACES) if part.strip()]
        if not self.list and (self.table or (len(parts) < 2 and "," not in text)):
            return self.check(self._read(text))
        return self.check(
            [self._read(part) if self.table else _FATE_FACES.get(part, self._read(part)) for part in parts]
        )

    def _take(self, given: Any, thrown: Any, rng: Rng | None, throws: Throws) -> Any:
        """The value that formulas see. Where the dice themselves are known, they are put in `throws`."""
        given = self.check(given)
        if isinstance(given, int):
            return self._shown(given, thrown)
        if given is None and isinstance(thrown, Dice) and thrown.is_plain:
            return thrown.roll(rng)
        if given is None:
            throw = thrown.throw(rng)
        else:
            try:
                throw = thrown.read(given if isinstance(given, tuple) else (given,))
            except BadInput as error:
                raise BadInput(f"`{self.name}`: {error}", self.name, "requirement") from None
        throws[self.name] = throw
        if self.list:
            return throw.faces
        return throw.faces[0] if self.table else throw.total

    def _shown(self, total: int, dice: Any) -> int:
        if dice.low == dice.high != total:
            message = f"`{self.name}` is not rolled here: leave it out, or give {dice.low}."
        elif not dice.low <= total <= dice.high:
            message = f"`{self.name}` must be from {dice.low} to {dice.high} on {dice}, not {total}."
        elif not dice.can_show(total):
            message = f"`{self.name}` cannot be {total}: {dice} never gives that."
            if any(group.explode for group in dice.groups):
                message += " A die that explodes is rolled again, and added."
        else:
            return total
        raise BadInput(message, self.name, "requirement")

    def _too_early(self) -> BadInput:
        earlier = " and ".join(f"`{name}`" for name in self.after)
        message = f"The dice of `{self.name}` depend on {earlier}, so it cannot be given without that."
        return BadInput(message, self.name, "requirement")


class GivenRolls:
    """Takes the rolls that a caller has given, in their order, and rolls nothing."""

    def __init__(self, rolls: Mapping[str, Roll], given: Mapping[str, object]) -> None:
        self.dice: dict[str, Any] = {}
        self.values: dict[str, Any] = {}
        self.throws: Throws = {}
        self._rolls, self._given = rolls, given
        for name, roll in rolls.items():
            if given.get(name) is not None and any(given.get(earlier) is None for earlier in roll.after):
                raise roll._too_early()

    def take(self, name: str, thrown: Any) -> Any:
        """`thrown` is None if it waits on a roll that is left out."""
        if thrown is not None:
            self.dice[name] = thrown
        if self._given.get(name) is None:
            return None
        self.values[name] = self._rolls[name]._take(self._given[name], thrown, None, self.throws)
        return self.values[name]
