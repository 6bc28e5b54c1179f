"""Plans an import, checks the rules as they would be after it, and only then writes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder import limits
from rulebinder.check.names import refusal
from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.exchange import summary
from rulebinder.exchange.aftermath import in_the_sheet, refuse_side_effects
from rulebinder.exchange.content import Content, read_content
from rulebinder.exchange.create import new_game, with_new_table
from rulebinder.exchange.editor import Uneditable
from rulebinder.exchange.read import read_sheet
from rulebinder.exchange.request import Request
from rulebinder.exchange.target import find_target
from rulebinder.exchange.update import row_order, with_updated_table
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.output import write_file

_MOST_ERRORS = 20


@dataclass(frozen=True)
class Outcome:
    table: str
    topic_file: str
    rows: int
    changed: bool


@dataclass
class Importer:
    """Gathers the tables of one import, so that all of them are written or none."""

    folder: Path
    announce: Callable[[str], None] = lambda work: None
    files: dict[str, bytes] = field(default_factory=dict)
    """What is to be written, by path under the rules folder."""
    warnings: list[Diagnostic] = field(default_factory=list)
    _cache: Cache = field(default_factory=Cache)

    def add(self, request: Request, data: bytes) -> Outcome:
        """Works out what importing one table would write. The request gathers remarks on it. Raises Failure."""
        options = request.options
        self.announce(f"Reading {request.file}")
        sheet = read_sheet(request, data)
        game = self._existing_game(options.game)
        table = game.tables.get(options.table) if game else None
        target = find_target(self.folder, _topic_file(request, game, table), self.files)
        shown = (self.folder / target.path).as_posix()
        content = read_content(request, sheet, game, table)
        request.remarks += summary.inferences(content, is_new=table is None)
        text = _new_text(request, content, game, table, target.text, shown)
        rows = row_order(request, content, table) if table else content.entries
        if text == target.text:
            return Outcome(options.table, target.path, len(rows), changed=False)
        files = dict(self.files) if game else {f"{options.game}/game.yaml": new_game(options.game).encode()}
        files[target.path] = target.encoded(text)
        if len(files[target.path]) > limits.FILE_BYTES:
            message = f"the topic file would be past the limit of {limits.FILE_BYTES:,} bytes"
            raise request.failure("limit", message, "split the table in several, or --skip some columns")
        compilation = compile_rules(self.folder, announce=self.announce, cache=self._cache, overlay=files)
        if compilation.project is None:
            errors = [found for found in compilation.diagnostics if found.severity == "error"][:_MOST_ERRORS]
            raise Failure(*in_the_sheet(request, errors, shown, text, rows))
        if game and table:
            refuse_side_effects(game, compilation.project.games[game.id], table, rows, target, shown)
            request.remarks += summary.changes(request, content, game, table)
        self.files = files
        written = {(self.folder / path).as_posix() for path in files}
        self.warnings = [found for found in compilation.diagnostics if found.span.file in written]
        return Outcome(options.table, target.path, len(rows), changed=True)

    def write(self) -> None:
        """Each file is replaced in one step. If one fails, those before it are put back."""
        paths = {self.folder / path: content for path, content in self.files.items()}
        before = {path: path.read_bytes() if path.is_file() else None for path in paths}
        try:
            for path, content in paths.items():
                write_file(path, content)
        except BaseException:
            for path, old in before.items():
                if old is None:
                    path.unlink(missing_ok=True)
                elif path.read_bytes() != old:
                    write_file(path, old)
            raise

    def _existing_game(self, name: str) -> Game | None:
        if not self.files and not any((self.folder / name).rglob("*.[yY]*[lL]")):
            return None
        found = compile_rules(
            self.folder, announce=self.announce, thorough=False, cache=self._cache, overlay=self.files
        )
        return found.require().games.get(name)


def _topic_file(request: Request, game: Game | None, table: Table | None) -> str:
    options = request.options
    topic = options.topic or options.table.replace("_", "-").strip("-")
    if topic in ("game", "project") or refusal(topic, "topic"):
        topic += "-table"
    file = game.topics[topic].file if game and topic in game.topics else f"{options.game}/{topic}.yaml"
    if table and options.topic and file != table.file:
        message = f"there is already a table `{table.id}`, in {table.file}"
        advice = "leave out --topic to update that one, or give this one another name with --table"
        raise request.failure("duplicate-name", message, advice)
    return table.file if table else file


def _new_text(
    request: Request, content: Content, game: Game | None, table: Table | None, text: str | None, shown: str
) -> str:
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
        span = Span(shown, line + 1, 1, len(excerpt), excerpt)
        advice = "make this change in the rule file itself, or write this part out in full, one key a line"
        raise Failure(Diagnostic("import-shared", f"this cannot be updated: {error}", span, advice)) from error
