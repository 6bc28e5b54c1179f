"""Reads a calculator's rolls: totals, pools of faces, rows of a table, and pushes."""

from collections.abc import Mapping
from dataclasses import replace

from rulebinder import limits
from rulebinder.check.entries import read_flag
from rulebinder.check.formulas import FormulaReader
from rulebinder.diagnostics import suggest
from rulebinder.formula import AlreadyReported
from rulebinder.load.document import Node
from rulebinder.model.calculators import Roll
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Expression,
    Formula,
    Loop,
    Name,
    Operation,
    operands_of,
    shifted,
)
from rulebinder.model.formulas.extents import Extent
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.tables import Table
from rulebinder.model.types import BOOLEAN, DICE, INTEGER, Type, list_of

FACE = "face"
"""What `again` calls each die of the pool that is pushed."""

_KINDS = {"dice": (), "pool": ("times",), "table": ("count", "put_back"), "push": ("again",)}
"""The key that says what is rolled, and the keys that go with it."""

Thrown = tuple[Formula, Type, Extent]
"""What is thrown, and the type and bounds of the value that it gives."""


def formulas_of_roll(node: Node) -> list[Node]:
    """Where it can name inputs, values and other rolls."""
    if not isinstance(node.value, dict):
        return [node]
    return [node[key] for key in ("dice", "pool", "times", "count", "push", "again") if node[key]]


class RollReader:
    def __init__(self, formulas: FormulaReader, earlier: Mapping[str, object]) -> None:
        """`earlier` holds the parts of the calculator that have been read so far."""
        self.formulas, self.world, self.earlier = formulas, formulas.world, earlier
        self.growth: dict[object, int] = {}
        """For each pool that can be pushed, how many faces one of its dice can become."""

    def read(self, node: Node) -> Thrown | None:
        """None after an error."""
        if not isinstance(node.value, dict):
            return self.total(node)
        kind = _kind(node)
        if not kind:
            return None
        return self.total(node["dice"]) if kind == "dice" else getattr(self, kind)(node)

    def total(self, node: Node) -> Thrown | None:
        dice = self.formulas.dice(node)
        extent = self.formulas.last_extent
        self.formulas.steps += extent.shape.faces
        return (dice, INTEGER, Extent(extent.low, extent.high)) if dice else None

    def pool(self, node: Node) -> Thrown | None:
        dice = self.formulas.dice(node["pool"])
        extent = self.formulas.last_extent
        if dice and node["times"]:
            self.growth[node.path[-1]] = 1
            return self.repeated(dice, extent, node["times"])
        if dice is None:
            return None
        if not extent.shape.is_bare:
            advice = (
                "add it in a formula, such as `max(faces) + 2`; for so many dice, write `(size)d6`; "
                "for a list of whole rolls, give `times`"
            )
            node["pool"].error("bad-value", "a pool holds dice alone, with nothing added or multiplied", advice)
            return None
        self.formulas.steps += extent.shape.faces
        if extent.shape.groups == 1 and extent.shape.keeps_all:
            self.growth[node.path[-1]] = extent.shape.burst
        faces = Extent(extent.shape.lowest_face, extent.shape.highest_face, items=extent.shape.faces)
        return _joined(Operator.POOL, dice), list_of(INTEGER), faces

    def repeated(self, dice: Formula, extent: Extent, node: Node) -> Thrown | None:
        times, most = self.how_many(node)
        self.formulas.steps += extent.shape.faces * most
        totals = Extent(extent.low, extent.high, items=most)
        return (_joined(Operator.REPEAT, dice, ", ", times, " times"), list_of(INTEGER), totals) if times else None

    def table(self, node: Node) -> Thrown | None:
        name = self.world.catalog.find("table", node["table"])
        try:
            rolled = self.world.table(name) if name else None
        except AlreadyReported:
            return None
        if not name or not rolled or not _can_be_rolled(node, rolled):
            return None
        table, row = Formula(name, Name(Type("table", name), (0, len(name)), name)), Type("row", name)
        if not node["count"]:
            return _joined(Operator.ROW, table), row, Extent()
        count, most = self.how_many(node["count"])
        self.formulas.steps += most
        if count is None:
            return None
        if not _puts_back(node):
            drawn = [part for hand in self.hands_of(row) for part in ("after ", hand, ", ")]
            dealing = _joined(Operator.DEAL, *drawn, count, " of ", table, ", not put back")
            return dealing, list_of(row), Extent(items=most)
        self.growth[node.path[-1]] = 1
        return _joined(Operator.ROWS, count, " of ", table), list_of(row), Extent(items=most)

    def hands_of(self, card: Type) -> list[Formula]:
        """The earlier draws from the same deck."""
        return [
            Formula(part.name, Name(part.type, (0, len(part.name)), part.name))
            for part in self.earlier.values()
            if isinstance(part, Roll) and part.type.item == card and operands_of(part.formula.body, Operator.DEAL)
        ]

    def push(self, node: Node) -> Thrown | None:
        first = self.pushable(node["push"])
        if not node["again"]:
            advice = f"say which dice are rolled again: `again: {FACE} not in [1, 6]`"
            node["push"].error("missing-key", "this push has no `again`", advice, key=True)
        elif FACE in self.formulas.names:
            message = f"`{FACE}` stands for each die here, but it already names something in this calculator"
            node["again"].error("duplicate-name", message, "rename that")
        elif first:
            extent = self.formulas.extents[first.name]
            if again := self.formulas.for_each(FACE, first.type.item, extent, node["again"], BOOLEAN):
                # Each die that is rolled again may explode anew.
                growth = self.growth[node.path[-1]] = self.growth[first.name]
                self.formulas.steps += extent.items * growth
                return _pushed(first, again), first.type, replace(extent, items=extent.items * growth)
        return None

    def pushable(self, node: Node) -> Roll | None:
        first = self.earlier.get(node.text)
        if isinstance(first, Roll) and first.name in self.growth:
            return first
        if isinstance(first, Roll):
            advice = "push a pool of one kind of dice, with none dropped, or rows that are put back"
            node.error("bad-value", f"`{node.text}` cannot be pushed", advice)
        elif self.formulas.types.get(node.text, DICE) is not None:  # else it has an error of its own
            rolls = [name for name, part in self.earlier.items() if isinstance(part, Roll)]
            node.error("unknown-name", f"this calculator has no other roll `{node.text}`", suggest(node.text, rolls))
        return None

    def how_many(self, node: Node) -> tuple[Formula | None, int]:
        """The formula, and the most that it can come to."""
        count = self.formulas.formula(node, INTEGER)
        most = max(0, self.formulas.last_extent.high)
        if count and most > limits.DICE_COUNT:
            message = f"this could be past the limit of {limits.DICE_COUNT:,}"
            node.error("limit", message, "narrow the inputs' `max`, or cap it with `min(…)`")
            return None, 0
        return count, most


def _kind(node: Node) -> str:
    kinds = [kind for kind in _KINDS if node[kind]]
    if len(kinds) > 1:
        message = f"a roll has `{kinds[0]}` or `{kinds[1]}`, not both"
        node[kinds[1]].error("bad-value", message, "keep one, or make two rolls", key=True)
        return ""
    if not kinds:
        if not node.is_damaged:
            advice = "add `dice: 2d6` for a total, `pool: 5d6` for a list of faces, `table` for rows, or `push`"
            node.error("missing-key", "this roll does not say what is rolled", advice, key=True)
        return ""
    strays = [(key, kind) for kind, keys in _KINDS.items() for key in keys if node[key] and kind != kinds[0]]
    for key, kind in strays:
        node[key].error("bad-value", f"`{key}` goes with `{kind}`, not with `{kinds[0]}`", "change one", key=True)
    return "" if strays else kinds[0]


def _puts_back(node: Node) -> bool:
    return read_flag(node["put_back"]) or not node["put_back"]


def _can_be_rolled(node: Node, table: Table) -> bool:
    name, die = table.id, table.die
    if die is None:
        advice = "give the table a `die` and a column of ranges"
        node["table"].error("bad-value", f"the table `{name}` has no die", advice)
    elif len(table.range_columns) > 1:
        advice = f"roll `{die}`, and look the total up with `{name}.at(…, by='{table.range_columns[0]}')`"
        node["table"].error("bad-value", f"`{name}` has several columns of rolls", advice)
    elif table.gaps:
        advice = f"roll `{die}`, and look the total up with `{name}.at(…)`"
        node["table"].error("bad-value", f"some rolls on `{name}` land in a gap, and give no row", advice)
    elif not _puts_back(node) and not (die.is_plain and die.count == 1):
        advice = "give the table one die with a side for each card, such as d52"
        node["put_back"].error("bad-value", f"a table on {die} is no deck of cards", advice)
    else:
        return True
    return False


def _joined(operator: Operator, *parts: Formula | str) -> Formula:
    """One formula from those under several keys, with words between them."""
    text, operands = "", []
    for part in parts:
        if isinstance(part, Formula):
            operands.append(shifted(part.body, len(text)))
        text += part.text if isinstance(part, Formula) else part
    return Formula(text, Operation(DICE, (0, len(text)), operator, tuple(operands)))


def _pushed(first: Roll, again: Formula) -> Formula:
    faces = Name(first.type, (0, len(first.name)), first.name)
    lead = f"{first.name}, again where "
    test = shifted(again.body, len(lead))
    tests = Comprehension(list_of(BOOLEAN), test.span, test, (Loop(FACE, faces, ()),))
    pool = replace(_unpushed(first.formula.body), span=faces.span, stands_for=first.name)
    text = lead + again.text
    return Formula(text, Operation(DICE, (0, len(text)), Operator.PUSH, (pool, faces, tests)))


def _unpushed(thrown: Expression) -> Expression:
    push = operands_of(thrown, Operator.PUSH)
    return push[0] if push else thrown
