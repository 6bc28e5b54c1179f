"""Bounds every value and loop of a formula before it ever runs.

Inputs have domains and tables are known, so this needs no check at run time: whole numbers stay within what
JavaScript holds exactly, and no caller can make a generated function work for long.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import lcm
from typing import Protocol

from rulebinder import limits
from rulebinder.formula import FormulaError
from rulebinder.formula.extent import SHOWN_LENGTH, Extent, extent_of, join
from rulebinder.model.expressions import Call, Comprehension, Constant, Expression, Field, Lookup, Name, Operation

_FRACTION_STEPS = 10  # arithmetic on fractions costs about this much more than on whole numbers
_TESTS = frozenset({"==", "!=", "<", "<=", ">", ">=", "in-range", "is None", "is not None", "and", "or", "not"})
_SCANS = frozenset(
    {"in", "not in", "min-of", "max-of", "sum", "any", "all", "sorted", "unique", "concatenate", "first", "text"}
)


class Extents(Protocol):
    def row_count(self, table: str) -> int: ...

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
            found = replace(found, characters=self.world.column_extent(expression.type.item.target, "name").characters)
        if found.magnitude > limits.NUMBER:
            raise _past_limit(expression, f"{limits.NUMBER:,} for a number")
        if (found.denominator * found.spread).bit_length() > limits.DENOMINATOR_BITS:
            raise _past_limit(expression, f"{limits.DENOMINATOR_BITS:,} bits for a fraction's denominator")
        if isinstance(expression, Operation) and found.characters > limits.TEXT_LENGTH:
            raise _past_limit(expression, f"{limits.TEXT_LENGTH:,} characters")
        return found

    def unchecked(self, expression: Expression, names: Mapping[str, Extent], runs: int) -> Extent:
        if isinstance(expression, Comprehension):
            return self.comprehension(expression, names, runs)
        parts = [self.extent(part, names, runs) for part in expression.children]
        match expression:
            case Constant(value=value):
                return extent_of(value)
            case Name(type=type) if type.kind == "table":
                return Extent(items=self.world.row_count(type.target))
            case Name(name=name):
                return names[name]
            case Field():
                return self.field(expression, parts[0])
            case Call(calculator=calculator):
                items = sum(part.items for part in parts)
                self.spend(runs * (self.world.calculator_steps(calculator) + items + 5), expression)
            case Lookup():
                self.spend(runs, expression)
            case Operation(operator=operator):
                found = _operate(expression, parts)
                scanned = sum(part.items for part in parts) * (operator in _SCANS) + found.items * (operator == "range")
                exact = any(part.type.item.kind == "number" for part in (expression, *expression.operands))
                bits = (found.denominator * found.spread).bit_length()
                self.spend(runs * (1 + scanned) * (_FRACTION_STEPS + bits // 32 if exact else 1), expression)
                return found
        return Extent()

    def comprehension(self, expression: Comprehension, names: Mapping[str, Extent], runs: int) -> Extent:
        items = 1
        for loop in expression.loops:
            over = self.extent(loop.over, names, runs * items)
            items *= over.items
            self.spend(runs * items, expression)
            # A reference keeps `items`, which also bounds its parameters.
            names = {
                **names,
                loop.variable: over if loop.over.type.item.kind in ("reference", "pick") else replace(over, items=0),
            }
            for condition in loop.conditions:
                self.extent(condition, names, runs * items)
        item = self.extent(expression.item, names, runs * items)
        return replace(item, items=max(items, item.items))

    def field(self, expression: Field, owner: Extent) -> Extent:
        held_by, name = expression.owner.type, expression.name
        if held_by.kind == "row":
            return self.world.column_extent(held_by.target, name)
        if held_by.kind == "result":
            return self.world.output_extent(held_by.target, name)
        if held_by.kind == "dice" and name in ("count", "sides"):
            return Extent(0, owner.count) if name == "count" else Extent(1, max(1, owner.sides))
        return Extent(owner.low - owner.count, owner.high) if name == "bonus" else owner


def _operate(operation: Operation, parts: Sequence[Extent]) -> Extent:
    operator = operation.operator
    if operator in _TESTS or operator in ("in", "not in", "any", "all"):
        return Extent()
    if operator == "text":
        return Extent(characters=sum(_shown_length(*pair) for pair in zip(operation.operands, parts, strict=True)))
    if operator == "index" and operation.operands[0].type.kind == "table":
        return Extent()
    if (
        operator == "sum"
        and parts[0].spread.bit_length() * parts[0].items > 2 * limits.DENOMINATOR_BITS
        and parts[0].spread > 1
    ):
        raise _past_limit(operation, f"{limits.DENOMINATOR_BITS:,} bits for a fraction's denominator")
    found = _RULES[operator](*parts)
    if found.count > limits.DICE_COUNT or found.sides > limits.DICE_SIDES:
        raise _past_limit(operation, f"{limits.DICE_COUNT:,} dice of {limits.DICE_SIDES:,} sides")
    return found


def _shown_length(expression: Expression, extent: Extent) -> int:
    one = extent.characters
    if expression.type.item.kind == "number":
        one = SHOWN_LENGTH + (extent.denominator * extent.spread).bit_length()
    return (one + 2) * max(2, extent.items) if expression.type.kind == "list" else one


def _negate(a: Extent) -> Extent:
    return replace(a, low=-a.high, high=-a.low)


def _add(a: Extent, b: Extent) -> Extent:
    return Extent(a.low + b.low, a.high + b.high, lcm(a.denominator, b.denominator), a.spread * b.spread)


def _multiply(a: Extent, b: Extent) -> Extent:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    return Extent(min(corners), max(corners), a.denominator * b.denominator, a.spread * b.spread)


def _divide(a: Extent, b: Extent) -> Extent:
    finest = b.denominator * b.spread
    if b.low >= 1:
        low, high = min(a.low // b.low, a.low // b.high), max(-(-a.high // b.low), -(-a.high // b.high))
    else:
        high = a.magnitude * finest  # a divisor that is not 0 is at least 1 / finest
        low = 0 if a.low >= 0 and b.low >= 0 else -high
    if b.low == b.high:
        return Extent(low, high, a.denominator * max(1, b.magnitude), a.spread)
    return Extent(low, high, a.denominator, a.spread * b.magnitude * finest)


def _remainder(a: Extent, b: Extent) -> Extent:
    return replace(_add(a, b), low=min(0, b.low), high=max(0, b.high))


def _whole(a: Extent) -> Extent:
    return Extent(a.low, a.high)


def _extreme(choose: Callable[[list[int]], int], parts: Sequence[Extent]) -> Extent:
    return replace(join(parts), low=choose([part.low for part in parts]), high=choose([part.high for part in parts]))


def _sum(a: Extent) -> Extent:
    return Extent(min(0, a.low * a.items), max(0, a.high * a.items), a.denominator, a.spread**a.items)


def _list(*items: Extent) -> Extent:
    item = join(items)
    return replace(item, items=max(item.items, len(items)))


def _range(*ends: Extent) -> Extent:
    start, stop = ends if len(ends) == 2 else (Extent(), ends[0])
    return Extent(start.low, max(start.low, stop.high - 1), items=max(0, stop.high - start.low))


def _dice(count: Extent, sides: Extent, *bonus: Extent) -> Extent:
    added, most = join(bonus), max(0, count.high)
    return Extent(max(0, count.low) + added.low, most * max(1, sides.high) + added.high, count=most, sides=sides.high)


_RULES: dict[str, Callable[..., Extent]] = {
    "+": _add,
    "-": lambda a, b: _add(a, _negate(b)),
    "*": _multiply,
    "/": _divide,
    "//": lambda a, b: _whole(_divide(a, b)),
    "ceil-divide": lambda a, b: _whole(_divide(a, b)),
    "%": _remainder,
    "negate": _negate,
    "abs": lambda a: replace(a, low=max(0, a.low, -a.high), high=a.magnitude),
    "floor": _whole,
    "ceil": _whole,
    "to-number": lambda a: a,
    "if": lambda _, a, b: join([a, b]),
    "min": lambda *parts: _extreme(min, parts),
    "max": lambda *parts: _extreme(max, parts),
    "min-of": lambda *parts: replace(join(parts), items=0),
    "max-of": lambda *parts: replace(join(parts), items=0),
    "sum": _sum,
    "len": lambda a: Extent(0, a.items),
    "list": _list,
    "concatenate": lambda a, b: replace(join([a, b]), items=a.items + b.items),
    "index": lambda a, _: a,
    "first": lambda a, _: a,
    "sorted": lambda a: a,
    "unique": lambda a: a,
    "range": _range,
    "dice": _dice,
}
