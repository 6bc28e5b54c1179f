"""What the commands write to the terminal besides their results."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle

from rulebinder.diagnostics import Diagnostic
from rulebinder.diagnostics.render import as_text, printable


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def report(diagnostics: Sequence[Diagnostic]) -> None:
    if diagnostics:
        print(as_text(diagnostics), file=sys.stderr)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    if errors > 1:
        print(f"\n{plural(errors, 'error')}", file=sys.stderr)


@contextmanager
def progress(patience: float = 1.0) -> Iterator[Callable[[str], None]]:
    """Gives a function that names the work in hand. A terminal shows it once `patience` seconds have passed."""
    doing = "Working"
    finished = threading.Event()

    def announce(work: str) -> None:
        nonlocal doing
        doing = work

    def spin() -> None:
        if finished.wait(patience):
            return
        for spoke in cycle("|/-\\"):
            print(f"\r{spoke} {printable(doing)[:70]:<70}", end="", file=sys.stderr, flush=True)
            if finished.wait(0.1):
                print(f"\r{'':72}\r", end="", file=sys.stderr, flush=True)
                return

    spinner = threading.Thread(target=spin, daemon=True)
    if sys.stderr.isatty():
        spinner.start()
    try:
        yield announce
    finally:
        finished.set()
        if spinner.is_alive():
            spinner.join()
