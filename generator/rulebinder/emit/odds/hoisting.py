"""Takes out of a formula the parts that can be worked out already. Of `a + b + c`, only `a + b` then has to be kept."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from rulebinder.emit.odds import nodes
from rulebinder.emit.odds.plan import Let
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Expression,
    Name,
    Operation,
    free_names,
    map_children,
    operands_of,
)
from rulebinder.model.formulas.hazards import always_has_value
from rulebinder.model.formulas.operators import Operator

_Term = tuple[Operator, Expression]
_OPPOSITE = {Operator.ADD: Operator.SUBTRACT, Operator.SUBTRACT: Operator.ADD}


class Hoisting:
    """In each method, `is_sure` says that whenever the formula is worked out, so is this part of it."""

    def __init__(self, varying: set[str], waiting: set[str], new_names: Iterator[str]) -> None:
        """Of the names in `varying`, those in `waiting` have no value yet."""
        self.lets: list[Let] = []
        self._varying, self._waiting, self._new_names = varying, waiting, new_names
        self._may_fail = self._is_guarded = False

    def rest_of(self, let: Let, *, may_fail: bool) -> Let:
        """`may_fail` allows parts that can fail to be taken out: nothing that guards them is still to come."""
        self._may_fail, self._is_guarded = may_fail, bool(nodes.absence_tests(let.body))
        return Let(let.name, self._rest(let.body, True))

    def _rest(self, expression: Expression, is_sure: bool) -> Expression:
        if self._varying.isdisjoint(free_names(expression)) or isinstance(expression, Name):
            return expression
        if self._can_go(expression, is_sure):
            return self._taken_out(expression)
        if isinstance(expression, Comprehension):
            return expression
        if isinstance(expression, Conditional):
            then, otherwise = self._rest(expression.then, False), self._rest(expression.otherwise, False)
            return replace(expression, test=self._rest(expression.test, is_sure), then=then, otherwise=otherwise)
        if isinstance(expression, Operation):
            return self._rest_of_operation(expression, is_sure)
        return map_children(expression, lambda part: self._rest(part, is_sure))

    def _rest_of_operation(self, operation: Operation, is_sure: bool) -> Expression:
        operator, (first, *others) = operation.operator, operation.operands
        if operator in (Operator.AND, Operator.OR):
            return replace(operation, operands=(self._rest(first, is_sure), *(self._rest(o, False) for o in others)))
        if operator in _OPPOSITE:
            terms = _terms(operation, Operator.ADD)
            ready = [term for term in terms if self._is_worth_taking(term[1], is_sure)]
            if len(ready) > 1:
                rest = [(sign, self._rest(part, is_sure)) for sign, part in terms if (sign, part) not in ready]
                return _added([(Operator.ADD, self._taken_out(_added(ready))), *rest])
        if operator in (Operator.MIN, Operator.MAX):
            known = tuple(part for part in operation.operands if self._is_worth_taking(part, is_sure))
            if len(known) > 1:
                unknown = (self._rest(part, is_sure) for part in operation.operands if part not in known)
                return replace(operation, operands=(self._taken_out(replace(operation, operands=known)), *unknown))
        return map_children(operation, lambda part: self._rest(part, is_sure))

    def _is_worth_taking(self, expression: Expression, is_sure: bool) -> bool:
        return not self._varying.isdisjoint(free_names(expression)) and self._can_go(expression, is_sure)

    def _can_go(self, expression: Expression, is_sure: bool) -> bool:
        if not self._waiting.isdisjoint(free_names(expression)):
            return False
        if is_sure and self._may_fail:
            return True
        return always_has_value(expression) and (is_sure or not self._is_guarded)

    def _taken_out(self, expression: Expression) -> Name:
        self.lets.append(Let(next(self._new_names), expression))
        self._varying.add(self.lets[-1].name)
        return nodes.name(expression.type, self.lets[-1].name)


def _terms(expression: Expression, sign: Operator) -> list[_Term]:
    if added := operands_of(expression, Operator.ADD):
        return [*_terms(added[0], sign), *_terms(added[1], sign)]
    if subtracted := operands_of(expression, Operator.SUBTRACT):
        return [*_terms(subtracted[0], sign), *_terms(subtracted[1], _OPPOSITE[sign])]
    return [(sign, expression)]


def _added(terms: list[_Term]) -> Expression:
    sign, first = terms[0]
    start = first if sign is Operator.ADD else nodes.operation(first.type, Operator.NEGATE, first)
    return reduce(lambda total, term: nodes.operation(total.type, term[0], total, term[1]), terms[1:], start)
