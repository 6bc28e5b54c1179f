"""The site after an edit of the rules. Each file of it is made only when a browser asks for it."""

import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.model import addresses
from rulebinder.output import as_bytes
from rulebinder.website.downloads import page as downloads
from rulebinder.website.mkdocs.authored import Authored
from rulebinder.website.mkdocs.docs import game_modules, published_as
from rulebinder.website.mkdocs.frame import Frame
from rulebinder.website.mkdocs.search_index import search_index
from rulebinder.website.pages.pages import Plan

_ONE_AT_A_TIME = threading.RLock()  # the theme's navigation knows which page is being drawn


class Draft(Mapping[str, str | bytes]):
    """What does not come from the rules is as it was in `built`, the last whole site."""

    def __init__(self, packages: Packages, authored: Authored, plan: Plan, frame: Frame, built: Files) -> None:
        self._built, self._frame = built, frame
        self._html_pages = {path for path in plan if path != addresses.markdown_file(addresses.HOME)}
        self._planned = {published_as(path): (path, make) for path, make in plan.items()}
        self._made: dict[str, bytes] = {}
        downloadable = cache(partial(downloads.downloads, packages))

        def index() -> Files:
            own_pages = authored.pages | {downloads.PAGE: downloadable()[downloads.PAGE]}
            return search_index(packages.project, own_pages, authored.settings)

        self._folders: dict[str, Callable[[], Files]] = {
            addresses.asset("games/"): cache(partial(game_modules, packages)),
            addresses.asset("search/"): cache(index),
            addresses.DOWNLOADS: downloadable,
        }

    def __getitem__(self, path: str) -> bytes:
        with _ONE_AT_A_TIME:
            if path not in self._made:
                self._made[path] = as_bytes(self._make(path))
            return self._made[path]

    def _make(self, path: str) -> str | bytes:
        if path in self._planned:
            source, make = self._planned[path]
            return self._frame.drawn(source, str(make()), self._html_pages) if source != path else make()
        if path == published_as(downloads.PAGE):
            return self._frame.drawn(downloads.PAGE, str(self._folders[addresses.DOWNLOADS]()[downloads.PAGE]), ())
        for folder, make_all in self._folders.items():
            if path.startswith(folder) and path in make_all():
                return make_all()[path]
        return self._built[path]

    def __iter__(self) -> Iterator[str]:
        in_folders = (published_as(path) for make_all in self._folders.values() for path in make_all())
        unchanged = (path for path in self._built if not path.startswith(addresses.DOWNLOADS))  # named by their content
        return iter({*unchanged, *self._planned, *in_folders})

    def __len__(self) -> int:
        return sum(1 for _ in self)
