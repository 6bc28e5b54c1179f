"""Rewrites formulas to use only what they take from each pool, such as how many faces are 5 or more.

`sum`, `len`, `count`, `any`, `all` and `in` become sums over the faces; `max`, `min` and places near an end read the
highest or lowest few. What fits nothing here reads the whole pool.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Literal

from rulebinder.emit.odds import nodes
from rulebinder.emit.odds.plan import Draw, Let, Reading
from rulebinder.emit.odds.strands import Strands
from rulebinder.model.calculators import Calculator, Roll
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Expression,
    Name,
    Operation,
    Snippet,
    free_names,
    map_children,
    operands_of,
    with_names,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, Type

_End = Literal["highest", "lowest"]
_ITEM = "_item"


class Readings:
    """Holds only what is needed. In each method, `bound` holds the variables of the loops around the expression."""

    def __init__(self, calculator: Calculator, strands: Strands, bodies: Mapping[str, Expression]) -> None:
        """`bodies` has the formula of each value that depends on a roll."""
        self.readings: dict[str, Reading] = {}
        self.lets: dict[str, Let] = {}
        self.draws: dict[str, Draw] = {}
        self._calculator, self._strands, self._bodies = calculator, strands, bodies
        self._offered = {name: Reading(name, name, "value") for name in calculator.rolls}

    def rewritten(self, expression: Expression) -> Expression:
        body = self._rewritten(expression, frozenset())
        self.need(free_names(body))
        return body

    def need(self, names: Iterable[str]) -> None:
        waiting = list(names)
        while waiting:
            name = waiting.pop()
            if name in self.readings or name in self.lets:
                continue
            if name in self._offered:
                self.readings[name] = self._offered[name]
                waiting += self.readings[name].uses
            elif name in self._bodies:
                self.lets[name] = Let(name, self._rewritten(self._bodies[name], frozenset()))
                waiting += free_names(self.lets[name].body)

    def finish(self) -> None:
        """Says how to draw each roll that is read. Its dice may read earlier rolls, so the last comes first."""
        for roll in reversed([part for part in self._calculator.plan if isinstance(part, Roll)]):
            read = [reading for reading in self.readings.values() if reading.roll == roll.name]
            push = operands_of(roll.formula.body, Operator.PUSH)
            if read and push and self._can_split(read, *push[1:]):
                self._split_push(read, *push)
            elif read:
                self.draws[roll.name] = Draw(roll.name, self.rewritten(roll.formula.body))

    def _rewritten(self, expression: Expression, bound: frozenset[str]) -> Expression:
        if isinstance(expression, Operation) and (read := self._read(expression, bound)):
            return read
        if isinstance(expression, Comprehension):
            bound |= {loop.variable for loop in expression.loops}
        return map_children(expression, lambda part: self._rewritten(part, bound))

    def _read(self, operation: Operation, bound: frozenset[str]) -> Expression | None:
        operator, operands = operation.operator, operation.operands
        if operator is Operator.LEN or (operator is Operator.SUM and operation.type == INTEGER):
            return self._summed(operator, operands[0], bound)
        if operator is Operator.ANY:
            return self._found(operands[0], nodes.name(BOOLEAN, _ITEM), bound, Operator.GREATER)
        if operator is Operator.ALL:
            return self._found(operands[0], nodes.denied(nodes.name(BOOLEAN, _ITEM)), bound, Operator.EQUAL)
        if operator in (Operator.IN_LIST, Operator.NOT_IN_LIST):
            sought, items = operands
            is_it = nodes.operation(BOOLEAN, Operator.EQUAL, nodes.name(items.type.item, _ITEM), sought)
            return self._found(
                items, is_it, bound, Operator.GREATER if operator is Operator.IN_LIST else Operator.EQUAL
            )
        if operator in (Operator.MAX_ITEM, Operator.MIN_ITEM):
            ends = self._ends(operands[0], "highest" if operator is Operator.MAX_ITEM else "lowest", bound)
            return replace(operation, operands=(ends, *(self._rewritten(part, bound) for part in operands[1:])))
        if operator in (Operator.ITEM, Operator.FIRST_ITEMS):
            return self._by_place(operation, bound)
        return None

    def _found(self, items: Expression, test: Expression, bound: frozenset[str], how: Operator) -> Expression | None:
        """Compares the number of items that pass the test with 0."""
        count = self._summed(Operator.LEN, nodes.filtered(items, _ITEM, test), bound)
        return count and nodes.operation(BOOLEAN, how, count, nodes.whole(0))

    def _summed(self, operator: Operator, items: Expression, bound: frozenset[str]) -> Expression | None:
        strands = self._strands.of(items, bound)
        if not any(strand.pool for strand in strands):
            return None
        terms = []
        for strand in strands:
            term: Expression
            if strand.pool:
                term = self._sum(strand.pool, nodes.operation(INTEGER, operator, strand.items), strand.count)
            else:
                term = nodes.operation(INTEGER, operator, self._rewritten(strand.items, bound))
            for guard in reversed(strand.guards):
                term = Conditional(INTEGER, nodes.NOWHERE, self._rewritten(guard, bound), term, nodes.whole(0))
            terms.append(term)
        return reduce(lambda a, b: nodes.operation(INTEGER, Operator.ADD, a, b), terms)

    def _ends(self, items: Expression, end: _End, bound: frozenset[str]) -> Expression:
        """A shorter list with the same highest, or lowest, number."""
        if pool := self._strands.pool(items, bound):
            return self._offer(items.type, Reading("", pool, end, count=nodes.whole(1)))
        if operands_of(items, Operator.CONCATENATE, Operator.SORTED):
            return map_children(items, lambda part: self._ends(part, end, bound))
        return self._rewritten(items, bound)

    def _by_place(self, operation: Operation, bound: frozenset[str]) -> Expression | None:
        items, place = operation.operands
        pool, is_rising = self._strands.ordered_pool(items, bound)
        index = nodes.figure(place)
        if pool and operation.operator is Operator.FIRST_ITEMS and self._strands.is_count(place, bound):
            is_from_start, count = True, place
        elif pool and operation.operator is Operator.ITEM and index is not None:
            is_from_start, count = index >= 0, nodes.whole(index + 1 if index >= 0 else -index)
        else:
            return None
        end: _End = "lowest" if is_from_start == is_rising else "highest"
        few = self._offer(items.type, Reading("", pool, end, count=nodes.unplaced(count)))
        return replace(operation, operands=(with_names(items, {pool: few}), place))

    def _can_split(self, read: list[Reading], first: Expression, again: Expression) -> bool:
        assert isinstance(first, Name)
        if any(reading.kind != "sum" or reading.count for reading in read):
            return False
        no_faces = dict.fromkeys((read[0].roll, first.name), nodes.operation(first.type, Operator.LIST))
        measured = [with_names(part, no_faces) for part in (again, *(one.each for one in read)) if part]
        return all(self._strands.wait_for(part, first.name, frozenset()) for part in measured)

    def _split_push(self, read: list[Reading], pool: Expression, first: Expression, again: Expression) -> None:
        """A sum over a pushed pool is one over the dice that stay, and one over as many new dice as do not."""
        assert isinstance(first, Name) and isinstance(again, Comprehension)
        pushed, face = read[0].roll, again.loops[0].variable
        staying = nodes.filtered(first, face, nodes.denied(again.item))
        for reading in read:
            assert reading.each
            del self.readings[reading.name]
            self._offered[reading.name] = replace(reading, kind="value", each=None)  # so that its name stays taken
            old, new = (
                self._sum(first.name, with_names(reading.each, {pushed: staying})),
                self._sum(pushed, reading.each),
            )
            self.lets[reading.name] = Let(reading.name, nodes.operation(INTEGER, Operator.ADD, old, new))
            self.need([old.name, new.name])
        count = self._sum(first.name, nodes.operation(INTEGER, Operator.LEN, nodes.filtered(first, face, again.item)))
        self.need([count.name])
        fresh = Snippet(DICE, nodes.NOWHERE, "{}.resized({})", (self.rewritten(pool), count))
        self.draws[pushed] = Draw(pushed, fresh, is_fresh=True)

    def _sum(self, pool: str, each: Expression, count: Expression | None = None) -> Name:
        return self._offer(INTEGER, Reading("", pool, "sum", nodes.unplaced(each), count and nodes.unplaced(count)))

    def _offer(self, type: Type, reading: Reading) -> Name:
        """The name of the reading, which has none yet."""
        for known in self._offered.values():
            if replace(known, name="") == reading:
                return nodes.name(type, known.name)
        name = f"_{reading.roll}_{len(self._offered)}"
        self._offered[name] = replace(reading, name=name)
        return nodes.name(type, name)
