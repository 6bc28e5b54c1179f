"""A game's module."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rulebinder.emit.code import Verbatim, bracketed, generated_notice, local_names
from rulebinder.emit.dice_plan import dice_plan
from rulebinder.emit.js.formulas import Translator
from rulebinder.emit.js.literals import INDENT, braced, comment, literal, string
from rulebinder.emit.js.odds import odds_statements
from rulebinder.emit.markdown import game_markdown
from rulebinder.emit.narration import narrated_steps
from rulebinder.emit.pieces import game_pieces, has_rolls
from rulebinder.emit.records import (
    calculator_record,
    display_record,
    filled,
    game_record,
    procedure_record,
    row_records,
    table_record,
)
from rulebinder.emit.tracing import note_calls, traced_steps
from rulebinder.model.calculators import Calculator, Definition, Requirement, Roll
from rulebinder.model.games import Game
from rulebinder.present.phrases import phrases

ERRORS = 'export { BadInput, NotInSource, RulesError, UnknownId } from "./_runtime/errors.js";'
_MARKDOWN = "\n\n$.markdowns.set(meta, "
_MODULES = {"$": "index", "$dice": "rolling/making", "$pools": "rolling/pools", "$tables": "rolling/tables"}


def game_source(game: Game, site: str) -> str:
    hidden: dict[str, None] = {}
    parts = [
        _export(name, "table", literal(table_record(table, site) | {"rows": row_records(table, site)}, 0, 80))
        for name, table in game.tables.items()
    ]
    parts += [_export(name, "procedure", literal(procedure_record(one, site))) for name, one in game.procedures.items()]
    for name, calculator in game.calculators.items():
        parts.append(_export(name, "calculator", _calculator_arguments(calculator, game, site, hidden)))
    if game.calculators:
        parts.append(f"const _phrases = {literal(phrases())};")
    if hidden:
        aliases = [f"const _hidden_{name} = {name};" for name in hidden]
        parts.append("\n".join(["// For the functions in which another name hides these.", *aliases]))
    contents = {kind: list(map(Verbatim, getattr(game, kind))) for kind in ("tables", "calculators", "procedures")}
    rolls = filled(rolling=has_rolls(game) and Verbatim("$tables.rolling"), pieces=game_pieces(game, site))
    parts.append(_export("meta", "game", literal(game_record(game, site) | filled(**contents) | rolls, 0, 80)))
    parts.append(_export("search", "searcher", "meta"))
    used = [name for name in _MODULES if name == "$" or any(f"{name}." in part for part in parts)]
    imports = [f'import * as {name} from "./_runtime/{_MODULES[name]}.js";' for name in used]
    head = [comment([f"{game.title}.", generated_notice(game.id)]), "\n".join(imports), ERRORS]
    markdown = game_markdown(game, site)
    return "\n\n".join([*head, *parts]) + (f"{_MARKDOWN}{literal(markdown)});\n" if markdown else "\n")


def without_markdown(source: str) -> str:
    """A game's module for the site, whose pages have the texts already."""
    return source.partition(_MARKDOWN)[0]


def _calculator_arguments(calculator: Calculator, game: Game, site: str, hidden: dict[str, None]) -> str:
    formulas = Translator(local_names(calculator), hidden)
    given = braced(list(calculator.inputs), 1)
    record = calculator_record(calculator, game.tables, site)
    if calculator.rolls:
        record["dice"] = _as_field(_function(f"{given}, _take", _dice(calculator, formulas)))
        record["odds"] = _as_field(_function(f"{given}, _odds", odds_statements(calculator, game, formulas)))
    words = _function(f"_say, {braced([*calculator.inputs, *calculator.rolls], 1)}", _words(calculator, game, formulas))
    record["words"] = _as_field(words)
    arguments = [
        literal(record, 1),
        _function(f"{given}, _roll" if calculator.rolls else given, _work(calculator, formulas)),
        _function(f"_trace, {braced([*calculator.inputs, *calculator.rolls], 1)}", _working(calculator, formulas)),
    ]
    if calculator.sheet_state:
        state = _calculator_arguments(calculator.sheet_state, game, site, hidden)
        arguments.append(f"$.calculator({state})".replace("\n", f"\n{INDENT}"))
    return bracketed("", arguments, "", 0, INDENT)


def _as_field(function: str) -> Verbatim:
    return Verbatim(function.replace("\n", f"\n{INDENT}"))


def _export(name: str, maker: str, arguments: str) -> str:
    return f"export const {name} = $.{maker}({arguments});"


def _function(parameters: str, statements: Iterable[str]) -> str:
    body = [f"{INDENT * 2}{statement};" for statement in statements]
    return "\n".join([f"({parameters}) => {{", *body, f"{INDENT}}}"])


def _work(calculator: Calculator, formulas: Translator) -> Iterator[str]:
    for part in calculator.plan:
        match part:
            case Requirement():
                yield formulas.requirement(part)
            case Roll():
                yield f'const {part.name} = _roll("{part.name}", {formulas.text(part.formula.body)})'
            case Definition():
                yield f"const {part.name} = {formulas.text(part.formula.body)}"
            case _:
                assert_never(part)
    answers = [*calculator.rolls, *calculator.outputs]
    if calculator.warnings:
        answers.append("warnings")
        yield "const warnings = []"
    for warning in calculator.warnings:
        yield f"if ({formulas.text(warning.when.body)}) warnings.push({formulas.text(warning.message.body)})"
    yield f"return {braced(answers, 2, 7)}"


def _dice(calculator: Calculator, formulas: Translator) -> Iterator[str]:
    """Hands `_take` the dice of each roll, and gets back what the caller gave for it."""
    for part in dice_plan(calculator):
        if isinstance(part, Requirement):
            yield formulas.requirement(part)
        elif isinstance(part, Roll):
            yield f'const {part.name} = _take("{part.name}", {formulas.text(part.formula.body)})'
        else:
            yield f"const {part.name} = {formulas.text(part.formula.body)}"


def _working(calculator: Calculator, formulas: Translator) -> Iterator[str]:
    for part, body in traced_steps(calculator):
        given = [string(part.name), string(part.formula.text), formulas.text(body)]
        if isinstance(part, Roll):
            yield bracketed("_trace.roll(", [*given, part.name], ")", 2, INDENT)
        else:
            if part.name in calculator.values:
                given.append(literal(display_record(part.display, part.type), 3))
            yield bracketed(f"const {part.name} = _trace.step(", given, ")", 2, INDENT)
    yield from note_calls("_trace", calculator, formulas)


def _words(calculator: Calculator, game: Game, formulas: Translator) -> Iterator[str]:
    yield "_say.phrases = _phrases"
    for part, body in narrated_steps(calculator, game):
        yield f"_say.start({string(part.name)})"
        given = [formulas.text(body)]
        if isinstance(part, Roll):
            yield bracketed("_say.roll(", given, ")", 2, INDENT)
            continue
        if part.name in calculator.values:
            given.append(literal(display_record(part.display, part.type), 3))
        yield bracketed(f"const {part.name} = _say.step(", given, ")", 2, INDENT)
    yield from note_calls("_say", calculator, formulas)
