"""The kinds of value, and what can be done with each.

Code that treats several kinds alike asks for a trait. Code that treats each its own way is a `match` that ends in
`assert_never`. Either way, mypy names every place that a new kind needs.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal, assert_never

Kind = Literal[
    "integer",
    "number",
    "boolean",
    "text",
    "choice",
    "dice",
    "range",
    "row",
    "reference",
    "pick",
    "list",
    # The rest occur only inside formulas.
    "table",
    "result",
    "nothing",
]


@dataclass(frozen=True, slots=True)
class Traits:
    words: str
    """What a message calls it. `{target}` and `{options}` are those of the type."""
    numeric: bool = False
    textual: bool = False
    comparable: bool = False
    """`==`, `in` and `unique` work on it."""
    showable: bool = False
    """It can be put into text."""
    storable: bool = False
    """It can be an output or a derived cell."""
    points_at_table: bool = False
    """Its declaration names a `table`, whose rows it holds."""
    leads_to_entries: bool = False
    """A cell of it can give other entries a backlink."""
    holds_list: bool = False
    """One of its fields is a list."""


@cache
def traits_of(kind: Kind) -> Traits:
    match kind:
        case "integer":
            return Traits("a whole number", numeric=True, comparable=True, showable=True, storable=True)
        case "number":
            words = "a number that may have a fraction"
            return Traits(words, numeric=True, comparable=True, showable=True, storable=True)
        case "boolean":
            return Traits("true or false", comparable=True, showable=True, storable=True)
        case "text":
            return Traits("text", textual=True, comparable=True, showable=True, storable=True, leads_to_entries=True)
        case "choice":
            return Traits("one of {options}", textual=True, comparable=True, showable=True, storable=True)
        case "dice":
            return Traits("dice", comparable=True, showable=True, storable=True)
        case "range":
            return Traits("a range", showable=True)
        case "row":
            words = "a row of `{target}`"
            return Traits(
                words, comparable=True, showable=True, storable=True, points_at_table=True, leads_to_entries=True
            )
        case "reference":
            words = "a reference to `{target}`"
            return Traits(words, showable=True, points_at_table=True, leads_to_entries=True, holds_list=True)
        case "pick":
            return Traits("a pick from `{target}`", points_at_table=True, leads_to_entries=True, holds_list=True)
        case "list":
            return Traits("a list")
        case "table":
            return Traits("the table `{target}`")
        case "result":
            return Traits("a result of `{target}`")
        case "nothing":
            return Traits("nothing", comparable=True, showable=True)
        case _:
            assert_never(kind)
