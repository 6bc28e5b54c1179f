"""The part of translating a formula that is the same for every language."""

from abc import ABC, abstractmethod
from typing import NamedTuple, assert_never

from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Lookup,
    Name,
    Operation,
    Snippet,
)

# How tightly a piece of code holds together. Python and JavaScript agree on the order, but for `not`.
CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, UNARY, ATOM = range(9)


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
                written = self.constant(expression)
                return Code(written, UNARY if written.startswith("-") else ATOM)
            case Name() if expression.type.kind == "table":
                return Code(self.entry(expression.name))
            case Name():
                return Code(self.variable(expression.name))
            case Field():
                return Code(self.field(expression))
            case Operation():
                return self.operation(expression)
            case Conditional():
                return Code(self.conditional(expression), CONDITIONAL)
            case Lookup():
                return Code(self.lookup(expression))
            case Call():
                return Code(self.call(expression))
            case Comprehension():
                return Code(self.comprehension(expression))
            case Snippet():
                # What is not an argument in brackets has to hold together by itself.
                binding = ATOM if expression.pattern.startswith("{}") else CONDITIONAL
                return Code(expression.pattern.format(*(self.text(part, binding) for part in expression.operands)))
            case _:
                assert_never(expression)

    def infix(self, sign: str, binding: int, *operands: Expression) -> Code:
        # Operators group from the left, but for comparisons, which do not group at all.
        first = self.text(operands[0], binding + 1 if binding == COMPARISON else binding)
        rest = [self.text(operand, binding + 1) for operand in operands[1:]]
        return Code(f" {sign} ".join([first, *rest]), binding)

    def applied(self, function: str, *operands: Expression) -> Code:
        return Code(f"{function}({self.listed(*operands)})")

    def method(self, name: str, owner: Expression, *operands: Expression) -> Code:
        return self.applied(f"{self.text(owner, ATOM)}.{name}", *operands)

    def listed(self, *operands: Expression) -> str:
        return ", ".join(map(self.text, operands))

    def variable(self, name: str) -> str:
        return name

    @abstractmethod
    def entry(self, name: str) -> str:
        """A table or calculator, even where a local name hides it."""

    @abstractmethod
    def constant(self, constant: Constant) -> str: ...

    @abstractmethod
    def field(self, field: Field) -> str: ...

    @abstractmethod
    def operation(self, operation: Operation) -> Code: ...

    @abstractmethod
    def conditional(self, conditional: Conditional) -> str: ...

    @abstractmethod
    def lookup(self, lookup: Lookup) -> str: ...

    @abstractmethod
    def call(self, call: Call) -> str: ...

    @abstractmethod
    def comprehension(self, comprehension: Comprehension) -> str: ...
