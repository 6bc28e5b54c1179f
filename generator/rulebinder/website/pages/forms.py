"""How a calculator becomes a form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from rulebinder.model.calculators import Calculator, Definition, Example, Input, Requirement, Roll
from rulebinder.model.entries import Note
from rulebinder.model.formulas.expressions import Name, walk
from rulebinder.model.games import Game
from rulebinder.model.values import Plain
from rulebinder.present import wording
from rulebinder.present.language import _
from rulebinder.website.pages.fields import Field, Option, control_for, options_of, with_abbreviations

_MANY_FIELDS = 7
_OPEN_FIELDS = 8
_LEAD_OUTPUTS = 6
_MOST_FACE_KEYS = 20
_MOST_ROW_KEYS = 80  # a tarot deck

_Grouped = TypeVar("_Grouped", Field, Definition)


@dataclass(frozen=True, slots=True)
class StartingPoint:
    title: str
    texts: dict[str, str]
    notes: tuple[Note, ...] = ()
    """Those of the row that it comes from, which may tell why its answer is not the book's."""
    is_example: bool = False


class FormView:
    def __init__(self, game: Game, calculator: Calculator) -> None:
        self.game = game
        self.calculator = calculator
        self._examples = [example for example in calculator.examples if not example.raises]
        self.fields = [self._field(given) for given in calculator.inputs.values()]
        self.needs = _rolls_needed(calculator)

    @property
    def layout(self) -> dict[str, object]:
        """What the form's script needs beside the game's module."""
        start = {field.input.name: field.start for field in self.fields} | dict.fromkeys(self.calculator.rolls, "")
        parts: list[Input | Roll] = [*self.calculator.inputs.values(), *self.calculator.rolls.values()]
        shown_for = {part.name: conditions for part in parts if (conditions := self._shown_for(part))}
        return {"start": start, "shown_for": shown_for, "needs": self.needs}

    def _shown_for(self, part: Input | Roll) -> dict[str, list[str]]:
        """A sheet's figures do not come and go with the event."""
        sheet = self.calculator.sheet
        figures = sheet.figures if sheet else ()
        return {
            name: [wording.typed(value) for value in values]
            for name, values in part.shown_for.items()
            if name in figures or part.name not in figures
        }

    @property
    def field_groups(self) -> dict[str, list[Field]]:
        return grouped((field.input.display.group, field) for field in self.fields)

    @property
    def folded(self) -> set[str]:
        """The groups that start closed: those past the first few fields, unless one of theirs must be filled in."""
        closed, count = set(), 0
        for place, (group, fields) in enumerate(self.field_groups.items()):
            count += sum(not field.input.shown_for for field in fields)
            if place and group and count > _OPEN_FIELDS and not any(field.input.required for field in fields):
                closed.add(group)
        return closed

    @property
    def lead(self) -> list[Definition]:
        """The outputs that stay in view while the form is filled in.

        A builder may name them. Otherwise they are the first, the brief ones of its group, and then any that a roll
        is to be held against: numbers that need no dice, in a calculator that has some.
        """
        outputs = self.calculator.outputs
        if (sheet := self.calculator.sheet) and sheet.shows:
            return [outputs[name] for name in sheet.shows]
        first, *others = outputs.values()
        brief = [output for output in others if output.type.kind not in ("text", "list")]
        nearby = [output for output in brief if output.display.group == first.display.group]
        targets = [
            output
            for output in brief
            if self.calculator.rolls
            and output.type.is_numeric
            and output.name not in self.needs
            and output not in nearby
        ]
        return [first, *nearby, *targets][:_LEAD_OUTPUTS]

    @property
    def output_groups(self) -> dict[str, list[Definition]]:
        """The outputs after the lead."""
        leading = {output.name for output in self.lead}
        return grouped(
            (output.display.group, output) for name, output in self.calculator.outputs.items() if name not in leading
        )

    @property
    def charts(self) -> list[Definition]:
        """The outputs that have odds, verdicts before figures, and those before text."""
        outputs = self.calculator.outputs.values()
        chancy = [output for output in outputs if output.name in self.needs and output.type.kind != "list"]
        return sorted(chancy, key=lambda output: (output.type.kind == "text", output.type.is_numeric))

    @property
    def axes(self) -> list[Input]:
        """The inputs along which the odds can be followed."""
        inputs = self.calculator.inputs.values()
        return [given for given in inputs if given.type.kind in ("integer", "boolean", "choice", "row")]

    def keys_of(self, roll: Roll) -> list[Option]:
        """The faces of a pool, if they are few enough to tap in."""
        if roll.type.kind != "list":
            return []
        if roll.type.item.kind == "row":
            rows = self.game.tables[roll.type.item.target].rows.values()
            return [Option(row.id, row.title) for row in rows] if len(rows) <= _MOST_ROW_KEYS else []
        faces = range(roll.low, roll.high + 1)
        return [Option(str(face), str(face)) for face in faces] if len(faces) <= _MOST_FACE_KEYS else []

    def starting_points(self) -> dict[str, list[StartingPoint]]:
        groups = {}
        if presets := self.calculator.presets:
            table = self.game.tables[presets.table]
            groups[table.title] = [
                StartingPoint(preset.title, _texts(preset.given), table.rows[preset.id].notes)
                for preset in presets.rows
            ]
        examples = [
            StartingPoint(each.title, _texts(each.given), is_example=True) for each in self._examples if each.title
        ]
        if examples:
            groups[_("New, from an example") if self.calculator.sheet else _("Examples")] = examples
        return groups

    def _field(self, given: Input) -> Field:
        sheet = self.calculator.sheet
        options = options_of(self.game, given)
        if given.type.item.kind == "choice":
            labels = [each.display.label for each in self.calculator.inputs.values()]
            options = with_abbreviations(options, labels)
        control = control_for(given, options, is_event=bool(sheet and sheet.event == given.name))
        is_asked = bool(sheet and given.name in sheet.asks) and given.type.kind != "boolean"
        return Field(given, control, options, self._start(given, options), is_asked)

    def _start(self, given: Input, options: list[Option]) -> str:
        """A form opens on an answer: an input with no default takes its value from an example."""
        if not given.required:
            return wording.typed(given.default)
        if self._examples:
            return wording.typed(min(self._examples, key=self._departures).given.get(given.name))
        if options:
            return "false" if given.type.kind == "boolean" else options[0].value
        low, high = given.low or 0, given.high or 0
        return wording.typed(0 if low <= 0 <= high else low)

    def _departures(self, example: Example) -> bool:
        """Whether the example changes a default, so that its other values may not hold without that."""
        inputs = self.calculator.inputs.values()
        return any(not each.required and example.given.get(each.name, each.default) != each.default for each in inputs)


def is_large(calculator: Calculator) -> bool:
    """A large form, or one with sheets, takes the page's whole width."""
    return bool(calculator.sheet) or len(calculator.inputs) + len(calculator.rolls) > _MANY_FIELDS


def _rolls_needed(calculator: Calculator) -> dict[str, list[str]]:
    """For each roll, value and output that depends on dice, the rolls that it depends on."""
    needs: dict[str, list[str]] = {}
    for part in calculator.plan:
        if isinstance(part, Roll):
            needs[part.name] = sorted({part.name, *(roll for name in part.after for roll in needs[name])})
        elif not isinstance(part, Requirement):
            names = [node.name for node in walk(part.formula.body) if isinstance(node, Name)]
            if rolls := sorted({roll for name in names for roll in needs.get(name, ())}):
                needs[part.name] = rolls
    return needs


def _texts(given: Mapping[str, Plain]) -> dict[str, str]:
    return {name: wording.typed(value) for name, value in given.items()}


def grouped(items: Iterable[tuple[str, _Grouped]]) -> dict[str, list[_Grouped]]:
    groups: dict[str, list[_Grouped]] = {}
    for group, item in items:
        groups.setdefault(group, []).append(item)
    return groups
