"""A calculator's inputs: what each allows, and how typed text is read."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import isfinite
from typing import Any, Literal, assert_never

from .amounts import amount_text, read_amount, read_quantity
from .arithmetic import whole
from .errors import BadInput, UnknownId
from .outputs import Output
from .rows import Row
from .tables import Table
from .wording import number_text, quoted

MOST_REPEATS = 1_000
_MOST_LISTED = 20
_NUMBER = r"[+-]?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20}|[0-9]{1,20}/[1-9][0-9]{0,20})"
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class Input(Output):
    """An input or a roll. A roll is an optional integer. The domain of a list is that of each item."""

    type: Literal["integer", "number", "boolean", "choice", "row"] = "integer"
    required: bool = False
    default: Any = None
    min: int | Fraction | None = None
    max: int | Fraction | None = None
    step: int | Fraction = 1
    options: tuple[int | str, ...] = ()
    """The row ids or choices allowed; for an integer, the only values allowed, if any are listed."""
    max_items: int = 0
    unique: bool = False
    _rows: Mapping[object, Row] = {}
    """The rows allowed, by id and by themselves."""

    def _link(self, table: Table[Any, Any]) -> None:
        options = self.options or tuple(row.id for row in table)
        allowed = {row: row for row in (table.row(str(id)) for id in options)}
        by_id = {id: row for id, row in table._by_id.items() if row in allowed}
        self.__dict__.update(options=options, _rows=by_id | allowed, _table=table)

    @cached_property
    def _usual(self) -> Any:
        """Its default, as formulas see it."""
        return self.check(self.default)

    @property
    def allows(self) -> str:
        """What it allows, in words: "a whole number from 0 to 500"."""
        return f"a list of up to {self.max_items} items, each {self._each}" if self.list else self._each

    @property
    def _each(self) -> str:
        if self.options:
            listed = ", ".join(map(self.show if self.units else str, self.options[:_MOST_LISTED]))
            return f"one of {listed}, …" if len(self.options) > _MOST_LISTED else f"one of {listed}"
        if self.min is None or self.max is None:
            return "true or false"
        if self.units:
            low, high, step = (amount_text(amount, self.units) for amount in (self.min, self.max, self.step))
            return f"an amount from {low} to {high}" + ("" if self.step == 1 else f" in steps of {step}")
        ends = f"from {number_text(self.min)} to {number_text(self.max)}"
        steps = number_text(self.step)
        return f"a whole number {ends}" if self.type == "integer" else f"a number {ends} in steps of {steps}"

    def _refusal(self, value: object, allows: str) -> BadInput:
        given = quoted(value)
        if (
            self.units
            and isinstance(value, int | Fraction)
            and not isinstance(value, bool)
            and -(2**53) < value < 2**53
        ):
            given = amount_text(value, self.units)
        return BadInput(f"`{self.name}` must be {allows}, not {given}.", self.name)

    def check(self, value: Any) -> Any:
        """The value as formulas see it. None stands for the default, unless the input is optional.

        Raises BadInput or UnknownId.
        """
        if value is None and self.optional:
            return None
        if value is None and not self.required:
            value = self.default
        if not self.list:
            return self._check_one(value)
        if self.quantities and isinstance(value, Mapping):
            value = self._repeated(value.items())
        if not isinstance(value, tuple | list):
            if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
                raise self._refusal(value, self.allows)
            value = tuple(islice(value, MOST_REPEATS + 1))
        if len(value) <= MOST_REPEATS:
            items = tuple(map(self._check_one, value))
            items = tuple(dict.fromkeys(items)) if self.unique else items
            if len(items) <= self.max_items:
                return items
        raise BadInput(f"`{self.name}` holds {self.max_items} items at most.", self.name)

    def _repeated(self, quantities: Iterable[tuple[object, object]]) -> tuple[object, ...]:
        items: tuple[object, ...] = ()
        for item, quantity in quantities:
            if isinstance(quantity, bool) or not isinstance(quantity, int) or quantity < 0:
                message = f"`{self.name}` takes quantities that are whole numbers from 0, not {quoted(quantity)}."
                raise BadInput(message, self.name)
            if len(items) + quantity > self.max_items:
                raise BadInput(f"`{self.name}` holds {self.max_items} items at most.", self.name)
            items += (item,) * quantity
        return items

    def _check_one(self, value: Any) -> Any:
        match self.type:
            case "row":
                if isinstance(value, str | Row) and value in self._rows:
                    return self._rows[value]
                if isinstance(value, str) and value not in self.__dict__["_table"]:
                    raise UnknownId(value, self.table, map(str, self.options), self.name)
            case "boolean":
                if isinstance(value, bool):
                    return value
            case "choice":
                if isinstance(value, str) and value in self.options:
                    return self.options[self.options.index(value)]
            case "integer" | "number":
                number = self._as_number(value)
                if number is not None and self._holds(number):
                    return number
            case _:
                assert_never(self.type)
        raise self._refusal(value.id if isinstance(value, Row) else value, self._each)

    def _as_number(self, value: Any) -> int | Fraction | None:
        if hasattr(value, "__index__") and not isinstance(value, bool):
            return int(value) if self.type == "integer" else Fraction(int(value))
        if self.type == "integer":
            number = whole(value)
            return number if type(number) is int else None
        if isinstance(value, float) and isfinite(value):
            return Fraction(repr(float(value)))  # 0.1 means a tenth, not the float nearest to it
        return value if isinstance(value, Fraction) else None

    def _holds(self, number: int | Fraction) -> bool:
        if self.options or self.min is None or self.max is None:
            return number in self.options
        return self.min <= number <= self.max and not number % self.step

    def parse(self, text: str) -> Any:
        """Reads typed text such as "12", "yes", "Major", "2 gp 5 sp", "a,b,c" or "10 torch, rope", and checks it.

        Raises BadInput or UnknownId.
        """
        if not self.list:
            return self.check(self._read(text))
        parts = [part.strip() for part in text.split(",", MOST_REPEATS) if part.strip()]
        if self.quantities:
            return self.check(self._repeated(map(self._read_with_quantity, parts)))
        return self.check(list(map(self._read, parts)))

    def _read_with_quantity(self, text: str) -> tuple[object, int]:
        """A name such as "10 foot pole" holds no quantity."""
        if self._read(text) in self.options:
            return self._read(text), 1
        quantity, item = read_quantity(text)
        return self._read(item), quantity

    def _read(self, text: str) -> object:
        """Text that cannot be read is given back, for `check` to refuse."""
        text = text.strip()
        match self.type:
            case "boolean":
                return _BOOLEANS.get(text.lower(), text)
            case "integer" | "number":
                if self.units and (amount := read_amount(text, self.units)) is not None:
                    return whole(amount)
                figure = text.removeprefix(self.prefix).replace("−", "-").replace("–", "-")
                if not self.units:
                    figure = figure.removesuffix(self.unit).strip()
                return whole(Fraction(figure)) if re.fullmatch(_NUMBER, figure) else text
            case "choice":
                if text in self.options:
                    return text
                return _meant(text, [(str(option), str(option)) for option in self.options]) or text
            case "row":
                if text in self.__dict__["_table"]:
                    return text
                ids = [(row.id, row.id) for row in self._rows.values()]
                names = [(row.name, row.id) for row in self._rows.values()]
                return _meant(text, ids) or _meant(text, names) or text
            case _:
                assert_never(self.type)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.allows}>"


def _meant(text: str, spellings: Iterable[tuple[str, str]]) -> str | None:
    """Of pairs of a spelling and its value, the one value that the text spells, whatever its case and spacing."""
    wanted = _loosely(text)
    found = {value for spelling, value in spellings if _loosely(spelling) == wanted}
    return found.pop() if len(found) == 1 else None


def _loosely(text: str) -> str:
    """A dash between words is a space, but one before a number is its sign."""
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    return re.sub(r"[ _]+", " ", re.sub(r"([^ ])-", r"\1 ", text))
