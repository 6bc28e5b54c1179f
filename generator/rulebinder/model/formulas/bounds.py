"""The bounds of an operation's value, from those of its operands.

They may be wider than the truth, never narrower: tests/formula/test_bounds.py holds them to that.
"""

from dataclasses import replace
from math import lcm

from rulebinder import limits
from rulebinder.model.formulas.dice_shapes import plain_shape, scaled_shape, summed_shape
from rulebinder.model.formulas.extents import Extent, dice_extent, join


def none(*_: Extent) -> Extent:
    """For a value that has no size, such as a test's."""
    return Extent()


def first(operand: Extent, *_: Extent) -> Extent:
    """For a value that is the first operand, or some of its items."""
    return operand


def negate(a: Extent) -> Extent:
    return replace(a, low=-a.high, high=-a.low)


def absolute(a: Extent) -> Extent:
    return replace(a, low=max(0, a.low, -a.high), high=a.magnitude)


def add(a: Extent, b: Extent) -> Extent:
    return Extent(a.low + b.low, a.high + b.high, lcm(a.denominator, b.denominator), a.spread * b.spread)


def subtract(a: Extent, b: Extent) -> Extent:
    return add(a, negate(b))


def multiply(a: Extent, b: Extent) -> Extent:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    return Extent(min(corners), max(corners), a.denominator * b.denominator, a.spread * b.spread)


def divide(a: Extent, b: Extent) -> Extent:
    if b.low >= 1:
        low = min(a.low // b.low, a.low // b.high)
        high = max(_divide_up(a.high, b.low), _divide_up(a.high, b.high))
    else:
        high = a.magnitude * b.finest  # a divisor that is not 0 is at least 1 / finest
        low = 0 if a.low >= 0 and b.low >= 0 else -high
    if b.low == b.high:
        return Extent(low, high, a.denominator * max(1, b.magnitude), a.spread)
    return Extent(low, high, a.denominator, a.spread * b.magnitude * b.finest)


def _divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def divide_to_whole(a: Extent, b: Extent) -> Extent:
    return whole(divide(a, b))


def remainder(a: Extent, b: Extent) -> Extent:
    return replace(add(a, b), low=min(0, b.low), high=max(0, b.high))


def whole(a: Extent) -> Extent:
    """For any way of rounding, since the bounds are whole numbers already."""
    return Extent(a.low, a.high)


def least(*numbers: Extent) -> Extent:
    return replace(join(numbers), high=min(number.high for number in numbers))


def greatest(*numbers: Extent) -> Extent:
    return replace(join(numbers), low=max(number.low for number in numbers))


def clamped(number: Extent, low: Extent, high: Extent) -> Extent:
    return least(greatest(number, low), high)


def one_item(items: Extent, *default: Extent) -> Extent:
    return replace(join([items, *default]), items=0)


def total(numbers: Extent) -> Extent:
    # Past this, the power is slow to work out, and far over the limit however many more items there are.
    enough = 2 * limits.DENOMINATOR_BITS // numbers.spread.bit_length() + 1
    spread = numbers.spread ** min(numbers.items, enough)
    low, high = min(0, numbers.low * numbers.items), max(0, numbers.high * numbers.items)
    return Extent(low, high, numbers.denominator, spread)


def length(items: Extent) -> Extent:
    return Extent(0, items.items)


def listed(*items: Extent) -> Extent:
    item = join(items)
    return replace(item, items=max(item.items, len(items)))


def concatenate(a: Extent, b: Extent) -> Extent:
    return replace(join([a, b]), items=a.items + b.items)


def counted(*ends: Extent) -> Extent:
    start, stop = ends if len(ends) == 2 else (Extent(), ends[0])
    return Extent(start.low, max(start.low, stop.high - 1), items=max(0, stop.high - start.low))


def dice(count: Extent, sides: Extent, *bonus: Extent) -> Extent:
    return dice_extent(plain_shape(count.ends, sides.ends, join(bonus).ends))


def dice_added(a: Extent, b: Extent) -> Extent:
    return dice_extent(summed_shape(a.shape, b.shape))


def dice_subtracted(a: Extent, b: Extent) -> Extent:
    return dice_extent(summed_shape(a.shape, scaled_shape(b.shape, (-1, -1))))


def dice_multiplied(dice: Extent, times: Extent) -> Extent:
    return dice_extent(scaled_shape(dice.shape, times.ends))


def mean(dice: Extent) -> Extent:
    if dice.shape.is_plain:
        return Extent(dice.low, dice.high, 2)
    return Extent(dice.low, dice.high, 1, 1 << min(dice.shape.mean_bits, 2 * limits.DENOMINATOR_BITS))


def text(*parts: Extent) -> Extent:
    return Extent(characters=sum(part.characters for part in parts))
