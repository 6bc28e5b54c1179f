"""What a tracker's sheet is taken to be, where its rule file does not say."""

from collections.abc import Collection, Mapping

from rulebinder.model.calculators import Calculator, Input, Roll
from rulebinder.model.formulas.expressions import Conditional, Formula, Name, Operation
from rulebinder.model.formulas.operators import Operator

_MOST_SHOWN = 4
_MAXIMUM_WORDS = ("max", "maximum")


def fed_inputs(calculator: Calculator) -> list[str]:
    fed = {output.feeds for output in calculator.outputs.values()}
    return [name for name in calculator.inputs if name in fed]


def event_input(calculator: Calculator, figures: Collection[str]) -> str:
    """The input called `event`, or else the first choice that shows and hides others."""
    fields: list[Input | Roll] = [*calculator.inputs.values(), *calculator.rolls.values()]
    deciding = {name for field in fields for name in field.shown_for}
    choices = [
        name
        for name, input in calculator.inputs.items()
        if name not in figures and input.type.kind in ("choice", "row")
    ]
    if "event" in choices:
        return "event"
    return next((name for name in choices if name in deciding), "")


def figures(calculator: Calculator, event: str) -> list[str]:
    """What is fed, what is named as a maximum, and what stands in another group than the event does."""
    fed = fed_inputs(calculator)
    others = [input for name, input in calculator.inputs.items() if name not in fed and not _is_maximum(name)]
    if event:
        event_group = calculator.inputs[event].display.group
    else:
        ungrouped = [input for input in others if not input.display.group]
        event_group = next((input.display.group for input in ungrouped or others), "")
    passing = {input.name for input in others if input.display.group == event_group or event in input.shown_for}
    return [name for name in calculator.inputs if name not in passing]


def shows(calculator: Calculator) -> list[str]:
    """The first numbers that events change, as far as they stand in one group."""
    fed = [calculator.inputs[name] for name in fed_inputs(calculator)]
    numbers = [input for input in fed if input.type.is_numeric] or fed
    return [input.name for input in numbers if input.display.group == numbers[0].display.group][:_MOST_SHOWN]


def maximum(calculator: Calculator, shown: str, figures: Collection[str], steady: Collection[str]) -> Formula | None:
    """A figure such as `max_hp` beside `hp`; else what a value puts in the place of the figure when it is empty."""
    for word in _MAXIMUM_WORDS:
        for name in (f"{word}_{shown}", f"{shown}_{word}"):
            if name in figures and calculator.inputs[name].type.is_numeric:
                return Formula(name, Name(calculator.inputs[name].type, (0, len(name)), name))
    for name, value in calculator.values.items():
        if name in steady and value.type.is_numeric and (found := _stand_in(value.formula, shown)):
            return found
    return None


def asks(event_inputs: Mapping[str, Input]) -> list[str]:
    """A number whose default is neither nothing nor its least is a sample, such as 5 damage, not a usual case."""
    return [
        name
        for name, input in event_inputs.items()
        if input.type.is_numeric and not input.options and (input.required or input.default not in (None, 0, input.low))
    ]


def _is_maximum(name: str) -> bool:
    return any(word in _MAXIMUM_WORDS for word in name.split("_"))


def _stand_in(formula: Formula, figure: str) -> Formula | None:
    """The `full` of `full if figure is None else figure`."""
    match formula.body:
        case Conditional(
            test=Operation(operator=Operator.IS_NONE, operands=(Name(name=tested),)),
            then=full,
            otherwise=Name(name=kept),
        ) if tested == kept == figure:
            return Formula(formula.text[full.span[0] : full.span[1]], full)
    return None
