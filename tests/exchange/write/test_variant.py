"""An import into a variant writes only what differs from its base."""

import shutil
from pathlib import Path

import pytest

from support.games import ROOT, write_files

OURS = Path("rules/demo/fights.yaml")


@pytest.fixture
def change(desk):
    shutil.copytree(ROOT / "examples/delve", "rules/delve")
    write_files(desk.rules, {"demo/game.yaml": "format: 2\ntitle: Ours\nextends: delve\n"})
    base = Path("rules/delve/fights.yaml").read_bytes()

    def edit(*pairs):
        sheet = desk.export("weapons")
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in sheet
            sheet = sheet.replace(old, new)
        return desk.bring(sheet, table="weapons")

    yield edit
    assert Path("rules/delve/fights.yaml").read_bytes() == base


def test_an_unchanged_sheet_writes_nothing(change):
    assert "Nothing changes" in change()
    assert not OURS.exists()


def test_cells_rows_and_removals(desk, change):
    change("Dagger,d4", "Dagger,d6", "It can be thrown.", "", "pike,Pike,d10,8,two-handed,", ",Axe,d6,2,one-handed,")
    assert OURS.read_text() == (
        "tables:\n  weapons:\n    rows:\n"
        "      - {id: dagger, damage: d6, text: null}\n"
        "      - {id: axe, name: Axe, damage: d6, weight: 2, grip: one-handed}\n"
        "remove: [weapons/pike]\n"
    )
    assert desk.column("damage", "weapons") == ["d6", "d8", "d6"]


def test_what_was_written_by_hand_stays_and_what_is_as_the_base_again_goes(change):
    rest = "calculators:\n  strike:\n    outputs: {harm: 'max(1, blow - armour)'}\n"
    rows = "      # Agreed in May.\n      - {id: dagger, damage: d6, weight: 1}\n      - {id: pike, weight: 5}\n"
    OURS.write_text(f"tables:\n  weapons:\n    rows:\n{rows}{rest}")
    change("d6,1,", "d4,1,", "d10,5", "d10,8", "d8,1.5", "d8,2")
    rows = "      # Agreed in May.\n      - {id: dagger, weight: 1}\n      - {id: sword, weight: 2}\n"
    assert OURS.read_text() == f"tables:\n  weapons:\n    rows:\n{rows}{rest}"
    change("d4,1,", "d4,0.5,", "d8,2", "d8,1.5")
    assert "id:" not in OURS.read_text()
    change("d10,8", "d12,8")
    assert "{id: pike, damage: d12}" in OURS.read_text()


def test_a_new_column_and_a_new_table(desk, change):
    change("grip,text\n", "grip,text,Reach\n", "two-handed,", "two-handed,,3")
    assert desk.column("reach", "weapons") == ["", "", "3"]
    OURS.unlink()
    desk.bring("Name,Cost\nRope,1\n", "--topic", "fights", table="gear")
    assert (desk.game().topics["fights"].title, desk.column("cost", "gear")) == ("Fights", ["1"])
