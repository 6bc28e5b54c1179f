"""A later printing is a variant in which each change says where it was announced."""

from collections.abc import Iterator, Mapping

from rulebinder.check.catalog import Catalog
from rulebinder.load.document import Document, Node
from rulebinder.load.headings import HEADINGS
from rulebinder.load.variants.overlaid import Overlaid
from rulebinder.model.addresses import TOPIC_KEY

_NO_CHANGES = ("id", "source", "notes", "examples", "formerly", "rows", "steps", *HEADINGS)
_ADVICE = "add `notes: [{kind: erratum, text: …, credit: …}]` to it, or to its table or page"


def check_printing(settings: Document, topics: Mapping[str, Document], catalog: Catalog) -> None:
    printing, extends = settings.root["printing"], settings.root["extends"]
    if printing and not extends:
        advice = "name the printing before it, as in `extends: my-game`, or delete this"
        printing.error("unknown-key", "only a variant has a `printing`", advice, key=True)
    elif printing:
        for node, name in (*_uncited_changes(topics, catalog), *_uncited_removals(settings, topics, catalog)):
            node.error(
                "uncited-change", f"this printing changes `{name}`, and cites no erratum", _ADVICE, severity="warning"
            )


def _uncited_changes(topics: Mapping[str, Document], catalog: Catalog) -> Iterator[tuple[Node, str]]:
    uncited = {topic: document.root for topic, document in topics.items() if not _cites(document.root)}
    for topic, root in uncited.items():
        if (change := _first_change(root)) is not None:
            yield change, TOPIC_KEY + topic
    for name, declaration in catalog.declarations.items():
        entry = declaration.node
        if entry.is_inherited or declaration.topic not in uncited or _cites(entry):
            continue
        if (change := _first_change(entry)) is not None:
            yield change, name
            continue
        for id, member in catalog.members.get(name, {}).items():
            if (change := _first_change(member)) is not None and not _cites(member):
                yield change, f"{name}/{id}"


def _uncited_removals(
    settings: Document, topics: Mapping[str, Document], catalog: Catalog
) -> Iterator[tuple[Node, str]]:
    for document in (settings, *topics.values()):
        if isinstance(document, Overlaid) and not _cites(document.root):
            for node in document.upper.root["remove"]:
                holder = catalog.declarations.get(node.text.replace(".", "/").partition("/")[0])
                if not (holder and _cites(holder.node)):
                    yield node, node.text


def _first_change(node: Node) -> Node | None:
    if not isinstance(node.value, dict):
        return None if node.is_inherited else node
    return next((part for key, part in node.items() if key not in _NO_CHANGES and not part.is_inherited), None)


def _cites(node: Node) -> bool:
    """What the base cites is no reason for a change."""
    if node["source"] and not node["source"].is_inherited:
        return True
    return not node["notes"].is_inherited and any(note["kind"].text == "erratum" for note in node["notes"])
