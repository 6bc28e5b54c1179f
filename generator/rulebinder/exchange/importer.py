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
from rulebinder.exchange.infer.links import Targets
from rulebinder.exchange.infer.table import infer_table
from rulebinder.exchange.limits import MOST_ERRORS
from rulebinder.exchange.read.formats import open_file
from rulebinder.exchange.request import Request
from rulebinder.exchange.sheet import Grid, Sheet
from rulebinder.exchange.write.anchors import refuse_side_effects
from rulebinder.exchange.write.create import new_game, new_table, with_table
from rulebinder.exchange.write.editor import Uneditable
from rulebinder.exchange.write.grid import new_grid, with_updated_grid
from rulebinder.exchange.write.save import Snapshot, save_all
from rulebinder.exchange.write.topic_file import TopicFile, open_topic_file
from rulebinder.exchange.write.update import with_updated_table
from rulebinder.exchange.write.variant import with_changed_rows
from rulebinder.model.games import Game
from rulebinder.model.reserved import is_device_name
from rulebinder.model.tables import Table

_MOST_DESCRIBED = 20  # among more tables, a list of their columns would bury what could not be carried


@dataclass(frozen=True)
class Outcome:
    table: str
    topic_file: str
    rows: int
    changed: bool


@dataclass(frozen=True)
class _Plan:
    request: Request
    cells: Grid | Sheet
    table: Table | None
    """The one that it updates."""
    draft: Draft | GridDraft


@dataclass
class Importer:
    """Takes the tables of one file together, since they may roll on each other. All are written, or none."""

    folder: Path
    announce: Callable[[str], None] = lambda work: None
    files: dict[str, bytes] = field(default_factory=dict)
    """What is to be written, by path under the rules folder."""
    warnings: list[Diagnostic] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    """One for each table, with the remarks on it. After a failure, only the one that failed."""
    _cache: Cache = field(default_factory=Cache)
    _snapshot: Snapshot = field(init=False)

    def __post_init__(self) -> None:
        self._snapshot = Snapshot.of(self.folder)

    def add(self, request: Request, data: bytes) -> list[Outcome]:
        """Works out what importing a file would write. The request gathers remarks on the file. Raises Failure."""
        self.announce(f"Reading {request.file}")
        source = open_file(request, data)
        requests = [request.for_table(name) for name in source.names()] if request.options.all else [request]
        tables = [(self._turn_to(each), source.read(each)) for each in requests]
        # A column that points at another of the file's tables needs that one's rows.
        go_one_by_one = any(type.item.target for type in request.options.types.values())
        batches = [[table] for table in tables] if go_one_by_one else [tables]
        outcomes = [outcome for batch in batches for outcome in self._add_together(request.options.game, batch)]
        self.requests = requests
        return outcomes

    def write(self) -> None:
        """Raises Failure, and writes nothing, if one of the files has changed since this importer was made."""
        save_all(self._snapshot, self.files)

    def _turn_to(self, request: Request) -> Request:
        self.requests = [request]
        return request

    def _add_together(self, game_id: str, tables: list[tuple[Request, Grid | Sheet]]) -> list[Outcome]:
        game = self._existing_game(game_id)
        if game and game.translation:
            advice = f"import into its base, and then run `rulebinder translate {game.id}`"
            raise tables[0][0].failure("bad-translation", f"`{game.id}` is a translation", advice)
        for request, _ in tables:
            _avoid_device_name(request, game)
        targets = Targets.of(game, tables)
        plans = [self._plan(request, cells, game, targets) for request, cells in tables]
        found = {plan.request.options.table: _columns_of_rolls(plan) for plan in plans}
        if any(found[name] != targets.columns_of_rolls[name] for name in found.keys() & targets.rolled_on):
            targets = targets.corrected(found)
            plans = [self._plan(request, cells, game, targets) for request, cells in tables]
        if game is None:
            self.files[f"{game_id}/game.yaml"] = new_game(game_id, tables[0][1].about).encode()
        credited = _credit_of(game, tables[0][1])
        if len(plans) <= _MOST_DESCRIBED:
            for plan in plans:
                plan.request.remarks += _description(plan)
        outcomes = [self._lay_out(plan, game, credited) for plan in plans]
        changed = [(plan, outcome.topic_file) for plan, outcome in zip(plans, outcomes, strict=True) if outcome.changed]
        if changed:
            self._check(changed, game)
        return outcomes

    def _plan(self, request: Request, cells: Grid | Sheet, game: Game | None, targets: Targets) -> _Plan:
        options = self._turn_to(request).options
        table = game.tables.get(options.table) if game else None
        if options.grid or (table and table.grid):
            plan = _Plan(request, cells, table, infer_grid(request, cells, game, table))
        else:
            plan = _Plan(request, cells, table, infer_table(request, cells, game, table, targets))
        return _fit_for_variant(plan, table) if table and _base_with(game, table) else plan

    def _lay_out(self, plan: _Plan, game: Game | None, credited: str) -> Outcome:
        request, draft = self._turn_to(plan.request), plan.draft
        file = open_topic_file(self._snapshot, _topic_file(plan, game), self.files)
        text = _new_text(plan, game, file, credited)
        if text and text != file.text:
            self.files[file.path] = file.encoded(text)
            if len(self.files[file.path]) > limits.FILE_BYTES:
                message = f"the topic file would be past the limit of {limits.FILE_BYTES:,} bytes"
                raise request.failure("limit", message, "split the table in several, or --skip some columns")
        return Outcome(request.options.table, file.path, len(draft.rows), changed=text != file.text)

    def _check(self, changed: list[tuple[_Plan, str]], game: Game | None) -> None:
        """`changed` gives each table with the path of its topic file."""
        compilation = compile_rules(self.folder, announce=self.announce, cache=self._cache, overlay=self.files)
        if compilation.project is None:
            found = [each for each in compilation.diagnostics if each.severity == "error"][:MOST_ERRORS]
            raise Failure(
                *self._placed_in_source(found, [each for each in changed if not _base_with(game, each[0].table)])
            )
        for plan, path in changed:
            if game and plan.table:
                if isinstance(plan.draft, Draft):
                    file = open_topic_file(self._snapshot, path, {})
                    others = [other.request.options.table for other, _ in changed if other is not plan]
                    refuse_side_effects(game, compilation.project.games[game.id], plan.table, plan.draft, file, others)
                plan.request.remarks += summary.changes(plan.draft, game, plan.table)
        written = {(self.folder / path).as_posix() for path in self.files}
        self.warnings = [each for each in compilation.diagnostics if each.span.file in written]

    def _placed_in_source(self, errors: list[Diagnostic], changed: list[tuple[_Plan, str]]) -> list[Diagnostic]:
        for plan, path in changed:
            file = open_topic_file(self._snapshot, path, self.files)
            placed = placed_in_source(plan.request, errors, file.shown_path, file.text or "", plan.draft.rows)
            if placed[0] != errors[0]:
                self._turn_to(plan.request)
            errors = placed
        return errors

    def _existing_game(self, name: str) -> Game | None:
        has_rule_files = any((self.folder / name).rglob("*.[yY]*[lL]"))
        if not self.files and not has_rule_files:
            return None
        found = compile_rules(
            self.folder, announce=self.announce, thorough=False, cache=self._cache, overlay=self.files
        )
        return found.require().games.get(name)


def _description(plan: _Plan) -> list[str]:
    if isinstance(plan.draft, GridDraft):
        return summary.grid_read(plan.draft)
    return summary.new_columns(plan.draft) if plan.table else summary.new_table(plan.draft)


def _columns_of_rolls(plan: _Plan) -> int:
    if isinstance(plan.draft, GridDraft) or not plan.draft.die:
        return 0
    old = len(plan.table.range_columns) if plan.table else 0
    return old + sum(column.type.kind == "range" for column in plan.draft.new_columns)


def _credit_of(game: Game | None, first: Grid | Sheet) -> str:
    """What game.yaml says, or is about to say, of whose work the game is."""
    if game is None:
        return f"{first.about.credit}\n{first.about.licence}"
    return f"{game.credit.written}\n{game.licence.written}"


def _avoid_device_name(request: Request, game: Game | None) -> None:
    """A table's name becomes that of a file. One that the user gave, or that is in use, is theirs to change."""
    name = request.options.table
    if request.options.all and is_device_name(name) and not (game and name in game.tables):
        request.options = replace(request.options, table=f"table_{name}")
        request.remark(f"It is not called `{name}`, because Windows allows no file of that name.")


def _topic_file(plan: _Plan, game: Game | None) -> str:
    options, table = plan.request.options, plan.table
    own_topic = plan.cells.about.topic if options.all else ""
    topic = options.topic or own_topic or options.table.replace("_", "-").strip("-")
    if topic in ("game", "project") or refusal(topic, "topic"):
        topic += "-table"
    if is_device_name(topic) and not options.topic and not (game and topic in game.topics):
        topic += "-table"
    home = next((one.id for one in game.topics.values() if table.id in one.contents), "") if game and table else topic
    if table and options.topic and topic != home:
        message = f"there is already a table `{table.id}`, in {table.file or home}"
        advice = "leave out --topic to update that one, or give this one another name with --table"
        raise plan.request.failure("duplicate-name", message, advice)
    file = game.topics[home].file if game and home in game.topics else ""
    return file if file.startswith(f"{options.game}/") else f"{options.game}/{home}.yaml"  # else it is the base's


def _base_with(game: Game | None, table: Table | None) -> Game | None:
    """The game's base, if the table comes from there."""
    return game.base if game and game.base and table and table.id in game.base.tables else None


def _fit_for_variant(plan: _Plan, table: Table) -> _Plan:
    """A variant's rows keep the ids and the order that its base gives them."""
    request, draft = plan.request, plan.draft
    if isinstance(draft, GridDraft):
        advice = "write the rows that differ in the variant's file"
        raise request.failure("import-layout", "a grid of the base's cannot be imported over", advice)
    for row in draft.rows:
        if row.old_id and row.id != row.old_id:
            message = f"a variant cannot give the row `{row.old_id}` another id"
            raise request.failure("import-layout", message, "keep its id, or give it a new name too", row.line, row.id)
    places = {id: place for place, id in enumerate(table.rows)}
    rows = sorted(draft.rows, key=lambda row: places.get(row.old_id, len(places)))
    if [row.id for row in rows if row.old_id] != [row.id for row in draft.rows if row.old_id]:
        request.remark("The rows keep the order that they have in the base.")
    return replace(plan, draft=replace(draft, rows=rows))


def _new_text(plan: _Plan, game: Game | None, file: TopicFile, credited: str) -> str | None:
    options, draft, table = plan.request.options, plan.draft, plan.table
    try:
        if (base := _base_with(game, table)) and table and isinstance(draft, Draft):
            return with_changed_rows(options, draft, base, table, file.text)
        if game and table and file.text:
            if isinstance(draft, GridDraft):
                return with_updated_grid(options, draft, game, table, file.text)
            return with_updated_table(options, draft, game, table, file.text)
        lines = new_grid(options, draft) if isinstance(draft, GridDraft) else new_table(options, draft, credited)
        topic = file.path.partition("/")[2].rpartition(".")[0]
        return with_table(options, draft, lines, file, is_new_page=not game or topic not in game.topics)
    except Uneditable as error:
        text = file.text or ""
        index = text.count("\n", 0, error.node.start)
        excerpt = text.split("\n")[index]
        span = Span(file.shown_path, index + 1, 1, len(excerpt), excerpt)
        advice = "make this change in the rule file itself, or write this part out in full, one key a line"
        raise Failure(Diagnostic("import-shared", f"this cannot be updated: {error}", span, advice)) from error
