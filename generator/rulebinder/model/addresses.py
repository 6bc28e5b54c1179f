"""Every address on the site, relative to its root. They are public: a released one never changes.

A page's address ends in a slash. Whatever needs an address asks here, or is handed one that was made here.
"""

import posixpath
from urllib.parse import quote

from rulebinder.model.reserved import is_device_name

TOPIC_KEY = "topic:"
"""What the key of a topic starts with."""
SCREEN = "gm-screen"
DOWNLOADS = "downloads/"
PICTURES = "assets/rulebinder/pictures/"
HOME = ""
SERVICE_WORKER = "service-worker.js"
"""Browsers look for new releases at this address."""
MANIFEST = "manifest.webmanifest"


def game_page(game: str) -> str:
    return f"{game}/"


def topic_page(game: str, topic: str) -> str:
    return f"{game_page(game)}{topic}/"


def entry_page(game: str, table: str, row: str) -> str:
    """It names no topic, so it outlives a move of the table."""
    return f"{game_page(game)}{_folder(table)}/{_folder(row)}/"


def list_page(game: str, table: str, number: int) -> str:
    """Where a long list goes on, from 2. No row or topic has an underscore in its id."""
    return f"{game_page(game)}{_folder(table)}/page_{number}/"


def _folder(name: str) -> str:
    return f"{name}_" if is_device_name(name) else name


def screen_page(game: str) -> str:
    return topic_page(game, SCREEN)


def differences_page(game: str) -> str:
    """A variant's. No topic has an underscore in its id."""
    return f"{game_page(game)}what_differs/"


def anchor(key: str) -> str:
    """Where on its page the entry with this key stands: `surfaces-water`. A topic is the whole page."""
    return "" if key.startswith(TOPIC_KEY) else key.replace("/", "-")


def heading_anchor(key: str, slug: str, count: int, *, may_clash: bool) -> str:
    """Of the `count`th heading with this slug in an entry's text: `on-the-road`, `spells-fireball--h-higher-levels`."""
    slug = slug if count == 1 else f"{slug}--{count}"
    if holder := anchor(key):
        return f"{holder}--h-{slug}"
    return f"rb--h-{slug}" if may_clash else slug


def url(page: str, anchor: str) -> str:
    return f"{page}#{anchor}" if anchor else page


def asset(path: str) -> str:
    """One of our own scripts, styles, pictures or indexes."""
    return f"assets/rulebinder/{path}"


def picture(game: str, path: str) -> str:
    """A picture from a game's folder."""
    return f"{PICTURES}{game}/{path}"


def language_script(game: str) -> str:
    return asset(f"languages/{game}.js")


def list_file(game: str, table: str, part: str) -> str:
    """What a list's script filters."""
    return asset(f"lists/{game}/{table}.{part}.json")


def is_of_game(path: str, game: str) -> bool:
    """Whether only this game needs a file among the docs. The game's first page is the whole site's."""
    assets = (asset(f"lists/{game}/"), asset(f"search/{game}."), asset(f"games/{game}."), picture(game, ""))
    starts = (game_page(game), *assets)
    return path.startswith(starts) and path != markdown_file(game_page(game))


def markdown_file(page: str) -> str:
    """The file among the docs from which a generated page is built."""
    return f"{page}index.md"


def html_file(page: str) -> str:
    return f"{page}index.html"


def page_of_file(path: str) -> str:
    """Where a Markdown file is published: `a.md`, `a/index.md` and `a/README.md` are all at `a/`."""
    *folders, name = path.removesuffix(".md").split("/")
    parts = folders if name in ("index", "README") else [*folders, name]
    return "".join(f"{part}/" for part in parts)


def relative(address: str, page: str) -> str:
    """The way to a page or file from a page, for a link that works wherever the site is served."""
    way = quote(posixpath.relpath(f"/{address}", f"/{page}"))
    is_page = address == HOME or address.endswith("/")
    return f"{way}/" if is_page else way
