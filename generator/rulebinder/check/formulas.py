"""Reads formulas and messages from rule files, and reports their problems in place."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from rulebinder import limits
from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import warn_of_digit_dice
from rulebinder.check.prose.lines import read_lines
from rulebinder.diagnostics.budget import Meter
from rulebinder.formula import AlreadyReported, FormulaError
from rulebinder.formula.bounds import Extents, measure
from rulebinder.formula.narrowing import known_present
from rulebinder.formula.parse import parse
from rulebinder.formula.scope import World
from rulebinder.formula.typecheck import check_formula, require_showable
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, is_plain_notation, parse_dice
from rulebinder.model.formulas.expressions import Constant, Expression, Formula, Operation
from rulebinder.model.formulas.extents import Extent, extent_of
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.tables import Table
from rulebinder.model.types import DICE, TEXT, Type

_BRACES = re.compile(r"\{\{|\}\}|\{\s*([^{}]*)\}")


class GameWorld(World, Extents, Protocol):
    catalog: Catalog

    def table(self, name: str) -> Table:
        """Its derived columns have no type yet."""


def report_error(error: FormulaError, node: Node, catalog: Catalog, offset: int = 0) -> None:
    """`node` holds the formula that was being checked, from `offset` on."""
    message, (start, end) = str(error), error.span
    if error.function:
        call = node.document.locate(node.path, part=(error.call_span[0] + offset, error.call_span[1] + offset))
        message += f", in the call `{error.call[:60]}` at {call.file}:{call.line}"
        node, offset = catalog.declarations[error.function].node, 0
    node.error(error.code, message, error.help, part=(start + offset, max(start + 1, end) + offset))


class FormulaReader:
    """Reads the formulas of one scope: a calculator, or a table's row."""

    def __init__(self, world: GameWorld) -> None:
        self.world = world
        self.types: dict[str, Type | None] = {}
        """None for a name that has an error."""
        self.extents: dict[str, Extent] = {}
        self.last_extent = Extent()
        self.steps = 0
        self.failed = False

    @classmethod
    def for_rows(cls, table: str, world: GameWorld) -> "FormulaReader":
        reader = cls(world)
        reader.define("row", Type("row", table), Extent())
        return reader

    @property
    def names(self) -> Iterable[str]:
        return self.types

    def type_of(self, name: str) -> Type | None:
        if name in self.types and self.types[name] is None:
            raise AlreadyReported
        return self.types.get(name)

    def define(self, name: str, type: Type | None, extent: Extent) -> None:
        self.types[name], self.extents[name] = type, extent

    def formula(self, node: Node, wanted: Type | None = None) -> Formula | None:
        """None after an error."""
        return self._read(node, node.text, 0, wanted, frozenset())

    def dice(self, node: Node) -> Formula | None:
        """Notation alone, unless it is also a formula of the game's own names, or else a formula that gives dice."""
        catalog, text = self.world.catalog, node.text
        warn_of_digit_dice(node, catalog)
        words = set(re.findall(r"\b[a-z]\w*", text))
        if is_plain_notation(text) or words.isdisjoint((*self.types, *catalog.declarations)):
            try:
                dice = parse_dice(text, node.reads_digits)
            except ScalarError:
                pass
            else:
                self.last_extent = extent_of(dice)
                return Formula(text, Constant(DICE, (0, len(text)), dice))
        return self.formula(node, DICE)

    def for_each(self, variable: str, type: Type, items: Extent, node: Node, wanted: Type) -> Formula | None:
        """A formula that is worked out for each item of a list."""
        self.define(variable, type, replace(items, items=0))
        before = self.steps
        formula = self.formula(node, wanted)
        self.steps = before + (self.steps - before) * items.items
        del self.types[variable], self.extents[variable]
        return formula

    def stored(self, node: Node, wanted: Type | None) -> Formula | None:
        """A formula whose value programs get to see: an output or a derived cell."""
        formula = self.formula(node, wanted)
        if formula and not formula.type.item.traits.storable:
            message = f"this gives {formula.type.describe()}, which cannot be an answer"
            node.error("type-mismatch", message, "give a number, text, true or false, dice, a row, or a list of those")
            self.failed = True
            return None
        return formula

    def message(self, node: Node, test: Formula | None, outcome: bool) -> Formula | None:
        """Text with `{formulas}` in it, shown when `test` has this outcome."""
        if test is None:
            return None
        text = read_lines(node, self.world.catalog).plain
        parts: list[Expression] = []
        read = 0
        for match in _BRACES.finditer(text):
            doubled_brace = match[0][0] if match[1] is None else ""
            parts.append(Constant(TEXT, (0, 0), text[read : match.start()] + doubled_brace))
            read = match.end()
            if match[1] is not None:
                offset = max(0, node.text.find(match[0])) + match.start(1) - match.start()
                formula = self._read(node, match[1], offset, None, known_present(test.body, outcome), shown=True)
                if formula is None:
                    return None
                parts.append(replace(formula.body, span=(0, 0)))
        if re.search(r"\{[a-z]", _BRACES.sub(" ", text)):
            advice = "close the formula with `}`; for a brace that is text, write `{{`"
            node.error("formula-syntax", "a `{` in this message is never closed", advice, severity="warning")
        parts.append(Constant(TEXT, (0, 0), text[read:]))
        return Formula(text, Operation(TEXT, (0, len(text)), Operator.TEXT, tuple(parts)))

    def _read(
        self, node: Node, text: str, offset: int, wanted: Type | None, present: frozenset[str], *, shown: bool = False
    ) -> Formula | None:
        node.spend(Meter.FORMULAS, 1)
        node.spend(Meter.FORMULA_CHARACTERS, min(len(text), limits.FORMULA_LENGTH))
        try:
            formula = check_formula(parse(text, node.reads_digits), self.world, self, wanted, present)
            measured = formula.body
            if shown:
                measured = Operation(TEXT, measured.span, Operator.TEXT, (require_showable(measured),))
            self.last_extent, steps = measure(measured, self.extents, self.world)
        except FormulaError as error:
            report_error(error, node, self.world.catalog, offset)
        except AlreadyReported:
            pass
        else:
            self.steps += steps + 1
            return formula
        self.failed = True
        return None
