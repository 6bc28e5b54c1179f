"""Reads the command line and runs one command."""

import argparse
import atexit
import gc
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from rulebinder.cli.console import report
from rulebinder.cli.streams import guard_streams
from rulebinder.diagnostics import Diagnostic, Failure, Span

COMMANDS = {
    "check": "find every problem in the rules",
    "build": "write the Python and JavaScript packages, the JSON and the site",
    "serve": "show the site, and rebuild it after each edit",
    "calc": "run a calculator",
    "roll": "roll on a table",
    "show": "print a game, table, row, calculator or procedure",
    "search": "find entries by name",
    "init": "start a new project",
    "import": "bring in tables from a spreadsheet, a list, notes or another tool",
    "export": "write a table as CSV, Markdown or a Foundry roll table",
    "translate": "write or update the PO file of a game's words, or of the site's own",
    "diff": "say what changed between two versions of the rules",
    "surface": "record the names that programs rely on, or check that none has gone",
    "editor": "write the schemas that let an editor complete columns and row ids",
}
_MODULES = {"import": "import_table"}
_ACCESS_ADVICE = "check that the path exists, that you may use it and that the disk has room"
_ONLY_REPORT = frozenset({"check", "build", "serve", "init", "import", "translate", "surface", "editor"})
"""What these print only tells of their work, unless a flag asks for more. What any other prints is its result."""


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"rulebinder {version('rulebinder')}")
        parser.exit()


def _parse(words: Sequence[str]) -> argparse.Namespace:
    # Only the command that was asked for is imported: some need libraries that are slow to load.
    if words and words[0] in COMMANDS:
        module = import_module(f"rulebinder.cli.{_MODULES.get(words[0], words[0])}")
        parser = argparse.ArgumentParser(prog=f"rulebinder {words[0]}", description=COMMANDS[words[0]])
        module.add_arguments(parser)
        parser.set_defaults(run=module.run, parser=parser, command=words[0])
        return parser.parse_intermixed_args(words[1:])
    parser = argparse.ArgumentParser(prog="rulebinder", description="Compile tabletop rules written as YAML.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)
    return parser.error("the command comes first")


def main(words: Sequence[str] | None = None) -> int:
    """Exit status: 0 fine, 1 the rules or the input are wrong, 2 the call is wrong."""
    if words is not None:
        return _run(_parse(words))
    _set_up_process()
    out = guard_streams()
    arguments = None
    try:
        arguments = _parse(sys.argv[1:])
        status = _run(arguments)
    except SystemExit as stop:  # after --help, a wrong call or a signal
        status = int(stop.code or 0)
    except KeyboardInterrupt:
        status = 130
    sys.stdout.flush()
    if out.loss is None:
        return status
    is_error = arguments is None or _prints_its_result(arguments)
    message = f"standard output cannot be written: {out.loss.strerror}"
    report([Diagnostic("file-access", message, Span(""), _ACCESS_ADVICE, "error" if is_error else "warning")])
    return 1 if is_error and status == 0 else status


def _set_up_process() -> None:
    # The model is many small objects that all stay alive, so looking for garbage among them is wasted time.
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)
    # Told to stop, or with its terminal closed, a command undoes its half-done work as it does after Ctrl+C.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))


def _run(arguments: argparse.Namespace) -> int:
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
    except Failure as failure:
        report(failure.diagnostics)
    except OSError as error:
        span = Span(str(error.filename or ""))
        report([Diagnostic("file-access", error.strerror or str(error), span, _ACCESS_ADVICE)])
    return 1


def _prints_its_result(arguments: argparse.Namespace) -> bool:
    flags = vars(arguments)
    return arguments.command not in _ONLY_REPORT or flags.get("format") == "json" or bool(flags.get("dry_run"))
