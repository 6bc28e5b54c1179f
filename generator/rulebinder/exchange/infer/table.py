"""Takes a grid or a sheet through each step of inference, to the draft of a table."""

from rulebinder.exchange.draft import Draft, DraftRow, NewColumn, Roles
from rulebinder.exchange.infer.columns import infer_column
from rulebinder.exchange.infer.headings import sheet_of_grid
from rulebinder.exchange.infer.identity import identify
from rulebinder.exchange.infer.keys import with_keys_read
from rulebinder.exchange.infer.markup import without_markup
from rulebinder.exchange.infer.mixed_units import column_of_amounts
from rulebinder.exchange.infer.ranges import die_covered, is_roll, ranges_of
from rulebinder.exchange.infer.roles import assign_roles
from rulebinder.exchange.infer.rolls import with_rolls
from rulebinder.exchange.infer.rows import RowFiller
from rulebinder.exchange.infer.selection import selected
from rulebinder.exchange.request import Request, listed, quoted
from rulebinder.exchange.sheet import Grid, Sheet
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.model.types import Type
from rulebinder.model.values import Dice


def infer_table(request: Request, cells: Grid | Sheet, game: Game | None, table: Table | None) -> Draft:
    """`game` and `table` are those that the import goes into, if they exist."""
    sheet = sheet_of_grid(request, cells) if isinstance(cells, Grid) else cells
    sheet = selected(request, with_keys_read(request, sheet), table)
    sheet = without_markup(request, sheet, game, is_new=table is None)
    sheet = with_rolls(request, sheet, table)
    roles = assign_roles(request, sheet, table)
    rows = identify(request, sheet, roles, table)
    new_columns = _read_columns(request, sheet, roles, game, table, RowFiller(request, sheet, rows, game, table))
    die = sheet.die
    if table is None:
        die = _new_die(request, sheet, roles, new_columns, rows)
    elif request.options.keep_rows:
        rows = with_kept_rows(rows, table)
    title = request.options.title or sheet.title
    return Draft(roles, new_columns, rows, die, title, _owner_column(request, sheet, roles))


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
            amounts = None if name in asked else column_of_amounts(name, field, game)
            new = amounts or infer_column(request, sheet, name, field, asked.get(name), filler.marks.of(field))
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


def _new_die(
    request: Request, sheet: Sheet, roles: Roles, columns: list[NewColumn], rows: list[DraftRow]
) -> Dice | None:
    """The die that was given or named, else the one that a column of rolls covers."""
    ranges = [column.name for column in columns if column.type.kind == "range"]
    if sheet.die and len(ranges) != 1:
        message = f"a {sheet.die} table needs one column of rolls, and this has {listed(ranges) or 'none'}"
        if ranges:
            advice = "keep the others as text: --type COLUMN=text"
        else:
            advice = "put rolls such as 1-3 under the heading Roll, or use --weights COLUMN or --bounds COLUMN"
        raise request.failure("import-rolls", message, advice, sheet.lines[0])
    if sheet.die or len(ranges) != 1 or not is_roll(roles.columns[ranges[0]]):
        return sheet.die
    rolls = ranges_of([str(row.values.get(ranges[0], "")) for row in rows], hundred=False)
    return die_covered(rolls) if rolls else None


def with_kept_rows(rows: list[DraftRow], table: Table) -> list[DraftRow]:
    """All of the table's rows in their order, and then the new ones."""
    given = {row.old_id: row for row in rows}
    kept = [given.get(row_id) or DraftRow.unchanged(row_id) for row_id in table.rows]
    return kept + [row for row in rows if row.is_new]
