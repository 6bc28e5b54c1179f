"""Adds the project's own pages to the site's navigation."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from rulebinder.emit import Files

_TITLE = re.compile(r"^(?:title: *['\"]?(?P<stated>.+?)['\"]?|# +(?P<heading>.+?)) *$", re.MULTILINE)
_LINK = re.compile(r"\]\(([^)#\s]+\.md)")
_INDEX = "index.md"


def own_navigation(pages: Files, given: Sequence[object] | None, placed: Sequence[object]) -> list[object]:
    """The `given` entries if there are any, else one for each page. Pages that are already `placed` are left out.

    An entry is as in mkdocs.yml: a path, or a title mapped to a path or to a list of entries.
    """
    taken = set(_paths(placed))
    texts = {path: text for path, text in pages.items() if path.endswith(".md") and isinstance(text, str)}
    if given is None:
        entries = _listing({path: text for path, text in texts.items() if path not in taken}, folder="")
    else:
        entries = [entry for entry in given if not taken.issuperset(_paths(entry))]
    return [_titled(entry, texts) for entry in entries]


def _paths(entry: object) -> Iterator[str]:
    if isinstance(entry, dict):
        yield from _paths(list(entry.values()))
    elif isinstance(entry, list):
        for child in entry:
            yield from _paths(child)
    else:
        yield str(entry)


def _listing(texts: dict[str, str], folder: str) -> list[object]:
    """A folder's index page, then the pages in the order in which it links to them, then the rest by name."""
    names = {_first_part(path.removeprefix(folder)) for path in texts if path.startswith(folder)}
    linked = [_first_part(link) for link in _LINK.findall(texts.get(folder + _INDEX, ""))]
    entries: list[object] = []
    for name in dict.fromkeys([_INDEX, *linked, *sorted(names)]):
        if folder + name in texts:
            entries.append(folder + name)
        elif name in names:
            below = f"{folder}{name}/"
            entries.append({_title(name, texts.get(below + _INDEX, "")): _listing(texts, below)})
    return entries


def _first_part(path: str) -> str:
    return path.partition("/")[0]


def _titled(entry: object, texts: dict[str, str]) -> object:
    """With every title spelled out, the preview can rebuild one page without reading the others."""
    if isinstance(entry, str) and entry in texts:
        return {_title(entry, texts[entry]): entry}
    if not isinstance(entry, dict):
        return entry
    titled = dict(entry)
    for title, children in entry.items():
        if isinstance(children, list):
            titled[title] = [_titled(child, texts) for child in children]
    return titled


def _title(path: str, text: str) -> str:
    before_any_code = text.partition("```")[0]
    if found := _TITLE.search(before_any_code):
        return (found["stated"] or found["heading"]).replace("`", "")
    return re.sub("[-_]", " ", PurePosixPath(path).stem).capitalize()
