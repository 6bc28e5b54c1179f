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


def test_a_workbook_that_unpacks_to_too_much(desk):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50_000_001)
    assert "error[limit]" in desk.refused(output.getvalue(), file="things.xlsx")


def test_an_exported_workbook_holds_text_as_text(desk):
    desk.bring("d6,Name,Cost\n1-3,=1+1,-2.5\n4-6,'Tis,3\n")
    for name in ("one.xlsx", "two.xlsx"):
        assert desk.run("export", "demo", "things", "--out", name).status == 0
    cells = list(openpyxl.load_workbook("one.xlsx").active.iter_rows())[1]
    assert [(cell.value, cell.data_type) for cell in cells] == [("1-1", "s"), ("=1+1", "s"), ("1..3", "s"), (-2.5, "n")]
    assert Path("one.xlsx").read_bytes() == Path("two.xlsx").read_bytes()
    assert "Nothing changes" in desk.bring(Path("one.xlsx").read_bytes(), file="one.xlsx")
