"""Takes a grid or a sheet through each step of inference, to the draft of a table."""

import re
from dataclasses import replace

from rulebinder.exchange.draft import Draft, DraftRow, NewColumn, Roles
from rulebinder.exchange.infer.columns import infer_column
from rulebinder.exchange.infer.headings import sheet_of_grid
from rulebinder.exchange.infer.identity import identify
from rulebinder.exchange.infer.keys import with_keys_read
from rulebinder.exchange.infer.links import Targets
from rulebinder.exchange.infer.markup import without_markup
from rulebinder.exchange.infer.mixed_units import column_of_amounts
from rulebinder.exchange.infer.roles import assign_roles
from rulebinder.exchange.infer.rolling.dice import needed_modifier, new_die
from rulebinder.exchange.infer.rolling.results import with_markdown_read
from rulebinder.exchange.infer.rolling.rolls import with_rolls
from rulebinder.exchange.infer.rows import RowFiller
from rulebinder.exchange.infer.selection import selected
from rulebinder.exchange.request import Request, is_past_format_1, quoted
from rulebinder.exchange.sheet import Field, Grid, Sheet
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import Type
from rulebinder.present.markdown import escaped


def infer_table(
    request: Request, cells: Grid | Sheet, game: Game | None, table: Table | None, targets: Targets
) -> Draft:
    """`game` and `table` are those that the import goes into, if they exist."""
    sheet = sheet_of_grid(request, cells) if isinstance(cells, Grid) else cells
    for remark in sheet.about.remarks:
        request.remark(remark)
    request.finds_dice = sheet.about.finds_dice or not sheet.about.name
    sheet = selected(request, with_keys_read(request, sheet), table)
    if sheet.about.is_markdown:
        sheet = with_markdown_read(request, sheet, game, targets)
        request.is_read_as_markdown = is_past_format_1(game)
    elif sheet.about.text:
        words = re.sub(r"\[{2,}|\]{2,}", lambda brackets: brackets[0][0], sheet.about.text)
        text = escaped(words) if is_past_format_1(game) else words
        sheet = replace(sheet, about=replace(sheet.about, text=text))
    sheet = without_markup(request, sheet, game, is_new=table is None)
    sheet = with_rolls(request, sheet, table, reads_digits=is_past_format_1(game))
    roles = assign_roles(request, sheet, table, targets)
    rows = identify(request, sheet, roles, table)
    filler = RowFiller(request, sheet, rows, game, table, targets)
    new_columns = _read_columns(request, sheet, roles, game, table, filler)
    die, about = sheet.die, sheet.about
    if table is None:
        die = new_die(request, sheet, roles, new_columns, rows)
        is_from_a_tool = about.name and not about.columns and not request.options.die
        if die and is_from_a_tool and (modifier := needed_modifier(request, die, new_columns, rows)):
            about = replace(about, settings={"modifier": modifier})
    elif request.options.keep_rows:
        rows = with_kept_rows(rows, table)
    title = request.options.title or about.title
    return Draft(roles, new_columns, rows, die, title, _owner_column(request, sheet, roles), about)


def _read_columns(
    request: Request, sheet: Sheet, roles: Roles, game: Game | None, table: Table | None, filler: RowFiller
) -> list[NewColumn]:
    """Fills in the rows, in the order in which a row's keys are written. Returns the columns that are new."""
    asked = _asked_types(request, sheet, roles)
    new_columns = []
    filler.read_key("name", roles)
    for name, field in roles.columns.items():
        column = table.columns.get(name) if table else None
        if column is None:
            known = None if name in asked else _declared(sheet, name, field) or column_of_amounts(name, field, game)
            new = known or infer_column(request, sheet, name, field, asked.get(name), filler.marks.of(field))
            filler.read_column(name, field, new.type, new.display)
            new_columns.append(new)
        elif column.formula:
            filler.compare_derived(name, field)
        else:
            filler.read_column(name, field, column.type, column.display)
    filler.read_key("text", roles)
    filler.read_key("aliases", roles)
    filler.raise_errors()
    return new_columns


def _declared(sheet: Sheet, name: str, field: Field) -> NewColumn | None:
    declared = sheet.about.columns.get(field.heading)
    return NewColumn(name, *declared) if declared else None


def _asked_types(request: Request, sheet: Sheet, roles: Roles) -> dict[str, Type]:
    return {_typed_column(request, sheet, roles, wanted): asked for wanted, asked in request.options.types.items()}


def _owner_column(request: Request, sheet: Sheet, roles: Roles) -> str:
    wanted = request.options.belongs_to
    return _typed_column(request, sheet, roles, wanted) if wanted else ""


def _typed_column(request: Request, sheet: Sheet, roles: Roles, wanted: str) -> str:
    """The name of the column to which a flag gives a type."""
    by_place = {field.place: name for name, field in roles.columns.items()}
    name = wanted if wanted in roles.columns else by_place.get(sheet.find(request, wanted).place)
    if name is None:
        message = f"{quoted(wanted)} takes no type: it is empty, or it holds the rows' ids, names or texts"
        advice = "choose those with --id-column, --name-column, --text-column"
        raise request.failure("import-layout", message, advice)
    return name


def with_kept_rows(rows: list[DraftRow], table: Table) -> list[DraftRow]:
    """All of the table's rows in their order, and then the new ones."""
    given = {row.old_id: row for row in rows}
    kept = [given.get(row_id) or DraftRow.unchanged(row_id) for row_id in table.rows]
    return kept + [row for row in rows if row.is_new]
