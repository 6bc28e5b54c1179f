"""A piece of a working in words, and the phrases that pieces are made with."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from ..rows import Row
from ..wording import words
from .recording import Step, is_list

# How tightly a text holds together, which decides where brackets go.
PHRASE, SUM, PRODUCT, ATOM = range(4)
# How much a reason tells: that a value is there at all; that something is not so; that it is; how two figures compare.
IDLE, QUIET, PLAIN, FIGURES = range(4)


class Reason(NamedTuple):
    text: str
    weight: int
    uses: tuple[Step | Row, ...] = ()


class Said(NamedTuple):
    text: str
    binding: int = ATOM
    form: str = "worked"
    """Or `bare`, for a value alone. One that is taken from somewhere is a `name`, a `lookup`, a `cell`, a `fixed` cell
    of a row that the formula names, a `count` of a list, or a `piece` of something larger.
    """
    label: str = ""
    """Where such a value is taken from."""
    uses: tuple[Step | Row, ...] = ()
    """The steps and rows that the text mentions."""
    why: tuple[Reason, ...] = ()
    step: Step | None = None
    """The step that a name stands for, if that has a line of its own."""
    place: str = ""
    """The row of a cell."""


def made_of(pieces: Iterable[Said], text: str, binding: int = PHRASE, form: str = "worked", label: str = "") -> Said:
    pieces = list(pieces)
    uses = tuple(use for piece in pieces for use in piece.uses)
    return Said(text, binding, form, label, uses, tuple(reason for piece in pieces for reason in piece.why))


def telling(reasons: Iterable[Reason], least: int = PLAIN) -> list[Reason]:
    return [reason for reason in reasons if reason.weight >= least]


def rows_in(value: Any) -> tuple[Row, ...]:
    return tuple(row for row in (value if is_list(value) else [value]) if isinstance(row, Row))


def is_number(value: object) -> bool:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


class Phrases:
    def __init__(self, table: Mapping[str, str]) -> None:
        self._table = table

    def __call__(self, key: str, *texts: str) -> str:
        return self._table[key].format(*texts)

    def joined(self, key: str, texts: Iterable[str]) -> str:
        texts = list(texts)
        return reduce(lambda left, right: self(key, left, right), texts) if texts else self("none")

    def listed(self, texts: list[str]) -> str:
        """As in "a, b and c"."""
        return self("and", self.joined("comma", texts[:-1]), texts[-1]) if texts[1:] else self.joined("comma", texts)

    def tight(self, said: Said, binding: int) -> str:
        return said.text if said.binding >= binding else self("bracketed", said.text)

    def value(self, value: Any, form: str = "") -> str:
        if is_list(value):
            return self.joined("comma", (self.value(item, form) for item in value))
        if value is None or isinstance(value, bool):
            return self("none" if value is None else "yes" if value else "no")
        if is_number(value) and form.startswith("in "):
            return self("labelled", self.value(value), form.removeprefix("in "))
        if is_number(value):
            figure = words(abs(value)).replace(".", self("decimal"))
            return self("negative", figure) if value < 0 else figure
        if isinstance(value, str) and f"={value}" in self._table:
            return self._table[f"={value}"]
        if form == "choice" and re.fullmatch(r"[a-z][a-z0-9_-]*", value):
            return str(re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", value).capitalize())
        return words(value)
