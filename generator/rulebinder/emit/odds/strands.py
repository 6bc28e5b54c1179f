"""Splits a list into parts that are each made from one pool, face by face.

A sum over such a part is the sum of what each face gives alone, through filters, joined lists and named lists too.
"""

from dataclasses import dataclass, replace

from rulebinder.emit.odds import nodes
from rulebinder.model.calculators import Calculator, Definition
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Name,
    free_names,
    operands_of,
    with_names,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import INTEGER

_MOST_STRANDS = 50  # a named list that is joined to itself doubles with each name


@dataclass(frozen=True)
class Strand:
    """A part of a list, whatever its order."""

    items: Expression
    pool: str = ""
    """The pool that it is made from, if any."""
    count: Expression | None = None
    """Set if it is made from only the highest so many faces, or if this is negative the lowest."""
    guards: tuple[Expression, ...] = ()
    """It is part of the list only if all of these hold."""


class Strands:
    """In each method, `bound` holds the variables of the loops around the expression."""

    def __init__(self, calculator: Calculator, varying: set[str], *, keeps_order: bool) -> None:
        """With `keeps_order`, no pool is made to wait for another roll."""
        self._calculator, self._varying, self._keeps_order = calculator, varying, keeps_order
        self._pools = {name for name, roll in calculator.rolls.items() if roll.type.kind == "list"}
        self._uses = {name: set(free_names(one.body)) for name, one in calculator.named_formulas.items()}
        self._tests = nodes.absence_tests(*(formula.body for part in calculator.plan for formula in part.formulas))
        self._named: dict[str, list[Strand]] = {}
        for part in calculator.plan:
            if isinstance(part, Definition) and part.type.kind == "list" and part.name in varying:
                self._named[part.name] = self.of(part.formula.body, frozenset())

    def of(self, items: Expression, bound: frozenset[str]) -> list[Strand]:
        strands = self._split(items, bound)
        return strands if any(one.pool for one in strands) and len(strands) <= _MOST_STRANDS else [Strand(items)]

    def _split(self, items: Expression, bound: frozenset[str]) -> list[Strand]:
        if pool := self.pool(items, bound):
            return [Strand(items, pool)]
        if isinstance(items, Name) and items.name not in bound:
            return self._named.get(items.name, [])
        if parts := operands_of(items, Operator.CONCATENATE, Operator.SORTED):
            return [strand for part in parts for strand in self.of(part, bound)]
        if isinstance(items, Conditional):
            branches = ((items.test, items.then), (nodes.denied(items.test), items.otherwise))
            return [
                replace(strand, guards=(test, *strand.guards))
                for test, branch in branches
                for strand in self.of(branch, bound)
            ]
        if isinstance(items, Comprehension):
            return [self._through(items, strand, bound) for strand in self.of(items.loops[0].over, bound)]
        if parts := operands_of(items, Operator.FIRST_ITEMS):
            pool, is_rising = self.ordered_pool(parts[0], bound)
            if pool and self.is_count(parts[1], bound):
                count = nodes.operation(INTEGER, Operator.NEGATE, parts[1]) if is_rising else parts[1]
                return [Strand(nodes.name(parts[0].type, pool), pool, count)]
        return []

    def _through(self, comprehension: Comprehension, strand: Strand, bound: frozenset[str]) -> Strand:
        """What the comprehension makes of one strand of the list that it goes through."""

        def over(items: Expression) -> Comprehension:
            first, *inner = comprehension.loops
            return replace(comprehension, loops=(replace(first, over=items), *inner))

        no_items = nodes.operation(strand.items.type, Operator.LIST)
        if not strand.pool or self.wait_for(over(no_items), strand.pool, bound):
            return replace(strand, items=over(strand.items))
        return Strand(over(self._in_full(strand)), guards=strand.guards)

    def _in_full(self, strand: Strand) -> Expression:
        """The strand as a list over the whole pool."""
        if strand.count is None:
            return strand.items
        faces: Expression = nodes.name(self._calculator.rolls[strand.pool].type, strand.pool)
        count = strand.count
        if negated := operands_of(count, Operator.NEGATE):
            faces, count = nodes.operation(faces.type, Operator.SORTED, faces), negated[0]
        return with_names(strand.items, {strand.pool: nodes.operation(faces.type, Operator.FIRST_ITEMS, faces, count)})

    def wait_for(self, expression: Expression, pool: str, bound: frozenset[str]) -> bool:
        """Has the pool drawn after all that the expression uses, if that can be; and says whether it can."""
        names = set(free_names(expression))
        tested_outside = {name for test in self._tests - nodes.absence_tests(expression) for name in free_names(test)}
        if names & bound or names & tested_outside:
            return False
        if names & self._varying and (self._keeps_order or pool in self._behind(names)):
            return False
        self._uses[pool] |= names
        return True

    def _behind(self, names: set[str]) -> set[str]:
        found, waiting = set(names), list(names)
        while waiting:
            new = self._uses.get(waiting.pop(), set()) - found
            found |= new
            waiting += new
        return found

    def pool(self, items: Expression, bound: frozenset[str]) -> str:
        """The pool that the list is, if it is one."""
        return items.name if isinstance(items, Name) and items.name in self._pools - bound else ""

    def ordered_pool(self, items: Expression, bound: frozenset[str]) -> tuple[str, bool]:
        """As `pool`, and whether it has been turned lowest first."""
        turned = operands_of(items, Operator.SORTED)
        return self.pool(turned[0] if turned else items, bound), bool(turned)

    def is_count(self, expression: Expression, bound: frozenset[str]) -> bool:
        """Whether it is known before any roll, and never negative."""
        if isinstance(expression, Name) and expression.name not in bound:
            input = self._calculator.inputs.get(expression.name)
            return bool(input and not input.type.optional and input.low is not None and input.low >= 0)
        return isinstance(expression, Constant) and isinstance(expression.value, int) and expression.value >= 0
