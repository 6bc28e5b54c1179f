"""Where a tracker's fields go: on the sheet's card, in its event, or in the folds below."""

from dataclasses import dataclass

from rulebinder.model.calculators import Definition
from rulebinder.model.formulas.expressions import Name, walk
from rulebinder.model.sheets import Sheet
from rulebinder.present.language import _
from rulebinder.website.pages.fields import Field
from rulebinder.website.pages.forms import FormView, grouped

_FEW_FIGURES = 2
"""No more than this many ungrouped figures stand on the card, and are not folded away."""


@dataclass(frozen=True, slots=True)
class Gauge:
    """A value that stands large."""

    name: str
    label: str
    field: Field | None
    """None if it is derived, and so cannot be typed over."""
    has_maximum: bool
    maximum_figure: str
    """The first figure that its maximum is worked out from, to which a tap on the maximum leads."""


class TrackerView:
    def __init__(self, form: FormView) -> None:
        assert form.calculator.sheet
        self.calculator = form.calculator
        self.sheet: Sheet = form.calculator.sheet
        self._fields = {field.input.name: field for field in form.fields}
        self._figures = [self._fields[name] for name in self.sheet.figures]

    @property
    def gauges(self) -> list[Gauge]:
        return [self._gauge(name) for name in self.sheet.shows if self._is_gauge(name)]

    @property
    def card_fields(self) -> list[Field]:
        """Shown figures that are chosen and not counted, the one that sorts the party, and a few ungrouped ones."""
        shown = dict.fromkeys(filter(None, (*self.sheet.shows, self.sheet.group_by)))
        others = [field for field in self._figures if field.input.name not in shown]
        ungrouped = [field for field in others if not field.input.display.group]
        chosen = [self._fields[name] for name in shown if not self._is_gauge(name)]
        return chosen + ungrouped if len(ungrouped) <= _FEW_FIGURES else chosen

    @property
    def folds(self) -> dict[str, list[Field]]:
        placed = {*self.sheet.shows, *(field.input.name for field in self.card_fields)}
        rest = [field for field in self._figures if field.input.name not in placed]
        return grouped((field.input.display.group or _("Figures"), field) for field in rest)

    @property
    def event_fields(self) -> list[Field]:
        """The kind of event comes first."""
        kept = {*self.sheet.figures, *self.sheet.gathers}
        fields = [field for name, field in self._fields.items() if name not in kept]
        return sorted(fields, key=lambda field: field.input.name != self.sheet.event)

    @property
    def previewed(self) -> list[tuple[Definition, str]]:
        """Each output and its label in the preview. What changes a figure comes first, under that figure's label."""
        outputs, inputs = self.calculator.outputs.values(), self.calculator.inputs
        fed = [(output, inputs[output.feeds].display.label) for output in outputs if output.feeds in inputs]
        return fed + [(output, output.display.label) for output in outputs if not output.feeds]

    def _is_gauge(self, name: str) -> bool:
        return name not in self.sheet.figures or self._fields[name].control == "number"

    def _gauge(self, name: str) -> Gauge:
        part = self.calculator.inputs.get(name) or self.calculator.values.get(name) or self.calculator.outputs[name]
        field = self._fields[name] if name in self.sheet.figures else None
        return Gauge(name, part.display.label, field, name in self.sheet.maxima, self._maximum_figure(name))

    def _maximum_figure(self, shown: str) -> str:
        formulas = self.calculator.named_formulas
        waiting = [self.sheet.maxima[shown]] if shown in self.sheet.maxima else []
        for formula in waiting:
            names = sorted((part for part in walk(formula.body) if isinstance(part, Name)), key=lambda one: one.span)
            for name in (part.name for part in names):
                if name in self.sheet.figures and name != shown:
                    return name
                if name in formulas:
                    waiting.append(formulas.pop(name))
        return ""
