"""Takes a game apart into the things that a reviewer speaks of, each with the facts that its rule file states."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rulebinder.model.calculators import Calculator, Definition, Input, Roll
from rulebinder.model.entries import Display, Entry, Source
from rulebinder.model.games import Game
from rulebinder.model.sheets import Sheet
from rulebinder.model.tables import Arrangement, Column, Table

# These are parts of their own, follow from other facts, or only say where something stands. Any other field of the
# model is a fact, so that a new one cannot be overlooked.
_NO_FACTS = frozenset(
    {"topics", "tables", "calculators", "procedures", "columns", "rows", "inputs", "rolls", "values", "outputs"}
    | {
        "games",
        "steps",
        "plan",
        "entries",
        "backlinks",
        "required",
        "low",
        "high",
        "presets",
        "sheet",
        "is_plain",
        "after",
    }
    | {"id", "key", "name", "page", "anchor", "file", "line", "contents", "beside", "constants", "functions"}
    | {"base", "base_ships", "language", "translation"}
    | {"mixed_units"}
)


@dataclass(frozen=True, slots=True)
class Cell:
    label: str
    value: object


@dataclass(frozen=True, slots=True)
class Part:
    kind: str
    key: str
    """An entry's key, `table.column` or `calculator.input`; empty for the game itself."""
    titles: tuple[str, ...]
    holder: str
    facts: dict[str, object]
    cells: dict[str, Cell] = field(default_factory=dict)
    """A row's, by column."""
    members: tuple[str, ...] = ()
    """The keys of its pages, rows or steps, whose order matters."""
    inherited_source: Source | None = None


def facts_of(thing: Any) -> dict[str, object]:
    found: dict[str, object] = {}
    for attribute in fields(thing):
        if attribute.name in _NO_FACTS:
            continue
        value = getattr(thing, attribute.name)
        if isinstance(value, Display | Arrangement):
            found |= facts_of(value)
        else:
            found[attribute.name] = value
    return found


def parts_of(game: Game) -> dict[str, Part]:
    return {part.key: part for part in _parts(game)}


def _parts(game: Game) -> Iterator[Part]:
    facts = facts_of(game) | {"extends": game.base.id if game.base else "", "language": game.language.tag}
    facts["terms"] = dict(game.language.terms)
    yield Part("game", "", (game.title,), "", facts, members=tuple(one.key for one in game.topics.values()))
    for topic in game.topics.values():
        yield Part("page", topic.key, (topic.title,), "", facts_of(topic), inherited_source=game.source)
        for name in topic.contents:
            if table := game.tables.get(name):
                yield from _table(table, topic)
            elif calculator := game.calculators.get(name):
                yield from _calculator(game, calculator, topic)
            else:
                procedure = game.procedures[name]
                yield _on_page("procedure", procedure, topic, {}, tuple(step.key for step in procedure.steps.values()))
                yield from (_member("step", step, procedure, {}) for step in procedure.steps.values())
    for name, constant in game.constants.items():
        yield Part("constant", name, (constant.display.label,), "", facts_of(constant))
    for name, function in game.functions.items():
        yield Part("function", name, (function.usage,), "", facts_of(function))


def _on_page(kind: str, entry: Entry, topic: Entry, more: dict[str, object], members: tuple[str, ...] = ()) -> Part:
    facts = facts_of(entry) | more | {"page": topic.key}
    return Part(kind, entry.key, (entry.title,), "", facts, members=members, inherited_source=topic.source)


def _member(kind: str, entry: Entry, holder: Entry, cells: dict[str, Cell]) -> Part:
    facts = {"name" if name == "title" else name: value for name, value in facts_of(entry).items() if name != "cells"}
    return Part(kind, entry.key, (holder.title, entry.title), holder.key, facts, cells, inherited_source=holder.source)


def _field(kind: str, named: Column | Input | Roll | Definition, holder: Entry, more: dict[str, object]) -> Part:
    titles = (holder.title, named.display.label)
    return Part(kind, f"{holder.key}.{named.name}", titles, holder.key, facts_of(named) | more)


def _table(table: Table, topic: Entry) -> Iterator[Part]:
    gaps = tuple(replace(gap, source=None) if gap.source == table.source else gap for gap in table.gaps)
    axes = table.grid and (table.grid.down, table.grid.across)  # its heads are columns
    yield _on_page("table", table, topic, {"gaps": gaps, "grid": axes}, tuple(row.key for row in table.rows.values()))
    for column in table.columns.values():
        yield _field("column", column, table, {"options": () if column.formula else column.type.item.options})
    for row in table.rows.values():
        cells = {name: Cell(column.display.label, row.cells[name]) for name, column in table.columns.items()}
        yield _member("row", row, table, cells)


def _calculator(game: Game, calculator: Calculator, topic: Entry) -> Iterator[Part]:
    presets = None
    if calculator.presets:
        presets = {"table": calculator.presets.table, "inputs": calculator.presets.inputs}
    requires = sorted(calculator.requirements, key=lambda one: "".join(one.that.text.split()))
    facts = {"requires": tuple(requires), "presets": presets, **_sheet_facts(calculator.sheet)}
    yield _on_page("calculator", calculator, topic, facts)
    yield from (_field("input", input, calculator, _domain(game, input)) for input in calculator.inputs.values())
    for kind, named in (("roll", calculator.rolls), ("value", calculator.values), ("output", calculator.outputs)):
        yield from (_field(kind, one, calculator, {}) for one in named.values())


def _sheet_facts(sheet: Sheet | None) -> dict[str, object]:
    """Each key that the rule file gives. Figures stand in the order of the inputs, which is no fact."""
    facts: dict[str, object] = {f"sheet.{field.name}": None for field in fields(Sheet)}
    if sheet:
        sheet = replace(sheet, figures=tuple(sorted(sheet.figures)))
        facts |= {f"sheet.{key}": getattr(sheet, key) for key in sheet.declared}
    return facts


def _domain(game: Game, input: Input) -> dict[str, object]:
    table = game.tables.get(input.type.item.target)
    takes_every_row = table is not None and len(table.rows) == len(input.options)
    return {"min": input.low, "max": input.high, "options": () if takes_every_row else input.options}
