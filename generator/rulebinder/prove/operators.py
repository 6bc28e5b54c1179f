"""What each operator and function gives for unknown operands, and when it fails."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from rulebinder.model.formulas.expressions import Operation, notation_of
from rulebinder.model.formulas.operators import DIVISIONS, POWERS, Operator
from rulebinder.prove.lists import Lists
from rulebinder.prove.numbers import Ratio
from rulebinder.prove.pools import Pools
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Test
from rulebinder.prove.texts import built_text
from rulebinder.prove.values import (
    Fields,
    Items,
    Slot,
    Value,
    as_fields,
    as_items,
    as_maybe,
    as_ratio,
    as_test,
    as_word,
)


class Operators:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.values, self.terms = tables, tables.values, tables.terms
        self.numbers, self.lists = self.values.numbers, Lists(self.values)
        self.pools = Pools(tables)

    def value(self, operation: Operation, operands: Sequence[Value]) -> Value:
        """The spelling of each operator and function."""
        terms, numbers, lists = self.terms, self.numbers, self.lists
        dice, pools = self.tables.dice, self.pools
        ratios = [operand for operand in operands if isinstance(operand, Ratio)]
        match operation.operator:
            case Operator.ADD:
                return numbers.add(*ratios)
            case Operator.SUBTRACT:
                return numbers.subtract(*ratios)
            case Operator.MULTIPLY:
                return numbers.multiply(*ratios)
            case Operator.DIVIDE:
                return numbers.divide(*ratios)
            case Operator.DIVIDE_DOWN:
                return numbers.floor(numbers.divide(*ratios))
            case Operator.DIVIDE_UP:
                return numbers.ceil(numbers.divide(*ratios))
            case Operator.REMAINDER:
                return numbers.remainder(*ratios)
            case Operator.POWER:
                return numbers.power(ratios[0], numbers.greater(ratios[1], Ratio(0)).above)
            case Operator.FRACTION_POWER:
                return numbers.power(ratios[0], ratios[1].above)
            case Operator.NEGATE:
                return numbers.negate(*ratios)
            case Operator.TO_FRACTION:
                return operands[0]
            case Operator.EQUAL:
                return self.values.same(*operands)
            case Operator.NOT_EQUAL:
                return terms.deny(self.values.same(*operands))
            case Operator.LESS:
                return numbers.less(*ratios)
            case Operator.AT_MOST:
                return numbers.at_most(*ratios)
            case Operator.GREATER:
                return numbers.less(*reversed(ratios))
            case Operator.AT_LEAST:
                return numbers.at_most(*reversed(ratios))
            case Operator.IN_LIST:
                return lists.holds(as_items(operands[1]), operands[0])
            case Operator.NOT_IN_LIST:
                return terms.deny(lists.holds(as_items(operands[1]), operands[0]))
            case Operator.IN_RANGE:
                return self.tables.in_range(ratios[0].above, as_fields(operands[1]))
            case Operator.IS_NONE:
                return as_maybe(operands[0]).is_absent
            case Operator.IS_NOT_NONE:
                return terms.deny(as_maybe(operands[0]).is_absent)
            case Operator.AND:
                return terms.all(*map(as_test, operands))
            case Operator.OR:
                return terms.any(*map(as_test, operands))
            case Operator.NOT:
                return terms.deny(as_test(operands[0]))
            case Operator.LIST:
                return Items(tuple(Slot(True, operand) for operand in operands))
            case Operator.CONCATENATE:
                return Items(tuple(slot for operand in operands for slot in as_items(operand).slots))
            case Operator.ITEM:
                items = as_items(operands[0])
                return lists.item(items, ratios[0].above) if items.slots else self.tables.any_value(operation.type)
            case Operator.FIRST_ITEMS:
                return lists.first(as_items(operands[0]), ratios[0].above)
            case Operator.CELL:
                return self.tables.cell(operation.operands[0].type.target, as_word(operands[0]), ratios[0].above)
            case Operator.ROW_BY_ID:
                return self.tables.by_id(operation.type.target, as_word(operands[1]))
            case Operator.TEXT:
                types = [operand.type for operand in operation.operands]
                return built_text(list(zip(types, operands, strict=True)), self.tables)
            case Operator.MIN:
                return reduce(numbers.lesser, ratios)
            case Operator.MAX:
                return reduce(numbers.greater, ratios)
            case Operator.MIN_ITEM:
                return lists.best(as_items(operands[0]), numbers.lesser, ratios[0] if ratios else Ratio(0))
            case Operator.MAX_ITEM:
                return lists.best(as_items(operands[0]), numbers.greater, ratios[0] if ratios else Ratio(0))
            case Operator.ABS:
                return numbers.absolute(*ratios)
            case Operator.FLOOR:
                return numbers.floor(*ratios)
            case Operator.CEIL:
                return numbers.ceil(*ratios)
            case Operator.ROUND:
                return numbers.floor(numbers.add(ratios[0], Ratio(1, 2)))
            case Operator.CLAMP:
                return numbers.lesser(numbers.greater(ratios[0], ratios[1]), ratios[2])
            case Operator.SUM:
                return lists.total(as_items(operands[0]))
            case Operator.LEN:
                return Ratio(lists.length(as_items(operands[0])))
            case Operator.ANY:
                return lists.any(as_items(operands[0]))
            case Operator.ALL:
                return lists.all(as_items(operands[0]))
            case Operator.SORTED:
                return lists.sorted(as_items(operands[0]))
            case Operator.UNIQUE:
                return lists.unique(as_items(operands[0]))
            case Operator.RANGE:
                return lists.range(ratios[0].above if len(ratios) == 2 else 0, ratios[-1].above)
            case Operator.MAKE_DICE:
                return dice.plain(ratios[0], ratios[1], ratios[2] if len(ratios) == 3 else Ratio(0))
            case Operator.MEAN:
                return as_fields(operands[0]).get("mean")
            case Operator.FILL_DICE:
                return self._filled(operation, operands)[1]
            case Operator.ADD_DICE:
                return self._dice_sum(*operands)
            case Operator.SUBTRACT_DICE:
                taken = operands[1]
                less = numbers.negate(taken) if isinstance(taken, Ratio) else dice.scaled(as_fields(taken), Ratio(-1))
                return self._dice_sum(operands[0], less)
            case Operator.MULTIPLY_DICE:
                return dice.scaled(as_fields(operands[0]), ratios[0])
            case Operator.POOL:
                return pools.of_faces(as_fields(operands[0]))
            case Operator.REPEAT:
                return pools.repeated(as_fields(operands[0]), ratios[0].above)
            case Operator.ROW:
                return pools.row(_table_of(operation))
            case Operator.ROWS:
                return pools.rows(_table_of(operation), ratios[0].above)
            case Operator.DEAL:
                return pools.dealt(_table_of(operation), ratios[0].above, _drawn_before(operands))
            case Operator.PUSH:
                return pools.pushed(as_fields(operands[0]), as_items(operands[1]), as_items(operands[2]))
            case _:
                assert_never(operation.operator)

    def _filled(self, operation: Operation, operands: Sequence[Value]) -> tuple[Test, Fields]:
        return self.tables.dice.filled(notation_of(operation), [as_ratio(hole).above for hole in operands[1:]])

    def _dice_sum(self, a: Value, b: Value) -> Value:
        if isinstance(a, Ratio):
            a, b = b, a
        dice = self.tables.dice
        return dice.moved(as_fields(a), b) if isinstance(b, Ratio) else dice.added(as_fields(a), as_fields(b))

    def fails(self, operation: Operation, operands: Sequence[Value]) -> Test:
        terms, operator = self.terms, operation.operator
        if not operator.record.can_fail or operator is Operator.ROW_BY_ID:  # the type of an id says that it is there
            return False
        if operator in DIVISIONS:
            return terms.equal(as_ratio(operands[1]).above, 0)
        if operator in POWERS:
            base, exponent = (as_ratio(operand).above for operand in operands)
            return terms.all(terms.at_most(exponent, -1), operator is Operator.POWER or terms.equal(base, 0))
        if operator is Operator.CELL:
            heads = self.tables.heads(operation.operands[0].type.target, as_ratio(operands[1]).above)
            return terms.deny(terms.any(*heads.values()))
        if operator is Operator.ITEM:
            return terms.deny(self.lists.has_item(as_items(operands[0]), as_ratio(operands[1]).above))
        if operator in (Operator.MIN_ITEM, Operator.MAX_ITEM):
            return len(operands) == 1 and self.lists.is_empty(as_items(operands[0]))
        if operator is Operator.MAKE_DICE:
            count, sides = (as_ratio(operand).above for operand in operands[:2])
            return terms.any(terms.at_most(count, -1), terms.at_most(sides, 0))
        if operator is Operator.FILL_DICE:
            return self._filled(operation, operands)[0]
        if operator in (Operator.REPEAT, Operator.ROWS, Operator.DEAL):
            count = next(operand for operand in operands if isinstance(operand, Ratio)).above
            if operator is not Operator.DEAL:
                return terms.at_most(count, -1)
            drawn = terms.add(count, self.lists.length(_drawn_before(operands)))
            is_enough = terms.at_most(drawn, self.pools.deck_size(_table_of(operation)))
            return terms.any(terms.at_most(count, -1), terms.deny(is_enough))
        return True  # until it is described here, nothing that reaches it is proved


def _drawn_before(dealing: Sequence[Value]) -> Items:
    return Items(tuple(slot for hand in dealing[:-2] for slot in as_items(hand).slots))


def _table_of(rolling: Operation) -> str:
    return rolling.operands[-1].type.target
