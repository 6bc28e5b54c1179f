"""What a variant's pages say of its base, and what any game's say of its relatives."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry, usual_label
from rulebinder.model.games import Game, Project
from rulebinder.model.tables import Row
from rulebinder.present.language import _
from rulebinder.present.summaries import cell_words, note_words
from rulebinder.review.findings import Change, Detail, Findings

_MOST_RELATIVES = 12
_OF_ANY_VARIANT = ("title", "extends", "printing", "aliases", "format", "language", "terms")


class Line(NamedTuple):
    """One thing that differs. A value that one of the two games lacks is empty."""

    label: str
    old: str
    new: str


@dataclass
class Differences:
    game: Game
    """A variant, or a translation of one."""
    findings: Findings
    _by_entry: defaultdict[str, list[Change]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        self.variant = self.game.untranslated
        assert self.variant.base
        self.base = self.variant.base
        for change in self.findings.changes:
            if self.lines_of(change) or change.change != "changed":
                self._by_entry[self._shown_on(change)].append(change)

    def _shown_on(self, change: Change) -> str:
        """The key of the entry that holds it, or held it. Empty for the game itself."""
        if change.kind == "constant" and change.key in self.game.constants:
            return change.key
        holder = change.key if change.change != "removed" else change.key.partition("/")[0]
        if holder not in self.game.entries:
            holder = holder.partition(".")[0]
        if change.change == "removed" and holder == change.key:
            return ""
        return holder if holder in self.game.entries else ""

    @property
    def changes(self) -> list[Change]:
        return [change for changes in self._by_entry.values() for change in changes]

    def entry_of(self, change: Change) -> Entry | None:
        constant = self.game.constants.get(change.key)
        return self.game.topics[constant.topic] if constant else self.game.entries.get(self._shown_on(change))

    def is_new(self, key: str) -> bool:
        return any(change.change == "added" and change.key == key for change in self._by_entry.get(key, ()))

    def touches(self, key: str) -> bool:
        """Whether the entry differs, or one of its rows or steps does."""
        return key in self._by_entry or any(other.startswith(f"{key}/") for other in self._by_entry)

    def was(self, row: Row, column: str) -> str:
        """The base's cell, if this one differs."""
        for change in self._by_entry.get(row.key, ()):
            if change.change != "added" and any(detail.field == column for detail in change.details):
                return self._cell(self.base, self._old_key(change), column)
        return ""

    def lines(self, key: str, *, with_cells: bool = True) -> list[Line]:
        """All that differs in one entry or constant."""
        lines = []
        for change in self._by_entry.get(key, ()):
            if change.key != key:
                lines += self._lines_of_part(change)
            elif change.change != "added":
                lines += self.lines_of(change, with_cells=with_cells)
        return lines

    def _lines_of_part(self, change: Change) -> list[Line]:
        name = change.titles[-1]
        if change.change == "removed":
            return [Line(_("Removed"), name, "")]
        if change.change == "added":
            return [Line(_("New"), "", name)]
        return [line._replace(label=f"{name}, {line.label}") for line in self.lines_of(change)]

    def lines_of(self, change: Change, *, with_cells: bool = True) -> list[Line]:
        lines = []
        for detail in change.details:
            is_cell = change.kind == "row" and detail.field in self.game.tables[change.key.partition("/")[0]].columns
            if is_cell and with_cells:
                old = self._cell(self.base, self._old_key(change), detail.field) if change.change != "added" else ""
                lines.append(Line(detail.label, old, self._cell(self.game, change.key, detail.field)))
            elif detail.field == "text" and change.key in self.variant.entries:
                was = self.base.entries.get(self._old_key(change))
                lines.append(
                    Line(_("Text"), was.text.plain if was else "", self.variant.entries[change.key].text.plain)
                )
            elif not is_cell and detail.field not in ("examples", "notes"):
                lines += [] if change.kind == "game" and detail.field in _OF_ANY_VARIANT else [_line(detail)]
        return lines + (self._listed_lines(change) if change.change != "added" else [])

    def _listed_lines(self, change: Change) -> list[Line]:
        """Notes by their words and examples by their titles, where `diff` spells each out as a rule file has it."""
        fields, lines = {detail.field for detail in change.details}, []
        old = self.base.entries.get(self._old_key(change), self.base)
        new = self.variant.entries.get(change.key, self.variant)
        if "notes" in fields:
            before, after = ([note_words(note, entry) for note in entry.notes] for entry in (old, new))
            lines += _gone_and_come(_("Note"), before, after)
        if "examples" in fields and isinstance(old, Calculator) and isinstance(new, Calculator):
            before = [one.title for one in old.examples if one.title and one not in new.examples]
            after = [one.title for one in new.examples if one.title and one not in old.examples]
            lines += [Line(_("Example dropped"), title, "") for title in before if title not in after]
            lines += [Line(_("Example"), "", title) for title in after]
        return lines

    def _old_key(self, change: Change) -> str:
        former = next((detail.old for detail in change.details if detail.field == "id"), "")
        return f"{change.key.partition('/')[0]}/{former}" if former else change.key

    def _cell(self, game: Game, key: str, column: str) -> str:
        name, _slash, id = key.partition("/")
        table = game.tables[name]
        if column not in table.columns:
            return "—"
        return cell_words(game, table.rows[id].cells[column], table.columns[column].display)


def _gone_and_come(label: str, before: list[str], after: list[str]) -> list[Line]:
    gone = [Line(label, words, "") for words in before if words not in after]
    return gone + [Line(label, "", words) for words in after if words not in before]


def _line(detail: Detail) -> Line:
    names = {"name": _("Name"), "title": _("Name"), "text": _("Text"), "formula": _("Formula")}
    names |= {"source": _("Source"), "die": _("Die"), "value": _("Value")}
    return Line(names.get(detail.field, usual_label(detail.label)), detail.old, detail.new)


def relatives(project: Project, game: Game) -> list[Game]:
    """The published games that share its first base, itself among them. Empty if there is no other."""
    family = [other for other in project.games.values() if _root(other) == _root(game)]
    if len(family) > _MOST_RELATIVES:  # every page lists them
        place = [other.id for other in family].index(game.id)
        nearest = [game.base.id if game.base else "", *(other.id for other in family[max(0, place - 5) : place + 6])]
        family = [other for other in family if other.id in nearest]
    return sorted(family, key=_depth) if len(family) > 1 else []


def bases_first(project: Project) -> list[Game]:
    """Each game's variants follow it."""
    places = {id: place for place, id in enumerate(project.games)}
    return sorted(project.games.values(), key=lambda game: (places.get(_root(game)[0], places[game.id]), _depth(game)))


def _root(game: Game) -> tuple[str, bool]:
    """Its first base's id, and whether that one lies outside the project."""
    ships = False
    while game.base:
        game, ships = game.base, ships or game.base_ships
    return game.id, ships


def _depth(game: Game) -> int:
    return 1 + _depth(game.base) if game.base else 0
