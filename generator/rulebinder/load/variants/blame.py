"""Finds which of a variant's changes broke something that its base states.

The base is sound, so the fault lies with a change. Which one is a guess, from what the message names, from how near
each change is, and from what the broken entry names in turn.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from rulebinder.diagnostics import Diagnostic
from rulebinder.load.document import Document, Node, Path, as_text
from rulebinder.load.headings import HEADINGS, declared_name
from rulebinder.load.variants.overlaid import Overlaid

_WORDING = frozenset({"title", "name", "text", "label", "aliases", "source", "notes", "examples"})
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_FAR = 1_000


@dataclass(frozen=True)
class Change:
    node: Node
    """Where the variant's file states it."""
    path: Path
    """Of what it changes, in the merged file; for a removal, in the base's."""
    name: str
    """What a message would call the value that it gives, or the thing that it removes."""
    is_removal: bool = False

    @property
    def entry(self) -> str:
        return _entry_at(self.path)


class Changes:
    def __init__(self, extends: Node, known: Collection[Diagnostic]) -> None:
        """`known` are the warnings of the bases."""
        self.extends = extends
        self.found: list[Change] = []
        self.documents: list[Document] = []
        self._known = {(one.code, one.base or one.span) for one in known} | {(one.code, one.span) for one in known}

    def blame(self, document: Overlaid, path: Path, problem: Diagnostic) -> Diagnostic | None:
        if problem.severity == "warning" and (problem.code, problem.span) in self._known:
            return None
        change = self._likeliest(path, problem.message)
        node = change.node if change else self.extends
        advice = problem.help
        if change and change.is_removal and change.name in _named_in(problem.message):
            advice = f"the base's line still needs `{node.text}`: give that line anew in the variant, or keep it"
        return replace(problem, span=node.document.locate(node.path), base=problem.span, help=advice)

    def _likeliest(self, path: Path, message: str) -> Change | None:
        named, distances = _named_in(message), self._distances(_entry_at(path))

        def likelihood(change: Change) -> tuple[bool, bool, int, bool, bool]:
            distance = distances.get(change.entry, _FAR)
            is_named = change.name in named and (change.is_removal or distance < _FAR)
            is_rule = _WORDING.isdisjoint(change.path[2:]) and distance < _FAR
            is_same_part = distance == 0 and change.path[2:3] == path[2:3]
            return is_named, is_rule, -distance, is_same_part, change.is_removal

        best = max(self.found, key=likelihood, default=None)
        return best if best and (any(likelihood(best)[:2]) or best.entry in distances) else None

    def _distances(self, start: str) -> dict[str, int]:
        """How many steps lead from an entry to each that it names, or that those name."""
        distances, waiting = {start: 0}, [start]
        for name in waiting:
            for other in self._names.get(name, ()):
                if other not in distances:
                    distances[other] = distances[name] + 1
                    waiting.append(other)
        return distances

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """The words in each entry's rules, among which are the names of the entries that it needs."""
        return {
            _entry_at(entry.path): set(_words(entry.value))
            for document in self.documents
            for heading in HEADINGS
            for _, entry in document.root[heading].items()
        }


def _entry_at(path: Path) -> str:
    """The name of the table, calculator or the like; else the key at the top of the file, as no name can be."""
    if len(path) > 1 and path[0] in HEADINGS:
        return declared_name(str(path[1]))
    return f"{path[0]}:" if path else ":"


def _named_in(message: str) -> set[str]:
    quoted = re.findall(r"`([^`]*)`", message)
    return {*quoted, *(word for text in quoted for word in re.findall(r"[\w-]+", text))}


def _words(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in _WORDING:
                yield from _words(item)
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    else:
        yield from _NAME.findall(as_text(value))
