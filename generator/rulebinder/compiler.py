"""Takes a folder of rules through every stage, up to a model that the emitters can trust."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulebinder.check.game import check_game
from rulebinder.check.project import read_project
from rulebinder.diagnostics import Diagnostic, Failure
from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.report import Report, TooManyProblems
from rulebinder.load.folder import GameFiles, ProjectFiles, find_rule_files
from rulebinder.load.reader import read_document
from rulebinder.load.translations.site_words import with_site_words
from rulebinder.load.translations.translated import Outcome, translate
from rulebinder.load.variants.bases import Shelf, Stored
from rulebinder.load.variants.layers import GameDocuments, lay_over
from rulebinder.model.games import Game, Project
from rulebinder.model.languages import Language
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


@dataclass(frozen=True, eq=False)
class _SoundGame:
    files: GameFiles
    base: "_SoundGame | None"
    verified: VerifiedGame
    warnings: tuple[Diagnostic, ...]

    @property
    def all_warnings(self) -> tuple[Diagnostic, ...]:
        return self.warnings + (self.base.all_warnings if self.base else ())


@dataclass
class Cache:
    """Keeps each sound game from one compilation to the next, for as long as its files and its base stay the same."""

    games: dict[tuple[str, bool, bool, bool], _SoundGame] = field(default_factory=dict)
    """By the game's id, whether it ships, and whether the check was thorough and strict."""


def compile_rules(
    folder: Path,
    *,
    announce: Callable[[str], None] = lambda _: None,
    thorough: bool = True,
    strict: bool = False,
    cache: Cache | None = None,
    overlay: Mapping[str, bytes] | None = None,
    only: str | None = None,
) -> Compilation:
    """Unless `thorough`, examples and proofs are skipped. `overlay` holds files to read as if they were on disk.

    Unless `strict`, a hole that only a proof or a sample can find is a warning, so that what once built still builds.
    If there is a game called `only`, the project has just that one.
    """
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION))
    report = Report(Budget())
    project = None
    games: dict[str, VerifiedGame] = {}
    with suppress(TooManyProblems):
        files = find_rule_files(folder, overlay or {}, report)
        shelf = Shelf(files.games, report.budget)
        compiler = _Compiler(shelf, report, cache or Cache(), announce, thorough, strict)
        wanted = {only: shelf.games[only]} if only and only in shelf.games else shelf.games
        for id, stored in wanted.items():
            if sound := compiler.game(stored):
                games[id] = sound.verified
        settings = read_document(files.settings, "project", report) if files.settings else None
        project = read_project(settings, _with_site_words([one.game for one in games.values()], files, report))
    sampled = tuple(calculator for one in games.values() for calculator in one.sampled)
    return Compilation(None if report.errors else project, report.in_order(), sampled)


@dataclass
class _Compiler:
    shelf: Shelf
    report: Report
    cache: Cache
    announce: Callable[[str], None]
    thorough: bool
    strict: bool
    _done: dict[Stored, _SoundGame | None] = field(default_factory=dict)

    def game(self, stored: Stored) -> _SoundGame | None:
        """None if it has an error, or one of its bases has."""
        if stored not in self._done:
            try:
                self._done[stored] = self._compile(stored)
            except TooManyProblems:
                for other in self.shelf.games.values():  # the budget may have run out in the settings of a base
                    if other not in self._done and other is not stored:
                        self.report.extend(other.report.in_order())
                raise
            finally:
                found = stored.report.in_order()
                self.report.extend(one for one in found if one.severity == "error" or not stored.ships)
        return self._done[stored]

    def _compile(self, stored: Stored) -> _SoundGame | None:
        line = self.shelf.line_of(stored)
        if any(problem.code == "unknown-format" for problem in stored.report.in_order()):
            return None  # its topics would only give errors that follow from this one
        base = self.game(line[1]) if line and len(line) > 1 else None
        if line is None or (len(line) > 1 and base is None):
            stored.documents()  # for the errors that need no base
            return None
        thorough = self.thorough and not stored.ships
        key = stored.id, stored.ships, thorough, self.strict
        cached = self.cache.games.get(key)
        if cached and cached.files == stored.files and cached.base is base:
            stored.report.extend(cached.warnings)
            return cached
        self.announce(f"Checking {stored.id}")
        documents = stored.documents()
        if documents is None:
            return None
        translated = None
        if base:
            documents = lay_over(documents, _read_again(line[1:], base, stored.report), base.all_warnings)
            translated = _translated(stored, documents, base.verified.game)
            documents = translated.documents if translated else documents
        base_ships = base is not None and line[1].ships
        checked = check_game(stored.id, documents, stored.report, base.verified.game if base else None, base_ships)
        if translated:
            language = replace(checked.game.language, terms={**checked.game.language.terms, **translated.terms})
            checked = replace(
                checked, game=replace(checked.game, language=language, translation=translated.translation)
            )
        verified = verify_game(checked, thorough=thorough, strict=self.strict)
        if stored.report.errors:
            return None
        self.cache.games[key] = _SoundGame(stored.files, base, verified, stored.report.in_order())
        return self.cache.games[key]


def _with_site_words(games: list[Game], files: ProjectFiles, report: Report) -> dict[str, Game]:
    tags = dict.fromkeys(game.language.tag for game in games)
    languages = {tag: with_site_words(Language(tag=tag), files.site_words, report) for tag in tags}
    worded = {}
    for game in games:
        language = replace(languages[game.language.tag], terms=game.language.terms)
        worded[game.id] = game if language == game.language else replace(game, language=language)
    return worded


def _translated(stored: Stored, documents: GameDocuments, base: Game) -> Outcome | None:
    po = stored.po_file(documents.settings.report)
    return translate(documents, base, po) if po else None


def _read_again(line: list[Stored], sound: _SoundGame, report: Report) -> GameDocuments:
    """The documents of a sound game, laid over its bases'. Each variant gets its own, and counts them to the limits."""
    repeated = Report(report.budget)
    try:
        documents = line[0].documents(again_into=repeated)
    finally:
        report.extend(one for one in repeated.in_order() if one.severity == "error")
    assert documents
    if sound.base is None:
        return documents
    documents = lay_over(documents, _read_again(line[1:], sound.base, report))
    translated = _translated(line[0], documents, sound.base.verified.game)
    return translated.documents if translated else documents
