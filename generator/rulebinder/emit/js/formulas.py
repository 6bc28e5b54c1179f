"""Formulas as JavaScript expressions. A whole number is a number; any other is one of the runtime's ratios."""

from collections.abc import Collection, Sequence
from typing import assert_never

from rulebinder.emit import translator
from rulebinder.emit.js.literals import literal
from rulebinder.emit.translator import AND, ATOM, COMPARISON, OR, PRODUCT, SUM, UNARY, Code
from rulebinder.model.calculators import Requirement
from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Lookup,
    Loop,
    Name,
    Operation,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.reserved import JAVASCRIPT_WORDS
from rulebinder.model.values import RowRef


class Translator(translator.Translator):
    def __init__(self, local_names: Collection[str], hidden: dict[str, None]) -> None:
        self.local_names = local_names
        self.hidden = hidden
        """Gathers the tables and calculators that are reached under a second name."""

    def operation(self, operation: Operation) -> Code:
        """The spelling of each operator and function."""
        operator, operands = operation.operator, operation.operands
        written = operator.record.written
        ratios = any(operand.type.kind == "number" for operand in operands)
        match operator:
            case Operator.ADD:
                return self.method("plus", *operands) if ratios else self.infix("+", SUM, *operands)
            case Operator.SUBTRACT:
                return self.method("minus", *operands) if ratios else self.infix("-", SUM, *operands)
            case Operator.MULTIPLY:
                return self.method("times", *operands) if ratios else self.infix("*", PRODUCT, *operands)
            case Operator.DIVIDE:
                return self.method("over", *operands) if ratios else self.applied("$.ratio", *operands)
            case Operator.DIVIDE_DOWN if ratios:
                return Code(f"{self.method('over', *operands).text}.floor()")
            case Operator.DIVIDE_DOWN:
                return self.applied("$.floorDivide", *operands)
            case Operator.DIVIDE_UP:
                return self.applied("$.ceilDivide", *operands)
            case Operator.REMAINDER:
                return self.method("modulo", *operands) if ratios else self.applied("$.modulo", *operands)
            case Operator.POWER:
                return self.applied("$.power", *operands)
            case Operator.FRACTION_POWER:
                return self.applied("$.fractionPower", *operands)
            case Operator.NEGATE:
                return self.method("negated", *operands) if ratios else Code(f"-{self.text(operands[0], ATOM)}", UNARY)
            case Operator.TO_FRACTION:
                return self.applied("$.toNumber" if operation.type.optional else "$.ratio", *operands)
            case Operator.EQUAL if _are_objects(operands):
                return self.applied("$.same", *operands)
            case Operator.NOT_EQUAL if _are_objects(operands):
                return _negated(self.applied("$.same", *operands))
            case Operator.EQUAL | Operator.NOT_EQUAL:
                return self.infix(f"{written}=", COMPARISON, *operands)
            case Operator.LESS | Operator.AT_MOST | Operator.GREATER | Operator.AT_LEAST:
                if ratios:
                    return Code(f"{self.method('compare', *operands).text} {written} 0", COMPARISON)
                return self.infix(written, COMPARISON, *operands)
            case Operator.IN_LIST | Operator.IN_RANGE:
                return self._membership(*operands)
            case Operator.NOT_IN_LIST:
                return _negated(self._membership(*operands))
            case Operator.IS_NONE:
                return Code(f"{self.text(operands[0], COMPARISON + 1)} === null", COMPARISON)
            case Operator.IS_NOT_NONE:
                return Code(f"{self.text(operands[0], COMPARISON + 1)} !== null", COMPARISON)
            case Operator.AND:
                return self.infix("&&", AND, *operands)
            case Operator.OR:
                return self.infix("||", OR, *operands)
            case Operator.NOT:
                return Code(f"!{self.text(operands[0], ATOM)}", UNARY)
            case Operator.LIST:
                return Code(f"[{self.listed(*operands)}]")
            case Operator.CONCATENATE:
                return self.method("concat", *operands)
            case Operator.ITEM:
                return self.applied("$.item", *operands)
            case Operator.FIRST_ITEMS:
                return Code(f"{self.text(operands[0], ATOM)}.slice(0, {self.text(operands[1])})")
            case Operator.CELL:
                return self.applied("$.cellIn", *operands)
            case Operator.ROW_BY_ID:
                return self.method("row", *operands)
            case Operator.TEXT:
                return self.applied("$.text", *operands)
            case Operator.MIN | Operator.MAX if ratios:
                return Code(f"$.{written}([{self.listed(*operands)}])")
            case Operator.MIN | Operator.MAX:
                return self.applied(f"Math.{written}", *operands)
            case Operator.ABS:
                return self.method("abs", *operands) if ratios else self.applied("Math.abs", *operands)
            case Operator.FLOOR | Operator.CEIL:
                return self.method(written, *operands)
            case Operator.ROUND:
                return Code(f"{self.text(operands[0], ATOM)}.plus($.ratio(1, 2)).floor()")
            case Operator.CLAMP if ratios:
                return Code(f"$.min([$.max([{self.listed(*operands[:2])}]), {self.text(operands[2])}])")
            case Operator.CLAMP:
                return Code(f"Math.min(Math.max({self.listed(*operands[:2])}), {self.text(operands[2])})")
            case Operator.SUM:
                return self.applied("$.exactSum" if operation.type.kind == "number" else "$.sum", *operands)
            case Operator.LEN:
                return Code(f"{self.text(operands[0], ATOM)}.length")
            case Operator.ANY:
                return Code(f"{self.text(operands[0], ATOM)}.some(Boolean)")
            case Operator.ALL:
                return Code(f"{self.text(operands[0], ATOM)}.every(Boolean)")
            case Operator.RANGE:
                start = "0, " if len(operands) == 1 else ""
                return Code(f"$.range({start}{self.listed(*operands)})")
            case Operator.MIN_ITEM | Operator.MAX_ITEM | Operator.SORTED | Operator.UNIQUE | Operator.MAKE_DICE:
                return self.applied(f"$.{written}", *operands)
            case Operator.MEAN:
                return self.applied("$.mean", *operands)
            case Operator.FILL_DICE:
                return self.applied("$dice.dice_of", *operands)
            case Operator.ADD_DICE | Operator.SUBTRACT_DICE | Operator.MULTIPLY_DICE:
                return Code(f'$dice.combined({self.text(operands[0])}, "{written}", {self.text(operands[1])})')
            case Operator.POOL:
                return self.applied("$pools.pool", *operands)
            case Operator.REPEAT:
                return self.applied("$pools.repeated", *operands)
            case Operator.ROW:
                return self.applied("$pools.row_of", *operands)
            case Operator.ROWS:
                return self.applied("$pools.rows_of", *reversed(operands))
            case Operator.DEAL:
                return self.applied("$pools.cards_of", *reversed(operands))
            case Operator.PUSH:
                return self.applied("$pools.push", *operands)
            case _:
                assert_never(operator)

    def requirement(self, part: Requirement) -> str:
        message = self.text(part.message.body)
        error = f"NotInSource({message})" if part.gap else f'BadInput({message}, "{part.input}", "requirement")'
        return f"if (!{self.text(part.that.body, ATOM)}) throw new $.{error}"

    def variable(self, name: str) -> str:
        return f"{name}$" if name in JAVASCRIPT_WORDS else name

    def entry(self, name: str) -> str:
        if name not in self.local_names:
            return name
        self.hidden[name] = None
        return f"_hidden_{name}"

    def constant(self, constant: Constant) -> str:
        if isinstance(constant.value, RowRef):
            return f'{self.entry(constant.value.table)}.row("{constant.value.id}")'
        return literal(constant.value)

    def field(self, field: Field) -> str:
        if field.type.item.kind == "number":
            return f"$.exact({self.text(field.owner)}).{field.name}"
        return f"{self.text(field.owner, ATOM)}.{field.name}"

    def conditional(self, conditional: Conditional) -> str:
        test, then = self.text(conditional.test, OR), self.text(conditional.then, OR)
        return f"{test} ? {then} : {self.text(conditional.otherwise)}"

    def lookup(self, lookup: Lookup) -> str:
        by = f", {{ by: {self.text(lookup.by)} }}" if lookup.by else ""
        return f"{self.entry(lookup.table)}.at({self.text(lookup.value)}{by})"

    def call(self, call: Call) -> str:
        given = ", ".join(f"{name}: {self.text(value)}" for name, value in call.arguments)
        return f"{self.entry(call.calculator)}({{ {given} }})" if given else f"{self.entry(call.calculator)}()"

    def comprehension(self, comprehension: Comprehension) -> str:
        return self._loops(comprehension.loops, comprehension.item)

    def _loops(self, loops: Sequence[Loop], item: Expression) -> str:
        """Each item is tested just before it is used, as in Python, so that both meet the same error first."""
        loop, *inner = loops
        over, variable = self.text(loop.over, ATOM), self.variable(loop.variable)
        if loop.over.type.kind == "table":
            over += ".rows"
        if not inner and not loop.conditions:
            return f"{over}.map(({variable}) => {self.text(item)})"
        found = self._loops(inner, item) if inner else f"[{self.text(item)}]"
        if loop.conditions:
            test = " && ".join(self.text(condition, COMPARISON) for condition in loop.conditions)
            found = f"({test} ? {found} : [])"
        return f"{over}.flatMap(({variable}) => {found})"

    def _membership(self, item: Expression, among: Expression) -> Code:
        if _are_objects([item]):
            return self.applied("$.isIn", item, among)
        if isinstance(item, Name | Constant) or isinstance(among, Name | Constant):  # so their order cannot matter
            return self.method("includes", among, item)
        return self.applied("$.isAmong", item, among)


def _are_objects(operands: Sequence[Expression]) -> bool:
    """Two of these can be equal without being one object, so `===` will not do."""
    return any(operand.type.kind in ("number", "dice") for operand in operands)


def _negated(call: Code) -> Code:
    return Code(f"!{call.text}", UNARY)
