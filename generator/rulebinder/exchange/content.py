"""Reads a sheet as the rows of a table, with a definition for each column that the table does not have yet."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.diagnostics import Diagnostic, Failure
from rulebinder.exchange.cells import CellReader, date_error
from rulebinder.exchange.identity import identify
from rulebinder.exchange.infer import NewColumn, infer_column
from rulebinder.exchange.markup import without_dead_links, without_markup
from rulebinder.exchange.numbers import is_ambiguous, marks_shown, measure
from rulebinder.exchange.request import DecimalMark, Request, listed, quoted
from rulebinder.exchange.roles import Roles, assign_roles
from rulebinder.exchange.rolls import is_date_serial, with_rolls
from rulebinder.exchange.sheet import Cell, Field, Sheet, cleaned, one_line
from rulebinder.load.scalars import ScalarError
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import TEXT, Type, list_of
from rulebinder.model.values import Dice
from rulebinder.present.csv import cell_text, row_fields
from rulebinder.present.notation import Written

_MOST_ERRORS = 20
_KEY_TYPES = {"name": TEXT, "text": TEXT, "aliases": list_of(TEXT)}


@dataclass(frozen=True)
class Entry:
    """One row of the sheet."""

    line: int
    id: str
    was: str
    """The id of the table's row that it stands for; empty if it is new."""
    values: dict[str, Written]
    """What differs from that row. The empty text takes a value away."""


@dataclass(frozen=True)
class Content:
    roles: Roles
    new_columns: list[NewColumn]
    entries: list[Entry]
    die: Dice | None
    title: str


def read_content(request: Request, sheet: Sheet, game: Game | None, table: Table | None) -> Content:
    sheet = without_markup(request, sheet, table is None)
    sheet = with_rolls(request, sheet, table.die if table else None, set(table.columns if table else ()))
    roles = assign_roles(request, sheet, table)
    identities = identify(request, sheet, roles, table)
    current = [row_fields(game, table.rows[was]) if game and table and was else {} for _, was in identities]
    entries = [Entry(line, *identity, {}) for line, identity in zip(sheet.lines, identities, strict=True)]
    targets = {*(game.entries if game else ()), *(f"{request.options.table}/{entry.id}" for entry in entries)}
    reading = _Reading(request, sheet, entries, current, game.tables if game else {}, targets | {request.options.table})
    asked = _asked_types(request, sheet, roles)
    new_columns = []
    reading.read_key("name", roles)
    for name, field in roles.columns.items():
        if table and (column := table.columns.get(name)):
            if column.formula:
                reading.compare_derived(name, field)
            else:
                reading.read(name, field, column.type, column.display)
        else:
            new = infer_column(request, sheet, name, field, asked.get(name), reading.decimal(field))
            reading.read(name, field, new.type, new.display)
            new_columns.append(new)
    reading.read_key("text", roles)
    reading.read_key("aliases", roles)
    if reading.errors:
        raise Failure(*sorted(reading.errors, key=lambda error: error.span.line)[:_MOST_ERRORS])
    if table is None:
        _require_rolls(request, sheet, new_columns)
    return Content(roles, new_columns, entries, sheet.die, request.options.title or sheet.title)


def _require_rolls(request: Request, sheet: Sheet, columns: list[NewColumn]) -> None:
    ranges = [column.name for column in columns if column.type.kind == "range"]
    if sheet.die and len(ranges) != 1:
        message = f"a {sheet.die} table needs one column of rolls, and this has {listed(ranges) or 'none'}"
        advice = "put rolls such as 1-3 under the heading Roll, or use --weights COLUMN or --bounds COLUMN"
        advice = "keep the others as text: --type COLUMN=text" if ranges else advice
        raise request.failure("import-rolls", message, advice, sheet.lines[0])


def _asked_types(request: Request, sheet: Sheet, roles: Roles) -> dict[str, Type]:
    by_place = {field.place: name for name, field in roles.columns.items()}
    types = {}
    for wanted, kind in request.options.types.items():
        name = wanted if wanted in roles.columns else by_place.get(sheet.find(request, wanted).place)
        if name is None:
            message = f"{quoted(wanted)} takes no type: it is empty, or it holds the rows' ids, names or texts"
            raise request.failure(
                "import-layout", message, "choose those with --id-column, --name-column, --text-column"
            )
        types[name] = kind
    return types


class _Reading:
    """Fills in the entries' values one column at a time, and gathers the errors."""

    def __init__(
        self,
        request: Request,
        sheet: Sheet,
        entries: list[Entry],
        current: list[dict[str, Written]],
        tables: Mapping[str, Table],
        targets: set[str],
    ) -> None:
        self.request, self.sheet, self.tables, self.targets = request, sheet, tables, targets
        self.entries, self.current = entries, current
        self.errors: list[Diagnostic] = []
        self.marks = {field.place: marks_shown(field.texts) for field in sheet.fields if _is_numeric(field)}

    def decimal(self, field: Field) -> DecimalMark | None:
        """The user's word, else what the column's other numbers show, else what the file's do."""
        if self.request.options.decimal:
            return self.request.options.decimal
        shown = self.marks.get(field.place) or set().union(*self.marks.values())
        if not shown and self.sheet.separator in (",", "") and not any("," in text for text in field.texts):
            return "point"
        return next(iter(shown)) if len(shown) == 1 else None

    def read_key(self, key: str, roles: Roles) -> None:
        if key in roles.keys:
            self.read(key, roles.keys[key], _KEY_TYPES[key], Display(""))

    def read(self, key: str, field: Field, kind: Type, display: Display) -> None:
        hundred = self.sheet.die in (None, Dice(1, 100))
        reader = CellReader(kind, display, self.decimal(field), hundred, self.tables)
        for entry, current, cell in zip(self.entries, self.current, field.cells, strict=True):
            old = current.get(key, "") or ""
            if cell == cleaned(cell_text(old)):
                continue
            try:
                value = self._value(key, field, reader, cell, old, is_new=not entry.was)
            except ScalarError as error:
                span = self.request.span(entry.line, cell if isinstance(cell, str) else "")
                self.errors.append(Diagnostic(error.code, f"under {quoted(field.heading)}, {error}", span, error.help))
                if len(self.errors) > _MOST_ERRORS:
                    return
            else:
                if value != old and not _is_respelling(reader, value, old):
                    entry.values[key] = value

    def _value(self, key: str, field: Field, reader: CellReader, cell: Cell, old: Written, is_new: bool) -> Written:
        if isinstance(cell, str):
            if reader.type.kind == "range" and is_date_serial(cell, field.texts):
                raise date_error(cell, "a range, and then written it as a count of days")
            if reader.type.is_numeric and (parts := measure(cell)):
                if isinstance(old, str) and parts[1] == old.replace(".", ","):
                    return old
                self._remark_on_marks(field, reader, parts[1])
        value = reader.read(cell)
        if key == "name" and isinstance(value, str):
            return one_line(value)
        if reader.type.item.kind == "text" and key != "aliases":
            unlinked = self._unlinked(value)
            if unlinked != value and (unlinked == old or not self.tables.get(self.request.options.table)):
                if is_new:
                    self.request.remark(f"Under {quoted(field.heading)}, `[[…]]` that is no link has single brackets.")
                return unlinked
        return value

    def _unlinked(self, value: Written) -> Written:
        if isinstance(value, list):
            return list(map(self._unlinked, value))
        return without_dead_links(value, self.targets) if isinstance(value, str) else value

    def _remark_on_marks(self, field: Field, reader: CellReader, digits: str) -> None:
        if reader.decimal and is_ambiguous(digits):
            kind = "decimals" if ("." in digits) == (reader.decimal == "point") else "thousands"
            mark = "point" if "." in digits else "comma"
            self.request.remark(f"Under {quoted(field.heading)}, a {mark} marks {kind}: --decimal changes that.")
        elif marks_shown([digits]) == {"comma"}:
            self.request.remark(f"Under {quoted(field.heading)}, a comma marks decimals.")

    def compare_derived(self, key: str, field: Field) -> None:
        for current, text in zip(self.current, field.texts, strict=True):
            old = cell_text(current.get(key, ""))
            if old and text and text.lower().replace(",", ".") != old.lower().replace(",", ".") and ".." not in text:
                self.request.remark(f"`{key}` is worked out by a formula, so what the file has there is not used.")


def _is_numeric(field: Field) -> bool:
    texts = set(field.texts) - {""}
    return sum(measure(text) is not None for text in texts) * 2 > len(texts)


def _is_respelling(reader: CellReader, value: Written, old: Written) -> bool:
    """`1/2` for `0.5`."""
    if not (reader.type.item.is_numeric and value and old):
        return False
    new_items, old_items = (items if isinstance(items, list) else [items] for items in (value, old))
    if not all(isinstance(item, str) for item in new_items):
        return False
    return [Fraction(str(item)) for item in new_items] == [Fraction(str(item)) for item in old_items]
