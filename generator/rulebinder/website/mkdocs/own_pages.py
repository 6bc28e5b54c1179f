"""Reads one of the project's own Markdown pages, for search and to find where a broken link stands."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

import yaml
from markdown import markdown

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?P<yaml>.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_EXTENSIONS = ("attr_list", "fenced_code", "tables", "toc")


@dataclass(frozen=True, slots=True)
class OwnPage:
    html: str
    """Its links are as they were written."""
    title: str
    """The one in its front matter, if any."""
    is_searched: bool


def read_page(text: str) -> OwnPage:
    front_matter, body = _split_front_matter(text)
    search = front_matter.get("search")
    is_excluded = isinstance(search, dict) and search.get("exclude")
    return OwnPage(markdown(body, extensions=_EXTENSIONS), str(front_matter.get("title", "")), not is_excluded)


def _split_front_matter(text: str) -> tuple[dict[object, object], str]:
    """As in MkDocs, what is not a YAML mapping is part of the page."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    try:
        front_matter = yaml.safe_load(found["yaml"])
    except (yaml.YAMLError, ValueError, RecursionError):
        return {}, text
    return (front_matter, text[found.end() :]) if isinstance(front_matter, dict) else ({}, text)


class Outline(HTMLParser):
    """The links and the anchors of some HTML."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.anchors: set[str] = set()
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value is None:
                continue
            if (tag, name) in (("a", "href"), ("img", "src")):
                self.links.append(value)
            elif name == "id" or (tag, name) == ("a", "name"):
                self.anchors.add(value)
