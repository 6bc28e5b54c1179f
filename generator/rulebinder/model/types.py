"""The types of cells, inputs and formulas."""

from dataclasses import dataclass, replace

from rulebinder.model.kinds import Kind, Traits, traits_of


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
    def traits(self) -> Traits:
        return traits_of(self.kind)

    @property
    def is_numeric(self) -> bool:
        return self.traits.numeric

    @property
    def is_textual(self) -> bool:
        return self.traits.textual

    def describe(self) -> str:
        """The type in a contributor's words."""
        words = self.traits.words.format(target=self.target, options=", ".join(self.options[:8]))
        if self.of and self.of.kind != "nothing":
            words += f" in which each item is {self.of.describe()}"
        return f"{words}, or empty" if self.optional and self.kind != "nothing" else words


INTEGER = Type("integer")
NUMBER = Type("number")
BOOLEAN = Type("boolean")
TEXT = Type("text")
DICE = Type("dice")
NOTHING = Type("nothing", optional=True)


def list_of(item: Type) -> Type:
    return Type("list", of=item)
