"""Writes links, prose and cells for one page."""

import posixpath
from fractions import Fraction
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.model.entries import Display, Entry
from rulebinder.model.games import Game, Project
from rulebinder.model.values import Dice, Link, Pick, Prose, Range, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.website.pages.assets import ASSETS
from rulebinder.website.pages.markup import escape


class Writer:
    """Addresses are relative to `page`, so that the site works under any path."""

    def __init__(self, project: Project, game: Game, page: str) -> None:
        self.project = project
        self.game = game
        self.page = page
        self._paths: dict[str, str] = {}

    def path(self, page: str) -> str:
        if page not in self._paths:
            self._paths[page] = relative(page, self.page)
        return self._paths[page]

    def asset(self, name: str) -> str:
        return f"{self.path(ASSETS)}{name}"

    def href(self, entry: Entry) -> str:
        if not entry.anchor:
            return self.path(entry.page)
        return f"{'' if entry.page == self.page else self.path(entry.page)}#{entry.anchor}"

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
        blocks = [
            f"<ul><li>{line[2:]}</li></ul>" if line.startswith("- ") else f"<p>{line}</p>"
            for line in self._lines(prose)
        ]
        return Markup("".join(blocks).replace("</ul><ul>", ""))

    def inline(self, prose: Prose) -> Markup:
        return Markup("<br>".join(self._lines(prose)))

    def cell(self, value: Value, display: Display) -> Markup:
        return Markup(self._value(value, display))

    def _link(self, key: str, label: str = "") -> str:
        entry = self.game.entries[key]
        return f'<a class="rb-term" href="{escape(self.href(entry))}">{escape(label or entry.title)}</a>'

    def _lines(self, prose: Prose) -> list[str]:
        written = [
            self._link(part.target, part.label) if isinstance(part, Link) else "\n".join(map(escape, part.split("\n")))
            for part in prose.parts
        ]
        return [line.strip() for line in "".join(written).split("\n") if line.strip()]

    def _value(self, value: Value, display: Display) -> str:
        match value:
            case None | () | Prose(parts=()):
                return escape(display.empty or "—")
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
            case _:
                separator = "; " if any(isinstance(item, Prose) and "," in item.plain for item in value) else ", "
                return separator.join([self._value(item, display) for item in value])


def relative(page: str, start: str) -> str:
    """The way from one page to another. Both lie under the site's root, and end in a slash or are empty."""
    return quote(posixpath.relpath(f"/{page}", f"/{start}")) + "/"
