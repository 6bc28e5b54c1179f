"""Puts a PO file's translations in the place of the base's words."""

import copy
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Document, Path
from rulebinder.load.translations.originals import places_in
from rulebinder.load.translations.po import PoFile
from rulebinder.load.variants.layers import GameDocuments
from rulebinder.load.variants.merge import short_form
from rulebinder.load.variants.removals import SETTINGS
from rulebinder.load.yaml_reader import Mapping
from rulebinder.model.games import Game
from rulebinder.model.languages import Original, Translation

if TYPE_CHECKING:
    from babel.messages import Message

# Of a chance, only the odds must stay: the words of what it gives are translated.
_ROLL = re.compile(r"(?<!\\)\[\[roll:\s*(\d+ ?%|\d+[ -]in[ -]\d+|[^\[\]|]+)")
_PLACEHOLDER = re.compile(r"\{\{|\}\}|(\{[^{}]*\})")
_FIGURE = re.compile(r"\[\[[^\[\]|]*|(\d+)")


class Translated(Document):
    """Each translation has the format of its original, and the line of the PO file."""

    def __init__(self, lower: Document, po: PoFile) -> None:
        super().__init__(lower.file, lower.shown, lower.text, lower.report)
        self.format, self.data, self.losses = lower.format, lower.data, lower.losses
        self._lower, self._po = lower, po
        self._messages: dict[Path, Message] = {}
        self._copied: set[Path] = set()

    def translate(self, path: Path, message: "Message") -> None:
        holder = self._own(path[:-1])
        if path[-1] in ("name", "title") and len(path) in (1, 3, 5) and path[0] != "notes" and _is_entry(path[:-1]):
            holder["aliases"] = [*(holder.get("aliases") or ()), holder[path[-1]]]  # so that search finds both
        holder[path[-1]] = str(message.string).strip()
        self._messages[path] = message

    def _own(self, path: Path) -> Any:
        """The list or mapping at `path`, copied first, since aliases may share the base's."""
        holder: Any = self._own(path[:-1]) if path else None
        value = holder[path[-1]] if path else self.data
        if path not in self._copied:
            self._copied.add(path)
            if isinstance(value, dict | list) and not (path[:1] == ("constants",) and isinstance(value, list)):
                value = copy.copy(value)
            else:
                value = Mapping({short_form(path): value})
            if path:
                holder[path[-1]] = value
            else:
                self.data = value
        return value

    def locate(self, path: Path, *, key: bool = False, part: tuple[int, int] | None = None) -> Span:
        if message := self._messages.get(path):
            return self._po.span(message, str(message.string).strip()[slice(*part)] if part else "")
        return self._lower.locate(path, key=key, part=part)

    def origin(self, path: Path) -> Document:
        return self._lower.origin(path)

    def is_inherited(self, path: Path) -> bool:
        return path not in self._messages and self._lower.is_inherited(path)

    def attribute(self, path: Path, problem: Diagnostic) -> Diagnostic | None:
        return problem if path in self._messages else self._lower.attribute(path, problem)


def _is_entry(path: Path) -> bool:
    return len(path) in (0, 2) or path[2] in ("rows", "steps")


@dataclass(frozen=True)
class Outcome:
    documents: GameDocuments
    translation: Translation
    terms: dict[str, str]


def translate(documents: GameDocuments, base: Game, po: PoFile) -> Outcome:
    """What is stale or missing keeps the base's words."""
    by_context = {message.context: message for message in po.catalog if message.id and message.string}
    translated = {topic: Translated(lower, po) for topic, lower in documents.topics.items()}
    translated[SETTINGS] = Translated(documents.settings, po)
    originals: dict[str, Original] = {}
    stale, missing, terms = set(), set(), {}
    row_names: dict[tuple[object, str], str] = {}
    for place in places_in(documents, base):
        original = originals.setdefault(place.original.context, place.original)
        message = by_context.get(original.context)
        if message is None or not str(message.string).strip():
            missing.add(original.context)
        elif message.fuzzy or message.id != original.text:
            stale.add(original.context)
        elif place.node is None:
            terms[original.text] = " ".join(str(message.string).split()) + " " * original.text.endswith(" ")
        elif _keeps_the_rules(original, message, po, translated[place.topic]) and message.string != original.text:
            place.node.spend(Meter.CHARACTERS, len(str(message.string)))
            translated[place.topic].translate(place.node.path, message)
            if place.node.path[2:3] == ("rows",) and place.node.path[4:] == ("name",):
                namesake = row_names.setdefault((place.node.path[1], str(message.string).strip()), original.text)
                if namesake != original.text:
                    fault = f'"{namesake}", in the same table, has this translation too'
                    advice = "give each its own, so that readers can tell them apart"
                    documents.settings.report.add(
                        Diagnostic("duplicate-name", fault, po.span(message), advice, "warning")
                    )
    settings = translated.pop(SETTINGS)
    translation = Translation(po.file.path, tuple(originals.values()), len(stale), len(missing))
    return Outcome(replace(documents, settings=settings, topics=translated), translation, terms)


def _keeps_the_rules(original: Original, message: "Message", po: PoFile, document: Document) -> bool:
    text = str(message.string)
    if original.kind == "name":
        return True
    kept = [("roll", _ROLL, "[[roll:{}]]")] + (
        [("placeholder", _PLACEHOLDER, "{}")] if original.kind == "message" else []
    )
    for what, pattern, spelling in kept:
        before, after = _found(pattern, original.text), _found(pattern, text)
        if before != after:
            lost, added = list(before - after), list(after - before)
            faults = [f"has lost the {what} `{spelling.format(one)}`" for one in lost[:1]]
            fault = ", and ".join(faults + [f"has a new {what}, `{spelling.format(one)}`" for one in added[:1]])
            advice = f"keep each {what} of the original as it is written; it may move within the sentence"
            span = po.span(message, added[0] if added else "")
            document.report.add(Diagnostic("bad-translation", f"this translation {fault}", span, advice))
            return False
    if lost := list(_found(_FIGURE, original.text).keys() - _found(_FIGURE, text).keys()):
        fault = f"the original has the number {min(lost, key=int)}, and this translation has not"
        document.report.add(
            Diagnostic("lost-number", fault, po.span(message), "check it against the original", "warning")
        )
    return True


def _found(pattern: re.Pattern[str], text: str) -> Counter[str]:
    return Counter(" ".join(found.split()) for found in pattern.findall(text) if found)
