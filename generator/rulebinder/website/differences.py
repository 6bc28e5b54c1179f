"""Compares each variant with its base, for its pages."""

from dataclasses import replace

from rulebinder.model.games import Game, Project
from rulebinder.review.findings import Findings

_known: dict[str, tuple[tuple[object, ...], Findings]] = {}
"""The last comparison of each variant, with what was compared. The preview asks again after each edit."""


def variants_compared(project: Project) -> dict[str, Findings]:
    """By each variant's id. A translation differs as its original does: its own words do not count."""
    originals = {id: game.untranslated for id, game in project.games.items()}
    return {id: _compared(game, game.base) for id, game in originals.items() if game.base}


def _compared(game: Game, base: Game) -> Findings:
    from rulebinder.review.compare import compare_games  # only a project with variants needs it

    compared, findings = _known.get(game.id, ((None, None), None))
    if findings is None or compared[0] is not game.tables or compared[1] is not base:
        findings = compare_games(replace(base, id=game.id), game)
        _known[game.id] = (game.tables, base), findings
    return findings
