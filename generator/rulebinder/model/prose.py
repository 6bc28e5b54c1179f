"""The tree of a text. Both formats are read into it, and every way of showing a text is drawn from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, TypeAlias, assert_never

from rulebinder.runtimes.python.dice import Dice

BULLET = "- "
CELL_SEPARATOR = " · "
"""Between the cells of a table's row, where the row must be one line."""

Style: TypeAlias = Literal["emphasis", "strong", "struck"]
Alignment: TypeAlias = Literal["", "left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Styled:
    style: Style
    parts: "Line"


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Break:
    """A new line within a paragraph."""


@dataclass(frozen=True, slots=True)
class Link:
    target: str
    """A key of `Game.entries`."""
    parts: "Line"
    """Its label, which holds no other link."""
    is_labelled: bool
    """Whether the author gave the label. If not, it is the target's title."""


@dataclass(frozen=True, slots=True)
class WebLink:
    url: str
    """Starts with `http://`, `https://` or `mailto:`."""
    parts: "Line"


@dataclass(frozen=True, slots=True)
class TableCall:
    """A roll on a table: `trinkets`, `beasts.coast + 2`, `1d4 different gems`, `omens with d4`."""

    table: str
    title: str
    """How one such roll reads."""
    column: str
    """Empty for the table's only range column, or for the one that led here."""
    modifier: int
    die: Dice | None
    """In place of the table's own."""
    times: Dice | None
    different: bool


@dataclass(frozen=True, slots=True)
class Chance:
    """`35% chance of this, else that`."""

    ways: int
    sides: int
    then: "Line"
    otherwise: "Line"


@dataclass(frozen=True, slots=True)
class InlineRoll:
    """`[[roll:2d4]]` or `[[roll:trinkets]]`."""

    written: str
    """What follows `roll:`."""
    rolled: Dice | TableCall | Chance
    label: str
    span: tuple[int, int] = field(compare=False)
    """Where `written` stands in the text."""


@dataclass(frozen=True, slots=True)
class Picture:
    path: str
    """A key of `Game.pictures`."""
    description: str
    title: str = ""


Inline: TypeAlias = str | Styled | Code | Break | Link | WebLink | InlineRoll | Picture
Line: TypeAlias = tuple[Inline, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    parts: Line


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    """1 for a text's outermost headings, however many `#` they have. No level is skipped."""
    parts: Line
    anchor: str
    """Empty in a text that has no address, such as a cell."""


@dataclass(frozen=True, slots=True)
class ItemList:
    items: "tuple[Blocks, ...]"
    start: int | None = None
    """The first item's number; None for bullets."""

    def marked(self) -> "Iterator[tuple[str, Blocks]]":
        """Each item, after its `- ` or `3. `."""
        for place, item in enumerate(self.items):
            yield BULLET if self.start is None else f"{self.start + place}. ", item


@dataclass(frozen=True, slots=True)
class Quotation:
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class TextTable:
    alignments: tuple[Alignment, ...]
    head: tuple[Line, ...]
    rows: tuple[tuple[Line, ...], ...]


@dataclass(frozen=True, slots=True)
class CodeBlock:
    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Block: TypeAlias = Paragraph | Heading | ItemList | Quotation | TextTable | CodeBlock | Divider
Blocks: TypeAlias = tuple[Block, ...]


def blocks_of_lines(lines: Iterable[Line]) -> Blocks:
    """Format 1's rule: each line is a paragraph, or a list item if it starts with `- `."""
    blocks: list[Block] = []
    for is_list, group in groupby(filter(None, lines), key=_is_item):
        if is_list:
            items = [(str(line[0]).removeprefix(BULLET), *line[1:]) for line in group]
            blocks.append(ItemList(tuple((Paragraph(tuple(filter(None, item))),) for item in items)))
        else:
            blocks += map(Paragraph, group)
    return tuple(blocks)


def _is_item(line: Line) -> bool:
    return isinstance(line[0], str) and line[0].startswith(BULLET)


def flattened(blocks: Blocks) -> Iterator[Line]:
    """A line for each paragraph, heading, list item and table row, for where no block can stand."""
    for block in blocks:
        match block:
            case Paragraph():
                yield block.parts
            case Heading():
                yield (Styled("strong", block.parts),)
            case ItemList():
                for marker, item in block.marked():
                    first, *rest = list(flattened(item)) or [()]
                    yield (marker, *first)
                    yield from ((" " * len(marker), *line) for line in rest)
            case Quotation():
                yield from flattened(block.blocks)
            case TextTable():
                if any(block.head):
                    yield (Styled("strong", _row_line(block.head)),)
                yield from map(_row_line, block.rows)
            case CodeBlock():
                yield from ((Code(line),) for line in block.text.split("\n"))
            case Divider():
                pass
            case _:
                assert_never(block)


def _row_line(cells: tuple[Line, ...]) -> Line:
    """An empty cell shows as a dash, so that those after it stay in their columns."""
    return tuple(part for cell in cells for part in (CELL_SEPARATOR, *(cell or "—")))[1:]


def plain_text(blocks: Blocks) -> str:
    return "\n".join([words(line).rstrip(" ") for line in flattened(blocks)])


def words(line: Line) -> str:
    return "".join([part if type(part) is str else _words(part) for part in line])


def _words(part: Inline) -> str:
    match part:
        case str():
            return part
        case Link() | Styled() | WebLink():
            return words(part.parts)
        case Code():
            return part.text
        case Break():
            return "\n"
        case InlineRoll():
            return part.label
        case Picture():
            return part.description
        case _:
            assert_never(part)


def inlines(blocks: Blocks) -> Iterator[Inline]:
    """Every inline part, outer before inner, in the order of reading."""
    for line in flattened(blocks):
        yield from within(line)


def within(line: Line) -> Iterator[Inline]:
    for part in line:
        yield part
        if isinstance(part, Link | Styled | WebLink):
            yield from within(part.parts)
