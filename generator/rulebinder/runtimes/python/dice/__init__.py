"""Dice and pools. Only plain dice load with the package: the rest loads when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from .plain import Dice, Rng

_MODULES = {
    "effort": ("Effort",),
    "filling": ("dice_of", "parse", "template"),
    "groups": ("Group", "Keep", "Test"),
    "notation": ("BadNotation", "Combined", "Hole", "Template"),
    "odds": ("Chances", "chances"),
    "pools": ("Pool", "pool", "pushed", "repeated"),
    "readings": ("Reading",),
    "rows": ("cards_of", "row_of", "rows_of"),
    "throws": ("Die", "Throw"),
}

if TYPE_CHECKING:
    from .effort import Effort
    from .filling import dice_of, parse, template
    from .groups import Group, Keep, Test
    from .notation import BadNotation, Combined, Hole, Template
    from .odds import Chances, chances
    from .pools import Pool, pool, pushed, repeated
    from .readings import Reading
    from .rows import cards_of, row_of, rows_of
    from .throws import Die, Throw
else:

    def __getattr__(name):
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "BadNotation",
    "Chances",
    "Combined",
    "Dice",
    "Die",
    "Effort",
    "Group",
    "Hole",
    "Keep",
    "Pool",
    "Reading",
    "Rng",
    "Template",
    "Test",
    "Throw",
    "cards_of",
    "chances",
    "dice_of",
    "parse",
    "pool",
    "pushed",
    "repeated",
    "row_of",
    "rows_of",
    "template",
]
