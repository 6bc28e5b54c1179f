"""Takes a folder of rules through every stage, up to a model that the emitters can trust."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.check.game import check_game
from rulebinder.check.project import read_project
from rulebinder.diagnostics import Diagnostic, Failure
from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.report import Report, TooManyProblems
from rulebinder.load.folder import GameFiles, find_rule_files
from rulebinder.load.reader import read_document
from rulebinder.model.games import Project
from rulebinder.verify import VerifiedGame, verify_game
from rulebinder.verify.proofs import Sampled

_RECURSION = 10_000  # enough for the deepest formula in the longest chain of calculators that the limits allow


@dataclass(frozen=True)
class Compilation:
    project: Project | None
    """None if there is an error."""
    diagnostics: tuple[Diagnostic, ...]
    sampled: tuple[Sampled, ...] = ()
    """The calculators that a thorough compilation could not prove."""

    def require(self) -> Project:
        if self.project is None:
            raise Failure(*self.diagnostics)
        return self.project


@dataclass(frozen=True)
class _CachedGame:
    files: GameFiles
    verified: VerifiedGame
    warnings: tuple[Diagnostic, ...]


@dataclass
class Cache:
    """Keeps each sound game from one compilation to the next, for as long as its files stay the same."""

    games: dict[tuple[str, bool, bool], _CachedGame] = field(default_factory=dict)
    """By the game's id and whether the check was thorough and strict."""


def compile_rules(
    folder: Path,
    *,
    announce: Callable[[str], None] = lambda _: None,
    thorough: bool = True,
    strict: bool = False,
    cache: Cache | None = None,
    overlay: Mapping[str, bytes] | None = None,
) -> Compilation:
    """Unless `thorough`, examples and proofs are skipped. `overlay` holds files to read as if they were on disk.

    Unless `strict`, a hole that only a proof or a sample can find is a warning, so that what once built still builds.
    """
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION))
    cache = cache or Cache()
    report = Report(Budget())
    project = None
    games: dict[str, VerifiedGame] = {}
    with suppress(TooManyProblems):
        files = find_rule_files(folder, overlay or {}, report)
        for id, game_files in files.games.items():
            cached = cache.games.get((id, thorough, strict))
            if cached and cached.files == game_files:
                games[id] = cached.verified
                report.extend(cached.warnings)
                continue
            announce(f"Checking {id}")
            game_report = Report(report.budget)
            try:
                game = _compile_game(id, game_files, game_report, thorough, strict)
            finally:
                report.extend(game_report.in_order())
            if game and not game_report.errors:
                games[id] = game
                cache.games[id, thorough, strict] = _CachedGame(game_files, game, game_report.in_order())
        settings = read_document(files.settings, "project", report) if files.settings else None
        project = read_project(settings, {id: one.game for id, one in games.items()})
    sampled = tuple(calculator for one in games.values() for calculator in one.sampled)
    return Compilation(None if report.errors else project, report.in_order(), sampled)


def _compile_game(id: str, files: GameFiles, report: Report, thorough: bool, strict: bool) -> VerifiedGame | None:
    settings = read_document(files.settings, "game", report) if files.settings else None
    if any(problem.code == "unknown-format" for problem in report.in_order()):
        return None  # its topics would only give errors that follow from this one
    topics = {name: read_document(file, "topic", report) for name, file in files.topics.items()}
    if settings is None:
        return None
    return verify_game(check_game(id, settings, topics, files.pictures, report), thorough=thorough, strict=strict)
