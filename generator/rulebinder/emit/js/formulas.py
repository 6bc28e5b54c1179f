"""Formulas as JavaScript expressions. A whole number is a number; any other is one of the runtime's ratios."""

from collections.abc import Collection, Sequence

from rulebinder.emit import translator
from rulebinder.emit.js.literals import literal
from rulebinder.emit.translator import ATOM, BINDING, COMPARISON, CONDITIONAL, OR, UNARY, Code
from rulebinder.model.expressions import Call, Comprehension, Constant, Expression, Field, Lookup, Loop, Name, Operation
from rulebinder.model.reserved import JAVASCRIPT_WORDS
from rulebinder.model.values import RowRef

_SPELLING = {"and": "&&", "or": "||", "==": "===", "!=": "!=="}
_RATIO_METHODS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "%": "modulo", "negate": "negated"}
_RATIO_METHODS |= {name: name for name in ("abs", "floor", "ceil")}
_FUNCTIONS = {
    "/": "$.ratio",
    "//": "$.floorDivide",
    "ceil-divide": "$.ceilDivide",
    "%": "$.modulo",
    "abs": "Math.abs",
    "min": "Math.min",
    "max": "Math.max",
    "min-of": "$.min",
    "max-of": "$.max",
    "index": "$.item",
} | {name: f"$.{name}" for name in ("sum", "sorted", "unique", "dice", "text", "range")}


class Translator(translator.Translator):
    def __init__(self, local_names: Collection[str], hidden: dict[str, None]) -> None:
        self.local_names = local_names
        self.hidden = hidden
        """Gathers the tables and calculators that are reached under a second name."""

    def variable(self, name: str) -> str:
        return f"{name}$" if name in JAVASCRIPT_WORDS else name

    def entry(self, name: str) -> str:
        if name not in self.local_names:
            return name
        self.hidden[name] = None
        return f"_hidden_{name}"

    def constant(self, constant: Constant) -> Code:
        if isinstance(constant.value, RowRef):
            return Code(f'{self.entry(constant.value.table)}.row("{constant.value.id}")')
        return Code(literal(constant.value))

    def field(self, field: Field) -> str:
        if field.type.item.kind == "number":
            return f"$.exact({self.text(field.owner)}).{field.name}"
        return f"{self.text(field.owner, ATOM)}.{field.name}"

    def lookup(self, lookup: Lookup) -> str:
        by = f", {{ by: {self.text(lookup.by)} }}" if lookup.by else ""
        return f"{self.entry(lookup.table)}.at({self.text(lookup.value)}{by})"

    def call(self, call: Call) -> str:
        given = ", ".join(f"{name}: {self.text(value)}" for name, value in call.arguments)
        return f"{self.entry(call.calculator)}({given and f'{{ {given} }}'})"

    def comprehension(self, comprehension: Comprehension) -> str:
        return self._loops(comprehension.loops, comprehension.item)

    def _loops(self, loops: Sequence[Loop], item: Expression) -> str:
        """Each item is tested just before it is used, as in Python, so that both meet the same error first."""
        loop, *inner = loops
        over = self.text(loop.over, ATOM) + ".rows" * (loop.over.type.kind == "table")
        body = self._loops(inner, item) if inner else self.text(item)
        if loop.conditions:
            test = " && ".join(self.text(condition, COMPARISON) for condition in loop.conditions)
            body = f"({test} ? {body if inner else f'[{body}]'} : [])"
        return f"{over}.{'flatMap' if inner or loop.conditions else 'map'}(({self.variable(loop.variable)}) => {body})"

    def _method(self, name: str, owner: Expression, *given: Expression) -> Code:
        return self.applied(f"{self.text(owner, ATOM)}.{name}", *given)

    def operation(self, operation: Operation) -> Code:
        operator, operands = operation.operator, operation.operands
        kinds = {operand.type.kind for operand in operands}
        if ("number" in kinds or "dice" in kinds) and (code := self._exact_operation(operation)):
            return code
        match operator:
            case "+" | "-" | "*" | "and" | "or" | "==" | "!=" | "<" | "<=" | ">" | ">=":
                return self.infix(_SPELLING.get(operator, operator), BINDING.get(operator, COMPARISON), *operands)
            case "negate" | "not":
                return Code(f"{'!' if operator == 'not' else '-'}{self.text(operands[0], ATOM)}", UNARY)
            case "is None" | "is not None":
                sign = "===" if operator == "is None" else "!=="
                return Code(f"{self.text(operands[0], COMPARISON + 1)} {sign} null", COMPARISON)
            case "if":
                test, then = self.text(operands[0], OR), self.text(operands[1], OR)
                return Code(f"{test} ? {then} : {self.text(operands[2])}", CONDITIONAL)
            case "to-number":
                return self.applied("$.toNumber" if operation.type.optional else "$.ratio", *operands)
        return self._list_operation(operation) or self.applied(_FUNCTIONS[operator], *operands)

    def _exact_operation(self, operation: Operation) -> Code | None:
        operator, operands = operation.operator, operation.operands
        match operator:
            case "==" | "!=":
                return Code(f"{'!' * (operator == '!=')}{self.applied('$.same', *operands).text}", UNARY)
            case "<" | "<=" | ">" | ">=":
                return Code(f"{self._method('compare', *operands).text} {operator} 0", COMPARISON)
            case "//":
                return Code(f"{self._method('over', *operands).text}.floor()")
            case "min" | "max":
                return Code(f"$.{operator}([{', '.join(map(self.text, operands))}])")
        return self._method(_RATIO_METHODS[operator], *operands) if operator in _RATIO_METHODS else None

    def _list_operation(self, operation: Operation) -> Code | None:
        operator, operands = operation.operator, operation.operands
        match operator:
            case "list":
                return Code(f"[{', '.join(map(self.text, operands))}]")
            case "concatenate":
                return self._method("concat", *operands)
            case "in" | "not in" | "in-range":
                if operands[0].type.kind in ("number", "dice"):
                    test = self.applied("$.isIn", *operands)
                elif any(isinstance(operand, Name | Constant) for operand in operands):
                    test = self._method("includes", *operands[::-1])
                else:
                    test = self.applied("$.isAmong", *operands)
                return Code(f"!{test.text}", UNARY) if operator == "not in" else test
            case "len":
                return Code(f"{self.text(operands[0], ATOM)}.length")
            case "any" | "all":
                return Code(f"{self.text(operands[0], ATOM)}.{'some' if operator == 'any' else 'every'}(Boolean)")
            case "first":
                return Code(f"{self.text(operands[0], ATOM)}.slice(0, {self.text(operands[1])})")
            case "index" if operands[0].type.kind == "table":
                return self._method("row", *operands)
            case "sum" if operation.type.kind == "number":
                return self.applied("$.exactSum", *operands)
            case "range" if len(operands) == 1:
                return Code(f"$.range(0, {self.text(operands[0])})")
        return None
