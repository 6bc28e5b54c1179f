"""What formulas do with lists whose items and length are unknown."""

from collections.abc import Callable
from functools import reduce

from rulebinder.prove.numbers import Ratio
from rulebinder.prove.terms import Test, Whole, high, low
from rulebinder.prove.values import Items, Slot, Value, Values, as_ratio, as_test


class Lists:
    def __init__(self, values: Values) -> None:
        self.values, self.numbers, self.terms = values, values.numbers, values.terms

    def length(self, items: Items) -> Whole:
        return self.values.places(items)[-1]

    def is_empty(self, items: Items) -> Test:
        return self.terms.deny(self.terms.any(*(slot.is_filled for slot in items.slots)))

    def any(self, tests: Items) -> Test:
        return self.terms.any(*(self.terms.all(slot.is_filled, as_test(slot.item)) for slot in tests.slots))

    def all(self, tests: Items) -> Test:
        denied = tuple(Slot(slot.is_filled, self.terms.deny(as_test(slot.item))) for slot in tests.slots)
        return self.terms.deny(self.any(Items(denied)))

    def holds(self, items: Items, item: Value) -> Test:
        return self.any(Items(tuple(Slot(slot.is_filled, self.values.same(item, slot.item)) for slot in items.slots)))

    def total(self, numbers: Items) -> Ratio:
        counted = (self.numbers.choose(slot.is_filled, as_ratio(slot.item), Ratio(0)) for slot in numbers.slots)
        return reduce(self.numbers.add, counted, Ratio(0))

    def best(self, numbers: Items, better: Callable[[Ratio, Ratio], Ratio], default: Ratio) -> Ratio:
        best, has_one = default, as_test(False)
        for slot in numbers.slots:
            number = as_ratio(slot.item)
            with_it = self.numbers.choose(has_one, better(best, number), number)
            best = self.numbers.choose(slot.is_filled, with_it, best)
            has_one = self.terms.any(has_one, slot.is_filled)
        return best

    def has_item(self, items: Items, index: Whole) -> Test:
        length = self.length(items)
        return self.terms.between(index, self.terms.multiply(-1, length), self.terms.add(length, -1))

    def item(self, items: Items, index: Whole) -> Value:
        """Any of them if there is none at the index. There has to be a slot."""
        places = self.values.places(items)
        wanted = self._from_start(index, places[-1])
        tests = [self.terms.equal(place, wanted) for place in places]
        return self.values.choose_first(
            [(self.terms.all(slot.is_filled, test), slot.item) for slot, test in zip(items.slots, tests, strict=False)]
        )

    def first(self, items: Items, count: Whole) -> Items:
        places = self.values.places(items)
        last = self.terms.add(self._from_start(count, places[-1]), -1)
        slots = [
            Slot(self.terms.all(slot.is_filled, self.terms.at_most(place, last)), slot.item)
            for slot, place in zip(items.slots, places, strict=False)
        ]
        return Items(tuple(slot for slot in slots if slot.is_filled is not False))

    def _from_start(self, index: Whole, length: Whole) -> Whole:
        """A negative index counts from the end."""
        return self.terms.choose(self.terms.at_most(0, index), index, self.terms.add(length, index))

    def unique(self, items: Items) -> Items:
        slots = []
        for place, slot in enumerate(items.slots):
            is_repeat = self.holds(Items(items.slots[:place]), slot.item)
            slots.append(Slot(self.terms.all(slot.is_filled, self.terms.deny(is_repeat)), slot.item))
        return Items(tuple(slots))

    def sorted(self, numbers: Items) -> Items:
        """An insertion sort, in which an empty slot stays in its place and the numbers pass over it."""
        slots = list(numbers.slots)
        for later in range(len(slots)):
            for earlier in range(later):
                self.terms.spend(1)
                slots[earlier], slots[later] = self._in_order(slots[earlier], slots[later])
        return Items(tuple(slots))

    def _in_order(self, first: Slot, second: Slot) -> tuple[Slot, Slot]:
        both = self.terms.all(first.is_filled, second.is_filled)
        a, b = as_ratio(first.item), as_ratio(second.item)
        return (
            Slot(first.is_filled, self.numbers.choose(both, self.numbers.lesser(a, b), a)),
            Slot(second.is_filled, self.numbers.choose(both, self.numbers.greater(a, b), b)),
        )

    def range(self, start: Whole, stop: Whole) -> Items:
        longest = max(0, high(stop) - low(start))
        self.terms.spend(longest)
        numbers = [self.terms.add(start, offset) for offset in range(longest)]
        return Items(tuple(Slot(self.terms.deny(self.terms.at_most(stop, n)), Ratio(n)) for n in numbers))
