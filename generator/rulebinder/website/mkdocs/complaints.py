"""Turns what MkDocs warns of into diagnostics.

MkDocs decides what is wrong. What a warning is about follows from when it came, never from its words.
"""

import logging
import posixpath
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, assert_never
from urllib.parse import unquote, urlsplit

from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.pages import Page

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.website.mkdocs.authored import Authored
from rulebinder.website.mkdocs.own_pages import Outline, read_page

Stage = Literal["starting", "gathering", "reading", "writing", "checking anchors"]


class Progress(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Follows a build through its events."""

    def __init__(self) -> None:
        self.stage: Stage = "starting"
        self.page = ""
        """The path of the page that is being read or written."""
        self.contents: dict[str, str] = {}
        """The HTML of each page that has been read, by its path."""

    @event_priority(100)
    def on_files(self, _files: object, /, **_: object) -> None:
        self.stage = "gathering"

    @event_priority(100)
    def on_pre_page(self, page: Page, /, **_: object) -> None:
        self.stage, self.page = "reading", page.file.src_uri

    @event_priority(-100)
    def on_page_content(self, html: str, /, **_: object) -> None:
        self.contents[self.page] = html
        self.stage, self.page = "gathering", ""

    @event_priority(100)
    def on_page_context(self, _context: object, /, *, page: Page, **_: object) -> None:
        self.stage, self.page = "writing", page.file.src_uri

    @event_priority(-100)
    def on_post_page(self, _output: str, /, **_: object) -> None:
        self.stage, self.page = "checking anchors", ""  # unless another page follows


@dataclass(frozen=True, slots=True)
class _Complaint:
    message: str
    stage: Stage
    page: str


class _Listener(logging.Handler):
    def __init__(self, progress: Progress) -> None:
        super().__init__(logging.WARNING)
        self._progress = progress
        self.complaints: list[_Complaint] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.complaints.append(_Complaint(record.getMessage(), self._progress.stage, self._progress.page))


@contextmanager
def complaints_as_failure(authored: Authored, paths: Collection[str], *, is_partial: bool) -> Iterator[Progress]:
    """Gives a plugin to add to the build. `paths` are those of all the docs."""
    progress = Progress()
    listener = _Listener(progress)
    logger = logging.getLogger("mkdocs")
    crash = None
    logger.addHandler(listener)
    try:
        yield progress
    except (Exception, SystemExit) as error:  # the project's plugins, hooks and templates may raise anything
        if isinstance(error, OSError) and error.errno:
            raise
        crash = _Complaint(f"{type(error).__name__}: {error}", progress.stage, progress.page)
    finally:
        logger.removeHandler(listener)
    complaints = listener.complaints
    if is_partial:  # its settings have passed before, and MkDocs starts by warning that it is partial
        complaints = [complaint for complaint in complaints if complaint.stage != "starting"]
    if crash and not complaints:
        complaints = [crash]
    if complaints:
        raise Failure(*_Explainer(authored, paths, progress.contents).explain(complaints))


class _Explainer:
    def __init__(self, authored: Authored, paths: Collection[str], contents: dict[str, str]) -> None:
        self._places = authored.places
        self._texts = {path: text for path, text in authored.pages.items() if isinstance(text, str)}
        self._paths = paths
        self._contents = contents
        self._anchors: dict[str, set[str]] = {}

    def explain(self, complaints: list[_Complaint]) -> list[Diagnostic]:
        """Broken links, each at its place, stand for the complaints of their stage and page."""
        by_moment: dict[tuple[Stage, str], list[_Complaint]] = {}
        for complaint in dict.fromkeys(complaints):
            by_moment.setdefault((complaint.stage, complaint.page), []).append(complaint)
        diagnostics: list[Diagnostic] = []
        for (stage, page), together in by_moment.items():
            diagnostics += self._broken_links(stage, page) or map(self._as_given, together)
        return diagnostics

    def _broken_links(self, stage: Stage, page: str) -> list[Diagnostic]:
        match stage:
            case "reading":
                return [self._at_link(page, link) for link in self._links(page) if self._lacks_file(page, link)]
            case "checking anchors":
                links = [(path, link) for path in self._texts for link in self._links(path)]
                return [self._at_link(path, link) for path, link in links if self._lacks_anchor(path, link)]
            case "starting" | "gathering" | "writing":
                return []
            case _:
                assert_never(stage)

    def _links(self, page: str) -> list[str]:
        """The relative links of one of the project's own pages."""
        links = Outline(read_page(self._texts.get(page, "")).html).links
        return [link for link in dict.fromkeys(links) if ":" not in link and not link.startswith("/")]

    def _lacks_file(self, page: str, link: str) -> bool:
        target = _target(page, link)
        names_a_file = bool(posixpath.splitext(target)[1])
        return names_a_file and target not in self._paths

    def _lacks_anchor(self, page: str, link: str) -> bool:
        target, anchor = _target(page, link), urlsplit(link).fragment
        if not anchor or target not in self._contents:
            return False
        if target not in self._anchors:
            self._anchors[target] = Outline(self._contents[target]).anchors
        return anchor not in self._anchors[target]

    def _at_link(self, page: str, link: str) -> Diagnostic:
        file = str(self._places.pages / page)
        span = Span(file)
        for number, line in enumerate(self._texts[page].split("\n"), 1):
            if link in line:
                span = Span(file, number, line.index(link) + 1, len(link), line)
                break
        advice = "link to a page's `.md` file, by its path from this page, and to a heading that the page has"
        return Diagnostic("site-page", f"the link `{link}` leads nowhere", span, advice)

    def _as_given(self, complaint: _Complaint) -> Diagnostic:
        if complaint.page in self._texts:
            file = self._places.pages / complaint.page
            return Diagnostic("site-page", complaint.message, Span(str(file)), "correct the page")
        config = self._places.config
        advice = "check the settings of mkdocs.yml, and the pages and templates that they name"
        return Diagnostic("site-config", complaint.message, Span(str(config) if config.exists() else ""), advice)


def _target(page: str, link: str) -> str:
    """The path among the docs to which a relative link on the page leads."""
    path = unquote(urlsplit(link).path)
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page
