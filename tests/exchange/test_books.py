"""Importing the tables of a book, whose rows name each other."""

import json

import pytest

BEASTS = [
    {"pk": "bk_moor-hound", "name": "Moor hound", "save_wits": 1, "save_grit": 3, "haunts": ["bk_fen", "bk_high_moor"]},
    {"pk": "bk_bog-wisp", "name": "Bog wisp", "save_wits": 4, "save_grit": 0, "haunts": ["bk_fen"]},
]
MOVES = "Name,Beast,Text\nBite,bk_moor-hound,bk_ is only a prefix of keys.\nLure,Bog Wisp,It draws you on.\n"


def bring_beasts(desk, *flags, table="beasts"):
    return desk.bring(json.dumps(BEASTS), "--drop-prefix", "bk_", *flags, file="beasts.json", table=table)


def test_rows_stand_on_the_page_of_the_row_that_they_name_by_id_or_name(desk):
    bring_beasts(desk, "--layout", "pages")
    desk.bring(MOVES, "--belongs-to", "Beast=beasts", "--drop-prefix", "bk_", table="moves")
    bite, lure = desk.table("moves").rows.values()
    assert (bite.url, lure.url) == ("demo/beasts/moor-hound/#moves-bite", "demo/beasts/bog-wisp/#moves-lure")
    assert bite.text.plain == "bk_ is only a prefix of keys."


def test_a_name_that_the_other_table_lacks_is_reported_at_its_line(desk):
    bring_beasts(desk, "--layout", "pages")
    error = desk.refused(MOVES.replace("bk_moor-hound", "Moor hund"), "--belongs-to", "Beast=beasts", table="moves")
    assert "things.csv:2" in error
    assert "did you mean `moor-hound`" in error


def test_owners_need_pages_which_a_second_import_can_give(desk):
    bring_beasts(desk)
    flags = ("--belongs-to", "Beast=beasts", "--drop-prefix", "bk_")
    assert "give `beasts` `layout: pages`" in desk.refused(MOVES, *flags, table="moves")
    bring_beasts(desk, "--layout", "pages")
    desk.bring(MOVES, *flags, table="moves")
    assert "Nothing changes" in desk.bring(MOVES, *flags, table="moves")


def test_distinct_makes_the_table_that_a_column_links_to(desk):
    bring_beasts(desk, "--distinct", "haunts", table="haunts")
    assert {id: row.title for id, row in desk.table("haunts").rows.items()} == {"fen": "Fen", "high-moor": "High moor"}
    bring_beasts(desk, "--type", "haunts=list:row:haunts")
    haunts = desk.table("beasts").rows["moor-hound"].cells["haunts"]
    assert [haunt.key for haunt in haunts] == ["haunts/fen", "haunts/high-moor"]


def test_distinct_leaves_a_name_that_was_mended(desk):
    bring_beasts(desk, "--distinct", "haunts", table="haunts")
    file = desk.rules / "demo/haunts.yaml"
    file.write_text(file.read_text("utf-8").replace("name: Fen", "name: The Fen"), "utf-8")
    assert "Nothing changes" in bring_beasts(desk, "--distinct", "haunts", table="haunts")


@pytest.mark.parametrize(
    ("flag", "columns"), [("--only", ["save_wits", "save_grit"]), ("--skip", ["haunts"])], ids=["only", "skip"]
)
def test_a_star_names_several_columns(desk, flag, columns):
    bring_beasts(desk, flag, "save_*")
    assert list(desk.table("beasts").columns) == columns


def test_a_prefix_that_no_cell_has_is_remarked_on(desk):
    assert "No cell of one word starts with `zz_`" in desk.bring(MOVES, "--drop-prefix", "zz_")
