"""Writes links, prose and cells for one page."""

import posixpath
from fractions import Fraction
from itertools import groupby
from typing import assert_never
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.model import addresses
from rulebinder.model.entries import Display, Entry
from rulebinder.model.games import Game, Project
from rulebinder.model.values import Dice, Link, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.website.pages.markup import escape

BLANKS = (None, (), Prose())
"""The cells that hold nothing."""
_BULLET = "- "


class Writer:
    """Addresses are relative to `page`, so that the site works under any path."""

    def __init__(self, project: Project, game: Game, page: str) -> None:
        self.project = project
        self.game = game
        self.page = page
        self._paths: dict[str, str] = {}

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

    def edit_url(self, file: str, line: int = 1) -> str:
        project = self.project
        if not project.repository.startswith(("https://", "http://")):
            return ""
        path = posixpath.normpath(posixpath.join(project.rules_path, file))
        return f"{project.repository}/edit/{quote(project.branch)}/{quote(path)}#L{line}"

    def link(self, key: str) -> Markup:
        return Markup(self._link(key))

    def prose(self, prose: Prose) -> Markup:
        """Paragraphs and lists."""
        blocks = []
        for is_list, lines in groupby(self._lines(prose), key=lambda line: line.startswith(_BULLET)):
            if is_list:
                items = "".join(f"<li>{line.removeprefix(_BULLET)}</li>" for line in lines)
                blocks.append(f"<ul>{items}</ul>")
            else:
                blocks += [f"<p>{line}</p>" for line in lines]
        return Markup("".join(blocks))

    def inline(self, prose: Prose) -> Markup:
        return Markup("<br>".join(self._lines(prose)))

    def cell(self, value: Value, display: Display) -> Markup:
        return Markup(self._value(value, display))

    def _link(self, key: str, label: str = "") -> str:
        entry = self.game.entries[key]
        return f'<a class="rb-term" href="{escape(self.href(entry))}">{escape(label or entry.title)}</a>'

    def _lines(self, prose: Prose) -> list[str]:
        written = "".join(map(self._part, prose.parts))
        return [line.strip() for line in written.split("\n") if line.strip()]

    def _part(self, part: str | Link) -> str:
        if isinstance(part, Link):
            return self._link(part.target, part.label)
        return "\n".join(escape(line) for line in part.split("\n"))

    def _value(self, value: Value, display: Display) -> str:
        if value is None or value in BLANKS:
            return escape(display.empty or "—")
        match value:
            case bool():
                return "Yes" if value else "No"
            case int() | Fraction():
                return escape(wording.amount(value, display))
            case str():
                return escape(wording.choice(value))
            case Prose():
                return str(self.inline(value))
            case Dice():
                return escape(wording.with_unit(str(value), display))
            case Range():
                return escape(wording.with_unit(wording.span(value), display))
            case RowRef():
                return self._link(value.key)
            case Reference():
                parameters = ", ".join(map(self.inline, value.parameters))
                return self._link(value.row.key, value.name) + (f" ({parameters})" if parameters else "")
            case Pick():
                return f"Choose {value.choose} of: {self._value(value.options, display)}"
            case tuple():
                has_comma = any(isinstance(item, Prose) and "," in item.plain for item in value)
                separator = "; " if has_comma else ", "
                return separator.join([self._value(item, display) for item in value])
            case _:
                assert_never(value)
