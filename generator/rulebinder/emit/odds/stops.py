"""Which parts of a calculator may end a run on purpose, in a gap or by a requirement.

These are worked out for every outcome, in their order. What could only fail by mistake is left to `check`.
"""

from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.expressions import Call, Expression, Lookup, walk
from rulebinder.model.games import Game


class Stops:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._calculators: dict[str, bool] = {}

    def may_stop(self, *expressions: Expression) -> bool:
        return any(self._is_stop(part) for expression in expressions for part in walk(expression))

    def _is_stop(self, part: Expression) -> bool:
        if isinstance(part, Lookup):
            return bool(self._game.tables[part.table].gaps)
        return isinstance(part, Call) and self._may_refuse(self._game.calculators[part.calculator])

    def _may_refuse(self, calculator: Calculator) -> bool:
        if calculator.id not in self._calculators:
            formulas = [formula for part in calculator.plan for formula in part.formulas]
            formulas += [formula for warning in calculator.warnings for formula in (warning.when, warning.message)]
            is_strict = bool(calculator.requirements or calculator.rolls)
            self._calculators[calculator.id] = is_strict or self.may_stop(*(formula.body for formula in formulas))
        return self._calculators[calculator.id]
