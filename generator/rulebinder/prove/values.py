"""Every kind of value, as far as it is known: how two are compared, and how a test chooses between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias, assert_never

from rulebinder.model.formulas.dice_shapes import PLAIN_DICE_FIELDS
from rulebinder.prove.numbers import Numbers, Ratio
from rulebinder.prove.terms import Term, Terms, Test, Whole


@dataclass(frozen=True, slots=True)
class Word:
    """A text, a choice or a row, by the code of its text or id."""

    code: Whole
    options: frozenset[str] | None
    """All that it can be; None for a text that a formula builds."""


@dataclass(frozen=True, slots=True)
class Maybe:
    is_absent: Test
    value: "Value | None"
    """None if it is always absent."""


@dataclass(frozen=True, slots=True)
class Slot:
    is_filled: Test
    item: "Value"


@dataclass(frozen=True, slots=True)
class Items:
    """A list: the items of the slots that are filled, in order."""

    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Fields:
    """Dice, a range, a reference, a pick or a result. A field is worked out when it is first asked for."""

    get: "Callable[[Question], Value]"


@dataclass(frozen=True, slots=True)
class Shows:
    """Asks what is thrown whether it can give this value."""

    value: "Value"


Question: TypeAlias = str | Shows
Value: TypeAlias = Test | Ratio | Word | Maybe | Items | Fields
ABSENT = Maybe(True, None)


def as_maybe(value: Value) -> Maybe:
    return value if isinstance(value, Maybe) else Maybe(False, value)


# The type checker has vouched for each formula, so these only tell mypy.


def as_test(value: Value) -> Test:
    assert isinstance(value, bool | Term)
    return value


def as_ratio(value: Value) -> Ratio:
    assert isinstance(value, Ratio)
    return value


def as_word(value: Value) -> Word:
    assert isinstance(value, Word)
    return value


def as_items(value: Value) -> Items:
    assert isinstance(value, Items)
    return value


def as_fields(value: Value) -> Fields:
    assert isinstance(value, Fields)
    return value


class Values:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.numbers = terms, Numbers(terms)

    def word(self, text: str) -> Word:
        return Word(self.terms.code(text), frozenset([text]))

    def is_among(self, word: Word, options: frozenset[str]) -> Test:
        assert word.options is not None
        if word.options <= options:
            return True
        return self.terms.one_of(word.code, list(map(self.terms.code, sorted(options & word.options))))

    def choose(self, test: Test, a: Value, b: Value) -> Value:
        """`a if test else b`, of two values of one type."""
        if isinstance(test, bool) or a is b:
            return a if test else b
        if isinstance(a, Maybe) or isinstance(b, Maybe):
            return self._choose_maybe(test, as_maybe(a), as_maybe(b))
        match a:
            case bool() | Term():
                return self.terms.choose_test(test, a, as_test(b))
            case Ratio():
                return self.numbers.choose(test, a, as_ratio(b))
            case Word():
                return self._choose_word(test, a, as_word(b))
            case Items():
                return self._choose_items(test, a, as_items(b))
            case Fields():
                return Fields(cache(lambda name: self.choose(test, a.get(name), as_fields(b).get(name))))
            case _:
                assert_never(a)

    def choose_first(self, cases: Sequence[tuple[Test, Value]]) -> Value:
        """The value of the first case whose test holds, and else of the last."""
        *earlier, (_, chosen) = cases
        for test, value in reversed(earlier):
            chosen = self.choose(test, value, chosen)
        return chosen

    def _choose_maybe(self, test: Test, a: Maybe, b: Maybe) -> Maybe:
        is_absent = self.terms.choose_test(test, a.is_absent, b.is_absent)
        if a.value is None or b.value is None:
            return Maybe(is_absent, b.value if a.value is None else a.value)
        return Maybe(is_absent, self.choose(test, a.value, b.value))

    def _choose_word(self, test: Test, a: Word, b: Word) -> Word:
        code = self.terms.choose(test, a.code, b.code)
        if a.options is None or b.options is None:
            return Word(code, None)
        self.terms.spend((len(a.options) + len(b.options)) // 256)
        return Word(code, a.options | b.options)

    def _choose_items(self, test: Test, a: Items, b: Items) -> Items:
        terms, shared = self.terms, min(len(a.slots), len(b.slots))
        slots = [
            Slot(terms.choose_test(test, one.is_filled, other.is_filled), self.choose(test, one.item, other.item))
            for one, other in zip(a.slots, b.slots, strict=False)
        ]
        slots += [Slot(terms.all(test, slot.is_filled), slot.item) for slot in a.slots[shared:]]
        slots += [Slot(terms.all(terms.deny(test), slot.is_filled), slot.item) for slot in b.slots[shared:]]
        return Items(tuple(slots))

    def same(self, a: Value, b: Value) -> Test:
        """Values of different kinds, as two versions of a game may give, are not the same."""
        self.terms.spend(1)
        if isinstance(a, Maybe) or isinstance(b, Maybe):
            return self._same_maybe(as_maybe(a), as_maybe(b))
        match a:
            case bool() | Term():
                return isinstance(b, bool | Term) and (a is b or self.terms.choose_test(a, b, self.terms.deny(b)))
            case Ratio():
                return isinstance(b, Ratio) and self.numbers.equal(a, b)
            case Word():
                return isinstance(b, Word) and _may_meet(a, b) and self.terms.equal(a.code, b.code)
            case Items():
                return isinstance(b, Items) and self._same_items(a, b)
            case Fields():  # of these, only dice can be compared
                return isinstance(b, Fields) and self.terms.all(
                    *(self.same(a.get(n), b.get(n)) for n in PLAIN_DICE_FIELDS)
                )
            case _:
                assert_never(a)

    def _same_maybe(self, a: Maybe, b: Maybe) -> Test:
        same_value = a.value is not None and b.value is not None and self.same(a.value, b.value)
        both_present = self.terms.deny(self.terms.any(a.is_absent, b.is_absent))
        return self.terms.any(self.terms.all(a.is_absent, b.is_absent), self.terms.all(both_present, same_value))

    def _same_items(self, a: Items, b: Items) -> Test:
        terms = self.terms
        if [slot.is_filled for slot in a.slots] == [slot.is_filled for slot in b.slots]:
            pairs = zip(a.slots, b.slots, strict=True)
            return terms.all(*(terms.any(terms.deny(x.is_filled), self.same(x.item, y.item)) for x, y in pairs))
        places, other_places = self.places(a), self.places(b)
        clashes = [
            terms.all(one.is_filled, other.is_filled, meet, terms.deny(self.same(one.item, other.item)))
            for one, place in zip(a.slots, places, strict=False)
            for other, other_place in zip(b.slots, other_places, strict=False)
            if (meet := terms.equal(place, other_place)) is not False
        ]
        return terms.all(terms.equal(places[-1], other_places[-1]), terms.deny(terms.any(*clashes)))

    def places(self, items: Items) -> list[Whole]:
        """How many items come before each slot, and last how many there are."""
        places: list[Whole] = [0]
        for slot in items.slots:
            places.append(self.terms.add(places[-1], self.terms.count(slot.is_filled)))
        return places


def _may_meet(a: Word, b: Word) -> bool:
    return a.options is None or b.options is None or not a.options.isdisjoint(b.options)
