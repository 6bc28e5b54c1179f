"""Writes links, prose and cells for one page."""

import posixpath
from collections.abc import Mapping
from fractions import Fraction
from typing import assert_never
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.model import addresses
from rulebinder.model.entries import Display, Entry
from rulebinder.model.games import Game, Project
from rulebinder.model.prose import Paragraph
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.present.dice_in_words import DiceFinder
from rulebinder.present.language import _, term
from rulebinder.runtimes.python.amounts import tally, with_quantity
from rulebinder.website.pages.markup import escape, roller
from rulebinder.website.pages.prose import ProseHtml
from rulebinder.website.pages.variants import Differences

BLANKS = (None, (), Prose())
"""The cells that hold nothing."""


class Writer:
    """Addresses are relative to `page`, so that the site works under any path."""

    def __init__(
        self, project: Project, game: Game, page: str, variants: Mapping[str, Differences] | None = None
    ) -> None:
        """`variants` says what differs in each of the project's."""
        self._variants = variants or {}
        self.differences = self._variants.get(game.id)
        self.project = project
        self.game = game
        self.page = page
        self._paths: dict[str, str] = {}
        self._html = ProseHtml(game, lambda key: self.href(game.entries[key]), self.path, DiceFinder(game.added_to))

    def path(self, page: str) -> str:
        if page not in self._paths:
            self._paths[page] = addresses.relative(page, self.page)
        return self._paths[page]

    def asset(self, name: str) -> str:
        return self.path(addresses.asset(name))

    def href(self, entry: Entry) -> str:
        if entry.anchor and entry.page == self.page:
            return addresses.url("", entry.anchor)
        return addresses.url(self.path(entry.page), entry.anchor)

    def differing(self, entry: Entry) -> list[Game]:
        """Its published base if this game changes the entry, and the variants of this game that do."""
        others = [
            each for each in self._variants.values() if each.base.id == self.game.id and not each.variant.base_ships
        ]
        games = [each.game for each in others if each.touches(entry.key)]
        if self.differences and not self.differences.variant.base_ships and self.differences.touches(entry.key):
            games.insert(0, self.differences.base)
        return [game for game in games if entry.key in game.entries]

    def same_page_in(self, other: Game) -> str:
        """Empty if the other game lacks it."""
        page = other.url + self.page.removeprefix(self.game.url)
        topic = page.removeprefix(other.url).removesuffix("/")
        row = other.entries.get(topic)
        has_it = topic in ("", addresses.SCREEN, *other.topics) or (row is not None and row.page == page)
        return self.path(page) if has_it else ""

    def edit_url(self, file: str, line: int = 1) -> str:
        project = self.project
        if not file or not project.repository.startswith(("https://", "http://")):
            return ""
        path = posixpath.normpath(posixpath.join(project.rules_path, file))
        return f"{project.repository}/edit/{quote(project.branch)}/{quote(path)}#L{line}"

    def link(self, key: str) -> Markup:
        return Markup(self._link(key))

    def prose(self, prose: Prose, under: int = 3) -> Markup:
        """`under` is the level of the page's heading above the text."""
        return Markup(self._html.blocks(prose.blocks, under))

    def inline(self, prose: Prose) -> Markup:
        """For within a paragraph."""
        return Markup(self._html.lines(prose.blocks))

    def cell(self, value: Value, display: Display) -> Markup:
        return Markup(self._value(value, display))

    def roller(self, dice: str, words: Markup) -> Markup:
        return Markup(roller(dice, words))

    def _link(self, key: str, label: str = "") -> str:
        entry = self.game.entries[key]
        return f'<a class="rb-term" href="{escape(self.href(entry))}">{escape(label or entry.title)}</a>'

    def _value(self, value: Value, display: Display) -> str:
        if value is None or value in BLANKS:
            return escape(display.empty or "—")
        match value:
            case bool():
                return escape(wording.yes_or_no(value))
            case int() | Fraction():
                return escape(wording.amount(value, display))
            case str():
                return escape(wording.choice(value))
            case Prose() if term(value.written) != value.written:
                return escape(term(value.written))
            case Prose():
                has_blocks = max(self.game.formats) > 1 and any(type(one) is not Paragraph for one in value.tree or ())
                return str(self.prose(value) if has_blocks else self.inline(value))
            case Dice():
                return _dice(value, display)
            case Range():
                return escape(wording.with_unit(wording.span(value), display))
            case RowRef():
                return self._link(value.key)
            case Reference():
                parameters = ", ".join(map(self.inline, value.parameters))
                return self._link(value.row.key, value.name) + (f" ({parameters})" if parameters else "")
            case Pick():
                before, _gap, after = _("Choose {count} of: {options}", count=value.choose, options="\0").partition(
                    "\0"
                )
                return escape(before) + self._value(value.options, display) + escape(after)
            case tuple() if display.quantities:
                return ", ".join(with_quantity(self._value(item, display), count) for item, count in tally(value))
            case tuple():
                has_comma = any(isinstance(item, Prose) and "," in item.plain for item in value)
                separator = "; " if has_comma else ", "
                return separator.join([self._value(item, display) for item in value])
            case _:
                assert_never(value)


def own_aliases(game: Game, entry: Entry) -> list[str]:
    """But for the original's name, which a translation keeps only to be found by."""
    original = game.base.entries.get(entry.key) if game.base and game.translation else None
    return [alias for alias in entry.aliases if not original or alias != original.title]


def _dice(dice: Dice, display: Display) -> str:
    """A unit such as `+ Fitness` is not rolled, so it stays outside the button."""
    before, notation, after = wording.with_unit(str(dice), display).partition(str(dice))
    words = escape(notation)
    return escape(before) + (words if dice.low == dice.high else roller(notation, words)) + escape(after)
