"""Formulas after type checking. Every conversion is explicit, so an emitter only has to spell each node."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rulebinder.model.types import Type
from rulebinder.model.values import Dice, RowRef


@dataclass(frozen=True, slots=True)
class Expression:
    type: Type
    span: tuple[int, int]
    """Where it starts and ends in the formula's text."""

    @property
    def children(self) -> "tuple[Expression, ...]":
        return ()


@dataclass(frozen=True, slots=True)
class Constant(Expression):
    value: bool | int | Fraction | str | Dice | RowRef | None


@dataclass(frozen=True, slots=True)
class Name(Expression):
    """An input, roll, value, output, table or loop variable."""

    name: str


@dataclass(frozen=True, slots=True)
class Field(Expression):
    owner: Expression
    name: str

    @property
    def children(self) -> tuple[Expression, ...]:
        return (self.owner,)


Operator = Literal[
    "+", "-", "*", "/", "//", "%", "negate", "ceil-divide",
    "==", "!=", "<", "<=", ">", ">=", "in", "not in", "in-range", "is None", "is not None",
    "and", "or", "not", "if",
    "min", "max", "min-of", "max-of", "abs", "floor", "ceil", "sum", "len", "any", "all",
    "list", "concatenate", "index", "first", "range", "sorted", "unique",
    "dice", "text", "to-number",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    """An operator or built-in function. Numeric operands have one type; those of `if` are (test, then, else)."""

    operator: Operator
    operands: tuple[Expression, ...]

    @property
    def children(self) -> tuple[Expression, ...]:
        return self.operands


@dataclass(frozen=True, slots=True)
class Lookup(Expression):
    """`table.at(value, by=column)`."""

    table: str
    value: Expression
    by: Expression | None

    @property
    def children(self) -> tuple[Expression, ...]:
        return (self.value, self.by) if self.by else (self.value,)


@dataclass(frozen=True, slots=True)
class Call(Expression):
    calculator: str
    arguments: tuple[tuple[str, Expression], ...]

    @property
    def children(self) -> tuple[Expression, ...]:
        return tuple(argument for _, argument in self.arguments)


@dataclass(frozen=True, slots=True)
class Loop:
    variable: str
    over: Expression
    conditions: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Comprehension(Expression):
    item: Expression
    loops: tuple[Loop, ...]

    @property
    def children(self) -> tuple[Expression, ...]:
        return (*(part for loop in self.loops for part in (loop.over, *loop.conditions)), self.item)


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    body: Expression

    @property
    def type(self) -> Type:
        return self.body.type


def walk(expression: Expression) -> list[Expression]:
    """The expression and all its parts, outermost first."""
    found = [expression]
    for part in found:
        found.extend(part.children)
    return found
