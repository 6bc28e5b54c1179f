"""Reads a sheet's cell as a value of a column's type, spelled as a rule file has it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulebinder.diagnostics import suggest
from rulebinder.exchange.documents import parse_yaml
from rulebinder.exchange.names import kebab
from rulebinder.exchange.numbers import is_date, measure, narrowed, read_number
from rulebinder.exchange.request import DecimalMark, quoted
from rulebinder.exchange.sheet import Cell, cleaned, one_line
from rulebinder.load.scalars import ScalarError, parse_boolean, parse_dice, parse_range
from rulebinder.load.yaml_reader import Slip
from rulebinder.model.entries import Display
from rulebinder.model.tables import Table
from rulebinder.model.types import Type
from rulebinder.model.values import number_text
from rulebinder.present.notation import Bare, Written

BLANKS = frozenset(("", "-", "--", "–", "—", "n/a", "N/A", "NA", "null", "NULL", "NaN", "nan"))
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|WERT!|BEZUG!|NV)|Err:5\d\d")
# A spreadsheet saves true and false in its user's language.
_TRUE = ("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "sant", "истина", "y", "✓", "✔")
_FALSE = ("falsch", "faux", "falso", "onwaar", "fałsz", "falskt", "ложь", "n", "✗", "✘")


def read_boolean(text: str) -> bool:
    word = narrowed(text).lower()
    return word in _TRUE or (word not in _FALSE and parse_boolean(word))


def folded(text: str) -> str:
    """What the spellings of one keyword have in common."""
    return one_line(narrowed(text)).casefold().removesuffix(".")


def date_error(text: str, what: str) -> ScalarError:
    message = f"{quoted(text)} is a date: a spreadsheet seems to have made it out of {what}"
    advice = "set the column's format to Text and type the cell again (1..3 is never taken for a date)"
    return ScalarError(message, advice, "import-date")


@dataclass(frozen=True)
class CellReader:
    type: Type
    display: Display
    decimal: DecimalMark | None
    hundred: bool
    """Whether 00 stands for 100."""
    tables: Mapping[str, Table]

    def read(self, cell: Cell) -> Written:
        """The empty text if the cell has no value. Raises ScalarError."""
        if isinstance(cell, str) and SPREADSHEET_ERROR.fullmatch(cell):
            raise ScalarError(f"{quoted(cell)} is a spreadsheet's error", "mend the cell's formula, or empty it")
        if self.type.kind == "list":
            items = [] if cell in BLANKS else self._items(cell)
            return [self._item(item) if isinstance(item, str) else item for item in items if item] or ""
        text = cell if isinstance(cell, str) else ", ".join(cell)
        is_word = self.type.kind == "text" or text in self.type.options
        if not text or (not is_word and (text in BLANKS or text == self.display.empty)):
            return ""
        return self._item(text)

    def _items(self, cell: Cell) -> list[Written]:
        if isinstance(cell, tuple):
            return list(cell)
        if cell.startswith("{") and self.type.item.kind == "reference":
            cell = f"[{cell}]"
        if cell.startswith("[") and cell.endswith("]") and not cell.startswith("[["):
            items = _structure(cell)
            return items if isinstance(items, list) else [items]
        marks = r"[;\n]" if re.search(r"[;\n]", cell) else ","
        return [item.strip() for item in re.split(marks, cell)]

    def _item(self, text: str) -> Written:
        match self.type.item.kind:
            case "integer" | "number":
                return self._number(text)
            case "boolean":
                return Bare({"1": "true", "0": "false"}.get(text) or str(read_boolean(text)).lower())
            case "dice":
                return Bare(parse_dice(narrowed(text)))
            case "range":
                if is_date(text):
                    raise date_error(text, "a range")
                return Bare(parse_range(re.sub(r"^([0-9]+)\.0+$", r"\1", narrowed(text)), self.hundred))
            case "choice":
                return self._choice(text)
            case "pick" | "reference" if text.startswith("{"):
                return _structure(text)
            case "row" | "reference":
                return self._row(text)
        return str(text)

    def _number(self, text: str) -> Written:
        if is_date(text):
            raise date_error(text, "a number such as 1/2 or 1.5")
        bare = text.removeprefix(self.display.prefix).removesuffix(self.display.unit).strip()
        parts = measure(text)
        if parts and parts[0] in ("", self.display.prefix) and same_unit(parts[2], self.display.unit):
            bare = parts[1]
        number = read_number(text if bare == text else bare, self.decimal)
        if self.type.item.kind == "integer" and number.denominator != 1:
            raise ScalarError(f"{quoted(text)} is not a whole number", "round it, or make the column's type `number`")
        return Bare(_spelled(number, as_fraction="/" in text))

    def _choice(self, text: str) -> str:
        options = self.type.item.options
        if text in options:
            return str(text)
        if match := next((option for option in options if folded(option) == folded(text)), None):
            return match
        advice = f"{suggest(text, options)} A new one must be added to the column's `options` first"
        raise ScalarError(f"{quoted(text)} is not one of the column's options", advice.replace("` A", "`. A"))

    def _row(self, text: str) -> str:
        """A row may be given by its name. One that is not found is left for `check` to report."""
        return self._ids.get(text) or self._ids.get(folded(text)) or kebab(text) or text

    @cached_property
    def _ids(self) -> dict[str, str]:
        table = self.tables.get(self.type.item.target)
        rows = table.rows.values() if table else ()
        return {folded(row.title): row.id for row in reversed(list(rows))} | {row.id: row.id for row in rows}


def same_unit(written: str, unit: str) -> bool:
    return not written or written.lower().rstrip(".s") == unit.lower().rstrip(".s") != ""


def _spelled(number: Fraction, as_fraction: bool) -> str:
    text = number_text(number)
    if as_fraction and number.denominator != 1:
        return str(number)
    if "/" in text and 10**30 % number.denominator == 0:
        with localcontext(prec=60):
            return f"{Decimal(number.numerator) / number.denominator:f}"
    return text


def _structure(text: str) -> Written:
    advice = "write it as in a rule file: [a, b], {row: id, with: [words]} or {choose: 2, from: [a, b]}"
    try:
        return _as_written(parse_yaml(text))
    except Slip as error:
        raise ScalarError(f"the brackets or quotation marks in {quoted(text)} cannot be read", advice) from error


def _as_written(value: Any) -> Written:
    match value:
        case dict():
            return {key: _as_written(item) for key, item in value.items()}
        case list():
            return list(map(_as_written, value))
        case int():
            return Bare(str(value).lower())
    return cleaned(value or "")
