"""Compares two compiled versions of a project."""

import re

from rulebinder.model.games import Project
from rulebinder.review.answers import changed_answers
from rulebinder.review.breaks import breaks
from rulebinder.review.changes import GameChanges, project_changes
from rulebinder.review.findings import Answers, Compared, Findings


def compare(old: Project, new: Project) -> Findings:
    changes = list(project_changes(old, new))
    answers: list[Answers] = []
    compared: list[Compared] = []
    for id, game in new.games.items():
        if before := old.games.get(id):
            own = list(GameChanges(before, game))
            changes += own
            touched = {re.split("[./]", change.key)[0] for change in own}
            for calculator, differences in changed_answers(before, game, touched):
                compared.append(calculator)
                answers += differences
    games = {**old.games, **new.games}
    titles = {id: games[id].title for id in sorted({change.game for change in changes} - {""})}
    return Findings(titles, tuple(breaks(old, new)), tuple(changes), tuple(answers), tuple(compared))
