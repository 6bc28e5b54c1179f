"""Fits text and tables to the terminal's width."""

import io
import shutil
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from rulebinder.diagnostics.render import printable, printable_json

_GAP = 2
_COMFORTABLE = 24
"""A column of running text is hard to read in less."""


def _width() -> int:
    return max(20, shutil.get_terminal_size((100, 24)).columns)


def wrapped(words: str, indent: int = 0) -> str:
    """Where letters take two cells, as in Chinese, a line holds fewer."""
    drawn = []
    for line in printable(words).split("\n") if words else ():
        room = (_width() - indent) * len(line) // max(cell_len(line), len(line), 1)
        drawn += textwrap.wrap(line, max(1, room), break_on_hyphens=False) or [""]
    return textwrap.indent("\n".join(drawn), " " * indent)


def grid(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A table or, where its columns would be too narrow, a block for each row."""
    if not rows:
        return ""
    widths = _widths([[printable(cell) for cell in column] for column in zip(heads, *rows, strict=True)])
    if widths is None:
        return "\n\n".join(_block(heads, row) for row in rows)
    return _ruled(heads, rows, widths)


def _ruled(heads: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[int]) -> str:
    # Imported here because they take longer to load than most answers take to give.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, _GAP - 1, 0, 0))
    for head, width in zip(heads, widths, strict=True):
        table.add_column(Text(printable(head), overflow="fold"), width=width)  # rich reads no markup in a Text
    for row in rows:
        table.add_row(*(Text(printable(cell), overflow="fold") for cell in row))
    page = io.StringIO()
    Console(file=page, width=_width(), height=24, color_system=None, legacy_windows=False).print(table)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def _widths(columns: Sequence[Sequence[str]]) -> list[int] | None:
    """Each column gets enough to be read and to break no word; what is left goes to the narrowest that wants more."""
    wanted = [max(1, *map(cell_len, column)) for column in columns]
    widths = [_least_width(column) for column in columns]
    spare = _width() - sum(widths) - _GAP * (len(columns) - 1)
    if spare < 0:
        return None
    for _ in range(spare):
        if cramped := [place for place, width in enumerate(widths) if width < wanted[place]]:
            widths[min(cramped, key=widths.__getitem__)] += 1
    return widths


def _least_width(column: Sequence[str]) -> int:
    """The column's first cell is its head."""
    longest_cell = max(map(cell_len, column[1:]))
    longest_word = max(map(cell_len, " ".join(column).split()), default=1)
    return max(1, min(_COMFORTABLE, longest_cell), longest_word)


def _block(heads: Sequence[str], row: Sequence[str]) -> str:
    cells = [f"{head}: {cell}" for head, cell in zip(heads[1:], row[1:], strict=True) if cell]
    return lines([wrapped(row[0]), wrapped("\n".join(cells), 2)])


def lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))


def print_paragraphs(parts: Iterable[str]) -> None:
    # Once more, since wrapping may have put a workflow command at the start of a line.
    print(printable("\n\n".join(filter(None, parts))))


def print_json(data: object) -> None:
    print(printable_json(data))
