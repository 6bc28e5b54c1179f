"""Runs both versions of a calculator, and counts the inputs that they treat differently.

Where there are too many inputs to try them all, what a sample does not show is searched for among all of them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from rulebinder.model.calculators import Calculator
from rulebinder.model.dependencies import with_needs
from rulebinder.model.games import Game
from rulebinder.model.types import Type
from rulebinder.model.values import Plain
from rulebinder.present.figures import spelt
from rulebinder.prove.differences import Comparison, Difference, can_compare
from rulebinder.prove.solver import Unsolved
from rulebinder.review.chances import RollChances, Thrown
from rulebinder.review.findings import Answers, Compared, Instance, Odds
from rulebinder.review.odds import moved_odds
from rulebinder.review.renames import renamed_row, renames
from rulebinder.runtimes import python as runtime
from rulebinder.verify.cases import Case, cases, is_exhaustive
from rulebinder.verify.loading import loaded
from rulebinder.verify.values import as_plain

_Answer = dict[str, Plain] | runtime.RulesError
_DIFFERENCES: tuple[Difference, ...] = ("changed", "refused", "accepted")
_SHORT = 3  # an instance that names more inputs than this gives way to a shorter one


class Outcome(NamedTuple):
    compared: Compared
    answers: list[Answers]
    odds: Odds | None


def changed_answers(old: Game, new: Game, touched: set[str]) -> Iterator[Outcome]:
    """`touched` names the tables and calculators that have changed; a calculator that needs none is not run."""
    shared = (name for name in new.calculators if name in old.calculators)
    names = [name for name in shared if touched & (with_needs(old, [name]) | with_needs(new, [name]))]
    if not names:
        return
    old_keys = {now: was for was, now in renames(old, new).items()}
    with loaded([old]) as before, loaded([new]) as after:
        for name in names:
            was = _Version(old.calculators[name], before[old.id].meta.calculators[name], {})
            now = _Version(new.calculators[name], after[new.id].meta.calculators[name], old_keys)
            yield _compare(new.id, was, now, Comparison(name, old, new, old_keys))


@dataclass(frozen=True)
class _Version:
    """Speaks of rows by their old ids, which both versions know."""

    calculator: Calculator
    running: runtime.Calculator
    old_keys: dict[str, str]

    def cases(self) -> Iterator[Case]:
        """The examples come first, so that the instance shown is a familiar one where it can be."""
        inputs, rolls = self.calculator.inputs, self.calculator.rolls
        defaults = {name: input.default for name, input in inputs.items()}
        examples = [defaults | dict(example.given) for example in self.calculator.examples if not example.raises]
        with_totals = [example for example in examples if example.keys() >= rolls.keys()]
        types = {name: input.type for name, input in inputs.items()} | {name: roll.type for name, roll in rolls.items()}
        for case in chain(with_totals, cases(self.calculator, self.running.dice)):
            yield {name: self.as_before(value, types[name]) for name, value in case.items()}

    def as_before(self, value: Plain, type: Type) -> Plain:
        if isinstance(value, tuple) and self.old_keys:
            return tuple(self.as_before(item, type.item) for item in value)
        return renamed_row(type.target, value, self.old_keys) if isinstance(value, str) and type.target else value

    def takes(self, case: Case) -> Case:
        return {name: v for name, v in case.items() if name in self.calculator.inputs or name in self.calculator.rolls}

    def answer(self, case: Case) -> _Answer:
        given = self.takes(case)
        try:
            result = self.running.run(given, None if given.keys() >= self.calculator.rolls.keys() else Random(0))
        except runtime.RulesError as error:
            return error
        outputs = self.calculator.outputs.items()
        answer = {name: self.as_before(as_plain(getattr(result, name)), output.type) for name, output in outputs}
        return answer | {"warnings": result.warnings}

    def odds(self, case: Case) -> Mapping[str, Mapping[Any, Fraction]]:
        return self.running.odds(self.takes(case))

    def dice(self, case: Case) -> Mapping[str, Thrown]:
        with suppress(runtime.RulesError):
            return self.running.all_dice(self.takes(case))
        return {}


class _Tally:
    def __init__(self, was: _Version, now: _Version) -> None:
        self.was, self.now = was, now
        self.tried = 0
        self.counts: Counter[Difference] = Counter()
        self.instances: dict[Difference, tuple[Case, Instance]] = {}
        self.differing: list[Case] = []
        """The first case of each kind of difference."""
        self._seen: set[frozenset[tuple[str, Plain]]] = set()
        # An input that is new and may be left out is left out, as every program written so far leaves it out.
        new_inputs = [input for name, input in now.calculator.inputs.items() if name not in was.calculator.inputs]
        self._left_out = {input.name for input in new_inputs if not input.required}
        rolls = now.calculator.rolls.items()
        self._chances = {name: RollChances(roll.type.item.target, now.old_keys) for name, roll in rolls}

    def add(self, whole_case: Case) -> None:
        case = {name: value for name, value in whole_case.items() if name not in self._left_out}
        identity = frozenset(case.items())
        if identity in self._seen:
            return
        self._seen.add(identity)
        old, new = self.was.answer(case), self.now.answer(case)
        if _is_refusal(old) and _is_refusal(new):
            return
        self.tried += 1
        if instance := self._instance(case, old, new):
            if _kind_of_difference(old, new) not in self.counts:
                self.differing.append(case)
            self._count(_kind_of_difference(old, new), case, instance)

    def example(self, difference: Difference) -> Instance:
        """A sampled case is full of extremes. Those that have no part in the difference go back to their defaults."""
        case, instance = self.instances[difference]
        while len(instance.given) > _SHORT or any(isinstance(v, tuple) and len(v) > _SHORT for v in case.values()):
            for plainer in _plainer(case, self.now.calculator):
                old, new = self.was.answer(plainer), self.now.answer(plainer)
                is_alike = _kind_of_difference(old, new) == difference and not (_is_refusal(old) and _is_refusal(new))
                if is_alike and (found := self._instance(plainer, old, new)):
                    case, instance = plainer, found
                    break
            else:
                break
        return instance

    def _instance(self, case: Case, old: _Answer, new: _Answer) -> Instance | None:
        before, after = _differences(old, new)
        if not before and isinstance(old, dict) and self.was.calculator.rolls:
            before, after = self._other_chances(case)
        return (
            Instance(_worth_saying(case, self.was.calculator, self.now.calculator), before, after) if before else None
        )

    def _other_chances(self, case: Case) -> tuple[dict[str, str], dict[str, str]]:
        old, new = self.was.dice(case), self.now.dice(case)
        before, after = {}, {}
        for name, thrown in new.items():
            if name in old and (difference := self._chances[name].difference(old[name], thrown)):
                before[name], after[name] = difference
        return before, after

    def _count(self, difference: Difference, case: Case, instance: Instance) -> None:
        self.counts[difference] += 1
        _, shown = self.instances.setdefault(difference, (case, instance))
        if len(shown.given) > max(_SHORT, len(instance.given)):
            self.instances[difference] = case, instance


def _plainer(case: Case, calculator: Calculator) -> Iterator[Case]:
    """With one input at its default, or with less of one list."""
    inputs = [input for input in calculator.inputs.values() if input.name in case]
    given = [input for input in inputs if input.required or case[input.name] != input.default]
    yield from (case | {input.name: input.default} for input in given if not input.required)
    for input in given:
        if isinstance(items := case[input.name], tuple) and len(items) > 1:
            half = len(items) // 2
            yield from (case | {input.name: part} for part in (items[:half], items[half:], items[1:], items[:-1]))


def _compare(game: str, was: _Version, now: _Version, comparison: Comparison) -> Outcome:
    tally, one = _Tally(was, now), now.calculator
    for case in chain(was.cases(), now.cases()):
        tally.add(case)
    tried, sampled = tally.tried, set(tally.counts)
    exhaustive = is_exhaustive(was.calculator) and is_exhaustive(one)
    certain = exhaustive or _search(comparison, tally)
    answers = [
        Answers(
            game,
            one.id,
            one.title,
            kind,
            tally.counts[kind],
            tried,
            exhaustive,
            tally.example(kind),
            kind not in sampled,
        )
        for kind in _DIFFERENCES
        if kind in tally.instances
    ]
    odds = None
    if answers and was.calculator.rolls and one.rolls:
        candidates = chain(tally.differing, now.cases())
        if moved := moved_odds(one, candidates, was.odds, now.odds):
            odds = Odds(game, one.id, _worth_saying(moved[0], was.calculator, one), tuple(moved[1]))
    return Outcome(Compared(game, one.id, one.title, tried, certain), answers, odds)


def _search(comparison: Comparison, tally: _Tally) -> bool:
    """Looks for each kind of difference that the sample lacks. Says whether each is now found or ruled out."""
    if not can_compare(comparison.old, comparison.new):
        return len(tally.counts) == len(_DIFFERENCES)
    certain = True
    for difference in _DIFFERENCES:
        if difference not in tally.counts:
            found = comparison.find(difference)
            if not isinstance(found, Unsolved):
                tally.add(found)
            certain &= found is Unsolved.IMPOSSIBLE or difference in tally.counts
    return certain


def _kind_of_difference(old: _Answer, new: _Answer) -> Difference:
    if _is_refusal(old):
        return "accepted"
    return "refused" if _is_refusal(new) else "changed"


def _is_refusal(answer: object) -> bool:
    return isinstance(answer, runtime.BadInput | runtime.UnknownId)


def _differences(old: _Answer, new: _Answer) -> tuple[dict[str, str], dict[str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        names = [name for name in new if name in old and old[name] != new[name]]
        return _only(names, old, new), _only(names, new, old)
    return ({}, {}) if type(old) is type(new) else (_in_full(old), _in_full(new))


def _only(names: list[str], answer: dict[str, Plain], other: dict[str, Plain]) -> dict[str, str]:
    """Of its warnings, those that the other answer lacks."""
    own, others = answer["warnings"], other["warnings"]
    assert isinstance(own, tuple) and isinstance(others, tuple)
    shown = answer | {"warnings": tuple(warning for warning in own if warning not in others)}
    return {name: spelt(shown[name]) for name in names}


def _in_full(answer: _Answer) -> dict[str, str]:
    if isinstance(answer, runtime.RulesError):
        return {type(answer).__name__: str(answer)}
    return {name: spelt(value) for name, value in answer.items() if value or name != "warnings"}


def _worth_saying(case: Case, *calculators: Calculator) -> dict[str, str]:
    def is_default(name: str) -> bool:
        inputs = [calculator.inputs.get(name) for calculator in calculators]
        return all(input and not input.required and input.default == case[name] for input in inputs)

    return {name: spelt(value) for name, value in case.items() if not is_default(name)}
