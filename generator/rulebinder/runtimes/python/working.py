"""A result's working: each formula with its values put in, the rows used, and the notes that bear on it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .entries import Note, Source
from .frozen import Record
from .outputs import Output
from .rows import Row
from .wording import words

_LONG_FORMULA = 80


class RowUsed(Record):
    table: str
    id: str
    name: str
    url: str
    source: str


class WorkingStep(Record):
    name: str
    label: str
    formula: str
    filled: str
    """The formula with its values put in."""
    value: Any
    shown: str
    """The value as a reader sees it."""
    rows: tuple[RowUsed, ...]
    text: str
    """The whole line: "Damage: floor(raw / 2) = floor(3 / 2) = 1". A long formula is only shown filled in."""


class Working(Record):
    """Iterate over it for its steps, or print it."""

    steps: tuple[WorkingStep, ...]
    notes: tuple[Note, ...]
    source: Source | None
    text: str

    def __iter__(self) -> Iterator[WorkingStep]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __contains__(self, part: object) -> bool:
        return part in self.text if isinstance(part, str) else part in self.steps

    def __repr__(self) -> str:
        return self.text


class Line(Record):
    """One step of a working in words."""

    name: str
    """The roll, value or output that it belongs to."""
    label: str
    shown: str
    """The value as a reader sees it."""
    statement: str
    """As in "Damage: Raw damage 3 ÷ 2, rounded down = 1"."""
    why: str
    """As in "Why: Braced", or ""."""
    rows: tuple[RowUsed, ...]
    text: str
    """The statement and its reasons."""


class Remark(Record):
    """A note in words."""

    kind: str
    label: str
    """Its kind, as a reader sees it."""
    text: str
    """The note's text, with what the source prints and the credit."""


class Words(Record):
    """A working as a game master would say it, with only the steps and notes that bear on the answer."""

    lines: tuple[Line, ...]
    notes: tuple[Remark, ...]
    text: str

    def __repr__(self) -> str:
        return self.text


class Trace:
    """Follows a second run of a calculator. A method that is passed a value gives it back."""

    def __init__(self, calculator: Any, given: Iterable[object], throws: Mapping[str, object]) -> None:
        self._throws = throws
        self.notes: dict[Note, None] = {}
        self._calculator = calculator
        self._steps: list[tuple[Output, str, dict[int, tuple[int, object]], object, dict[Row, None]]] = []
        self._fills: dict[int, tuple[int, object]] = {}
        self._rows: dict[Row, None] = {}
        self._use_all(list(given))
        self._rows = {}

    def put(self, start: int, end: int, value: object) -> Any:
        """This part of the formula has this value."""
        self._fills[start] = end, value
        return value

    def skip(self, start: int, end: int, value: object) -> Any:
        """This part of the formula is a branch that was not taken."""
        self._fills[start] = end, ...
        return value

    def drop(self, start: int, end: int, value: object) -> Any:
        """This part of the formula says nothing about this result."""
        self._fills[start] = end, ""
        return value

    def read(self, column: str, row: Any) -> Any:
        self._rows[row] = None
        for note in (*row._table.notes, *row.notes):
            if note.column in ("", column):
                self.notes[note] = None
        return row

    def call(self, result: Any) -> Any:
        inner = result._trace()
        self.notes |= inner.notes
        for *_, rows in inner._steps:
            self._rows |= rows
        return result

    def step(self, name: str, formula: str, value: object, display: dict[str, Any] | None = None) -> Any:
        """Ends a step. `display` is given for a value that is no output, which is left out if it is an empty list."""
        self._use_all(value)
        output = Output(name=name, **display) if display else self._calculator.outputs[name]
        if not (display and value in ((), [])):
            self._steps.append((output, formula, self._fills, value, self._rows))
        self._fills, self._rows = {}, {}
        return value

    def roll(self, name: str, formula: str, dice: object, total: int) -> None:
        if str(dice) == f"1{formula}":  # in format 1 a d66 has 66 sides, and is printed as 1d66
            formula = str(dice)
        self._steps.append((self._calculator.rolls[name], formula, {0: (len(formula), dice)}, total, self._rows))
        self._fills, self._rows = {}, {}

    def note(self, index: int, applies: bool = True) -> None:
        if applies:
            self.notes[self._calculator.notes[index]] = None

    def _use_all(self, value: object) -> None:
        if isinstance(value, Row):
            self.read("", value)
        elif isinstance(value, tuple | list):
            for item in value:
                self._use_all(item)

    def working(self, warnings: Iterable[str]) -> Working:
        steps = tuple(_step(*parts, self._throws.get(parts[0].name)) for parts in self._steps)
        source = self._calculator.source
        lines = [f"{self._calculator.title} ({source})" if source else self._calculator.title]
        for step in steps:
            lines.append(f"{step.text} [{'; '.join(row.name for row in step.rows)}]" if step.rows else step.text)
        cited = dict.fromkeys(row.source for step in steps for row in step.rows if row.source not in ("", str(source)))
        if cited:
            lines.append(f"Rows from: {'; '.join(cited)}")
        lines += [*(f"Warning: {warning}" for warning in warnings), *map(str, self.notes)]
        return Working(steps=steps, notes=tuple(self.notes), source=source, text="\n".join(lines))


def _step(
    output: Output,
    formula: str,
    fills: dict[int, tuple[int, object]],
    value: object,
    rows: Iterable[Row],
    throw: object,
) -> WorkingStep:
    filled, shown = _filled(formula, fills), output.show(value)
    needless = (shown, _spelt(value), formula if len(formula) > _LONG_FORMULA else shown)
    stages = dict.fromkeys(stage for stage in (formula, filled) if stage not in needless)
    ending = (*stages, shown) if throw is None else (*(stage for stage in stages if stage != filled), str(throw))
    used = (RowUsed(table=r._table.name, id=r.id, name=r.name, url=r.url, source=str(r.source or "")) for r in rows)
    return WorkingStep(
        name=output.name,
        label=output.label,
        formula=formula,
        filled=filled,
        value=value,
        shown=shown,
        rows=tuple(used),
        text=f"{output.label}: {' = '.join(ending)}",
    )


def _spelt(value: object) -> str:
    if isinstance(value, tuple | list | range):
        return f"[{words(value)}]"
    return "…" if value is ... else words(value)


def _filled(formula: str, fills: dict[int, tuple[int, object]]) -> str:
    filled, done = "", 0
    for start in sorted(fills):
        if start < done:
            continue  # it lies in a part that was dropped
        filled += formula[done:start]
        done, value = fills[start]
        spelt = _spelt(value)
        is_operand = filled.rstrip().endswith(("+", "-", "*", "/", "%"))
        filled += f"({spelt})" if is_operand and (spelt.startswith("-") or "/" in spelt) else spelt
    return filled + formula[done:]
