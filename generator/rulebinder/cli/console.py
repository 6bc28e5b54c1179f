"""What the commands write to the terminal besides their results."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import TYPE_CHECKING

from rulebinder.diagnostics import Diagnostic
from rulebinder.diagnostics.render import as_text, printable


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


if TYPE_CHECKING:
    from rulebinder.model.games import Game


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

    def announce(work: str) -> None:
        nonlocal doing
        doing = work

    if not sys.stderr.isatty():
        yield announce
        return
    with ExitStack() as stack:
        timer = threading.Timer(patience, lambda: stack.enter_context(_spinner(lambda: doing)))
        timer.start()
        try:
            yield announce
        finally:
            timer.cancel()
            timer.join()


def _spinner(doing: Callable[[], str]) -> AbstractContextManager[object]:
    # Imported here because rich is slow to load, and most commands end before it is needed.
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    spinner = Spinner("line")

    def current() -> Spinner:
        spinner.update(text=Text(printable(doing())))
        return spinner

    return Live(get_renderable=current, console=Console(stderr=True), transient=True, redirect_stdout=False)


def translation_state(game: "Game") -> str:
    assert game.translation
    stale, missing, whole = game.translation.stale, game.translation.missing, len(game.translation.originals)
    done = f"{whole - stale - missing:,} of {plural(whole, 'text')}"
    return f"{game.id}: {done} translated, {stale:,} stale, {missing:,} missing"
