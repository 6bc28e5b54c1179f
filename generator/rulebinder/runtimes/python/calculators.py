"""A calculator's description, and running it on values whose names are known only at run time."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, TypeVar

from .dice import Chances, Dice, Rng, Throw
from .entries import Entry
from .errors import BadInput
from .inputs import Input
from .outputs import Output
from .results import Odds, PartialOdds, Result
from .rolling.rolls import GivenRolls, Roll, Throws
from .sheets import Sheet
from .spelling import did_you_mean, nearest
from .tables import Table
from .wording import quoted
from .working import Words

if TYPE_CHECKING:
    from .dice import Pool

Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Result])
Given = ParamSpec("Given")
Answer = TypeVar("Answer", bound=Result, covariant=True)
AllOdds = TypeVar("AllOdds", bound=Odds, covariant=True)


class RollingFunction(Protocol[Given, Answer, AllOdds]):
    def __call__(self, *args: Given.args, **kwargs: Given.kwargs) -> Answer:
        """Rolls that are left out are rolled."""

    def odds(self, *args: Given.args, **kwargs: Given.kwargs) -> AllOdds:
        """The exact chances of each output, over the rolls that are left out."""


class Calculator(Entry):
    name: str
    title: str
    inputs: Mapping[str, Input]
    rolls: Mapping[str, Roll]
    outputs: Mapping[str, Output]
    sheet: Sheet | None = None
    """None unless it is a builder or a tracker."""
    _function: Callable[..., Result]
    _module: str
    _known: dict[str, Mapping[object, Any]]
    _forms: dict[str, Any]

    def __init__(self, result: type[Result], **fields: Any) -> None:
        for part in ("inputs", "rolls", "outputs"):
            fields[part] = MappingProxyType({each.name: each for each in fields.get(part, ())})
        if "sheet" in fields:
            fields["sheet"] = Sheet(fields.pop("state", None), **fields["sheet"])
        fields.update(_module=result.__module__, _known={}, _forms={})
        for name, value in fields.items():
            object.__setattr__(self, name, value)  # going through `__dict__` would slow down every later call
        result._calculator = self

    def run(self, values: Mapping[str, object], rng: Rng | None = None) -> Any:
        """The result for these inputs and rolls. Rolls that are left out are rolled."""
        self._check_given(values)
        return self._function(**values, rng=rng) if self.rolls else self._function(**values)

    def parse(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Reads typed text for inputs and rolls. Empty text leaves one out, or for an input is the empty list."""
        self._check_names(texts)
        inputs = {**self.inputs, **self.rolls}
        lists = [name for name, input in self.inputs.items() if input.list]
        return {name: inputs[name].parse(text) for name, text in texts.items() if text.strip() or name in lists}

    def dice(self, values: Mapping[str, object]) -> dict[str, Any]:
        """The dice, or the pool, of each roll that `values` leaves out, unless it waits on another such roll."""
        return {name: thrown for name, thrown in self.all_dice(values).items() if values.get(name) is None}

    def all_dice(self, values: Mapping[str, object]) -> dict[str, Any]:
        """As `dice`, with those of the rolls that `values` gives."""
        return self._given(values, self._inputs(values)).dice

    def odds(self, values: Mapping[str, object]) -> dict[str, Chances[Any]]:
        """The chances of each output that is no list, over the rolls that `values` leaves out."""
        return self._count(values, is_partial=False).chances

    def partial_odds(self, values: Mapping[str, object]) -> PartialOdds:
        """As `odds`, but rolls that land in a gap or break a requirement are counted, and not raised."""
        return self._count(values, is_partial=True)

    def throws(self, result: Result) -> dict[str, Throw[Any]]:
        """The dice that fell for one of its results. A total of plain dice has none unless they were given."""
        self._check_result("throws", result)
        return dict(result.__dict__.get("_throws", {}))

    def in_words(self, result: Result) -> Words:
        """The working of one of its results, as a game master would say it."""
        from .words.lines import in_words  # most programs never ask, and should not wait for it to load

        self._check_result("in_words", result)
        return in_words(result)

    def __repr__(self) -> str:
        return f"<calculator {self.name}({', '.join((*self.inputs, *self.rolls))})>"

    def _inputs(self, values: Mapping[str, object]) -> list[Any]:
        self._check_given(values)
        return [input.check(values[name]) if name in values else input._usual for name, input in self.inputs.items()]

    def _given(self, values: Mapping[str, object], inputs: list[Any]) -> GivenRolls:
        given = GivenRolls(self.rolls, values)
        if self.rolls:
            self._form("dice")(given.take, *inputs)
        return given

    def _count(self, values: Mapping[str, object], *, is_partial: bool) -> PartialOdds:
        from .rolling.odds import Tally  # most programs never ask, and should not wait for it to load

        inputs = self._inputs(values)
        given = self._given(values, inputs)
        tally = Tally(given.values, given.throws, is_partial=is_partial)
        single = [name for name, output in self.outputs.items() if not output.list]

        def count() -> None:
            if self.rolls:
                self._form("odds")(tally, *inputs)
                return
            result = self.run(values)
            for name in single:
                tally.certain(name, result.__dict__[name])

        tally.run(count)
        chances = {name: tally.chances.get(name) or Chances() for name in single}
        return PartialOdds(chances=chances, unanswered=tally.unanswered)

    def _check_result(self, method: str, result: Result) -> None:
        if getattr(result, "_calculator", None) is not self:
            raise BadInput(f"`{method}` takes a result of `{self.name}`.")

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
        for input in (*self.inputs.values(), *self.rolls.values()):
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
        self, kind: type[AllOdds]
    ) -> Callable[[Callable[Given, Answer]], RollingFunction[Given, Answer, AllOdds]]:
        def odds(**values: object) -> AllOdds:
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

    def _roll(self, name: str, given: object, dice: Dice, rng: Rng | None, throws: Throws) -> int:
        if dice.is_plain:
            if given is None:
                return dice.roll(rng)
            if type(given) is int and dice.low <= given <= dice.high:
                return given
        total: int = self.rolls[name]._take(given, dice, rng, throws)
        return total

    def _pool(
        self, name: str, given: object, pool: "Pool[Value]", rng: Rng | None, throws: Throws
    ) -> tuple[Value, ...]:
        return tuple(self.rolls[name]._take(given, pool, rng, throws))

    def _row(self, name: str, given: object, pool: "Pool[Value]", rng: Rng | None, throws: Throws) -> Value:
        row: Value = self.rolls[name]._take(given, pool, rng, throws)
        return row
