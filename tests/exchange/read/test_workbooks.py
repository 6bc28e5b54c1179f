import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest


def workbook(prepare=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book.worksheets[0])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def test_cells_are_read_as_the_spreadsheet_shows_them(desk):
    def prepare(sheet):
        sheet["D4"].number_format = sheet["D5"].number_format = "0%"
        sheet.merge_cells("E4:E5")
        sheet.merge_cells("A1:E1")

    rows = [["Armoury"], [], ["Name", "Weight", "Rare", "Odds", "Kind"]]
    rows += [["Axe", 0.1 + 0.2, True, 0.07, "iron"], ["Bow", 1.125, False, 1]]
    desk.bring(workbook(prepare, Arms=rows, Blank=[]), file="things.xlsx")
    assert "{id: axe, name: Axe, weight: 0.3, rare: true, odds: 7, kind: iron}" in desk.topic()
    assert "{id: bow, name: Bow, weight: 1.125, rare: false, odds: 100, kind: iron}" in desk.topic()


def test_one_of_several_sheets_must_be_chosen(desk):
    content = workbook(Arms=[["Name"], ["Axe"]], Food=[["Name"], ["Bread"]])
    assert "`Arms`, `Food`" in desk.refused(content, file="things.xlsx")
    assert "did you mean `Food`" in desk.refused(content, "--sheet", "Foods", file="things.xlsx")
    desk.bring(content, "--sheet", "2", file="things.xlsx")
    desk.bring(content, file="things.xlsx", table="arms")
    assert (desk.column("name"), desk.column("name", "arms")) == (["Bread"], ["Axe"])


@pytest.mark.parametrize(
    ("cell", "words"), [(datetime.date(2026, 1, 3), "is a date"), ("=1+2", "cell A2"), ("#REF!", "spreadsheet's error")]
)
def test_a_cell_without_its_value_is_named(desk, cell, words):
    error = desk.refused(workbook(Arms=[["d6", "Name"], [cell, "Axe"], [4, "Bow"], ["5-6", "Cap"]]), file="things.xlsx")
    assert words in error
    assert "things.xlsx:2" in error


def test_a_damaged_workbook(desk):
    assert "damaged" in desk.refused(workbook(Arms=[["Name"], ["Axe"]])[:900], file="things.xlsx")


def with_part(name, content, packing=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    plain = zipfile.ZipFile(io.BytesIO(workbook(Arms=[["Name"], ["Axe"]])))
    with zipfile.ZipFile(output, "w", packing, compresslevel=1) as archive:
        for part, data in ({part: plain.read(part) for part in plain.namelist()} | {name: content}).items():
            archive.writestr(part, data)
    return output.getvalue()


def with_rows(rows):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return with_part(
        "xl/worksheets/sheet1.xml", f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    )


TOO_MUCH = {
    "50,000,000 bytes, unpacked": lambda: with_rows(" " * 50_000_001),
    "1,000,000 XML elements": lambda: with_rows(f"<row>{'<c/>' * 1_000_000}</row>"),
    "100,000 styles": lambda: with_part("xl/styles.xml", "<xf/>" * 100_001),
    "16,000,000 characters": lambda: with_rows(f'<row><c t="str"><v>{"a" * 16_000_001}</v></c></row>'),
    "2,000,000 cells": lambda: with_rows("".join(f'<row><c r="XFD{line}"/></row>' for line in range(1, 200))),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_limits(desk, limit):
    assert f"past the limit of {limit}" in desk.refused(TOO_MUCH[limit](), file="things.xlsx")


def test_a_way_of_packing_that_cannot_be_bounded_is_refused(desk):
    assert "not an xlsx workbook" in desk.refused(with_part("extra", "", zipfile.ZIP_BZIP2), file="things.xlsx")


def test_all_sheets_with_a_column_that_only_some_have_skipped(desk):
    Path("book.xlsx").write_bytes(workbook(Arms=[["Name", "Shelf"], ["Axe", "Top"]], Food=[["Name"], ["Bread"]]))
    assert desk.run("import", "book.xlsx", "--game", "demo", "--all", "--skip", "shelf").status == 0
    assert (list(desk.table("arms").columns), desk.column("name", "food")) == ([], ["Bread"])


def test_merged_cells_are_those_of_the_chosen_sheet_wherever_it_is_stored(desk):
    rows = [["Name", "Kind"], ["Axe", "iron"], ["Bow"]]
    plain = zipfile.ZipFile(io.BytesIO(workbook(lambda sheet: sheet.merge_cells("B2:B3"), Arms=rows, Food=rows)))
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as moved:
        for name in plain.namelist():
            content = plain.read(name).replace(b'Target="/xl/', b'Target="').replace(b"sheet1.xml", b"z.xml")
            moved.writestr(name.replace("sheet1.xml", "z.xml"), content)
    for table in ("arms", "food"):
        desk.bring(output.getvalue(), file="things.xlsx", table=table)
    assert (desk.column("kind", "arms"), desk.column("kind", "food")) == (["iron", "iron"], ["iron", ""])
