"""What the games' modules share. It needs nothing but the standard library."""

from . import dice
from .arithmetic import fraction_power, item, minus, nonempty, nonzero, power, ratio, to_number, total, unique
from .calculators import Calculator
from .dice import Chances, Dice, Die, Rng, Throw
from .entries import Entry, Hit, Note, Source
from .errors import BadInput, NotInSource, RulesError, UnknownId
from .frozen import make
from .games import Game, Games, Topic
from .grids import GridTable, cell_in
from .inputs import Input
from .outputs import Output
from .procedures import Branch, Procedure, Step
from .results import Odds, PartialOdds, Result
from .rolled import Rolled, TableRoll
from .rolling.making import combined, push
from .rolling.rolls import Roll, Throws
from .rows import Pick, Range, Reference, Row
from .sheets import Sheet, SheetState, Start
from .tables import DiceTable, RangeTable, Table
from .wording import text
from .working import Line, Remark, RowUsed, Trace, Words, Working, WorkingStep

__all__ = [
    "BadInput",
    "Branch",
    "Calculator",
    "Chances",
    "Dice",
    "DiceTable",
    "Die",
    "Entry",
    "Game",
    "Games",
    "GridTable",
    "Hit",
    "Input",
    "Line",
    "NotInSource",
    "Note",
    "Odds",
    "Output",
    "PartialOdds",
    "Pick",
    "Procedure",
    "Range",
    "RangeTable",
    "Reference",
    "Remark",
    "Result",
    "Rng",
    "Roll",
    "Rolled",
    "Row",
    "RowUsed",
    "RulesError",
    "Sheet",
    "SheetState",
    "Source",
    "Start",
    "Step",
    "Table",
    "TableRoll",
    "Throw",
    "Throws",
    "Topic",
    "Trace",
    "UnknownId",
    "Words",
    "Working",
    "WorkingStep",
    "cell_in",
    "combined",
    "dice",
    "fraction_power",
    "item",
    "make",
    "minus",
    "nonempty",
    "nonzero",
    "power",
    "push",
    "ratio",
    "text",
    "to_number",
    "total",
    "unique",
]
