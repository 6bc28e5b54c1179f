"""Says which parts of a game were added, removed, renamed or changed."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.entries import Source
from rulebinder.model.games import Game, Project
from rulebinder.review.findings import Change, Detail
from rulebinder.review.parts import Part, facts_of, parts_of
from rulebinder.review.renames import renames
from rulebinder.review.spelling import Speller

_ITEMISED = frozenset({"notes", "examples", "warnings", "requires", "checks", "gaps"})
_OF_A_NEW_PART = ("text", "type", "value", "formula", "min", "max", "options", "default", "branches", "notes")


def project_changes(old: Project, new: Project) -> Iterator[Change]:
    before, after = facts_of(old), facts_of(new)
    details = [Detail(name, name, str(before[name]), str(now)) for name, now in after.items() if now != before[name]]
    if details and old.games and new.games:
        yield Change("", "changed", "project", "", (new.title,), tuple(details))
    for id, game in old.games.items():
        if id not in new.games:
            yield Change(id, "removed", "game", "", (game.title,), ())
    for id, game in new.games.items():
        if id not in old.games:
            yield Change(id, "added", "game", "", (game.title,), ())


class GameChanges:
    def __init__(self, old: Game, new: Game) -> None:
        self.game = new.id
        self.renamed = renames(old, new)
        self.was = Speller(old, self.renamed)
        self.now = Speller(new, {})
        self.before = {self.renamed.get(key, key): part for key, part in parts_of(old).items()}
        self.after = parts_of(new)

    def __iter__(self) -> Iterator[Change]:
        """What goes or comes with its holder is not listed again."""
        for key, part in self.before.items():
            if not self.stays(key) and self.stays(part.holder):
                yield Change(self.game, "removed", part.kind, part.key, part.titles, ())
        for key, part in self.after.items():
            if not self.stays(part.holder):
                continue
            if not self.stays(key):
                yield Change(self.game, "added", part.kind, key, part.titles, tuple(self.introduce(part)))
            elif details := tuple(self.compare(self.before[key], part)):
                is_renamed = self.before[key].key != key
                yield Change(self.game, "renamed" if is_renamed else "changed", part.kind, key, part.titles, details)

    def stays(self, key: str) -> bool:
        return key in self.before and key in self.after and self.before[key].kind == self.after[key].kind

    def introduce(self, part: Part) -> Iterator[Detail]:
        stated = [(name, cell.label, cell.value) for name, cell in part.cells.items()]
        stated += [(name, name, part.facts.get(name)) for name in _OF_A_NEW_PART]
        if part.members:
            stated.append(("size", "rows" if part.kind == "table" else "steps", len(part.members)))
        for name, label, value in stated:
            if text := self.now.text(value):
                yield Detail(name, label, "", text)

    def compare(self, old: Part, new: Part) -> Iterator[Detail]:
        if old.key != new.key:
            yield Detail("id", "id", _id(old.key), _id(new.key))
        for name, cell in new.cells.items():
            before = old.cells[name].value if name in old.cells else None
            yield from self.compare_values(name, cell.label, before, cell.value)
        for name, value in new.facts.items():
            before = old.facts[name]
            if name in _ITEMISED and isinstance(before, tuple) and isinstance(value, tuple):
                yield from self.compare_items(name, before, value)
            elif name == "page":
                if self.renamed.get(str(before), before) != value:
                    yield Detail(name, name, _id(str(before)), _id(str(value)))
            elif not self.follows(name, old, new):
                yield from self.compare_values(name, name, before, value)
        yield from self.compare_order(old, new)

    def compare_order(self, old: Part, new: Part) -> Iterator[Detail]:
        """Of the members that both versions have."""
        old_keys = [self.renamed.get(key, key) for key in old.members]
        before = [key for key in old_keys if key in self.after]
        after = [key for key in new.members if key in self.before]
        if before != after:
            yield Detail("order", "order", ", ".join(map(_id, before)), ", ".join(map(_id, after)))

    def follows(self, name: str, old: Part, new: Part) -> bool:
        """Whether a difference in this fact would only repeat one that is told elsewhere."""
        before, after = old.facts[name], new.facts[name]
        if name == "formerly":
            return old.key != new.key
        if name == "type":
            return bool(old.facts.get("formula") and new.facts.get("formula"))
        if name != "source" or not new.key:
            return False
        inherits = before == old.inherited_source and after == new.inherited_source
        return inherits or _within(before, self.was.game) == _within(after, self.now.game)

    def compare_values(self, name: str, label: str, old: object, new: object) -> Iterator[Detail]:
        if old != new and self.was.meaning(old) != self.now.meaning(new):
            before, after = self.was.text(old), self.now.text(new)
            if before != after:
                yield Detail(name, label, before, after)

    def compare_items(self, name: str, old: tuple[object, ...], new: tuple[object, ...]) -> Iterator[Detail]:
        gone, come = list(old), []
        for item in new:
            twins = [one for one in gone if not any(self.compare_values(name, name, one, item))]
            if twins:
                gone.remove(twins[0])
            else:
                come.append(item)
        pairs = zip(gone, come, strict=True) if len(gone) == len(come) else _unpaired(gone, come)
        return (Detail(name, name, self.was.text(before), self.now.text(after)) for before, after in pairs)


def _unpaired(gone: list[object], come: list[object]) -> list[tuple[object, object]]:
    return [*((item, None) for item in gone), *((None, item) for item in come)]


def _id(key: str) -> str:
    return key.removeprefix(TOPIC_KEY) if key.startswith(TOPIC_KEY) else key.rpartition("/")[2]


def _within(source: object, game: Game) -> object:
    """A citation of the game's own book, without that book's title."""
    own_title = game.source.title if game.source else ""
    if isinstance(source, Source) and source.title == own_title:
        return replace(source, title="")
    return source
