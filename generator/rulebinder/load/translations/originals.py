"""Finds all the words in a game's files that a translator may change, with the place of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rulebinder.load.document import Node
from rulebinder.load.variants.layers import GameDocuments
from rulebinder.load.variants.removals import SETTINGS
from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.entries import usual_label
from rulebinder.model.games import Game
from rulebinder.model.languages import Original
from rulebinder.model.wordings import compared_texts, shown_terms

_CALCULATOR_PARTS = ("inputs", "rolls", "values", "outputs")


@dataclass(frozen=True)
class Place:
    original: Original
    topic: str
    """Or `SETTINGS`."""
    node: Node | None
    """It may be a `label` that is not written. None for a term, which is changed only where it is shown."""


@dataclass(frozen=True)
class _Finder:
    """Stands at one entry, column or input."""

    topic: str
    context: str
    about: str
    holder: Node

    def within(self, node: Node, context: str, title: str) -> "_Finder":
        return _Finder(self.topic, context, " › ".join(filter(None, (self.about, title))), node)

    def words(
        self, node: Node, key: str, kind: Literal["name", "prose", "message"], usual: str = ""
    ) -> Iterator[Place]:
        text = usual if not node or isinstance(node.value, dict | list) else node.text
        if any(map(str.isalpha, text)) and (node.is_inherited or usual):
            about = f"{self.about}: {key.split('.')[0].replace('_', ' ')}"
            original = Original(f"{self.context}.{key}", text, kind, about, self.holder.file, self.holder.line)
            yield Place(original, self.topic, node)

    def entry(self, name_key: str) -> Iterator[Place]:
        yield from self.words(self.holder[name_key], name_key, "name")
        yield from self.words(self.holder["text"], "text", "prose")
        yield from self.listed("notes", "text", "prose")

    def listed(self, key: str, part: str, kind: Literal["name", "prose", "message"]) -> Iterator[Place]:
        for number, item in enumerate(self.holder[key], 1):
            yield from self.words(item[part], f"{key}.{number}", kind)

    def field(self, name: str, node: Node) -> Iterator[Place]:
        """A column, constant, input, roll, value or output."""
        usual = usual_label(name)
        own = self.within(node, f"{self.context}.{name}", node["label"].text or usual)
        own = own if isinstance(node.value, dict) else replace(own, holder=self.holder)
        yield from own.words(node["label"], "label", "name", usual)
        yield from own.words(node["text"], "text", "prose")
        yield from own.words(node["empty"], "empty", "name")
        yield from own.words(node["backlink"], "backlink", "name")
        yield from self.words(node["group"], f"group.{node['group'].text}", "name")  # the fields of a group share it


def places_in(documents: GameDocuments, base: Game) -> Iterator[Place]:
    """`documents` are those of a translation, laid over those of its `base`."""
    root, fixed = documents.settings.root, compared_texts(base)
    game = _Finder(SETTINGS, "game.yaml", base.title, root)
    yield from game.entry("title")
    for key in ("credit", "licence"):
        yield from game.words(root[key], key, "prose")
    for topic, document in documents.topics.items():
        root = document.root
        page = _Finder(topic, TOPIC_KEY + topic, root["title"].text, root)
        yield from page.entry("title")
        for name, node in root["constants"].items():
            yield from page.field(name, node)
        for name, node in root["tables"].items():
            yield from _table(page.within(node, name, node["title"].text), base, fixed)
        for name, node in root["calculators"].items():
            yield from _calculator(page.within(node, name, node["title"].text))
        for name, node in root["procedures"].items():
            yield from _procedure(page.within(node, name, node["title"].text))
    for text, entry in shown_terms(base).items():
        about = f"{entry.title}: an option, a unit or a result, wherever it is shown"
        yield Place(Original(f"term:{text}", text, "term", about, entry.file, entry.line), SETTINGS, None)


def _table(at: _Finder, base: Game, fixed: set[tuple[str, str]]) -> Iterator[Place]:
    node, table = at.holder, base.tables[at.context]
    yield from at.entry("title")
    labels: Mapping[str, Node] = {
        "name_label": node["name_label"],
        "text_label": node["text_label"],
        "matrix": node["matrix"]["title"],
        "modifier": node["modifier"]["label"],
        "down": node["grid"]["down"],
        "across": node["grid"]["across"],
        **{f"sections.{option}": title for option, title in node["sections"]["titles"].items()},
    }
    for key, label in labels.items():
        yield from at.words(label, key, "name")
    yield from at.listed("gaps", "text", "prose")
    for name, column in node["columns"].items():
        yield from at.field(name, column)
    worded = [name for name, column in table.columns.items() if column.type.item.kind in ("text", "reference")]
    for row in node["rows"]:
        own = at.within(row, f"{table.id}/{row['id'].text}", row["name"].text)
        places = [
            *own.entry("name"),
            *(place for name in worded for place in _cell(own, row[name], name, base, table.id)),
        ]
        yield from (place for place in places if place.node is None or (table.id, place.node.path[4]) not in fixed)
    for name in worded:
        if (table.id, name) not in fixed:
            yield from _cell(at, node["columns"][name]["default"], f"{name}.default", base, table.id)


def _cell(at: _Finder, cell: Node, key: str, base: Game, table: str) -> Iterator[Place]:
    is_text = base.tables[table].columns[key.split(".")[0]].type.item.kind == "text"
    is_list = isinstance(cell.value, list)
    for number, item in enumerate(cell if is_list else [cell], 1):
        own_key = f"{key}.{number}" if is_list else key
        if is_text:
            yield from at.words(item, own_key, "prose")
            continue
        yield from at.words(item["name"], f"{own_key}.name", "name")
        given = item["with"]
        for place, parameter in enumerate(given if isinstance(given.value, list) else [given], 1):
            yield from at.words(parameter, f"{own_key}.with.{place}", "prose")


def _calculator(at: _Finder) -> Iterator[Place]:
    node = at.holder
    yield from at.entry("title")
    for part in _CALCULATOR_PARTS:
        for name, field in node[part].items():
            yield from at.field(name, field)
    yield from at.listed("requires", "message", "message")
    yield from at.listed("warnings", "message", "message")
    yield from at.listed("examples", "title", "name")
    yield from at.words(node["sheet"]["noun"], "sheet", "name")
    log = node["sheet"]["log"]
    for kind, line in log.items() if isinstance(log.value, dict) else [("line", log)]:
        yield from at.words(line, f"log.{kind}", "message")


def _procedure(at: _Finder) -> Iterator[Place]:
    yield from at.entry("title")
    for step in at.holder["steps"]:
        own = at.within(step, f"{at.context}/{step['id'].text}", step["name"].text)
        yield from own.entry("name")
        yield from own.listed("branches", "label", "name")
