"""Adds the project's own pages to the site's navigation."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from rulebinder.emit import Files

_TITLE = re.compile(r"^(?:title: *['\"]?(.+?)['\"]?|# +(.+?)) *$", re.MULTILINE)
_LINK = re.compile(r"\]\(([^)#\s]+\.md)")


def own_navigation(pages: Files, given: list[Any] | None, placed: list[Any]) -> list[Any]:
    """The `given` entries if there are any, else one for each page. Pages that are already `placed` are left out."""
    taken = set(_paths(placed))
    texts = {path: text for path, text in pages.items() if path.endswith(".md") and isinstance(text, str)}
    if given is not None:
        return _titled([entry for entry in given if not set(_paths(entry)) <= taken], texts)
    return _titled(_listing({path: text for path, text in texts.items() if path not in taken}, ""), texts)


def _paths(entry: object) -> Iterator[str]:
    if isinstance(entry, dict | list):
        for child in entry.values() if isinstance(entry, dict) else entry:
            yield from _paths(child)
    else:
        yield str(entry)


def _listing(texts: dict[str, str], folder: str) -> list[Any]:
    """A folder's index page, then the pages in the order in which it links to them, then the rest by name."""
    order = ["index.md", *_LINK.findall(texts.get(f"{folder}index.md", ""))]
    order = [link.partition("/")[0] for link in order]
    names = {path.removeprefix(folder).partition("/")[0] for path in texts if path.startswith(folder)}
    return [
        folder + name
        if folder + name in texts
        else {_title(name, texts.get(f"{folder}{name}/index.md", "")): _listing(texts, f"{folder}{name}/")}
        for name in sorted(names, key=lambda name: (order.index(name) if name in order else len(order), name))
    ]


def _titled(entries: list[Any], texts: dict[str, str]) -> list[Any]:
    """With every title spelled out, the preview can rebuild one page without reading the others."""
    titled = []
    for entry in entries:
        if isinstance(entry, str) and entry in texts:
            entry = {_title(entry, texts[entry]): entry}
        elif isinstance(entry, dict):
            entry = {key: _titled(value, texts) if isinstance(value, list) else value for key, value in entry.items()}
        titled.append(entry)
    return titled


def _title(path: str, text: str) -> str:
    if match := _TITLE.search(text.partition("```")[0]):
        return (match[1] or match[2]).replace("`", "")
    return re.sub("[-_]", " ", PurePosixPath(path).stem).capitalize()
