"""The part of translating a formula that is the same for every language."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from rulebinder.emit.tracing import Traced
from rulebinder.model.expressions import Call, Comprehension, Constant, Expression, Field, Lookup, Name, Operation

# How tightly a piece of code holds together. Python and JavaScript agree on the order, but for `not`.
CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, UNARY, ATOM = range(9)
BINDING = {"or": OR, "and": AND, "+": SUM, "-": SUM} | dict.fromkeys(("*", "/", "//", "%"), PRODUCT)


class Code(NamedTuple):
    text: str
    binding: int = ATOM


class Translator(ABC):
    def text(self, expression: Expression, binding: int = CONDITIONAL) -> str:
        """The code, in brackets if it holds together less tightly than `binding`."""
        code = self.code(expression)
        return code.text if code.binding >= binding else f"({code.text})"

    def code(self, expression: Expression) -> Code:
        match expression:
            case Constant():
                return self.constant(expression)
            case Name(type=type, name=name):
                return Code(self.entry(name) if type.kind == "table" else self.variable(name))
            case Field():
                return Code(self.field(expression))
            case Lookup():
                return Code(self.lookup(expression))
            case Call():
                return Code(self.call(expression))
            case Comprehension():
                return Code(self.comprehension(expression))
            case Traced(method=method, arguments=arguments, inner=inner):
                given = [f'"{argument}"' if isinstance(argument, str) else str(argument) for argument in arguments]
                return Code(f"_trace.{method}({', '.join([*given, self.text(inner)])})")
        assert isinstance(expression, Operation)
        return self.operation(expression)

    def infix(self, operator: str, binding: int, *operands: Expression) -> Code:
        first = self.text(operands[0], binding + (binding == COMPARISON))
        return Code(f" {operator} ".join([first, *(self.text(other, binding + 1) for other in operands[1:])]), binding)

    def applied(self, function: str, *operands: Expression) -> Code:
        return Code(f"{function}({', '.join(map(self.text, operands))})")

    def variable(self, name: str) -> str:
        return name

    @abstractmethod
    def entry(self, name: str) -> str:
        """A table or calculator, even where a local name hides it."""

    @abstractmethod
    def constant(self, constant: Constant) -> Code: ...

    @abstractmethod
    def field(self, field: Field) -> str: ...

    @abstractmethod
    def lookup(self, lookup: Lookup) -> str: ...

    @abstractmethod
    def call(self, call: Call) -> str: ...

    @abstractmethod
    def comprehension(self, comprehension: Comprehension) -> str: ...

    @abstractmethod
    def operation(self, operation: Operation) -> Code: ...


def is_nonzero(expression: Expression) -> bool:
    return isinstance(expression, Constant) and expression.value != 0
