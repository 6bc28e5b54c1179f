"""What can be seen in a formula that lets its Python do less work for the same answer."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rulebinder.model.expressions import Comprehension, Constant, Expression, Field, Formula, Name, Operation
from rulebinder.model.hazards import is_total
from rulebinder.model.tables import Table
from rulebinder.model.types import INTEGER
from rulebinder.model.values import RowRef

_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "ceil-divide", "to-number")


def with_figures(expression: Expression, tables: Mapping[str, Table]) -> Expression:
    """A number in a row that the formula names, such as `ranks['elite'].cost`, is written in."""
    match expression:
        case Field(owner=Constant(value=RowRef() as row), name=name) if not expression.type.optional:
            cell = tables[row.table].rows[row.id].cells.get(name)  # None if it is yet to be derived
            if isinstance(cell, int | Fraction) and not isinstance(cell, bool):
                return Constant(expression.type, expression.span, cell)
        case Operation(operator=operator, operands=operands) if operator in _ARITHMETIC:
            return replace(expression, operands=tuple(with_figures(operand, tables) for operand in operands))
    return expression


def least_length(items: Expression, tables: Mapping[str, Table], named: Mapping[str, Formula]) -> int:
    """How many items a list is sure to have. `named` holds the calculator's values and outputs."""
    match items:
        case Operation(operator="list", operands=operands):
            return len(operands)
        case Operation(operator="sorted", operands=(inner,)):
            return least_length(inner, tables, named)
        case Name(name=name) if name in named:
            return least_length(named[name].body, tables, named)
        case Field(owner=owner, name=name) if owner.type.kind == "row":
            cells = (row.cells.get(name) for row in tables[owner.type.target].rows.values())
            return min((len(cell) if isinstance(cell, tuple) else 0 for cell in cells), default=0)
    return 0


def terms(expression: Expression) -> list[Expression]:
    is_sum = isinstance(expression, Operation) and expression.operator == "+"
    return [term for operand in expression.children for term in terms(operand)] if is_sum else [whole(expression)]


def whole(expression: Expression) -> Expression:
    """The expression before it was made a fraction, if it was."""
    match expression:
        case Operation(operator="to-number", operands=(inner,)):
            return inner
        case Constant(value=Fraction() as value) if value.denominator == 1:
            return Constant(INTEGER, expression.span, value.numerator)
        case Operation(operator="+" | "-" | "*") if expression.type.kind == "number":
            operands = tuple(map(whole, expression.operands))
            if all(operand.type == INTEGER for operand in operands):
                return replace(expression, type=INTEGER, operands=operands)
    return expression


def least_converted(operands: tuple[Expression, ...]) -> tuple[Expression, ...]:
    """One fraction is enough to make Python's arithmetic exact."""
    bare = tuple(map(whole, operands))
    return bare if any(operand.type.kind == "number" for operand in bare) else operands


def joined_names(items: Expression) -> tuple[Name, ...]:
    """The named lists that `items` is made of, if that is all it is. They can be searched in turn."""
    parts = items.children if isinstance(items, Operation) and items.operator == "concatenate" else (items,)
    names = tuple(part for part in parts if isinstance(part, Name) and part.type.kind == "list")
    return names if len(names) == len(parts) else ()


def sources(expression: Expression) -> tuple[Name, ...]:
    """Named lists such that a comprehension finds nothing if they are all empty, as they mostly are."""
    if not isinstance(expression, Comprehension):
        return ()
    loop = expression.loops[0]
    if isinstance(loop.over, Name) and loop.over.type.kind == "table" and loop.conditions:
        found = _needed(loop.conditions[0]) if is_total(loop.conditions[0]) else ()
        return () if loop.variable in (name.name for name in found) else found
    is_reordered = isinstance(loop.over, Operation) and loop.over.operator in ("sorted", "unique")
    return joined_names(loop.over.children[0] if is_reordered else loop.over)


def _needed(test: Expression) -> tuple[Name, ...]:
    """The test fails if these lists are all empty."""
    match test:
        case Operation(operator="in", operands=(_, items)):
            return joined_names(items)
        case Operation(operator="and", operands=(first, *_)):
            return _needed(first)
        case Operation(operator="if", operands=(first, _, otherwise)) if _needed(first) and _needed(otherwise):
            return _needed(first) + _needed(otherwise)
    return ()
