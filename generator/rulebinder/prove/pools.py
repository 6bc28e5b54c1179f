"""What a pool, or a roll on a table, can show. Each is a `Fields` that answers `Shows` of a list or a row."""

from collections import Counter
from collections.abc import Callable

from rulebinder.model.values import Range
from rulebinder.prove.lists import Lists
from rulebinder.prove.numbers import Ratio
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Test, TooLarge, Whole, high, low
from rulebinder.prove.values import Fields, Items, Question, Shows, Slot, Value, as_items, as_ratio, as_test, as_word

_MOST_COUNTED_FACES = 20
_LONGEST_CHAIN = 100  # no die becomes more faces


class Pools:
    """A pool also answers `one`, with what each die of it can show, and `is_fixed`, that no die of it adds another.

    Its `recipe` lists what it is made of: two pools with the same recipe have the same odds.
    """

    def __init__(self, tables: Tables) -> None:
        self.tables, self.values, self.terms = tables, tables.values, tables.terms
        self.lists, self.dice = Lists(self.values), tables.dice

    def of_faces(self, dice: Fields) -> Fields:
        fewest, most, lowest, highest = (
            as_ratio(dice.get(name)).above for name in ("fewest", "most", "lowest_face", "highest_face")
        )
        is_exact = self.terms.any(as_test(dice.get("is_even")), self.dice.perhaps())
        one = _showing(lambda face: self.terms.all(self.terms.between(as_ratio(face).above, lowest, highest), is_exact))
        return self._pool(one, fewest, most, self._recipe("faces", dice))

    def repeated(self, dice: Fields, times: Whole) -> Fields:
        return self._pool(dice, times, times, self._recipe("totals", dice, Ratio(times)))

    def rows(self, table: str, count: Whole) -> Fields:
        row = self.row(table)
        return self._pool(row, count, count, self._recipe("rows", row.get("recipe"), Ratio(count)))

    def _recipe(self, kind: str, *parts: Value) -> Items:
        return Items(tuple(Slot(True, part) for part in (self.values.word(kind), *parts)))

    def _pool(
        self, one: Fields, fewest: Whole, most: Whole, recipe: Items, also: Callable[[Items], Test] = lambda _: True
    ) -> Fields:
        def shows(faces: Value) -> Test:
            items = as_items(faces)
            each = Items(tuple(Slot(slot.is_filled, one.get(Shows(slot.item))) for slot in items.slots))
            return self.terms.all(
                self.terms.between(self.lists.length(items), fewest, most), self.lists.all(each), also(items)
            )

        return _showing(shows, one=one, is_fixed=self.terms.equal(fewest, most), recipe=recipe)

    def row(self, table: str) -> Fields:
        described = self.tables.game.tables[table]
        spans = {word: row.cells[described.range_columns[0]] for word, row in self.tables.rows(table).items()}
        recipe = self._recipe(f"{described.die} on {spans}")
        return _showing(lambda row: self.values.is_among(as_word(row), frozenset(self._cards(table))), recipe=recipe)

    def dealt(self, table: str, count: Whole, gone: Items) -> Fields:
        def has_enough_of_each(hand: Items) -> Test:
            rows = Items(gone.slots + hand.slots)
            short = {word: cards for word, cards in self._cards(table).items() if cards < len(rows.slots)}
            return self.terms.all(
                *(self.terms.at_most(self._count(rows, self.values.word(word)), cards) for word, cards in short.items())
            )

        row = self.row(table)
        return self._pool(row, count, count, self._recipe("cards", row.get("recipe"), Ratio(count)), has_enough_of_each)

    def deck_size(self, table: str) -> int:
        return sum(self._cards(table).values())

    def _cards(self, table: str) -> Counter[str]:
        """How many results of its die give each row that can come up."""
        described = self.tables.game.tables[table]
        assert described.die
        cards: Counter[str] = Counter()
        runs = described.die.totals()
        self.terms.spend(len(runs) * len(described.rows) // 8)
        for word, row in self.tables.rows(table).items():
            if isinstance(span := row.cells[described.range_columns[0]], Range):
                for first, last in runs:
                    first, last = (
                        max(first, first if span.low is None else span.low),
                        min(last, last if span.high is None else span.high),
                    )
                    if first <= last:
                        cards[word] += last - first + 1
        return cards

    def pushed(self, first: Fields, faces: Items, again: Items) -> Fields:
        terms, length = self.terms, self.lists.length(faces)
        pairs = zip(faces.slots, again.slots, strict=False)
        kept = Items(
            tuple(Slot(terms.all(face.is_filled, terms.deny(as_test(goes.item))), face.item) for face, goes in pairs)
        )
        one = first.get("one")
        assert isinstance(one, Fields)

        def holds_the_kept(pushed: Items) -> Test:
            is_as_long = terms.choose_test(
                as_test(first.get("is_fixed")), terms.equal(self.lists.length(pushed), length), self.dice.perhaps()
            )
            possible = self._possible(kept)
            if possible is None:
                return terms.all(is_as_long, self.dice.perhaps())
            return terms.all(
                is_as_long, *(terms.at_most(self._count(kept, face), self._count(pushed, face)) for face in possible)
            )

        recipe = self._recipe("push", first.get("recipe"), faces, again)
        pool = self._pool(one, length, len(faces.slots) * _LONGEST_CHAIN, recipe, holds_the_kept)
        return _showing(
            lambda pushed: as_test(pool.get(Shows(pushed))), one=one, is_fixed=first.get("is_fixed"), recipe=recipe
        )

    def _possible(self, faces: Items) -> list[Value] | None:
        """All that its items can be, if that is few."""
        if not faces.slots:
            return []
        item = faces.slots[0].item
        if isinstance(item, Ratio):
            numbers = range(low(item.above), high(item.above) + 1)
            return [Ratio(number) for number in numbers] if len(numbers) <= _MOST_COUNTED_FACES else None
        words = sorted(as_word(item).options or ())
        return [self.values.word(word) for word in words] if len(words) <= _MOST_COUNTED_FACES else None

    def _count(self, items: Items, face: Value) -> Whole:
        same = (Slot(self.terms.all(slot.is_filled, self.values.same(slot.item, face)), True) for slot in items.slots)
        return self.lists.length(Items(tuple(same)))


def _showing(shows: Callable[[Value], Test], **fields: Value) -> Fields:
    def answer(question: Question) -> Value:
        if isinstance(question, Shows):
            return shows(question.value)
        if question not in fields:
            raise TooLarge  # a pool has none of the fields of dice
        return fields[question]

    return Fields(answer)
