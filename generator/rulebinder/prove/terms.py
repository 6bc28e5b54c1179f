"""Whole numbers and tests that depend on unknowns. What is known already is a plain `int` or `bool`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, TypeAlias

from rulebinder import limits

Form = Literal["unknown", "+", "*", "div", "ite", "=", "<=", "not", "and", "distinct", "text"]
TEXT_CODES = 2**31
"""More than there are texts to tell apart."""


class TooLarge(Exception):
    """There are more terms than the limit allows."""


@dataclass(eq=False, slots=True)
class Term:
    """Terms of one form and the same operands are one object. Each is younger than its operands."""

    age: int
    form: Form
    operands: "tuple[int | Term, ...]"
    is_test: bool
    low: int
    high: int
    """No values of the unknowns put a number outside these."""


Whole: TypeAlias = int | Term
Test: TypeAlias = bool | Term


def low(number: Whole) -> int:
    return number.low if isinstance(number, Term) else number


def high(number: Whole) -> int:
    return number.high if isinstance(number, Term) else number


class Terms:
    """Makes terms, and gives a plain value in the place of one wherever the bounds decide it."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, ...], Term] = {}
        self._codes: dict[str, int] = {}
        self.work = 0
        self.facts: list[Term] = []
        """What holds of the unknowns besides their bounds."""

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.PROOF_TERMS:
            raise TooLarge

    def _make(self, form: Form, operands: tuple[Whole, ...], bounds: tuple[int, int] | None = None) -> Term:
        """Without `bounds` it is a test."""
        self.spend(1 + len(operands) // 4)
        key = (form, *operands)
        if key not in self._made:
            self._made[key] = Term(len(self._made), form, operands, bounds is None, *(bounds or (0, 1)))
        return self._made[key]

    def _number(self, form: Form, operands: tuple[Whole, ...], least: int, most: int) -> Whole:
        return least if least == most else self._make(form, operands, (least, most))

    def unknown(self, least: int, most: int) -> Whole:
        return self._number("unknown", (len(self._made),), least, most)

    def assume(self, fact: Test) -> None:
        if isinstance(fact, Term):
            self.facts.append(fact)

    def code(self, text: str) -> int:
        """The number that stands for a text, an option or a row's id."""
        return self._codes.setdefault(text, len(self._codes))

    def text(self, shape: str, parts: Iterable[Whole]) -> Term:
        """The code of a text that is built. All that is known of it is that the same parts give the same text."""
        return self._make("text", (self.code(shape), *parts), (0, TEXT_CODES))

    # Numbers

    def add(self, a: Whole, b: Whole) -> Whole:
        if a == 0 or b == 0:
            return a or b
        return self._number("+", (a, b), low(a) + low(b), high(a) + high(b))

    def multiply(self, a: Whole, b: Whole) -> Whole:
        if a == 1 or b == 1:
            return b if a == 1 else a
        corners = [x * y for x in (low(a), high(a)) for y in (low(b), high(b))]
        return self._number("*", (a, b), min(corners), max(corners))

    def divide_down(self, a: Whole, positive: Whole) -> Whole:
        if positive == 1:
            return a
        corners = [x // y for x in (low(a), high(a)) for y in (low(positive), high(positive))]
        return self._number("div", (a, positive), min(corners), max(corners))

    def choose(self, test: Test, a: Whole, b: Whole) -> Whole:
        return self.choose_within(test, a, b, min(low(a), low(b)), max(high(a), high(b)))

    def choose_within(self, test: Test, a: Whole, b: Whole, least: int, most: int) -> Whole:
        """For a caller who knows closer bounds than those of both branches together."""
        if test is True or a == b:
            return a
        if test is False:
            return b
        chosen = self._number("ite", (test, a, b), least, most)
        if isinstance(chosen, Term):  # it may have been made before, with wider bounds
            chosen.low, chosen.high = max(chosen.low, least), min(chosen.high, most)
        return chosen

    def count(self, test: Test) -> Whole:
        return self.choose(test, 1, 0)

    # Tests

    def equal(self, a: Whole, b: Whole) -> Test:
        if a == b:
            return True
        if high(a) < low(b) or high(b) < low(a):
            return False
        return self._make("=", (a, b))

    def at_most(self, a: Whole, b: Whole) -> Test:
        if a == b or high(a) <= low(b):
            return True
        return False if low(a) > high(b) else self._make("<=", (a, b))

    def between(self, number: Whole, least: Whole, most: Whole) -> Test:
        if least == most:
            return self.equal(number, least)
        return self.all(self.at_most(least, number), self.at_most(number, most))

    def one_of(self, number: Whole, values: Collection[int]) -> Test:
        """Values that follow each other are tested as one range."""
        self.spend(len(values) // 16)
        runs = [[value for _, value in run] for _, run in groupby(enumerate(sorted(values)), _offset)]
        return self.any(*(self.between(number, run[0], run[-1]) for run in runs))

    def distinct(self, numbers: Collection[Whole]) -> Test:
        return len(numbers) < 2 or self._make("distinct", tuple(numbers))

    def deny(self, test: Test) -> Test:
        if not isinstance(test, Term):
            return not test
        return _denied(test) or self._make("not", (test,))

    def all(self, *tests: Test) -> Test:
        if False in tests:
            return False
        open = dict.fromkeys(test for test in tests if isinstance(test, Term))
        if len(open) < 2:
            return next(iter(open), True)
        known = {*open, *(part for test in open if test.form == "and" for part in test.operands)}
        if any(_denied(test) in known for test in known if isinstance(test, Term)):
            return False
        return self._make("and", tuple(open))

    def any(self, *tests: Test) -> Test:
        return self.deny(self.all(*map(self.deny, tests)))

    def choose_test(self, test: Test, a: Test, b: Test) -> Test:
        return a if a is b else self.any(self.all(test, a), self.all(self.deny(test), b))


def _offset(numbered: tuple[int, int]) -> int:
    place, value = numbered
    return value - place


def _denied(test: Term) -> Term | None:
    inner = test.operands[0]
    return inner if test.form == "not" and isinstance(inner, Term) else None


def reachable(roots: Iterable[Term]) -> set[Term]:
    """The terms and all that they are made of."""
    found = set(roots)
    waiting = list(found)
    while waiting:
        for operand in waiting.pop().operands:
            if isinstance(operand, Term) and operand not in found:
                found.add(operand)
                waiting.append(operand)
    return found
