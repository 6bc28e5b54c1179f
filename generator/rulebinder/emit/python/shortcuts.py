"""A pass that rewrites a calculator's formulas so that their Python does less work for the same answer.

Fractions and comprehensions are what is slow. Without this pass the code is just as right.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from rulebinder.model.calculators import Calculator, Caution, Definition, Requirement, Roll
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Formula,
    Name,
    Operation,
    Snippet,
    map_children,
    operands_of,
)
from rulebinder.model.formulas.hazards import always_has_value
from rulebinder.model.formulas.operators import DIVISIONS, ORDERINGS, Operator
from rulebinder.model.tables import Table
from rulebinder.model.types import BOOLEAN, INTEGER, NUMBER, list_of
from rulebinder.model.values import RowRef

_CLOSED_OVER_WHOLES = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY)
_ARITHMETIC = (*_CLOSED_OVER_WHOLES, *DIVISIONS)
_COMPARISONS = (Operator.EQUAL, Operator.NOT_EQUAL, *ORDERINGS)
_LONG_SUM = 4  # with fewer terms, `_rt.total` saves nothing


def with_shortcuts(calculator: Calculator, tables: Mapping[str, Table]) -> Calculator:
    """The calculator with its plan and its warnings rewritten."""
    shortcuts = Shortcuts(tables, calculator.named_formulas)
    warnings = [Caution(shortcuts.formula(one.when), shortcuts.formula(one.message)) for one in calculator.warnings]
    return replace(calculator, plan=tuple(map(shortcuts.part, calculator.plan)), warnings=tuple(warnings))


class Shortcuts:
    def __init__(self, tables: Mapping[str, Table], named: Mapping[str, Formula]) -> None:
        self.tables, self.named = tables, named

    def part(self, part: Requirement | Roll | Definition) -> Requirement | Roll | Definition:
        match part:
            case Requirement():
                return replace(part, that=self.formula(part.that), message=self.formula(part.message))
            case Roll() | Definition():
                return replace(part, formula=self.formula(part.formula))
            case _:
                assert_never(part)

    def formula(self, formula: Formula) -> Formula:
        nothing = Operation(formula.type, formula.body.span, Operator.LIST, ())
        body = _unless_empty(self.shortened(self.with_figures(formula.body)), _sources(formula.body), nothing)
        return Formula(formula.text, body)

    def shortened(self, expression: Expression) -> Expression:
        if not isinstance(expression, Operation):
            return map_children(expression, self.shortened)
        if quicker := _quicker_fractions(expression) or _search_in_turn(expression) or self.sure_item(expression):
            return map_children(quicker, self.shortened)
        if expression.operator in (*_ARITHMETIC, *_COMPARISONS):
            expression = replace(expression, operands=_least_converted(expression.operands))
        shortened = map_children(expression, self.shortened)
        if expression.operator is Operator.ANY:
            return _unless_empty(shortened, _sources(expression.operands[0]), Constant(BOOLEAN, expression.span, False))
        if expression.operator is Operator.SUM and expression.type == INTEGER:
            return _unless_empty(shortened, _sources(expression.operands[0]), Constant(INTEGER, expression.span, 0))
        return shortened

    def with_figures(self, expression: Expression) -> Expression:
        """A number in a row that the formula names, such as `ranks['elite'].cost`, is written in."""
        if not isinstance(expression, Field) or expression.type not in (INTEGER, NUMBER):
            return map_children(expression, self.with_figures)
        if isinstance(expression.owner, Constant) and isinstance(row := expression.owner.value, RowRef):
            cell = self.tables[row.table].rows[row.id].cells[expression.name]  # None if it is yet to be derived
            if isinstance(cell, int | Fraction):
                return Constant(expression.type, expression.span, cell)
        return map_children(expression, self.with_figures)

    def sure_item(self, operation: Operation) -> Expression | None:
        """An item that the list is sure to have is taken without a check."""
        if operation.operator is Operator.ITEM:
            items, index = operation.operands
            place = index.value if isinstance(index, Constant) else None
            if isinstance(place, int) and 0 <= place < self.least_length(items):
                return Snippet(operation.type, operation.span, f"{{}}[{place}]", (items,))
        return None

    def least_length(self, items: Expression) -> int:
        if unsorted := operands_of(items, Operator.SORTED):
            return self.least_length(unsorted[0])
        if isinstance(items, Name) and items.name in self.named:
            return self.least_length(self.named[items.name].body)
        if isinstance(items, Field) and items.owner.type.kind == "row":
            cells = (row.cells[items.name] for row in self.tables[items.owner.type.target].rows.values())
            return min((len(cell) if isinstance(cell, tuple) else 0 for cell in cells), default=0)
        return len(operands_of(items, Operator.LIST))


def _quicker_fractions(operation: Operation) -> Expression | None:
    """Arithmetic that makes one fraction, or none, where the plain spelling makes several."""
    operator, span = operation.operator, operation.span
    if len(operation.operands) != 2 or operation.operands[0].type != NUMBER:
        return None
    left, right = operation.operands
    if operator is Operator.ADD and len(_terms(operation)) >= _LONG_SUM:
        return _total(operation)
    if operator is Operator.SUBTRACT and _whole(left).type == INTEGER:
        return Snippet(NUMBER, span, "_rt.minus({}, {})", (_whole(left), right))
    if operator in ORDERINGS and isinstance(right, Constant) and right.value == 0:
        return replace(operation, operands=(Snippet(INTEGER, span, "{}.numerator", (left,)), _whole(right)))
    count, factor = _whole(left), _whole(right)
    is_scaled = operator is Operator.MULTIPLY and count.type == INTEGER
    if is_scaled and isinstance(factor, Constant) and isinstance(factor.value, Fraction):
        above, below = factor.value.as_integer_ratio()
        if above != 1:
            count = Operation(INTEGER, span, Operator.MULTIPLY, (count, Constant(INTEGER, span, above)))
        return Snippet(NUMBER, span, f"_rt.ratio({{}}, {below})", (count,))
    return None


def _total(addition: Operation) -> Expression:
    """Whole numbers are added apart, unless one could fail: which error comes first would change."""
    span, numbers = addition.span, list_of(NUMBER)
    wholes: list[Expression] = []
    lists: list[Expression] = []
    for term in _terms(addition):
        if term.type == INTEGER and always_has_value(term):
            wholes.append(term)
        else:
            lists += operands_of(term, Operator.SUM) or [Operation(numbers, span, Operator.LIST, (term,))]
    items = Operation(numbers, span, Operator.CONCATENATE, tuple(lists))
    if not wholes:
        return Snippet(NUMBER, span, "_rt.total({})", (items,))
    start = wholes[0] if len(wholes) == 1 else Operation(INTEGER, span, Operator.ADD, tuple(wholes))
    return Snippet(NUMBER, span, "_rt.total({}, {})", (items, start))


def _terms(expression: Expression) -> list[Expression]:
    if added := operands_of(expression, Operator.ADD):
        return [term for operand in added for term in _terms(operand)]
    return [_whole(expression)]


def _whole(expression: Expression) -> Expression:
    """The expression before it was made a fraction, if it was."""
    if converted := operands_of(expression, Operator.TO_FRACTION):
        return converted[0]
    if isinstance(expression, Constant) and isinstance(expression.value, Fraction) and expression.value % 1 == 0:
        return Constant(INTEGER, expression.span, expression.value.numerator)
    if isinstance(expression, Operation) and expression.operator in _CLOSED_OVER_WHOLES and expression.type == NUMBER:
        operands = tuple(map(_whole, expression.operands))
        if all(operand.type == INTEGER for operand in operands):
            return replace(expression, type=INTEGER, operands=operands)
    return expression


def _least_converted(operands: tuple[Expression, ...]) -> tuple[Expression, ...]:
    """One fraction is enough to make Python's arithmetic exact."""
    bare = tuple(map(_whole, operands))
    return bare if any(operand.type.kind == "number" for operand in bare) else operands


def _search_in_turn(operation: Operation) -> Expression | None:
    """`x in a + b` as `x in a or x in b`, which joins no lists."""
    if operation.operator not in (Operator.IN_LIST, Operator.NOT_IN_LIST):
        return None
    item, among = operation.operands
    lists = _joined_names(among)
    if not isinstance(item, Name) or len(lists) < 2:
        return None
    tests = tuple(replace(operation, operands=(item, items)) for items in lists)
    joiner = Operator.OR if operation.operator is Operator.IN_LIST else Operator.AND
    return Operation(BOOLEAN, operation.span, joiner, tests)


def _unless_empty(work: Expression, sources: tuple[Name, ...], otherwise: Expression) -> Expression:
    """Skips the work while all of its `_sources` are empty. Python takes a list that has items for true."""
    if not sources:
        return work
    each_once = tuple({source.name: source for source in sources}.values())
    return Conditional(work.type, work.span, Operation(BOOLEAN, work.span, Operator.OR, each_once), work, otherwise)


def _joined_names(items: Expression) -> tuple[Name, ...]:
    """The named lists that `items` is made of, if that is all it is."""
    parts = operands_of(items, Operator.CONCATENATE) or (items,)
    names = tuple(part for part in parts if isinstance(part, Name) and part.type.kind == "list")
    return names if len(names) == len(parts) else ()


def _sources(expression: Expression) -> tuple[Name, ...]:
    """Named lists such that a comprehension finds nothing if they are all empty, as they mostly are."""
    if not isinstance(expression, Comprehension):
        return ()
    loop = expression.loops[0]
    if isinstance(loop.over, Name) and loop.over.type.kind == "table" and loop.conditions:
        return _searched(loop.conditions[0]) if always_has_value(loop.conditions[0]) else ()
    reordered = operands_of(loop.over, Operator.SORTED, Operator.UNIQUE)
    return _joined_names(reordered[0] if reordered else loop.over)


def _searched(test: Expression) -> tuple[Name, ...]:
    """The test fails if these lists are all empty."""
    if membership := operands_of(test, Operator.IN_LIST):
        return _joined_names(membership[1])
    if conditions := operands_of(test, Operator.AND):
        return _searched(conditions[0])
    if isinstance(test, Conditional) and _searched(test.test) and _searched(test.otherwise):
        return _searched(test.test) + _searched(test.otherwise)
    return ()
