"""Works out a new column's type, label and unit from its cells."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rulebinder.exchange.draft import NewColumn
from rulebinder.exchange.infer.amounts import measures_of, prefix_and_unit, why_not_amounts
from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.infer.kinds import column_kind
from rulebinder.exchange.infer.numbers import is_date, is_dice, is_figure, is_range, measure, read_number
from rulebinder.exchange.infer.rolling.ranges import die_covered, follow_on, is_digit_by_digit, is_roll, ranges_of
from rulebinder.exchange.infer.values import folded, read_boolean
from rulebinder.exchange.names import title_of
from rulebinder.exchange.request import DecimalMark, Request, listed, quoted
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.load.scalars import ScalarError
from rulebinder.model.entries import Display
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, NUMBER, TEXT, Type, list_of

RANGE = Type("range")
_MOST_OPTIONS = 16
_LONGEST_OPTION = 30
_ROWS_FOR_A_PATTERN = 10
_ROWS_FOR_EACH_OPTION = 3
_CURRENCIES = ("$", "€", "£", "¥")
# A heading in one letter case says no more than the column's name, unless it is short, as HP is.
_PLAIN_HEADING = re.compile(r"[a-z][a-zA-Z0-9_]*|[a-z0-9 _-]+|(?=.{4})[A-Z0-9 _]+")


def infer_column(
    request: Request, sheet: Sheet, name: str, field: Field, asked: Type | None, decimal: DecimalMark | None
) -> NewColumn:
    values = _values(field)
    if asked:
        found = _asked_type(request, field, values, asked)
    elif any(isinstance(cell, tuple) for cell in field.cells):
        found = list_of(_plain_type(field, values, decimal) or TEXT)
    else:
        found = _type_of(request, sheet, field, values, decimal)
    found = replace(found, optional=_has_blanks(field, found))
    # A column that is the same throughout, as an export's bookkeeping is, would only clutter the page.
    is_constant = len(field.cells) >= _ROWS_FOR_A_PATTERN and len(set(field.cells)) == 1
    display = _display(name, field, found, values)
    _remark_on_guesses(request, field, found, display)
    return NewColumn(name, found, display, hidden=is_constant)


def _values(field: Field) -> list[str]:
    """The cells and the items of lists, without the blanks."""
    texts: list[str] = []
    for cell in field.cells:
        texts += cell if isinstance(cell, tuple) else [cell]
    return [text for text in texts if text not in BLANKS]


def _has_blanks(field: Field, type: Type) -> bool:
    if type.of:  # an empty list is a list
        return False
    if column_kind(type.kind).is_prose:
        return "" in field.texts
    return any(text in BLANKS for text in field.texts)


def _remark_on_guesses(request: Request, field: Field, type: Type, display: Display) -> None:
    under = f"Under {quoted(field.heading)}"
    blanks = [text for text in dict.fromkeys(field.texts) if text and text in BLANKS]
    if blanks and not column_kind(type.kind).is_prose:
        request.remark(f"{under}, a cell with {listed(blanks)} is read as empty.")
    if type.item.is_numeric and not field.unit and (unit := display.unit or display.prefix.strip()):
        bare = [found.digits for found in measures_of(_values(field)) if not found.prefix and not found.unit]
        if bare:
            request.remark(f"{under}, {quoted(bare[0])} has no unit, and is taken to be in {unit} like the others.")


def _asked_type(request: Request, field: Field, values: list[str], asked: Type) -> Type:
    if not values and not column_kind(asked.item.kind).is_prose:
        message = f"{quoted(field.heading)} has only blanks, so it cannot be given a type"
        raise request.failure("import-layout", message, "fill it in, or leave it out with --skip")
    if asked.item.kind != "choice":
        return asked
    if asked.of:
        items = [item.strip() for value in values for item in re.split("[,;]", value)]
        return list_of(_choice(request, field, [item for item in items if item]))
    return _choice(request, field, values)


def _type_of(request: Request, sheet: Sheet, field: Field, values: list[str], decimal: DecimalMark | None) -> Type:
    # A date among numbers or ranges was once one of them. It is reported when the cells are read.
    undated = [value for value in values if not is_date(value)]
    if _holds_rolls(sheet, field, values):
        return RANGE
    if found := _plain_type(field, undated, decimal):
        return found
    if values and all(map(is_range, undated)):
        return _type_of_ranges(request, sheet, field, values)
    if reason := _why_text(sheet, field, values):
        request.remark(f"{quoted(field.heading)} is text, because {reason}.")
        return TEXT
    if _are_keywords(values):
        return _choice(request, field, values)
    _remark_on_spellings(request, field, values)
    return TEXT


def _holds_rolls(sheet: Sheet, field: Field, values: list[str]) -> bool:
    figures = [value for value in values if is_date(value) or is_figure(value)]
    if len(figures) * 2 <= len(values):
        return False
    if any(map(is_roll, sheet.fields)):
        return is_roll(field)
    return sheet.die is not None and field is sheet.fields[0]


def _is_boolean(value: str) -> bool:
    try:
        read_boolean(value)
    except ScalarError:
        return False
    return True


def _plain_type(field: Field, values: list[str], decimal: DecimalMark | None) -> Type | None:
    """Boolean, dice, integer or number, if every value is one."""
    distinct = list(dict.fromkeys(values))
    if not distinct:
        return None
    if all(map(_is_boolean, distinct)):
        return BOOLEAN
    if all(map(is_dice, distinct)):
        return DICE
    measures = measures_of(distinct)
    if len(measures) < len(distinct) or why_not_amounts(field, distinct):
        return None
    try:
        are_whole = all(read_number(found.digits, decimal or "point").denominator == 1 for found in measures)
    except ScalarError:
        return None
    return INTEGER if are_whole else NUMBER


def _type_of_ranges(request: Request, sheet: Sheet, field: Field, values: list[str]) -> Type:
    """Ranges, or dates that may have been ranges, make a range column if rows can be looked up by them."""
    is_first = field is sheet.fields[0]
    dates = [value for value in values if is_date(value)]
    if dates and (is_first or len(dates) < len(values)):
        return RANGE
    if sheet.die and any(map(is_roll, sheet.fields)):
        return TEXT  # a table with a die has no other range than its rolls
    ranges = ranges_of(values, hundred=True)
    if ranges is None:
        request.remark(f"{quoted(field.heading)} is text, because it holds dates, which may once have been ranges.")
        return TEXT
    is_key = follow_on(ranges) or (is_first and not is_digit_by_digit(field))
    if is_key and len(values) == len(field.cells):
        return RANGE
    if follow_on(ranges) and die_covered(ranges):  # as in a column for one terrain, which not every beast lives in
        return RANGE
    request.remark(f"{quoted(field.heading)} is text, because its ranges overlap or leave holes.")
    return TEXT


def _why_text(sheet: Sheet, field: Field, values: list[str]) -> str | None:
    """What keeps a column from being numbers, ranges or dice, if most of it is."""
    tests: dict[str, Callable[[str], object]] = {"a number": measure, "a range": is_range, "a roll of dice": is_dice}
    for what, test in tests.items():
        strays = [value for value in values if not test(value)]
        if len(strays) * 2 >= len(values):
            continue
        if strays:
            line = sheet.lines[field.texts.index(strays[0])]
            is_constant_roll = test is is_dice and all(map(str.isdigit, strays))
            advice = f": --type {field.place}=dice takes it as one that never varies" if is_constant_roll else ""
            return f"{quoted(strays[0])} on line {line} is not {what}{advice}"
        return why_not_amounts(field, values) if test is measure else None
    return None


def _are_keywords(values: list[str]) -> bool:
    """Whether a few short words are used over and over."""
    options = len(set(map(folded, values)))
    if not 1 < options <= _MOST_OPTIONS or len(values) < max(_ROWS_FOR_A_PATTERN, _ROWS_FOR_EACH_OPTION * options):
        return False
    return all(len(value) <= _LONGEST_OPTION and not re.search(r"[\n\[,;]", value) for value in values)


def _remark_on_spellings(request: Request, field: Field, values: list[str]) -> None:
    if len(set(map(folded, values))) > _MOST_OPTIONS:
        return
    first_spellings: dict[str, str] = {}
    for value in values:
        first = first_spellings.setdefault(folded(value), value)
        if first != value:
            both = f"{quoted(first)} and {quoted(value)}"
            request.remark(f"{quoted(field.heading)} has both {both}: --type {field.place}=choice reads them as one.")
            return


def _choice(request: Request, field: Field, values: list[str]) -> Type:
    """The options come in the file's order, each in its commonest spelling."""
    usual_spellings: dict[str, str] = {}
    for value, _ in Counter(values).most_common():
        usual = usual_spellings.setdefault(folded(value), str(value))
        if usual != value:
            request.remark(f"Under {quoted(field.heading)}, {quoted(value)} is read as {quoted(usual)}.")
    options = dict.fromkeys(usual_spellings[folded(value)] for value in values)
    return Type("choice", options=tuple(options))


def _display(name: str, field: Field, type: Type, values: list[str]) -> Display:
    if not type.item.is_numeric:
        return Display(_label(name, field.heading))
    prefix, unit = prefix_and_unit(measures_of(values))
    if field.unit in _CURRENCIES:
        prefix = field.unit
    elif not unit:
        unit = field.unit
    signed = any(found.digits.startswith("+") for found in measures_of(values))
    return Display(_label(name, field.label), unit, prefix, signed)


def _label(name: str, heading: str) -> str:
    if not (heading[:1].isalpha() and _PLAIN_HEADING.fullmatch(heading)):
        return heading
    if "value" not in heading.lower():  # it was added to a name that cannot be used
        name = name.removesuffix("_value")
    return title_of(name)
