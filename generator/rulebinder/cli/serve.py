"""`rulebinder serve`: shows the site, and rebuilds it after each edit."""

import argparse
import errno
import gc
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.cli.console import progress, report
from rulebinder.cli.rules_folder import add_rules_argument, rules_folder
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.diagnostics.render import as_text
from rulebinder.website.preview import Preview
from rulebinder.website.preview.server import PreviewServer
from rulebinder.website.preview.watch import edits

_USUAL_PORTS = range(8000, 8020)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a whole number from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser, positional=True)
    parser.add_argument("--port", type=_port, help="the port (default: the first free one from 8000; 0 takes any)")
    parser.add_argument("--poll", action="store_true", help="look for edits each second, as a network drive needs")


def _listen(asked: int | None) -> PreviewServer:
    for port in _USUAL_PORTS if asked is None else [asked]:
        try:
            return PreviewServer(port)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    message = f"port {port} is in use, or needs an administrator"
    raise Failure(Diagnostic("port-taken", message, Span(""), "choose another with --port, or any with --port 0"))


def run(arguments: argparse.Namespace) -> int:
    rules = rules_folder(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _listen(arguments.port) as server, TemporaryDirectory(prefix="rulebinder-") as scratch:
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        print(f"Serving at {server.url} (Ctrl+C stops)", flush=True)
        preview = Preview(rules, Path(scratch))
        with suppress(KeyboardInterrupt):
            for _ in edits(preview.sources, poll=arguments.poll):
                _rebuild(preview, server)
                gc.collect()  # now, while no one is waiting
        server.shutdown()
    return 0


def _rebuild(preview: Preview, server: PreviewServer) -> None:
    start = time.monotonic()
    with progress() as announce:
        site, diagnostics = preview.build(announce)
    server.show(site, as_text(diagnostics))
    report(diagnostics)
    outcome = (
        f"Built in {time.monotonic() - start:.1f} s" if site is not None else "Not built: correct the above and save"
    )
    print(outcome, flush=True)
