"""Fuzzes `rulebinder import`: python tests/fuzz/fuzz_importer.py -max_total_time=300

An input's first byte picks the flags and the kind of file, and the rest is the file. An import must either be refused
with a diagnostic that is about the user's file, or give a table that comes back unchanged from export and import.
"""

import io
import shutil
import zipfile

import atheris
import openpyxl
from harness import fuzz

with atheris.instrument_imports(
    include=["rulebinder.exchange", "rulebinder.present.csv", "rulebinder.present.notation"]
):
    from rulebinder.compiler import compile_rules
    from rulebinder.diagnostics import Failure
    from rulebinder.exchange.importer import Importer
    from rulebinder.exchange.request import Options, Request
    from rulebinder.exchange.write.workbook import workbook_bytes
    from rulebinder.model.values import Dice
    from rulebinder.present.csv import table_csv
    from rulebinder.present.exports.foundry import table_foundry
    from rulebinder.present.exports.markdown import table_markdown

TOPIC = """\
title: Kin
tables:
  kin:
    title: Kin
    columns:
      cost: {type: number, default: 1}
      likes: {type: list, of: reference, table: kin}
      extra: {type: pick, table: kin, optional: true}
      sizes: {type: list, of: integer}
    rows:
      - {id: cat, name: Cat, likes: [moth]}  # a comment
      - id: moth
        name: Moth
        text: |
          Flies.
"""
WORKBOOK = workbook_bytes("things", [["Name", "Cost"], ["Axe", "2"]])
SHEET = "xl/worksheets/sheet1.xml"
CASES = [
    (
        "a.csv",
        {},
        'Title\n\nName,Cost (gp),Roll,Hit,Rare,Text\nAxe,"1,500.5",1-3,d6,yes,"A\nb"\nBow,½,4+,2d4+1,no,[[x]]\n',
    ),
    ("a.csv", {}, "d100;Result;Far\n01-50;Rain;3,5 km\n51-00;Sun;1.000 km\nTotal;;3\n"),
    ("a.csv", {"weights": "1", "split": "#"}, "2|A # b\n4|C\n"),
    ("a.csv", {"bounds": "1", "die": Dice(1, 6), "no_header": True, "strip_markup": True}, "2\t**A**\n6\t<b>C</b>\n"),
    ("a.csv", {"die": Dice(1, 6)}, "2,A,1-2\n1,B,3\n3,C,4+\n"),
    ("a.json", {}, '[{"pk": 1, "fields": {"name": "A", "n": 1.5, "l": [1, 2], "o": [{"a": null}], "range": [1, 2]}}]'),
    ("a.yaml", {"path": "a"}, "a:\n  rows:\n  - &r {min: 1, max: 2, text: A}\n  - {<<: *r, min: 3, max: 4}\n"),
    ("a.txt", {}, "Omens (d6)\n1-2 A crow that\nsings 1d4 times\n3. Rain 5. Fog\n4. Hail 6. Snow\n"),
    ("a.txt", {}, "Finds:\n- A key\n  of bone\n- [[2d6]] coins\n"),
    (
        "a.md",
        {},
        "---\nauthor: A\n---\n# d4 Finds\nSee [[Other|it]].\n\n| dice: 1d4 | Find |\n|--|--|\n"
        "| 1-3 | **Dust** \\| `dice: 2d6` |\n| 4 | `dice: 2d[[a^finds]]` |\n^finds\n",
    ),
    (
        "a.json",
        {},
        '{"name": "A", "_id": "a", "formula": "1d4", "results": [{"text": "<b>[[/r 1d6x]]</b>", "range": [1, 3]},'
        '{"name": "B", "description": "@UUID[RollTable.a]{A} &amp;", "range": [3, 5], "weight": 2}]}',
    ),
    (
        "a.json",
        {},
        '{"table": [{"name": "A", "source": "S", "colLabels": ["d4", "R"], "rows": [["1-3", "{@dice 1d4} {@b x}"],'
        '[{"roll": {"exact": 4}}, {"entries": ["Roll twice on the {@table A} table",'
        '{"type": "list", "items": ["a"]}]}]]}]}',
    ),
    (
        "a.json",
        {},
        '{"_id": "p", "datasworn_version": "0.1", "oracles": {"c": {"contents": '
        '{"a": {"name": "A", "dice": "1d4", "rows": ['
        '{"roll": {"min": 1, "max": 3}, "text": "[x](id:p/b)", "text2": "__y__"},'
        '{"min": 4, "max": 4, "text": "Roll twice", "oracle_rolls": [{"number_of_rolls": 2}]}]}}}}}',
    ),
    ("a.xlsx", {}, zipfile.ZipFile(io.BytesIO(WORKBOOK)).read(SHEET).decode()),
    ("formats.xlsx", {}, '[>=1000]#,##0.0,"k";[Red]("$"0.00);"-"??_)\n# ?/8" in"\n0.0%\n0.0E+00\nd-mmm-yy [h]:mm'),
    ("a.csv", {"only": ("3", "2")}, "Tier,Range,,Text\n,Near,Far,\n-1,1/3,30/120,A\n1,007,5-4,B\n"),
    (
        "a.csv",
        {"table": "kin"},
        'id,name,cost,likes,extra,sizes,text,aliases\nmoth,Moth,2/3,"[{row: cat, with: [a]}]",,"1, 2",,x\n'
        'cat,Cat,,moth,"{choose: 1, from: [cat, moth]}",,Purrs.,\n',
    ),
]


def workbook_with(markup):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as source, zipfile.ZipFile(output, "w") as target:
        for name in source.namelist():
            target.writestr(name, markup if name == SHEET else source.read(name))
    return output.getvalue()


def workbook_with_formats(codes):
    """A column of numbers for each line of `codes`, which is its number format."""
    book = openpyxl.Workbook()
    codes = [code for code in codes.decode(errors="ignore").split("\n") if code.isprintable()][:8]
    book.active.append(["Name", *(f"Size {place}" for place, _ in enumerate(codes))])
    for line, number in enumerate((0, 1 / 3, -2.5, 46025), 2):
        book.active.cell(line, 1, f"Thing {line}")
        for place, code in enumerate(codes, 2):
            book.active.cell(line, place, number).number_format = code
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


WORKBOOK_MAKERS = {"a.xlsx": workbook_with, "formats.xlsx": workbook_with_formats}


def try_import(data, folder):
    file, flags, _ = CASES[data[0] % len(CASES)]
    options = Options(**{"game": "demo", "table": "things", **flags})
    shutil.rmtree(folder, ignore_errors=True)
    if options.table == "kin":
        (folder / "demo").mkdir(parents=True)
        (folder / "demo/game.yaml").write_text("format: 1\ntitle: Demo\n")
        (folder / "demo/kin.yaml").write_text(TOPIC)
    first = Importer(folder)
    try:
        first.add(Request(file, options), WORKBOOK_MAKERS.get(file, bytes)(data[1:]))
    except Failure as failure:
        assert file != "formats.xlsx" or "damaged" not in str(failure), failure.__cause__
        assert all(found.span.file == file or options.table == "kin" for found in failure.diagnostics), failure
        return
    first.write()
    game = compile_rules(folder).require().games["demo"]
    exported = table_csv(game, game.tables[options.table]).encode()
    [again] = Importer(folder).add(Request("a.csv", Options(game="demo", table=options.table)), exported)
    assert not again.changed
    table = game.tables[options.table]
    exports = {"a.md": table_markdown(game, table)}
    if table.die:
        exports["a.json"] = table_foundry(game, table, table.die, table.range_columns[0])
    for name, text in exports.items() if options.table == "things" else ():
        Importer(folder).add(Request(name, Options(game="demo", table=options.table)), text.encode())


if __name__ == "__main__":
    seeds = [bytes([number]) + seed.encode() for number, (_, _, seed) in enumerate(CASES)]
    fuzz(lambda data, folder: data and try_import(data, folder), seeds, 1500)
