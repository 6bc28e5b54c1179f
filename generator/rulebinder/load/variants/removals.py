"""Reads a variant's `remove` lists: what each name stands for among the base's files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Document, Node, Path, as_text
from rulebinder.load.headings import HEADINGS, NAMED_PARTS, declared_name
from rulebinder.load.variants.blame import Change
from rulebinder.model.addresses import TOPIC_KEY

SETTINGS = "game"
"""Stands for game.yaml among the names of topics, none of which can be called so."""
_HOW = "name it as a link would: `table`, `table/row` or `topic:name`; a column is `table.column`"


@dataclass
class Removals:
    paths: dict[str, set[Path]] = field(default_factory=dict)
    """In each of the base's files, by its topic."""
    changes: list[Change] = field(default_factory=list)

    def add(self, topic: str, path: Path) -> None:
        self.paths.setdefault(topic, set()).add(path)

    def has(self, topic: str, path: Path) -> bool:
        """Whether it goes, or something that holds it."""
        return any(path[:depth] in self.paths.get(topic, ()) for depth in range(len(path) + 1))


def entries_of(topics: Mapping[str, Document]) -> dict[str, tuple[str, Node]]:
    """All that the topics declare, by name, each with its topic."""
    return {
        declared_name(key): (topic, node)
        for topic, document in topics.items()
        for heading in HEADINGS
        for key, node in document.root[heading].items()
    }


def topics_by_any_name(topics: Mapping[str, Document]) -> dict[str, str]:
    former = {node.text: topic for topic, document in topics.items() for node in document.root["formerly"]}
    return former | {topic: topic for topic in topics}


def members_by_any_id(members: Iterable[Node]) -> dict[str, Node]:
    found = {}
    for member in members:
        for id in (member.value["id"], *(member.value.get("formerly") or ())):
            found[as_text(id)] = member
    return found


def read_removals(listed: Iterable[Node], settings: Document, topics: Mapping[str, Document]) -> Removals:
    reader = _Reader(topics)
    for node in listed:
        reader.read(node)
    reader.tidy(settings)
    return reader.removals


class _Reader:
    def __init__(self, topics: Mapping[str, Document]) -> None:
        self.topics = topics
        self.entries = entries_of(topics)
        self.removals = Removals()
        self._members: dict[str, dict[str, Node]] = {}

    def read(self, node: Node) -> None:
        target = node.text.removeprefix("[[").removesuffix("]]")
        name, mark, part = target.partition("/" if "/" in target else ".")
        if target.startswith(TOPIC_KEY):
            self.topic(node, target.removeprefix(TOPIC_KEY))
        elif name not in self.entries:
            rows = [f"{owner}/{name}" for owner in self.entries if name in self.members(owner)]
            meant = rows[0] if rows else nearest(name, self.entries)
            node.error("not-in-base", f"the base has no `{name}`", f"did you mean `{meant}`?" if meant else _HOW)
        elif not mark:
            self.remove(node, *self.entries[name], name)
        else:
            self.part(node, name, part, self.members(name) if mark == "/" else self.fields(name))

    def topic(self, node: Node, name: str) -> None:
        topic = topics_by_any_name(self.topics).get(name)
        if topic is None:
            node.error("not-in-base", f"the base has no topic `{name}`", suggest(name, self.topics))
            return
        self.remove(node, topic, self.topics[topic].root, topic.rpartition("/")[2])
        for entry, (holder, gone) in self.entries.items():
            if holder == topic:
                self.remove(node, topic, gone, entry)

    def part(self, node: Node, name: str, part: str, known: Mapping[str, Node]) -> None:
        topic, entry = self.entries[name]
        if part not in known:
            node.error("not-in-base", f"the base's `{name}` has no `{part}`", suggest(part, known, _HOW))
        else:
            self.remove(node, topic, known[part], part)
            if known[part].path[2] == "columns":
                for holder in (*entry["rows"], *entry["gaps"]):
                    self.removals.add(topic, holder[part].path)

    def remove(self, node: Node, topic: str, gone: Node, name: str) -> None:
        self.removals.add(topic, gone.path)
        self.removals.changes.append(Change(node, gone.path, name, is_removal=True))

    def members(self, name: str) -> dict[str, Node]:
        if name not in self._members:
            entry = self.entries[name][1]
            self._members[name] = members_by_any_id((*entry["rows"], *entry["steps"]))
        return self._members[name]

    def fields(self, name: str) -> dict[str, Node]:
        return {key: node for part in NAMED_PARTS for key, node in self.entries[name][1][part].items()}

    def tidy(self, settings: Document) -> None:
        """Takes what is removed out of the base's lists that only arrange things, or excuse them."""
        gone = {name for name, (topic, entry) in self.entries.items() if self.removals.has(topic, entry.path)}
        for node in (*settings.root["featured"], *settings.root["screen"]):
            if node.text in gone:
                self.removals.add(SETTINGS, node.path)
        for node in settings.root["topics"]:
            if self.removals.has(node.text, ()):
                self.removals.add(SETTINGS, node.path)
        for name, (topic, entry) in self.entries.items():
            if entry["beside"].text in gone:
                self.removals.add(topic, entry["beside"].path)
            for node in (node for check in entry["checks"] for node in check["except"]):
                if self.removals.has(topic, self.members(name)[node.text].path):
                    self.removals.add(topic, node.path)
            for note in (note for holder in (entry, *entry["rows"]) for note in holder["notes"]):
                if self.removals.has(topic, entry["columns"][note["column"].text].path) and name not in gone:
                    self.removals.add(topic, note.path)
