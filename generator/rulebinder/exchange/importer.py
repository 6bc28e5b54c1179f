"""Plans an import, checks the rules as they would be after it, and only then writes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulebinder import limits
from rulebinder.check.names import refusal
from rulebinder.compiler import compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.exchange import summary
from rulebinder.exchange.aftermath import in_the_sheet, refuse_side_effects
from rulebinder.exchange.content import Content, read_content
from rulebinder.exchange.create import new_game, with_new_table
from rulebinder.exchange.editor import Uneditable
from rulebinder.exchange.read import read_sheet
from rulebinder.exchange.request import Request
from rulebinder.exchange.target import Target, find_target
from rulebinder.exchange.update import row_order, with_updated_table
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.output import write_file

_MOST_ERRORS = 20


@dataclass(frozen=True)
class Plan:
    files: dict[str, bytes]
    """What is to be written, by path under the rules folder. Empty if nothing changes."""
    topic_file: str
    rows: int
    warnings: Sequence[Diagnostic] = ()


def plan_import(
    request: Request, data: bytes, folder: Path, announce: Callable[[str], None] = lambda work: None
) -> Plan:
    """What importing `data` would write. The request gathers remarks on it. Raises Failure."""
    options = request.options
    announce(f"Reading {request.file}")
    sheet = read_sheet(request, data)
    game = _existing_game(folder, options.game, announce)
    table = game.tables.get(options.table) if game else None
    target = find_target(folder, table.file if table else _topic_file(request, game))
    content = read_content(request, sheet, game, table)
    request.remarks += summary.inferences(content, is_new=table is None)
    text = _new_text(request, content, game, table, target, folder)
    rows = row_order(request, content, table) if table else content.entries
    if text == target.text:
        return Plan({}, target.path, len(rows))
    files = {} if game else {f"{options.game}/game.yaml": new_game(options.game).encode()}
    files[target.path] = target.encoded(text)
    if len(files[target.path]) > limits.FILE_BYTES:
        message = f"the topic file would be past the limit of {limits.FILE_BYTES:,} bytes"
        raise request.failure("limit", message, "split the table in several, or --skip some columns")
    compilation = compile_rules(folder, announce=announce, overlay=files)
    shown = (folder / target.path).as_posix()
    try:
        project = compilation.require()
    except Failure as failure:
        errors = [found for found in failure.diagnostics if found.severity == "error"][:_MOST_ERRORS]
        raise Failure(*in_the_sheet(request, errors, shown, text, rows)) from failure
    if game and table:
        refuse_side_effects(game, project.games[game.id], table, rows, target, shown)
        request.remarks += summary.changes(request, content, game, table)
    return Plan(files, target.path, len(rows), [found for found in compilation.diagnostics if found.span.file == shown])


def carry_out(plan: Plan, folder: Path) -> None:
    """Each file is replaced in one step. If one fails, a game that was begun for it is taken away again."""
    new = [folder / path for path in plan.files if not (folder / path).exists()]
    try:
        for path, content in plan.files.items():
            write_file(folder / path, content)
    except BaseException:
        for file in filter(Path.is_file, new):
            file.unlink()
        raise


def _existing_game(folder: Path, name: str, announce: Callable[[str], None]) -> Game | None:
    if not (folder / name).is_dir() or not any((folder / name).rglob("*.[yY]*[lL]")):
        return None
    return compile_rules(folder, announce=announce, thorough=False).require().games[name]


def _topic_file(request: Request, game: Game | None) -> str:
    options = request.options
    topic = options.topic or options.table.replace("_", "-").strip("-")
    if topic in ("game", "project") or refusal(topic, "topic"):
        topic += "-table"
    return game.topics[topic].file if game and topic in game.topics else f"{options.game}/{topic}.yaml"


def _new_text(
    request: Request, content: Content, game: Game | None, table: Table | None, target: Target, folder: Path
) -> str:
    text = target.text
    try:
        if not (game and table and text):
            return with_new_table(request, content, text)
        rows = row_order(request, content, table)
        is_same = [(row.id, row.was) for row in rows if not row.values] == [(key, key) for key in table.rows]
        same_head = request.options.title in ("", table.title) and content.die == table.die and not content.new_columns
        if is_same and len(rows) == len(table.rows) and same_head:
            return text
        return with_updated_table(request, content, game, table, text)
    except Uneditable as error:
        line = (text or "").count("\n", 0, error.node.start)
        excerpt = (text or "").split("\n")[line]
        span = Span((folder / target.path).as_posix(), line + 1, 1, len(excerpt), excerpt)
        advice = "make this change in the rule file itself, or write this part out in full, one key a line"
        raise Failure(Diagnostic("import-shared", f"this cannot be updated: {error}", span, advice)) from error
