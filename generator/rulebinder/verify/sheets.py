"""Makes sure that a sheet's state has an answer, which the requirements of an event cannot guard."""

from rulebinder.load.document import Node
from rulebinder.model.calculators import Calculator
from rulebinder.runtimes import python as runtime
from rulebinder.verify.sweep import sweep


def sweep_sheet(calculator: Calculator, running: runtime.Calculator, node: Node) -> bool:
    """An inferred sheet is not swept: its author promised nothing about it."""
    sheet = calculator.sheet
    if not (sheet and sheet.is_declared and sheet.state):
        return True
    assert running.sheet
    assert running.sheet._state
    return sweep(sheet.state, running.sheet._state, node)
