"""The control that an input gets, and what it offers."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rulebinder.model.calculators import Input
from rulebinder.model.games import Game
from rulebinder.present import wording
from rulebinder.present.language import _

_CHIPS = 6
_TICK_BOXES = 12
_CHIP_LETTERS = 64
_EVENT_CHIPS = 12

Control = Literal["number", "switch", "radios", "select", "boxes", "picker", "text"]


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    hint: str = ""
    """The figures of a row, for a list that is searched."""


@dataclass(frozen=True, slots=True)
class Field:
    input: Input
    control: Control
    options: list[Option]
    start: str
    is_asked: bool = False
    """Whether it is empty until the reader fills it in, whatever its `start`."""


def options_of(game: Game, given: Input) -> list[Option]:
    item = given.type.item
    if item.kind == "row":
        options = [_row_option(game, item.target, str(row)) for row in given.options]
    elif item.kind == "boolean":
        options = [Option("true", _("Yes")), Option("false", _("No"))]
    else:
        options = [
            Option(str(each), wording.choice(each) if isinstance(each, str) else wording.amount(each, given.display))
            for each in given.options
        ]
    if given.type.optional and given.default is None and options and given.type.kind != "list":
        return [Option("", given.display.empty or _("None")), *options]
    return options


def _row_option(game: Game, table_name: str, row_id: str) -> Option:
    table = game.tables[table_name]
    row = table.rows[row_id]
    figures = (
        f"{column.display.label} {wording.amount(cell, column.display)}"
        for column in table.columns.values()
        if column.type.is_numeric and not column.hidden
        if isinstance(cell := row.cells[column.name], int | Fraction)
    )
    return Option(row_id, row.title, next(figures, ""))


def with_abbreviations(options: list[Option], labels: list[str]) -> list[Option]:
    """`spend-mp` reads "Spend MP" in a form that has a label with "MP" in it."""
    capitals = {word.lower(): word for label in labels for word in re.findall(r"\b[A-Z]{2,}\b", label)}
    return [
        replace(option, label=re.sub(r"\w+", lambda word: capitals.get(word[0].lower(), word[0]), option.label))
        for option in options
    ]


def may_be_negative(given: Input) -> bool:
    return any(isinstance(value, int | Fraction) and value < 0 for value in (given.low, *given.options))


def control_for(given: Input, options: list[Option], *, is_event: bool = False) -> Control:
    """The kinds of event are always one tap away, unless there are very many."""
    if is_event and len(options) <= _EVENT_CHIPS:
        return "radios"
    if given.type.kind == "list":
        if not options:
            return "text"
        return "boxes" if given.unique and len(options) <= _TICK_BOXES else "picker"
    if given.type.is_numeric:
        return "radios" if 0 < len(options) <= _CHIPS else "number"
    if given.type.kind == "boolean" and not given.type.optional:
        return "switch"
    is_short = len(options) <= _CHIPS and sum(len(option.label) for option in options) <= _CHIP_LETTERS
    return "radios" if is_short else "select"
