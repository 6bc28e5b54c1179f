"""Which of a game's words its formulas depend on. A translation leaves those as they are, so that no answer changes."""

from collections.abc import Iterator

from rulebinder.model.calculators import Calculator
from rulebinder.model.dependencies import formulas_of, with_needs
from rulebinder.model.entries import Display, Entry
from rulebinder.model.formulas.expressions import (
    Call,
    Conditional,
    Constant,
    Expression,
    Field,
    Operation,
    children,
    walk,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import Type

_CARRYING = frozenset(
    Operator[name] for name in ("TEXT", "LIST", "CONCATENATE", "ITEM", "FIRST_ITEMS", "LEN", "IS_NONE", "IS_NOT_NONE")
)


def compared_texts(game: Game) -> set[tuple[str, str]]:
    """Each table and column, or `name` or `text`, whose words a formula may compare or sort."""
    entries: dict[str, Table | Calculator] = {**game.tables, **game.calculators}
    deciding = [name for name, entry in entries.items() if any(map(_depends_on_words, _parts(entry)))]
    parts = (part for name in with_needs(game, deciding) if name in entries for part in _parts(entries[name]))
    return {(part.owner.type.item.target, part.name) for part in parts if isinstance(part, Field) and _is_text(part)}


def _parts(entry: Table | Calculator) -> Iterator[Expression]:
    return (part for formula in formulas_of(entry) for part in walk(formula.body))


def _is_text(expression: Expression) -> bool:
    return expression.type.item.kind == "text"


def _depends_on_words(part: Expression) -> bool:
    """Words may be chosen between, listed, or put into other words. Whether there are any is no matter of language."""
    if not isinstance(part, Operation | Call) or (isinstance(part, Operation) and part.operator in _CARRYING):
        return False
    operands = children(part)
    asks_if_absent = any(isinstance(operand, Constant) and not operand.value for operand in operands)
    return not asks_if_absent and any(_is_text(each) and not isinstance(each, Constant) for each in operands)


def shown_terms(game: Game) -> dict[str, Entry]:
    """Options, units and the words that formulas give, each with the first entry that shows it."""
    terms: dict[str, Entry] = {}
    entries: list[Table | Calculator] = [*game.tables.values(), *game.calculators.values()]
    for entry in entries:
        for text in _terms(entry):
            if any(map(str.isalpha, text)):
                terms.setdefault(text, entry)
    return terms


def _terms(entry: Table | Calculator) -> Iterator[str]:
    if isinstance(entry, Table):
        yield from entry.arrangement.groups
        for column in entry.columns.values():
            yield from _of_field(column.type, column.display)
            yield from _results(column.formula.body) if column.formula else ()
        return
    for given in entry.inputs.values():
        yield from _of_field(given.type, given.display)
    for worked_out in (*entry.values.values(), *entry.outputs.values()):
        yield from _of_field(worked_out.type, worked_out.display)
        yield from _results(worked_out.formula.body)


def _of_field(type: Type, display: Display) -> Iterator[str]:
    yield from type.item.options
    yield from () if display.mixed_units else (display.unit, display.prefix)


def _results(expression: Expression) -> Iterator[str]:
    if isinstance(expression, Conditional):
        yield from _results(expression.then)
        yield from _results(expression.otherwise)
    elif isinstance(expression, Constant) and isinstance(expression.value, str):
        yield expression.value
