"""Makes the site installable, and gives it a service worker that keeps one whole release for use offline."""

import base64
import hashlib
import json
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


def release(docs: Files, settings: Settings, online_only: str) -> tuple[Files, Settings]:
    """The worker for these docs, and the entry of `extra_javascript` that starts it.

    It is made from the docs and not from the site, so that it is right whichever program builds the pages. That
    entry puts the release's name on every page, which is how the worker tells that a page belongs to it.
    """
    starter = addresses.asset("offline/register.js")
    docs = docs | {starter: _read("register.js")}
    code = _read("service-worker.js")
    unreachable = _read("unreachable.html")
    digests = {path: _digest(docs[path]) for path in sorted(docs)}
    everything = [digests, dump_settings(settings), code, unreachable, version("mkdocs-material")]
    name = hashlib.sha256(json.dumps(everything).encode()).hexdigest()[:16]
    pages: list[str] = []
    files: dict[str, str] = {}
    for path, digest in digests.items():
        if path.startswith("."):
            continue  # not published
        if path.endswith(".md"):
            pages.append(quote(addresses.page_of_file(path)))
        elif path.startswith(online_only):
            continue
        elif path.endswith(_CODE_AND_DATA):
            files[quote(path)] = digest
        elif path.startswith(addresses.PICTURES) or len(docs[path]) <= _LARGEST_PICTURE:
            files[quote(path.removesuffix("index.html"))] = ""  # a host may rewrite these, so they have no digest
    described = {"name": name, "pages": pages, "files": files, "onlineOnly": online_only, "unreachable": unreachable}
    contents = json.dumps(described, separators=(",", ":"))
    added: Files = {addresses.SERVICE_WORKER: f"const RELEASE={contents};\n{code}", starter: docs[starter]}
    return added, {"path": f"{starter}?{name}", "defer": True}


def _digest(content: str | bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(as_bytes(content)).digest()).decode()
