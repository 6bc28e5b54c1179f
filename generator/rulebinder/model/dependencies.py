"""What each table and calculator needs in order to run."""

from collections.abc import Iterable

from rulebinder.model.calculators import Calculator
from rulebinder.model.formulas.expressions import Formula, walk
from rulebinder.model.games import Game
from rulebinder.model.tables import Table


def formulas_of(entry: Table | Calculator) -> list[Formula]:
    if isinstance(entry, Table):
        derived = [column.formula for column in entry.columns.values() if column.formula]
        return derived + [formula for check in entry.checks for formula in (check.that, check.message)]
    found = [formula for part in entry.plan for formula in part.formulas]
    found += [formula for warning in entry.warnings for formula in (warning.when, warning.message)]
    found += [note.when for note in entry.notes if note.when]
    found += entry.sheet.maxima.values() if entry.sheet else ()
    return found + list(entry.presets.inputs.values() if entry.presets else ())


def named_in(formulas: Iterable[Formula]) -> list[str]:
    """The tables and calculators that the formulas touch."""
    targets = (part.type.item.target for formula in formulas for part in walk(formula.body))
    return list(dict.fromkeys(filter(None, targets)))


def needs(entry: Table | Calculator) -> list[str]:
    parts = entry.columns.values() if isinstance(entry, Table) else entry.inputs.values()
    targets = [part.type.item.target for part in parts] + named_in(formulas_of(entry))
    if isinstance(entry, Calculator) and entry.presets:
        targets.append(entry.presets.table)
    return list(dict.fromkeys(filter(None, targets)))


def with_needs(game: Game, names: Iterable[str]) -> set[str]:
    """The names, and all that they need in turn."""
    found, waiting = set(names), list(names)
    while waiting:
        name = waiting.pop()
        if entry := game.tables.get(name) or game.calculators.get(name):
            new = set(needs(entry)) - found
            found |= new
            waiting += new
    return found
