"""Reads a table's `grid` as the columns and rows that it stands for. Each value keeps its place in the file."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebinder.check.ranges import Band, check_bands
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, parse_range
from rulebinder.model.grids import DOWN, Grid, column_name, row_id
from rulebinder.present import wording

_BLANKS = ("", "-", "–", "—")
_NOT_WITH_A_GRID = ("columns", "rows", "layout", "matrix", "die", "modifier", "name_label", "text_label")


class _Composed(Node):
    """A mapping or list that the file does not have, of values that it does."""

    __slots__ = ("_parts",)

    def __init__(self, place: Node, parts: Mapping[Any, Node] | list[Node]) -> None:
        self._parts: Mapping[Any, Node] = dict(enumerate(parts)) if isinstance(parts, list) else parts
        values = {key: part.value for key, part in self._parts.items()}
        super().__init__(list(values.values()) if isinstance(parts, list) else values, place.document, place.path)

    def __getitem__(self, key: str | int) -> Node:
        return self._parts[key] if key in self._parts else _at(self, None)

    def __iter__(self) -> Iterator[Node]:
        return iter(self._parts.values())


class GridTable(_Composed):
    __slots__ = ("grid",)
    grid: Grid


class _Key(Node):
    """A row's range, whose errors point at it and not at the cells after it."""

    __slots__ = ()

    def error(self, code: str, message: str, help: str, **how: Any) -> None:
        how.update(key=True, part=None)
        super().error(code, message, help, **how)


def _at(place: Node, value: object) -> Node:
    return Node(value, place.document, place.path)


def expand_grid(table: Node) -> Node:
    """After an error the table has no rows, so that nothing which uses it is reported too."""
    grid, report = table["grid"], table.document.report
    errors = report.errors
    for key in _NOT_WITH_A_GRID:
        if table[key]:
            table[key].error("unknown-key", f"`{key}` does not go beside `grid`", "remove it, or indent it", key=True)
    kept = {key: node for key, node in table.items() if key not in _NOT_WITH_A_GRID}
    if grid.is_damaged:
        return _Composed(table, kept)
    heads = _bands(list(grid["heads"]))
    lines = _bands([_Key(key, line.document, line.path) for key, line in grid["rows"].items()])
    for _, line in grid["rows"].items():
        _check_length(line, len(grid["heads"].value))
    if report.errors == errors:
        check_bands(heads, "", None)
        if len({band.range for band in lines}) < len(lines):  # they would have one id, and never be compared
            check_bands(lines, DOWN, None)
    if report.errors > errors:
        return _Composed(table, kept)
    grid.spend(Meter.CELLS, len(heads) * len(lines))
    down, across = (" ".join(grid[axis].text.split()) for axis in ("down", "across"))
    names = {column_name(band.range): band.range for band in heads}
    rows = [_row(band, grid["rows"][band.node.value], down, list(names)) for band in lines]
    has_blanks = any(name not in row.value for row in rows for name in names)
    cells = {"type": _at(grid["cells"], "integer"), **dict(grid["cells"].items()), "optional": _at(grid, has_blanks)}
    columns = {DOWN: _at(grid["down"], {"type": "range", "label": down, "hidden": True})}
    for name, span in names.items():
        columns[name] = _Composed(grid["cells"], cells | {"label": _at(grid, f"{across} {wording.span(span)}")})
    parts = {"columns": _Composed(grid, columns), "rows": _Composed(grid["rows"], rows), "name_label": grid["down"]}
    expanded = GridTable(table, kept | parts)
    expanded.grid = Grid(down, across, names)
    return expanded


def _bands(nodes: list[Node]) -> list[Band]:
    bands = []
    for node in nodes:
        try:
            bands.append(Band(parse_range(node.text), node))
        except ScalarError as error:
            node.error(error.code, str(error), error.help)
    return bands


def _check_length(line: Node, heads: int) -> None:
    cells = len(line.value or ())
    if cells != heads:
        message = f"this row has {wording.counted(cells, 'cell')}, under {wording.counted(heads, 'head')}"
        line.error("missing-cell", message, "give it one for each head; write `—` for a blank", key=True)


def _row(band: Band, line: Node, label: str, columns: list[str]) -> Node:
    span = band.range
    cells = {name: line[place] for place, name in enumerate(columns) if line[place].text not in _BLANKS}
    names = {"id": _at(line, row_id(span)), "name": _at(line, f"{label} {wording.span(span)}")}
    return _Composed(line, {**names, DOWN: band.node, **cells})
