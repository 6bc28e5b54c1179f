"""Spares MkDocs work whose outcome is known."""

import re
from collections.abc import Collection

from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

_ANCHOR = re.compile(r' id="([^"]*)"')


class SameTemplates(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Keeps the theme's compiled templates from one build to the next."""

    _kept: Environment | None = None

    def on_env(self, env: Environment, /, **_: object) -> Environment:
        self._kept = self._kept or env
        return self._kept


class AlreadyHtml(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Takes the games' pages past the Markdown parser, which would spend a third of the build to change nothing."""

    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths
        self._html = ""

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        if page.file.src_uri not in self._paths:
            return markdown
        self._html = markdown.strip()
        return ""

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        if page.file.src_uri not in self._paths:
            return html
        page.present_anchor_ids = set(_ANCHOR.findall(self._html))  # for other pages' links to be checked against
        return self._html
