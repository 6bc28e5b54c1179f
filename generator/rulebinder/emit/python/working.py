"""The module that works a game's calculators a second time, to explain a result. It is loaded on first use."""

from collections.abc import Iterator

from rulebinder.emit.code import bracketed, generated_notice, local_names
from rulebinder.emit.python.formulas import Translator
from rulebinder.emit.python.imports import imports
from rulebinder.emit.python.literals import INDENT, docstring, literal, string
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.emit.records import display_record
from rulebinder.emit.tracing import traced_steps
from rulebinder.model.calculators import Calculator, Roll
from rulebinder.model.games import Game


def working_source(game: Game) -> str:
    module = Module(game)
    functions = "\n\n\n".join(_function(calculator, module) for calculator in game.calculators.values())
    names = [f"{name} = _game.{name}" for name in module.used]
    head = [
        docstring(["The working of each calculator.", "", generated_notice(game.id)], 0),
        imports(functions, module, "..") + f"\nfrom .. import {game.module} as _game" * bool(names),
        "\n".join(names + module.aliases()),
    ]
    return "\n\n".join(filter(None, head)) + f"\n\n\n{functions}\n"


def _function(calculator: Calculator, module: Module) -> str:
    given = [f"{name}: Any" for name in (*calculator.inputs, *calculator.rolls)]
    signature = bracketed(f"def _work_{calculator.id}(", ["_trace: _rt.Trace", *given], ") -> None:", 0, INDENT)
    lines = _lines(calculator, Translator(Scope(module, local_names(calculator))))
    return "\n".join([signature, *(INDENT + line for line in lines)])


def _lines(calculator: Calculator, formulas: Translator) -> Iterator[str]:
    for part, body in traced_steps(calculator):
        given = [string(part.name), string(part.formula.text), formulas.kept(body)]
        if isinstance(part, Roll):
            yield bracketed("_trace.roll(", [*given, part.name], ")", 1, INDENT)
            continue
        if part.name in calculator.values:
            given.append(literal(display_record(part.display, part.type), 2))
        yield bracketed(f"{part.name} = _trace.step(", given, ")", 1, INDENT)
    for index, note in enumerate(calculator.notes):
        yield f"_trace.note({index}{f', {formulas.text(note.when.body)}' if note.when else ''})"
