"""`rulebinder calc`: runs a calculator, draws its odds, or lists a game's calculators."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from rulebinder.cli.rules_folder import add_rules_argument, compiled, game_named, rules_folder
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable, printable_json
from rulebinder.present.wording import percent
from rulebinder.runtimes import python as runtime
from rulebinder.verify.loading import loaded
from rulebinder.verify.values import spelt

_BAR = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("calculator", nargs="?", metavar="CALCULATOR", help="leave it out to list them")
    parser.add_argument("values", nargs="*", metavar="name=value", help="inputs and rolls; a list is a,b,c")
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--odds", action="store_true", help="give the exact odds over the rolls that are left out")
    parser.add_argument("--seed", type=int, help="makes the rolls repeatable")


def run(arguments: argparse.Namespace) -> int:
    texts = _texts(arguments.values, arguments.parser)
    project = compiled(rules_folder(arguments), thorough=False)
    game = game_named(project, arguments.game)
    with loaded([game], project.site_url) as modules:
        calculators: Mapping[str, runtime.Calculator] = modules[game.id].meta.calculators
        if arguments.calculator is None:
            listing = {name: _inputs(calculator) for name, calculator in calculators.items()}
            return _print(arguments, {"calculators": listing}, _listing(calculators))
        calculator = calculators.get(arguments.calculator.replace("-", "_"))
        if calculator is None:
            message = f"`{game.id}` has no calculator `{arguments.calculator}`"
            raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(arguments.calculator, calculators)))
        try:
            values = calculator.parse(texts)
            data, text = _odds(calculator, values) if arguments.odds else _answer(calculator, values, arguments.seed)
        except runtime.RulesError as error:
            raise Failure(_refusal(error, game.id)) from None
        return _print(arguments, data, text)


def _refusal(error: runtime.RulesError, game: str) -> Diagnostic:
    if isinstance(error, runtime.NotInSource):
        return Diagnostic("not-in-source", str(error), Span(""), "the game master decides")
    code = "unknown-id" if isinstance(error, runtime.UnknownId) else "bad-input"
    return Diagnostic(code, str(error), Span(""), f"`rulebinder calc {game}` lists what each input allows")


def _texts(pairs: Sequence[str], parser: argparse.ArgumentParser) -> dict[str, str]:
    texts: dict[str, str] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            parser.error(printable(f"write `{pair}` as name=value"))
        if name in texts:
            parser.error(printable(f"`{name}` is given twice"))
        texts[name] = text
    return texts


def _print(arguments: argparse.Namespace, data: object, text: str) -> int:
    print(printable_json(data) if arguments.json else printable(text))
    return 0


def _inputs(calculator: runtime.Calculator) -> dict[str, str]:
    found = {}
    for name, input in calculator.inputs.items():
        default = "optional" if input.default in (None, ()) else f"default {spelt(input.default)}"
        found[name] = input.allows if input.required else f"{input.allows} ({default})"
    return found | {name: f"{roll.allows} (rolled if left out)" for name, roll in calculator.rolls.items()}


def _aligned(pairs: Mapping[str, str], indent: str = "") -> Iterator[str]:
    width = max(map(len, pairs), default=0)
    return (f"{indent}{name:<{width}}  {text}" for name, text in pairs.items())


def _listing(calculators: Mapping[str, runtime.Calculator]) -> str:
    parts = ("\n".join([f"{name}: {one.title}", *_aligned(_inputs(one), "  ")]) for name, one in calculators.items())
    return "\n\n".join(parts) or "This game has no calculators."


def _answer(calculator: runtime.Calculator, values: Mapping[str, object], seed: int | None) -> tuple[object, str]:
    result = calculator.run(values, Random(seed))
    plain, working = result.to_dict(), result.explain()
    data = {part: {name: plain[name] for name in getattr(calculator, part)} for part in ("outputs", "rolls")}
    shown = {name: output.show(getattr(result, name)) for name, output in calculator.outputs.items()}
    text = "\n".join([*_aligned(shown), "", calculator.in_words(result).text])
    return {**data, "warnings": plain["warnings"], **working.to_dict(), "url": calculator.url}, text


def _odds(calculator: runtime.Calculator, values: Mapping[str, object]) -> tuple[object, str]:
    odds: dict[str, Any] = calculator.odds(values)
    charts = ("\n".join([name, *_bars(chances)]) for name, chances in odds.items())
    return {"odds": runtime.Odds(**odds).to_dict()}, "\n\n".join(charts)


def _bars(chances: Mapping[Any, Fraction]) -> Iterator[str]:
    most = max(chances.values())
    bars = {}
    for value, chance in chances.items():
        bar = "█" * round(chance / most * _BAR)
        bars[spelt(value)] = f"{bar:<{_BAR}} {percent(chance):>6}  {chance}"
    return _aligned(bars, "  ")
