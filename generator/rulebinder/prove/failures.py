"""Looks for inputs on which a calculator has no answer, or shows that there are none."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder import limits
from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.hazards import can_fail
from rulebinder.model.games import Game
from rulebinder.model.values import Plain
from rulebinder.prove.inputs import Inputs, Solution
from rulebinder.prove.runs import Ending, Run, Stop
from rulebinder.prove.solver import Solver, Unsolved
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Terms
from rulebinder.prove.values import Values

_EFFORT_FOR_ONE = 300_000
_EFFORT_OF_A_TERM = 40  # making one takes about as long as this many of the solver's steps


@dataclass(frozen=True, slots=True)
class Finding:
    """If it holds neither a case nor an operation, no run ends in that way."""

    case: dict[str, Plain] | None = None
    """Inputs and rolls that should end so. Only running them is sure, since texts are not followed letter by letter."""
    operations: tuple[str, ...] = ()
    """Those that are not shown never to end a run so."""


class Search:
    def __init__(self, calculator: Calculator, game: Game) -> None:
        """Raises TooLarge. The game's derived cells have to be filled in."""
        self.terms = Terms()
        self.solver = Solver(self.terms, limits.PROOF_EFFORT)
        tables = Tables(game, Values(self.terms), {})
        self.unknowns = Inputs(tables).unknowns(calculator)
        self.run = Run(calculator, tables, {name: unknown.value for name, unknown in self.unknowns.items()})
        for note in calculator.notes:
            if note.when and can_fail(note.when):
                self.run.work_out(note.when)

    @property
    def effort(self) -> int:
        """What it has spent."""
        return limits.PROOF_EFFORT - self.solver.effort + _EFFORT_OF_A_TERM * self.terms.work

    def find(self, ending: Ending) -> Finding:
        """Raises TooLarge."""
        stops = self.run.ending_in(ending)
        operations = tuple(dict.fromkeys(stop.operation for stop in stops))
        found = self._solve(stops, self.solver.effort * 3 // 4)
        if found is Unsolved.UNDECIDED and len(operations) > 1:
            return self._find_one_by_one(stops, operations)
        if isinstance(found, Unsolved):
            return Finding(None, operations if found is Unsolved.UNDECIDED else ())
        return Finding(self._case(found), operations)

    def _find_one_by_one(self, stops: Sequence[Stop], operations: tuple[str, ...]) -> Finding:
        """One hard operation must not hide an easy failure, nor cast doubt on those that are safe."""
        undecided = []
        share = min(_EFFORT_FOR_ONE, self.solver.effort // len(operations))
        for operation in operations:
            found = self._solve([stop for stop in stops if stop.operation == operation], share)
            if not isinstance(found, Unsolved):
                return Finding(self._case(found), operations)
            if found is Unsolved.UNDECIDED:
                undecided.append(operation)
        return Finding(None, tuple(undecided))

    def never_answers(self) -> bool:
        """Whether it is sure that no input has an answer. Raises TooLarge."""
        return self.solver.solve(self.run.answers(), _EFFORT_FOR_ONE) is Unsolved.IMPOSSIBLE

    def _solve(self, stops: Sequence[Stop], most: int) -> Solution | Unsolved:
        return self.solver.solve(self.terms.any(*(stop.when for stop in stops)), most)

    def _case(self, solution: Solution) -> dict[str, Plain]:
        return {name: unknown.read(solution) for name, unknown in self.unknowns.items()}
