"""Runs a calculator's examples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod
from typing import Any

from rulebinder.emit.records import most_outcomes
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator, Example
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import RUN_STEPS
from rulebinder.verify.values import as_plain, spelt

_ADVICE = "check the example against the source; if it is right, correct the table or formula"


@dataclass(frozen=True)
class _LoadedDice:
    choose: Callable[[int, int], int]

    def randint(self, low: int, high: int, /) -> int:
        return self.choose(low, high)


def example_steps(calculator: Calculator) -> int:
    """An upper bound on the work of its examples."""
    outcomes = min(most_outcomes(calculator), prod(roll.high - roll.low + 1 for roll in calculator.rolls.values()))
    runs = sum(2 + outcomes if example.odds else 2 for example in calculator.examples)
    return runs * (calculator.steps + RUN_STEPS)


def run_examples(calculator: Calculator, running: runtime.Calculator, node: Node) -> bool:
    """Whether none of them met an error that it did not expect."""
    ran = True
    for example, place in zip(calculator.examples, node["examples"], strict=False):
        try:
            for culprit, message, advice in _faults(example, running, place):
                culprit.error("example-failed", message, advice)
        except runtime.RulesError as error:
            if (kind := type(error).__name__) != example.raises:
                name = getattr(error, "input", "")
                culprit = place["given"][name] if name in example.given else place["given"]
                culprit.error("example-failed", f"this example raises {kind}: {error}", _ADVICE)
                ran = False
    return ran


def _faults(example: Example, running: runtime.Calculator, node: Node) -> Iterator[tuple[Node, str, str]]:
    if example.odds:
        odds = running.odds(example.given)
        for name, expected in example.odds.items():
            if wrong := [value for value, chance in expected.items() if odds[name].get(value, 0) != chance]:
                found = odds[name].get(wrong[0], 0)
                message = f"the chance that `{name}` is {spelt(wrong[0])} is {found}, not {expected[wrong[0]]}"
                yield node["odds"][name], message, _ADVICE
        if not example.expect and example.warns is None:
            return
    # Dice that the example leaves out must not matter to what it expects.
    lowest, highest = (running.run(example.given, _LoadedDice(choose)) for choose in (min, max))
    if example.raises:
        yield node["raises"], f"this example gives an answer, not {example.raises}", _ADVICE
    for name, wanted in example.expect.items():
        value = as_plain(getattr(lowest, name))
        if value != as_plain(getattr(highest, name)):
            advice = f"give the totals ({', '.join(running.dice(example.given))}) under `given`, or use `odds`"
            yield node["expect"][name], f"`{name}` depends on dice that this example does not give", advice
        elif value != wanted:
            yield node["expect"][name], f"`{name}` comes to {spelt(value)}, not {spelt(wanted)}", _ADVICE
    for result in (lowest, highest):
        if example.warns is not None and not _warns(result, example):
            yield node["warns"], f"the warnings are: {' | '.join(result.warnings) or 'none'}", _ADVICE
            return


def _warns(result: Any, example: Example) -> bool:
    parts = example.warns or ()
    return len(parts) == len(result.warnings) and all(any(part in one for one in result.warnings) for part in parts)
