"""Makes the site installable, and gives it a service worker that keeps one whole release for use offline."""

import base64
import hashlib
import json
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from rulebinder.emit import Files
from rulebinder.model.games import Project
from rulebinder.output import as_bytes
from rulebinder.website.mkdocs.mkdocs_yml import Settings, dump_settings

WORKER = "service-worker.js"
"""Browsers look for new releases at this address, so it can never change."""

_HERE = Path(__file__).parent
_ASSETS = "assets/rulebinder/offline/"
_ICON_SIZES = (192, 512)
_CODE_AND_DATA = (".js", ".mjs", ".css", ".json")
_LARGEST_PICTURE = 500_000


def _script(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def installable(project: Project) -> Files:
    icons = {f"{_ASSETS}icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": project.title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf6ee",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in icons.items()
        ],
    }
    files: Files = {path: (_HERE / path.removeprefix(_ASSETS)).read_bytes() for path in icons}
    return files | {"manifest.webmanifest": json.dumps(manifest, indent=2) + "\n"}


def retirement() -> Files:
    """A worker that removes the offline copy which a built site may have left at the preview's address."""
    return {WORKER: _script("retire.js")}


def release(docs: Files, settings: Settings, online_only: str) -> tuple[Files, Settings]:
    """The worker for these docs, and the entry of `extra_javascript` that starts it.

    It is made from the docs and not from the site, so that it is right whichever program builds the pages. That
    entry puts the release's name on every page, which is how the worker tells that a page belongs to it.
    """
    starter = f"{_ASSETS}register.js"
    docs = docs | {starter: _script("register.js")}
    code = _script("service-worker.js")
    digests = {path: _digest(docs[path]) for path in sorted(docs)}
    everything = [digests, dump_settings(settings), code, version("mkdocs-material")]
    name = hashlib.sha256(json.dumps(everything).encode()).hexdigest()[:16]
    published = [path for path in digests if not path.startswith(".")]
    files = {
        quote(path.removesuffix("index.html")): digests[path] if path.endswith(_CODE_AND_DATA) else ""
        for path in published
        if not path.endswith(".md")
        and not path.startswith(online_only)
        and (path.endswith(_CODE_AND_DATA) or len(docs[path]) <= _LARGEST_PICTURE)
    }
    contents = {"name": name, "pages": [_page_url(path) for path in published if path.endswith(".md")], "files": files}
    worker = f"const RELEASE={json.dumps(contents, separators=(',', ':'))};\n{code}"
    return {WORKER: worker, starter: docs[starter]}, {"path": f"{starter}?{name}", "defer": True}


def _digest(content: str | bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(as_bytes(content)).digest()).decode()


def _page_url(path: str) -> str:
    *folders, name = path.removesuffix(".md").split("/")
    return quote("".join(f"{part}/" for part in (folders if name in ("index", "README") else (*folders, name))))
