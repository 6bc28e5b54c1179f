from pathlib import Path

import openpyxl


def test_an_exported_workbook_holds_text_as_text(desk):
    desk.bring("d6,Name,Cost\n1-3,=1+1,-2.5\n4-6,'Tis,3\n")
    for name in ("one.xlsx", "two.xlsx"):
        assert desk.run("export", "demo", "things", "--out", name).status == 0
    cells = list(openpyxl.load_workbook("one.xlsx").active.iter_rows())[1]
    assert [(cell.value, cell.data_type) for cell in cells] == [("1-1", "s"), ("=1+1", "s"), ("1..3", "s"), (-2.5, "n")]
    assert Path("one.xlsx").read_bytes() == Path("two.xlsx").read_bytes()
    assert "Nothing changes" in desk.bring(Path("one.xlsx").read_bytes(), file="one.xlsx")
