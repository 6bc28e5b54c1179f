"""A calculator's description, and running it on values whose names are known only at run time."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from importlib import import_module
from itertools import product
from types import MappingProxyType
from typing import Any, ParamSpec, Protocol, TypeVar

from .dice import Dice, Rng
from .entries import Entry
from .errors import BadInput
from .inputs import Input
from .odds import PartialOdds, chances, partial_chances, totals
from .outputs import Output
from .results import Odds, Result
from .sheets import Sheet
from .spelling import did_you_mean, nearest
from .tables import Table
from .wording import quoted
from .working import Words

Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Result])
Given = ParamSpec("Given")
Answer = TypeVar("Answer", bound=Result, covariant=True)
Chances = TypeVar("Chances", bound=Odds, covariant=True)


class RollingFunction(Protocol[Given, Answer, Chances]):
    def __call__(self, *args: Given.args, **kwargs: Given.kwargs) -> Answer:
        """Rolls that are left out are rolled."""

    def odds(self, *args: Given.args, **kwargs: Given.kwargs) -> Chances:
        """The exact chances of each output, over the rolls that are left out."""


class Calculator(Entry):
    name: str
    title: str
    inputs: Mapping[str, Input]
    rolls: Mapping[str, Input]
    outputs: Mapping[str, Output]
    sheet: Sheet | None = None
    """None unless it is a builder or a tracker."""
    _function: Callable[..., Result]
    _module: str
    _most_outcomes: int
    _known: dict[str, Mapping[object, Any]]
    _forms: dict[str, Any]

    def __init__(self, result: type[Result], *, most_outcomes: int = 1, **fields: Any) -> None:
        for part in ("inputs", "rolls", "outputs"):
            fields[part] = MappingProxyType({each.name: each for each in fields.get(part, ())})
        if "sheet" in fields:
            fields["sheet"] = Sheet(fields.pop("state", None), **fields["sheet"])
        fields.update(_module=result.__module__, _most_outcomes=most_outcomes, _known={}, _forms={})
        for name, value in fields.items():
            object.__setattr__(self, name, value)  # going through `__dict__` would slow down every later call
        result._calculator = self

    def run(self, values: Mapping[str, object], rng: Rng | None = None) -> Any:
        """The result for these inputs and rolls. Rolls that are left out are rolled."""
        self._check_given(values)
        return self._function(**values, rng=rng) if self.rolls else self._function(**values)

    def parse(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Reads typed text for inputs and rolls. Empty text leaves one out, or is the empty list."""
        self._check_names(texts)
        inputs = {**self.inputs, **self.rolls}
        return {name: inputs[name].parse(text) for name, text in texts.items() if text.strip() or inputs[name].list}

    def dice(self, values: Mapping[str, object]) -> dict[str, Dice]:
        """The dice of each roll that `values` leaves out."""
        self._check_given(values)
        inputs = [input.check(values.get(name, input.default)) for name, input in self.inputs.items()]
        left_out = {}
        for name, dice in self._form("dice")(*inputs).items() if self.rolls else ():
            total: Any = values.get(name)
            if total is None:
                left_out[name] = dice
            else:
                self._roll(name, total, dice, None)
        return left_out

    def odds(self, values: Mapping[str, object]) -> dict[str, dict[Any, Fraction]]:
        """The chances of each output that is no list, over the rolls that `values` leaves out."""
        dice = self.dice(values)
        lowest = {name: each.low for name, each in dice.items()}
        checked = self.run({**values, **lowest}).__dict__  # one whole run, for what the loop over totals leaves out
        ways = totals(dice, self._most_outcomes)
        single = [name for name, output in self.outputs.items() if not output.list]
        if not self.rolls:
            return chances([tuple(checked[name] for name in single)], [], single)
        each = [ways.get(name) or {checked[name]: 1} for name in self.rolls]
        return chances(self._form("outcomes")(product(*each), *[checked[name] for name in self.inputs]), each, single)

    def partial_odds(self, values: Mapping[str, object]) -> PartialOdds:
        """As `odds`, but totals that land in a gap or break a requirement are counted, and not raised."""
        ways = totals(self.dice(values), self._most_outcomes)
        single = [name for name, output in self.outputs.items() if not output.list]
        return partial_chances(lambda rolled: self.run({**values, **rolled}), ways, single)

    def in_words(self, result: Result) -> Words:
        """The working of one of its results, as a game master would say it."""
        from .words.lines import in_words  # most programs never ask, and should not wait for it to load

        if getattr(result, "_calculator", None) is not self:
            raise BadInput(f"`in_words` takes a result of `{self.name}`.")
        return in_words(result)

    def __repr__(self) -> str:
        return f"<calculator {self.name}({', '.join((*self.inputs, *self.rolls))})>"

    def _check_given(self, values: Mapping[str, object]) -> None:
        self._check_names(values)
        for input in self.inputs.values():
            if input.required and input.name not in values:
                raise BadInput(f"`{input.name}` is missing: it must be {input.allows}.", input.name)

    def _check_names(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.inputs and name not in self.rolls:
                advice = did_you_mean(nearest(str(name), (*self.inputs, *self.rolls)))
                raise BadInput(f"`{self.name}` has no input {quoted(name)}.{advice}", name)

    def _link(self, tables: Mapping[str, Table[Any, Any]]) -> None:
        if self.sheet and self.sheet._state:
            self.sheet._state._link(tables)
        for input in self.inputs.values():
            if input.table:
                input._link(tables[input.table])
                self._known[input.name] = input._rows
            elif input.type == "choice":
                self._known[input.name] = {option: option for option in input.options}

    def _form(self, kind: str) -> Any:
        """One of its other functions, which are loaded on first use."""
        if kind not in self._forms:
            package, _, game = self._module.rpartition(".")
            self._forms[kind] = getattr(import_module(f"{package}._working.{game}"), f"_{kind}_{self.name}")
        return self._forms[kind]

    # The rest is for the generated functions.

    def _runs(self, function: Function) -> Function:
        object.__setattr__(self, "_function", function)
        for name in ("text", "aliases", "source", "notes", "url"):
            setattr(function, name, getattr(self, name))
        return function

    def _rolls(
        self, kind: type[Chances]
    ) -> Callable[[Callable[Given, Answer]], RollingFunction[Given, Answer, Chances]]:
        def odds(**values: object) -> Chances:
            """The exact chances of each output, over the rolls that are left out."""
            values.pop("rng", None)
            return kind(**self.odds(values))

        def attach(function: Any) -> Any:
            function.odds = odds
            odds.__module__, odds.__qualname__ = self._module, f"{self.name}.odds"  # where pickle looks for it
            return self._runs(function)

        return attach

    def _check(self, name: str, value: Value) -> Value:
        checked: Value = self.inputs[name].check(value)
        return checked

    def _convert(self, name: str, value: object, _kind: type[Value]) -> Value:
        try:
            return self._known[name][value]  # type: ignore[no-any-return]
        except (KeyError, TypeError):
            pass
        return self.inputs[name].check(value)  # type: ignore[no-any-return]

    def _check_all(self, name: str, values: Iterable[Value]) -> tuple[Value, ...]:
        return self._convert_all(name, values, Any)  # type: ignore[arg-type]

    def _convert_all(self, name: str, values: Iterable[object], _kind: type[Value]) -> tuple[Value, ...]:
        if type(values) is tuple and not values:
            return ()
        input = self.inputs[name]
        if type(values) in (list, tuple) and len(values) <= input.max_items:  # type: ignore[arg-type]
            try:
                items = map(self._known[name].__getitem__, values)
                return tuple(dict.fromkeys(items) if input.unique else items)
            except (KeyError, TypeError):
                pass
        return tuple(input.check(values))

    def _roll(self, name: str, total: int | None, dice: Dice, rng: Rng | None) -> int:
        if total is None:
            return dice.roll(rng)
        if type(total) is int and dice.low <= total <= dice.high:
            return total
        total = int(self.rolls[name].check(total))
        if not dice.low <= total <= dice.high:
            message = f"`{name}` must be from {dice.low} to {dice.high} on {dice}, not {total}."
            raise BadInput(message, name, "requirement")
        return total
