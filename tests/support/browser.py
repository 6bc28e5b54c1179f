"""Fixtures for tests of the site: building it, serving it on loopback, and opening it in Chromium."""

import functools
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock

SHIPPED_RULES = Path(__file__).resolve().parents[2] / "rules"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def build_site(rules, out, *options):
    """Runs `rulebinder build` and gives the site's folder."""
    command = [sys.executable, "-m", "rulebinder", "build", str(rules), "--out", str(out), *options]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return Path(out) / "site"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.reachable:
            super().do_GET()

    def do_HEAD(self):
        if self.server.reachable:
            super().do_HEAD()

    def translate_path(self, path):
        for prefix in sorted(self.server.mounts, key=len, reverse=True):
            if path.startswith(prefix):
                self.directory = os.fspath(self.server.mounts[prefix])
                return super().translate_path(path[len(prefix) - 1 :])
        return ""

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A static host. Change `mounts` to publish a release; clear `reachable` to cut off even a service worker."""

    request_queue_size = 128

    def __init__(self, mounts):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mounts = dict(mounts)
        self.reachable = True
        self.requests = []
        self.origin = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


@contextmanager
def hosting(mounts):
    """Serves each folder under its path: `hosting({"/": one, "/other/": two})`."""
    with Host(mounts) as host:
        threading.Thread(target=functools.partial(host.serve_forever, 0.02), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def served(site, path="/"):
    """Gives the address of the site's home page."""
    with hosting({path: site}) as host:
        yield host.origin + path


@pytest.fixture(scope="session")
def shipped_build(tmp_path_factory):
    """The folder of one whole build of the games that ship, shared by all workers. Do not change it."""
    base = tmp_path_factory.getbasetemp()
    out = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shipped-build"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "site").is_dir():
            build_site(SHIPPED_RULES, out)
    return out


@pytest.fixture(scope="session")
def shipped_site(shipped_build):
    return shipped_build / "site"


@pytest.fixture(scope="session")
def site_url(shipped_site):
    """The address of the shipped games' site. It lies under a sub-path, so every test proves that one works."""
    with served(shipped_site, "/tables/") as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    executable = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if executable is None:
        pytest.skip("install Chromium (Debian and Ubuntu: apt install chromium) and put it on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile, taking the options of Playwright's `new_context`.

    The test fails if a script throws or asks another host for anything. Service workers are off unless
    `service_workers="allow"`, to spare each test the download of the whole site.
    """
    faults = []

    def note_other_hosts(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(f"asked another host for {request.url}")

    with ExitStack() as profiles:

        def open_page(**options):
            profile = profiles.enter_context(browser.new_context(**{"service_workers": "block", **options}))
            profile.set_default_timeout(15_000)
            profile.on("request", note_other_hosts)
            profile.on("weberror", lambda error: faults.append(f"a script threw {error.error}"))
            return profile.new_page()

        yield open_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
