"""Checks one game's files, and builds as much of its model as their errors allow."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from rulebinder.check.arrangements import check_entry_addresses, read_added_to
from rulebinder.check.backlinks import Backlinks
from rulebinder.check.catalog import Catalog, Declaration
from rulebinder.check.completion import complete_calculator, complete_table
from rulebinder.check.entries import Holder, read_entry, read_label, read_notes, read_source
from rulebinder.check.names import Role, problem, problem_on_windows
from rulebinder.check.printed.amounts import read_units
from rulebinder.check.printings import check_printing
from rulebinder.check.procedures import read_procedure
from rulebinder.check.prose import read_prose
from rulebinder.check.table_loops import check_table_rolls
from rulebinder.check.tables import read_table
from rulebinder.check.world import World
from rulebinder.diagnostics import Diagnostic, Span, suggest
from rulebinder.diagnostics.report import Report
from rulebinder.formula import AlreadyReported
from rulebinder.load.document import Document, Node
from rulebinder.load.variants.layers import GameDocuments
from rulebinder.model import addresses
from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry
from rulebinder.model.games import Game, Topic
from rulebinder.model.languages import Language
from rulebinder.model.procedures import Procedure
from rulebinder.model.shared import Function
from rulebinder.model.tables import Table

_FEATURED_BY_DEFAULT = 4


@dataclass(frozen=True)
class CheckedGame:
    """A game whose derived cells and presets are still to be worked out."""

    game: Game
    sound: frozenset[str]
    """The tables and calculators that have no error of their own."""
    derived: tuple[tuple[str, str], ...]
    """Each derived column's table and name, in an order in which they can be worked out."""
    table_steps: int
    settings: Node
    nodes: Mapping[str, Node]
    members: Mapping[str, Mapping[str, Node]]


def check_game(id: str, read: GameDocuments, report: Report, base: Game | None, base_ships: bool) -> CheckedGame:
    """A variant's documents have been laid over those of its `base`."""
    settings, documents, pictures = read.settings, read.topics, read.pictures
    root = settings.root
    _check_file_names(id, settings, documents, report)
    documents = _in_order(root["topics"], documents)
    catalog = Catalog(id, documents, pictures, report)
    catalog.units = read_units(root["units"])
    work = read_label(root["source"]["title"]) or (_first_title(base) if base else read_label(root["title"]))
    source = read_source(root["source"], Holder("", None, work))
    topics = _read_topics(documents, Holder("", source, work), catalog)
    holders = {name: Holder(topic.page, topic.source, work) for name, topic in topics.items()}
    contents = _Contents(catalog, holders)
    check_entry_addresses(topics, contents.tables, catalog)
    entries = _entries(topics, contents.tables, contents.calculators, contents.procedures)
    featured = [catalog.find("calculator", node) for node in root["featured"]]
    game = Game(
        id=id,
        format=settings.format,
        title=read_label(root["title"]),
        text=read_prose(root["text"], catalog, owner=""),
        credit=read_prose(root["credit"], catalog),
        licence=read_prose(root["licence"], catalog),
        aliases=tuple(map(read_label, root["aliases"])),
        source=source,
        notes=read_notes(root["notes"], catalog),
        accent=root["accent"].text.lower(),
        featured=_each_once(featured if root["featured"] else list(contents.calculators)[:_FEATURED_BY_DEFAULT]),
        screen=_each_once(_screen_item(node, catalog) for node in root["screen"]),
        added_to=read_added_to(root["added_to"], lambda phrases: tuple(map(_words_after_bonus, phrases))),
        units=catalog.units,
        file=settings.file,
        base=base,
        base_ships=base_ships,
        printing=read_label(root["printing"]),
        language=Language(tag=root["language"].text or "en", terms=base.language.terms if base else {}),
        translation=None,
        topics=topics,
        tables=contents.tables,
        calculators=contents.calculators,
        procedures=contents.procedures,
        constants=contents.world.constants,
        functions=contents.functions,
        entries=entries,
        pictures=catalog.pictures,
        backlinks=Backlinks(entries),
    )
    check_printing(settings, documents, catalog)
    world, nodes = contents.world, {name: one.node for name, one in catalog.declarations.items()}
    sound = frozenset({*game.tables, *game.calculators} - contents.unsound)
    return CheckedGame(game, sound, tuple(world.derived), world.table_steps, root, nodes, catalog.members)


def _words_after_bonus(node: Node) -> str:
    words = read_label(node)
    if words[:1] in "+-−0123456789" or "_" in words:
        node.error("bad-value", "these are the words that follow a bonus in a text", "for `+4 to hit`, write `to hit`")
    return words


def _first_title(game: Game) -> str:
    """A page that a base cites is one of its own book, whatever its variants are called."""
    return _first_title(game.base) if game.base else game.title


def with_contents(game: Game, tables: Mapping[str, Table], calculators: Mapping[str, Calculator]) -> Game:
    entries = _entries(game.topics, tables, calculators, game.procedures)
    return replace(game, tables=tables, calculators=calculators, entries=entries)


class _Contents:
    """Reads a game's tables, calculators and procedures, noting which of them have errors."""

    def __init__(self, catalog: Catalog, holders: Mapping[str, Holder]) -> None:
        self.catalog = catalog
        self.unsound: set[str] = set()
        self.tables: dict[str, Table] = {}
        self.calculators: dict[str, Calculator] = {}
        self.procedures: dict[str, Procedure] = {}
        self._faults = catalog.faults()
        declared = [one for one in catalog.declarations.values() if one.node and one.name in catalog.titles]
        for one in declared:
            if one.kind == "table":
                self.tables[one.name] = read_table(one, holders[one.topic], catalog)
            elif one.kind == "procedure":
                self.procedures[one.name] = read_procedure(one, holders[one.topic], catalog)
            self._blame(one)
        check_table_rolls({name: one for name, one in self.tables.items() if name not in self.unsound}, catalog)
        self.world = World(catalog, dict(self.tables), holders)
        self._faults = catalog.faults()  # a faulty constant harms only what uses it
        for one in declared:
            if one.kind == "table":
                self.tables[one.name] = complete_table(self.tables[one.name], one.node, self.world)
                if len(self.tables[one.name].columns) < len(one.node["columns"].value or ()):
                    self.unsound.add(one.name)
            with suppress(AlreadyReported):
                if calculator := self.world.calculator(one.name):
                    self.calculators[one.name] = complete_calculator(calculator, one.node, self.world)
            self._blame(one)
        self.functions: dict[str, Function] = {}
        for name in catalog.names("function"):
            with suppress(AlreadyReported):
                if function := self.world.function(name):
                    self.functions[name] = function

    def _blame(self, declaration: Declaration) -> None:
        faults, self._faults = self._faults, self.catalog.faults()
        whole = declaration.kind == "calculator" or self.catalog.is_whole(declaration.name)
        if faults != self._faults or not whole or not declaration.well_named or declaration.node.is_damaged:
            self.unsound.add(declaration.name)


def _check_file_names(id: str, settings: Document, documents: Mapping[str, Document], report: Report) -> None:
    named: list[tuple[Document, str, Role]] = [(settings, id, "game")]
    named += [(document, name, "topic") for name, document in documents.items()]
    for document, name, role in named:
        error = problem(name, role)
        if found := error or problem_on_windows(name, role):
            advice = f"rename the {'folder' if role == 'game' else 'file'}: {found.help}"
            report.add(
                Diagnostic(found.code, found.message, Span(document.shown), advice, "error" if error else "warning")
            )


def _in_order(listed: Node, documents: Mapping[str, Document]) -> dict[str, Document]:
    for node in listed:
        if node.text not in documents:
            nested = next((name for name in documents if name.endswith(f"/{node.text}")), node.text)
            advice = suggest(nested, documents, "remove it")
            node.error("unknown-name", f"there is no topic `{node.text}`", advice)
    return {
        name: documents[name] for name in (*(node.text for node in listed), *sorted(documents)) if name in documents
    }


def _read_topics(documents: Mapping[str, Document], holder: Holder, catalog: Catalog) -> dict[str, Topic]:
    topics, taken = {}, set(documents)
    for name, document in documents.items():
        if not (root := document.root):
            continue
        for node in root["formerly"]:
            if found := problem(node.text, "topic"):
                node.error(*found)
            elif node.text in taken:
                node.error("duplicate-name", f"another page has the address `{node.text}`", "remove it from `formerly`")
            elif found := problem_on_windows(node.text, "topic"):
                node.error(found.code, found.message, "remove it once no link leads there", severity="warning")
            taken.add(node.text)
        entry = read_entry(
            f"topic:{name}", root, replace(holder, page=addresses.topic_page(catalog.game, name)), catalog
        )
        topics[name] = Topic(
            **entry, contents=tuple(catalog.contents[name]), formerly=tuple(node.text for node in root["formerly"])
        )
    return topics


def _entries(
    topics: Mapping[str, Topic],
    tables: Mapping[str, Table],
    calculators: Mapping[str, Calculator],
    procedures: Mapping[str, Procedure],
) -> dict[str, Entry]:
    entries: list[Entry] = []
    for topic in topics.values():
        entries.append(topic)
        for name in topic.contents:
            if table := tables.get(name):
                entries += [table, *table.rows.values()]
            elif procedure := procedures.get(name):
                entries += [procedure, *procedure.steps.values()]
            elif name in calculators:
                entries.append(calculators[name])
    return {entry.key: entry for entry in entries}


def _screen_item(node: Node, catalog: Catalog) -> str | None:
    shown = [name for names in catalog.contents.values() for name in names]
    if node.text in shown:
        return node.text
    if not catalog.may_be_declared(node.text):
        message = f"there is no table, calculator or procedure `{node.text}`"
        node.error("unknown-name", message, suggest(node.text, shown))
    return None


def _each_once(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))
