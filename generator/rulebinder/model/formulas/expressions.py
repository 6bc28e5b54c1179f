"""Formulas after type checking. Every conversion is explicit, so a back end only has to spell each node."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TypeAlias, assert_never

from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, RowRef

Span: TypeAlias = tuple[int, int]
"""Where something starts and ends in a formula's text."""


@dataclass(frozen=True, slots=True)
class _Node:
    type: Type
    span: Span
    stands_for: str = field(default="", kw_only=True)
    """The game's constant or function that was written out here. Its parts then have no place of their own."""


@dataclass(frozen=True, slots=True)
class Constant(_Node):
    value: bool | int | Fraction | str | Dice | RowRef | None


@dataclass(frozen=True, slots=True)
class Name(_Node):
    """An input, roll, value, output, table or loop variable."""

    name: str


@dataclass(frozen=True, slots=True)
class Field(_Node):
    owner: "Expression"
    name: str


@dataclass(frozen=True, slots=True)
class Operation(_Node):
    """An operator or built-in function. Numeric operands have one type, but for an exponent, which is whole."""

    operator: Operator
    operands: "tuple[Expression, ...]"


@dataclass(frozen=True, slots=True)
class Conditional(_Node):
    """`then if test else otherwise`."""

    test: "Expression"
    then: "Expression"
    otherwise: "Expression"
    if_span: Span = (0, 0)
    else_span: Span = (0, 0)
    """The places of the two words, each with the spaces around it."""


@dataclass(frozen=True, slots=True)
class Lookup(_Node):
    """`table.at(value, by=column)`."""

    table: str
    value: "Expression"
    by: "Expression | None"


@dataclass(frozen=True, slots=True)
class Call(_Node):
    calculator: str
    arguments: "tuple[tuple[str, Expression], ...]"


@dataclass(frozen=True, slots=True)
class Loop:
    variable: str
    over: "Expression"
    conditions: "tuple[Expression, ...]"


@dataclass(frozen=True, slots=True)
class Comprehension(_Node):
    item: "Expression"
    loops: tuple[Loop, ...]


@dataclass(frozen=True, slots=True)
class Snippet(_Node):
    """Code that a pass inside an emitter has spelt already, with `{}` for each operand. No checked game holds one."""

    pattern: str
    operands: "tuple[Expression, ...]"


Expression: TypeAlias = Constant | Name | Field | Operation | Conditional | Lookup | Call | Comprehension | Snippet


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    body: Expression

    @property
    def type(self) -> Type:
        return self.body.type


def children(expression: Expression) -> tuple[Expression, ...]:
    """Its direct parts, in the order in which they are worked out."""
    match expression:
        case Name() | Constant():
            return ()
        case Operation() | Snippet():
            return expression.operands
        case Field():
            return (expression.owner,)
        case Conditional():
            return (expression.test, expression.then, expression.otherwise)
        case Lookup():
            return (expression.value, expression.by) if expression.by else (expression.value,)
        case Call():
            return tuple(argument for _, argument in expression.arguments)
        case Comprehension():
            clauses = [part for loop in expression.loops for part in (loop.over, *loop.conditions)]
            return (*clauses, expression.item)
        case _:
            assert_never(expression)


def map_children(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The expression with each of its direct parts changed."""
    match expression:
        case Name() | Constant():
            return expression
        case Operation() | Snippet():
            return replace(expression, operands=tuple(map(change, expression.operands)))
        case Field():
            return replace(expression, owner=change(expression.owner))
        case Conditional():
            test, then, otherwise = map(change, children(expression))
            return replace(expression, test=test, then=then, otherwise=otherwise)
        case Lookup():
            return replace(expression, value=change(expression.value), by=expression.by and change(expression.by))
        case Call():
            return replace(expression, arguments=tuple((name, change(given)) for name, given in expression.arguments))
        case Comprehension():
            loops = [
                Loop(one.variable, change(one.over), tuple(map(change, one.conditions))) for one in expression.loops
            ]
            return replace(expression, item=change(expression.item), loops=tuple(loops))
        case _:
            assert_never(expression)


def walk(expression: Expression) -> list[Expression]:
    """The expression and all its parts, outermost first."""
    found = [expression]
    for part in found:
        found.extend(children(part))
    return found


def free_names(expression: Expression) -> list[str]:
    """The names that it uses, in order, but for tables and the variables of its own loops."""
    if isinstance(expression, Name):
        return [] if expression.type.kind == "table" else [expression.name]
    if not isinstance(expression, Comprehension):
        return [name for part in children(expression) for name in free_names(part)]
    found: list[str] = []
    bound: set[str] = set()
    for loop in expression.loops:
        found += [name for name in free_names(loop.over) if name not in bound]
        bound.add(loop.variable)
        found += [name for condition in loop.conditions for name in free_names(condition) if name not in bound]
    return found + [name for name in free_names(expression.item) if name not in bound]


def with_names(expression: Expression, values: Mapping[str, Expression]) -> Expression:
    """The expression with these values in the place of their names, which no loop in it may have for a variable."""
    if isinstance(expression, Name) and expression.type.kind != "table":
        return values.get(expression.name, expression)
    return map_children(expression, lambda part: with_names(part, values))


def shifted(expression: Expression, offset: int) -> Expression:
    """The expression as it lies in a text that has so many more characters before it."""

    def moved(span: Span) -> Span:
        return span[0] + offset, span[1] + offset

    part = replace(map_children(expression, lambda child: shifted(child, offset)), span=moved(expression.span))
    if isinstance(part, Conditional):
        return replace(part, if_span=moved(part.if_span), else_span=moved(part.else_span))
    return part


def operands_of(expression: Expression, *operators: Operator) -> tuple[Expression, ...]:
    """Its operands if it is one of these operations, and else none."""
    return expression.operands if isinstance(expression, Operation) and expression.operator in operators else ()


def notation_of(filling: Operation) -> str:
    """The text of a FILL_DICE."""
    notation = filling.operands[0]
    assert isinstance(notation, Constant) and isinstance(notation.value, str)
    return notation.value


def is_never_negative(expression: Expression) -> bool:
    return isinstance(expression, Constant) and isinstance(expression.value, int) and expression.value >= 0


def is_nonzero(expression: Expression) -> bool:
    return isinstance(expression, Constant) and expression.value != 0
