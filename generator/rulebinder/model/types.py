"""The types of cells, inputs and formulas."""

from dataclasses import dataclass, replace
from typing import Literal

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
class Type:
    kind: Kind
    target: str = ""
    """The table of a row, reference, pick or table; the calculator of a result."""
    options: tuple[str, ...] = ()
    """What a choice can be."""
    of: "Type | None" = None
    optional: bool = False

    @property
    def item(self) -> "Type":
        """The type of a list's items, or this type if it is no list."""
        return self.of or self

    @property
    def present(self) -> "Type":
        return replace(self, optional=False) if self.optional else self

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("integer", "number")

    @property
    def is_textual(self) -> bool:
        return self.kind in ("text", "choice")

    def describe(self) -> str:
        """The type in a contributor's words."""
        words = _WORDS[self.kind].format(target=self.target, options=", ".join(self.options[:8]))
        if self.of and self.of.kind != "nothing":
            words += f" in which each item is {self.of.describe()}"
        return f"{words}, or empty" if self.optional and self.kind != "nothing" else words


_WORDS: dict[Kind, str] = {
    "integer": "a whole number",
    "number": "a number that may have a fraction",
    "boolean": "true or false",
    "text": "text",
    "choice": "one of {options}",
    "dice": "dice",
    "range": "a range",
    "row": "a row of `{target}`",
    "reference": "a reference to `{target}`",
    "pick": "a pick from `{target}`",
    "list": "a list",
    "table": "the table `{target}`",
    "result": "a result of `{target}`",
    "nothing": "nothing",
}

INTEGER = Type("integer")
NUMBER = Type("number")
BOOLEAN = Type("boolean")
TEXT = Type("text")
DICE = Type("dice")
NOTHING = Type("nothing", optional=True)


def list_of(item: Type) -> Type:
    return Type("list", of=item)
