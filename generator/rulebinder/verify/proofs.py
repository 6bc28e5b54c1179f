"""Settles whether a calculator has an answer for every input: by trying them all, by proof, or else by a sample."""

from dataclasses import dataclass

from rulebinder import limits
from rulebinder.diagnostics import Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.hazards import hazards_of
from rulebinder.model.games import Game
from rulebinder.prove.failures import Search
from rulebinder.prove.runs import Ending
from rulebinder.prove.terms import TooLarge
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import deciding_cases, is_swept_whole
from rulebinder.verify.sweep import Sweep


@dataclass(frozen=True, slots=True)
class Sampled:
    """A calculator that was not proved. No failure was found in a sample of its inputs."""

    game: str
    calculator: str
    operations: tuple[str, ...]
    """Those that might still fail."""
    span: Span


class Proofs:
    def __init__(self, game: Game, *, strict: bool) -> None:
        """Unless `strict`, a failure is only a warning in a calculator with too many inputs to try them all."""
        self.game, self.strict = game, strict
        self.sampled: list[Sampled] = []

    def passes(self, calculator: Calculator, running: runtime.Calculator, node: Node) -> bool:
        """Whether no error was found, in it or in the state of its sheet."""
        sweep = Sweep(calculator, running, node, only_warns=not self.strict and not is_swept_whole(calculator))
        unproved = self._settle(sweep)
        # An event's requirements do not guard the state. The author of an inferred sheet promised nothing about it.
        if not sweep.has_failed and calculator.sheet and calculator.sheet.declared and calculator.sheet.state:
            assert running.sheet and running.sheet._state
            sweep = Sweep(calculator.sheet.state, running.sheet._state, node, only_warns=False)
            unproved += self._settle(sweep)
        if unproved:
            span = node.document.locate(node.path, key=True)
            self.sampled.append(Sampled(self.game.id, calculator.id, tuple(dict.fromkeys(unproved)), span))
        return sweep.only_warns or not sweep.has_failed

    def _settle(self, sweep: Sweep) -> tuple[str, ...]:
        """Reports what it finds, and gives the operations of which nothing is sure."""
        calculator = sweep.calculator
        if is_swept_whole(calculator):
            sweep.run(deciding_cases(calculator, sweep.running.dice))
            if not sweep.has_answered and not sweep.has_failed:
                _report_no_answers(sweep.node)
            return ()
        unproved = _prove(sweep, self.game)
        if unproved and not sweep.has_failed:
            sweep.run(deciding_cases(calculator, sweep.running.dice))
        return () if sweep.has_failed else unproved


def _prove(sweep: Sweep, game: Game) -> tuple[str, ...]:
    budget = sweep.node.document.report.budget
    if not budget.allows(Meter.PROOF_EFFORT, 0):
        return hazards_of(sweep.calculator)
    try:
        search = Search(sweep.calculator, game)
        unproved = _search(search, sweep)
    except TooLarge:
        budget.allows(Meter.PROOF_EFFORT, limits.PROOF_EFFORT)
        return hazards_of(sweep.calculator)
    budget.allows(Meter.PROOF_EFFORT, search.effort)
    return unproved


def _search(search: Search, sweep: Sweep) -> tuple[str, ...]:
    failure = search.find(Ending.FAILURE)
    if failure.case is not None:
        sweep.run([failure.case])
    if sweep.has_failed:
        return ()
    refusal = search.find(Ending.INNER_REFUSAL)
    if refusal.case is not None:
        sweep.run([refusal.case])
    has_example = any(not example.raises for example in sweep.calculator.examples)
    if not has_example and search.never_answers():
        _report_no_answers(sweep.node)
    return failure.operations + (() if sweep.was_refused_inside else refusal.operations)


def _report_no_answers(node: Node) -> None:
    message = "no input has an answer: each breaks a requirement or lands in a gap"
    node.error("never-answers", message, "loosen `requires`, or widen the inputs", key=True, severity="warning")
