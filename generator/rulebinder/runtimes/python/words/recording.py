"""Records a run of a calculator: each step, and under it each part of its formula that was worked out."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ..entries import Note
from ..outputs import Output


class Part:
    """`kind` and `details` are as the compiler's `emit/narration.py` gives them."""

    def __init__(self, kind: str, details: tuple[Any, ...]) -> None:
        self.kind = kind
        self.details = details
        self.value: Any = None
        self.parts: list[Part] = []
        self.step: Step | None = None
        """What a name, or an output of another calculator, stands for."""


class Step:
    """An input, roll, value or output. An input has a `part` only where another calculator passed it."""

    def __init__(self, run: "Run", role: str, about: Output, value: Any, part: Part | None) -> None:
        self.run = run
        self.role = role
        self.about = about
        self.value = value
        self.part = part
        self.name: str = run.caller or about.name
        """The step of the outermost calculator that it belongs to."""

    @property
    def is_answer(self) -> bool:
        return self.role == "output" and not self.run.caller


class Run:
    """The generated code calls `part`, `start`, `step`, `roll` and `note`."""

    phrases: Mapping[str, str]

    def __init__(self, result: Any, outer: "Run | None" = None, passed: Mapping[str, Part] | None = None) -> None:
        self.calculator = calculator = result._calculator
        self.caller: str = (outer.caller or outer._name) if outer else ""
        self.steps: dict[str, Step] = {}
        self.notes: list[Note] = []
        self.throws: Mapping[str, object] = result.__dict__.get("_throws", {})
        self._result = result  # so that its id stays its own
        self._calls: dict[int, Run] = {}
        self._name: str = ""
        self._open: list[Part] = []
        fields = {**calculator.inputs, **calculator.rolls}
        given = {name: result.__dict__[name] for name in fields}
        for name, about in fields.items():
            self.steps[name] = Step(self, "input", about, given[name], (passed or {}).get(name))
        calculator._form("words")(self, **given)

    def start(self, name: str) -> None:
        self._name, self._open = name, [Part("step", ())]

    def part(self, kind: str, *details: object) -> Callable[[Any], Any]:
        part = Part(kind, details)
        self._open[-1].parts.append(part)
        self._open.append(part)
        return self._close

    def _close(self, value: Any) -> Any:
        part = self._open.pop()
        part.value = value
        if part.kind == "name":
            part.step = self.steps[part.details[1]]
        elif part.kind == "call":
            self._calls[id(value)] = Run(value, self, dict(zip(part.details, part.parts, strict=True)))
        elif part.kind == "output":
            part.step = self._calls[id(part.parts[0].value)].steps[part.details[1]]
        return value

    def step(self, value: Any, display: dict[str, Any] | None = None) -> Any:
        """`display` is given for a value that is no output."""
        name = self._name
        about = Output(name=name, **display) if display else self.calculator.outputs[name]
        self.steps[name] = Step(self, "value" if display else "output", about, value, self._open[0].parts[0])
        return value

    def roll(self, _dice: object) -> None:
        step = self.steps[self._name] = self.steps.pop(self._name)  # its dice may rest on the steps before it
        if not step.part:
            step.role, step.part = "roll", self._open[0].parts[0]

    def note(self, index: int, applies: bool = True) -> None:
        if applies:
            self.notes.append(self.calculator.notes[index])


def is_list(value: object) -> bool:
    return isinstance(value, tuple | list | range)


def is_blank(value: Any) -> bool:
    """Whether it is No, 0, absent or empty."""
    return len(value) == 0 if is_list(value) else value in (None, 0, "")


def answers(run: Run) -> Iterator[Step]:
    """The outputs in the order of work, but for the figures that a tracker leaves as they were."""
    for step in run.steps.values():
        if step.role == "output" and not (step.about.feeds and run.steps[step.about.feeds].value == step.value):
            yield step


def items(each: Part) -> Iterator[tuple[Part, list[Part]]]:
    """The items that a loop kept, each with the tests that it passed."""
    passed: list[Part] = []
    for part in each.parts:
        if part.kind == "item":
            yield part, passed
        passed = [*passed, part.parts[0]] if part.kind == "test" and part.value else []


def deciding(part: Part) -> list[Part]:
    """The parts of an `and`, `or`, `all` or `any` that settled it."""
    agreed = part.value == part.kind.startswith("all")
    if part.kind in ("all", "any"):
        return part.parts if agreed else part.parts[-1:]
    [listed] = part.parts
    if listed.kind not in ("each", "list"):
        return [listed]
    tests = listed.parts if listed.kind == "list" else [item.parts[0] for item, _ in items(listed)]
    return [test for test in tests if test.value == part.value]
