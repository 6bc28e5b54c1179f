"""Formulas as Python expressions. A list is any sequence while it is being worked on, and a tuple once it is kept."""

from typing import assert_never

from rulebinder.emit import translator
from rulebinder.emit.python.literals import literal
from rulebinder.emit.python.scope import Scope
from rulebinder.emit.translator import AND, ATOM, COMPARISON, NOT, OR, PRODUCT, SUM, UNARY, Code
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
    is_never_negative,
    is_nonzero,
    operands_of,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import INTEGER
from rulebinder.model.values import RowRef

_MAKE_TUPLES = (Operator.LIST, Operator.CONCATENATE, Operator.UNIQUE)


class Translator(translator.Translator):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def operation(self, operation: Operation) -> Code:
        """The spelling of each operator and function."""
        operator, operands = operation.operator, operation.operands
        written = operator.record.written
        match operator:
            case Operator.ADD | Operator.SUBTRACT:
                return self.infix(written, SUM, *operands)
            case Operator.MULTIPLY:
                return self.infix(written, PRODUCT, *operands)
            case Operator.DIVIDE if operands[0].type == operands[1].type == INTEGER:
                return Code(f"Fraction({self.text(operands[0])}, {self._divisor(operands[1])})")
            case Operator.DIVIDE | Operator.DIVIDE_DOWN | Operator.REMAINDER:
                return Code(f"{self.text(operands[0], PRODUCT)} {written} {self._divisor(operands[1])}", PRODUCT)
            case Operator.DIVIDE_UP:
                return Code(f"-(-{self.text(operands[0], ATOM)} // {self._divisor(operands[1])})", UNARY)
            case Operator.POWER | Operator.FRACTION_POWER if is_never_negative(operands[1]):
                return Code(f"{self.text(operands[0], ATOM)} ** {self.text(operands[1])}", UNARY)
            case Operator.POWER:
                return self.applied("_rt.power", *operands)
            case Operator.FRACTION_POWER:
                return self.applied("_rt.fraction_power", *operands)
            case Operator.NEGATE:
                return Code(f"-{self.text(operands[0], ATOM)}", UNARY)
            case Operator.TO_FRACTION:
                return self.applied("_rt.to_number" if operation.type.optional else "Fraction", *operands)
            case Operator.EQUAL | Operator.NOT_EQUAL | Operator.IN_LIST | Operator.NOT_IN_LIST | Operator.IN_RANGE:
                return self.infix(written, COMPARISON, *operands)
            case Operator.LESS | Operator.AT_MOST | Operator.GREATER | Operator.AT_LEAST:
                return self.infix(written, COMPARISON, *operands)
            case Operator.IS_NONE | Operator.IS_NOT_NONE:
                return Code(f"{self.text(operands[0], COMPARISON + 1)} {written}", COMPARISON)
            case Operator.AND:
                return self.infix(written, AND, *operands)
            case Operator.OR:
                return self.infix(written, OR, *operands)
            case Operator.NOT:
                return Code(f"not {self.text(operands[0], COMPARISON + 1)}", NOT)
            case Operator.LIST | Operator.CONCATENATE:
                items = self._items(operation)
                return Code(f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})")
            case Operator.ITEM:
                return self.applied("_rt.item", *operands)
            case Operator.FIRST_ITEMS:
                return Code(f"{self.text(operands[0], ATOM)}[: {self.text(operands[1])}]")
            case Operator.CELL:
                return self.applied("_rt.cell_in", *operands)
            case Operator.ROW_BY_ID:
                return self.method("row", *operands)
            case Operator.TEXT:
                return self._text(operands)
            case Operator.MIN | Operator.MAX | Operator.ABS | Operator.FLOOR | Operator.CEIL:
                return self.applied(self.scope.builtin(written), *operands)
            case Operator.LEN | Operator.ANY | Operator.ALL | Operator.SORTED | Operator.RANGE:
                return self.applied(self.scope.builtin(written), *operands)
            case Operator.ROUND:
                return Code(f"({self.text(operands[0], PRODUCT)} * 2 + 1) // 2", PRODUCT)
            case Operator.CLAMP:
                raised = self.applied(self.scope.builtin("max"), *operands[:2])
                return Code(f"{self.scope.builtin('min')}({raised.text}, {self.text(operands[2])})")
            case Operator.MIN_ITEM | Operator.MAX_ITEM:
                searched, *default = map(self.text, operands)
                given = f"{searched}, default={default[0]}" if default else f"_rt.nonempty({searched})"
                return Code(f"{self.scope.builtin(written)}({given})")
            case Operator.SUM:
                return self.applied(self.scope.builtin("sum") if operation.type == INTEGER else "_rt.total", *operands)
            case Operator.UNIQUE:
                return self.applied("_rt.unique", *operands)
            case Operator.MAKE_DICE:
                return self.applied("_rt.Dice", *operands)
            case Operator.MEAN:
                return Code(f"{self.text(operands[0], ATOM)}.mean")
            case Operator.FILL_DICE:
                return self.applied("_rt.dice.dice_of", *operands)
            case Operator.ADD_DICE | Operator.SUBTRACT_DICE | Operator.MULTIPLY_DICE:
                return Code(f'_rt.combined({self.text(operands[0])}, "{written}", {self.text(operands[1])})')
            case Operator.POOL:
                return self.applied("_rt.dice.pool", *operands)
            case Operator.REPEAT:
                return self.applied("_rt.dice.repeated", *operands)
            case Operator.ROW:
                return self.applied("_rt.dice.row_of", *operands)
            case Operator.ROWS:
                return self.applied("_rt.dice.rows_of", *reversed(operands))
            case Operator.DEAL:
                return self.applied("_rt.dice.cards_of", *reversed(operands))
            case Operator.PUSH:
                return self.applied("_rt.push", *operands)
            case _:
                assert_never(operator)

    def kept(self, expression: Expression) -> str:
        """The code for a value that is given a name."""
        if expression.type.kind != "list" or isinstance(expression, Name | Field):
            return self.text(expression)
        if isinstance(expression, Operation) and expression.operator in _MAKE_TUPLES:
            return self.text(expression)
        if isinstance(expression, Conditional) and not isinstance(expression.then, Conditional):
            test = self.text(expression.test, OR)
            return f"{self.kept(expression.then)} if {test} else {self.kept(expression.otherwise)}"
        return self.applied(self.scope.builtin("tuple"), expression).text

    def entry(self, name: str) -> str:
        return self.scope.entry(name)

    def constant(self, constant: Constant) -> str:
        if isinstance(constant.value, RowRef):
            return f'{self.entry(constant.value.table)}["{constant.value.id}"]'
        return literal(constant.value)

    def field(self, field: Field) -> str:
        return f"{self.text(field.owner, ATOM)}.{field.name}"

    def conditional(self, conditional: Conditional) -> str:
        then, test = self.text(conditional.then, OR), self.text(conditional.test, OR)
        return f"{then} if {test} else {self.text(conditional.otherwise)}"

    def lookup(self, lookup: Lookup) -> str:
        by = f", by={self.text(lookup.by)}" if lookup.by else ""
        return f"{self.entry(lookup.table)}.at({self.text(lookup.value)}{by})"

    def call(self, call: Call) -> str:
        given = [f"{name}={self.text(value)}" for name, value in call.arguments]
        return f"{self.entry(call.calculator)}({', '.join(given)})"

    def comprehension(self, comprehension: Comprehension) -> str:
        clauses = [self.text(comprehension.item)]
        for loop in comprehension.loops:
            clauses.append(f"for {loop.variable} in {self.text(loop.over, OR)}")
            clauses += [f"if {self.text(condition, OR)}" for condition in loop.conditions]
        return f"[{' '.join(clauses)}]"

    def _divisor(self, divisor: Expression) -> str:
        return self.text(divisor, UNARY) if is_nonzero(divisor) else f"_rt.nonzero({self.text(divisor)})"

    def _items(self, items: Expression) -> list[str]:
        """What stands between the brackets of a tuple that holds them."""
        if joined := operands_of(items, Operator.CONCATENATE):
            return [item for part in joined for item in self._items(part)]
        if isinstance(items, Operation) and items.operator is Operator.LIST:
            return list(map(self.text, items.operands))
        return [f"*{self.text(items, ATOM)}"]

    def _text(self, parts: tuple[Expression, ...]) -> Code:
        said = [part for part in parts if not (isinstance(part, Constant) and part.value == "")]
        if len(said) == 1 and isinstance(said[0], Constant) and isinstance(said[0].value, str):
            return self.code(said[0])
        return self.applied("_rt.text", *said)
