"""Makes the site installable, and gives it a service worker that keeps one whole release for use offline."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from rulebinder.emit import Files
from rulebinder.model import addresses
from rulebinder.model.games import Project
from rulebinder.output import as_bytes
from rulebinder.website.mkdocs.mkdocs_yml import Settings, dump_settings

_HERE = Path(__file__).parent
_ICON_SIZES = (192, 512)
_CODE_AND_DATA = (".js", ".mjs", ".css", ".json")
_LARGEST_PICTURE = 500_000
_THEME_BYTES = 10_000
"""Roughly what the theme adds to each page."""


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def installable(project: Project) -> Files:
    files: Files = {}
    icons = []
    for size in _ICON_SIZES:
        address = addresses.asset(f"offline/icon-{size}.png")
        files[address] = (_HERE / f"icon-{size}.png").read_bytes()
        icons.append({"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"})
    manifest = {
        "name": project.title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf6ee",
        "icons": icons,
    }
    return files | {addresses.MANIFEST: json.dumps(manifest, indent=2) + "\n"}


def retirement() -> Files:
    """A worker that removes the offline copy which a built site may have left at the preview's address."""
    return {addresses.SERVICE_WORKER: _read("retire.js")}


def release(docs: Files, settings: Settings, online_only: str, large: Sequence[str]) -> tuple[Files, Settings]:
    """The worker for these docs, and the entry of `extra_javascript` that starts it.

    It is made from the docs and not from the site, so that it is right whichever program builds the pages. That
    entry puts the release's name on every page, which is how the worker tells that a page belongs to it.
    Each `large` game is listed in a file of its own, which the worker fetches only for a reader who keeps the game.
    """
    starter = addresses.asset("offline/register.js")
    docs = docs | {starter: _read("register.js")}
    code = _read("service-worker.js")
    unreachable = _read("unreachable.html")
    digests = {path: _digest(docs[path]) for path in sorted(docs)}
    everything = [digests, dump_settings(settings), code, unreachable, version("mkdocs-material")]
    name = hashlib.sha256(json.dumps(everything).encode()).hexdigest()[:16]
    kept = {path: digest for path, digest in digests.items() if _is_kept(path, docs[path], online_only)}
    lists: Files = {}
    large_games = {}
    for game in large:
        own = {path: kept.pop(path) for path in list(kept) if addresses.is_of_game(path, game)}
        address = addresses.asset(f"offline/games/{game}.json")
        lists[address] = json.dumps(_contents(own), separators=(",", ":"))
        large_games[game] = {
            "page": addresses.game_page(game),
            "contents": address,
            "digest": _digest(lists[address]),
            "last": addresses.screen_page(game),
            "bytes": sum(len(as_bytes(docs[path])) + (_THEME_BYTES if path.endswith(".md") else 0) for path in own),
        }
    described = {
        "name": name,
        **_contents(kept),
        "large": large_games,
        "onlineOnly": online_only,
        "unreachable": unreachable,
    }
    contents = json.dumps(described, separators=(",", ":"))
    added: Files = {addresses.SERVICE_WORKER: f"const RELEASE={contents};\n{code}", starter: docs[starter]}
    return added | lists, {"path": f"{starter}?{name}", "defer": True}


def _is_kept(path: str, content: str | bytes, online_only: str) -> bool:
    if path.startswith("."):
        return False  # not published
    if path.endswith(".md"):
        return True
    if path.startswith(online_only):
        return False
    return path.endswith(_CODE_AND_DATA) or path.startswith(addresses.PICTURES) or len(content) <= _LARGEST_PICTURE


def _contents(digests: Mapping[str, str]) -> dict[str, object]:
    pages: list[str] = []
    files: dict[str, str] = {}
    for path, digest in digests.items():
        if path.endswith(".md"):
            pages.append(quote(addresses.page_of_file(path)))
        elif path.endswith(_CODE_AND_DATA):
            files[quote(path)] = digest
        else:
            files[quote(path.removesuffix("index.html"))] = ""  # a host may rewrite these, so they have no digest
    return {"pages": pages, "files": files}


def _digest(content: str | bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(as_bytes(content)).digest()).decode()
