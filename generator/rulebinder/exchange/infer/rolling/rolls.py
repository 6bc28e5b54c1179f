"""Turns the ways in which people write a table's rolls into one column of ranges."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.infer.numbers import is_date, is_number, is_range, narrowed, range_text, unformatted
from rulebinder.exchange.infer.rolling.ranges import ROLL, follow_on, is_digit_by_digit, is_roll, ranges_of
from rulebinder.exchange.infer.rolling.weights import from_bounds, from_single_numbers, from_weights, result_count
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.load.scalars import ScalarError, parse_dice
from rulebinder.model.tables import Table
from rulebinder.model.values import Dice, Range
from rulebinder.present.notation import Bare

_END_HEADINGS = (("min", "max"), ("low", "high"), ("from", "to"), ("floor", "ceiling"), ("roll_min", "roll_max"))
_DIE_HEADING = re.compile(r"(?:roll ?|dice: ?)?\(?([0-9]*d(?:[0-9]+|%)(?: ?\+ ?[0-9]*d[0-9]+)*)%?\)?(?: roll)?")
_AT_MOST = re.compile(r"([0-9]{1,9}) ?-")
_BELOW = re.compile(r"< ?([0-9]{1,9})")
_ABOVE = re.compile(r"> ?([0-9]{1,9})")
_ENDS_IN_ZERO = re.compile(r"([0-9]?[1-9]0? ?[-–] ?)?0")
_MARKED_WITH_ZERO = {9: Dice(1, 10), 99: Dice(1, 100)}  # by their highest other result


def with_rolls(request: Request, sheet: Sheet, table: Table | None, *, reads_digits: bool) -> Sheet:
    """`table` is the one that is to be updated, if it exists."""
    options = request.options
    die = options.die or _stated_die(request, sheet) or (table.die if table else None)
    sheet = replace(sheet, die=die)
    if sheet.about.columns:
        return sheet
    if options.weights:
        field = sheet.find(request, options.weights)
        ranges = from_weights(request, sheet, field)
        return replace(_with_ranges(sheet, [field], ranges), die=die or Dice(1, ranges[-1].high or 1))
    if options.bounds:
        field = sheet.find(request, options.bounds)
        return _with_ranges(sheet, [field], from_bounds(request, sheet, field))
    sheet = _with_found_rolls(request, sheet, set(table.columns) if table else set(), reads_digits)
    return sheet.with_fields(
        _respelled(request, field, sheet.die) if is_roll(field) else field for field in sheet.fields
    )


def _stated_die(request: Request, sheet: Sheet) -> Dice | None:
    written = sheet.about.die
    try:
        return parse_dice(written) if written else None
    except ScalarError as error:
        message = f"the table is rolled with {quoted(written)}, which cannot be carried"
        advice = "give its die with --die, such as --die d20; a modifier can be added to any roll"
        raise request.failure("import-rolls", message, advice, sheet.lines[0]) from error


def _with_found_rolls(request: Request, sheet: Sheet, taken: set[str], reads_digits: bool) -> Sheet:
    """`taken` are the names of the columns that the table already has."""
    free = {field.key: field for field in sheet.fields if field.key not in taken}
    found = _from_two_columns(request, sheet, free) or _from_one_column(sheet, free, reads_digits)
    found = found or _from_die(request, sheet, taken) or _from_list(request, sheet)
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


def _from_one_column(sheet: Sheet, free: dict[str, Field], reads_digits: bool) -> Sheet | None:
    """A column of pairs such as `[1, 3]`, or one that is headed by its die."""
    for field in free.values():
        pairs = [(cell[0], cell[1]) for cell in field.cells if isinstance(cell, tuple) and len(cell) == 2]
        holds_pairs = field.key in ("range", "roll") and len(pairs) == len(field.cells)
        if holds_pairs and (ranges := _joined(sheet, pairs)):
            return _with_ranges(sheet, [field], ranges)
        if die := _die_in_heading(field, reads_digits):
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
        return _numbered(request, sheet, die)
    return None


def _from_list(request: Request, sheet: Sheet) -> Sheet | None:
    """A list with no numbers has one row for each result of its die."""
    count = len(sheet.lines)
    if not sheet.about.is_list or count < 2 or any(is_roll(field) or _has_spans(field) for field in sheet.fields):
        return None
    die = sheet.die or Dice(1, count)
    if result_count(die) != count:
        message = f"the list has {count} entries, but a {die} has {result_count(die)} results"
        raise request.failure("import-rolls", message, "put its rolls, such as 1-3, before each entry", sheet.lines[0])
    return replace(_numbered(request, sheet, die), die=die)


def _numbered(request: Request, sheet: Sheet, die: Dice) -> Sheet:
    request.remark(f"There is no column of rolls, so the rows are numbered from {die.low} to {die.high}.")
    return _with_ranges(sheet, [], [Range(roll, roll) for roll in range(die.low, die.high + 1)])


def _die_marked_with_zero(field: Field) -> Dice | None:
    """Rolls that go up to 9 or 99, and then end in 0."""
    *others, last = field.texts
    ranges = ranges_of(others, hundred=False) if last == "0" else None
    return _MARKED_WITH_ZERO.get(ranges[-1].high or 0) if ranges and ranges[0].low == 1 else None


def _respelled(request: Request, field: Field, die: Dice | None) -> Field:
    die = die or _die_marked_with_zero(field)
    cells = [_plain_roll(text, die) for text in field.texts]
    changes = [(old, new) for old, new in zip(field.texts, cells, strict=True) if old != new]
    if not changes or not all(is_range(cell) for cell in cells if cell not in BLANKS):
        return field
    old, new = changes[0]
    request.remark(f"The roll {quoted(old)} is read as {quoted(new)}.")
    return replace(field, cells=tuple(cells))


def _plain_roll(text: str, die: Dice | None) -> str:
    """Among rolls, `6-` is 6 or less, and `0` is a d10's or d100's highest. Were that wrong, they would overlap."""
    plain = narrowed(text)
    if match := _AT_MOST.fullmatch(plain):
        return f"..{match[1]}"
    if match := _BELOW.fullmatch(plain):
        return f"..{int(match[1]) - 1}"
    if match := _ABOVE.fullmatch(plain):
        return f"{int(match[1]) + 1}+"
    if die and die in _MARKED_WITH_ZERO.values() and _ENDS_IN_ZERO.fullmatch(text):
        return text.removesuffix("0") + str(die.high)
    return text


def _has_spans(field: Field) -> bool:
    figures = [text for text in field.texts if is_range(text) or is_date(text)]
    return len(figures) * 2 > len(field.cells) and not all(map(is_number, figures))


def _die_in_heading(field: Field, reads_digits: bool) -> Dice | None:
    """A column of rolls is often headed by its die: `d20`, `Roll (2d6)`."""
    match = _DIE_HEADING.fullmatch(field.heading.lower())
    if not match or not any(is_range(text) or is_date(text) for text in field.texts):
        return None
    has_digits = is_digit_by_digit(field)
    if has_digits and not (reads_digits and "66" in match[1]):
        return None
    try:
        return parse_dice(match[1].removeprefix("1") if has_digits else match[1], has_digits)
    except ScalarError:
        return None


def _headed_as_rolls(sheet: Sheet, rolls: Field) -> Sheet:
    return sheet.with_fields(replace(field, heading=ROLL) if field is rolls else field for field in sheet.fields)


def _with_ranges(sheet: Sheet, sources: list[Field], ranges: Sequence[Range | None]) -> Sheet:
    """The sheet with a first column of rolls, in place of those that they came from."""
    rolls = Field(ROLL, tuple(Bare(span or "") for span in ranges), sources[0].place if sources else 0)
    return sheet.with_fields([rolls, *(field for field in sheet.fields if field not in sources)])


def _joined(sheet: Sheet, ends: list[tuple[str, str]]) -> list[Range | None] | None:
    """Without a die, pairs of numbers are rolls only if they follow on. A row with neither end cannot be rolled."""
    written = [f"{range_text(low)}..{range_text(high)}" for low, high in ends if low or high]
    ranges = ranges_of(written, hundred=True)
    if not ranges or not (sheet.die or (len(ranges) > 1 and follow_on(ranges))):
        return None
    given = iter(ranges)
    return [next(given) if low or high else None for low, high in ends]
