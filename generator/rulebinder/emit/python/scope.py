"""Names and types in a generated module. A game may use `int`, `range` or a table's name for something of its own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import assert_never

from rulebinder.emit.code import class_name
from rulebinder.emit.python.literals import string
from rulebinder.model.games import Game
from rulebinder.model.types import Type


@dataclass
class Module:
    """Gathers what the code written so far needs from the top of its file."""

    game: Game
    hidden: dict[str, None] = field(default_factory=dict)
    """The tables and calculators that are reached under a second name."""
    used: dict[str, None] = field(default_factory=dict)
    """The tables and calculators that formulas name."""
    maths: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.names = {*self.game.tables, *self.game.calculators, *self.game.procedures}
        self.id_types = {tuple(table.rows): class_name(name, "Id") for name, table in self.game.tables.items()}

    def aliases(self) -> list[str]:
        return [f"_hidden_{name} = {name}" for name in self.hidden]


class Scope:
    def __init__(self, module: Module, names: Iterable[str] = ()) -> None:
        self.module = module
        self.names = frozenset(names)

    def builtin(self, name: str) -> str:
        home = "_math" if name in ("floor", "ceil") else "_builtins"
        if name in self.names or name in self.module.names:
            return f"{home}.{name}"
        if home == "_math":
            self.module.maths.add(name)
        return name

    def entry(self, name: str) -> str:
        self.module.used[name] = None
        if name not in self.names:
            return name
        self.module.hidden[name] = None
        return f"_hidden_{name}"

    def annotation(self, type: Type) -> str:
        """The type of a cell, value or output."""
        if type.kind == "nothing":
            return "None" if type.optional else "Any"
        return _or_none(self._present(type), type)

    def _present(self, type: Type) -> str:
        row = class_name(type.target, "Row")
        match type.kind:
            case "list":
                return f"{self.builtin('tuple')}[{self.annotation(type.item)}, ...]"
            case "choice":
                return self.module.id_types.get(type.options) or f"Literal[{', '.join(map(string, type.options))}]"
            case "number":
                return "Fraction"
            case "row":
                return row
            case "reference":
                return f"_rt.Reference[{row}]"
            case "pick":
                return f"_rt.Pick[{row}]"
            case "dice":
                return "_rt.Dice"
            case "range":
                return "_rt.Range"
            case "result":
                return class_name(type.target, "Result")
            case "integer":
                return self.builtin("int")
            case "boolean":
                return self.builtin("bool")
            case "text":
                return self.builtin("str")
            case "table" | "nothing":
                return "Any"
            case _:
                assert_never(type.kind)

    def parameter(self, type: Type) -> str:
        """The type that a caller may pass for an input."""
        if type.kind == "list":
            return f"Iterable[{self.parameter(type.item)}]"
        wider = {"row": f" | {class_name(type.target, 'Id')}", "number": f" | {self.builtin('float')}"}
        return _or_none(self._present(type) + wider.get(type.kind, ""), type)

    def odds_key(self, type: Type) -> str:
        keys = {"row": class_name(type.target, "Id"), "dice": self.builtin("str")}
        return _or_none(keys.get(type.kind) or self._present(type), type)


def _or_none(annotation: str, type: Type) -> str:
    return f"{annotation} | None" if type.optional else annotation
