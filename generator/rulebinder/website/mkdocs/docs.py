"""Gathers the plain pages and the settings from which MkDocs, or Zensical, builds the site."""

from collections.abc import Collection
from dataclasses import dataclass

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.emit.js.game import without_markdown
from rulebinder.emit.packages import Packages
from rulebinder.model import addresses
from rulebinder.model.games import Project
from rulebinder.present.language import _, speaking
from rulebinder.website import offline, pages
from rulebinder.website.differences import variants_compared
from rulebinder.website.downloads import page as downloads
from rulebinder.website.mkdocs.authored import Authored
from rulebinder.website.mkdocs.mkdocs_yml import Settings, merged, name_of
from rulebinder.website.mkdocs.navigation import own_navigation
from rulebinder.website.mkdocs.search_index import search_index
from rulebinder.website.pages.books import Book
from rulebinder.website.pages.languages import site_language
from rulebinder.website.pages.markup import escape
from rulebinder.website.pages.pages import Plan, plan

THEME = ".theme/"
"""Where the theme's overrides lie among the docs. MkDocs does not publish a folder whose name starts with a dot."""

_HOME = addresses.markdown_file(addresses.HOME)
_RUNTIME = "_runtime/"
_UNUSED_BY_US = "/assets/javascripts/lunr/\n/assets/**/*.min.*.map"  # 2 MB of the theme's own search and source maps
_OF_THE_PROJECT_ONLY = ("docs_dir", "site_dir", "hooks", "watch", "nav")


@dataclass(frozen=True, slots=True)
class Docs:
    files: Files
    settings: Settings
    """They name no folder, since that depends on where the files are put."""
    html_pages: frozenset[str] = frozenset()
    """The `.md` files that hold nothing but HTML."""

    def settings_at(self, folder: str) -> Settings:
        overridden = any(path.startswith(THEME) for path in self.files)
        theme = {"custom_dir": f"{folder}/{THEME.removesuffix('/')}"} if overridden else {}
        return merged(self.settings, {"docs_dir": folder, "theme": theme})


def gather(packages: Packages, authored: Authored, *, preview: bool = False) -> Docs:
    """A `preview` keeps no offline copy, so that an edit always shows."""
    project = packages.project
    emitted = pages.emit(project, _own_home(authored), variants_compared(project))
    generated = emitted | game_modules(packages) | downloads.downloads(packages)
    generated |= search_index(project, authored.pages | {downloads.PAGE: generated[downloads.PAGE]}, authored.settings)
    refuse_clashes(packages, authored, generated)
    theme = {THEME + path: content for path, content in authored.theme.items()}
    files = offline.installable(project) | authored.pages | generated | theme
    settings = settings_of(packages, authored)
    html_pages = frozenset(path for path in emitted if path.endswith(".md") and path != _HOME)
    if preview:
        settings.pop("site_url", None)  # a preview has an address of its own
        return Docs(files | offline.retirement(), settings, html_pages)
    large = [game.id for game in project.games.values() if Book(game).is_large]
    worker, script = offline.release(files, settings, online_only=addresses.DOWNLOADS, large=large)
    return Docs(files | worker, merged(settings, {"extra_javascript": [script]}), html_pages)


def planned_pages(project: Project, authored: Authored) -> Plan:
    return plan(project, _own_home(authored), variants_compared(project))


def _own_home(authored: Authored) -> str | None:
    home = authored.pages.get(_HOME)
    return home if isinstance(home, str) else None


def game_modules(packages: Packages) -> Files:
    """Each game's JavaScript module, and the runtime that they share."""
    games = [f"{game}.js" for game in packages.project.games]
    runtime = [path for path in packages.js if path.startswith(_RUNTIME) and path.endswith(".js")]
    modules = {path: packages.js[path] for path in runtime}
    modules |= {path: without_markdown(str(packages.js[path])) for path in games}
    return {addresses.asset(f"games/{path}"): source for path, source in modules.items()}


def published_as(path: str) -> str:
    """`a.md`, `a/index.md` and `a/index.html` all become the same file of the site."""
    return addresses.html_file(addresses.page_of_file(path)) if path.endswith(".md") else path


def _shown(published: str) -> str:
    return published.removesuffix("/index.html")


def refuse_clashes(packages: Packages, authored: Authored, generated: Collection[str]) -> None:
    for game in packages.project.games.values():
        if game.url == addresses.DOWNLOADS:
            message = f"the game `{game.id}` would take the address of the downloads page"
            raise Failure(Diagnostic("site-clash", message, Span(""), "rename the game's folder"))
    taken = {published_as(path) for path in generated if path != _HOME} | {addresses.SERVICE_WORKER}
    # Nor may a file have the name of a page's folder.
    taken |= {_shown(path) for path in taken}
    clashes = [
        Diagnostic(
            "site-clash",
            f"the build makes `{_shown(published_as(path))}` from the rules, so this file cannot have that address",
            Span(str(authored.places.pages / path)),
            "rename or move the file",
        )
        for path in authored.pages
        if published_as(path) in taken
    ]
    if clashes:
        raise Failure(*clashes)


def settings_of(packages: Packages, authored: Authored) -> Settings:
    project = packages.project
    own = {key: value for key, value in authored.settings.items() if key not in _OF_THE_PROJECT_ONLY}
    own["theme"] = {key: value for key, value in own.get("theme", {}).items() if key != "custom_dir"}
    own["plugins"] = [plugin for plugin in own.get("plugins", []) if name_of(plugin) != "rulebinder"]
    base: Settings = {
        "site_name": escape(project.title),
        "markdown_extensions": ["attr_list"],
        "validation": {"links": {"anchors": "warn"}},
    }
    if project.site_url:
        base["site_url"] = project.site_url
    if "search" not in map(name_of, own["plugins"]):
        base["exclude_docs"] = _UNUSED_BY_US
    with speaking(site_language(project)):
        settings = merged(merged(base, pages.settings(project)), own)
        last = [{escape(_("Downloads")): downloads.PAGE}]
    between = own_navigation(authored.pages, authored.settings.get("nav"), [_HOME, *settings["nav"], *last])
    return settings | {"nav": [*settings["nav"], *between, *last]}
