"""Takes the games' pages past the Markdown parser.

They are HTML from end to end, so it would give them back unchanged, after spending a third of the build's time on them.
"""

import re
from collections.abc import Collection

from mkdocs.config.base import LegacyConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

_ANCHOR = re.compile(r' id="([^"]*)"')


class Shortcut(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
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
