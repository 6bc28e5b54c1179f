"""One record for each operator and function of the formula language.

To add a function, add a member to `Operator`. mypy then names the `match` in each back end that has to spell it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from rulebinder.model.formulas import bounds, powers
from rulebinder.model.formulas.extents import Extent
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, NUMBER, Type, list_of


class Takes(Enum):
    """What an argument must be. If any number in a call may have a fraction, all of them are made fractions."""

    NUMBER = auto()
    WHOLE_NUMBER = auto()
    LIST = auto()
    NUMBERS = auto()
    TESTS = auto()
    COMPARABLES = auto()
    DICE = auto()


class Gives(Enum):
    """A type that follows from that of the first argument."""

    SAME = auto()
    ITEM = auto()


@dataclass(frozen=True, slots=True)
class Signature:
    usage: str
    """A call, as an error message shows it."""
    takes: tuple[Takes, ...]
    gives: Type | Gives
    optional: int = 0
    """How many arguments may be left out."""
    repeats: bool = False
    """Whether the last argument may be given any number of times."""
    keyword: str = ""
    """The name of one more argument, a number, that may be given by name."""
    rounds: bool = False
    """Whether it gives a whole number back as it is."""
    reserved: bool = False
    """Whether no calculator may have its name. That holds only of format 1's functions; to any other, a game's own
    calculator is preferred."""


def _once(operands: Sequence[Extent], value: Extent) -> int:
    return 1


def _each_item_read(operands: Sequence[Extent], value: Extent) -> int:
    return 1 + sum(operand.items for operand in operands)


def _each_item_made(operands: Sequence[Extent], value: Extent) -> int:
    return 1 + value.items


def _each_group(operands: Sequence[Extent], value: Extent) -> int:
    return 100 * (1 + value.shape.groups)  # the notation is read anew


def _each_die(operands: Sequence[Extent], value: Extent) -> int:
    dice = operands[0].shape
    return 1 if dice.is_plain else dice.sides * (1 if dice.keeps_all else dice.faces)


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    written: str
    """Its sign or name in a formula."""
    bounds: Callable[..., Extent]
    signature: Signature | None = None
    """Set if it is called by name."""
    can_fail: bool = False
    """Whether operands of the right types may still give no value, so that `check` has to look into it."""
    cost: Callable[[Sequence[Extent], Extent], int] = _once
    """The most steps that it takes, from the bounds of its operands and of its value."""


class Operator(Enum):
    ADD = Record("+", bounds.add)
    SUBTRACT = Record("-", bounds.subtract)
    MULTIPLY = Record("*", bounds.multiply)
    DIVIDE = Record("/", bounds.divide, can_fail=True)
    DIVIDE_DOWN = Record("//", bounds.divide_to_whole, can_fail=True)
    DIVIDE_UP = Record("ceil(… / …)", bounds.divide_to_whole, can_fail=True)
    REMAINDER = Record("%", bounds.remainder, can_fail=True)
    POWER = Record("**", powers.whole_power, can_fail=True)
    FRACTION_POWER = Record("**", powers.fraction_power, can_fail=True)
    NEGATE = Record("-", bounds.negate)
    TO_FRACTION = Record("", bounds.first)

    EQUAL = Record("==", bounds.none)
    NOT_EQUAL = Record("!=", bounds.none)
    LESS = Record("<", bounds.none)
    AT_MOST = Record("<=", bounds.none)
    GREATER = Record(">", bounds.none)
    AT_LEAST = Record(">=", bounds.none)
    IN_LIST = Record("in", bounds.none, cost=_each_item_read)
    NOT_IN_LIST = Record("not in", bounds.none, cost=_each_item_read)
    IN_RANGE = Record("in", bounds.none)
    IS_NONE = Record("is None", bounds.none)
    IS_NOT_NONE = Record("is not None", bounds.none)
    AND = Record("and", bounds.none)
    OR = Record("or", bounds.none)
    NOT = Record("not", bounds.none)

    LIST = Record("[…, …]", bounds.listed)
    CONCATENATE = Record("+", bounds.concatenate, cost=_each_item_read)
    ITEM = Record("[…]", bounds.first, can_fail=True)
    FIRST_ITEMS = Record("[:…]", bounds.first, cost=_each_item_read)
    ROW_BY_ID = Record("[…]", bounds.none, can_fail=True)
    CELL = Record("cell", bounds.none, can_fail=True)
    """A row of a grid, and a number along its other axis. Its bounds are those of the grid's cells."""
    TEXT = Record("f'…'", bounds.text, cost=_each_item_read)

    MIN = Record(
        "min",
        bounds.least,
        Signature("min(a, b)", (Takes.NUMBER, Takes.NUMBER), Gives.SAME, repeats=True, reserved=True),
    )
    MAX = Record(
        "max",
        bounds.greatest,
        Signature("max(a, b)", (Takes.NUMBER, Takes.NUMBER), Gives.SAME, repeats=True, reserved=True),
    )
    MIN_ITEM = Record(
        "min",
        bounds.one_item,
        Signature("min(list)", (Takes.NUMBERS,), Gives.ITEM, keyword="default", reserved=True),
        can_fail=True,
        cost=_each_item_read,
    )
    MAX_ITEM = Record(
        "max",
        bounds.one_item,
        Signature("max(list)", (Takes.NUMBERS,), Gives.ITEM, keyword="default", reserved=True),
        can_fail=True,
        cost=_each_item_read,
    )
    ABS = Record(
        "abs",
        bounds.absolute,
        Signature("abs(number)", (Takes.NUMBER,), Gives.SAME, reserved=True),
    )
    FLOOR = Record(
        "floor",
        bounds.whole,
        Signature("floor(number)", (Takes.NUMBER,), INTEGER, rounds=True, reserved=True),
    )
    CEIL = Record(
        "ceil",
        bounds.whole,
        Signature("ceil(number)", (Takes.NUMBER,), INTEGER, rounds=True, reserved=True),
    )
    ROUND = Record(
        "round",
        bounds.whole,
        Signature("round(number)", (Takes.NUMBER,), INTEGER, rounds=True),
    )
    CLAMP = Record(
        "clamp",
        bounds.clamped,
        Signature("clamp(number, low, high)", (Takes.NUMBER,) * 3, Gives.SAME),
    )
    SUM = Record(
        "sum",
        bounds.total,
        Signature("sum(list)", (Takes.NUMBERS,), Gives.ITEM, reserved=True),
        cost=_each_item_read,
    )
    LEN = Record(
        "len",
        bounds.length,
        Signature("len(list)", (Takes.LIST,), INTEGER, reserved=True),
    )
    ANY = Record(
        "any",
        bounds.none,
        Signature("any(test for item in list)", (Takes.TESTS,), BOOLEAN, reserved=True),
        cost=_each_item_read,
    )
    ALL = Record(
        "all",
        bounds.none,
        Signature("all(test for item in list)", (Takes.TESTS,), BOOLEAN, reserved=True),
        cost=_each_item_read,
    )
    SORTED = Record(
        "sorted",
        bounds.first,
        Signature("sorted(list)", (Takes.NUMBERS,), Gives.SAME, reserved=True),
        cost=_each_item_read,
    )
    UNIQUE = Record(
        "unique",
        bounds.first,
        Signature("unique(list)", (Takes.COMPARABLES,), Gives.SAME, reserved=True),
        cost=_each_item_read,
    )
    RANGE = Record(
        "range",
        bounds.counted,
        Signature("range(start, stop)", (Takes.WHOLE_NUMBER,) * 2, list_of(INTEGER), optional=1, reserved=True),
        cost=_each_item_made,
    )
    MAKE_DICE = Record(
        "dice",
        bounds.dice,
        Signature("dice(count, sides)", (Takes.WHOLE_NUMBER,) * 3, DICE, optional=1, reserved=True),
        can_fail=True,
    )
    MEAN = Record("mean", bounds.mean, Signature("mean(2d6)", (Takes.DICE,), NUMBER), cost=_each_die)

    FILL_DICE = Record("(…)d(…)", bounds.none, can_fail=True, cost=_each_group)
    """Notation with `()` for each number, and then those numbers. Its bounds are read from the notation."""
    ADD_DICE = Record("+", bounds.dice_added, cost=_each_group)
    SUBTRACT_DICE = Record("-", bounds.dice_subtracted, cost=_each_group)
    MULTIPLY_DICE = Record("*", bounds.dice_multiplied, cost=_each_group)
    """The dice come first. In a sum, either operand may be a whole number."""

    # What a roll throws, if that is not dice for their total. No formula can write these.
    POOL = Record("pool", bounds.first)
    REPEAT = Record("times", bounds.first, can_fail=True)
    """Dice, and how often they are rolled."""
    ROW = Record("table", bounds.none)
    ROWS = Record("count", bounds.none, can_fail=True)
    DEAL = Record("put_back", bounds.none, can_fail=True)
    """These two take a count and a table."""
    PUSH = Record("push", bounds.first)
    """What was thrown first, the faces that lie there, and whether each is rolled again."""

    @property
    def record(self) -> Record:
        return self.value


DIVISIONS = (Operator.DIVIDE, Operator.DIVIDE_DOWN, Operator.DIVIDE_UP, Operator.REMAINDER)
DICE_ARITHMETIC = (Operator.ADD_DICE, Operator.SUBTRACT_DICE, Operator.MULTIPLY_DICE)
POWERS = (Operator.POWER, Operator.FRACTION_POWER)
ORDERINGS = (Operator.LESS, Operator.AT_MOST, Operator.GREATER, Operator.AT_LEAST)


def _by_name() -> dict[str, dict[Operator, Signature]]:
    functions: dict[str, dict[Operator, Signature]] = {}
    for operator in Operator:
        if operator.record.signature:
            functions.setdefault(operator.record.written, {})[operator] = operator.record.signature
    return functions


FUNCTIONS = _by_name()
"""Functions of one name differ in how many arguments they take."""
RESERVED_NAMES = frozenset(name for name, forms in FUNCTIONS.items() if any(form.reserved for form in forms.values()))
