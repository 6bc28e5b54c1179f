"""Reads the command line and runs one command."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rulebinder.cli.console import report
from rulebinder.diagnostics import Diagnostic, Failure, Span

COMMANDS = {
    "check": "find every problem in the rules",
    "build": "write the Python and JavaScript packages, the JSON and the site",
    "serve": "show the site, and rebuild it after each edit",
    "calc": "run a calculator",
    "show": "print a game, table, row, calculator or procedure",
    "search": "find entries by name",
    "init": "start a new project",
    "import": "bring in a table from a spreadsheet or JSON file",
    "export": "write a table as CSV",
    "diff": "say what changed between two versions of the rules",
    "surface": "record the names that programs rely on, or check that none has gone",
    "editor": "write the schemas that let an editor complete columns and row ids",
}
_MODULES = {"import": "import_table"}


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
        parser.set_defaults(run=module.run, parser=parser)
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
    if words is None:
        words = sys.argv[1:]
        # The model is many small objects that all stay alive, so looking for garbage among them is wasted time.
        gc.set_threshold(2_000_000)
        atexit.register(gc.freeze)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        arguments = _parse(words)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except Failure as failure:
        report(failure.diagnostics)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        advice = "check that the path exists, that you may use it and that the disk has room"
        report([Diagnostic("file-access", error.strerror or str(error), Span(str(error.filename or "")), advice)])
        return 1
    except KeyboardInterrupt:
        return 130
    return status
