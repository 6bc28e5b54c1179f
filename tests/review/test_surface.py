import pytest

from rulebinder.compiler import compile_rules
from rulebinder.verify.loading import loaded
from rulebinder.website import pages as site
from support.games import ROOT

SAND = "[lake]}\n      - {id: sand, name: Sand, factor: 1}"


@pytest.fixture
def record(desk):
    assert desk.cli("surface")[0] == 0
    return desk.root / "surface.txt"


def test_no_name_has_left_the_games_that_ship(cli):
    status, _, err = cli("surface", ROOT / "rules", "--check")
    assert status == 0, err


def test_the_record_names_each_kind_of_thing(record):
    assert set(record.read_text().split("\n")) >= {
        *("package tabletop_rules", "game demo", "page demo/falling/"),
        *("table demo/surfaces", "column demo/surfaces/factor", "row demo/surfaces/water"),
        *("calculator demo/fall", "input demo/fall/feet", "output demo/fall/damage", "roll demo/tumble/bruises"),
        *("procedure demo/climbing", "step demo/climbing/grip"),
    }
    assert "demo/fall/raw" not in record.read_text()


def test_a_new_row_needs_no_new_record(desk, record):
    before = record.read_text()
    desk.edit("[lake]}", SAND)
    assert desk.cli("surface", "--check")[:2] == (
        0,
        "No name has gone. `rulebinder surface` would record 1 new name.\n",
    )
    assert record.read_text() == before
    desk.cli("surface")
    assert record.read_text().replace("row demo/surfaces/sand\n", "") == before != record.read_text()


@pytest.mark.parametrize("flags", [[], ["--check"]])
def test_a_name_cannot_leave_by_recording_again(desk, record, flags):
    before = record.read_text()
    desk.rename_water(formerly=False)
    status, _, err = desk.cli("surface", *flags)
    assert status == 1
    assert "the row `demo/surfaces/water` is gone" in err
    assert "rules/demo/falling.yaml:" in err
    assert "formerly: [water]" in err
    assert record.read_text() == before


def test_what_goes_with_its_holder_is_one_error(desk, record):
    desk.edit("  tumble:", "  stumble:", "heroes")
    assert desk.cli("surface", "--check")[2].count("error[") == 1


def test_old_ids_and_addresses_go_on_working_and_stay_guarded(desk, record):
    desk.rename_water(formerly=True)
    desk.rename_page(formerly=True)
    assert desk.cli("surface")[0] == 0
    project = compile_rules(desk.root / "rules").require()
    with loaded([project.games["demo"]]) as modules:
        assert modules["demo"].fall(feet=20, surface="water").damage == 3
    assert "../drops/" in site.emit(project)["demo/falling/index.html"]
    desk.edit("formerly: [falling]\n", "", "drops")
    assert "the page `demo/falling/` is gone" in desk.cli("surface", "--check")[2]


def test_a_removal_on_purpose_is_said_and_kept_until_the_name_returns(desk, record):
    desk.rename_water(formerly=False)
    assert "Removed the row demo/surfaces/water\n" in desk.cli("surface", "--allow-removals")[1]
    assert desk.cli("surface")[0] == desk.cli("surface", "--check", "--since", "old")[0] == 0
    assert "\nremoved row demo/surfaces/water\n" in record.read_text()
    desk.edit("id: lake,", "id: lake, formerly: [water],")
    desk.cli("surface")
    assert "removed" not in record.read_text()


def test_since_guards_a_name_that_was_never_recorded(desk, record):
    desk.edit("[lake]}", SAND, folder="old")
    status, out, _ = desk.cli("surface", "--check", "--since", "old", "--format", "github")
    assert status == 1
    assert out.startswith("::error file=rules/demo/falling.yaml,line=")
    assert "`rulebinder surface --allow-removals --since old`" in out
    assert desk.cli("surface", "--allow-removals", "--since", "old")[0] == 0
    assert desk.cli("surface", "--check", "--since", "old")[0] == 0


def test_the_change_that_mends_broken_rules_can_pass(desk, record):
    desk.edit("base: 30", "base: much", folder="old")
    status, _, err = desk.cli("surface", "--check", "--since", "old")
    assert status == 0
    assert "only the record counts" in err


def test_a_record_as_windows_saves_it_reads_the_same(desk, record):
    record.write_bytes(record.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert desk.cli("surface", "--check")[:2] == (0, "No name has gone.\n")


def test_a_damaged_or_missing_record_does_not_pass(desk, record):
    record.write_text("game demo\n<<<<<<< HEAD\n")
    assert "surface.txt:2" in desk.cli("surface")[2]
    record.unlink()
    assert desk.cli("surface", "--check")[0] == 1
