"""Gives each built page the language and direction of its front matter. The theme has one for the whole site."""

import re

from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page

_LANGUAGE = re.compile(r'(<html\b[^<>]*? lang=")[^"]*')
_DIRECTION = re.compile(r'(<body\b[^<>]*? dir=")[^"]*')


def with_language(html: str, page: Page) -> str:
    for pattern, key in ((_LANGUAGE, "lang"), (_DIRECTION, "dir")):
        if re.fullmatch(r"[A-Za-z0-9-]+", value := str(page.meta.get(key, ""))):
            html = pattern.sub(rf"\g<1>{value}", html, count=1)
    return html


class PageLanguage(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        return with_language(output, page)
