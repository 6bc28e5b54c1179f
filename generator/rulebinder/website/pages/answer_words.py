"""How a variant's changed answers read on its page of differences: with labels and names, and no ids."""

from collections.abc import Mapping

from rulebinder.model.calculators import Calculator, Definition, Input, Roll
from rulebinder.model.entries import usual_label
from rulebinder.model.games import Game
from rulebinder.present import wording
from rulebinder.present.language import _, grouped, with_decimal_mark
from rulebinder.review.findings import Answers, Instance, Shift
from rulebinder.website.pages.variants import Line


def how_many(answers: Answers) -> str:
    counts = {"count": grouped(answers.count), "tried": grouped(answers.tried)}
    share = (
        _("{count} of {tried} cases", **counts)
        if answers.exhaustive
        else _("{count} of {tried} sampled cases", **counts)
    )
    share = _("a few rare cases") if answers.rare else share
    if answers.change == "changed":
        return _("The answer changes in {cases}.", cases=share)
    if answers.change == "refused":
        return _("There is no longer an answer in {cases}.", cases=share)
    return _("There is now an answer in {cases}.", cases=share)


def example(game: Game, calculator: Calculator, given: Mapping[str, str]) -> str:
    values = [f"{_label(calculator, name)} {_shown(game, calculator, name, value)}" for name, value in given.items()]
    return _("For example, with {inputs}:", inputs=", ".join(values)) if values else _("For example:")


def lines(game: Game, calculator: Calculator, instance: Instance) -> list[Line]:
    """An error stands under the name of its class, which means nothing to a reader."""
    return [
        Line(
            _label(calculator, name),
            _shown(game, calculator, name, instance.old.get(name, "")),
            _shown(game, calculator, name, instance.new.get(name, "")),
        )
        for name in {**instance.old, **instance.new}
        if not name[0].isupper()
    ]


def shift(game: Game, calculator: Calculator, moved: Shift) -> Line:
    what = _("Mean") if moved.outcome is None else _shown(game, calculator, moved.output, moved.outcome)
    return Line(f"{moved.label}: {what}", with_decimal_mark(moved.old), with_decimal_mark(moved.new))


def _part(calculator: Calculator, name: str) -> Input | Roll | Definition | None:
    return calculator.outputs.get(name) or calculator.inputs.get(name) or calculator.rolls.get(name)


def _label(calculator: Calculator, name: str) -> str:
    part = _part(calculator, name)
    return part.display.label if part else usual_label(name)


def _shown(game: Game, calculator: Calculator, name: str, spelt: str) -> str:
    part = _part(calculator, name)
    if part is None or not spelt:
        return spelt.removeprefix("[").removesuffix("]").replace("., ", ". ")  # warnings, which are sentences
    type = part.formula.type if isinstance(part, Definition) else part.type
    if type.kind == "boolean" and spelt in ("true", "false"):
        return wording.yes_or_no(spelt == "true")
    if type.kind == "choice":
        return wording.choice(spelt)
    keys = [f"{type.item.target}/{id}" for id in spelt.strip("[]").split(", ")]
    rows = [game.entries.get(key) or (game.base and game.base.entries.get(key)) for key in keys]
    return ", ".join(row.title for row in rows if row) if all(rows) else spelt
