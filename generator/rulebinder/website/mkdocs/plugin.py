"""Lets plain `mkdocs build` and `mkdocs serve` make the site. Name it in mkdocs.yml: `plugins: [rulebinder]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Failure
from rulebinder.diagnostics.render import as_text
from rulebinder.emit.packages import Packages
from rulebinder.output import as_bytes
from rulebinder.website.mkdocs.authored import read_authored
from rulebinder.website.mkdocs.docs import THEME, Docs, gather
from rulebinder.website.mkdocs.page_language import with_language
from rulebinder.website.mkdocs.render import load_settings, write_scratch


class _Options(Config):  # type: ignore[no-untyped-call]
    rules = config_options.Dir(default="rules", exists=True)


class RulebinderPlugin(BasePlugin[_Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._cache = Cache()
        self._preview = False
        self._scratch = TemporaryDirectory(prefix="rulebinder-")
        self._docs = Docs({}, {})

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = command == "serve"

    def on_shutdown(self) -> None:
        self._scratch.cleanup()

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        file = Path(config.config_file_path)
        try:
            compilation = compile_rules(Path(self.config.rules), cache=self._cache)
            self._docs = gather(Packages(compilation.require()), read_authored(file), preview=self._preview)
        except Failure as failure:
            raise PluginError(f"The site cannot be built.\n\n{as_text(failure.diagnostics)}\n") from None
        if compilation.diagnostics:
            print(as_text(compilation.diagnostics), file=sys.stderr)
        self._lay_our_settings_over(config)
        config.watch.append(self.config.rules)

    def _lay_our_settings_over(self, config: MkDocsConfig) -> None:
        theme = {path: content for path, content in self._docs.files.items() if path.startswith(THEME)}
        write_scratch(Path(self._scratch.name), theme)
        settings = {**self._docs.settings_at(self._scratch.name), "plugins": []}
        merged = load_settings(settings, Path(config.config_file_path))
        for key in self._docs.settings.keys() - {"plugins", "strict", "site_url"}:
            config[key] = merged[key]
        config.site_url = config.site_url or merged.site_url

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return with_language(output, page)

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, content in self._docs.files.items():
            written = files.get_file_from_path(path)
            if written and path == "index.md":
                written.content_bytes = as_bytes(content)
            elif not written and not path.startswith(THEME):
                files.append(File.generated(config, path, content=as_bytes(content)))
