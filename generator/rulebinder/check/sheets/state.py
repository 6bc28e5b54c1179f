"""The part of a tracker that rests on a sheet's figures alone, and so can be worked out without any event."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from rulebinder.check.prose import NO_TEXT
from rulebinder.model.calculators import Calculator, Definition, Requirement
from rulebinder.model.entries import Display
from rulebinder.model.formulas.expressions import Comprehension, Formula, Name, walk
from rulebinder.model.sheets import maximum_name


def names_read(calculator: Calculator, formulas: Iterable[Formula]) -> list[str]:
    """The calculator's own inputs, rolls, values and outputs that these formulas name."""
    own = {*calculator.inputs, *calculator.named_formulas}
    parts = [part for formula in formulas for part in walk(formula.body)]
    looped = {loop.variable for part in parts if isinstance(part, Comprehension) for loop in part.loops}
    names = (part.name for part in parts if isinstance(part, Name) and part.type.kind != "table")
    return list(dict.fromkeys(name for name in names if name in own and name not in looped))


def event_needs(calculator: Calculator, kept: Collection[str]) -> dict[str, str]:
    """For each name whose value depends on the event, one input or roll of the event that it depends on."""
    needs = {name: name for name in (*calculator.inputs, *calculator.rolls) if name not in kept}
    for part in calculator.plan:
        if isinstance(part, Definition):
            causes = [needs[name] for name in names_read(calculator, part.formulas) if name in needs]
            if causes:
                needs[part.name] = causes[0]
    return needs


def state_calculator(
    calculator: Calculator, kept: Collection[str], shown: Iterable[str], maxima: Mapping[str, Formula]
) -> Calculator | None:
    """A calculator of the `kept` inputs that gives the `shown` values and the maxima. None if it has nothing to do."""
    unsteady = event_needs(calculator, kept).keys()
    definitions = {**calculator.values, **calculator.outputs}
    limits = [
        Definition(name=maximum_name(name), display=Display("Maximum"), text=NO_TEXT, formula=formula, feeds="")
        for name, formula in maxima.items()
    ]
    outputs = [replace(definitions[name], feeds="") for name in shown if name in definitions] + limits
    warnings = tuple(
        one for one in calculator.warnings if unsteady.isdisjoint(names_read(calculator, (one.when, one.message)))
    )
    requirements = [one for one in calculator.requirements if unsteady.isdisjoint(names_read(calculator, one.formulas))]
    if not (outputs or warnings or requirements):
        return None

    formulas = [output.formula for output in outputs]
    formulas += [formula for one in warnings for formula in (one.when, one.message)]
    formulas += [formula for one in requirements for formula in one.formulas]
    needed = {output.name for output in outputs} | set(names_read(calculator, formulas))
    for part in reversed(calculator.plan):
        if isinstance(part, Definition) and part.name in needed:
            needed.update(names_read(calculator, part.formulas))
    plan = [part for part in calculator.plan if _is_wanted(part, requirements, needed)]
    by_name = {output.name: output for output in outputs}
    return replace(
        calculator,
        id=f"_{calculator.id}__sheet",
        text=NO_TEXT,
        aliases=(),
        source=None,
        notes=(),
        inputs={name: input for name, input in calculator.inputs.items() if name in needed},
        rolls={},
        values={name: part for name, part in definitions.items() if name in needed and name not in by_name},
        outputs=by_name,
        plan=(*plan, *limits),
        warnings=warnings,
    )


def _is_wanted(part: object, requirements: list[Requirement], needed: set[str]) -> bool:
    return part.name in needed if isinstance(part, Definition) else part in requirements
