"""Where each value of a rule file starts and ends, so that one can be changed and the rest left alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml.events import AliasEvent, CollectionEndEvent, MappingStartEvent, NodeEvent, ScalarEvent

from rulebinder.load.events import build_from_events


@dataclass(eq=False)
class Node:
    kind: Literal["scalar", "alias", "mapping", "sequence"]
    start: int
    end: int
    anchored: bool = False
    value: str = ""
    flow: bool = False
    """Whether it is written in brackets or braces."""
    children: list["Node"] = field(default_factory=list)
    """A sequence's items, or a mapping's keys and values in turn."""

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True)) if self.kind == "mapping" else []

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if name.value == key), None)

    @property
    def has_anchor_within(self) -> bool:
        return any(node.anchored for node in self.walk())

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(text: str) -> Node:
    """The text must have passed the loader, which enforces the limits."""

    def document(next_event: Callable[[], Any]) -> Node:
        while True:
            event = next_event()
            if isinstance(event, NodeEvent):
                node = _node(text, event, next_event)
                if node.kind == "mapping":
                    return node

    return build_from_events(text, document)


def _node(text: str, event: Any, next_event: Callable[[], Any]) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, AliasEvent):
        return Node("alias", start, end)
    anchored = event.anchor is not None
    if isinstance(event, ScalarEvent):
        return Node("scalar", start, start + len(text[start:end].rstrip(" \n")), anchored, event.value)
    kind: Literal["mapping", "sequence"] = "mapping" if isinstance(event, MappingStartEvent) else "sequence"
    node = Node(kind, start, end, anchored, flow=bool(event.flow_style))
    while not isinstance(event := next_event(), CollectionEndEvent):
        child = _node(text, event, next_event)
        if child.start == child.end and node.children:  # no value: the two parsers disagree on where that is
            key_end = node.children[-1].end
            colon = text.find(":", key_end, child.start + 1)
            child.start = child.end = key_end if colon < 0 else colon + 1
        node.children.append(child)
    node.end = event.end_mark.index if node.flow else node.children[-1].end
    return node
