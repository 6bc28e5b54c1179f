"""Runs MkDocs over the gathered pages. Whatever it warns of is an error.

`load_config` and `build` are the two calls that `mkdocs build` itself makes. All else goes through plugins' events.
"""

import io
import re
import shutil
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from rulebinder.emit import Files
from rulebinder.output import as_bytes
from rulebinder.website.mkdocs.authored import Authored
from rulebinder.website.mkdocs.complaints import complaints_as_failure
from rulebinder.website.mkdocs.docs import THEME, Docs
from rulebinder.website.mkdocs.frame import Frame
from rulebinder.website.mkdocs.mkdocs_yml import Settings, dump_settings, name_of
from rulebinder.website.mkdocs.page_language import PageLanguage
from rulebinder.website.mkdocs.shortcuts import AlreadyHtml, SameTemplates

_LEAVE_HTML_ALONE = {"admonition", "footnotes", "pymdownx.details", "pymdownx.snippets"}
_DAY_OF_THE_BUILD = re.compile(rb"\s*<lastmod>.*?</lastmod>")


class Renderer:
    """Works in a scratch folder. Asked again with the same settings and paths, it redoes only what has changed."""

    def __init__(self, scratch: Path) -> None:
        self._docs = scratch / "docs"
        self._site = scratch / "site"
        self._last: Docs | None = None
        self.frame: Frame | None = None
        """That of the last whole build, unless the project's own code must see every page."""
        self._templates = SameTemplates()

    def render(self, docs: Docs, authored: Authored) -> Files:
        """The site's files. Raises Failure."""
        # A project's own code may look at every page, and so must be shown every page.
        changes = None if _runs_own_code(docs, authored) else _changes(self._last, docs)
        self._last = None  # after a failure, the scratch folder is in no known state
        if changes is None:
            shutil.rmtree(self._docs, ignore_errors=True)
            self._templates = SameTemplates()
        write_scratch(self._docs, docs.files if changes is None else changes)
        self._build(docs, authored, is_partial=changes is not None)
        self._last = docs
        return self._collect()

    def _build(self, docs: Docs, authored: Authored, *, is_partial: bool) -> None:
        settings = docs.settings_at(str(self._docs))
        settings |= {"site_dir": str(self._site), "hooks": authored.settings.get("hooks", [])}
        with complaints_as_failure(authored, docs.files, is_partial=is_partial) as progress:
            config = load_settings(settings, authored.places.config)
            extensions = set(map(name_of, authored.settings.get("markdown_extensions", [])))
            takes_html = not _runs_own_code(docs, authored) and extensions <= _LEAVE_HTML_ALONE
            frame = Frame(takes_html)
            config.plugins["frame"] = frame
            if takes_html:
                config.plugins["already-html"] = AlreadyHtml(docs.html_pages)
            config.plugins["same-templates"] = self._templates
            config.plugins["page-language"] = PageLanguage()
            config.plugins["progress"] = progress
            config.plugins.on_startup(command="build", dirty=is_partial)
            try:
                build(config, dirty=is_partial)
            finally:
                config.plugins.on_shutdown()
        if not is_partial:  # which knows the titles of only some pages
            self.frame = None if _runs_own_code(docs, authored) else frame

    def _collect(self) -> Files:
        paths = sorted(path.relative_to(self._site).as_posix() for path in self._site.rglob("*") if path.is_file())
        files: Files = {path: (self._site / path).read_bytes() for path in paths if path != "sitemap.xml.gz"}
        files["sitemap.xml"] = _DAY_OF_THE_BUILD.sub(b"", as_bytes(files["sitemap.xml"]))
        return files


def _runs_own_code(docs: Docs, authored: Authored) -> bool:
    return bool(docs.settings["plugins"] or authored.settings.get("hooks"))


def _changes(last: Docs | None, docs: Docs) -> Files | None:
    """The files that differ, or None if the difference bears on every page."""
    if last is None or last.settings != docs.settings or last.files.keys() != docs.files.keys():
        return None
    changes = {path: content for path, content in docs.files.items() if last.files[path] != content}
    return None if any(path.startswith(THEME) for path in changes) else changes


def write_scratch(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(as_bytes(content))


def load_settings(settings: Settings, as_if_in: Path) -> MkDocsConfig:
    text = dump_settings(settings | {"strict": False})
    return load_config(io.StringIO(text), config_file_path=str(as_if_in.absolute()))
