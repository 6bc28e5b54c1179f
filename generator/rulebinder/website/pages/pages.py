"""Fills the templates.

Every page is an `index.md`: MkDocs reads the links in raw HTML from the page's address and Zensical from its file's,
and only for an index are the two the same.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import TypeAlias

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension

from rulebinder.emit import Files
from rulebinder.model import addresses
from rulebinder.model.entries import Entry
from rulebinder.model.games import Game, Project
from rulebinder.model.languages import Language
from rulebinder.model.tables import Row
from rulebinder.present import wording
from rulebinder.present.language import _, current_language, grouped, ngettext, speaking, term
from rulebinder.review.findings import Findings
from rulebinder.website.pages import answer_words, contents, fields, forms
from rulebinder.website.pages.assets import assets
from rulebinder.website.pages.backlinks import backlinks, in_lists, told_apart
from rulebinder.website.pages.books import Book
from rulebinder.website.pages.colours import accent_style
from rulebinder.website.pages.flowchart import flowchart
from rulebinder.website.pages.languages import language_script, site_language
from rulebinder.website.pages.lists import ListView
from rulebinder.website.pages.markup import as_json, front_matter, text
from rulebinder.website.pages.tables import TableView
from rulebinder.website.pages.trackers import TrackerView
from rulebinder.website.pages.variants import Differences, bases_first, relatives
from rulebinder.website.pages.writer import Writer, own_aliases

GAMES_MARKER = "<!-- games -->"


Plan: TypeAlias = dict[str, Callable[[], str | bytes]]
"""What makes each file, by its path."""


def emit(project: Project, home: str | None = None, compared: Mapping[str, Findings] | None = None) -> Files:
    return {path: make() for path, make in plan(project, home, compared or {}).items()}


def plan(project: Project, home: str | None, compared: Mapping[str, Findings]) -> Plan:
    """The docs folder's generated files.

    `home` is the project's own home page, if it has one. `compared` says how each variant differs from its base.
    """
    variants = {id: Differences(project.games[id], findings) for id, findings in compared.items()}
    files = _ready(assets())
    files[addresses.markdown_file(addresses.HOME)] = _in(site_language(project), _home, project, home)
    for game in project.games.values():
        with speaking(game.language):
            files |= _game_pages(project, game, variants)
        if script := language_script(game.language):
            files |= _ready({addresses.language_script(game.id): script})
    return files


def _ready(files: Files) -> Plan:
    return {path: partial(files.__getitem__, path) for path in files}


def _in(language: Language, make: Callable[..., str], *arguments: object) -> Callable[[], str]:
    def made() -> str:
        with speaking(language):
            return make(*arguments)

    return made


def _home(project: Project, home: str | None) -> str:
    if home is None:
        home = _render("welcome.html", project=project)
    games = _render("home.html", writers=[Writer(project, game, addresses.HOME) for game in bases_first(project)])
    before, _, after = home.removeprefix("\ufeff").partition(GAMES_MARKER)
    if not before.startswith("---"):
        before = front_matter() + before
    return f"{before.rstrip()}\n\n{games}\n\n{after.lstrip()}"


def _game_pages(project: Project, game: Game, variants: Mapping[str, Differences]) -> Plan:
    files: Plan = {}
    topics = list(game.topics.values())
    book = Book(game)
    shared = {"game": game, "book": book, "pins": contents.default_pins(game), "accent": accent_style(game)}
    shared["relatives"] = relatives(project, game)

    def page(address: str, title: str, template: str, context: dict[str, object]) -> str:
        body = _render(template, page=Writer(project, game, address, variants), **shared, **context)
        return f"{front_matter(title)}{body}\n"

    def add(address: str, title: str, template: str, **context: object) -> None:
        files[addresses.markdown_file(address)] = _in(game.language, page, address, title, template, context)

    files |= _ready({addresses.picture(game.id, path): picture.content for path, picture in game.pictures.items()})
    for topic in topics:
        for name in topic.formerly:
            files |= _redirect(addresses.topic_page(game.id, name), topic)
    for place, topic in enumerate(topics):
        add(topic.page, f"{topic.title} · {game.title}", "topic.html", topic=topic, topics=topics, place=place)
    for table in book.tables:
        view, blocks = book.lists[table.id], book.blocks[table.id]
        files[view.file("rows")] = _in(game.language, view.rows_file)
        files[view.file("texts")] = _in(game.language, view.texts_file, blocks)
        for number in range(2, len(view.pages) + 1):
            title = _("{title}, page {number}", title=table.title, number=number) + f" · {game.title}"
            add(view.address(number), title, "list-page.html", list=view, number=number)
        for previous, row, following in _with_neighbours(view.rows if table.layout == "pages" else []):
            context = {"table": table, "view": view.view, "blocks": blocks, "previous": previous, "next": following}
            add(row.page, f"{row.title} · {game.title}", "block.html", row=row, **context)
            for id in row.formerly:
                files |= _redirect(addresses.entry_page(game.id, table.id, id), row)
    add(game.url, game.title, "game.html")
    if game.id in variants:
        title = _("What differs from {base}", base=variants[game.id].base.title)
        add(addresses.differences_page(game.id), f"{title} · {game.title}", "differences.html")
    add(addresses.screen_page(game.id), f"{_('GM screen')} · {game.title}", "screen.html")
    return files


def _with_neighbours(rows: list[Row]) -> Iterator[tuple[Row | None, Row, Row | None]]:
    return zip([None, *rows], rows, [*rows[1:], None], strict=False)


def _redirect(old: str, entry: Entry) -> Plan:
    page = _render("redirect.html", entry=entry, target=addresses.relative(entry.page, old))
    return _ready({addresses.html_file(old): page})


def _render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context).strip()


class _Unindent(Extension):
    """Templates are indented for their readers; in Markdown an indented line is code."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=text,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
        extensions=[_Unindent],
    )
    environment.filters["json"] = as_json
    environment.globals.update(
        _=_,
        ngettext=ngettext,
        current_language=current_language,
        grouped=grouped,
        own_aliases=own_aliases,
        plain_english=Language(),
        term=term,
        accent_style=accent_style,
        addresses=addresses,
        answer_words=answer_words,
        backlinks=backlinks,
        Book=Book,
        in_lists=in_lists,
        ListView=ListView,
        contents=contents,
        controls=fields,
        flowchart=flowchart,
        forms=forms,
        TableView=TableView,
        TrackerView=TrackerView,
        told_apart=told_apart,
        wording=wording,
    )
    return environment
