"""Finds what refers to each entry."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import assert_never

from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry
from rulebinder.model.games import Backlink
from rulebinder.model.tables import Row, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef, Value


class Backlinks(Mapping[str, tuple[Backlink, ...]]):
    """They are found when first asked for, which `check` never does."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries

    @cached_property
    def _found(self) -> dict[str, tuple[Backlink, ...]]:
        return _find(self._entries)

    def __getitem__(self, key: str) -> tuple[Backlink, ...]:
        return self._found[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)


def _find(entries: Mapping[str, Entry]) -> dict[str, tuple[Backlink, ...]]:
    found: dict[str, list[Backlink]] = defaultdict(list)
    for key, entry in entries.items():
        # A cell says more than a link in text, so it wins where there are both.
        columns: dict[str, list[str]] = {}
        if isinstance(entry, Row):
            for column, cell in entry.cells.items():
                for target in _targets(cell):
                    columns.setdefault(target, []).append(column)
        for text in _texts(entry):
            for target in _targets(text):
                columns.setdefault(target, [""])
        for target, names in columns.items():
            if target != key:
                found[target] += [Backlink(key, name) for name in dict.fromkeys(names)]
    return {target: tuple(links) for target, links in found.items()}


def _texts(entry: Entry) -> list[Prose]:
    texts = [entry.text, *(note.text for note in entry.notes)]
    if isinstance(entry, Row):
        # A parameter only mentions its row: "Banned Actions: Jump" does not give Jump.
        items = (item for cell in entry.cells.values() for item in (cell if isinstance(cell, tuple) else [cell]))
        texts += [parameter for item in items if isinstance(item, Reference) for parameter in item.parameters]
    elif isinstance(entry, Table):
        texts += [column.text for column in entry.columns.values()] + [gap.text for gap in entry.gaps]
    elif isinstance(entry, Calculator):
        for parts in (entry.inputs, entry.rolls, entry.values, entry.outputs):
            texts += [part.text for part in parts.values()]
    return texts


def _targets(value: Value) -> Iterator[str]:
    match value:
        case Prose():
            yield from value.links
        case RowRef():
            yield value.key
        case Reference():
            yield value.row.key
        case Pick():
            yield from _targets(value.options)
        case tuple():
            for item in value:
                yield from _targets(item)
        case int() | Fraction() | str() | Dice() | Range() | None:
            pass
        case _:
            assert_never(value)
