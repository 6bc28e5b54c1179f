"""Dice that are not known, and what they can show.

Where that is too much to follow exactly, it is left open: the dice may or may not show it. A proof then holds for all
that they can show, and what is found instead is run before it is believed.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import prod

from rulebinder.model.formulas.dice_shapes import PLAIN_DICE_FIELDS, Shape, filled_shape, shape_of
from rulebinder.prove.numbers import Ratio, known
from rulebinder.prove.terms import Test, TooLarge, Whole, high, low
from rulebinder.prove.values import Fields, Question, Shows, Value, Values, as_ratio, as_test
from rulebinder.runtimes.python import BadInput, dice

_MOST_FILLINGS = 1_000
_MOST_RUNS = 2_000


class UnknownDice:
    """Besides a formula's fields, dice have `mean`; for a pool, `fewest` and `most` faces, `lowest_face`,
    `highest_face` and `is_even`, which says that it can show any such faces; and they answer `Shows` of a total.
    """

    def __init__(self, values: Values) -> None:
        self.values, self.terms, self.numbers = values, values.terms, values.numbers

    def perhaps(self) -> Test:
        return self.terms.equal(self.terms.unknown(0, 1), 1)

    def plain(self, count: Ratio, sides: Ratio, bonus: Ratio) -> Fields:
        lowest = self.numbers.add(count, bonus)
        highest = self.numbers.add(self.numbers.multiply(count, sides), bonus)
        fields: dict[str, Value] = {"count": count, "sides": sides, "bonus": bonus, "low": lowest, "high": highest}
        fields |= {"fewest": count, "most": count, "lowest_face": Ratio(1), "highest_face": sides, "is_even": True}

        def answer(question: Question) -> Value:
            if isinstance(question, Shows):
                return self.terms.between(as_ratio(question.value).above, lowest.above, highest.above)
            if question == "mean":
                return self.numbers.divide(self.numbers.add(lowest, highest), Ratio(2))
            return fields[question]

        return Fields(answer)

    def known(self, given: dice.Dice) -> Fields:
        if given.is_plain:
            return self.plain(Ratio(given.count), Ratio(given.sides), Ratio(given.bonus))

        def answer(question: Question) -> Value:
            try:
                if isinstance(question, Shows):
                    return self._is_total_of(given, as_ratio(question.value).above)
                return known(given.mean) if question == "mean" else self._field_of(given, question)
            except BadInput:
                raise TooLarge from None

        return Fields(cache(answer))

    def _is_total_of(self, given: dice.Dice, total: Whole) -> Test:
        runs = given.totals()
        if len(runs) > _MOST_RUNS:
            return self.terms.all(self.terms.between(total, given.low, given.high), self.perhaps())
        return self.terms.any(*(self.terms.between(total, *run) for run in runs))

    def _field_of(self, given: dice.Dice, name: str) -> Value:
        shape, groups = shape_of(given), given.groups
        if name == "is_even":
            return len(groups) == 1 and groups[0].kind != "digits" and not groups[0].explode
        if name in ("fewest", "most"):
            return Ratio(getattr(dice.pool(given), name))
        # No plain dice have a count below 0, so these three tell any dice apart.
        identity = (-1, self.terms.code(repr(groups)), given.constant)
        fields = dict(zip(PLAIN_DICE_FIELDS, identity, strict=True)) | {"low": given.low, "high": given.high}
        return Ratio(fields[name] if name in fields else getattr(shape, name))

    def filled(self, notation: str, holes: Sequence[Whole]) -> tuple[Test, Fields]:
        """Whether there are no such dice, and the dice."""
        if notation == "()":
            return False, self.number(Ratio(holes[0]))
        ends = [(low(hole), high(hole)) for hole in holes]
        if prod(most - least + 1 for least, most in ends) > _MOST_FILLINGS:
            template = dice.template(notation)
            return self._may_be_refused(template, holes), self._within(filled_shape(template, ends))
        cases: list[tuple[Test, Value]] = []
        refusals = []
        for numbers in product(*(range(least, most + 1) for least, most in ends)):
            is_so = self.terms.all(*map(self.terms.equal, holes, numbers))
            try:
                cases.append((is_so, self.known(dice.dice_of(notation, *numbers))))
            except BadInput:
                refusals.append(is_so)
        return self.terms.any(*refusals), self._one_of(cases or [(True, self.known(dice.Dice(1, 1)))])

    def _one_of(self, cases: Sequence[tuple[Test, Value]]) -> Fields:
        def answer(question: Question) -> Value:
            answers = [(test, one.get(question)) for test, one in cases if isinstance(one, Fields)]
            if not isinstance(answers[0][1], Ratio):
                return self.terms.any(*(self.terms.all(test, as_test(holds)) for test, holds in answers))
            return self.values.choose_first(answers)

        return Fields(cache(answer))

    def _may_be_refused(self, template: "dice.Template", holes: Sequence[Whole]) -> Test:
        """It errs towards yes."""

        def amount(part: "int | dice.Hole | dice.Combined") -> Whole:
            if isinstance(part, dice.Combined):
                combine = self.terms.add if part.operator == "+" else self.terms.multiply
                return combine(amount(part.left), amount(part.right))
            return holes[part.index] if isinstance(part, dice.Hole) else part

        terms, faults = self.terms, []
        for group in template.groups:
            faults += [terms.at_most(amount(group.count), -1), terms.at_most(amount(group.sides), 0)]
            if group.keep:
                faults.append(terms.at_most(amount(group.keep.number), -1))
            if group.explode:
                faults.append(self._all_explode(group, amount))
        return terms.any(*faults)

    def _all_explode(self, group: "dice.Group[object]", amount: Callable[..., Whole]) -> Test:
        assert group.explode
        terms, edge = self.terms, amount(group.explode.number)
        lowest, highest = (-1, 1) if group.kind == "fate" else (1, amount(group.sides))
        return {
            ">=": terms.at_most(edge, lowest),
            ">": terms.at_most(terms.add(edge, 1), lowest),
            "<=": terms.at_most(highest, edge),
            "<": terms.at_most(terms.add(highest, 1), edge),
        }.get(group.explode.comparison, terms.equal(lowest, highest))

    def _within(self, shape: Shape) -> Fields:
        """Any dice of the shape."""
        bounds = {
            "fewest": 0,
            "most": shape.faces,
            "lowest_face": shape.lowest_face,
            "highest_face": shape.highest_face,
        }

        def answer(question: Question) -> Value:
            if isinstance(question, Shows):
                return self.terms.all(
                    self.terms.between(as_ratio(question.value).above, shape.low, shape.high), self.perhaps()
                )
            if question in ("low", "high"):
                return Ratio(self.terms.unknown(shape.low, shape.high))
            if question == "is_even":
                return False
            if question not in bounds:
                raise TooLarge
            return Ratio(bounds[question])

        return Fields(cache(answer))

    def number(self, number: Ratio) -> Fields:
        return self.moved(self.known(dice.parse("0")), number)

    def moved(self, given: Fields, by: Ratio) -> Fields:
        """The dice with a number added."""

        def answer(question: Question) -> Value:
            if isinstance(question, Shows):
                return given.get(Shows(self.numbers.subtract(as_ratio(question.value), by)))
            found = given.get(question)
            return self.numbers.add(as_ratio(found), by) if question in ("bonus", "low", "high", "mean") else found

        return Fields(cache(answer))

    def scaled(self, given: Fields, times: Ratio) -> Fields:
        numbers = self.numbers

        def answer(question: Question) -> Value:
            if isinstance(question, Shows):
                total, is_zero = as_ratio(question.value), numbers.equal(times, Ratio(0))
                part = numbers.floor(numbers.divide(total, numbers.choose(is_zero, Ratio(1), times)))
                is_multiple = numbers.equal(numbers.multiply(part, times), total)
                return self.terms.all(is_multiple, self.terms.any(is_zero, as_test(given.get(Shows(part)))))
            if question == "mean":
                return numbers.multiply(as_ratio(given.get(question)), times)
            if question not in ("low", "high"):
                return self._unless_identity(given, question)
            ends = [numbers.multiply(as_ratio(given.get(end)), times) for end in ("low", "high")]
            return numbers.lesser(*ends) if question == "low" else numbers.greater(*ends)

        return Fields(cache(answer))

    def added(self, a: Fields, b: Fields) -> Fields:
        numbers = self.numbers

        def answer(question: Question) -> Value:
            if isinstance(question, Shows):
                ends = [as_ratio(summed.get(end)).above for end in ("low", "high")]
                return self.terms.all(self.terms.between(as_ratio(question.value).above, *ends), self.perhaps())
            if question == "is_even":
                return False
            both = [as_ratio(self._unless_identity(one, question)) for one in (a, b)]
            return {"lowest_face": numbers.lesser, "highest_face": numbers.greater}.get(question, numbers.add)(*both)

        summed = Fields(cache(answer))
        return summed

    def _unless_identity(self, given: Fields, name: str) -> Value:
        if name in PLAIN_DICE_FIELDS:
            raise TooLarge  # which dice these are is not followed
        return given.get(name)
