"""Plans an import, checks the rules as they would be after it, and only then writes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulebinder import limits
from rulebinder.check.names import refusal
from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.exchange import summary
from rulebinder.exchange.draft import Draft, GridDraft
from rulebinder.exchange.error_places import placed_in_source
from rulebinder.exchange.infer.grid import infer_grid
from rulebinder.exchange.infer.table import infer_table
from rulebinder.exchange.limits import MOST_ERRORS
from rulebinder.exchange.read.formats import read_file
from rulebinder.exchange.request import Options, Request
from rulebinder.exchange.write.anchors import refuse_side_effects
from rulebinder.exchange.write.create import new_game, with_new_table
from rulebinder.exchange.write.editor import Uneditable
from rulebinder.exchange.write.grid import with_new_grid, with_updated_grid
from rulebinder.exchange.write.save import Snapshot, save_all
from rulebinder.exchange.write.topic_file import TopicFile, open_topic_file
from rulebinder.exchange.write.update import with_updated_table
from rulebinder.model.games import Game
from rulebinder.model.reserved import is_device_name
from rulebinder.model.tables import Table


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
    _snapshot: Snapshot = field(init=False)

    def __post_init__(self) -> None:
        self._snapshot = Snapshot.of(self.folder)

    def add(self, request: Request, data: bytes) -> Outcome:
        """Works out what importing one table would write. The request gathers remarks on it. Raises Failure."""
        self.announce(f"Reading {request.file}")
        cells = read_file(request, data)
        game = self._existing_game(request.options.game)
        _avoid_device_name(request, game)
        options = request.options
        table = game.tables.get(options.table) if game else None
        file = open_topic_file(self._snapshot, _topic_file(request, game, table), self.files)
        draft: Draft | GridDraft
        if options.grid or (table and table.grid):
            draft = infer_grid(request, cells, game, table)
            request.remarks += summary.grid_read(draft)
        else:
            draft = infer_table(request, cells, game, table)
            request.remarks += summary.new_columns(draft) if table else summary.new_table(draft)
        text = _new_text(options, draft, game, table, file)
        if text == file.text:
            return Outcome(options.table, file.path, len(draft.rows), changed=False)
        files = dict(self.files)
        if game is None:
            files[f"{options.game}/game.yaml"] = new_game(options.game).encode()
        files[file.path] = file.encoded(text)
        if len(files[file.path]) > limits.FILE_BYTES:
            message = f"the topic file would be past the limit of {limits.FILE_BYTES:,} bytes"
            raise request.failure("limit", message, "split the table in several, or --skip some columns")
        compilation = compile_rules(self.folder, announce=self.announce, cache=self._cache, overlay=files)
        if compilation.project is None:
            errors = [found for found in compilation.diagnostics if found.severity == "error"][:MOST_ERRORS]
            raise Failure(*placed_in_source(request, errors, file.shown_path, text, draft.rows))
        if game and table:
            if isinstance(draft, Draft):
                refuse_side_effects(game, compilation.project.games[game.id], table, draft, file)
            request.remarks += summary.changes(draft, game, table)
        self.files = files
        written = {(self.folder / path).as_posix() for path in files}
        self.warnings = [found for found in compilation.diagnostics if found.span.file in written]
        return Outcome(options.table, file.path, len(draft.rows), changed=True)

    def write(self) -> None:
        """Raises Failure, and writes nothing, if one of the files has changed since this importer was made."""
        save_all(self._snapshot, self.files)

    def _existing_game(self, name: str) -> Game | None:
        has_rule_files = any((self.folder / name).rglob("*.[yY]*[lL]"))
        if not self.files and not has_rule_files:
            return None
        found = compile_rules(
            self.folder, announce=self.announce, thorough=False, cache=self._cache, overlay=self.files
        )
        return found.require().games.get(name)


def _avoid_device_name(request: Request, game: Game | None) -> None:
    """A table's name becomes that of a file. One that the user gave, or that is in use, is theirs to change."""
    name = request.options.table
    if request.options.all and is_device_name(name) and not (game and name in game.tables):
        request.options = replace(request.options, table=f"table_{name}")
        request.remark(f"It is not called `{name}`, because Windows allows no file of that name.")


def _topic_file(request: Request, game: Game | None, table: Table | None) -> str:
    options = request.options
    topic = options.topic or options.table.replace("_", "-").strip("-")
    if topic in ("game", "project") or refusal(topic, "topic"):
        topic += "-table"
    if is_device_name(topic) and not options.topic and not (game and topic in game.topics):
        topic += "-table"
    file = game.topics[topic].file if game and topic in game.topics else f"{options.game}/{topic}.yaml"
    if table and options.topic and file != table.file:
        message = f"there is already a table `{table.id}`, in {table.file}"
        advice = "leave out --topic to update that one, or give this one another name with --table"
        raise request.failure("duplicate-name", message, advice)
    return table.file if table else file


def _new_text(
    options: Options, draft: Draft | GridDraft, game: Game | None, table: Table | None, file: TopicFile
) -> str:
    try:
        if isinstance(draft, GridDraft):
            if game and table and file.text:
                return with_updated_grid(options, draft, game, table, file.text)
            return with_new_grid(options, draft, file.text)
        if game and table and file.text:
            return with_updated_table(options, draft, game, table, file.text)
        return with_new_table(options, draft, file.text)
    except Uneditable as error:
        text = file.text or ""
        index = text.count("\n", 0, error.node.start)
        excerpt = text.split("\n")[index]
        span = Span(file.shown_path, index + 1, 1, len(excerpt), excerpt)
        advice = "make this change in the rule file itself, or write this part out in full, one key a line"
        raise Failure(Diagnostic("import-shared", f"this cannot be updated: {error}", span, advice)) from error
