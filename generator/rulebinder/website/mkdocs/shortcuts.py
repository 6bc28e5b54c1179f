"""Plugins that spare MkDocs work whose outcome is known."""

import re
from collections.abc import Collection

from jinja2 import Environment
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

# In our own pages every quote of a user's text is escaped, so only an attribute looks like this.
_ID_ATTRIBUTE = re.compile(r' id="[^"]*"')


class SameTemplates(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Keeps the theme's compiled templates from one build to the next."""

    _kept: Environment | None = None

    def on_env(self, env: Environment, /, **_: object) -> Environment:
        if self._kept is None:
            self._kept = env
        return self._kept


class AlreadyHtml(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Takes the games' pages past the Markdown parser, which would spend a third of the build to change nothing.

    The parser is shown only a page's anchors, so that MkDocs still checks other pages' links to them.
    """

    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths
        self._html = ""

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        if page.file.src_uri not in self._paths:
            return markdown
        self._html = markdown.strip()
        anchors = "".join(f"<a{attribute}></a>" for attribute in _ID_ATTRIBUTE.findall(markdown))
        return f"<div>{anchors}</div>"

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        return self._html if page.file.src_uri in self._paths else html
