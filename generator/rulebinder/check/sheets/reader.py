"""Reads the keys under `sheet`, all but `starts`."""

import re
from collections.abc import Collection
from dataclasses import replace

from rulebinder.check.entries import read_label
from rulebinder.check.formulas import FormulaReader
from rulebinder.check.sheets import inference
from rulebinder.check.sheets.state import event_needs, names_read, state_calculator
from rulebinder.diagnostics import suggest
from rulebinder.formula.conversions import fits
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.expressions import Formula
from rulebinder.model.sheets import Sheet
from rulebinder.model.types import Type

_BUILDER_KEYS = ("noun", "shows", "starts")
_SHOWABLE = ("integer", "number", "boolean", "text", "choice", "dice", "row")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def read_sheet(calculator: Calculator, node: Node, formulas: FormulaReader) -> Calculator:
    """The calculator with its sheet, if it is a tracker or `node` makes it a builder."""
    if calculator.is_tracker:
        return replace(calculator, sheet=_TrackerReader(calculator, node, formulas).read())
    return replace(calculator, sheet=_builder_sheet(calculator, node)) if node else calculator


def _builder_sheet(calculator: Calculator, node: Node) -> Sheet:
    for key, value in node.items():
        if key not in _BUILDER_KEYS:
            advice = "remove it, or make this a tracker by giving an output `feeds`"
            value.error("bad-value", f"`{key}` is for trackers, and no output here feeds an input", advice, key=True)
    return Sheet(
        noun=read_label(node["noun"]) or "Sheet",
        figures=tuple(calculator.inputs),
        shows=_names(node["shows"], calculator.outputs, "one of this calculator's outputs"),
        declared=frozenset(node.value),
    )


def _is_known(node: Node, name: str, known: Collection[str], what: str, *, key: bool = False) -> bool:
    if name not in known:
        node.error("unknown-name", f"`{name}` is not {what}", suggest(name, known, "remove it"), key=key)
    return name in known


def _name(node: Node, known: Collection[str], what: str) -> str:
    return node.text if node and _is_known(node, node.text, known, what) else ""


def _names(node: Node, known: Collection[str], what: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.text for item in node if _is_known(item, item.text, known, what)))


class _TrackerReader:
    def __init__(self, calculator: Calculator, node: Node, formulas: FormulaReader) -> None:
        self.calculator, self.node, self.formulas = calculator, node, formulas
        self.types: dict[str, Type] = {name: input.type for name, input in calculator.inputs.items()}
        self.types |= {name: part.type for name, part in (*calculator.values.items(), *calculator.outputs.items())}

    def read(self) -> Sheet:
        calculator, node = self.calculator, self.node
        event, figures = self.event_and_figures()
        gathers = self.gathers(figures)
        kept = [*figures, *gathers]
        needs = event_needs(calculator, kept)
        event_inputs = {name: input for name, input in calculator.inputs.items() if name not in kept}

        shows = self.steady_names(node["shows"], needs) if node["shows"] else tuple(inference.shows(calculator))
        conditions = tuple(name for name in inference.fed_inputs(calculator) if name not in shows)
        if node["conditions"]:
            conditions = self.steady_names(node["conditions"], needs)
        asks = tuple(inference.asks(event_inputs))
        if node["asks"]:
            asks = _names(node["asks"], event_inputs, "an input of the event")
        tells = tuple(name for name, output in calculator.outputs.items() if not output.feeds)
        if node["tells"]:
            tells = _names(node["tells"], calculator.outputs, "one of this calculator's outputs")
        maxima = self.maxima(shows, figures, needs)
        choices = [name for name in figures if self.types[name].kind in ("choice", "row")]
        return Sheet(
            noun=read_label(node["noun"]) or "Character",
            figures=figures,
            shows=shows,
            maxima=maxima,
            conditions=conditions,
            group_by=_name(node["group_by"], choices, "a figure that is a choice or a row"),
            gathers=gathers,
            event=event,
            asks=asks,
            log=self.log(event),
            tells=tells,
            declared=frozenset(node.value or ()),
            state=state_calculator(calculator, kept, dict.fromkeys((*shows, *conditions)), maxima),
        )

    def event_and_figures(self) -> tuple[str, tuple[str, ...]]:
        calculator, node = self.calculator, self.node
        figures = {*inference.fed_inputs(calculator)}
        figures.update(_names(node["figures"], calculator.inputs, "one of this calculator's inputs"))
        event = inference.event_input(calculator, figures)
        if node["event"]:
            choices = [name for name in calculator.inputs if self.types[name].kind in ("choice", "row")]
            what = "a choice or a row among the event's inputs"
            event = _name(node["event"], [name for name in choices if name not in figures], what)
        if not node["figures"]:
            figures.update(name for name in inference.figures(calculator, event) if not node["gathers"][name])
        return event, tuple(name for name in calculator.inputs if name in figures)

    def gathers(self, figures: Collection[str]) -> dict[str, str]:
        lists = [name for name in self.calculator.inputs if self.types[name].kind == "list" and name not in figures]
        gathers = {}
        for name, written in self.node["gathers"].items():
            if not _is_known(written, name, lists, "a list input that is no figure", key=True):
                continue
            if figure := _name(written, figures, "one of the sheet's figures"):
                given, wanted = self.types[figure], self.types[name].item
                if not fits(given.present, wanted):
                    message = f"`{figure}` is {given.describe()}, but each item of `{name}` is {wanted.describe()}"
                    written.error("type-mismatch", message, "give the list the figure's type")
            gathers[name] = figure
        return gathers

    def steady_names(self, node: Node, needs: dict[str, str]) -> tuple[str, ...]:
        names = []
        for item in node:
            name = _name(item, self.types, "one of this calculator's inputs, values or outputs")
            if not name or not self.is_steady(item, name, needs):
                continue
            if self.types[name].item.kind in _SHOWABLE:
                names.append(name)
            else:
                message = f"`{name}` is {self.types[name].describe()}, which a sheet cannot show"
                item.error("type-mismatch", message, "name a value that holds one part of it")
        return tuple(dict.fromkeys(names))

    def is_steady(self, node: Node, name: str, needs: dict[str, str]) -> bool:
        if name in needs:
            cause = needs[name]
            subject = f"`{name}`" if cause == name else f"`{name}` depends on `{cause}`, which"
            advice = "use a figure, or a value worked out from figures alone"
            if cause in self.calculator.inputs:
                advice += f"; or list `{cause}` under `figures`"
            node.error("bad-value", f"{subject} belongs to the event, not to the sheet", advice)
        return name not in needs

    def maxima(self, shows: Collection[str], figures: Collection[str], needs: dict[str, str]) -> dict[str, Formula]:
        numbers = [name for name in shows if self.types[name].is_numeric]
        if not self.node["maxima"]:
            steady = self.types.keys() - needs.keys()
            found = {name: inference.maximum(self.calculator, name, figures, steady) for name in numbers}
            return {name: formula for name, formula in found.items() if formula}
        maxima = {}
        for name, written in self.node["maxima"].items():
            if not _is_known(written, name, numbers, "a number that the sheet `shows`", key=True):
                continue
            formula = self.formulas.formula(written, replace(self.types[name], optional=True))
            if formula and all(self.is_steady(written, used, needs) for used in names_read(self.calculator, [formula])):
                maxima[name] = formula
        return maxima

    def log(self, event: str) -> dict[str, str]:
        node = self.node["log"]
        if not isinstance(node.value, dict):
            return {"": self.log_line(node)} if node else {}
        if not event:
            node.error("bad-value", "this tracker has only one kind of event", "write one line after `log:`", key=True)
            return {}
        kinds = [str(option) for option in self.calculator.inputs[event].options]
        return {
            kind: self.log_line(line)
            for kind, line in node.items()
            if _is_known(line, kind, kinds, f"one of the options of `{event}`", key=True)
        }

    def log_line(self, node: Node) -> str:
        line = read_label(node)
        known = [*self.calculator.inputs, *self.calculator.rolls, *self.calculator.outputs]
        for match in _PLACEHOLDER.finditer(line):
            name = match[1].strip()
            if name not in known:
                advice = "braces hold one name here: put a formula under `outputs`, and name it"
                if name.isidentifier():
                    advice = suggest(name, known, advice)
                node.error("unknown-name", f"`{name}` is not an input, a roll or an output", advice)
        if re.search(r"[{}]", _PLACEHOLDER.sub("", line)):
            node.error("formula-syntax", "a brace in this line has no partner", "write each name as `{name}`")
        return _PLACEHOLDER.sub(lambda match: f"{{{match[1].strip()}}}", line)
