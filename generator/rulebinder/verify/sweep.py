"""Runs a calculator on cases, and reports those that it has no answer for."""

import re
from collections.abc import Iterable
from traceback import walk_tb

from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.hazards import can_fail
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import Case
from rulebinder.verify.loading import SOURCE
from rulebinder.verify.values import spelt_inputs

_ADVICE = "narrow the inputs, cover them in the table or the formula, or declare a gap or a requirement"
_ADVICE_BY_MESSAGE = {
    "A formula divides": "say what to do then, as in `0 if d == 0 else n // d`, or rule it out under `requires`",
    "A formula takes item": "items count from 0: lengthen the list, or cap the number with `clamp(n, 0, last)`",
}
_INNER_ADVICE = "pass only what it takes, or state the same requirement in this calculator"


class Sweep:
    def __init__(self, calculator: Calculator, running: runtime.Calculator, node: Node, *, only_warns: bool) -> None:
        self.calculator, self.running, self.node, self.only_warns = calculator, running, node, only_warns
        self.has_answered = False
        self.has_failed = False
        self.was_refused_inside = False
        self._notes_can_fail = can_fail(*(note.when for note in calculator.notes))

    def run(self, cases: Iterable[Case]) -> None:
        """It stops at the first failure. To break a requirement or land in a gap is none."""
        for case in cases:
            try:
                result = self.running._function(**case)
                if self._notes_can_fail:
                    result._trace()
                self.has_answered = True
            except runtime.NotInSource:
                pass
            except runtime.RulesError as error:
                if getattr(error, "reason", "") != "requirement":
                    self._report_failure(case, error)
                    return
                if not self.was_refused_inside:
                    self._report_inner_refusal(case, error)

    def _report_failure(self, case: Case, error: Exception) -> None:
        self.has_failed = True
        place, is_key = self._culprit(error)
        message = f"there is no answer for {spelt_inputs(case)}. {error}"
        advice = next((help for start, help in _ADVICE_BY_MESSAGE.items() if str(error).startswith(start)), _ADVICE)
        place.error("no-answer", message, advice, key=is_key, severity="warning" if self.only_warns else "error")

    def _report_inner_refusal(self, case: Case, error: Exception) -> None:
        frames = [frame for frame, _ in walk_tb(error.__traceback__) if SOURCE in frame.f_globals]
        refuser = frames[-1].f_code.co_name
        if refuser != self.calculator.id:
            self.was_refused_inside = True
            place, is_key = self._culprit(error)
            message = f"for {spelt_inputs(case)}, `{refuser}` refuses what it is passed. {error}"
            place.error("refused-call", message, _INNER_ADVICE, key=is_key, severity="warning")

    def _culprit(self, error: Exception) -> tuple[Node, bool]:
        """The formula that was being worked out, and else the calculator; and whether to point at its key."""
        name = self._name_being_worked_out(error)
        for section in ("rolls", "values", "outputs"):
            if part := self.node[section][name]:
                has_keys = isinstance(part.value, dict)
                keys = ("formula", "times", "count", "again", "dice", "pool")
                return next((part[key] for key in keys if has_keys and part[key]), part), False
        return self.node, True

    def _name_being_worked_out(self, error: Exception) -> str:
        """The first word of the generated function's statement in which the error arose."""
        for frame, line in walk_tb(error.__traceback__):
            if SOURCE in frame.f_globals and frame.f_code.co_name == self.calculator.id:
                lines = frame.f_globals[SOURCE].split("\n")[:line]
                statements = (re.match(r"    (\w+)", text) for text in reversed(lines))
                return next((str(statement[1]) for statement in statements if statement), "")
        return ""
