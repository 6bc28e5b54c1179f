"""Bounds every value and loop of a formula before it ever runs.

Inputs have domains and tables are known, so this needs no check at run time: whole numbers stay within what
JavaScript holds exactly, and no caller can make a generated function work for long.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Protocol, assert_never

from rulebinder import limits
from rulebinder.formula import FormulaError
from rulebinder.model.formulas.dice_shapes import PLAIN_DICE_FIELDS, filled_shape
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
    children,
    notation_of,
    operands_of,
)
from rulebinder.model.formulas.extents import SHOWN_LENGTH, Extent, dice_extent, extent_of, join
from rulebinder.model.formulas.operators import DICE_ARITHMETIC, POWERS, Operator
from rulebinder.model.formulas.powers import known_power
from rulebinder.runtimes.python import dice

_FRACTION_STEPS = 10  # arithmetic on fractions costs about this much more than on whole numbers
_CALL_STEPS = 5
_SEPARATOR = len(", ")


class Extents(Protocol):
    def row_count(self, table: str) -> int: ...

    def grid_columns(self, table: str) -> tuple[str, ...]: ...

    def column_extent(self, table: str, column: str) -> Extent: ...

    def output_extent(self, calculator: str, output: str) -> Extent: ...

    def calculator_steps(self, calculator: str) -> int: ...


def measure(expression: Expression, names: Mapping[str, Extent], world: Extents) -> tuple[Extent, int]:
    """The extent of its value and the most steps it takes. Raises FormulaError past a limit."""
    meter = _Meter(world)
    return meter.extent(expression, names, 1), meter.steps


def _past_limit(expression: Expression, what: str) -> FormulaError:
    advice = "narrow the inputs' `min`, `max` or `max_items`, or cap the value with `min(…)`"
    return FormulaError("limit", f"for some inputs this could be past the limit of {what}", advice, expression.span)


class _Meter:
    """In each method, `runs` is how often the expression may be worked out, by the loops around it."""

    def __init__(self, world: Extents) -> None:
        self.world = world
        self.steps = 0

    def spend(self, steps: int, expression: Expression) -> None:
        self.steps += steps
        if self.steps > limits.LOOP_STEPS:
            raise _past_limit(expression, f"{limits.LOOP_STEPS:,} steps")

    def extent(self, expression: Expression, names: Mapping[str, Extent], runs: int) -> Extent:
        found = self.unchecked(expression, names, runs)
        if expression.type.item.kind == "row":
            shown_as = self.world.column_extent(expression.type.item.target, "name")
            found = replace(found, characters=shown_as.characters)
        if found.magnitude > limits.NUMBER:
            raise _past_limit(expression, f"{limits.NUMBER:,} for a number")
        _check_denominator(expression, found)
        if isinstance(expression, Operation | Conditional) and found.characters > limits.TEXT_LENGTH:
            raise _past_limit(expression, f"{limits.TEXT_LENGTH:,} characters")
        return found

    def unchecked(self, expression: Expression, names: Mapping[str, Extent], runs: int) -> Extent:
        if isinstance(expression, Comprehension):
            return self.comprehension(expression, names, runs)
        parts = [self.extent(part, names, runs) for part in children(expression)]
        match expression:
            case Constant():
                return extent_of(expression.value)
            case Name() if expression.type.kind == "table":
                return Extent(items=self.world.row_count(expression.type.target))
            case Name():
                return names[expression.name]
            case Field():
                return self.field(expression, parts[0])
            case Operation():
                return self.operation(expression, parts, runs)
            case Conditional():
                found = join(parts[1:])
                self.spend(runs * _step_cost(expression, found), expression)
                return found
            case Lookup():
                self.spend(runs, expression)
                return Extent()
            case Call():
                steps = self.world.calculator_steps(expression.calculator) + sum(part.items for part in parts)
                self.spend(runs * (steps + _CALL_STEPS), expression)
                return Extent()
            case Snippet():
                raise ValueError("only an emitter makes a snippet")
            case _:
                assert_never(expression)

    def operation(self, operation: Operation, operands: list[Extent], runs: int) -> Extent:
        if operation.operator is Operator.TEXT:
            operands = list(map(_as_shown, operation.operands, operands))
        record = operation.operator.record
        if operation.operator in POWERS:
            found = _power(operation, *operands)
        elif operation.operator is Operator.FILL_DICE:
            template = dice.template(notation_of(operation))
            found = dice_extent(filled_shape(template, [hole.ends for hole in operands[1:]]))
        elif operation.operator is Operator.CELL:
            table = operation.operands[0].type.target
            columns = self.world.grid_columns(table)
            found = join([self.world.column_extent(table, column) for column in columns])
            self.spend(runs * len(columns), operation)
        else:
            found = record.bounds(*operands)
        if found.shape.count > limits.DICE_COUNT or found.shape.sides > limits.DICE_SIDES:
            raise _past_limit(operation, f"{limits.DICE_COUNT:,} dice of {limits.DICE_SIDES:,} sides")
        if operation.operator in DICE_ARITHMETIC and found.shape.groups > limits.DICE_GROUPS:
            raise _past_limit(operation, f"{limits.DICE_GROUPS} groups of dice")
        _check_denominator(operation, found)
        self.spend(runs * record.cost(operands, found) * _step_cost(operation, found), operation)
        return found

    def comprehension(self, expression: Comprehension, names: Mapping[str, Extent], runs: int) -> Extent:
        items = 1
        for loop in expression.loops:
            over = self.extent(loop.over, names, runs * items)
            items *= over.items
            self.spend(runs * items, expression)
            # `items` also bounds the list that each item holds.
            each = over if loop.over.type.item.traits.holds_list else replace(over, items=0)
            names = {**names, loop.variable: each}
            for condition in loop.conditions:
                self.extent(condition, names, runs * items)
        item = self.extent(expression.item, names, runs * items)
        return replace(item, items=max(items, item.items))

    def field(self, field: Field, owner: Extent) -> Extent:
        held_by = field.owner.type
        if held_by.kind == "row":
            return self.world.column_extent(held_by.target, field.name)
        if held_by.kind == "result":
            return self.world.output_extent(held_by.target, field.name)
        if held_by.kind == "dice":
            return _dice_field(field, owner)
        return owner  # its bounds are those of all its other fields


def _dice_field(field: Field, owner: Extent) -> Extent:
    if field.name in PLAIN_DICE_FIELDS and owner.dice and not owner.dice.is_plain:
        message = f"only plain dice such as 2d6+1 have `{field.name}`, and these may be others"
        raise FormulaError("type-mismatch", message, "use `.low`, `.high` or `mean(…)`", field.span)
    count, sides = owner.shape.count, max(1, owner.shape.sides)
    ends = {"count": (0, count), "sides": (1, sides), "bonus": (owner.low - count, owner.high)}
    return Extent(*ends.get(field.name, owner.ends))


def _power(power: Operation, base: Extent, exponent: Extent) -> Extent:
    if exponent.magnitude > limits.EXPONENT:
        raise _past_limit(power.operands[1], f"{limits.EXPONENT} for an exponent")
    if power.operator is Operator.FRACTION_POWER and (known := _known(power.operands[0])):
        return known_power(known, exponent)
    return power.operator.record.bounds(base, exponent)


def _known(number: Expression) -> Fraction | None:
    """Its value, if it is written as `1.5` or `3 / 2`."""
    if isinstance(number, Constant) and isinstance(number.value, int | Fraction):
        return Fraction(number.value)
    if divided := operands_of(number, Operator.DIVIDE):
        above, below = map(_known, divided)
        return above / below if above and below else None
    return None


def _check_denominator(expression: Expression, found: Extent) -> None:
    if found.finest.bit_length() > limits.DENOMINATOR_BITS:
        raise _past_limit(expression, f"{limits.DENOMINATOR_BITS:,} bits for a fraction's denominator")


def _step_cost(expression: Expression, found: Extent) -> int:
    if any(part.type.item.kind == "number" for part in (expression, *children(expression))):
        return _FRACTION_STEPS + found.finest.bit_length() // 32
    return 1


def _as_shown(expression: Expression, extent: Extent) -> Extent:
    """With the length that the whole value has as text."""
    length = extent.characters
    if expression.type.item.kind == "number":
        length = SHOWN_LENGTH + extent.finest.bit_length()
    if expression.type.kind == "list":
        length = (length + _SEPARATOR) * max(2, extent.items)
    return replace(extent, characters=length)
