"""Reads a text as one value of each kind, spelled as a rule file has it. Each reader raises ScalarError."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulebinder.check.printed.amounts import parse_amount, parse_whole_amount
from rulebinder.diagnostics import suggest
from rulebinder.exchange.infer.numbers import (
    is_date,
    measure,
    narrowed,
    range_text,
    read_number,
    same_unit,
    unformatted,
)
from rulebinder.exchange.names import kebab
from rulebinder.exchange.request import DecimalMark, quoted
from rulebinder.exchange.sheet import FormattedNumber, cleaned, one_line
from rulebinder.exchange.yaml_values import parse_yaml
from rulebinder.load.scalars import ScalarError, parse_boolean, parse_dice, parse_range
from rulebinder.load.yaml_reader import Slip
from rulebinder.model.entries import Display
from rulebinder.model.tables import Table
from rulebinder.model.types import Type
from rulebinder.model.values import number_text
from rulebinder.present.notation import Bare, Written

# A spreadsheet saves true and false in its user's language.
_TRUE = ("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "sant", "истина", "y", "✓", "✔")
_FALSE = ("falsch", "faux", "falso", "onwaar", "fałsz", "falskt", "ложь", "n", "✗", "✘")
_EMPTY_DECIMALS = re.compile(r"^([0-9]+)\.0+$")
_MIXED_NUMBER = re.compile(r"[0-9] +[0-9]+/")
_MARK_IN_FIGURE = re.compile(r"(?<=[0-9])[.,](?=[0-9])")
_MOST_DECIMALS = 30


@dataclass(frozen=True)
class ColumnFormat:
    """All that it takes to read the cells of one column."""

    type: Type
    display: Display
    decimal: DecimalMark | None
    hundred: bool
    """Whether 00 stands for 100."""
    tables: Mapping[str, Table]

    @cached_property
    def row_ids(self) -> dict[str, str]:
        """The rows that the column can point at, by id and by folded name."""
        table = self.tables.get(self.type.item.target)
        ids: dict[str, str] = {}
        for target in table.rows.values() if table else ():
            ids.setdefault(folded(target.title), target.id)
            ids[target.id] = target.id
        return ids


def folded(text: str) -> str:
    """What the spellings of one keyword have in common."""
    return one_line(narrowed(text)).casefold().removesuffix(".")


def date_error(text: str, what: str) -> ScalarError:
    message = f"{quoted(text)} is a date: a spreadsheet seems to have made it out of {what}"
    advice = (
        "set the column's format to Text and type the cell again (1..3 is never taken for a date); "
        "for a new column of real dates, use --type COLUMN=text"
    )
    return ScalarError(message, advice, "import-date")


def as_typed(text: str, column: ColumnFormat) -> Written:
    return str(text)


def integer(text: str, column: ColumnFormat) -> Written:
    if column.display.mixed_units:
        return _in_mixed_units(text, column, parse_whole_amount)
    amount = _amount(text, column)
    if amount.denominator != 1:
        raise ScalarError(f"{quoted(text)} is not a whole number", "round it, or make the column's type `number`")
    return Bare(number_text(amount))


def number(text: str, column: ColumnFormat) -> Written:
    """A fraction stays a fraction, and a decimal a decimal."""
    if column.display.mixed_units:
        return _in_mixed_units(text, column, parse_amount)
    amount = _amount(text, column)
    if "/" in unformatted(text):
        whole, part = divmod(abs(amount), 1)
        is_mixed = whole and part and _MIXED_NUMBER.search(unformatted(text))
        return Bare(f"{'-' if amount < 0 else ''}{whole} {part}" if is_mixed else amount)
    spelled = number_text(amount)
    has_exact_decimals = 10**_MOST_DECIMALS % amount.denominator == 0
    if "/" in spelled and has_exact_decimals:
        with localcontext(prec=2 * _MOST_DECIMALS):
            return Bare(f"{Decimal(amount.numerator) / amount.denominator:f}")
    return Bare(spelled)


def _in_mixed_units(text: str, column: ColumnFormat, parse: Callable[[str, Display], object]) -> str:
    """As it is typed, but with a point for decimals."""
    amount = one_line(narrowed(text))
    if column.decimal == "comma":
        amount = _MARK_IN_FIGURE.sub(lambda mark: "." if mark[0] == "," else ",", amount)
    parse(amount, column.display)
    return amount


def _amount(text: str, column: ColumnFormat) -> Fraction:
    if is_date(text):
        raise date_error(text, "a number such as 1/2 or 1.5")
    return read_number(_digits(text, column.display), column.decimal)


def _digits(text: str, display: Display) -> str:
    """The text without the column's own prefix and unit."""
    found = measure(text)
    if found and found.prefix in ("", display.prefix) and same_unit(found.unit, display.unit):
        return found.digits
    if isinstance(text, FormattedNumber) and not (text.is_scaled or display.prefix or display.unit):
        return text.measure.digits  # the format only dresses up a column of plain numbers
    return text.removeprefix(display.prefix).removesuffix(display.unit).strip()


def read_boolean(text: str) -> bool:
    word = narrowed(text).lower()
    if word in _TRUE or word in _FALSE:
        return word in _TRUE
    return parse_boolean(word)


def boolean(text: str, column: ColumnFormat) -> Written:
    """Only in a column that is known to be boolean do 1 and 0 count."""
    is_true = text == "1" if text in ("0", "1") else read_boolean(text)
    return Bare("true" if is_true else "false")


def dice(text: str, column: ColumnFormat) -> Written:
    return Bare(parse_dice(narrowed(text)))


def span(text: str, column: ColumnFormat) -> Written:
    if is_date(text):
        raise date_error(text, "a range")
    return Bare(parse_range(_EMPTY_DECIMALS.sub(r"\1", range_text(text)), column.hundred))


def choice(text: str, column: ColumnFormat) -> Written:
    options = column.type.item.options
    if text in options:
        return str(text)
    for option in options:
        if folded(option) == folded(text):
            return option
    hint = suggest(text, options)
    if hint.endswith("`"):
        hint += "."
    advice = f"{hint} A new one must be added to the column's `options` first"
    raise ScalarError(f"{quoted(text)} is not one of the column's options", advice)


def row(text: str, column: ColumnFormat) -> Written:
    """A row may be given by its name. One that is not found is left for `check` to report."""
    return column.row_ids.get(text) or column.row_ids.get(folded(text)) or kebab(text) or text


def reference(text: str, column: ColumnFormat) -> Written:
    return structure(text) if text.startswith("{") else row(text, column)


def pick(text: str, column: ColumnFormat) -> Written:
    return structure(text) if text.startswith("{") else str(text)


def structure(text: str) -> Written:
    """A list or a mapping, written as in a rule file."""
    try:
        return _as_written(parse_yaml(text))
    except Slip as error:
        advice = "write it as in a rule file: [a, b], {row: id, with: [words]} or {choose: 2, from: [a, b]}"
        raise ScalarError(f"the brackets or quotation marks in {quoted(text)} cannot be read", advice) from error


def _as_written(value: Any) -> Written:
    match value:
        case dict():
            return {key: _as_written(item) for key, item in value.items()}
        case list():
            return [_as_written(item) for item in value]
        case int():
            return Bare(str(value).lower())
        case _:
            return cleaned(value or "")
