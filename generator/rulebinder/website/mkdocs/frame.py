"""Keeps the theme, navigation and settings of a whole build, to draw single pages with afterwards."""

from collections.abc import Collection, Sequence

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulebinder.website.mkdocs.page_language import with_language


class Frame(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    _nav: Navigation
    _env: Environment
    _config: MkDocsConfig
    _files: Files
    _pages: Sequence[File]

    def __init__(self, takes_html: bool) -> None:
        """With `takes_html`, a page that is HTML already goes past the Markdown parser."""
        self._takes_html = takes_html

    def on_nav(self, nav: Navigation, /, **_: object) -> None:
        self._nav = nav

    @event_priority(-100)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._env, self._config, self._files, self._pages = env, config, files, files.documentation_pages()

    def drawn(self, path: str, markdown: str, html_pages: Collection[str]) -> str:
        """As a whole build would draw it."""
        config = self._config
        file = self._files.get_file_from_path(path) or File(path, None, config.site_dir, config.use_directory_urls)
        file.content_string = markdown
        page = file.page or Page(None, file, config)
        page.read_source(config)
        if self._takes_html and path in html_pages:
            page.content = (page.markdown or "").strip()
        else:
            page.render(config, self._files)
        page.active = True
        try:
            template = self._env.get_template(page.meta.get("template", "main.html"))
            return with_language(template.render(get_context(self._nav, self._pages, config, page)), page)
        finally:
            page.active = False
