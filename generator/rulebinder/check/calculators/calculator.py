"""Reads a calculator."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulebinder import limits
from rulebinder.check.calculators.inputs import input_extent, read_input, read_shown_for
from rulebinder.check.calculators.ordering import Ordering, names_used, report_cycle
from rulebinder.check.calculators.rolls import RollReader, formulas_of_roll
from rulebinder.check.catalog import Declaration
from rulebinder.check.entries import Holder, declared_kind, read_display, read_entry, read_flag
from rulebinder.check.formulas import FormulaReader, GameWorld
from rulebinder.check.names import check_name
from rulebinder.check.prose import read_prose
from rulebinder.check.sheets import read_sheet
from rulebinder.diagnostics import nearest, suggest
from rulebinder.formula.conversions import fits
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Caution, Definition, Input, Requirement, Roll
from rulebinder.model.dependencies import named_in
from rulebinder.model.formulas.expressions import Name, walk
from rulebinder.model.formulas.extents import Extent
from rulebinder.model.types import BOOLEAN, INTEGER, Type

_SECTIONS = ("inputs", "rolls", "values", "outputs")


class CalculatorReader:
    def __init__(self, declaration: Declaration, holder: Holder, world: GameWorld) -> None:
        self.declaration, self.holder, self.world = declaration, holder, world
        self.node, self.catalog = declaration.node, world.catalog
        self.formulas = FormulaReader(world)
        self.nodes: dict[str, Node] = {}
        self.inputs: dict[str, Input] = {}
        self.parts: dict[str, Roll | Definition] = {}
        self.fed_by: dict[str, str] = {}
        self.rolls = RollReader(self.formulas, self.parts)
        self.rolls_behind: dict[str, tuple[str, ...]] = {}
        """The rolls that each roll, value and output depends on, a roll itself among them."""

    def read(self) -> Calculator | None:
        """None if it cannot be run. Its examples and presets are left for later, since nothing depends on them."""
        if sum(len(self.node[section].value or ()) for section in _SECTIONS) > limits.CALCULATOR_NAMES:
            message = f"this is past the limit of {limits.CALCULATOR_NAMES} inputs, rolls, values and outputs"
            self.node.error("limit", message, "split it into several calculators", key=True)
            return None
        self.declare()
        uses = {
            name: [used for formula in _formulas(node) for used in names_used(formula.text, self.nodes)]
            for name, node in self.nodes.items()
            if name not in self.input_names
        }
        uses |= {name: [] for name in self.input_names}
        self.define_all(uses)
        self.warn_of_idle_changes(uses)
        requirements = [self.requirement(node) for node in self.node["requires"]]
        warnings = [self.warning(node) for node in self.node["warnings"]]
        entry = read_entry(
            self.declaration.name,
            self.node,
            self.holder,
            self.catalog,
            condition=lambda node: self.formulas.formula(node, BOOLEAN),
        )
        if self.formulas.steps > limits.LOOP_STEPS and not self.formulas.failed:
            message = f"one run could take more than the limit of {limits.LOOP_STEPS:,} steps"
            self.node.error("limit", message, "narrow its lists and ranges, or split it", key=True)
            return None
        if self.formulas.failed or len(self.inputs) + len(self.parts) < len(self.nodes):
            return None
        plan = self.plan(uses, [requirement for requirement in requirements if requirement])
        named = [input.type.item.target for input in self.inputs.values()]
        named += named_in(formula for part in plan for formula in part.formulas)
        tables = tuple(dict.fromkeys(name for name in named if self.catalog.is_a("table", name)))
        calculator = Calculator(
            **entry,
            inputs={
                name: replace(one, shown_for=read_shown_for(self.nodes[name], self.inputs))
                for name, one in self.inputs.items()
            },
            rolls={name: part for name in self.node["rolls"].value or () if isinstance(part := self.parts[name], Roll)},
            values=self.definitions("values"),
            outputs=self.definitions("outputs"),
            plan=plan,
            warnings=tuple(filter(None, warnings)),
            examples=(),
            presets=None,
            tables=tables,
            beside=self.beside(tables),
            steps=self.formulas.steps + sum(1 + input.max_items for input in self.inputs.values()),
        )
        return read_sheet(calculator, self.node["sheet"], self.formulas)

    @property
    def input_names(self) -> dict[str, object]:
        return self.node["inputs"].value or {}

    def definitions(self, section: str) -> dict[str, Definition]:
        return {
            name: part for name in self.node[section].value or () if isinstance(part := self.parts[name], Definition)
        }

    def declare(self) -> None:
        for section in _SECTIONS:
            for name, node in self.node[section].items():
                if name in self.nodes:
                    message = f"`{name}` is already one of this calculator's {self.nodes[name].path[-2]}"
                    node.error("duplicate-name", message, f"give it a name of its own, such as `new_{name}`", key=True)
                    self.formulas.failed = True
                    continue
                self.nodes[name] = node
                self.formulas.define(name, None, Extent())
                self.formulas.failed |= not check_name(node, "value")
                if section == "inputs" and (input := read_input(name, node, self.world)):
                    self.inputs[name] = input
                    self.formulas.define(name, input.type, input_extent(input))

    def define_all(self, uses: dict[str, list[str]]) -> None:
        ordering = Ordering(uses)
        order = ordering.reach(self.nodes)
        for cycle in ordering.cycles:
            hidden = next((name for name in cycle if self.catalog.is_a("table", name)), None)
            advice = f"`{hidden}` hides the table of the same name here: rename one" if hidden else ""
            report_cycle(_formulas(self.nodes[cycle[0]])[0], cycle, advice)
        for name in order:
            node = self.nodes[name]
            if name in self.input_names:
                continue
            is_roll = node.path[-2] == "rolls"
            earlier = tuple(dict.fromkeys(roll for used in uses[name] for roll in self.rolls_behind.get(used, ())))
            self.rolls_behind[name] = (*earlier, name) if is_roll else earlier
            if part := self.roll(name, node, earlier) if is_roll else self.definition(name, node):
                self.parts[name] = part

    def warn_of_idle_changes(self, uses: dict[str, list[str]]) -> None:
        """A variant that mistypes the name of a value adds a new one, and leaves the base's rule in force."""
        inherited = [name for name, node in self.nodes.items() if node.is_inherited]
        if not inherited:
            return
        elsewhere = str([self.node[key].value for key in ("requires", "warnings", "notes", "sheet")])
        used = {*re.findall(r"\w+", elsewhere), *(name for names in uses.values() for name in names)}
        for name, node in self.node["values"].items():
            if name not in used and not node.is_inherited:
                meant = nearest(name, inherited)
                advice = f"did you mean `{meant}`?" if meant else "use it in a formula, or delete it"
                message = f"nothing uses `{name}`, so it changes no answer"
                node.error("unused-value", message, advice, key=True, severity="warning")

    def roll(self, name: str, node: Node, after: tuple[str, ...]) -> Roll | None:
        thrown = self.rolls.read(node)
        if thrown is None:
            return None
        formula, type, extent = thrown
        self.formulas.define(name, type, extent)
        return Roll(
            name=name,
            display=read_display(name, node, self.catalog.units),
            text=read_prose(node["text"], self.catalog),
            formula=formula,
            type=type,
            low=extent.low,
            high=extent.high,
            max_items=extent.items,
            is_plain=type == INTEGER and self.formulas.last_extent.shape.is_plain and not after,
            after=after,
            shown_for=read_shown_for(node, self.inputs) if len(self.inputs) == len(self.input_names) else {},
        )

    def definition(self, name: str, node: Node) -> Definition | None:
        read = self.formulas.stored if node.path[-2] == "outputs" else self.formulas.formula
        formula = read(_formulas(node)[0], Type(declared_kind(node), optional=True) if node["type"] else None)
        if formula is None:
            return None
        self.formulas.define(name, formula.type, self.formulas.last_extent)
        feeds = node["feeds"]
        if feeds and (input := self.input(feeds)) and not fits(formula.type, input.type):
            message = f"`{name}` is {formula.type.describe()}, but `{input.name}` takes {input.type.describe()}"
            feeds.error("type-mismatch", message, "an output can feed only an input of its own type")
        if feeds and (first := self.fed_by.setdefault(feeds.text, name)) != name:
            feeds.error("bad-value", f"`{first}` already feeds `{feeds.text}`", "an input takes one output's value")
        text = read_prose(node["text"], self.catalog)
        display = read_display(name, node, self.catalog.units)
        return Definition(name=name, display=display, text=text, formula=formula, feeds=feeds.text)

    def input(self, node: Node) -> Input | None:
        if node.text not in self.input_names:
            node.error(
                "unknown-name", f"this calculator has no input `{node.text}`", suggest(node.text, self.input_names)
            )
        return self.inputs.get(node.text)

    def requirement(self, node: Node) -> Requirement | None:
        that = self.formulas.formula(node["that"], BOOLEAN)
        message = self.formulas.message(node["message"], that, False)
        if node["input"] and node["input"].text not in (self.node["rolls"].value or ()):
            self.input(node["input"])
        return Requirement(that, message, node["input"].text, read_flag(node["gap"])) if that and message else None

    def warning(self, node: Node) -> Caution | None:
        when = self.formulas.formula(node["when"], BOOLEAN)
        message = self.formulas.message(node["message"], when, True)
        return Caution(when, message) if when and message else None

    def plan(
        self, uses: dict[str, list[str]], requirements: list[Requirement]
    ) -> tuple[Requirement | Roll | Definition, ...]:
        """A requirement guards the formulas after it, so it comes as soon as what it needs is known."""

        def needs(requirement: Requirement) -> list[str]:
            parts = (part for formula in requirement.formulas for part in walk(formula.body))
            return [
                part.name
                for part in parts
                if isinstance(part, Name) and part.name in self.parts and part.type.kind != "table"
            ]

        ordering = Ordering(uses)

        def reach(names: Iterable[str]) -> list[Requirement | Roll | Definition]:
            return [self.parts[name] for name in ordering.reach(names) if name in self.parts]

        def guarded(some: list[Requirement]) -> list[Requirement | Roll | Definition]:
            return [part for requirement in some for part in (*reach(needs(requirement)), requirement)]

        def rolls_before(requirement: Requirement) -> set[str]:
            return {roll for name in needs(requirement) for roll in self.rolls_behind[name]}

        # Dice are known without rolling as far as they can be: a roll waits only for the rolls that it depends on, and
        # for the requirements on those.
        waiting = sorted(requirements, key=lambda requirement: bool(needs(requirement)))
        rolls = [part for name in self.node["rolls"].value or () if isinstance(part := self.parts[name], Roll)]
        plan: list[Requirement | Roll | Definition] = []
        for roll in sorted(rolls, key=lambda roll: len(roll.after)):
            plan += guarded([one for one in waiting if rolls_before(one) <= set(roll.after)])
            waiting = [one for one in waiting if not rolls_before(one) <= set(roll.after)]
            plan += reach([roll.name])
        return (*plan, *guarded(waiting), *reach(self.nodes))

    def beside(self, tables: tuple[str, ...]) -> str:
        node = self.node["beside"]
        here = [name for name in self.catalog.contents[self.declaration.topic] if self.catalog.is_a("table", name)]
        if node and node.text not in here:
            node.error("unknown-name", f"this page has no table `{node.text}`", suggest(node.text, here, "remove it"))
        return node.text or next((name for name in reversed(here) if name in tables), "")


def _formulas(node: Node) -> list[Node]:
    """A formula stands alone, or under a key beside its label."""
    if node.path[-2] == "rolls":
        return formulas_of_roll(node)
    return [node["formula"] if isinstance(node.value, dict) else node]
