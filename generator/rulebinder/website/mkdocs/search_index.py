"""What the site's search and cards read: a file for each game, and one that lists the games and the other pages."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePosixPath
from urllib.parse import quote

from pathspec import GitIgnoreSpec

from rulebinder.emit import Files
from rulebinder.emit.records import Record, filled
from rulebinder.model import addresses
from rulebinder.model.games import Game, Project, Topic
from rulebinder.model.prose import Heading, Paragraph, words
from rulebinder.present.blocks import place_of
from rulebinder.present.language import _, speaking
from rulebinder.present.summaries import Kind, Summary, summaries
from rulebinder.website.mkdocs.mkdocs_yml import Settings
from rulebinder.website.mkdocs.own_pages import read_page
from rulebinder.website.pages.markup import as_json

_HEADING = re.compile(r'<h(?P<level>[1-3])\b[^>]*? id="(?P<anchor>[^"]*)"[^>]*>(?P<title>.*?)</h(?P=level)>', re.DOTALL)
_UNREAD = re.compile(r"<!--.*?-->|<(script|style)\b.*?</\1>|</?[a-zA-Z][^<>]*>", re.DOTALL)


def search_index(project: Project, pages: Files, settings: Settings) -> Files:
    """`pages` are those that are no game's. No game can be named `index`."""
    games = project.games.values()
    entries = {game.id: _game_entries(game) for game in games}
    contents: dict[str, object] = {game.id: _marked_entries(game, entries) for game in games}
    listed = [[game.id, game.title, _published_base(game), bool(game.translation)] for game in games]
    contents["index"] = {"games": listed, "pages": _page_entries(pages, settings)}
    return {addresses.asset(f"search/{name}.json"): as_json(content) for name, content in contents.items()}


def _published_base(game: Game) -> str:
    return game.base.id if game.base and not game.base_ships else ""


def _game_entries(game: Game) -> list[Record]:
    with speaking(game.language):
        screen = filled(names=[_("GM screen")], url=addresses.screen_page(game.id), kind=_("Page"))
        return [*map(_entry, summaries(game)), *_headings(game), screen]


def _marked_entries(game: Game, entries: dict[str, list[Record]]) -> list[Record]:
    """What a variant has unchanged says so, and is then found once."""
    if game.base is None or game.base.id not in entries or game.base_ships:
        return entries[game.id]
    of_base = {_within(game.base, entry): entry for entry in entries[game.base.id]}

    def is_unchanged(entry: Record) -> bool:
        return of_base.get(_within(game, entry), {}) | {"url": ""} == entry | {"url": ""}

    return [entry | {"isUnchanged": True} if is_unchanged(entry) else entry for entry in entries[game.id]]


def _within(game: Game, entry: Record) -> str:
    return str(entry["url"]).removeprefix(game.url)


def _kind_words(kind: Kind) -> str:
    words = {"table": _("Table"), "calculator": _("Calculator"), "procedure": _("Procedure"), "row": _("Row")}
    return (words | {"step": _("Step"), "topic": _("Topic"), "game": _("Game")})[kind]


def _headings(game: Game) -> Iterator[Record]:
    """Those of the game's and its topics' texts, each with the start of what stands under it."""
    holders: list[Game | Topic] = [game, *game.topics.values()]
    for holder in holders:
        for block, after in pairwise([*(holder.text.tree or ()), None]):
            if isinstance(block, Heading):
                start = words(after.parts) if isinstance(after, Paragraph) else ""
                url = addresses.url(holder.url, block.anchor)
                yield filled(names=[words(block.parts)], url=url, within=holder.title, text=start)


def _entry(summary: Summary) -> Record:
    entry = summary.entry
    notes = list(summary.notes)
    if citation := str(entry.source or ""):
        notes.append(citation)
    return filled(
        names=summary.names,
        url=entry.url,
        kind=_kind_words(summary.kind),
        within=" · ".join(filter(None, [place_of(summary.game, summary.key), summary.within])),
        facts=summary.facts,
        text=entry.text.plain.strip(),
        notes=notes,
    )


def _page_entries(pages: Files, settings: Settings) -> list[Record]:
    unpublished = _unpublished(settings)
    entries: list[Record] = []
    for path, text in pages.items():
        if path.endswith(".md") and isinstance(text, str) and not unpublished.match_file(path):
            entries += _sections(path, text)
    return entries


def _unpublished(settings: Settings) -> GitIgnoreSpec:
    """MkDocs leaves out /templates/ by itself."""
    patterns = ["/templates/"]
    for key in ("exclude_docs", "draft_docs"):
        patterns += str(settings.get(key, "")).splitlines()
    return GitIgnoreSpec.from_lines(patterns)


@lru_cache(maxsize=256)  # the preview asks again after each edit
def _sections(path: str, text: str) -> tuple[Record, ...]:
    """The page, then each of its sections, with the anchors that the site's builder gives them."""
    page = read_page(text)
    if not page.is_searched:
        return ()
    headings = list(_HEADING.finditer(page.html))
    title, markup = page.title, page.html
    if headings and headings[0]["level"] == "1":
        first = headings[0]
        title, markup = _words(first["title"]), markup[: first.start()] + markup[first.end() :]
        headings = list(_HEADING.finditer(markup))
    title = title or PurePosixPath(path).stem.replace("-", " ").capitalize()
    url = quote(addresses.page_of_file(path))
    ends = [*(heading.start() for heading in headings), len(markup)]
    sections = [filled(names=[title], url=url or "./", kind="Page", text=_words(markup[: ends[0]]))]
    for heading, end in zip(headings, ends[1:], strict=True):
        section = filled(
            names=[_words(heading["title"])],
            url=addresses.url(url, heading["anchor"]),
            within=title,
            text=_words(markup[heading.end() : end]),
        )
        sections.append(section)
    return tuple(sections)


def _words(markup: str) -> str:
    return " ".join(html.unescape(_UNREAD.sub("", markup)).split())
