"""Reads `starts`: how one calculator's sheet starts a sheet in another."""

from dataclasses import replace

from rulebinder.check.calculators.inputs import read_allowed
from rulebinder.check.formulas import GameWorld
from rulebinder.diagnostics import suggest
from rulebinder.formula import AlreadyReported
from rulebinder.formula.conversions import fits
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Input
from rulebinder.model.sheets import Start
from rulebinder.model.types import Type


def with_starts(calculator: Calculator, node: Node, world: GameWorld) -> Calculator:
    if not calculator.sheet or not node:
        return calculator
    starts = {}
    for name, written in node.items():
        try:
            target = world.calculator(name)
        except AlreadyReported:
            continue
        if target and target.sheet:
            figures = {figure: target.inputs[figure] for figure in target.sheet.figures}
            starts[name] = _start(calculator, written, figures)
        elif target:
            written.error("bad-value", f"`{name}` keeps no sheets", "give it a `sheet`, or name a tracker", key=True)
        elif not world.may_be_declared(name):
            advice = suggest(name, world.calculator_names, "remove it")
            written.error("unknown-name", f"there is no calculator `{name}`", advice, key=True)
    return replace(calculator, sheet=replace(calculator.sheet, starts=starts))


def _start(calculator: Calculator, node: Node, figures: dict[str, Input]) -> Start:
    assert calculator.sheet
    # A tracker's outputs are those of an event, which has not happened.
    types: dict[str, Type] = {name: calculator.inputs[name].type for name in calculator.sheet.figures}
    if not calculator.is_tracker:
        types |= {name: output.type for name, output in calculator.outputs.items()}
    copies, sets = {}, {}
    for name, written in node.items():
        if name not in figures:
            message = f"`{name}` is not one of the figures of `{node.path[-1]}`"
            written.error("unknown-name", message, suggest(name, figures, "remove it"), key=True)
        elif isinstance(written.value, str) and written.text in types:
            given, wanted = types[written.text], figures[name].type
            if not fits(given, wanted):
                message = f"`{written.text}` is {given.describe()}, but `{name}` takes {wanted.describe()}"
                written.error("type-mismatch", message, "a figure takes only a value of its own type")
            copies[name] = written.text
        elif _is_meant_as_a_name(written, figures[name]):
            message = f"`{written.text}` is not one of this sheet's figures or outputs, nor a value of `{name}`"
            written.error("unknown-name", message, suggest(written.text, [*types, *map(str, figures[name].options)]))
        else:
            sets[name] = read_allowed(written, figures[name], figures[name].type)
    return Start(copies, sets)


def _is_meant_as_a_name(node: Node, figure: Input) -> bool:
    is_word = isinstance(node.value, str) and node.text.isidentifier()
    return is_word and node.text not in figure.options and node.text.lower() not in ("true", "false", "yes", "no")
