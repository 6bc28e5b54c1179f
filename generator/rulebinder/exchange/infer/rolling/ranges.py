"""What can be told of a column of ranges: whether it holds rolls, whether it has holes, which die it covers."""

import re
from itertools import pairwise

from rulebinder.exchange.infer.numbers import range_text
from rulebinder.exchange.sheet import Field
from rulebinder.load.scalars import ScalarError, parse_range
from rulebinder.model.values import Dice, Range

ROLL = "Roll"
_USUAL_DICE = (4, 6, 8, 10, 12, 20, 30, 100)
_DATE_SERIALS = range(36_000, 60_000)


def is_roll(field: Field) -> bool:
    return field.key in ("roll", "die", "die_roll", "dice_roll")


def is_digit_by_digit(field: Field) -> bool:
    """A d66 is two d6, for tens and for ones, so its rolls have holes and none of them is 1."""
    is_headed_so = field.key.removeprefix("dice_").removeprefix("1") in ("d66", "d666", "d88")
    return is_headed_so and not any(re.match("0*1(?![0-9])", text) for text in field.texts)


def ranges_of(texts: list[str], hundred: bool) -> list[Range] | None:
    try:
        return [parse_range(range_text(text), hundred) for text in texts]
    except ScalarError:
        return None


def follow_on(ranges: list[Range]) -> bool:
    """Whether, in some order, each range starts where the last one ended."""
    ordered = sorted(ranges, key=lambda span: (span.low is not None, span.low or 0))
    return all(before.high is not None and before.high + 1 == after.low for before, after in pairwise(ordered))


def die_covered(ranges: list[Range]) -> Dice | None:
    ends: list[int] = []
    for span in ranges:
        if span.low is None or span.high is None:
            return None
        ends += [span.low, span.high]
    return Dice(1, max(ends)) if min(ends) == 1 and max(ends) in _USUAL_DICE else None


def is_date_serial(text: str, field: Field) -> bool:
    """A date that has lost its format is a count of days: a lone 45,000 among small numbers."""
    if not re.fullmatch("[0-9]{5}", text) or int(text) not in _DATE_SERIALS:
        return False
    others = [other for other in field.texts if not re.fullmatch("[3-5][0-9]{4}", other)]
    return not any(re.search("[0-9]{4}", other) for other in others)
