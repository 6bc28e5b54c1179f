"""The site as `rulebinder serve` shows it. MkDocs' own server would hang after a bad edit, and rebuild every page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.website.mkdocs.authored import config_beside, find_places, read_authored
from rulebinder.website.mkdocs.docs import gather
from rulebinder.website.mkdocs.mkdocs_yml import read_settings
from rulebinder.website.mkdocs.render import Renderer


class Preview:
    """Builds the site again and again, keeping whatever an edit did not touch."""

    def __init__(self, rules: Path, scratch: Path) -> None:
        self._rules = rules
        self._cache = Cache()
        self._renderer = Renderer(scratch)

    def sources(self) -> list[Path]:
        config = config_beside(self._rules)
        settings = {}
        with suppress(Failure, OSError):  # the build reports it
            settings = read_settings(config)
        return [self._rules, *find_places(config, settings).all]

    def build(self, announce: Callable[[str], None]) -> tuple[Files | None, Sequence[Diagnostic]]:
        """The site and any warnings, or None and the errors."""
        try:
            compilation = compile_rules(self._rules, announce=announce, cache=self._cache)
            packages = Packages(compilation.require())
            announce("Building the site")
            authored = read_authored(config_beside(self._rules))
            docs = gather(packages, authored, preview=True)
            return self._renderer.render(docs, authored), compilation.diagnostics
        except Failure as failure:
            return None, failure.diagnostics
        except OSError as error:  # an editor may swap a file just as it is read
            span = Span(str(error.filename or ""))
            return None, [Diagnostic("file-access", error.strerror or str(error), span, "save the file again")]
