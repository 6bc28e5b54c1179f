"""The module of the calculators' other forms, which explain a result and find odds. It is loaded on first use."""

from collections.abc import Iterator

from rulebinder.emit.code import bracketed, generated_notice, local_names
from rulebinder.emit.dice_plan import dice_plan
from rulebinder.emit.narration import narrated_steps
from rulebinder.emit.python.calculators import requirement_lines
from rulebinder.emit.python.formulas import Translator
from rulebinder.emit.python.imports import MYPY_SETTINGS, imports
from rulebinder.emit.python.literals import INDENT, docstring, literal, string
from rulebinder.emit.python.odds import odds_source
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.emit.records import display_record
from rulebinder.emit.tracing import note_calls, traced_steps
from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.games import Game
from rulebinder.present.phrases import phrases


def working_source(game: Game, *, with_words: bool = True) -> str:
    module = Module(game)
    forms = [_function(calculator, module) for calculator in game.calculators.values()]
    for calculator in game.calculators.values():
        if with_words:
            forms.append(_words(calculator, module))
        if calculator.rolls:
            forms += [_dice(calculator, module), odds_source(calculator, module)]
    functions = "\n\n\n".join(forms)
    names = [f"{name} = _game.{name}" for name in module.used]
    about = [
        "Each calculator's working, and the dice and outcomes behind its odds.",
        "",
        generated_notice(game.id),
    ]
    imported = imports(functions, module, "..")
    if names:
        imported += f"\nfrom .. import {game.module} as _game"
    head = [
        docstring(about, 0),
        imported,
        "\n".join(names + module.aliases()),
        f"_PHRASES = {literal(phrases(), 0, 11)}",
    ]
    return f"{MYPY_SETTINGS}\n" + "\n\n".join(filter(None, head)) + f"\n\n\n{functions}\n"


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
    yield from note_calls("_trace", calculator, formulas)


def _words(calculator: Calculator, module: Module) -> str:
    formulas = Translator(Scope(module, local_names(calculator)))
    given = [f"{name}: Any" for name in (*calculator.inputs, *calculator.rolls)]
    signature = bracketed(f"def _words_{calculator.id}(", ["_say: Any", *given], ") -> None:", 0, INDENT)
    lines = ["_say.phrases = _PHRASES"]
    for part, body in narrated_steps(calculator, module.game):
        lines.append(f"_say.start({string(part.name)})")
        given = [formulas.kept(body)]
        if part.name in calculator.values and isinstance(part, Definition):
            given.append(literal(display_record(part.display, part.type), 2))
        lines.append(
            bracketed("_say.roll(" if isinstance(part, Roll) else f"{part.name} = _say.step(", given, ")", 1, INDENT)
        )
    lines += note_calls("_say", calculator, formulas)
    return "\n".join([signature, *(INDENT + line for line in lines)])


def _dice(calculator: Calculator, module: Module) -> str:
    """Hands `_take` the dice of each roll, and gets back what the caller gave for it."""
    formulas = Translator(Scope(module, local_names(calculator)))
    given = [f"{name}: Any" for name in ("_take", *calculator.inputs)]
    signature = bracketed(f"def _dice_{calculator.id}(", given, ") -> None:", 0, INDENT)
    lines: list[str] = []
    for part in dice_plan(calculator):
        if isinstance(part, Requirement):
            lines += requirement_lines(part, formulas)
        elif isinstance(part, Roll):
            lines.append(f'{part.name}: Any = _take("{part.name}", {formulas.text(part.formula.body)})')
        else:
            lines.append(f"{part.name}: Any = {formulas.kept(part.formula.body)}")
    return "\n".join([signature, *(INDENT + line for line in lines)])
