"""A text that a formula builds. Its letters are not followed, only the values that go into it."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from rulebinder.model.formulas.dice_shapes import PLAIN_DICE_FIELDS
from rulebinder.model.types import INTEGER, TEXT, Type, list_of
from rulebinder.prove.tables import Tables
from rulebinder.prove.terms import Test, Whole
from rulebinder.prove.values import Value, Word, as_fields, as_items, as_maybe, as_ratio, as_test, as_word

_RANGE_END = Type(INTEGER.kind, optional=True)


def built_text(parts: Sequence[tuple[Type, Value]], tables: Tables) -> Word:
    figures = [list(_figures(type, value, tables)) for type, value in parts]
    # Two texts have one shape only if the same figures would read the same in both.
    kinds = [(type.kind, type.item.kind, type.optional) for type, _ in parts]
    shape = (kinds, list(map(len, figures)))
    return Word(tables.terms.text(repr(shape), (figure for own in figures for figure in own)), None)


def _figures(type: Type, value: Value, tables: Tables) -> Iterator[Whole]:
    """Whole numbers that together decide how the value reads."""
    if type.optional and type.kind != "nothing":
        maybe = as_maybe(value)
        present = tables.any_value(type) if maybe.value is None else maybe.value
        yield from _figures_if(tables.terms.deny(maybe.is_absent), type.present, present, tables)
        return
    match type.kind:
        case "integer" | "number":
            yield from (as_ratio(value).above, as_ratio(value).below)
        case "boolean":
            yield tables.terms.count(as_test(value))
        case "text" | "choice":
            yield as_word(value).code
        case "row":
            yield as_word(tables.field(type.target, as_word(value), "name")).code
        case "dice":
            yield from (as_ratio(as_fields(value).get(name)).above for name in PLAIN_DICE_FIELDS)
        case "range":
            for end in ("low", "high"):
                yield from _figures(_RANGE_END, as_fields(value).get(end), tables)
        case "reference":
            yield as_word(as_fields(value).get("name")).code
            parameters = built_text([(list_of(TEXT), as_fields(value).get("parameters"))], tables)
            yield parameters.code
        case "list":
            for slot in as_items(value).slots:
                yield from _figures_if(slot.is_filled, type.item, slot.item, tables)
        case "nothing" | "pick" | "table" | "result":  # the first reads always the same, and the rest cannot be shown
            pass
        case _:
            assert_never(type.kind)


def _figures_if(is_there: Test, type: Type, value: Value, tables: Tables) -> Iterator[Whole]:
    yield tables.terms.count(is_there)
    for figure in _figures(type, value, tables):
        yield tables.terms.choose(is_there, figure, 0)
