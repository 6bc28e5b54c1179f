"""Looks for inputs that two versions of a calculator treat differently, or shows that there are none."""

from collections.abc import Mapping
from typing import Literal, assert_never

from rulebinder import limits
from rulebinder.model.calculators import Calculator
from rulebinder.model.games import Game
from rulebinder.model.types import Type
from rulebinder.model.values import Plain
from rulebinder.prove.inputs import Inputs
from rulebinder.prove.runs import Ending, Run, run_on
from rulebinder.prove.solver import Solver, Unsolved
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Terms, Test, TooLarge
from rulebinder.prove.values import Values

Difference = Literal["changed", "refused", "accepted"]


def can_compare(old: Calculator, new: Calculator) -> bool:
    """Whether one set of unknowns fits both."""
    shapes = [
        {name: (input.type.kind, input.type.item.kind, input.type.item.target) for name, input in one.inputs.items()}
        for one in (old, new)
    ]
    for name in old.inputs.keys() | new.inputs.keys():
        if name in old.inputs and name in new.inputs:
            if shapes[0][name] != shapes[1][name]:
                return False
        elif name in new.inputs and new.inputs[name].required:
            return False
    return _roll_types(old) == _roll_types(new)


def _roll_types(calculator: Calculator) -> dict[str, Type]:
    return {name: roll.type for name, roll in calculator.rolls.items()}


class Comparison:
    def __init__(self, name: str, old: Game, new: Game, old_keys: Mapping[str, str]) -> None:
        """`old_keys` has the key that each renamed row had. A case names rows by their old ids."""
        self.terms = Terms()
        self.values, self.solver = Values(self.terms), Solver(self.terms, limits.PROOF_EFFORT)
        self.old, self.new = old.calculators[name], new.calculators[name]
        self.old_tables, self.new_tables = Tables(old, self.values, {}), Tables(new, self.values, old_keys)

    def find(self, difference: Difference) -> dict[str, Plain] | Unsolved:
        """Inputs and rolls that should show the difference. Only running them is sure."""
        try:
            return self._find(difference)
        except TooLarge:
            return Unsolved.UNDECIDED

    def _find(self, difference: Difference) -> dict[str, Plain] | Unsolved:
        self.terms.work = 0
        unknowns = Inputs(self.old_tables).unknowns(self.old)
        if difference == "accepted":  # an input that is new stays at its default, as in every program written so far
            wider = Inputs(self.new_tables).unknowns(self.new)
            unknowns = {name: wider.get(name, unknown) for name, unknown in unknowns.items()}
        given = {name: unknown.value for name, unknown in unknowns.items()}
        old_allows, old = run_on(self.old, self.old_tables, given)
        new_allows, new = run_on(self.new, self.new_tables, given)
        old_takes, new_takes = self._takes(old_allows, old), self._takes(new_allows, new)
        match difference:
            case "accepted":
                test = self.terms.all(self.terms.deny(old_takes), new_takes)
            case "refused":
                test = self.terms.all(old_takes, self.terms.deny(new_takes))
            case "changed":
                test = self.terms.all(old_takes, new_takes, self.terms.deny(self._agree(old, new)))
            case _:
                assert_never(difference)
        found = self.solver.solve(test, limits.PROOF_EFFORT // 2)
        return found if isinstance(found, Unsolved) else {name: one.read(found) for name, one in unknowns.items()}

    def _takes(self, is_allowed: Test, run: Run) -> Test:
        """It gives an answer, or says that the source has none."""
        refusals = run.ending_in(Ending.FAILURE, Ending.REFUSAL, Ending.INNER_REFUSAL)
        return self.terms.all(is_allowed, self.terms.deny(self.terms.any(*(stop.when for stop in refusals))))

    def _agree(self, old: Run, new: Run) -> Test:
        terms, same = self.terms, self.values.same
        outputs = [same(old.named(name), new.named(name)) for name in self.old.outputs if name in self.new.outputs]
        same_answer = terms.all(*outputs, same(old.warnings(), new.warnings()), *self._same_chances(old, new))
        return terms.all(same(old.answers(), new.answers()), terms.any(terms.deny(old.answers()), same_answer))

    def _same_chances(self, old: Run, new: Run) -> list[Test]:
        """Dice with other ends show as totals refused or accepted. Other dice, and pools, have to be equal."""
        terms, same, tests = self.terms, self.values.same, []
        for name, dice in old.dice.items():
            if not self.old.rolls[name].is_total:
                tests.append(same(dice.get("recipe"), new.dice[name].get("recipe")))
                continue
            same_ends = terms.all(*(same(dice.get(end), new.dice[name].get(end)) for end in ("low", "high")))
            tests.append(terms.any(terms.deny(same_ends), same(dice, new.dice[name])))
        return tests
