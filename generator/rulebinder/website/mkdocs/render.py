"""Runs MkDocs over the gathered pages. Whatever it warns of is an error."""

import io
import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.output import as_bytes
from rulebinder.website.mkdocs.authored import Authored
from rulebinder.website.mkdocs.docs import Docs
from rulebinder.website.mkdocs.mkdocs_yml import Settings, dump_settings
from rulebinder.website.mkdocs.shortcuts import AlreadyHtml, SameTemplates

_DATE = re.compile(rb"\s*<lastmod>.*?</lastmod>")
_ABOUT_A_PAGE = re.compile(r"(?:Doc file|Error \w+ page) '(?P<page>[^']+)'(?: contains an? [\w ]+ '(?P<link>[^']+)')?")


class Renderer:
    """Works in a scratch folder. Asked again with the same settings and paths, it redoes only what has changed."""

    def __init__(self, scratch: Path) -> None:
        self._docs = scratch / "docs"
        self._site = scratch / "site"
        self._last: Docs | None = None
        self._templates = SameTemplates()

    def render(self, docs: Docs, authored: Authored) -> Files:
        """The site's files. Raises Failure."""
        last, self._last = self._last, None
        changed = {path for path, content in docs.files.items() if not last or last.files.get(path) != content}
        # A project's own code may look at every page, and so must be shown every page.
        is_ours_alone = not (docs.settings["plugins"] or authored.settings.get("hooks"))
        partly = bool(
            last
            and (last.settings, last.files.keys()) == (docs.settings, docs.files.keys())
            and not any(path.startswith(".") for path in changed)
            and is_ours_alone
        )
        if not partly:
            shutil.rmtree(self._docs, ignore_errors=True)
            self._templates = SameTemplates()
        write_scratch(self._docs, {path: docs.files[path] for path in (changed if partly else docs.files)})
        settings = docs.settings_at(str(self._docs)) | {"site_dir": str(self._site)}
        with _complaints_as_failure(authored):
            config = load_settings(settings | {"hooks": authored.settings.get("hooks", [])}, authored.places.config)
            if is_ours_alone and "markdown_extensions" not in authored.settings:
                config.plugins["already-html"] = AlreadyHtml(docs.html_pages)
            config.plugins["same-templates"] = self._templates
            config.plugins.on_startup(command="build", dirty=partly)
            try:
                build(config, dirty=partly)
            finally:
                config.plugins.on_shutdown()
        self._last = docs
        return self._collect()

    def _collect(self) -> Files:
        paths = sorted(path.relative_to(self._site).as_posix() for path in self._site.rglob("*") if path.is_file())
        files: Files = {path: (self._site / path).read_bytes() for path in paths if path != "sitemap.xml.gz"}
        files["sitemap.xml"] = _DATE.sub(b"", as_bytes(files["sitemap.xml"]))  # it is the day of the build
        return files


def write_scratch(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(as_bytes(content))


def load_settings(settings: Settings, as_if_in: Path) -> MkDocsConfig:
    text = dump_settings(settings | {"strict": False})
    return load_config(io.StringIO(text), config_file_path=str(as_if_in.absolute()))


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not (message := record.getMessage()).startswith("A 'dirty' build"):
            self.messages.append(message)


@contextmanager
def _complaints_as_failure(authored: Authored) -> Iterator[None]:
    logger, complaints = logging.getLogger("mkdocs"), _Complaints()
    logger.addHandler(complaints)
    try:
        yield
    except (Exception, SystemExit) as error:  # the project's plugins, hooks and templates may raise anything
        if isinstance(error, OSError) and error.errno:
            raise
        complaints.messages = complaints.messages or [f"{type(error).__name__}: {error}"]
    finally:
        logger.removeHandler(complaints)
    if complaints.messages:
        raise Failure(*(_diagnostic(message, authored) for message in dict.fromkeys(complaints.messages)))


def _diagnostic(message: str, authored: Authored) -> Diagnostic:
    about = _ABOUT_A_PAGE.match(message)
    text = authored.pages.get(about["page"]) if about else None
    if not about or not isinstance(text, str):
        config = authored.places.config
        advice = "check the settings of mkdocs.yml, and the pages and templates that they name"
        return Diagnostic("site-config", message, Span(str(config) if config.exists() else ""), advice)
    file, link = str(authored.places.pages / about["page"]), about["link"]
    if not link:
        return Diagnostic("site-page", message, Span(file), "correct the page")
    places = (
        Span(file, number, line.index(link) + 1, len(link), line)
        for number, line in enumerate(text.split("\n"), 1)
        if link in line
    )
    advice = "link to a page's `.md` file, by its path from this page, and to a heading that the page has"
    return Diagnostic("site-page", f"the link `{link}` leads nowhere", next(places, Span(file)), advice)
