"""The bounds of a power. Its exponent is known to be within the limit, so they are quick to work out."""

from fractions import Fraction
from math import ceil, floor

from rulebinder.model.formulas.extents import Extent, join


def whole_power(base: Extent, exponent: Extent) -> Extent:
    """A negative exponent gives no value."""
    bases = [base.low, base.high, 0] if base.low < 0 < base.high else [base.low, base.high]
    powers = [one**times for one in bases for times in _ends(max(0, exponent.low), max(0, exponent.high))]
    return Extent(min(powers), max(powers))


def fraction_power(base: Extent, exponent: Extent) -> Extent:
    found = []
    if exponent.high >= 0:
        size = whole_power(base, exponent)
        found.append(Extent(size.low, size.high, base.denominator**exponent.high, base.spread**exponent.high))
    if exponent.low < 0:
        times = -exponent.low
        high = 1 if base.low >= 1 else base.finest**times  # a base that is not 0 is at least 1 / finest
        largest_numerator = max(1, base.magnitude * base.finest)
        found.append(Extent(0 if base.low >= 0 else -high, high, 1, largest_numerator**times))
    return join(found)


def known_power(base: Fraction, exponent: Extent) -> Extent:
    """An extent would say only that 1.1 lies from 1 to 2, which is of no use for `1.1 ** 60`. The base is not 0."""
    powers = [base**times for times in _ends(exponent.low, exponent.high)]
    denominator = base.denominator ** max(0, exponent.high) * abs(base.numerator) ** max(0, -exponent.low)
    return Extent(floor(min(powers)), ceil(max(powers)), denominator)


def _ends(low: int, high: int) -> set[int]:
    """The least and greatest exponents, both odd and even: the extremes of a power lie among them."""
    return {low, min(low + 1, high), max(high - 1, low), high}
