"""What the user asked of an import, and what the import has to tell them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.model.games import Game
from rulebinder.model.types import Type
from rulebinder.model.values import Dice

DecimalMark = Literal["point", "comma"]
NO_SEPARATOR = "\x1f"  # a control character that no cell holds, so that each line is one cell
MARKDOWN_ENDINGS = (".md", ".markdown")
_LONGEST_QUOTE = 50


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command's flags. A column is given by its heading, or by its place counting from 1."""

    game: str
    table: str = ""
    all: bool = False
    grid: bool = False
    topic: str = ""
    title: str = ""
    sheet: str = ""
    path: str = ""
    encoding: str = ""
    separator: str = ""
    decimal: DecimalMark | None = None
    header_row: int | None = None
    no_header: bool = False
    headings: tuple[str, ...] = ()
    id_column: str = ""
    name_column: str = ""
    text_column: str = ""
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    types: Mapping[str, Type] = field(default_factory=dict)
    split: str = ""
    markdown: bool = False
    strip_markup: bool = False
    bounds: str = ""
    weights: str = ""
    die: Dice | None = None
    keep_rows: bool = False
    keep_dice: bool = False
    layout: str = ""
    belongs_to: str = ""
    """The column that names each row's owner. `types` gives its table."""
    drop_prefix: str = ""
    distinct: str = ""

    @property
    def is_rolled(self) -> bool:
        return bool(self.die or self.bounds or self.weights)


@dataclass
class Request:
    file: str
    options: Options
    lines: list[str] = field(default_factory=list)
    """The file's text, if it is a text file, for errors to quote."""
    remarks: list[str] = field(default_factory=list)
    is_read_as_markdown: bool = False
    """Its reader turned another tool's markup into Markdown."""
    finds_dice: bool = True
    """Whether dice in a result are plain words, and not marked as they are in tools that roll them."""

    @property
    def is_markdown(self) -> bool:
        """Whether the file's cells are said to be."""
        is_so = self.is_read_as_markdown or self.file.lower().endswith(MARKDOWN_ENDINGS)
        return self.options.markdown or (is_so and not self.options.strip_markup)

    def for_table(self, name: str) -> "Request":
        """For one of the file's tables, with remarks of its own."""
        return replace(self, options=replace(self.options, table=name), remarks=[])

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def span(self, line: int = 0, cell: str = "") -> Span:
        excerpt = self.lines[line - 1] if 0 < line <= len(self.lines) else ""
        start = excerpt.find(cell) if cell else -1
        if start < 0:
            return Span(self.file, line or 1, 1, len(excerpt), excerpt)
        return Span(self.file, line, start + 1, len(cell), excerpt)

    def failure(self, code: str, message: str, help: str, line: int = 0, cell: str = "") -> Failure:
        return Failure(Diagnostic(code, message, self.span(line, cell), help))


def quoted(text: str) -> str:
    line = text.replace("\n", " ")
    if len(line) > _LONGEST_QUOTE:
        line = line[:_LONGEST_QUOTE] + "…"
    return f"`{line}`"


def listed(texts: list[str], most: int = 6) -> str:
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + rest


def is_past_format_1(game: Game | None) -> bool:
    """Whether what is written into it may hold Markdown and d66. A game that an import makes has the newest format."""
    return game is None or game.format > 1
