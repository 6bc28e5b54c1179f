"""Formulas as Python expressions. A list is any sequence while it is being worked on, and a tuple once it is kept."""

from fractions import Fraction

from rulebinder.emit import translator
from rulebinder.emit.python.literals import literal
from rulebinder.emit.python.scope import Scope
from rulebinder.emit.translator import (
    AND,
    ATOM,
    BINDING,
    COMPARISON,
    CONDITIONAL,
    NOT,
    OR,
    PRODUCT,
    UNARY,
    Code,
    is_nonzero,
)
from rulebinder.model.expressions import Call, Comprehension, Constant, Expression, Field, Lookup, Name, Operation
from rulebinder.model.types import INTEGER
from rulebinder.model.values import RowRef


class Translator(translator.Translator):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def kept(self, expression: Expression) -> str:
        """The code for a value that is given a name."""
        makes_tuple = isinstance(expression, Operation) and expression.operator in ("list", "concatenate", "unique")
        if expression.type.kind != "list" or makes_tuple or isinstance(expression, Name | Field):
            return self.text(expression)
        return self.applied(self.scope.builtin("tuple"), expression).text

    def entry(self, name: str) -> str:
        return self.scope.entry(name)

    def constant(self, constant: Constant) -> Code:
        if isinstance(constant.value, RowRef):
            return Code(f'{self.entry(constant.value.table)}["{constant.value.id}"]')
        return Code(literal(constant.value))

    def field(self, field: Field) -> str:
        return f"{self.text(field.owner, ATOM)}.{field.name}"

    def lookup(self, lookup: Lookup) -> str:
        by = f", by={self.text(lookup.by)}" if lookup.by else ""
        return f"{self.entry(lookup.table)}.at({self.text(lookup.value)}{by})"

    def call(self, call: Call) -> str:
        return f"{self.entry(call.calculator)}({', '.join(f'{name}={self.text(v)}' for name, v in call.arguments)})"

    def comprehension(self, comprehension: Comprehension) -> str:
        clauses = [self.text(comprehension.item)]
        for loop in comprehension.loops:
            clauses.append(f"for {loop.variable} in {self.text(loop.over, OR)}")
            clauses += [f"if {self.text(condition, OR)}" for condition in loop.conditions]
        return f"[{' '.join(clauses)}]"

    def operation(self, operation: Operation) -> Code:
        operator, operands = operation.operator, operation.operands
        first = operands[0] if operands else operation
        match operator:
            case "+" if operation.type.kind == "number" and len(terms := _terms(operation)) > 3:
                return Code(f"_rt.total([{', '.join(map(self.text, terms))}])")
            case "+" | "-" | "*" | "and" | "or":
                return self.infix(operator, BINDING[operator], *_least_converted(operands))
            case "in" | "not in" if isinstance(first, Name) and _is_joined_names(operands[1]):
                word, binding = (" or ", OR) if operator == "in" else (" and ", AND)
                tests = [self.infix(operator, COMPARISON, first, items).text for items in operands[1].children]
                return Code(word.join(tests), binding)
            case "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "in-range":
                return self.infix(operator.removesuffix("-range"), COMPARISON, *_least_converted(operands))
            case "/" | "//" | "%" | "ceil-divide":
                return self._division(operator, *_least_converted(operands))
            case "negate":
                return Code(f"-{self.text(first, ATOM)}", UNARY)
            case "not":
                return Code(f"not {self.text(first, COMPARISON + 1)}", NOT)
            case "is None" | "is not None":
                return Code(f"{self.text(first, COMPARISON + 1)} {operator}", COMPARISON)
            case "if":
                then, otherwise = self.text(operands[1], OR), self.text(operands[2])
                return Code(f"{then} if {self.text(first, OR)} else {otherwise}", CONDITIONAL)
            case "to-number":
                return self.applied("_rt.to_number" if first.type.optional else "Fraction", first)
            case "dice":
                return self.applied("_rt.Dice", *operands)
            case "text":
                return self._text(operands)
            case "min" | "max" | "abs" | "floor" | "ceil" | "len" | "any" | "all" | "sorted" | "range":
                return self.applied(self.scope.builtin(operator), *operands)
        return self._list_operation(operation)

    def _division(self, operator: str, dividend: Expression, divisor: Expression) -> Code:
        below = self.text(divisor, UNARY) if is_nonzero(divisor) else f"_rt.nonzero({self.text(divisor)})"
        if operator == "ceil-divide":
            return Code(f"-(-{self.text(dividend, ATOM)} // {below})", UNARY)
        if operator == "/" and dividend.type == divisor.type == INTEGER:
            return Code(f"Fraction({self.text(dividend)}, {below})")
        return Code(f"{self.text(dividend, PRODUCT)} {operator} {below}", PRODUCT)

    def _text(self, parts: tuple[Expression, ...]) -> Code:
        said = [part for part in parts if not (isinstance(part, Constant) and part.value == "")]
        if len(said) == 1 and isinstance(said[0], Constant) and isinstance(said[0].value, str):
            return self.code(said[0])
        return self.applied("_rt.text", *said)

    def _list_operation(self, operation: Operation) -> Code:
        operands = [self.text(operand) for operand in operation.operands]
        match operation.operator:
            case "list":
                return Code(f"({', '.join(operands)}{',' * (len(operands) == 1)})")
            case "concatenate":
                return Code(f"({', '.join(f'*{self.text(part, ATOM)}' for part in operation.operands)})")
            case "sum":
                return Code(f"{self.scope.builtin('sum') if operation.type == INTEGER else '_rt.total'}({operands[0]})")
            case "min-of" | "max-of":
                given = f"{operands[0]}, default={operands[1]}" if operands[1:] else f"_rt.nonempty({operands[0]})"
                return Code(f"{self.scope.builtin(operation.operator[:3])}({given})")
            case "first":
                return Code(f"{self.text(operation.operands[0], ATOM)}[: {operands[1]}]")
            case "index" if operation.operands[0].type.kind == "table":
                return Code(f"{operands[0]}.row({operands[1]})")
        return Code(f"_rt.{'item' if operation.operator == 'index' else 'unique'}({', '.join(operands)})")


def _is_joined_names(items: Expression) -> bool:
    """Such lists can be searched in turn, which is quicker than joining them."""
    is_joined = isinstance(items, Operation) and items.operator == "concatenate"
    return is_joined and all(isinstance(part, Name) for part in items.children)


def _terms(expression: Expression) -> list[Expression]:
    is_sum = isinstance(expression, Operation) and expression.operator == "+"
    return [term for operand in expression.children for term in _terms(operand)] if is_sum else [_whole(expression)]


def _whole(expression: Expression) -> Expression:
    """The expression before it was made a fraction, if it was."""
    if isinstance(expression, Operation) and expression.operator == "to-number":
        return expression.operands[0]
    if isinstance(expression, Constant) and isinstance(expression.value, Fraction) and expression.value % 1 == 0:
        return Constant(INTEGER, expression.span, int(expression.value))
    return expression


def _least_converted(operands: tuple[Expression, ...]) -> tuple[Expression, ...]:
    """One fraction is enough to make Python's arithmetic exact."""
    bare = tuple(map(_whole, operands))
    return bare if any(operand.type.kind == "number" for operand in bare) else operands
