"""Works out a new column's type from its cells."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from rulebinder.exchange.cells import BLANKS, folded, read_boolean, same_unit
from rulebinder.exchange.names import title_of
from rulebinder.exchange.numbers import is_date, is_figure, is_range, measure, narrowed, read_number
from rulebinder.exchange.request import DecimalMark, Request, listed, quoted
from rulebinder.exchange.rolls import follow_on, is_digit_by_digit, is_roll, ranges_of
from rulebinder.exchange.sheet import Field, Sheet, without_unit
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.entries import Display
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, NUMBER, TEXT, Type, list_of
from rulebinder.present.notation import Bare, Written

RANGE = Type("range")
_MOST_OPTIONS = 16
_ROWS_FOR_A_PATTERN = 10
_CURRENCIES = ("$", "€", "£", "¥")


@dataclass(frozen=True)
class NewColumn:
    name: str
    type: Type
    display: Display
    hidden: bool = False

    def definition(self) -> dict[str, Written]:
        """The column as a rule file declares it."""
        item, display = self.type.item, self.display
        keys: dict[str, Written] = {
            "type": self.type.kind,
            "of": item.kind if self.type.of else "",
            "table": item.target,
            "options": list(item.options),
            "optional": Bare("true") if self.type.optional else "",
            "label": "" if display.label == title_of(self.name) else display.label,
            "unit": display.unit,
            "prefix": display.prefix,
            "signed": Bare("true") if display.signed else "",
            "hidden": Bare("true") if self.hidden else "",
        }
        return {key: value for key, value in keys.items() if value}


def infer_column(
    request: Request, sheet: Sheet, name: str, field: Field, asked: Type | None, decimal: DecimalMark | None
) -> NewColumn:
    is_list = any(isinstance(cell, tuple) for cell in field.cells)
    texts = [text for cell in field.cells for text in (cell if isinstance(cell, tuple) else (cell,)) if text]
    values = [text for text in texts if text not in BLANKS]
    if asked and not values and asked.item.kind != "text":
        message = f"{quoted(field.heading)} has only blanks, so it cannot be given a type"
        raise request.failure("import-layout", message, "fill it in, or leave it out with --skip")
    if asked:
        kind = asked
        if asked.item.kind == "choice":
            items = [item.strip() for text in values for item in re.split("[,;]", text)] if asked.of else values
            kind = list_of(_choice(request, field, items)) if asked.of else _choice(request, field, items)
    elif is_list:
        kind = list_of(_plain_type(values, decimal) or TEXT)
    else:
        kind = _type_of(request, sheet, field, values, decimal)
    blanks = ("",) if kind.kind == "text" else BLANKS
    optional = kind.kind != "list" and any(text in blanks for text in field.texts)
    # A column that is the same throughout, as an export's bookkeeping is, would only clutter the page.
    constant = len(field.cells) >= _ROWS_FOR_A_PATTERN and len(set(field.cells)) == 1
    return NewColumn(name, replace(kind, optional=optional), _display(name, field, kind, values), constant)


def _all_read(read: Callable[[str], object], values: list[str]) -> bool:
    try:
        for value in set(values):
            read(narrowed(value))
    except ScalarError:
        return False
    return bool(values)


def _plain_type(values: list[str], decimal: DecimalMark | None) -> Type | None:
    if _all_read(read_boolean, values):
        return BOOLEAN
    if _all_read(parse_dice, values):
        return DICE
    measures = [parts for value in set(values) if (parts := measure(value))]
    if not values or len(measures) < len(set(values)):
        return None
    prefix, unit = _affixes(values)
    if not all(before in ("", prefix) and same_unit(after, unit) for before, _, after in measures):
        return None
    try:
        whole = all(read_number(digits, decimal or "point").denominator == 1 for _, digits, _ in measures)
    except ScalarError:  # too large: a code, not an amount
        return None
    return INTEGER if whole else NUMBER


def _affixes(values: list[str]) -> tuple[str, str]:
    measures = [parts for value in values if (parts := measure(value))]
    return next((parts[0] for parts in measures if parts[0]), ""), next(
        (parts[2] for parts in measures if parts[2]), ""
    )


def _type_of(request: Request, sheet: Sheet, field: Field, values: list[str], decimal: DecimalMark | None) -> Type:
    undated = [value for value in values if not is_date(value)]
    figures = list(filter(is_figure, undated))
    first = field is sheet.fields[0]
    mostly_figures = (len(figures) + len(values) - len(undated)) * 2 > len(values)
    if mostly_figures and (is_roll(field) or (first and sheet.die and not any(map(is_roll, sheet.fields)))):
        return RANGE
    if kind := _plain_type(undated, decimal):
        return kind  # any date among numbers is reported when the cells are read
    if values and all(map(is_range, undated)):
        if undated != values and (undated or first):
            return RANGE
        if any(map(is_roll, sheet.fields)) and sheet.die:
            return TEXT  # a table with a die has no other range than its rolls
        ranges = ranges_of(values, hundred=True)
        if (
            ranges
            and len(values) == len(field.cells)
            and ((first and not is_digit_by_digit(field)) or follow_on(ranges))
        ):
            return RANGE
        reason = "its ranges overlap or leave holes" if ranges else "it holds dates, which may once have been ranges"
        request.remark(f"{quoted(field.heading)} is text, because {reason}.")
        return TEXT
    if _remark_on_strays(request, sheet, field, values):
        return TEXT
    kinds = set(map(folded, values))
    repeats = len(values) >= max(_ROWS_FOR_A_PATTERN, 3 * len(kinds)) and 1 < len(kinds) <= _MOST_OPTIONS
    if repeats and all(len(value) <= 30 and not re.search(r"[\n\[,;]", value) for value in values):
        return _choice(request, field, values)
    if len(kinds) <= _MOST_OPTIONS:
        _remark_on_spellings(request, field, values)
    return TEXT


def _remark_on_spellings(request: Request, field: Field, values: list[str]) -> None:
    usual: dict[str, str] = {}
    if other := next((value for value in values if usual.setdefault(folded(value), value) != value), None):
        both = f"{quoted(usual[folded(other)])} and {quoted(other)}"
        request.remark(f"{quoted(field.heading)} has both {both}: --type {field.place}=choice reads them as one.")


def _remark_on_strays(request: Request, sheet: Sheet, field: Field, values: list[str]) -> bool:
    """Says which cells keep a column from being numbers, ranges or dice."""
    tests: tuple[tuple[str, Callable[[str], object]], ...] = (
        ("a number", measure),
        ("a range", is_range),
        ("a roll of dice", lambda value: _all_read(parse_dice, [value])),
    )
    for what, test in tests:
        strays = [value for value in values if not test(value)]
        if len(strays) * 2 < len(values):
            if strays:
                reason = f"{quoted(strays[0])} on line {sheet.lines[field.texts.index(strays[0])]} is not {what}"
            else:
                units = sorted({parts[0] + parts[2] for value in values if (parts := measure(value))} - {""})
                reason = f"it mixes units: {listed(units)}" if len(units) > 1 else "its numbers are too large"
            request.remark(f"{quoted(field.heading)} is text, because {reason}.")
            return True
    return False


def _choice(request: Request, field: Field, values: list[str]) -> Type:
    options: dict[str, str] = {}
    for value, _ in Counter(filter(None, values)).most_common():
        if (usual := options.setdefault(folded(value), value)) != value:
            request.remark(f"Under {quoted(field.heading)}, {quoted(value)} is read as {quoted(usual)}.")
    return Type("choice", options=tuple(dict.fromkeys(str(options[folded(value)]) for value in values if value)))


def _display(name: str, field: Field, kind: Type, values: list[str]) -> Display:
    label, unit = without_unit(field.heading)
    if not kind.item.is_numeric:
        return Display(_label(name, field.heading))
    prefix, written_unit = _affixes(values)
    if unit in _CURRENCIES:
        prefix, unit = unit, ""
    signed = any(value.startswith("+") for value in values)
    return Display(_label(name, label), written_unit or unit, prefix, signed)


def _label(name: str, heading: str) -> str:
    """A heading in one letter case says no more than the column's name, unless it is short, as HP is."""
    if re.fullmatch(r"[a-z][a-zA-Z0-9_]*|[a-z0-9 _-]+|(?=.{4})[A-Z0-9 _]+", heading):
        return title_of(name.removesuffix("_value") if "value" not in heading.lower() else name)
    return heading
