"""What the site's search and cards read: a file for each game, and one that lists the games and the other pages."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache

from markdown import markdown
from mkdocs.config.config_options import PathSpec
from mkdocs.structure.files import File
from mkdocs.utils.meta import get_data

from rulebinder.emit import Files
from rulebinder.emit.records import Record, filled
from rulebinder.model.games import Project
from rulebinder.present.summaries import Summary, summaries
from rulebinder.website.mkdocs.mkdocs_yml import Settings
from rulebinder.website.pages.contents import SCREEN
from rulebinder.website.pages.markup import as_json

FOLDER = "assets/rulebinder/search/"
_HEADING = re.compile(r'<h([1-3])\b[^>]*? id="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
_UNREAD = re.compile(r"<!--.*?-->|<(script|style)\b.*?</\1>|</?[a-zA-Z][^<>]*>", re.DOTALL)


def search_index(project: Project, pages: Files, settings: Settings) -> Files:
    """`pages` are those that are no game's. No game can be named `index`."""
    contents: dict[str, object] = {
        game.id: [*map(_entry, summaries(game)), {"names": ["GM screen"], "url": game.url + SCREEN, "kind": "Page"}]
        for game in project.games.values()
    }
    patterns = "\n".join(["/templates/", *(str(settings.get(key, "")) for key in ("exclude_docs", "draft_docs"))])
    unpublished = PathSpec().run_validation(patterns)
    sections = [
        section
        for path, text in pages.items()
        if path.endswith(".md") and isinstance(text, str) and not unpublished.match_file(path)
        for section in _sections(path, text)
    ]
    contents["index"] = {"games": [[game.id, game.title] for game in project.games.values()], "pages": sections}
    return {f"{FOLDER}{name}.json": as_json(content) for name, content in contents.items()}


def _entry(summary: Summary) -> Record:
    entry = summary.entry
    return filled(
        names=summary.names,
        url=entry.url,
        kind=summary.kind.capitalize(),
        within=summary.within,
        facts=summary.facts,
        text=entry.text.plain.strip(),
        notes=[*summary.notes, *filter(None, [str(entry.source or "")])],
    )


@lru_cache(maxsize=256)  # the preview asks again after each edit
def _sections(path: str, text: str) -> tuple[Record, ...]:
    body, meta = get_data(text)
    if isinstance(meta.get("search"), dict) and meta["search"].get("exclude"):
        return ()
    return tuple(_split(File(path, "", "", use_directory_urls=True), body, str(meta.get("title", ""))))


def _split(file: File, body: str, title: str) -> Iterator[Record]:
    """The page, then each of its sections, with the anchors that the site's builder gives them."""
    opening, *parts = _HEADING.split(markdown(body, extensions=["toc", "attr_list", "fenced_code", "tables"]))
    if parts and parts[0] == "1":
        title, opening, parts = _words(parts[2]), opening + parts[3], parts[4:]
    title = title or file.name.replace("-", " ").capitalize()
    yield filled(names=[title], url=file.url, kind="Page", text=_words(opening))
    for anchor, heading, text in zip(parts[1::4], parts[2::4], parts[3::4], strict=True):
        yield filled(names=[_words(heading)], url=f"{file.url}#{anchor}", within=title, text=_words(text))


def _words(markup: str) -> str:
    return " ".join(html.unescape(_UNREAD.sub("", markup)).split())
