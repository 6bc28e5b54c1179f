"""Compares two compiled versions of a project."""

import re

from rulebinder.model.calculators import Calculator
from rulebinder.model.dependencies import formulas_of
from rulebinder.model.games import Game, Project
from rulebinder.model.tables import Table
from rulebinder.review.answers import changed_answers
from rulebinder.review.breaks import breaks
from rulebinder.review.changes import GameChanges, project_changes
from rulebinder.review.findings import Findings
from rulebinder.review.spelling import Speller


def compare(old: Project, new: Project) -> Findings:
    found = [compare_games(old.games[id], game) for id, game in new.games.items() if id in old.games]
    changes = (*project_changes(old, new), *(change for each in found for change in each.changes))
    games = {**old.games, **new.games}
    return Findings(
        games={id: games[id].title for id in sorted({change.game for change in changes} - {""})},
        breaks=tuple(breaks(old, new)),
        changes=changes,
        answers=tuple(answers for each in found for answers in each.answers),
        compared=tuple(compared for each in found for compared in each.compared),
        odds=tuple(odds for each in found for odds in each.odds),
    )


def compare_games(old: Game, new: Game) -> Findings:
    changes = tuple(GameChanges(old, new))
    touched = {re.split("[./]", change.key)[0] for change in changes}
    if any(change.kind in ("constant", "function") for change in changes):
        touched |= _reworded(old, new)
    calculators = list(changed_answers(old, new, touched))
    return Findings(
        games={new.id: new.title},
        breaks=(),
        changes=changes,
        answers=tuple(answers for each in calculators for answers in each.answers),
        compared=tuple(each.compared for each in calculators),
        odds=tuple(each.odds for each in calculators if each.odds),
    )


def _reworded(old: Game, new: Game) -> set[str]:
    """The tables and calculators whose formulas differ once constants and functions are written out."""
    meaning = Speller(new, {}).meaning
    before: dict[str, Table | Calculator] = {**old.tables, **old.calculators}
    after: dict[str, Table | Calculator] = {**new.tables, **new.calculators}
    shared = before.keys() & after.keys()
    return {name for name in shared if meaning(formulas_of(before[name])) != meaning(formulas_of(after[name]))}
