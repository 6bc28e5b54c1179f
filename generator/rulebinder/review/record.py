"""The committed record of the surface: one name a line, sorted, so that two branches merge."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.model.games import Project
from rulebinder.review.surface import KINDS, Name, in_order, outermost

_HEADING = "# The names and addresses that programs rely on. `rulebinder surface` writes this file: do not edit it.\n"


@dataclass(frozen=True)
class Record:
    lines: Mapping[Name, int] = field(default_factory=dict)
    """The line of each name that must go on working."""
    removed: frozenset[Name] = frozenset()
    """The names that were given up on purpose."""


def read_record(file: Path) -> Record:
    lines: dict[Name, int] = {}
    removed: set[Name] = set()
    for number, line in enumerate(file.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1):
        if not line.strip() or line.startswith("#"):
            continue
        kind, _, path = " ".join(line.removeprefix("removed ").split()).partition(" ")
        if kind not in KINDS or not path:
            advice = "restore the file from git; after a merge, keep the lines of both sides and delete the markers"
            span = Span(file.as_posix(), number, 1, len(line), line)
            raise Failure(Diagnostic("surface-record", "this line names nothing", span, advice))
        if line.startswith("removed "):
            removed.add(Name(kind, path))
        else:
            lines[Name(kind, path)] = number
    return Record(lines, frozenset(removed))


def record_text(names: set[Name], removed: set[Name]) -> str:
    lines = [_HEADING]
    for name in in_order(names | removed):
        mark = "" if name in names else "removed "
        lines.append(f"{mark}{name.kind} {name.path}\n")
    return "".join(lines)


def losses(
    gone: set[Name], project: Project, rules: Path, record: Record, file: Path, allow: str
) -> Iterator[Diagnostic]:
    """Each points at the rules that held the name, if they are still there. `allow` is the command that permits it."""
    for name in outermost(gone):
        game_id, _, path = name.path.partition("/")
        game = project.games.get(game_id)
        holder = game.entries.get(path.partition("/")[0]) if game and name.kind != "page" else None
        if holder and holder.file:
            span = Span((rules / holder.file).as_posix(), holder.line)
        else:
            span = Span(file.as_posix(), record.lines.get(name, 1))
        advice = f"{name.remedy or 'put it back'}; to remove it on purpose, run `{allow}`"
        message = f"the {name.kind} `{name.path}` is gone, and programs or links may rely on it"
        yield Diagnostic("surface-removed", message, span, advice)
