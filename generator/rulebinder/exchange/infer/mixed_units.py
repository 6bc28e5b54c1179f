"""Recognises a new column of amounts in one of the game's sets of units."""

from rulebinder.exchange.draft import NewColumn
from rulebinder.exchange.infer.cells import BLANKS
from rulebinder.exchange.names import title_of
from rulebinder.exchange.sheet import Field
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.types import Type
from rulebinder.present.amounts import read_amount


def column_of_amounts(name: str, field: Field, game: Game | None) -> NewColumn | None:
    """None unless every cell that is not blank has its units, all from one set."""
    texts = [text for text in field.texts if text not in BLANKS]
    if not game or set(texts) <= {"0"}:
        return None
    for unit, units in game.units.items():
        amounts = [0 if text == "0" else read_amount(text, units) for text in dict.fromkeys(texts)]
        if None not in amounts:
            are_whole = all(amount.denominator == 1 for amount in amounts if amount)
            type = Type("integer" if are_whole else "number", optional=len(texts) < len(field.texts))
            label = title_of(name) if field.heading.islower() else field.heading
            return NewColumn(name, type, Display(label, unit, mixed_units=units))
    return None
