"""Finds each variant's base: a game beside it, else one that ships with Rulebinder."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rulebinder import limits
from rulebinder.diagnostics import Diagnostic, Span, suggest
from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.report import Report
from rulebinder.load.document import Document, Node
from rulebinder.load.folder import GameFiles, find_rule_files
from rulebinder.load.reader import format_of, read_document
from rulebinder.load.translations.po import PoFile, read_po
from rulebinder.load.variants.layers import GameDocuments
from rulebinder.resources import shipped


@dataclass(frozen=True, eq=False)
class Stored:
    """A game of which only the settings have been read."""

    id: str
    files: GameFiles
    ships: bool
    """Whether it comes with Rulebinder, and lies outside the project."""
    report: Report
    """Its own."""

    @cached_property
    def settings(self) -> Document | None:
        return read_document(self.files.settings, "game", self.report) if self.files.settings else None

    @property
    def extends(self) -> Node | None:
        return self.settings.root["extends"] or None if self.settings else None

    def documents(self, again_into: Report | None = None) -> GameDocuments | None:
        """Reads its topics. For a variant to be laid over them, all its files are read again, into another report."""
        report, settings = again_into or self.report, self.settings
        if again_into and self.files.settings:
            settings = read_document(self.files.settings, "game", report)
        # Of a game whose settings cannot be read, the topics may well be a variant's.
        is_partial = bool(self.extends or (settings and settings.losses and "extends:" in settings.text))
        topics = {name: read_document(file, "topic", report, is_partial) for name, file in self.files.topics.items()}
        if settings is None or (is_partial and not self.extends):
            return None
        for document in (settings, *topics.values()):
            document.format, document.ships = format_of(settings), self.ships
            if not is_partial and document.root["remove"]:
                advice = "name the base in game.yaml, as in `extends: my-game`, or delete this"
                document.root["remove"].error("unknown-key", "only a variant has a `remove`", advice, key=True)
        return GameDocuments(settings, topics, self.files.pictures)

    def po_file(self, report: Report) -> PoFile | None:
        """For a variant. None if it is no translation, or after an error."""
        if not self.files.translations or not self.settings:
            return None
        file, *others = self.files.translations
        for other in others:
            advice = "give each language a folder of its own: `rulebinder translate GAME LANGUAGE` makes one"
            report.add(Diagnostic("bad-translation", f"this game already has {file.shown}", Span(other.shown), advice))
        for topic in self.files.topics.values():
            advice = "put changes to the rules in a variant of their own, and translate that or lay it over this"
            report.add(Diagnostic("bad-translation", "a translation changes only words", Span(topic.shown), advice))
        if not self.settings.root["language"]:
            message, advice = "this translation names no language", "add one such as `language: es`"
            report.add(Diagnostic("missing-key", message, Span(self.settings.shown), advice))
        for key in ("remove", "units"):
            if self.settings.root[key]:
                self.settings.root[key].error(
                    "bad-translation", "a translation changes only words", "delete it", key=True
                )
        return None if report.errors else read_po(file, report)


class Shelf:
    """The games of a project, and those that ship."""

    def __init__(self, games: Mapping[str, GameFiles], budget: Budget) -> None:
        self._budget = budget
        self.games = {id: Stored(id, files, False, Report(budget)) for id, files in games.items()}

    @cached_property
    def _shipped(self) -> dict[str, Stored]:
        games = find_rule_files(shipped("rules"), {}, Report(Budget())).games
        return {id: Stored(id, files, True, Report(self._budget)) for id, files in games.items()}

    def _base(self, variant: Stored, id: str) -> Stored | None:
        """A variant may take the name of the shipped game that it extends."""
        beside = None if variant.ships else self.games.get(id)
        return beside if beside and beside is not variant else self._shipped.get(id, beside)

    def line_of(self, game: Stored) -> list[Stored] | None:
        """The game, its base, that one's base and so on. None after an error, which one game of the line reports."""
        line = {game: None}
        last = game
        while extends := last.extends:
            base = self._base(last, extends.text)
            if base is None or base in line:
                if base is None and last is game:
                    self._report_missing(game, extends)
                elif base is game and game.id == min(one.id for one in line):
                    _report_circle([one.id for one in line], game)
                return None
            line[base], last = None, base
        if len(line) - 1 == limits.VARIANT_DEPTH + 1 and game.extends:
            message = f"this game has more bases, one over another, than the limit of {limits.VARIANT_DEPTH}"
            game.extends.error("limit", message, "merge some of the variants")
        return list(line) if len(line) - 1 <= limits.VARIANT_DEPTH else None

    def _report_missing(self, game: Stored, extends: Node) -> None:
        known = dict.fromkeys([*(id for id in self.games if id != game.id), *self._shipped])
        message = f"there is no game `{extends.text}` beside this one, and none of that name ships with Rulebinder"
        extends.error("unknown-base", message, suggest(extends.text, known))


def _report_circle(ids: list[str], game: Stored) -> None:
    assert game.extends
    shown = ids if len(ids) <= limits.VARIANT_DEPTH else [*ids[: limits.VARIANT_DEPTH], "…"]
    circle = " → ".join([*shown, game.id])
    game.extends.error("base-circle", f"this game is its own base: {circle}", "take `extends` out of one of them")
