"""Turns the ways in which people write a table's rolls into one column of ranges."""

import re
from dataclasses import replace

from rulebinder.exchange.infer.numbers import is_date, is_number, is_range, narrowed, range_text, unformatted
from rulebinder.exchange.infer.ranges import ROLL, follow_on, is_digit_by_digit, is_roll, ranges_of
from rulebinder.exchange.infer.weights import from_bounds, from_single_numbers, from_weights, result_count
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.tables import Table
from rulebinder.model.values import Dice, Range
from rulebinder.present.notation import Bare

_END_HEADINGS = (("min", "max"), ("low", "high"), ("from", "to"), ("floor", "ceiling"), ("roll_min", "roll_max"))
_DIE_HEADING = re.compile(r"(?:roll ?)?\(?([0-9]*d(?:[0-9]+|%))\)?(?: roll)?")
_AT_MOST = re.compile(r"([0-9]{1,9}) ?-")
_BELOW = re.compile(r"< ?([0-9]{1,9})")
_ABOVE = re.compile(r"> ?([0-9]{1,9})")
_ENDS_IN_ZERO = re.compile(r"([1-9] ?[-–] ?)?0")


def with_rolls(request: Request, sheet: Sheet, table: Table | None) -> Sheet:
    """`table` is the one that is to be updated, if it exists."""
    options = request.options
    die = options.die or (table.die if table else None)
    sheet = replace(sheet, die=die)
    if options.weights:
        field = sheet.find(request, options.weights)
        ranges = from_weights(request, sheet, field)
        return replace(_with_ranges(sheet, [field], ranges), die=die or Dice(1, ranges[-1].high or 1))
    if options.bounds:
        field = sheet.find(request, options.bounds)
        return _with_ranges(sheet, [field], from_bounds(request, sheet, field))
    sheet = _with_found_rolls(request, sheet, taken=set(table.columns) if table else set())
    return sheet.with_fields(
        _respelled(request, field, sheet.die) if is_roll(field) else field for field in sheet.fields
    )


def _with_found_rolls(request: Request, sheet: Sheet, taken: set[str]) -> Sheet:
    """`taken` are the names of the columns that the table already has."""
    free = {field.key: field for field in sheet.fields if field.key not in taken}
    found = _from_two_columns(request, sheet, free) or _from_one_column(sheet, free) or _from_die(request, sheet, taken)
    if found:
        return found
    first = sheet.fields[0]
    starts_with_rolls = _has_spans(first) or (sheet.die and all(map(is_range, first.texts)))
    if starts_with_rolls and not sheet.has_headings:
        return _headed_as_rolls(sheet, first)
    return sheet


def _from_two_columns(request: Request, sheet: Sheet, free: dict[str, Field]) -> Sheet | None:
    for low_heading, high_heading in _END_HEADINGS:
        if low_heading not in free or high_heading not in free:
            continue
        low, high = free[low_heading], free[high_heading]
        if ranges := _joined(sheet, list(zip(low.texts, high.texts, strict=True))):
            request.remark(f"{quoted(low.heading)} and {quoted(high.heading)} make one range.")
            return _with_ranges(sheet, [low, high], ranges)
    return None


def _from_one_column(sheet: Sheet, free: dict[str, Field]) -> Sheet | None:
    """A column of pairs such as `[1, 3]`, or one that is headed by its die."""
    for field in free.values():
        pairs = [(cell[0], cell[1]) for cell in field.cells if isinstance(cell, tuple) and len(cell) == 2]
        holds_pairs = field.key in ("range", "roll") and len(pairs) == len(field.cells)
        if holds_pairs and (ranges := _joined(sheet, pairs)):
            return _with_ranges(sheet, [field], ranges)
        if die := _die_in_heading(field):
            return replace(_headed_as_rolls(sheet, field), die=sheet.die or die)
    return None


def _from_die(request: Request, sheet: Sheet, taken: set[str]) -> Sheet | None:
    """With `--die` and no ranges, a first column of numbers gives the rolls; failing that, the rows are numbered."""
    die = request.options.die
    first, *others = sheet.fields
    if die is None or any(map(is_roll, others)) or any(map(_has_spans, sheet.fields)):
        return None
    if all(is_number(unformatted(text).removesuffix("%")) for text in first.texts):
        if first.key in taken and first.key != "roll":
            return None
        return _with_ranges(sheet, [first], from_single_numbers(request, sheet, first, die))
    if not is_roll(first) and len(sheet.lines) == result_count(die):
        request.remark(f"There is no column of rolls, so the rows are numbered from {die.low} to {die.high}.")
        return _with_ranges(sheet, [], [Range(roll, roll) for roll in range(die.low, die.high + 1)])
    return None


def _respelled(request: Request, field: Field, die: Dice | None) -> Field:
    cells = [_plain_roll(text, die) for text in field.texts]
    changes = [(old, new) for old, new in zip(field.texts, cells, strict=True) if old != new]
    if not changes or not all(map(is_range, cells)):
        return field
    old, new = changes[0]
    request.remark(f"The roll {quoted(old)} is read as {quoted(new)}.")
    return replace(field, cells=tuple(cells))


def _plain_roll(text: str, die: Dice | None) -> str:
    """Among rolls, `6-` is 6 or less and a d10's `0` is 10. Were that wrong, the ranges would overlap."""
    plain = narrowed(text)
    if match := _AT_MOST.fullmatch(plain):
        return f"..{match[1]}"
    if match := _BELOW.fullmatch(plain):
        return f"..{int(match[1]) - 1}"
    if match := _ABOVE.fullmatch(plain):
        return f"{int(match[1]) + 1}+"
    if die == Dice(1, 10) and _ENDS_IN_ZERO.fullmatch(text):
        return text.removesuffix("0") + "10"
    return text


def _has_spans(field: Field) -> bool:
    figures = [text for text in field.texts if is_range(text) or is_date(text)]
    return len(figures) * 2 > len(field.cells) and not all(map(is_number, figures))


def _die_in_heading(field: Field) -> Dice | None:
    """A column of rolls is often headed by its die: `d20`, `Roll (2d6)`."""
    match = _DIE_HEADING.fullmatch(field.heading.lower())
    if not match or is_digit_by_digit(field) or not any(is_range(text) or is_date(text) for text in field.texts):
        return None
    try:
        return parse_dice(match[1])
    except ScalarError:
        return None


def _headed_as_rolls(sheet: Sheet, rolls: Field) -> Sheet:
    return sheet.with_fields(replace(field, heading=ROLL) if field is rolls else field for field in sheet.fields)


def _with_ranges(sheet: Sheet, sources: list[Field], ranges: list[Range]) -> Sheet:
    """The sheet with a first column of rolls, in place of those that they came from."""
    rolls = Field(ROLL, tuple(map(Bare, ranges)), sources[0].place if sources else 0)
    return sheet.with_fields([rolls, *(field for field in sheet.fields if field not in sources)])


def _joined(sheet: Sheet, ends: list[tuple[str, str]]) -> list[Range] | None:
    """Without a die, pairs of numbers are rolls only if they follow on from one another."""
    ranges = ranges_of([f"{range_text(low)}..{range_text(high)}" for low, high in ends], hundred=True)
    if ranges and (sheet.die or (len(ranges) > 1 and follow_on(ranges))):
        return ranges
    return None
