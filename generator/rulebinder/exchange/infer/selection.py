"""Applies the flags that rename, order and leave out columns."""

from dataclasses import replace

from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import Sheet, cleaned


def selected(request: Request, sheet: Sheet) -> Sheet:
    options = request.options
    if options.headings:
        sheet = _renamed(request, sheet)
    if options.only:
        sheet = sheet.with_fields(dict.fromkeys(sheet.find(request, name) for name in options.only))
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


def _without_skipped(request: Request, sheet: Sheet) -> Sheet:
    names = request.options.skip
    if request.options.all:  # not every table of a file need have the column
        names = tuple(name for name in names if sheet.named(name))
    skipped = [sheet.find(request, name) for name in names]
    if skipped:
        request.remark(f"Left out as asked: {listed([field.heading for field in skipped])}.")
    return sheet.with_fields(field for field in sheet.fields if field not in skipped)
