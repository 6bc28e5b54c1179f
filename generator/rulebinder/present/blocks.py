"""An entry as a stat block: its fields in their groups, and the rows of other tables that it shows in place."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.tables import Column, Row, Table
from rulebinder.model.values import Prose, Reference, RowRef, Value
from rulebinder.present import wording
from rulebinder.present.language import term
from rulebinder.present.summaries import cell_words

_PASSAGE = 100
"""A text column whose cells have more characters than this, on average, is read after the entry's own text."""


@dataclass(frozen=True, slots=True)
class Field:
    display: Display
    value: Value
    roll: str = ""
    """What a modifier rolls: `d20+6`."""
    column: str = ""


@dataclass(frozen=True, slots=True)
class Line:
    """A field by itself, or a group of them."""

    fields: tuple[Field, ...]
    group: str = ""
    is_figures: bool = False
    """Every entry has a number for each, so they can stand in a row of boxes."""
    is_passage: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """A row of another table."""

    row: Row
    title: str
    fields: tuple[Field, ...]
    parameters: tuple[Prose, ...] = ()


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    """Empty where each part is a section by itself."""
    table: Table
    parts: tuple[Part, ...]
    is_owned: bool = True
    """Its rows belong to the entry. Otherwise the entry only points to them."""


class Blocks:
    """The blocks of one table's rows. What they have in common is worked out once."""

    def __init__(self, game: Game, table: Table) -> None:
        self.game = game
        self.table = table
        self._plan = _plan(table)
        self._passages = {name for name, column in table.columns.items() if _holds_passages(table, column)}
        self._owned = [(other, _by_owner(other)) for other in game.tables.values() if other.owners == table.id]

    def lines(self, row: Row) -> list[Line]:
        lines = []
        for group, columns in self._plan:
            fields = tuple(_field(self.table, row, column) for column in columns if _says_something(row, column))
            is_figures = bool(group) and all(column.type.is_numeric and not column.type.optional for column in columns)
            if fields:
                lines.append(Line(fields, term(group), is_figures, not group and columns[0].name in self._passages))
        return lines

    def sections(self, row: Row) -> list[Section]:
        """The rows that it points to, then those that belong to it, in the order of the game's tables."""
        sections = [self._pointed_to(row, self.table.columns[name]) for name in self.table.arrangement.in_full]
        for table, by_owner in self._owned:
            sections += _owned_sections(table, by_owner.get(row.id, []))
        return [section for section in sections if section.parts]

    def _pointed_to(self, row: Row, column: Column) -> Section:
        table, cell = self.game.tables[column.type.item.target], row.cells[column.name]
        parts = []
        for item in cell if isinstance(cell, tuple) else (cell,):
            if isinstance(item, RowRef):
                parts.append(_part(table, table.rows[item.id]))
            elif isinstance(item, Reference):
                part = _part(table, table.rows[item.row.id])
                parts.append(replace(part, title=item.name, parameters=item.parameters))
        return Section(column.display.label, table, tuple(parts), is_owned=False)


def place_of(game: Game, key: str) -> str:
    """The name of the entry that a row belongs to. Empty if there is none."""
    name, _, id = key.partition("/")
    table = game.tables.get(name)
    if not (table and id and table.owners):
        return ""
    owner = table.rows[id].cells[table.arrangement.belongs_to]
    assert isinstance(owner, RowRef)
    return game.entries[owner.key].title


def field_words(game: Game, field: Field) -> str:
    """As it reads among others. A mark that is set needs only its label."""
    if field.value is True:
        return field.display.label
    return f"{field.display.label} {cell_words(game, field.value, field.display)}"


def line_words(game: Game, line: Line) -> tuple[str, str]:
    """Its label, and what follows."""
    if line.group:
        return line.group, ", ".join(field_words(game, field) for field in line.fields)
    (field,) = line.fields
    return field.display.label, cell_words(game, field.value, field.display)


def _plan(table: Table) -> list[tuple[str, list[Column]]]:
    """Each line's group and columns. A group stands where the first of its columns is declared."""
    groups = table.arrangement.groups
    group_of = {name: label for label, names in groups.items() for name in names}
    shown = {name: column for name, column in table.columns.items() if not column.hidden}
    for name in table.arrangement.in_full:
        shown.pop(name, None)
    plan: dict[tuple[str, str], list[Column]] = {}
    for name, column in shown.items():
        if name not in group_of:
            plan["", name] = [column]
        elif (group_of[name], "") not in plan:
            members = [shown[member] for member in groups[group_of[name]] if member in shown]
            plan[group_of[name], ""] = _without_shared_words(members)
    return [(group, columns) for (group, _), columns in plan.items()]


def _holds_passages(table: Table, column: Column) -> bool:
    if column.type.kind != "text":
        return False
    cells = (row.cells[column.name] for row in table.rows.values())
    lengths = [len(cell.plain) for cell in cells if isinstance(cell, Prose) and cell]
    return sum(lengths) > _PASSAGE * len(lengths)


def _without_shared_words(columns: list[Column]) -> list[Column]:
    """`Skill bonus arcana` and `Skill bonus history` become `Arcana` and `History`."""
    labels = [column.display.label.split() for column in columns]
    if len(labels) < 2:
        return columns
    while all(len(words) > 1 and words[0] == labels[0][0] for words in labels):
        labels = [words[1:] for words in labels]
    while all(len(words) > 1 and words[-1] == labels[0][-1] for words in labels):
        labels = [words[:-1] for words in labels]
    shortened = []
    for column, words in zip(columns, labels, strict=True):
        label = " ".join(words)
        if label != column.display.label:
            label = label[0].upper() + label[1:]
        shortened.append(replace(column, display=replace(column.display, label=label)))
    return shortened


def _field(table: Table, row: Row, column: Column) -> Field:
    value = row.cells[column.name]
    for dice, names in table.arrangement.added_to.items():
        if column.name in names and isinstance(value, int):
            return Field(replace(column.display, signed=True), value, f"{dice}{value:+}", column.name)
    return Field(column.display, value, column=column.name)


def _says_something(row: Row, column: Column) -> bool:
    cell = row.cells[column.name]
    if cell is False:
        return False
    return cell not in (None, (), Prose()) or bool(column.display.empty)


def _by_owner(table: Table) -> dict[str, list[Row]]:
    rows, order_by = list(table.rows.values()), table.arrangement.order_by
    if order_by:
        rows.sort(key=lambda row: _place(row.cells[order_by]))
    by_owner: dict[str, list[Row]] = {}
    for row in rows:
        owner = row.cells[table.arrangement.belongs_to]
        assert isinstance(owner, RowRef)
        by_owner.setdefault(owner.id, []).append(row)
    return by_owner


def _place(cell: Value) -> tuple[bool, int | Fraction]:
    """A row with no number goes last."""
    return (False, cell) if isinstance(cell, int | Fraction) else (True, 0)


def _owned_sections(table: Table, rows: list[Row]) -> list[Section]:
    sections = table.arrangement.sections
    if sections is None or sections.column == "name":
        return [Section("" if sections else table.title, table, tuple(_part(table, row) for row in rows))]
    titles: dict[Value, str] = {None: table.title}
    for option in (*sections.titles, *table.columns[sections.column].type.options):
        titles[option] = sections.titles.get(option) or wording.choice(option)
    return [
        Section(title, table, tuple(_part(table, row) for row in rows if row.cells[sections.column] == option))
        for option, title in titles.items()
    ]


def _part(table: Table, row: Row) -> Part:
    """Without the cells that its place already tells."""
    told = table.arrangement.placing
    columns = [column for column in table.columns.values() if not column.hidden and column.name not in told]
    fields = (_field(table, row, column) for column in columns if _says_something(row, column))
    return Part(row, row.title, tuple(fields))
