"""Spells any part of the model as a rule file would, and tells what it means apart from how it was laid out."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction

from rulebinder.model.entries import Source
from rulebinder.model.formulas.expressions import Expression, Formula
from rulebinder.model.games import Game
from rulebinder.model.procedures import Branch
from rulebinder.model.prose import InlineRoll, Link, Picture
from rulebinder.model.types import Type
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef
from rulebinder.present.notation import Bare, Written, inline, written

_WORKED_OUT = ("type", "span", "if_span", "else_span", "stands_for")


@dataclass(frozen=True, slots=True)
class Speller:
    game: Game
    renamed: Mapping[str, str]

    def text(self, value: object) -> str:
        spelt = self._written(value)
        if isinstance(spelt, str):
            return str(spelt)
        return inline(spelt) if spelt else ""

    def meaning(self, value: object) -> object:
        """Equal for values that differ only in spacing, brackets, escapes, the order of keys or a renamed row's id."""
        match value:
            case Formula():
                return self.meaning(value.body)
            case RowRef():
                return self.renamed.get(value.key, value.key)
            case Prose():
                return self.meaning(value.blocks)
            case Link():
                return self.renamed.get(value.target, value.target), value.is_labelled and self.meaning(value.parts)
            case InlineRoll():
                return InlineRoll, value.written, value.label
            case Picture():
                return Picture, value.path, value.description, value.title, self.game.pictures[value.path].content
            case Mapping():
                return {key: self.meaning(item) for key, item in value.items()}
            case tuple() | list():
                return [self.meaning(item) for item in value]
        if not is_dataclass(value):
            return value
        names = [part.name for part in fields(value)]
        if isinstance(value, Expression):
            names = [name for name in names if name not in _WORKED_OUT]
        return [type(value), *(self.meaning(getattr(value, name)) for name in names)]

    def _written(self, value: object) -> Written:
        match value:
            case Formula():
                return " ".join(value.text.split())
            case Type():
                return Bare(type_name(value))
            case Source():
                return str(value)
            case Branch():
                return {"label": value.label, "to": value.to} if value.label else value.to
            case Mapping():
                return {self.text(key): self._written(item) for key, item in value.items()}
            case tuple() | list():
                return [self._written(item) for item in value]
            case None | str() | int() | Fraction() | Prose() | Dice() | Range() | RowRef() | Reference() | Pick():
                return written(self.game, value)
        assert is_dataclass(value)
        stated = {part.name: getattr(value, part.name) for part in fields(value)}
        return {name: self._written(item) for name, item in stated.items() if item}


def type_name(type: Type) -> str:
    """Without a choice's options."""
    name: str = type.kind
    if type.of:
        name = f"list of {type_name(type.of)}"
    elif type.target:
        name = f"{type.kind} of {type.target}"
    return f"optional {name}" if type.optional else name
