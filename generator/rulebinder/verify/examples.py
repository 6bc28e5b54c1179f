"""Runs a calculator's examples."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from math import prod
from typing import Any

from rulebinder import limits
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Example, Mean, OddsKey
from rulebinder.model.values import Range
from rulebinder.present.figures import spelt
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import RUN_STEPS
from rulebinder.verify.loaded_dice import LoadedDice
from rulebinder.verify.values import as_plain

_ADVICE = "check the example against the source; if it is right, correct the table or formula"


def example_steps(calculator: Calculator) -> int:
    """About how much work its examples are. The odds set a limit on their own."""
    totals = prod(roll.high - roll.low + 1 for roll in calculator.rolls.values())
    for_odds = min(limits.ODDS_STEPS // 10, totals * (calculator.steps + RUN_STEPS))
    return sum(2 * (calculator.steps + RUN_STEPS) + (for_odds if one.odds else 0) for one in calculator.examples)


def run_examples(calculator: Calculator, running: runtime.Calculator, node: Node) -> bool:
    """Whether none of them met an error that it did not expect."""
    ran = True
    for example, place in zip(calculator.examples, node["examples"], strict=False):
        try:
            for path, message, advice in _faults(example, running):
                reduce(Node.__getitem__, path, place).error("example-failed", message, advice)
        except runtime.RulesError as error:
            if (kind := type(error).__name__) != example.raises:
                name = getattr(error, "input", "")
                culprit = place["given"][name] if name in example.given else place["given"]
                culprit.error("example-failed", f"this example raises {kind}: {error}", _ADVICE)
                ran = False
    return ran


def with_true_examples(calculator: Calculator, running: runtime.Calculator, *, is_translated: bool) -> Calculator:
    """For the examples that a variant has from its base. Once translated, warnings no longer read as those expect."""
    examples = [replace(one, warns=None) if is_translated else one for one in calculator.examples]
    return replace(calculator, examples=tuple(one for one in examples if _is_true(one, running)))


def _is_true(example: Example, running: runtime.Calculator) -> bool:
    try:
        return not list(_faults(example, running))
    except runtime.RulesError as error:
        return type(error).__name__ == example.raises


def _faults(example: Example, running: runtime.Calculator) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Each is the keys that lead to it, a message and advice."""
    if example.odds:
        odds = running.odds(example.given)
        for name, expected in example.odds.items():
            for key, stated in expected.items():
                what, found = _odds_of(name, odds[name], key)
                if found != stated:
                    is_rounded = abs(found - stated) < Fraction(1, 200)
                    advice = f"odds are exact, so if you have rounded it, write {found}" if is_rounded else _ADVICE
                    yield ("odds", name), f"{what} is {found}, not {stated}", advice
                    break
        if not example.expect and example.warns is None:
            return
    # Dice that the example leaves out must not matter to what it expects.
    lowest, highest = (running.run(example.given, LoadedDice(choose)) for choose in (min, max))
    if example.raises:
        yield ("raises",), f"this example gives an answer, not {example.raises}", _ADVICE
    for name, wanted in example.expect.items():
        value = as_plain(getattr(lowest, name))
        if value != as_plain(getattr(highest, name)):
            advice = f"give the rolls ({', '.join(running.dice(example.given))}) under `given`, or use `odds`"
            yield ("expect", name), f"`{name}` depends on dice that this example does not give", advice
        elif value != wanted:
            yield ("expect", name), f"`{name}` comes to {spelt(value)}, not {spelt(wanted)}", _ADVICE
    for result in (lowest, highest):
        if example.warns is not None and not _warns(result, example):
            yield ("warns",), f"the warnings are: {' | '.join(result.warnings) or 'none'}", _ADVICE
            return


def _odds_of(name: str, chances: runtime.Chances[Any], key: OddsKey) -> tuple[str, Fraction]:
    """What an example asks about, in words, and the figure. An absent value adds nothing to a mean."""
    present = runtime.Chances({value: chance for value, chance in chances.items() if value is not None})
    if isinstance(key, Mean):
        return f"the mean of `{name}`", present.mean
    if isinstance(key, Range):
        from_low = sum(present.values(), Fraction()) if key.low is None else present.at_least(key.low)
        above = 0 if key.high is None else sum(present.values()) - present.at_most(key.high)
        return f"the chance that `{name}` is {key}", from_low - above
    return f"the chance that `{name}` is {spelt(key)}", chances.get(key, Fraction())


def _warns(result: Any, example: Example) -> bool:
    parts = example.warns or ()
    return len(parts) == len(result.warnings) and all(any(part in one for one in result.warnings) for part in parts)
