"""Makes ranges out of a column of single numbers: weights, or upper bounds."""

from itertools import accumulate, pairwise

from rulebinder.exchange.infer.numbers import read_number, unformatted
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field, Sheet
from rulebinder.load.scalars import ScalarError
from rulebinder.model.values import Dice, Range


def result_count(die: Dice) -> int:
    return die.high - die.low + 1


def from_single_numbers(request: Request, sheet: Sheet, field: Field, die: Dice) -> list[Range]:
    """The die often tells whether they are its results one by one, bounds or weights."""
    numbers = _whole_numbers(request, sheet, field, "roll")
    once_each = len(set(numbers)) == len(numbers)
    if len(numbers) == result_count(die) and once_each:
        return [Range(number, number) for number in numbers]
    rising = numbers == sorted(numbers)
    falling = numbers == sorted(numbers, reverse=True)
    # A rising column that starts at the lowest roll could also hold lower bounds, or lack a row.
    if rising and once_each and numbers[-1] == die.high and numbers[0] > die.low:
        request.remark(f"{quoted(field.heading)} rises to {die.high}, so it is read as upper bounds.")
        return from_bounds(request, sheet, field)
    could_be_lower_bounds = rising and once_each and numbers[0] == die.low
    look_like_weights = sum(numbers) == result_count(die) or not (rising or falling)
    if look_like_weights and not could_be_lower_bounds:
        request.remark(f"{quoted(field.heading)} cannot be a {die}'s rolls or upper bounds, so it is read as weights.")
        return from_weights(request, sheet, field)
    message = (
        f"the numbers under {quoted(field.heading)} are not the results of a {die} one by one: "
        f"they end at {numbers[-1]} and add up to {sum(numbers)}"
    )
    advice = f"use --bounds {field.place} if they are upper bounds, or --weights {field.place} if they are weights"
    raise request.failure("import-ambiguous", message, advice, sheet.lines[0], field.texts[0])


def _whole_numbers(request: Request, sheet: Sheet, field: Field, what: str) -> list[int]:
    numbers = []
    highest_faces = {"00": "100"}  # as dice show them
    if sheet.die == Dice(1, 10) and what != "weight":
        highest_faces["0"] = "10"
    for line, text in zip(sheet.lines, field.texts, strict=True):
        try:
            number = read_number(highest_faces.get(text) or _without_percent(text), request.options.decimal)
            if number.denominator != 1 or "/" in text:
                raise ScalarError(f"{quoted(text)} is not a whole number", "")
        except ScalarError as error:
            advice = f"give each row its {what} as a whole number"
            raise request.failure("import-rolls", f"this row's {what} is wrong: {error}", advice, line, text) from error
        numbers.append(int(number))
    return numbers


def _without_percent(text: str) -> str:
    digits = unformatted(text)
    return digits.removesuffix("%").strip() if digits.endswith("%") else digits


def from_weights(request: Request, sheet: Sheet, field: Field) -> list[Range]:
    weights = _whole_numbers(request, sheet, field, "weight")
    for line, weight in zip(sheet.lines, weights, strict=True):
        if weight < 1:
            message = f"a row with a weight of {weight} can never be rolled"
            raise request.failure("import-rolls", message, "give it a weight of 1 or more, or remove it", line)
    total = sum(weights)
    die = sheet.die or Dice(1, total)
    results = result_count(die)
    if total != results:
        message = f"the weights add up to {total}, but a {die} has {results} results"
        change = f"add {results - total} to" if total < results else f"take {total - results} from"
        advice = f"check them against the book and {change} them; or make it a d{total} table with --die d{total}"
        raise request.failure("import-rolls", message, advice, sheet.lines[-1], field.texts[-1])
    request.remark(f"The weights add up to {total}, so the table is rolled with a {die}.")
    tops = accumulate(weights, initial=die.low - 1)
    return [Range(below + 1, top) for below, top in pairwise(tops)]


def from_bounds(request: Request, sheet: Sheet, field: Field) -> list[Range]:
    bounds = _whole_numbers(request, sheet, field, "upper bound")
    lowest = _lowest_roll(sheet.die, bounds[0])
    ranges = []
    for line, text, bound in zip(sheet.lines, field.texts, bounds, strict=True):
        if lowest is not None and bound < lowest:
            message = f"upper bounds must rise, but this row starts at {lowest} and would end at {bound}"
            advice = "sort the rows; if these are weights, use --weights"
            raise request.failure("import-rolls", message, advice, line, text)
        ranges.append(Range(lowest, bound))
        lowest = bound + 1
    if sheet.die and bounds[-1] != sheet.die.high:
        message = f"the last upper bound is {bounds[-1]}, but a {sheet.die} goes up to {sheet.die.high}"
        raise request.failure("import-rolls", message, "correct the bound, or --die", sheet.lines[-1], field.texts[-1])
    request.remark(f"The upper bounds make the ranges {ranges[0]} to {ranges[-1]}.")
    return ranges


def _lowest_roll(die: Dice | None, first_bound: int) -> int | None:
    """None leaves the first range open below."""
    if die:
        return die.low
    return 1 if first_bound > 0 else None
