"""Fills in the values of a draft's rows: all of a new row's, and those of an old row that have changed."""

from fractions import Fraction

from rulebinder.diagnostics import Diagnostic, Failure
from rulebinder.exchange.draft import DraftRow, Roles
from rulebinder.exchange.infer.amounts import is_plainly_written, measures_of
from rulebinder.exchange.infer.cells import read_cell
from rulebinder.exchange.infer.decimal_marks import DecimalMarks
from rulebinder.exchange.infer.kinds import column_kind
from rulebinder.exchange.infer.links import Targets
from rulebinder.exchange.infer.markup import as_markdown, keeps_markup, without_dead_links
from rulebinder.exchange.infer.numbers import measure, same_unit
from rulebinder.exchange.infer.rolling.ranges import is_date_serial
from rulebinder.exchange.infer.values import ColumnFormat, date_error
from rulebinder.exchange.limits import MOST_ERRORS
from rulebinder.exchange.request import Request, is_past_format_1, quoted
from rulebinder.exchange.sheet import Cell, Field, FormattedNumber, Sheet, as_text, cleaned, one_line
from rulebinder.load.scalars import ScalarError, parse_number
from rulebinder.model.entries import Display
from rulebinder.model.games import Game
from rulebinder.model.tables import Row, Table
from rulebinder.model.types import TEXT, Type, list_of
from rulebinder.model.values import Dice, Prose
from rulebinder.present.csv import cell_text, row_fields
from rulebinder.present.notation import Written

_KEY_TYPES = {"name": TEXT, "text": TEXT, "aliases": list_of(TEXT)}


class RowFiller:
    """Reads a column at a time, and gathers the errors."""

    def __init__(
        self,
        request: Request,
        sheet: Sheet,
        rows: list[DraftRow],
        game: Game | None,
        table: Table | None,
        targets: Targets,
    ) -> None:
        self.marks = DecimalMarks(request, sheet)
        self._request = request
        self._rows = rows
        self._tables = game.tables if game else {}
        self._is_new_table = table is None
        self._may_escape = is_past_format_1(game) and not request.is_markdown
        self._old_rows = [table.rows.get(row.old_id) if table else None for row in rows]
        self._hundred = sheet.die in (None, Dice(1, 100))
        self._errors: list[Diagnostic] = []
        self._old_values = [_old_values(row, game, table) for row in rows]
        self._link_targets = {*targets.titles, *(f"{request.options.table}/{row.id}" for row in rows)}
        self._targets = targets

    def read_key(self, key: str, roles: Roles) -> None:
        if key in roles.keys:
            self.read_column(key, roles.keys[key], _KEY_TYPES[key], Display(""))

    def read_column(self, key: str, field: Field, type: Type, display: Display) -> None:
        column = ColumnFormat(type, display, self.marks.of(field), self._hundred, self._tables)
        is_prose = key not in ("name", "aliases") and column_kind(type.item.kind).is_prose
        old_texts = [_old_texts(row, key) if is_prose else () for row in self._old_rows]
        escapes = is_prose and self._may_escape and not self._was_exported(field, old_texts)
        changed = []
        for row, old_values, texts, cell in zip(self._rows, self._old_values, old_texts, field.cells, strict=True):
            old = old_values.get(key) or ""
            if _is_unchanged(cell, old, column) or (field.is_for_new_rows and not row.is_new):
                continue
            try:
                value = self._value(field, column, cell, old)
            except ScalarError as error:
                self._add_error(error, field, row, cell)
                if len(self._errors) > MOST_ERRORS:
                    return
                continue
            if key == "name" and isinstance(value, str):
                value = one_line(value)
            elif escapes and type.kind == "text" and [value] == [text.plain for text in texts]:
                continue  # the same words, so the rule file keeps its markup
            elif is_prose:
                value = self._prose(field, row, value, old, escapes=escapes)
            if value != old and not (type.item.is_numeric and _are_same_numbers(value, old, display)):
                row.values[key] = value
                changed.append(cell)
        if type.item.is_numeric and not display.mixed_units:
            self._remark_on_numbers(field, column, changed)

    def compare_derived(self, key: str, field: Field) -> None:
        for old_values, text in zip(self._old_values, field.texts, strict=True):
            old = cell_text(old_values.get(key, ""))
            if old and text and _loosely(text) != _loosely(old) and ".." not in text:
                self._request.remark(f"`{key}` is worked out by a formula, so what the file has there is not used.")

    def raise_errors(self) -> None:
        if self._errors:
            raise Failure(*sorted(self._errors, key=lambda error: error.span.line)[:MOST_ERRORS])

    def _add_error(self, error: ScalarError, field: Field, row: DraftRow, cell: Cell) -> None:
        span = self._request.span(row.line, cell if isinstance(cell, str) else "")
        self._errors.append(Diagnostic(error.code, f"under {quoted(field.heading)}, {error}", span, error.help))

    def _value(self, field: Field, column: ColumnFormat, cell: Cell, old: Written) -> Written:
        if isinstance(cell, tuple):
            return read_cell(cell, column)
        if column.type.kind == "range" and is_date_serial(cell, field):
            raise date_error(cell, "a range, and then written it as a count of days")
        if column.type.is_numeric and (found := measure(cell)):
            if isinstance(old, str) and found.digits == old.replace(".", ","):
                return old  # the same number, saved with a decimal comma
            self.marks.report(field, column.decimal, found.digits)
        return read_cell(cell, column)

    def _remark_on_numbers(self, field: Field, column: ColumnFormat, cells: list[Cell]) -> None:
        under = f"Under {quoted(field.heading)}"
        for cell in cells:
            texts = list(cell) if isinstance(cell, tuple) else [cell]
            if not all(is_plainly_written(found.digits) for found in measures_of(texts)):
                shown, value = as_text(cell), cell_text(read_cell(cell, column))
                reading = "a fraction" if value == shown else value
                advice = f": --type {field.place}=text keeps it as typed" if self._is_new_table else ""
                self._request.remark(f"{under}, {quoted(shown)} is read as {reading}{advice}.")
                break
        unit = column.display.unit or column.display.prefix
        if cells and field.unit and unit and not self._is_new_table and not same_unit(field.unit, unit):
            self._request.remark(f"{under}, numbers are not converted, though the table's column is in {unit}.")

    def _was_exported(self, field: Field, old_texts: list[tuple[Prose, ...]]) -> bool:
        """Then the column is Markdown already."""
        for cell, texts in zip(field.texts, old_texts, strict=True):
            if any(keeps_markup(cell, text) for text in texts):
                self._request.remark(f"{quoted(field.heading)} is read as Markdown, since it has the table's own.")
                return True
        return False

    def _prose(self, field: Field, row: DraftRow, value: Written, old: Written, *, escapes: bool) -> Written:
        """A dead link that is typed into an existing table is a mistake, which is left for `check` to report."""
        unlinked = without_dead_links(value, self._link_targets)
        if isinstance(unlinked, str) and self._is_new_table:
            value = self._targets.resolved(self._request, str(value), links=False)
            unlinked = self._targets.resolved(self._request, unlinked, links=False)
        if escapes:
            value, unlinked = as_markdown(value), as_markdown(unlinked)
        if unlinked == value or not (self._is_new_table or unlinked == old):
            return value
        if row.is_new:
            self._request.remark(f"Under {quoted(field.heading)}, `[[…]]` that is no link has single brackets.")
        return unlinked


def _old_values(row: DraftRow, game: Game | None, table: Table | None) -> dict[str, Written]:
    if game and table and not row.is_new:
        return row_fields(game, table.rows[row.old_id])
    return {}


def _old_texts(row: Row | None, key: str) -> tuple[Prose, ...]:
    value = row and (row.text if key == "text" else row.cells.get(key))
    return tuple(item for item in (value if isinstance(value, tuple) else (value,)) if isinstance(item, Prose))


def _is_unchanged(cell: Cell, old: Written, column: ColumnFormat) -> bool:
    """A number that is only shown in another way, with fewer decimals perhaps, has not changed."""
    if isinstance(cell, FormattedNumber) and column.type.is_numeric and old and not column.display.mixed_units:
        is_on_another_scale = cell.is_scaled and same_unit(cell.measure.unit, column.display.unit)
        if not is_on_another_scale and Fraction(cell.stored) == parse_number(str(old)):
            return True
    return cell == cleaned(cell_text(old))


def _loosely(text: str) -> str:
    return text.lower().replace(",", ".")


def _are_same_numbers(new: Written, old: Written, display: Display) -> bool:
    """`1/2` is no change to `0.5`. An amount in mixed units is shown as it is written, so `10 sp` is one to `1 gp`."""
    if display.mixed_units:
        return False
    new_items = new if isinstance(new, list) else [new]
    old_items = old if isinstance(old, list) else [old]
    if not new or not old or not all(isinstance(item, str) for item in new_items):
        return False
    return [parse_number(str(item)) for item in new_items] == [parse_number(str(item)) for item in old_items]
