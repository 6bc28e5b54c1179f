"""The control that an input gets, and what it offers."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rulebinder.model.calculators import Input, Roll
from rulebinder.model.games import Game
from rulebinder.present import wording

_CHIPS = 6
_TICK_BOXES = 12
_CHIP_LETTERS = 64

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


def options_of(game: Game, given: Input) -> list[Option]:
    item = given.type.item
    if item.kind == "row":
        options = [_row_option(game, item.target, str(row)) for row in given.options]
    elif item.kind == "boolean":
        options = [Option("true", "Yes"), Option("false", "No")]
    else:
        options = [
            Option(str(each), wording.choice(each) if isinstance(each, str) else wording.amount(each, given.display))
            for each in given.options
        ]
    if given.type.optional and given.default is None and options and given.type.kind != "list":
        return [Option("", given.display.empty or "None"), *options]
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


def has_chips(field: Field) -> bool:
    """Whether a number is one of a few, each of which gets a button."""
    return 0 < len(field.options) <= _CHIPS


def may_be_negative(given: Input) -> bool:
    return any(isinstance(value, int | Fraction) and value < 0 for value in (given.low, *given.options))


def shown_for(field: Input | Roll) -> dict[str, list[str]]:
    return {name: [wording.typed(value) for value in values] for name, values in field.shown_for.items()}


def control_for(given: Input, options: list[Option]) -> Control:
    if given.type.kind == "list":
        if not options:
            return "text"
        return "boxes" if given.unique and len(options) <= _TICK_BOXES else "picker"
    if given.type.is_numeric:
        return "number"
    if given.type.kind == "boolean" and not given.type.optional:
        return "switch"
    is_short = len(options) <= _CHIPS and sum(len(option.label) for option in options) <= _CHIP_LETTERS
    return "radios" if is_short else "select"
