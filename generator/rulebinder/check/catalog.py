"""Everything that a game declares, gathered before anything is resolved, so that files may come in any order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rulebinder.check.names import check_name, respelt
from rulebinder.check.printed.grids import expand_grid
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.diagnostics.report import Report
from rulebinder.load.document import Document, Node, Path, as_text
from rulebinder.load.headings import declared_name
from rulebinder.load.pictures import StoredPicture
from rulebinder.model.entries import Unit
from rulebinder.model.pictures import PictureFile

Kind = Literal["table", "calculator", "procedure", "constant", "function"]
_ENTRIES: dict[str, Kind] = {"tables": "table", "calculators": "calculator", "procedures": "procedure"}
_SECTIONS: dict[str, Kind] = _ENTRIES | {"constants": "constant", "functions": "function"}
_SHORT_TITLE = 60  # the limits on values and bytes bound the repeats of these


@dataclass(frozen=True)
class Declaration:
    kind: Kind
    name: str
    topic: str
    node: Node
    """Its value is None if it broke the schema."""
    well_named: bool


def _may_hold_names(loss: Path) -> bool:
    return len(loss) < 4 and loss[-1:] not in (("source",), ("notes",), ("aliases",))


def _count_members(node: Node) -> int:
    """How many rows or steps the file has for it."""
    return len(node["rows"].value or node["steps"].value or ())


class Catalog:
    def __init__(
        self,
        game: str,
        topics: Mapping[str, Document],
        pictures: Mapping[str, StoredPicture],
        report: Report,
    ) -> None:
        self.game = game
        self.report = report
        self.declarations: dict[str, Declaration] = {}
        self.contents: dict[str, list[str]] = {topic: [] for topic in topics}
        """The tables, calculators and procedures that each topic declares."""
        self.titles: dict[str, str] = {}
        """By the key that a link uses."""
        self.members: dict[str, dict[str, Node]] = {}
        """The rows of each table and the steps of each procedure, by id."""
        self.stored_pictures = pictures
        self.pictures: dict[str, PictureFile] = {}
        """Those that a text has shown so far."""
        self.units: Mapping[str, tuple[Unit, ...]] = {}
        """The game's sets of mixed units."""
        self.broken_links = 0
        self.misnamed: set[str] = set()
        """What names that were refused for their capitals or marks were meant to be."""
        self._documents = list(topics.values())
        for topic, document in topics.items():
            self.titles[f"topic:{topic}"] = document.root["title"].text
            for section, entries in document.root.items():
                if section in _SECTIONS:
                    for key, node in entries.items():
                        name = declared_name(key) if section == "functions" else key
                        self._declare(_SECTIONS[section], name, topic, node)

    def _declare(self, kind: Kind, name: str, topic: str, node: Node) -> None:
        if first := self.declarations.get(name):
            message = f"`{name}` already names a {first.kind}, at {first.node.place}"
            advice = "rename one: all that a game's topics declare shares one set of names"
            node.error("duplicate-name", message, advice, key=True)
            return
        if not node and not node.is_damaged:
            advice = "indent its keys below it" if kind in _ENTRIES.values() else "write it after the colon"
            node.error("bad-value", f"the {kind} `{name}` is empty", advice, key=True)
        if kind == "table" and node["grid"]:
            node = expand_grid(node)
        self.declarations[name] = Declaration(kind, name, topic, node, check_name(node, kind, name))
        if not self.declarations[name].well_named:
            self.misnamed.add(respelt(name))
        node.spend(Meter.NAMES, 1)
        if kind not in _ENTRIES.values():
            return
        node.spend(Meter.ROWS, _count_members(node))
        self.contents[topic].append(name)
        self.titles[name] = node["title"].text
        if kind != "calculator":
            self.members[name] = self._members(name, node["rows" if kind == "table" else "steps"])

    def _members(self, owner: str, nodes: Node) -> dict[str, Node]:
        members: dict[str, Node] = {}
        for node in nodes:
            id = as_text(node.value["id"])
            if id in members:
                message = f"`{owner}` already has the id `{id}`, on line {members[id].line}"
                node["id"].error("duplicate-id", message, "give each its own id")
            else:
                members[id] = node
                self.titles[f"{owner}/{id}"] = as_text(node.value["name"]).strip()
        return members

    def names(self, kind: Kind) -> Sequence[str]:
        return self._names[kind]

    @cached_property
    def _names(self) -> dict[Kind, list[str]]:
        return {
            kind: [one.name for one in self.declarations.values() if one.kind == kind] for kind in _SECTIONS.values()
        }

    def is_a(self, kind: Kind, name: str) -> bool:
        return name in self.declarations and self.declarations[name].kind == kind

    @cached_property
    def _unread_names(self) -> set[str]:
        texts = [document.text for document in self._documents if any(map(_may_hold_names, document.losses))]
        keys = {key for text in texts for key in re.findall(r"(?<![\w-])([\w-]+)(?:\([\w, ]{0,200}\))?[\"']?:", text)}
        return keys | {id for text in texts for id in re.findall(r"\bid[\"']?:\s*[\"']?([\w-]+)", text)}

    def may_be_declared(self, name: str) -> bool:
        """Whether the name seems to be declared in a part of a file that could not be read."""
        return name in self.misnamed or name in self._unread_names or not all(one.text for one in self._documents)

    def is_whole(self, name: str) -> bool:
        """Whether every row or step of a table or procedure could be read."""
        written = _count_members(self.declarations[name].node)
        return written > 0 and len(self.members[name]) == written

    def quote_title(self, key: str, node: Node) -> str:
        """The title of an entry, for `node` to repeat."""
        title = self.titles[key]
        if len(title) > _SHORT_TITLE:
            node.spend(Meter.CHARACTERS, len(title))
        return title

    def faults(self) -> int:
        """How many errors so far could stop something from running."""
        return self.report.errors - self.broken_links

    def find(self, kind: Kind, node: Node) -> str | None:
        """The name that `node` holds, if the game has it."""
        name = node.text
        if self.is_a(kind, name):
            return name
        if not self.may_be_declared(name):
            node.error("unknown-name", f"there is no {kind} `{name}`", suggest(name, self.names(kind)))
        return None

    def find_member(self, owner: str, node: Node) -> str | None:
        """The id that `node` holds, if the table or procedure has it."""
        id, members = node.text, self.members[owner]
        if id in members:
            return id
        if self.is_whole(owner) and not (self.declarations[owner].node.is_damaged and id in self._unread_names):
            noun = "row" if self.is_a("table", owner) else "step"
            node.error("unknown-id", f"`{owner}` has no {noun} `{id}`", suggest(id, members))
        return None
