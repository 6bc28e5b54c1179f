"""A calculator's inputs and rolls as unknowns, and the test that an input allows a value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from rulebinder.model.calculators import Calculator, Input, Roll
from rulebinder.model.values import Plain
from rulebinder.prove.lists import Lists
from rulebinder.prove.numbers import Ratio, known
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Term, Test, Whole
from rulebinder.prove.values import Items, Maybe, Slot, Value, Word, as_items, as_maybe, as_ratio, as_word
from rulebinder.runtimes.python.inputs import MOST_REPEATS

Solution: TypeAlias = Mapping[Term, int]
"""A value for each unknown that has a say in a question."""


@dataclass(frozen=True, slots=True)
class Unknown:
    value: Value
    read: Callable[[Solution], Plain]
    """What a caller would pass. What the solution leaves open gets the default, or some allowed value."""


def _solved(number: Whole, solution: Solution, otherwise: int) -> int:
    return solution.get(number, otherwise) if isinstance(number, Term) else number


class Inputs:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.values, self.terms = tables, tables.values, tables.terms
        self.numbers = self.values.numbers

    def unknowns(self, calculator: Calculator) -> dict[str, Unknown]:
        found = {name: self._unknown(input) for name, input in calculator.inputs.items()}
        return found | {name: self._roll(roll) for name, roll in calculator.rolls.items()}

    def _roll(self, roll: Roll) -> Unknown:
        if roll.type.kind != "list":
            return self._face(roll)
        faces = [self._face(roll) for _ in range(roll.max_items)]
        for higher, lower in pairwise(faces if roll.type.item.is_numeric else ()):
            self.terms.assume(self.numbers.at_most(as_ratio(lower.value), as_ratio(higher.value)))
        return self._some_of(faces)

    def _face(self, roll: Roll) -> Unknown:
        if roll.type.item.is_numeric:
            return self._multiple(roll.low, roll.high, 1, roll.low)
        words = list(self.tables.rows(roll.type.item.target))
        return self._one_of({self.terms.code(word): word for word in words}, words, 0)

    def _unknown(self, input: Input) -> Unknown:
        if input.type.kind == "list":
            return self._list(input)
        item = self._item(input, input.default)
        if not input.type.optional:
            return item
        absent = self.terms.unknown(0, 1)

        def read(solution: Solution) -> Plain:
            return None if _solved(absent, solution, int(input.default is None)) else item.read(solution)

        return Unknown(Maybe(self.terms.equal(absent, 1), item.value), read)

    def _list(self, input: Input) -> Unknown:
        longest = min(input.max_items, input.choices) if input.unique else input.max_items
        items = [self._item(input, input.choice(place % input.choices)) for place in range(longest)]
        if input.unique:
            self.terms.assume(self.terms.distinct([self._identity(item.value) for item in items]))
        return self._some_of(items)

    def _some_of(self, items: list[Unknown]) -> Unknown:
        """A list of the first so many."""
        length = self.terms.unknown(0, len(items))
        slots = [Slot(self.terms.at_most(place + 1, length), item.value) for place, item in enumerate(items)]

        def read(solution: Solution) -> Plain:
            return tuple(item.read(solution) for item in items[: _solved(length, solution, 0)])

        return Unknown(Items(tuple(slots)), read)

    def _identity(self, item: Value) -> Whole:
        if isinstance(item, bool | Term):
            return self.terms.count(item)
        return item.code if isinstance(item, Word) else as_ratio(item).above

    def _item(self, input: Input, usual: Plain) -> Unknown:
        if usual is None:
            usual = input.choice(0)
        if input.type.item.kind == "boolean":
            bit = self.terms.unknown(0, 1)
            return Unknown(self.terms.equal(bit, 1), lambda solution: bool(_solved(bit, solution, usual is True)))
        if input.options:
            return self._option(input, usual)
        assert input.low is not None and input.high is not None and isinstance(usual, int | Fraction)
        return self._multiple(input.low, input.high, input.step, usual)

    def _multiple(
        self, low: int | Fraction, high: int | Fraction, step: int | Fraction, usual: int | Fraction
    ) -> Unknown:
        steps = self.terms.unknown(low // step, high // step)
        value = self.numbers.multiply(Ratio(steps), known(step))
        return Unknown(value, lambda solution: _solved(steps, solution, usual // step) * step)

    def _option(self, input: Input, usual: Plain) -> Unknown:
        """A row is read by its word, which is its old id if it has been renamed."""
        words = self._words(input)
        by_code: dict[int, Plain] = {self.terms.code(word): word for word in words}
        by_code |= {option: option for option in input.options if isinstance(option, int)}
        return self._one_of(by_code, words, input.options.index(usual))

    def _one_of(self, by_code: Mapping[int, Plain], words: list[str], usual: int) -> Unknown:
        self.terms.spend(len(by_code) // 16)
        code = self.terms.unknown(min(by_code), max(by_code))
        self.terms.assume(self.terms.one_of(code, by_code))
        usual_code = list(by_code)[usual]
        value = Word(code, frozenset(words)) if words else Ratio(code)
        return Unknown(value, lambda solution: by_code[_solved(code, solution, usual_code)])

    def _words(self, input: Input) -> list[str]:
        words = [option for option in input.options if isinstance(option, str)]
        table = input.type.item.target
        return [self.tables.word_for(table, id) for id in words] if table else words

    def taken(self, input: Input, given: Value) -> tuple[Test, Value]:
        """Whether the input allows what it is given, and the value that the formulas then see."""
        maybe = as_maybe(given)
        allowed_absent = input.type.optional and maybe.is_absent
        if maybe.value is None:
            return allowed_absent, given if input.type.optional else self.tables.any_value(input.type)
        if input.type.kind == "list":
            return self._taken_list(input, as_items(maybe.value))
        allowed_present = self.terms.all(self.terms.deny(maybe.is_absent), self._allows(input, maybe.value))
        return self.terms.any(allowed_absent, allowed_present), given if input.type.optional else maybe.value

    def _taken_list(self, input: Input, items: Items) -> tuple[Test, Value]:
        lists = Lists(self.values)
        each = lists.all(Items(tuple(Slot(slot.is_filled, self._allows(input, slot.item)) for slot in items.slots)))
        kept = lists.unique(items) if input.unique else items
        is_short = self.terms.at_most(lists.length(kept), input.max_items)
        return self.terms.all(each, is_short, self.terms.at_most(lists.length(items), MOST_REPEATS)), kept

    def _allows(self, input: Input, item: Value) -> Test:
        if input.type.item.kind == "boolean":
            return True
        if not input.type.item.is_numeric:
            return self.values.is_among(as_word(item), frozenset(self._words(input)))
        numbers, number = self.numbers, as_ratio(item)
        if input.options:
            return self.terms.one_of(number.above, [int(option) for option in input.options])
        assert input.low is not None and input.high is not None
        steps = numbers.divide(number, known(input.step))
        return self.terms.all(
            numbers.at_most(known(input.low), number),
            numbers.at_most(number, known(input.high)),
            numbers.equal(numbers.floor(steps), steps),
        )

    def default(self, input: Input) -> Value:
        table = input.type.item.target

        def one(plain: Plain) -> Value:
            return self.tables.row(table, plain) if table and isinstance(plain, str) else self.tables.known(plain)

        if isinstance(input.default, tuple):
            return Items(tuple(Slot(True, one(item)) for item in input.default))
        return one(input.default)
