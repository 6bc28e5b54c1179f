"""Serves the preview from memory, on loopback only, and tells open pages when to reload."""

import mimetypes
import secrets
import sys
import threading
from dataclasses import dataclass, field
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from rulebinder.model import addresses
from rulebinder.output import as_bytes
from rulebinder.website.preview import Site

_HERE = Path(__file__).parent
_EDITIONS = "/.rulebinder/editions"
_HEARTBEAT = 15
_TYPES = mimetypes.MimeTypes()  # Python's own table: on Windows the system's may call a script plain text
_TYPES.add_type("application/manifest+json", ".webmanifest")


@dataclass(frozen=True)
class _Edition:
    files: Site
    error: str
    name: str = field(default_factory=lambda: secrets.token_hex(8))


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.edition: _Edition | None = None
        self.news = threading.Condition()

    def show(self, files: Site | None, error: str = "") -> None:
        """Without files, every page shows the error."""
        with self.news:
            if files is not None:
                self.edition = _Edition(files, error="")
            else:
                last_good = self.edition.files if self.edition else {}
                self.edition = _Edition(last_good, error)
            self.news.notify_all()

    def edition_after(self, known: _Edition | None, patience: float | None = None) -> _Edition:
        with self.news:
            self.news.wait_for(lambda: self.edition is not known, patience)
            assert self.edition
            return self.edition

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        edition = self.server.edition_after(None)
        address, mark, query = self.path.partition("?")
        path = unquote(address).removeprefix("/")
        if address.endswith("/"):
            path = addresses.html_file(path)
        if address == _EDITIONS:
            self._announce_editions(edition)
        elif edition.error and path.endswith(".html"):
            page = (_HERE / "error.html").read_text(encoding="utf-8").replace("{error}", escape(edition.error))
            self._send_page(HTTPStatus.INTERNAL_SERVER_ERROR, page, edition)
        elif path in edition.files and path.endswith(".html"):
            self._send_page(HTTPStatus.OK, edition.files[path], edition)
        elif path in edition.files:
            self._send(HTTPStatus.OK, _content_type(path), edition.files[path])
        elif addresses.html_file(f"{path}/") in edition.files:
            self._send(HTTPStatus.FOUND, "text/plain", "", Location=f"/{quote(path)}/{mark}{query}")
        else:
            self._send_page(HTTPStatus.NOT_FOUND, edition.files.get("404.html", ""), edition)

    do_HEAD = do_GET

    def _send_page(self, status: HTTPStatus, page: str | bytes, edition: _Edition) -> None:
        code = (_HERE / "reload.js").read_text(encoding="utf-8")
        script = f'<script data-edition="{edition.name}" data-editions="{_EDITIONS}">{code}</script>'
        self._send(status, "text/html; charset=utf-8", as_bytes(page) + script.encode())

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {"Cache-Control": "no-store", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, status: HTTPStatus, kind: str, content: str | bytes, **headers: str) -> None:
        body = as_bytes(content)
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(body)), **headers})
        if self.command == "GET":
            self.wfile.write(body)

    def _announce_editions(self, edition: _Edition) -> None:
        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        while True:  # until the page has gone, and writing fails
            self.wfile.write(f"retry: 1000\ndata: {edition.name}\n\n".encode())
            edition = self.server.edition_after(edition, _HEARTBEAT)

    def log_message(self, format: str, *args: object) -> None:
        pass


def _content_type(path: str) -> str:
    kind, compression = _TYPES.guess_type(f"/{path}")
    return kind if kind and not compression else "application/octet-stream"
