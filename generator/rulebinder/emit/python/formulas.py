"""Formulas as Python expressions. A list is any sequence while it is being worked on, and a tuple once it is kept."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import compress

from rulebinder.emit import translator
from rulebinder.emit.python.literals import literal
from rulebinder.emit.python.scope import Scope
from rulebinder.emit.python.shortcuts import (
    joined_names,
    least_converted,
    least_length,
    sources,
    terms,
    whole,
    with_figures,
)
from rulebinder.emit.translator import (
    AND,
    ATOM,
    BINDING,
    COMPARISON,
    CONDITIONAL,
    NOT,
    OR,
    PRODUCT,
    SUM,
    UNARY,
    Code,
    is_nonzero,
)
from rulebinder.model.expressions import (
    Call,
    Comprehension,
    Constant,
    Expression,
    Field,
    Formula,
    Lookup,
    Name,
    Operation,
)
from rulebinder.model.hazards import is_total
from rulebinder.model.types import INTEGER
from rulebinder.model.values import RowRef


class Translator(translator.Translator):
    def __init__(self, scope: Scope, named: Mapping[str, Formula] | None = None) -> None:
        self.scope, self.named, self.tables = scope, named or {}, scope.module.game.tables

    def kept(self, expression: Expression) -> str:
        """The code for a value that is given a name."""
        makes_tuple = isinstance(expression, Operation) and expression.operator in ("list", "concatenate", "unique")
        if expression.type.kind != "list" or makes_tuple or isinstance(expression, Name | Field):
            return self.text(expression)
        return self._unless_empty(self.applied(self.scope.builtin("tuple"), expression), expression, "()").text

    def code(self, expression: Expression) -> Code:
        return super().code(with_figures(expression, self.tables))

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
            case "+" if operation.type.kind == "number" and len(parts := terms(operation)) > 3:
                return self._total(parts)
            case "-" if operands[1].type.kind == "number" and whole(first).type == INTEGER:
                return self.applied("_rt.minus", whole(first), operands[1])
            case "<" | "<=" | ">" | ">=" if first.type.kind == "number" and _is_zero(operands[1]):
                return Code(f"{self.text(first, ATOM)}.numerator {operator} 0", COMPARISON)
            case "*" if ratio := self._ratio(*map(whole, operands)):
                return ratio
            case "+" | "-" | "*" | "and" | "or":
                return self.infix(operator, BINDING[operator], *least_converted(operands))
            case "in" | "not in" if isinstance(first, Name) and len(joined_names(operands[1])) > 1:
                word, binding = (" or ", OR) if operator == "in" else (" and ", AND)
                tests = [self.infix(operator, COMPARISON, first, items).text for items in operands[1].children]
                return Code(word.join(tests), binding)
            case "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "in-range":
                return self.infix(operator.removesuffix("-range"), COMPARISON, *least_converted(operands))
            case "/" | "//" | "%" | "ceil-divide":
                return self._division(operator, *least_converted(operands))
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
            case "any" if sources(first):
                return self._unless_empty(self.applied(self.scope.builtin("any"), first), first, "False")
            case "min" | "max" | "abs" | "floor" | "ceil" | "len" | "any" | "all" | "sorted" | "range":
                return self.applied(self.scope.builtin(operator), *operands)
        return self._list_operation(operation)

    def _unless_empty(self, code: Code, items: Expression, otherwise: str) -> Code:
        names = " or ".join(dict.fromkeys(map(self.text, sources(items))))
        return Code(f"{code.text} if {names} else {otherwise}", CONDITIONAL) if names else code

    def _total(self, parts: list[Expression]) -> Code:
        """Whole numbers are added apart, unless one could fail: which error comes first would change."""
        apart = [part.type == INTEGER and is_total(part) for part in parts]
        wholes = list(compress(parts, apart))
        items = [self._term(part) for part, is_apart in zip(parts, apart, strict=True) if not is_apart]
        start = f", {self.infix('+', SUM, *wholes).text}" if wholes else ""
        return Code(f"_rt.total([{', '.join(items)}]{start})")

    def _term(self, term: Expression) -> str:
        is_sum = isinstance(term, Operation) and term.operator == "sum"
        return f"*{self.text(term.children[0], ATOM)}" if is_sum else self.text(term)

    def _ratio(self, count: Expression, factor: Expression) -> Code | None:
        """`n * 0.5` as `ratio(n, 2)`, which makes one fraction and not two."""
        if count.type == INTEGER and isinstance(factor, Constant) and isinstance(factor.value, Fraction):
            above, below = factor.value.as_integer_ratio()
            scaled = self.text(count) if above == 1 else f"{self.text(count, PRODUCT)} * {above}"
            return Code(f"_rt.ratio({scaled}, {below})")
        return None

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
            case "sum" if operation.type == INTEGER:
                items = operation.operands[0]
                return self._unless_empty(self.applied(self.scope.builtin("sum"), items), items, "0")
            case "sum":
                return Code(f"_rt.total({operands[0]})")
            case "min-of" | "max-of":
                given = f"{operands[0]}, default={operands[1]}" if operands[1:] else f"_rt.nonempty({operands[0]})"
                return Code(f"{self.scope.builtin(operation.operator[:3])}({given})")
            case "first":
                return Code(f"{self.text(operation.operands[0], ATOM)}[: {operands[1]}]")
            case "index" if operation.operands[0].type.kind == "table":
                return Code(f"{operands[0]}.row({operands[1]})")
            case "index" if self._has_item(*operation.operands):
                return Code(f"{self.text(operation.operands[0], ATOM)}[{operands[1]}]")
        return Code(f"_rt.{'item' if operation.operator == 'index' else 'unique'}({', '.join(operands)})")

    def _has_item(self, items: Expression, index: Expression) -> bool:
        place = index.value if isinstance(index, Constant) else None
        return isinstance(place, int) and 0 <= place < least_length(items, self.tables, self.named)


def _is_zero(expression: Expression) -> bool:
    return isinstance(expression, Constant) and expression.value == 0
