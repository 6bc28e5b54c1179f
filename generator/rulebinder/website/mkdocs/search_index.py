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
from rulebinder.present.summaries import Summary, summaries
from rulebinder.website.mkdocs.mkdocs_yml import Settings
from rulebinder.website.mkdocs.own_pages import read_page
from rulebinder.website.pages.markup import as_json

_HEADING = re.compile(r'<h(?P<level>[1-3])\b[^>]*? id="(?P<anchor>[^"]*)"[^>]*>(?P<title>.*?)</h(?P=level)>', re.DOTALL)
_UNREAD = re.compile(r"<!--.*?-->|<(script|style)\b.*?</\1>|</?[a-zA-Z][^<>]*>", re.DOTALL)


def search_index(project: Project, pages: Files, settings: Settings) -> Files:
    """`pages` are those that are no game's. No game can be named `index`."""
    games = project.games.values()
    contents: dict[str, object] = {game.id: _game_entries(game) for game in games}
    contents["index"] = {"games": [[game.id, game.title] for game in games], "pages": _page_entries(pages, settings)}
    return {addresses.asset(f"search/{name}.json"): as_json(content) for name, content in contents.items()}


def _game_entries(game: Game) -> list[Record]:
    screen = filled(names=["GM screen"], url=addresses.screen_page(game.id), kind="Page")
    return [*map(_entry, summaries(game)), *_headings(game), screen]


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
        kind=summary.kind.capitalize(),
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
