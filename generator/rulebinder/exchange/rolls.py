"""Turns the ways in which people write a table's rolls into one column of ranges."""

import re
from dataclasses import replace
from itertools import pairwise

from rulebinder.exchange.numbers import is_date, is_number, is_range, narrowed
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.exchange.weights import from_bounds, from_single_numbers, from_weights
from rulebinder.load.scalars import ScalarError, parse_dice, parse_range
from rulebinder.model.values import Dice, Range
from rulebinder.present.notation import Bare

ROLL = "Roll"
_USUAL_DICE = (4, 6, 8, 10, 12, 20, 30, 100)
_ENDS = (("min", "max"), ("low", "high"), ("from", "to"), ("floor", "ceiling"), ("roll_min", "roll_max"))
_DATE_SERIALS = range(36_000, 60_000)


def with_rolls(request: Request, sheet: Sheet, die: Dice | None, taken: set[str]) -> Sheet:
    """`die` and `taken` are the die and the column names of the table, if it exists."""
    options = request.options
    sheet = replace(sheet, die=options.die or die)
    if options.weights:
        ranges = from_weights(request, sheet, field := sheet.find(request, options.weights))
        return replace(_with_ranges(sheet, [field], ranges), die=sheet.die or Dice(1, ranges[-1].high or 1))
    if options.bounds:
        field = sheet.find(request, options.bounds)
        return _with_ranges(sheet, [field], from_bounds(request, sheet, field))
    sheet = _found(request, sheet, taken)
    fields = (_respelled(request, field, sheet.die) if is_roll(field) else field for field in sheet.fields)
    return replace(sheet, fields=tuple(fields))


def _found(request: Request, sheet: Sheet, taken: set[str]) -> Sheet:
    free = {field.key: field for field in sheet.fields if field.key not in taken}
    for low, high in _ENDS:
        if low in free and high in free and (ranges := _joined(sheet, free[low].texts, free[high].texts)):
            request.remark(f"{quoted(free[low].heading)} and {quoted(free[high].heading)} make one range.")
            return _with_ranges(sheet, [free[low], free[high]], ranges)
    for field in free.values():
        if all(isinstance(cell, tuple) and len(cell) == 2 for cell in field.cells) and field.key in ("range", "roll"):
            lows, highs = map(list, zip(*field.cells, strict=True))
            if ranges := _joined(sheet, lows, highs):
                return _with_ranges(sheet, [field], ranges)
        if named := _die_named(field):
            return replace(_renamed(sheet, field), die=sheet.die or named)
    first = sheet.fields[0]
    if (die := request.options.die) and not any(map(is_roll, sheet.fields[1:])):
        if all(is_number(text.removesuffix("%")) for text in first.texts):
            if first.key not in taken - {"roll"} and not any(map(_has_spans, sheet.fields)):
                return _with_ranges(sheet, [first], from_single_numbers(request, sheet, first, die))
        elif not (is_roll(first) or any(map(_has_spans, sheet.fields))) and len(sheet.lines) == die.high - die.low + 1:
            request.remark(f"There is no column of rolls, so the rows are numbered from {die.low} to {die.high}.")
            return _with_ranges(sheet, [], [Range(roll, roll) for roll in range(die.low, die.high + 1)])
    if not sheet.headed and (_has_spans(first) or (sheet.die and all(map(is_range, first.texts)))):
        return _renamed(sheet, first)
    return sheet


def _respelled(request: Request, field: Field, die: Dice | None) -> Field:
    """Among rolls, `6-` is 6 or less and a d10's `0` is 10. Were that wrong, the ranges would overlap."""

    def plain(text: str) -> str:
        if match := re.fullmatch(r"([0-9]{1,9}) ?-|< ?([0-9]{1,9})|> ?([0-9]{1,9})", narrowed(text)):
            at_most, below, above = match.groups()
            return f"{int(above) + 1}+" if above else f"..{at_most or int(below) - 1}"
        return re.sub(r"^([1-9] ?[-–] ?)?0$", r"\g<1>10", text) if die == Dice(1, 10) else text

    changes = {text: plain(text) for text in field.texts if plain(text) != text}
    if not changes or not all(is_range(changes.get(text, text)) for text in field.texts):
        return field
    old, new = next(iter(changes.items()))
    request.remark(f"The roll {quoted(old)} is read as {quoted(new)}.")
    return replace(field, cells=tuple(changes.get(text, text) for text in field.texts))


def is_digit_by_digit(field: Field) -> bool:
    """A d66 is two d6, for tens and for ones, so its rolls have holes."""
    return field.key in ("d66", "d666", "d88") and not any(re.match("0*1(?![0-9])", text) for text in field.texts)


def is_roll(field: Field) -> bool:
    return field.key in ("roll", "die", "die_roll", "dice_roll")


def ranges_of(texts: list[str], hundred: bool) -> list[Range] | None:
    try:
        return [parse_range(narrowed(text), hundred) for text in texts]
    except ScalarError:
        return None


def follow_on(ranges: list[Range]) -> bool:
    """Whether, in some order, each range starts where the last one ended."""
    ordered = sorted(ranges, key=lambda span: (span.low is not None, span.low or 0))
    return all(before.high is not None and before.high + 1 == after.low for before, after in pairwise(ordered))


def die_covered(ranges: list[Range]) -> Dice | None:
    ends = [end for span in ranges for end in (span.low, span.high)]
    known = [end for end in ends if end is not None]
    return Dice(1, max(known)) if known == ends and min(known) == 1 and max(known) in _USUAL_DICE else None


def is_date_serial(text: str, others: list[str]) -> bool:
    """A date that has lost its format is a count of days: a lone 45,000 among small numbers."""
    if not re.fullmatch("[0-9]{5}", text) or int(text) not in _DATE_SERIALS:
        return False
    return not any(re.search("[0-9]{4}", other) for other in others if not re.fullmatch("[3-5][0-9]{4}", other))


def _has_spans(field: Field) -> bool:
    figures = [text for text in field.texts if is_range(text) or is_date(text)]
    return len(figures) * 2 > len(field.cells) and not all(map(is_number, figures))


def _die_named(field: Field) -> Dice | None:
    """A column of rolls is often headed by its die: `d20`, `Roll (2d6)`."""
    match = re.fullmatch(r"(?:roll ?)?\(?([0-9]*d(?:[0-9]+|%))\)?(?: roll)?", field.heading.lower())
    if not match or is_digit_by_digit(field) or not any(is_range(text) or is_date(text) for text in field.texts):
        return None
    try:
        return parse_dice(match[1])
    except ScalarError:
        return None


def _renamed(sheet: Sheet, field: Field) -> Sheet:
    fields = (replace(other, heading=ROLL) if other is field else other for other in sheet.fields)
    return replace(sheet, fields=tuple(fields))


def _with_ranges(sheet: Sheet, sources: list[Field], ranges: list[Range]) -> Sheet:
    rolls = Field(ROLL, tuple(map(Bare, ranges)), sources[0].place if sources else 0)
    return replace(sheet, fields=(rolls, *(field for field in sheet.fields if field not in sources)))


def _joined(sheet: Sheet, lows: list[str], highs: list[str]) -> list[Range] | None:
    ranges = ranges_of([f"{low}..{high}" for low, high in zip(lows, highs, strict=True)], hundred=True)
    return ranges if ranges and (sheet.die or (len(ranges) > 1 and follow_on(ranges))) else None
