"""What stops working for programs and links that were written for the old version."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.model import addresses
from rulebinder.model.calculators import Input
from rulebinder.model.games import Game, Project
from rulebinder.model.types import Type
from rulebinder.model.values import number_text
from rulebinder.review.findings import Break
from rulebinder.review.spelling import type_name
from rulebinder.review.surface import outermost, surface


def breaks(old: Project, new: Project) -> Iterator[Break]:
    for name in outermost(surface(old) - surface(new)):
        yield Break(name.kind, name.path, "is gone", name.remedy)
    for id, game in new.games.items():
        if before := old.games.get(id):
            for find in (_tables, _calculators, _addresses):
                yield from find(before, game)


def _tables(old: Game, new: Game) -> Iterator[Break]:
    for name, table in new.tables.items():
        before = old.tables.get(name)
        if before is None:
            continue
        path = f"{new.id}/{name}"
        if before.is_listed and not table.is_listed:
            yield Break("table", path, "no longer has its rows at the addresses that they had")
        if before.die and not table.die:
            yield Break("table", path, "can no longer be rolled on")
        if before.grid and not table.grid:
            yield Break("table", path, "is no longer a grid")
        if len(before.range_columns) == 1 < len(table.range_columns):
            yield Break("table", path, "has another range column, so a lookup must say which one it means")
        for key, column in table.columns.items():
            if key in before.columns and not _fits(column.type, before.columns[key].type):
                yield Break("column", f"{path}/{key}", _retyped(before.columns[key].type, column.type))


def _calculators(old: Game, new: Game) -> Iterator[Break]:
    for name, calculator in new.calculators.items():
        before = old.calculators.get(name)
        if before is None:
            continue
        for key, input in calculator.inputs.items():
            for message in _stricter(before.inputs.get(key), input, new):
                yield Break("input", f"{new.id}/{name}/{key}", message)
        for key, output in calculator.outputs.items():
            if key in before.outputs and not _fits(output.type, before.outputs[key].type):
                yield Break("output", f"{new.id}/{name}/{key}", _retyped(before.outputs[key].type, output.type))


def _addresses(old: Game, new: Game) -> Iterator[Break]:
    """An address under a page that is gone, or that leads on to the entry's page, is not listed."""
    leads_to = {
        addresses.topic_page(new.id, id): topic.page
        for topic in new.topics.values()
        for id in (topic.id, *topic.formerly)
    }
    for name in (*old.tables, *old.calculators, *old.procedures):
        was, now = old.entries[name], new.entries.get(name)
        if now and leads_to.get(was.page, now.page) != now.page:
            yield Break("address", was.url, f"has moved to {now.url}")


def _stricter(old: Input | None, new: Input, game: Game) -> Iterator[str]:
    if new.required and not (old and old.required):
        yield "must now be given"
    if old is None:
        return
    if not _fits(old.type, new.type):
        yield _retyped(old.type, new.type)
    elif table := game.tables.get(new.type.item.target):
        barred = {id for row in table.rows.values() if row.id not in new.options for id in (row.id, *row.formerly)}
        if lost := [str(id) for id in old.options if id in barred]:
            yield f"no longer takes {', '.join(lost)}"
    elif new.type.item.is_numeric and not _covers(new, old):
        yield f"took {_numbers(old)} and now takes {_numbers(new)}"
    if old.max_items > new.max_items > 0:
        yield f"took {old.max_items} items and now takes {new.max_items}"


def _covers(new: Input, old: Input) -> bool:
    assert old.low is not None and old.high is not None and new.low is not None and new.high is not None
    if new.options:
        # One value more than there are options is enough to show that some are left out.
        count = min((old.high - old.low) // old.step, len(new.options)) + 1
        taken = old.options or [old.low + index * old.step for index in range(count)]
        return set(taken) <= set(new.options)
    return new.low <= old.low and old.high <= new.high and old.step % new.step == 0


def _numbers(input: Input) -> str:
    if input.options:
        return ", ".join(map(str, input.options))
    steps = "" if input.step == 1 else f" in steps of {number_text(input.step)}"
    return f"{number_text(input.low or 0)} to {number_text(input.high or 0)}{steps}"


def _fits(given: Type, expected: Type) -> bool:
    """Whether code that expects a value of one type can do with one of the other."""
    if given.optional and not expected.optional:
        return False
    if given.of and expected.of:
        return _fits(given.of, expected.of)
    if (given.kind, expected.kind) == ("integer", "number") or (given.is_textual and expected.is_textual):
        return True
    return replace(given, optional=False) == replace(expected, optional=False)


def _retyped(old: Type, new: Type) -> str:
    return f"was of type {type_name(old)} and is now of type {type_name(new)}"
