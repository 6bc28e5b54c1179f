"""Reads CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from rulebinder.exchange.limits import MOST_BYTES, MOST_PARTS, check_limit, check_size
from rulebinder.exchange.request import NO_SEPARATOR, Request
from rulebinder.exchange.sheet import Grid, GridRow, cleaned, without_empty_end
from rulebinder.present.csv import unguarded

SEPARATORS = {"\t": "tabs", "|": "bars", ";": "semicolons", ",": "commas"}
_SEPARATOR_LINE = re.compile(r'"?sep=([,;|\t])"?[,;]*$', re.IGNORECASE | re.MULTILINE)
_SAMPLE_ROWS = 200
csv.field_size_limit(MOST_BYTES)


class _Fit(NamedTuple):
    """How well a separator splits a text. Fits compare by these figures, in this order."""

    share_of_rows_split: float
    rows_of_usual_width: int
    usual_width: int


def read_delimited(request: Request, text: str, ending: str) -> Grid:
    check_limit(request, max(map(text.count, SEPARATORS)), MOST_PARTS, "separators")
    separator = request.options.separator
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    separator = separator or _separator(request, text, ending)
    if separator == NO_SEPARATOR:
        request.remark("There is no separator, so each line is one cell.")
    else:
        request.remark(f"Cells are separated by {SEPARATORS.get(separator, separator)}.")
    return Grid(_rows(request, text, separator), separator)


def is_one_column(text: str) -> bool:
    """Whether it is a list, whose commas and semicolons, if any, are those of sentences."""
    fits = {separator: _fit(text, separator) for separator in SEPARATORS}
    for separator, fit in fits.items():
        is_even = fit.rows_of_usual_width == len(_widths(text, separator))
        is_punctuation = separator in ",;" and not is_even and not re.search(rf"{separator}\S", text)
        if fit.share_of_rows_split > 0.5 and not is_punctuation:
            return False
    return True


def _separator(request: Request, text: str, ending: str) -> str:
    """The separator that splits the most lines, and splits them most alike."""
    fits = {separator: _fit(text, separator) for separator in SEPARATORS}
    best = max(fits.values())
    tied = [separator for separator, fit in fits.items() if fit == best]
    splits_most_rows = best.share_of_rows_split > 0.5
    if not splits_most_rows and not (ending == ".csv" and _ends_in_table(text, tied[0])):
        return NO_SEPARATOR
    if len(tied) > 1 and tied[0] != "\t":
        message = "the cells could be separated by " + " or by ".join(SEPARATORS[separator] for separator in tied)
        raise request.failure("import-ambiguous", message, f"say which, such as --separator '{tied[0]}'", 1)
    return tied[0]


def _widths(text: str, separator: str) -> list[int]:
    rows = islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), _SAMPLE_ROWS)
    return [len(row) for row in rows if any(cell.strip() for cell in row)]


def _fit(text: str, separator: str) -> _Fit:
    widths = _widths(text, separator)
    split = Counter(width for width in widths if width > 1)
    if not split:
        return _Fit(0, 0, 0)
    width, rows = split.most_common(1)[0]
    return _Fit(split.total() / len(widths), rows, width)


def _ends_in_table(text: str, separator: str) -> bool:
    """A short table under many title lines."""
    widths = _widths(text, separator)
    table = [width for width in widths if width > 1]
    return len(table) > 1 and all(width == table[0] for width in widths[-len(table) :])


def _rows(request: Request, text: str, separator: str) -> list[GridRow]:
    source = io.StringIO(text).readlines()
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    rows: list[GridRow] = []
    start = 0
    for cells in reader:
        written = "".join(source[start : reader.line_num])
        if '"' in written and not _is_well_quoted(written, separator):
            if any("\n" in cell for cell in cells):
                advice = 'close it; a quotation mark inside a quoted cell is written twice: ""'
                raise request.failure("import-unreadable", "a quotation mark here is never closed", advice, start + 1)
            cells = _split_loosely(written.rstrip("\n"), separator)
        cells = without_empty_end([unguarded(cleaned(cell)) for cell in cells])
        if cells:
            rows.append(GridRow(start + 1, cells))
            check_size(request, len(rows), len(cells))
        start = reader.line_num
    return rows


def _quoted_cell_pattern(separator: str) -> str:
    mark = re.escape(separator)
    return rf' *+"(?:[^"]|"")*+" *+(?={mark}|\n?\Z)'


def _is_well_quoted(row: str, separator: str) -> bool:
    mark = re.escape(separator)
    cell = rf'(?>{_quoted_cell_pattern(separator)}| *+(?!")[^{mark}]*+)'
    return re.fullmatch(rf"{cell}(?:{mark}{cell})*+\n?", row) is not None


def _split_loosely(line: str, separator: str) -> list[str]:
    """In a typed line such as `"Lucky" Jim,3` the quotation marks are part of the text."""
    mark = re.escape(separator)
    cells = re.findall(rf"(?:({_quoted_cell_pattern(separator)})|([^{mark}]*))(?:{mark}|\Z)", line)
    return [inside.strip()[1:-1].replace('""', '"') if inside else plain for inside, plain in cells]
