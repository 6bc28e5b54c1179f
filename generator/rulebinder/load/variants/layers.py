"""Reads all the files of a variant, and lays each over its base's."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rulebinder.diagnostics import Diagnostic, Span, nearest
from rulebinder.load.document import Document, Path
from rulebinder.load.pictures import StoredPicture
from rulebinder.load.schema import FileKind, validate
from rulebinder.load.variants.blame import Changes
from rulebinder.load.variants.merge import merge
from rulebinder.load.variants.overlaid import Overlaid
from rulebinder.load.variants.removals import SETTINGS, Removals, entries_of, read_removals, topics_by_any_name

_NOT_INHERITED: tuple[Path, ...] = (("extends",), ("printing",), ("aliases",))


@dataclass(frozen=True)
class GameDocuments:
    settings: Document
    topics: Mapping[str, Document]
    pictures: Mapping[str, StoredPicture]


def lay_over(variant: GameDocuments, base: GameDocuments, known: Collection[Diagnostic] = ()) -> GameDocuments:
    """The base is sound, and `known` are its warnings. Problems go to the report of the variant's documents."""
    layers = _Layers(variant, base, known)
    return GameDocuments(layers.settings(), layers.topics(), {**base.pictures, **variant.pictures})


class _Layers:
    def __init__(self, variant: GameDocuments, base: GameDocuments, known: Collection[Diagnostic]) -> None:
        self.variant, self.base = variant, base
        self.changes = Changes(variant.settings.root["extends"], known)
        listed = [node for one in (variant.settings, *variant.topics.values()) for node in one.root["remove"]]
        self.removals: Removals = read_removals(listed, base.settings, base.topics)
        self.changes.found += self.removals.changes
        self.kept = {topic: one for topic, one in base.topics.items() if not self.removals.has(topic, ())}
        self.entries = entries_of(self.kept)

    def settings(self) -> Document:
        removed = {*self.removals.paths.get(SETTINGS, ()), *_NOT_INHERITED}
        return self.merged(self.variant.settings, self.base.settings, removed, "game")

    def topics(self) -> dict[str, Document]:
        names = topics_by_any_name(self.kept)
        uppers: dict[str, Document] = {}
        for name, upper in self.variant.topics.items():
            topic = names.get(name, name)
            if topic != name and (topic in self.variant.topics or topic in uppers):
                message = f"the base's `{name}` is now `{topic}`, and another file is laid over that"
                upper.report.add(Diagnostic("duplicate-name", message, Span(upper.shown), "join the two files"))
            else:
                self.refuse_strays(topic, upper)
                uppers[topic] = upper
        topics: dict[str, Document] = {}
        for topic, lower in self.kept.items():
            upper = uppers.get(topic) or self.blank(topic)
            topics[topic] = self.merged(upper, lower, self.removals.paths.get(topic, ()), "topic")
        for topic, upper in uppers.items():
            if topic not in topics and self.is_new_topic(topic, upper):
                topics[topic] = self.merged(upper, self.blank(topic), (), "topic")
        return topics

    def blank(self, topic: str) -> Document:
        """Stands for a file that one of the two games does not have."""
        settings = self.variant.settings
        blank = Document(f"{settings.file.partition('/')[0]}/{topic}.yaml", settings.shown, "\n", settings.report)
        blank.format = settings.format
        return blank

    def refuse_strays(self, topic: str, upper: Document) -> None:
        """Reports changes to entries that the base has in another file."""
        for name, (_, node) in entries_of({topic: upper}).items():
            home, old = self.entries.get(name, (topic, node))
            if home != topic and not self.removals.has(home, old.path):
                advice = f"move this to a file named {home}.yaml; to replace the base's, add `remove: [{name}]`"
                message = f"the base has `{name}` in another file"
                span, base = upper.locate(node.path, key=True), old.document.locate(old.path, key=True)
                upper.report.add(Diagnostic("not-in-base", message, span, advice, base=base))
                del upper.data[node.path[0]][node.path[1]]
                upper.losses.append(node.path)

    def is_new_topic(self, topic: str, upper: Document) -> bool:
        if upper.root["title"] or upper.data is None:
            return True
        if not upper.losses and set(upper.data) - {"remove"}:
            meant = nearest(topic, self.kept)
            advice = f"did you mean to name it {meant}.yaml?" if meant else "name it as the base's file is named"
            message = f"the base has no file `{topic}.yaml`, and this one has no `title`"
            upper.root.error("not-in-base", message, f"{advice} If the page is new, give it a `title`")
        return False

    def merged(self, upper: Document, lower: Document, removed: Collection[Path], kind: FileKind) -> Document:
        document = Overlaid(upper, lower, self.changes.blame)
        found = merge(document, removed)
        if document.data is not None:
            document.data.pop("remove", None)
        self.changes.found += [change for change in found if change.path[-1:] not in (("id",), ("remove",))]
        self.changes.documents.append(document)
        if document.data is not None and (upper.data or removed):
            validate(document, kind)
        return document
