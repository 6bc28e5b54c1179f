"""Exact arithmetic on unknown numbers. Each is a ratio of whole numbers, so the solver needs no other kind."""

from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from rulebinder import limits
from rulebinder.prove.terms import Terms, Test, Whole, high, low


@dataclass(frozen=True, slots=True)
class Ratio:
    above: Whole
    below: Whole = 1
    """It is never under 1, and is 1 wherever a formula's type is a whole number."""


def known(number: int | Fraction) -> Ratio:
    return Ratio(number.numerator, number.denominator)


def _words(number: Ratio) -> int:
    """The length of its bounds, which powers of powers would make too long to work with."""
    return max(-low(number.above), high(number.above), high(number.below)).bit_length() // 64


class Numbers:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def _aligned(self, a: Ratio, b: Ratio) -> tuple[Whole, Whole, Whole]:
        """Both numerators over a common denominator, and that denominator."""
        times = self.terms.multiply
        if a.below == b.below:
            return a.above, b.above, a.below
        if isinstance(a.below, int) and isinstance(b.below, int):
            common = lcm(a.below, b.below)
            return times(a.above, common // a.below), times(b.above, common // b.below), common
        return times(a.above, b.below), times(b.above, a.below), times(a.below, b.below)

    def add(self, a: Ratio, b: Ratio) -> Ratio:
        first, second, below = self._aligned(a, b)
        return Ratio(self.terms.add(first, second), below)

    def negate(self, a: Ratio) -> Ratio:
        return Ratio(self.terms.multiply(-1, a.above), a.below)

    def subtract(self, a: Ratio, b: Ratio) -> Ratio:
        return self.add(a, self.negate(b))

    def multiply(self, a: Ratio, b: Ratio) -> Ratio:
        return Ratio(self.terms.multiply(a.above, b.above), self.terms.multiply(a.below, b.below))

    def divide(self, a: Ratio, b: Ratio) -> Ratio:
        """A run that divides by 0 ends there, so any value will do for it."""
        sign = self.terms.choose(self.terms.at_most(0, b.above), 1, -1)
        size = self.greater(self.absolute(Ratio(b.above)), Ratio(1))
        return self.multiply(a, Ratio(self.terms.multiply(sign, b.below), size.above))

    def power(self, base: Ratio, exponent: Whole) -> Ratio:
        """One product for each value that the exponent can have."""
        least, most = max(low(exponent), -limits.EXPONENT), min(high(exponent), limits.EXPONENT)
        found = Ratio(1)
        for factor, sign, count in ((base, 1, most), (self.divide(Ratio(1), base), -1, -least)):
            product = Ratio(1)
            for times in range(1, count + 1):
                product = self.multiply(product, factor)
                self.terms.spend(_words(product))
                found = self.choose(self.terms.at_most(times, self.terms.multiply(sign, exponent)), product, found)
        return found

    def floor(self, a: Ratio) -> Ratio:
        return Ratio(self.terms.divide_down(a.above, a.below))

    def ceil(self, a: Ratio) -> Ratio:
        return self.negate(self.floor(self.negate(a)))

    def remainder(self, a: Ratio, b: Ratio) -> Ratio:
        return self.subtract(a, self.multiply(b, self.floor(self.divide(a, b))))

    def absolute(self, a: Ratio) -> Ratio:
        negated = self.negate(a).above
        least, most = max(0, low(a.above), low(negated)), max(high(a.above), high(negated))
        return Ratio(self.terms.choose_within(self.terms.at_most(0, a.above), a.above, negated, least, most), a.below)

    def lesser(self, a: Ratio, b: Ratio) -> Ratio:
        first, second, below = self._aligned(a, b)
        least, most = min(low(first), low(second)), min(high(first), high(second))
        return Ratio(self.terms.choose_within(self.terms.at_most(first, second), first, second, least, most), below)

    def greater(self, a: Ratio, b: Ratio) -> Ratio:
        first, second, below = self._aligned(a, b)
        least, most = max(low(first), low(second)), max(high(first), high(second))
        return Ratio(self.terms.choose_within(self.terms.at_most(second, first), first, second, least, most), below)

    def choose(self, test: Test, a: Ratio, b: Ratio) -> Ratio:
        if isinstance(a.below, int) and isinstance(b.below, int):
            first, second, below = self._aligned(a, b)
            return Ratio(self.terms.choose(test, first, second), below)
        return Ratio(self.terms.choose(test, a.above, b.above), self.terms.choose(test, a.below, b.below))

    def equal(self, a: Ratio, b: Ratio) -> Test:
        first, second, _ = self._aligned(a, b)
        return self.terms.equal(first, second)

    def at_most(self, a: Ratio, b: Ratio) -> Test:
        first, second, _ = self._aligned(a, b)
        return self.terms.at_most(first, second)

    def less(self, a: Ratio, b: Ratio) -> Test:
        return self.terms.deny(self.at_most(b, a))
