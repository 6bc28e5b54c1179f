"""The inputs that a calculator is swept over: all of them if they are few, else its boundaries and a seeded sample."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, permutations, product
from math import perm, prod
from random import Random
from typing import Any

from rulebinder.model.calculators import Calculator, Input, Roll
from rulebinder.model.formulas.hazards import deciding_names
from rulebinder.model.values import Plain
from rulebinder.runtimes.python import RulesError
from rulebinder.verify.loaded_dice import LoadedDice
from rulebinder.verify.values import as_plain

WHOLE_DOMAIN = 10_000
RUN_STEPS = 40  # what it costs to start one run
_DRAW_STEPS = 10  # and to draw one random number
_SAMPLE = 1_000
_MOST_SAMPLED = 4_000
_SAMPLED_STEPS = 10_000_000  # a costly calculator gets a smaller sample
_EVERY_VALUE = 600  # an input with no more values than this is tried at each of them

Case = dict[str, Plain]


DiceOf = Callable[[Mapping[str, Plain]], Mapping[str, Any]]
"""A running calculator's `dice`."""


class _Domain:
    """The values of an input."""

    def __init__(self, input: Input) -> None:
        self.input = input
        self.is_list = input.type.kind == "list"
        self.items, self.item = input.choices, input.choice
        self.longest = min(input.max_items, self.items) if input.unique else input.max_items
        self.absent: list[Plain] = [None] if input.type.optional else []

    def size(self) -> int:
        if not self.is_list:
            return self.items + len(self.absent)
        return sum(perm(self.items, n) if self.input.unique else self.items**n for n in range(self.longest + 1))

    def all(self) -> list[Plain]:
        items = [self.item(index) for index in range(self.items)]
        if not self.is_list:
            return items + self.absent
        lists: list[Plain] = []
        for length in range(self.longest + 1):
            lists += permutations(items, length) if self.input.unique else product(items, repeat=length)
        return lists

    def ends(self) -> list[Plain]:
        first, last = self.item(0), self.item(self.items - 1)
        if self.is_list:
            return [(), tuple(self.item(index % self.items) for index in range(self.longest)), (last,) * self.longest]
        return [first, last, *self.absent]

    def singles(self) -> list[Plain]:
        """Every value if there are few, else those near the ends and near zero. For a list, each alone."""
        zero = int(-(self.input.low or 0) // self.input.step)
        near = (index for centre in (0, zero, self.items - 1) for index in range(centre - 2, centre + 3))
        indexes = range(self.items) if self.items <= _EVERY_VALUE else [i for i in near if 0 <= i < self.items]
        return [(self.item(index),) if self.is_list else self.item(index) for index in indexes]

    def random(self, rng: Random) -> Plain:
        if self.is_list:
            length = rng.randint(0, self.longest if rng.random() < 0.2 else min(3, self.longest))
            return tuple(self.item(rng.randrange(self.items)) for _ in range(length))
        if not self.input.required and rng.random() < 0.3:
            return self.input.default  # rare inputs at their defaults let more cases meet the requirements
        return None if self.input.type.optional and rng.random() < 0.1 else self.item(rng.randrange(self.items))


def _domain_size(calculator: Calculator) -> int:
    sizes = [_Domain(input).size() for input in calculator.inputs.values()]
    return prod(sizes) * prod(roll.high - roll.low + 1 for roll in calculator.rolls.values())


def is_exhaustive(calculator: Calculator) -> bool:
    return all(roll.is_total for roll in calculator.rolls.values()) and _domain_size(calculator) <= WHOLE_DOMAIN


def count_cases(calculator: Calculator) -> int:
    """How many cases there are, at most."""
    if is_exhaustive(calculator):
        return _domain_size(calculator)
    return max(100, min(_MOST_SAMPLED, _SAMPLED_STEPS // max(1, calculator.steps)))


def cases(calculator: Calculator, dice_of: DiceOf) -> Iterator[Case]:
    """Each case gives every input and roll."""
    domains = {name: _Domain(input) for name, input in calculator.inputs.items()}
    if is_exhaustive(calculator):
        totals = [range(roll.low, roll.high + 1) for roll in calculator.rolls.values()]
        for values in product(*(domain.all() for domain in domains.values()), *totals):
            yield dict(zip((*domains, *calculator.rolls), values, strict=True))
        return
    rng = Random(0)
    for case in islice(_sampled(calculator, domains, rng), count_cases(calculator)):
        yield _with_rolls(case, calculator, dice_of, rng)


def _with_rolls(case: Case, calculator: Calculator, dice_of: DiceOf, rng: Random) -> Case:
    """The dice of a roll may be known only once earlier ones have fallen."""
    try:
        while calculator.rolls.keys() - case.keys() and (ready := dice_of(case)):
            case = case | {name: _some_result(calculator.rolls[name], one, rng) for name, one in ready.items()}
    except RulesError:  # the run itself will meet it again, before it comes to the other rolls
        return case | {name: roll.low for name, roll in calculator.rolls.items() if roll.is_total and name not in case}
    return case


def _some_result(roll: Roll, thrown: Any, rng: Random) -> Any:
    is_extreme = rng.random() < 1 / 3
    if not roll.is_total:
        faces = thrown.throw(LoadedDice(rng.choice([min, max])) if is_extreme else rng).faces
        return as_plain(faces[0] if roll.type.kind == "row" else faces)
    total = rng.choice([thrown.low, thrown.high]) if is_extreme else rng.randint(thrown.low, thrown.high)
    return total if thrown.can_show(total) else thrown.roll(rng)


def sweep_steps(calculator: Calculator) -> int:
    """An upper bound on the work of making and running `deciding_cases`."""
    narrowed = _narrowed(calculator)
    drawing = 0 if is_exhaustive(narrowed) else sum(3 + input.max_items // 4 for input in narrowed.inputs.values())
    return count_cases(narrowed) * (calculator.steps + RUN_STEPS + _DRAW_STEPS * drawing)


def _narrowed(calculator: Calculator) -> Calculator:
    deciding = deciding_names(calculator)
    narrowed = replace(
        calculator,
        inputs={name: input for name, input in calculator.inputs.items() if name in deciding},
        rolls={name: roll for name, roll in calculator.rolls.items() if name in deciding},
    )
    # The limit on a game's work counts on the calculator's own cases.
    return calculator if count_cases(narrowed) > count_cases(calculator) else narrowed


def is_swept_whole(calculator: Calculator) -> bool:
    """Whether `deciding_cases` leaves nothing out."""
    return is_exhaustive(_narrowed(calculator))


def deciding_cases(calculator: Calculator, dice_of: DiceOf) -> Iterator[Case]:
    """As `cases`, with one value for each input and roll that has no say in whether there is an answer."""
    narrowed = _narrowed(calculator)
    if narrowed is calculator:
        return cases(calculator, dice_of)
    held = {name: _Domain(input).ends()[0] for name, input in calculator.inputs.items()}
    held |= {name: roll.low for name, roll in calculator.rolls.items() if name not in narrowed.rolls}
    return (held | case for case in cases(narrowed, lambda given: dice_of(held | dict(given))))


def _sampled(calculator: Calculator, domains: Mapping[str, _Domain], rng: Random) -> Iterator[Case]:
    """The kinds of case take turns, so that a sample that is cut short still holds some of each."""

    def random_case() -> Case:
        return {name: domain.random(rng) for name, domain in domains.items()}

    ends = {name: domain.ends() for name, domain in domains.items()}
    examples = [example.given for example in calculator.examples if not example.raises]
    starts = [{name: given.get(name, one.input.default) for name, one in domains.items()} for given in examples]
    singles = [(name, value) for name, domain in domains.items() for value in (*domain.singles(), *ends[name])]
    rng.shuffle(singles)
    if prod(map(len, ends.values())) <= _SAMPLE // 2:
        corners = (dict(zip(ends, values, strict=True)) for values in product(*ends.values()))
    else:
        corners = ({name: rng.choice(values) for name, values in ends.items()} for _ in range(_SAMPLE // 2))
    kinds: list[Iterator[Case]] = [
        ({name: values[side] for name, values in ends.items()} for side in (0, 1)),
        corners,
        ((rng.choice(starts) if starts else random_case()) | {name: value} for name, value in singles),
        (random_case() for _ in range(_SAMPLE)),
    ]
    while turn := [case for kind in kinds if (case := next(kind, None)) is not None]:
        yield from turn
