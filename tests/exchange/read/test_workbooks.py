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


def formatted(*cells, heading="Size"):
    """A workbook with a row for each pair of a value and its format."""

    def prepare(sheet):
        for line, (_, code) in enumerate(cells, 2):
            sheet.cell(line, 2).number_format = code

    return workbook(prepare, Arms=[["Name", heading], *([f"Thing {n}", value] for n, (value, _) in enumerate(cells))])


@pytest.mark.parametrize(
    ("code", "stored", "definition", "values"),
    [
        ('0"%"', [5, 10], '{type: integer, unit: "%"}', ["5", "10"]),
        ("0.0%", [0.055, 1], '{type: number, unit: "%"}', ["5.5", "100"]),
        ("# ?/?", [2 / 3, 11 / 7], "{type: number}", ["2/3", "1 4/7"]),
        ('0" square feet"', [2, 15], "{type: integer, unit: square feet}", ["2", "15"]),
        ('"$"#,##0_);("$"#,##0)', [1500, -5], "{type: integer, prefix: $}", ["1500", "-5"]),
        ("#,##0", [1500, 2], "{type: integer}", ["1500", "2"]),
        ("0.000", [1.5, 2.125], "{type: number}", ["1.5", "2.125"]),
        ("+0;-0;0", [2, -1], "{type: integer, signed: true}", ["2", "-1"]),
        ('"d"0', [6, 12], "{type: dice}", ["d6", "d12"]),
        ("d mmmm", [datetime.date(2026, 3, 1), datetime.date(2026, 5, 9)], "{type: text}", ["1 March", "9 May"]),
    ],
)
def test_a_format_gives_the_value_and_its_unit(desk, code, stored, definition, values):
    content = formatted(*((value, code) for value in stored))
    assert "rounded" not in desk.bring(content, file="things.xlsx")
    assert f"size: {definition}\n" in desk.topic()
    assert desk.column("size") == values
    assert "Nothing changes" in desk.bring(content, file="things.xlsx")


def test_rounding_is_reported(desk):
    assert "B3 holds 2.456 and shows `2.5`" in desk.bring(formatted((1, "0.0"), (2.456, "0.0")), file="things.xlsx")
    assert desk.column("size") == ["1", "2.5"]


def test_a_format_alone_changes_no_value_of_a_table(desk):
    desk.bring("Name,Size\nThing 0,0.125\nThing 1,3\n")
    desk.bring(formatted((0.125, '0.0" lb"'), (4, '0.0" lb"')), file="things.xlsx")
    assert desk.column("size") == ["0.125", "4"]


def test_a_number_without_the_percentages_format_is_not_put_on_their_scale(desk):
    assert "may be on another scale" in desk.bring(formatted((0.25, "0%"), (0.5, "General")), file="things.xlsx")
    assert desk.column("size") == ["25%", "0.5"]


def test_a_range_that_became_a_date_is_named_however_it_is_shown(desk):
    content = formatted((datetime.date(2026, 1, 2), "m/d"), (3, "0"), ("4-6", "@"), heading="d6")
    assert "`1/2` is a date" in desk.refused(content, file="things.xlsx")


def test_formatted_numbers_are_still_the_ends_of_ranges_and_totals(desk):
    def prepare(sheet):
        for cell in (cell for row in sheet["B2:D4"] for cell in row):
            cell.number_format = '#,##0" gp"' if cell.column == 4 else "#,##0"

    rows = [["Name", "Min", "Max", "Pay"], ["Low", 0, 999, 0.6], ["High", 1000, 2999, 0.6], ["Total", None, None, 1.2]]
    desk.bring(workbook(prepare, Arms=rows), file="things.xlsx")
    assert desk.column("roll") == ["0-999", "1000-2999"]


@pytest.mark.parametrize(
    ("lower", "merged", "labels"),
    [
        ([None, "Near", "Far"], ["A1:A2", "B1:C1"], ["Reach Near", "Reach Far"]),
        ([None, "in feet or yards", None], ["A1:A2", "C1:C2"], ["Reach in feet or yards", "Cost"]),
    ],
)
def test_merged_headings(desk, lower, merged, labels):
    def prepare(sheet):
        for area in merged:
            sheet.merge_cells(area)

    desk.bring(workbook(prepare, Arms=[["Name", "Reach", "Cost"], lower, ["Bow", 80, 320]]), file="things.xlsx")
    assert [column.display.label for column in desk.table().columns.values()] == labels
    assert desk.column("name") == ["Bow"]


def test_no_name_is_made_up_that_windows_refuses(desk):
    Path("book.xlsx").write_bytes(workbook(Aux=[["Name"], ["Axe"]], COM1=[["Name"], ["Bread"]]))
    for _ in range(2):
        assert desk.run("import", "book.xlsx", "--game", "demo", "--all").status == 0
    desk.bring("Name\nTough\n", table="con")
    assert set(desk.game().tables) == {"table_aux", "table_com1", "con"}
    assert {path.stem for path in desk.files()} == {"game", "table-aux", "table-com1", "con-table"}
