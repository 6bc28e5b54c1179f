"""`rulebinder calc`: runs a calculator, draws its odds, or lists a game's calculators."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from rulebinder.cli.kept import kept
from rulebinder.cli.rules_folder import add_rules_argument, rules_folder
from rulebinder.cli.runnable import runnable
from rulebinder.cli.terminal import charts
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.render import printable, printable_json
from rulebinder.present.figures import spelt
from rulebinder.runtimes import python as runtime
from rulebinder.runtimes.python.frozen import plain

if TYPE_CHECKING:
    from rulebinder.model.values import Plain

_MOST_ROWS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("calculator", nargs="?", metavar="CALCULATOR", help="leave it out to list them")
    parser.add_argument("values", nargs="*", metavar="name=value", help="inputs and rolls; a list is a,b,c")
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--odds", action="store_true", help="give the exact odds over the rolls that are left out")
    parser.add_argument("--by", metavar="INPUT", help="give the odds for each value of this input, as a table")
    parser.add_argument("--seed", type=int, help="makes the rolls repeatable")


def run(arguments: argparse.Namespace) -> int:
    texts = _texts(arguments.values, arguments.parser)
    game = kept(rules_folder(arguments), arguments.game, runnable)
    with game.running() as module:
        calculators: Mapping[str, runtime.Calculator] = module.meta.calculators
        if arguments.calculator is None:
            listing = {name: _inputs(calculator) for name, calculator in calculators.items()}
            return _print(arguments, {"calculators": listing}, _listing(calculators))
        calculator = calculators.get(arguments.calculator.replace("-", "_"))
        if calculator is None:
            message = f"`{game.id}` has no calculator `{arguments.calculator}`"
            raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(arguments.calculator, calculators)))
        try:
            values = calculator.parse(texts)
            if arguments.by:
                data, text = _trend(calculator, values, arguments.by)
            elif arguments.odds:
                data, text = _odds(calculator, values)
            else:
                data, text = _answer(calculator, values, arguments.seed)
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
    answers, working = result.to_dict(), result.explain()
    data = {part: {name: answers[name] for name in getattr(calculator, part)} for part in ("outputs", "rolls")}
    throws = {name: throw.to_dict() for name, throw in calculator.throws(result).items()}
    shown = {name: output.show(getattr(result, name)) for name, output in calculator.outputs.items()}
    text = "\n".join([*_aligned(shown), "", calculator.in_words(result).text])
    return {**data, "warnings": answers["warnings"], **working.to_dict(), "dice": throws, "url": calculator.url}, text


def _odds(calculator: runtime.Calculator, values: Mapping[str, object]) -> tuple[object, str]:
    odds = calculator.partial_odds(values)
    if sum(odds.unanswered.values()) == 1:
        calculator.odds(values)  # which raises the reason
    return _odds_data(odds), charts.chart(odds)


def _odds_data(odds: runtime.PartialOdds) -> dict[str, object]:
    numeric = {} if odds.unanswered else odds.chances
    means = {name: chances.mean for name, chances in numeric.items() if charts.are_numbers(chances)}
    more = runtime.Odds(means=means, unanswered=odds.unanswered).to_dict()
    return {"odds": runtime.Odds(**odds.chances).to_dict(), **more}


def _trend(calculator: runtime.Calculator, values: Mapping[str, object], name: str) -> tuple[object, str]:
    odds = [(value, calculator.partial_odds({**values, name: value})) for value in _values_of(calculator, name)]
    data = [{"value": plain(value), **_odds_data(one)} for value, one in odds]
    return {"by": name, "rows": data}, charts.trend(name, odds)


def _values_of(calculator: runtime.Calculator, name: str) -> Sequence["Plain"]:
    single = {key: input for key, input in calculator.inputs.items() if not input.list}
    if name not in single:
        message = f"`{calculator.name}` has no input `{name}` that takes one value"
        raise Failure(Diagnostic("unknown-name", message, Span(""), suggest(name, single)))
    input = single[name]
    if input.options or input.min is None or input.max is None:
        return input.options[:_MOST_ROWS] or (False, True)
    steps = (input.max - input.min) // input.step
    return [input.min + step * input.step for step in range(0, steps + 1, steps // _MOST_ROWS + 1)]
