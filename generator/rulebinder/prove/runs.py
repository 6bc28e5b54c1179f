"""Works a calculator out on unknowns, and notes each way in which a run can end with no answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import assert_never

from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Formula,
    Lookup,
    Loop,
    Name,
    Operation,
    Snippet,
)
from rulebinder.model.formulas.hazards import can_fail, quote
from rulebinder.model.formulas.operators import Operator
from rulebinder.prove.inputs import Inputs
from rulebinder.prove.operators import Operators
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Test, TooLarge
from rulebinder.prove.values import (
    Fields,
    Items,
    Maybe,
    Shows,
    Slot,
    Value,
    as_fields,
    as_items,
    as_ratio,
    as_test,
    as_word,
)


class Ending(Enum):
    FAILURE = auto()
    """A hole, a division by zero or the like."""
    GAP = auto()
    REFUSAL = auto()
    """An input or a total that the calculator itself turns down."""
    INNER_REFUSAL = auto()
    """A calculator that it calls turns down what it is passed, by a requirement or as a total not on its dice."""


@dataclass(frozen=True, slots=True)
class Stop:
    when: Test
    """The run ends here if this holds, unless it has ended already."""
    ending: Ending
    operation: str


@dataclass(frozen=True, slots=True)
class _Place:
    formula: Formula
    reached: Test
    variables: Mapping[str, Value]


class Run:
    """What cannot fail is worked out only if it is asked for."""

    def __init__(self, calculator: Calculator, tables: Tables, given: Mapping[str, Value]) -> None:
        """`given` has every input, within its domain, and every roll."""
        self.calculator, self.tables, self.values, self.terms = calculator, tables, tables.values, tables.terms
        self.stops: list[Stop] = []
        """In the order in which a run meets them."""
        self.dice: dict[str, Fields] = {}
        self._operators = Operators(tables)
        self._formulas = calculator.named_formulas
        self._named = dict(given)
        for part in calculator.plan:
            self._follow(part)
        for warning in calculator.warnings:
            if can_fail(warning.when, warning.message):
                self._if_reached(warning.message, as_test(self.work_out(warning.when)))

    def _follow(self, part: Requirement | Roll | Definition) -> None:
        match part:
            case Requirement():
                is_broken = self.terms.deny(as_test(self.work_out(part.that)))
                self._if_reached(part.message, is_broken)
                self._stop(is_broken, Ending.GAP if part.gap else Ending.REFUSAL, part.that.text)
            case Roll():
                self._roll(part)
            case Definition():
                if can_fail(part.formula):
                    self.named(part.name)
            case _:
                assert_never(part)

    def _roll(self, roll: Roll) -> None:
        terms, value = self.terms, self._named[roll.name]
        dice = self.dice[roll.name] = as_fields(self.work_out(roll.formula))
        if roll.is_total:
            is_possible = terms.between(as_ratio(value).above, roll.low, roll.high)
            self._stop(terms.deny(is_possible), Ending.FAILURE, roll.formula.text)
        self._stop(terms.deny(as_test(dice.get(Shows(value)))), Ending.REFUSAL, roll.formula.text)

    def _if_reached(self, message: Formula, reached: Test) -> None:
        if reached is not False and can_fail(message):
            self.work_out(message, reached)

    def _stop(self, when: Test, ending: Ending, operation: str) -> None:
        if when is not False:
            self.stops.append(Stop(when, ending, operation))

    def _stop_at(self, when: Test, ending: Ending, part: Expression, place: _Place) -> None:
        when = self.terms.all(place.reached, when)
        if when is not False:
            self._stop(when, ending, quote(part, place.formula))

    def named(self, name: str) -> Value:
        if name not in self._named:
            self._named[name] = self.work_out(self._formulas[name])
        return self._named[name]

    def work_out(self, formula: Formula, reached: Test = True) -> Value:
        return self._value(formula.body, _Place(formula, reached, {}))

    def _value(self, expression: Expression, place: _Place) -> Value:
        self.terms.spend(1)
        value = self._as_stored(expression, place)
        if isinstance(value, Maybe) and not expression.type.optional:  # a test has shown that it is there
            return self.tables.any_value(expression.type) if value.value is None else value.value
        return value

    def _as_stored(self, expression: Expression, place: _Place) -> Value:
        match expression:
            case Constant():
                return self.tables.known(expression.value)
            case Name() if expression.type.kind == "table":
                return self.tables.every_row(expression.type.target)
            case Name() if expression.name in place.variables:
                return place.variables[expression.name]
            case Name():
                return self.named(expression.name)
            case Field() if expression.owner.type.kind == "row":
                row = as_word(self._value(expression.owner, place))
                return self.tables.field(expression.owner.type.target, row, expression.name)
            case Field():
                return as_fields(self._value(expression.owner, place)).get(expression.name)
            case Operation():
                operands = list(self._operands(expression, place))
                self._stop_at(self._operators.fails(expression, operands), Ending.FAILURE, expression, place)
                return self._operators.value(expression, operands)
            case Conditional():
                return self._conditional(expression, place)
            case Lookup():
                return self._lookup(expression, place)
            case Call():
                return self._call(expression, place)
            case Comprehension():
                return Items(tuple(self._slots(expression.loops, expression.item, place, True)))
            case Snippet():
                raise ValueError("only an emitter makes a snippet")
            case _:
                assert_never(expression)

    def _given(self, test: Test, place: _Place) -> _Place:
        return replace(place, reached=self.terms.all(place.reached, test))

    def _operands(self, operation: Operation, place: _Place) -> Iterator[Value]:
        """`and` and `or` reach an operand only if those before it leave the matter open."""
        for operand in operation.operands:
            value = self._value(operand, place)
            yield value
            if operation.operator in (Operator.AND, Operator.OR):
                goes_on = as_test(value) if operation.operator is Operator.AND else self.terms.deny(as_test(value))
                if goes_on is False:
                    return
                place = self._given(goes_on, place)

    def _conditional(self, choice: Conditional, place: _Place) -> Value:
        test = as_test(self._value(choice.test, place))
        if isinstance(test, bool):
            return self._value(choice.then if test else choice.otherwise, place)
        then = self._value(choice.then, self._given(test, place))
        otherwise = self._value(choice.otherwise, self._given(self.terms.deny(test), place))
        return self.values.choose(test, then, otherwise)

    def _slots(self, loops: Sequence[Loop], item: Expression, place: _Place, is_filled: Test) -> Iterator[Slot]:
        """`is_filled` holds if the outer loops get this far."""
        if not loops:
            yield Slot(is_filled, self._value(item, self._given(is_filled, place)))
            return
        loop, *inner = loops
        for slot in as_items(self._value(loop.over, self._given(is_filled, place))).slots:
            inside = replace(place, variables={**place.variables, loop.variable: slot.item})
            passes = self.terms.all(is_filled, slot.is_filled)
            for condition in loop.conditions:
                if passes is not False:
                    passes = self.terms.all(passes, as_test(self._value(condition, self._given(passes, inside))))
            if passes is not False:
                yield from self._slots(inner, item, inside, passes)

    def _lookup(self, lookup: Lookup, place: _Place) -> Value:
        terms, table = self.terms, lookup.table
        number = as_ratio(self._value(lookup.value, place)).above
        columns = self.tables.game.tables[table].range_columns
        by = as_word(self._value(lookup.by, place)) if lookup.by else self.values.word(columns[0])
        cases: list[tuple[Test, Value]] = []
        for column in columns:
            is_asked = self.values.is_among(by, frozenset([column]))
            is_outside = terms.deny(self.tables.is_covered(table, column, number))
            self._stop_at(terms.all(is_asked, is_outside), Ending.FAILURE, lookup, place)
            self._stop_at(terms.all(is_asked, self.tables.is_in_gap(table, column, number)), Ending.GAP, lookup, place)
            cases += [(terms.all(is_asked, holds), row) for holds, row in self.tables.bands(table, column, number)]
        cases = [(test, row) for test, row in cases if test is not False]
        return self.values.choose_first(cases) if cases else self.tables.any_value(lookup.type)

    def _call(self, call: Call, place: _Place) -> Value:
        arguments = {name: self._value(argument, place) for name, argument in call.arguments}
        called = self.tables.game.calculators[call.calculator]
        if any(roll.type.kind == "list" for roll in called.rolls.values()):
            raise TooLarge  # faces may be passed in any order, and with those that are dropped
        is_allowed, inner = run_on(called, self.tables, arguments)
        self._stop_at(self.terms.deny(is_allowed), Ending.FAILURE, call, place)
        for stop in inner.stops:
            ending = Ending.INNER_REFUSAL if stop.ending is Ending.REFUSAL else stop.ending
            self._stop_at(stop.when, ending, call, place)
        return Fields(lambda name: inner.named(str(name)))

    def warnings(self) -> Items:
        slots = []
        for warning in self.calculator.warnings:  # their stops are noted already, so nothing counts as reached
            when, message = self.work_out(warning.when, False), self.work_out(warning.message, False)
            slots.append(Slot(as_test(when), message))
        return Items(tuple(slots))

    def ending_in(self, *endings: Ending) -> list[Stop]:
        """The stops of these kinds, each with the test that no stop of another kind comes before it."""
        found, goes_on = [], as_test(True)
        for stop in self.stops:
            if stop.ending in endings:
                found.append(replace(stop, when=self.terms.all(goes_on, stop.when)))
            else:
                goes_on = self.terms.all(goes_on, self.terms.deny(stop.when))
        return [stop for stop in found if stop.when is not False]

    def answers(self) -> Test:
        return self.terms.deny(self.terms.any(*(stop.when for stop in self.stops)))


def run_on(calculator: Calculator, tables: Tables, arguments: Mapping[str, Value]) -> tuple[Test, Run]:
    """Runs it on any values: whether its inputs allow them, and the run if they do. Every roll has to be given."""
    inputs, terms = Inputs(tables), tables.terms
    given, checks = {}, []
    for name, input in calculator.inputs.items():
        is_allowed, given[name] = inputs.taken(input, arguments[name] if name in arguments else inputs.default(input))
        checks.append(is_allowed)
    run = Run(calculator, tables, given | {name: arguments[name] for name in calculator.rolls})
    return terms.all(*checks), run
