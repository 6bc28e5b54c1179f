"""Applies the flags that rename, order and leave out columns."""

from dataclasses import replace

from rulebinder.exchange.infer.numbers import is_figure
from rulebinder.exchange.infer.roles import headed_as, names_rows
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import Field, Sheet, cleaned
from rulebinder.model.tables import Table


def selected(request: Request, sheet: Sheet, table: Table | None) -> Sheet:
    options = request.options
    if options.headings:
        sheet = _renamed(request, sheet)
    if options.only:
        sheet = _only(request, sheet, table)
    if options.skip:
        sheet = _without_skipped(request, sheet)
    if all(field.is_empty for field in sheet.fields):
        raise request.failure("import-layout", "no column with anything in it is left", "skip fewer columns")
    return sheet


def _renamed(request: Request, sheet: Sheet) -> Sheet:
    headings = request.options.headings
    if len(headings) != len(sheet.fields):
        message = f"--headings names {len(headings)} columns, but the file has {len(sheet.fields)}"
        raise request.failure("import-layout", message, "give one heading for each column", sheet.lines[0])
    fields = (replace(field, heading=cleaned(heading)) for field, heading in zip(sheet.fields, headings, strict=True))
    return replace(sheet.with_fields(fields), has_headings=True)


def _only(request: Request, sheet: Sheet, table: Table | None) -> Sheet:
    """The columns that were asked for, by `--only` or another flag, and those that say which row is which."""
    options = request.options
    flagged = {"id": options.id_column, "name": options.name_column, "text": options.text_column}
    names = [*flagged.values(), options.bounds, options.weights, options.belongs_to]
    chosen = [field for name in options.only if name for field in sheet.find_all(request, name)]
    asked = list(dict.fromkeys([*chosen, *(sheet.find(request, name) for name in names if name)]))
    others = [field for field in sheet.fields if field not in asked]
    if table:  # a heading such as `Effect` may be that of a column of its own
        others = [field for field in others if field.key not in table.columns]
    if options.split:  # the text comes out of the names
        del flagged["text"]
    unasked_keys = [key for key, flag in flagged.items() if not flag and not headed_as(key, asked, table)]
    kept = {key: field for key in unasked_keys if (field := headed_as(key, others, table))}
    if "name" in unasked_keys and "name" not in kept and _first_column_names_rows(sheet, asked):
        kept["name"] = sheet.fields[0]
    skipped = [field for name in options.skip for field in sheet.matching(name)]
    if headings := [field.heading for field in kept.values() if field not in skipped]:
        request.remark(f"Kept as the rows' own, unless --skip names them: {listed(headings)}.")
    leading = [field for field in kept.values() if field is sheet.fields[0] and not options.is_rolled]
    fields = [*leading, *asked, *(field for field in kept.values() if field not in leading)]
    return sheet.with_fields(field if field in asked else replace(field, is_for_new_rows=True) for field in fields)


def _first_column_names_rows(sheet: Sheet, asked: list[Field]) -> bool:
    """Whoever starts their list with another column that can name the rows means that one."""
    first = sheet.fields[0]
    is_chosen = names_rows(asked[0], sheet) and not is_figure(asked[0].texts[0])
    return sheet.has_headings and first not in asked and names_rows(first, sheet) and not is_chosen


def _without_skipped(request: Request, sheet: Sheet) -> Sheet:
    names = request.options.skip
    if request.options.all:  # not every table of a file need have the column
        names = tuple(name for name in names if sheet.matching(name))
    skipped = [field for name in names for field in sheet.find_all(request, name)]
    if skipped:
        request.remark(f"Left out as asked: {listed([field.heading for field in skipped])}.")
    return sheet.with_fields(field for field in sheet.fields if field not in skipped)
