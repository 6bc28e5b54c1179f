"""Looks for an event whose result the tracker's sheet could not hold, such as a blow that leaves -8 of 0 to 50."""

from itertools import islice

from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import cases
from rulebinder.verify.values import spelt_inputs

_CASES = 200


def warn_of_overflow(calculator: Calculator, running: runtime.Calculator, node: Node) -> None:
    """Only a sample is tried: the site refuses such an event, so one that is missed loses nothing."""
    fed = {name: output.feeds for name, output in calculator.outputs.items() if output.feeds}
    for case in islice(cases(calculator, running.dice), _CASES) if fed else ():
        try:
            result = running._function(**case)
        except runtime.RulesError:
            continue
        for name, input in list(fed.items()):
            try:
                running.inputs[input].check(getattr(result, name))
            except runtime.BadInput as error:
                del fed[name]
                message = f"for {spelt_inputs(case)}, the sheet cannot hold `{name}`. {error}"
                advice = f"keep it in range with `clamp(…)`, widen `{input}`, or rule the event out under `requires`"
                node["outputs"][name].error("sheet-overflow", message, advice, key=True, severity="warning")
