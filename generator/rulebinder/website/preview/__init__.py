"""The site as `rulebinder serve` shows it. MkDocs' own server would hang after a bad edit, and rebuild every page."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.model.games import Project
from rulebinder.website.mkdocs.authored import Authored, config_beside, find_places, read_authored
from rulebinder.website.mkdocs.docs import gather, planned_pages, refuse_clashes, settings_of
from rulebinder.website.mkdocs.mkdocs_yml import Settings, read_settings
from rulebinder.website.mkdocs.render import Renderer
from rulebinder.website.preview.draft import Draft

Site: TypeAlias = Mapping[str, str | bytes]


@dataclass(frozen=True)
class _WholeBuild:
    authored: Authored
    settings: Settings
    site: Files
    addresses: frozenset[str]


class Preview:
    """Builds the site again and again, keeping whatever an edit did not touch."""

    def __init__(self, rules: Path, scratch: Path) -> None:
        self._rules = rules
        self._cache = Cache()
        self._renderer = Renderer(scratch)
        self._last: _WholeBuild | None = None

    def sources(self) -> list[Path]:
        config = config_beside(self._rules)
        settings = {}
        with suppress(Failure, OSError):  # the build reports it
            settings = read_settings(config)
        return [self._rules, *find_places(config, settings).all]

    def build(self, announce: Callable[[str], None]) -> tuple[Site | None, Sequence[Diagnostic]]:
        """The site and any warnings, or None and the errors."""
        try:
            compilation = compile_rules(self._rules, announce=announce, cache=self._cache)
            packages = Packages(compilation.require())
            announce("Building the site")
            return self._site(packages, read_authored(config_beside(self._rules))), compilation.diagnostics
        except Failure as failure:
            return None, failure.diagnostics
        except OSError as error:  # an editor may swap a file just as it is read
            span = Span(str(error.filename or ""))
            return None, [Diagnostic("file-access", error.strerror or str(error), span, "save the file again")]

    def _site(self, packages: Packages, authored: Authored) -> Site:
        """MkDocs must see the whole site again only if the theme's part of a page may differ, or a link may break."""
        plan, settings = planned_pages(packages.project, authored), settings_of(packages, authored)
        addresses = frozenset({*plan, *_entry_addresses(packages.project)})
        last, frame = self._last, self._renderer.frame
        if last and frame and (last.authored, last.settings) == (authored, settings) and last.addresses <= addresses:
            if last.addresses != addresses:
                refuse_clashes(packages, authored, plan)
            return Draft(packages, authored, plan, frame, last.site)
        self._last = None
        docs = gather(packages, authored, preview=True)
        site = self._renderer.render(docs, authored)
        self._last = _WholeBuild(authored, settings, site, addresses)
        return site


def _entry_addresses(project: Project) -> list[str]:
    return [entry.url for game in project.games.values() for entry in game.entries.values()]
