"""Runs a calculator over its domain, looking for inputs that it has no answer for."""

import re
from traceback import walk_tb

from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.model.hazards import can_fail
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import deciding_cases
from rulebinder.verify.values import spelt_inputs

_ADVICE = "narrow the inputs, cover them in the table or the formula, or declare a gap or a requirement"


def sweep(calculator: Calculator, running: runtime.Calculator, node: Node) -> bool:
    """Whether every case has an answer, breaks a requirement or lands in a gap."""
    notes_can_fail = can_fail(*(note.when for note in calculator.notes))
    for case in deciding_cases(calculator, running.dice):
        try:
            result = running._function(**case)
            if notes_can_fail:
                result._trace()
        except runtime.NotInSource:
            continue
        except runtime.RulesError as error:
            if getattr(error, "reason", "") != "requirement":
                place, is_key = _culprit(error, calculator, node)
                place.error("no-answer", f"there is no answer for {spelt_inputs(case)}. {error}", _ADVICE, key=is_key)
                return False
    return True


def _culprit(error: Exception, calculator: Calculator, node: Node) -> tuple[Node, bool]:
    """The formula that was being worked out, found from the line of generated code; else the calculator's name."""
    frames = (frame for frame in walk_tb(error.__traceback__) if frame[0].f_code.co_name == calculator.id)
    for frame, line in frames:
        for text in reversed(frame.f_globals.get("__source__", "").split("\n")[:line]):
            if statement := re.match(r"    (\w+)", text):
                for section in ("rolls", "values", "outputs"):
                    if part := node[section][statement[1]]:
                        return (part["formula"] or part["dice"] if isinstance(part.value, dict) else part), False
                break
    return node, True
