"""What an export keeps of a table that the other tool has no place for, and the values of its rows."""

from typing import Any

from rulebinder.model.games import Game
from rulebinder.model.kinds import Kind
from rulebinder.model.tables import Column, Gap, Row, Table
from rulebinder.model.values import Prose
from rulebinder.present.csv import cell_text, row_fields
from rulebinder.present.markdown import escaped, marks_escaped

CARRIED_KINDS: tuple[Kind, ...] = ("integer", "number", "boolean", "text", "choice", "dice", "range")
"""Any other column points at a table that the file lacks, so it comes into a new game as text."""
SETTINGS = ("layout", "name_label", "text_label", "modifier", "aliases", "source", "gaps")


def as_markdown(game: Game, text: Prose) -> str:
    return text.written if game.format > 1 else escaped(text.written)


def row_texts(game: Game, row: Row) -> dict[str, str]:
    """By `id`, `name`, each column, `text` and `aliases`."""
    texts = {key: str(cell_text(value)) for key, value in row_fields(game, row).items()}
    prose = {key: as_markdown(game, cell) for key, cell in row.cells.items() if isinstance(cell, Prose)}
    return texts | prose | {"name": marks_escaped(row.title), "text": as_markdown(game, row.text)}


def declarations(game: Game, table: Table) -> dict[str, Any]:
    modifier, source = table.modifier, table.source
    return _stated(
        name=table.id,
        die=table.die and str(table.die),
        layout=table.layout if table.layout in ("cards", "pages") else "",
        name_label=table.name_label,
        text_label=table.text_label,
        modifier=modifier and {"label": modifier.label, "min": modifier.low, "max": modifier.high},
        aliases=list(table.aliases),
        source=source and _stated(title=source.title, page=source.page, section=source.section),
        gaps=[_gap(game, gap) for gap in table.gaps],
        columns={name: _column(column) for name, column in table.columns.items()},
    )


def _gap(game: Game, gap: Gap) -> dict[str, str]:
    return {key: str(span) for key, span in gap.ranges.items()} | {"text": as_markdown(game, gap.text)}


def _column(column: Column) -> dict[str, Any]:
    type, display = column.type, column.display
    if type.item.kind not in CARRIED_KINDS or display.mixed_units or display.quantities:
        return _stated(type="text", optional=True, label=display.label, hidden=column.hidden)
    shape = _stated(type=type.item.kind, list=bool(type.of), options=list(type.item.options), optional=type.optional)
    shown = _stated(label=display.label, unit=display.unit, prefix=display.prefix, signed=display.signed)
    return shape | shown | _stated(hidden=column.hidden)


def _stated(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
