"""`rulebinder surface`: records the names that programs rely on, or checks that none has gone."""

import argparse
import shlex
import sys
from pathlib import Path

from rulebinder.cli.console import plural
from rulebinder.cli.rules_folder import add_own_rules_argument, compiled, own_rules_folder
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.diagnostics.render import as_github, printable
from rulebinder.output import write_file
from rulebinder.output.files import link_in_the_way
from rulebinder.review.record import Record, losses, read_record, record_text
from rulebinder.review.surface import Name, outermost, surface
from rulebinder.review.versions import UnknownVersion, compile_version


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_own_rules_argument(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing; fail only if a name has gone")
    mode.add_argument("--allow-removals", action="store_true", help="record that the names that have gone may go")
    summary = "also guard the names that this git revision or folder has, recorded or not"
    parser.add_argument("--since", metavar="OLD", help=summary)
    parser.add_argument("--format", choices=("text", "github"), default="text", help="how to print problems")


def run(arguments: argparse.Namespace) -> int:
    try:
        _run(arguments)
    except Failure as failure:
        if arguments.format != "github":
            raise
        print(as_github(failure.diagnostics))
        return 1
    return 0


def _run(arguments: argparse.Namespace) -> None:
    rules, root = own_rules_folder(arguments)
    file = root / "surface.txt"
    if file.is_symlink():
        raise Failure(link_in_the_way(file))
    if arguments.check and not file.exists():
        advice = "run `rulebinder surface`, and commit the file"
        raise Failure(Diagnostic("surface-record", "no names have been recorded", Span(file.as_posix()), advice))
    record = read_record(file) if file.exists() else Record()
    project = compiled(rules, thorough=False)
    names = surface(project)
    guarded = record.lines.keys() | (_earlier_names(arguments, rules) - record.removed)
    gone = guarded - names
    if gone and not arguments.allow_removals:
        allow = ["rulebinder", "surface"]
        if arguments.rules:
            allow.append(str(rules))
        allow.append("--allow-removals")
        if gone - record.lines.keys():
            allow += ["--since", arguments.since]
        raise Failure(*losses(gone, project, rules, record, file, shlex.join(allow)))
    new = len(names - record.lines.keys())
    if arguments.check:
        unrecorded = f" `rulebinder surface` would record {plural(new, 'new name')}." if new else ""
        print(f"No name has gone.{unrecorded}")
        return
    write_file(file, record_text(names, gone | record.removed))
    for name in outermost(gone):
        print(printable(f"Removed the {name.kind} {name.path}"))
    print(printable(f"{file} holds {plural(len(names), 'name')}, {new:,} of them new"))


def _earlier_names(arguments: argparse.Namespace, rules: Path) -> set[Name]:
    if arguments.since is None:
        return set()
    try:
        return surface(compile_version(arguments.since, rules))
    except UnknownVersion as error:
        arguments.parser.error(printable(str(error)))
    except Failure:  # the change that mends those rules must be able to pass
        print(printable(f"The rules of {arguments.since} have errors, so only the record counts."), file=sys.stderr)
    return set()
