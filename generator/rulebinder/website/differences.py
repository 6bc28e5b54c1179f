"""Compares each variant with its base, for its pages."""

from dataclasses import replace
from typing import NamedTuple

from rulebinder.model.games import Game, Project
from rulebinder.review.findings import Findings


class _Comparison(NamedTuple):
    tables: object
    base: Game
    findings: Findings


_known: dict[str, _Comparison] = {}
"""The last comparison of each variant, with what was compared. The preview asks again after each edit."""


def variants_compared(project: Project) -> dict[str, Findings]:
    """By each variant's id. A translation differs as its original does: its own words do not count."""
    originals = {id: game.untranslated for id, game in project.games.items()}
    return {id: _compared(game, game.base) for id, game in originals.items() if game.base}


def _compared(game: Game, base: Game) -> Findings:
    from rulebinder.review.compare import compare_games  # only a project with variants needs it

    last = _known.get(game.id)
    if last is None or last.tables is not game.tables or last.base is not base:
        _known[game.id] = _Comparison(game.tables, base, compare_games(replace(base, id=game.id), game))
    return _known[game.id].findings
