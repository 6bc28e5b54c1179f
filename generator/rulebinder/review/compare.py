"""Compares two compiled versions of a project."""

import re

from rulebinder.model.calculators import Calculator
from rulebinder.model.dependencies import formulas_of
from rulebinder.model.games import Game, Project
from rulebinder.model.tables import Table
from rulebinder.review.answers import changed_answers
from rulebinder.review.breaks import breaks
from rulebinder.review.changes import GameChanges, project_changes
from rulebinder.review.findings import Answers, Compared, Findings
from rulebinder.review.spelling import Speller


def compare(old: Project, new: Project) -> Findings:
    changes = list(project_changes(old, new))
    answers: list[Answers] = []
    compared: list[Compared] = []
    for id, game in new.games.items():
        if before := old.games.get(id):
            own = list(GameChanges(before, game))
            changes += own
            touched = {re.split("[./]", change.key)[0] for change in own}
            if any(change.kind in ("constant", "function") for change in own):
                touched |= _reworded(before, game)
            for calculator, differences in changed_answers(before, game, touched):
                compared.append(calculator)
                answers += differences
    games = {**old.games, **new.games}
    titles = {id: games[id].title for id in sorted({change.game for change in changes} - {""})}
    return Findings(titles, tuple(breaks(old, new)), tuple(changes), tuple(answers), tuple(compared))


def _reworded(old: Game, new: Game) -> set[str]:
    """The tables and calculators whose formulas differ once constants and functions are written out."""
    meaning = Speller(new, {}).meaning
    before: dict[str, Table | Calculator] = {**old.tables, **old.calculators}
    after: dict[str, Table | Calculator] = {**new.tables, **new.calculators}
    shared = before.keys() & after.keys()
    return {name for name in shared if meaning(formulas_of(before[name])) != meaning(formulas_of(after[name]))}
